page-lobby = Sala
page-lobby-play = Jugar
page-lobby-game = Juego
page-lobby-find = Buscar partida
page-lobby-open-table = Abrir una mesa
page-lobby-play-bots = Jugar con un bot
page-lobby-seeking = Buscando una partida de { $game }…
page-lobby-waited = Llevas { $count } s esperando.
page-lobby-stop = Dejar de buscar
page-lobby-bot-offer = Aún no se ha llenado ninguna mesa. Este bot es el más cercano a tu puntuación: { $bot }.
page-lobby-take-bot = Jugar con el bot
page-lobby-rated = Puntuada
page-lobby-unrated = Sin puntuar
page-lobby-rated-note = En una partida puntuada los asientos se sortean, no hay pistas y una jugada que muestra algo oculto se queda.
page-lobby-listed = Mostrarla en la sala
page-lobby-listed-note = Si no, solo podrá sentarse quien tenga tu enlace.
page-lobby-spectators = Admitir espectadores
page-lobby-tables = Mesas abiertas
page-lobby-no-tables = Ahora mismo nadie espera jugadores.
page-lobby-wanted =
    { $count ->
        [one] Un socio busca partida
       *[other] { $count } socios buscan partida
    }
page-lobby-free-seats =
    { $count ->
        [one] un asiento libre
       *[other] { $count } asientos libres
    }
page-lobby-nobody-at-table = ahora no hay nadie
page-lobby-guest = Un invitado
page-lobby-no-rating = sin puntuación
page-lobby-return = Volver
page-lobby-watch = Mirar
page-lobby-to-watch = Partidas para mirar
page-lobby-nothing-to-watch = No hay ninguna partida en curso.
page-lobby-here = Quién está
page-lobby-alone = No hay nadie más. Puedes retar a cualquier socio desde su perfil.
page-lobby-find-member = Buscar a un socio
page-lobby-open-profile = Abrir el perfil
page-lobby-at-table = En una mesa
page-lobby-challenge = Retar
page-lobby-challenge-whom = Retar a { $name }
page-lobby-send-challenge = Enviar el reto
page-lobby-challenge-received = { $name } te reta a { $game }.
page-lobby-challenge-open = Has retado a { $name } a { $game }.
page-lobby-challenge-declined = { $name } ha rechazado tu reto a { $game }.
page-lobby-challenge-accepted = { $name } ha aceptado tu reto a { $game }.
page-lobby-stay = Solo puede empezar mientras sigas aquí.
page-lobby-accept = Aceptar
page-lobby-decline = Rechazar
page-lobby-withdraw = Retirar
page-lobby-go-to-table = Ir a la mesa
