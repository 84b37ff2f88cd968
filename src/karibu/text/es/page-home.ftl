## Home

page-club = Club
page-welcome = Adelante: hay un sitio para ti en la mesa.
page-about-jambo = Un duelo de comerciantes. Compra barato, vende caro y suelta a los animales en el puesto de tu rival.
page-about-livingstone = Sigue al barco río arriba: elige dados, planta tiendas y busca gemas. Pero quien menos done a la Reina queda fuera.
page-player-count = { $count } jugadores
page-player-range = De { $least } a { $most } jugadores
page-play = Jugar
page-play-with-friends = Jugar con amigos
page-waiting-for-you = Te esperan
page-in-progress = Partidas en curso
page-finished = Partidas terminadas
page-game-with = { $game } con { $names }
page-bot-count = { $count } bots
page-show-all = Ver todas ({ $count })
page-show-fewer = Ver menos
page-load-older = Cargar partidas anteriores
page-follow-title = Seguir una partida de mesa
page-open-record = Abrir una partida guardada
page-save-seen = Guardar lo que he visto
page-save-record = Guardar el registro
page-unofficial = Karibu no es oficial.
page-game-missing = ¿Falta una partida con amigos?
page-game-missing-text = Esta lista es de este navegador. Pierde una partida si se borran sus datos o si se sustituye tu enlace al asiento.
page-call-undo = Piden deshacer
page-call-chat = Mensaje nuevo
page-call-stand-in = Un bot ocupa tu asiento
page-move-count =
    { $count ->
        [0] Aún sin jugadas
        [one] 1 jugada
       *[other] { $count } jugadas
    }
page-begun = Inicio: { $date }
page-scores =
    { $game ->
        [jambo] Monedas: { $scores }
       *[other] Puntos: { $scores }
    }
page-rated = Puntuada
page-own-values-tag = Reglas cambiadas
page-tab-home-waiting = ({ $count }) Te esperan · Karibu
page-damaged = Partidas dañadas
page-damaged-text = El servidor no puede leer la mesa { $id }. Quien lo administra quizá pueda recuperarla de una copia de seguridad.
page-damaged-delete-text = Desaparece de tu lista para siempre.
page-key-offer = Las partidas de ese enlace ya están en tu lista. Si el enlace es tuyo, este navegador puede compartir su lista a partir de ahora. Quien tenga el enlace podrá jugar todas tus partidas.
page-key-offer-accept = Es mío: compartir la lista
page-choose-file = Elegir un archivo
page-paste-label = O pega un registro o una posición
page-paste-note = No hace falta quitar los títulos ni las marcas que añaden el correo o el chat.
page-paste-open = Abrir
page-which-game = Este texto contiene { $count } partidas. ¿Cuál quieres abrir?
page-games-unreadable =
    { $count ->
        [one] Una de ellas no se puede leer:
       *[other] { $count } de ellas no se pueden leer:
    }
page-saved-over = terminada
page-other-text = Volver

## Setting a table up

page-new-game-of = Nueva partida de { $game }
page-go-on-with = Continuar con { $game }
page-saved-moves =
    { $count ->
        [0] No hay jugadas registradas.
        [one] Esta partida lleva 1 jugada.
       *[other] Esta partida lleva { $count } jugadas.
    } ¿Quién ocupa cada asiento?
page-saved-finished = Esta partida ha terminado. El registro no dice quién ocupaba cada asiento: elige el tuyo.
page-saved-no-seats = El registro no dice quién ocupaba cada asiento. Comprueba cuál es el tuyo.
page-saved-choose = Elige…
page-saved-began = empezó
page-saved-to-move = juega ahora
page-saved-won = ganó
page-saved-resigned = abandonó
page-saved-score =
    { $game ->
        [jambo] Monedas: { $score }
       *[other] Puntos: { $score }
    }
page-open-game-of = Abrir una partida de { $game }
page-name-taken = Otro jugador de esta mesa ya se llama { $name }. Elige otro nombre.
page-company = Quién juega
page-company-bots = Bots
page-company-friends = Amigos en línea
page-company-device = Un dispositivo
page-players = Jugadores
page-seat = Asiento { $number }
page-kind-friend = Un amigo, por enlace
page-kind-here = En persona
page-name = Nombre
page-your-name = Tu nombre
page-name-in-seat = Nombre en el asiento { $number }
page-add-seat = Añadir un asiento
page-remove-seat = Quitar el asiento { $number }
page-add-third = Añadir un bot como tercero
page-order-drawn = El orden de juego se sortea.
page-order-saved = Los asientos siguen el orden de juego.
page-only-preset = Reglas: { $preset }
page-house-rulings = Los precios y las cantidades de cartas siguen descripciones públicas del juego. Las subastas, cómo se guardan las mercancías y algunos casos raros siguen reglas de la casa, señaladas en el reglamento.
page-tempo = Ritmo
page-tempo-live = De una sentada
page-tempo-slow = En varios días
page-tempo-live-note =
    { $game ->
        [jambo] Tienes unos segundos para reaccionar con una Guardia o un Hacedor de lluvia, y un botón para pedir más.
       *[other] Todos están en la mesa a la vez.
    }
page-tempo-slow-note =
    { $game ->
        [jambo] Juega cuando te venga bien. Las órdenes automáticas pueden decidir por ti en Guardias, Hacedores de lluvia, Guepardos y pujas. Con algunas otras cartas, el turno espera a que elijas.
       *[other] Juega cuando te venga bien. En Inicio verás las partidas que te esperan.
    }
page-away-time = Cuánto puede ausentarse alguien antes de que pueda entrar un bot
page-start = Empezar la partida
page-play-on = Seguir jugando
page-make-table = Crear la mesa
