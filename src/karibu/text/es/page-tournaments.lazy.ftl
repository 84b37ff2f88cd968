## The list

page-tournaments = Torneos
page-tournaments-none = No hay ningún torneo previsto. Un organizador puede anunciar uno.
page-tournaments-past = Torneos anteriores
page-tournaments-more = Mostrar más
page-tournament-sign-up-open = Inscripción abierta
page-tournament-entered = Participas
page-tournament-players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }

## The organiser’s form

page-tournament-new = Nuevo torneo
page-tournament-change = Modificar el torneo
page-tournament-name = Nombre
page-tournament-game = Juego
page-tournament-system = Sistema
page-tournament-swiss = Suizo
page-tournament-swiss-note = Todos juegan cada ronda, contra quienes tienen más o menos sus mismos puntos.
page-tournament-round-robin = Todos contra todos
page-tournament-round-robin-note = Se juegan rondas hasta que todos se han enfrentado con todos.
page-tournament-start = Comienzo
page-tournament-rounds = Rondas
page-tournament-rounds-auto = Automático
page-tournament-more = Más opciones
page-tournament-rated = Puntuado
page-tournament-unrated = Sin puntuar
page-tournament-pause = Pausa entre rondas
page-tournament-no-show-time = Tiempo para la primera jugada
page-tournament-most-players = Máximo de jugadores
page-tournament-announce = Anunciar
page-tournament-save = Guardar

## Where it stands

page-tournament-starts-on = Empieza: { $when }
page-tournament-needs-players = Empieza cuando se inscriban cuatro
page-tournament-round = Ronda { $round }
page-tournament-round-in = La ronda { $round } empieza en { $time }
page-tournament-round-starting = Empieza la ronda { $round }…
page-tournament-round-running =
    Ronda { $round } de { $exact ->
        [yes] { $rounds }
       *[no] al menos { $rounds }
    } · { $count ->
        [one] queda 1 partida
       *[other] quedan { $count } partidas
    }
page-tournament-ending = No quedan partidas por emparejar, salvo que alguien vuelva
page-tournament-over = Terminado
page-tournament-cancelled = Cancelado
page-tournament-won-by =
    { $count ->
        [one] Gana { $names }
       *[other] Ganan { $names }
    }

## My part

page-tournament-me-open = La inscripción está abierta.
page-tournament-me-late = Aún puedes inscribirte y jugar desde la próxima ronda.
page-tournament-me-closed = Este torneo no admite más jugadores.
page-tournament-me-in = Participas. Deja Karibu abierto y te llevará a tu mesa cuando empiece una ronda.
page-tournament-me-in-days = Participas. La partida de cada ronda aparecerá entre tus mesas, en la página de inicio.
page-tournament-me-playing = Tu partida está en marcha.
page-tournament-me-last-game = Te has retirado, pero esta partida aún cuenta.
page-tournament-me-bye = En esta ronda descansas. Puedes mirar las otras mesas.
page-tournament-me-done = No te quedan partidas por jugar.
page-tournament-me-left = Te has retirado. Conservas tus puntos.
page-tournament-me-no-show = No acudiste a tu partida, así que ya no se te empareja.
page-tournament-me-removed = Un organizador te ha retirado.
page-tournament-my-place = Tu puesto: { $rank } de { $count }.
page-tournament-sign-in = Entra para inscribirte
page-tournament-enter = Inscribirme
page-tournament-come-back = Reincorporarme
page-tournament-go = Ir a mi mesa
page-tournament-withdraw = Retirarme
page-tournament-withdraw-title = ¿Retirarte del torneo?
page-tournament-withdraw-text = No se te volverá a emparejar salvo que vuelvas. Una partida en marcha continúa.
page-tournament-round-begun = Ha empezado la ronda { $round } de { $name }.
page-tournament-news-bye = Descansas en la ronda { $round } de { $name }.
page-tournament-news-no-show = No hiciste a tiempo tu primera jugada, así que en { $name } no se te empareja hasta que te reincorpores.
page-tournament-back-in = Vuelves a jugar desde la próxima ronda.
page-tournament-first-move = Tienes { $time } para tu primera jugada, y después el resto de tu tiempo.

## The organiser’s acts

page-tournament-organising = Dirigir el torneo
page-tournament-start-now = Empezar ya la ronda { $round }
page-tournament-start-title = ¿Empezar ya la ronda { $round }?
page-tournament-start-text = Los relojes se ponen en marcha enseguida: asegúrate de que los jugadores están listos.
page-tournament-start-yes = Empezar
page-tournament-remove = Retirar a un jugador
page-tournament-remove-text = No se le vuelve a emparejar salvo que vuelva.
page-tournament-remove-yes = Retirar
page-tournament-cancel = Cancelar el torneo
page-tournament-cancel-text = No se jugará. Esto no se puede deshacer.
page-tournament-last = Que esta sea la última ronda
page-tournament-last-text = El torneo termina cuando acaben estas partidas. Esto no se puede deshacer.
page-tournament-end = Terminar el torneo
page-tournament-end-text = La clasificación actual pasa a ser definitiva. Esto no se puede deshacer.

## The standings and the tables

page-tournament-standings = Clasificación
page-tournament-signed-up = Inscritos
page-tournament-nobody = No se ha inscrito nadie.
page-tournament-former-member = Antiguo miembro
page-tournament-rank = Puesto
page-tournament-player = Jugador
page-tournament-points = Puntos
page-tournament-withdrawn = retirada
page-tournament-score =
    Ronda { $round }: { $kind ->
        [playing] en juego
        [no-show] incomparecencia
        [void] anulada
        [out] sin emparejar
        [bye] descanso, suma { $points }
        [late] inscripción tardía, suma { $points }
       *[played] suma { $points }
    }
page-tournament-walkovers = Victorias sobre rivales retirados sin jugar: { $count }
page-tournament-csv = CSV
page-tournament-projector = Proyector
page-tournament-projector-key = La cifra pequeña es el primer desempate: { $name }
page-tournament-page = Página { $page } de { $pages }
page-tournament-scan = Escanea para inscribirte
page-tournament-round-before = Ronda anterior
page-tournament-round-after = Ronda siguiente
page-tournament-table = Mesa { $number }
page-tournament-playing = En juego
page-tournament-void = Anulada
page-tournament-no-show = ausente
page-tournament-byes = Descanso: { $names }

## How it is played

page-tournament-regulations = Cómo se juega
page-tournament-rule-rounds =
    { $count ->
        [one] Hay 1 ronda.
       *[other] Hay { $count } rondas.
    }
page-tournament-rule-pause = Cada ronda empieza sola { $time } después de acabar la anterior. Los asientos se compensan a lo largo de las rondas.
page-tournament-rule-no-show = Quien tarda más de { $time } en su primera jugada pierde por incomparecencia y queda fuera hasta que vuelva.
page-tournament-rule-duels = Una victoria vale 1.
page-tournament-rule-tables = Una mesa de cuatro da 6, 4, 2 y 0, y una de tres, 6, 3 y 0. Quienes empatan se reparten los puntos.
page-tournament-rule-unplayed-swiss = Un descanso vale una victoria, y una inscripción tardía, media.
page-tournament-rule-unplayed-duels = Lo mismo vale un rival que se retira antes de jugar contigo. Un descanso no puntúa.
page-tournament-rule-unplayed-tables = Un descanso o una inscripción tardía valen 3.
page-tournament-tie-breaks = Desempates
page-tournament-buchholz = Buchholz
page-tournament-buchholz-short = Buch.
page-tournament-buchholz-note = Los puntos de los rivales con los que has jugado.
page-tournament-head-to-head = Resultado particular
page-tournament-head-to-head-short = Part.
page-tournament-head-to-head-note = Los puntos que has ganado a quienes empatan contigo.
page-tournament-sonneborn-berger = Sonneborn-Berger
page-tournament-sonneborn-berger-short = SB
page-tournament-sonneborn-berger-note = Los puntos de los rivales a los que has superado.
page-tournament-wins = Victorias
page-tournament-wins-short = Vict.
page-tournament-wins-note = Las partidas que has ganado en solitario.
page-tournament-rule-averaged = Los puntos de los rivales se dividen por el número de rivales de la mesa.
page-tournament-rule-shared = Quienes siguen empatados comparten el puesto.

## The organisers’ log

page-club-log-tournament-announced = { $organiser } anunció el torneo «{ $detail }».
page-club-log-tournament-changed = { $organiser } modificó el torneo «{ $detail }».
page-club-log-tournament-hurried = { $organiser } adelantó una ronda de «{ $detail }».
page-club-log-tournament-ended = { $organiser } terminó antes de tiempo el torneo «{ $detail }».
page-club-log-tournament-removed = { $organiser } retiró a { $member } de «{ $detail }».
