page-karibu = Karibu
page-close = Cerrar
page-cancel = Cancelar
page-dismiss = Cerrar el aviso
page-home = Inicio
page-loading = Preparando la mesa…
page-reconnecting = Reconectando…
page-try-again = Reintentar
page-unreachable = Ahora mismo no hay conexión con el servidor. Tus partidas están a salvo.
page-no-table = No se puede abrir esta mesa
page-just-now = ahora mismo
page-under-a-minute = menos de un minuto

## The tab's title, and the browser's notification

page-tab = { $game } · Karibu
page-tab-your-turn = ¡Te toca! { $game } · Karibu
page-tab-undo = ¡Piden deshacer! { $game } · Karibu
page-tab-unread =
    { $count ->
        [one] (1 mensaje)
       *[other] ({ $count } mensajes)
    } { $title }
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) ¡Te toca! Karibu
    }
page-notification = Te toca en { $game }.

## Players

page-you = { you }
page-your-bot = tu bot
page-bot-of = el bot de { $name }
page-player = Jugador { $number }
page-host = Anfitrión
page-empty-seat = Asiento libre
page-bot =
    { $level ->
        [random] Bot aleatorio
        [gentle] Bot amable
        [beginner] Bot principiante
        [novice] Bot novato
        [learner] Bot alumno
        [apprentice] Bot aprendiz
        [casual] Bot aficionado
        [skilled] Bot hábil
        [strong] Bot fuerte
        [master] Bot maestro
       *[other] Bot { $level }
    }
page-named-bot = { $name } ({ page-bot })
page-bot-level = El nivel del bot
page-bird-0 = Garza
page-bird-1 = Ibis
page-bird-2 = Tejedor
page-bird-3 = Grulla
page-bird-4 = Cigüeña
page-seat-empty = Esperando a un amigo
page-seat-mine = { you }
page-seat-connected = En línea
page-seat-away = Sin conexión
page-seat-resigned = Ha abandonado
page-seat-out-of-time = Sin tiempo
page-seat-bot = { page-bot }
page-seat-stand-in = Juega un bot en su lugar

## How a table stands

page-waiting-for-players = Esperando jugadores
page-your-turn = Te toca
page-their-turn = Esperando a { $name }
page-stand-in-turn = Esperando al bot de { $name }
page-turn-of = Turno de { $name }
page-no-winner = No ha ganado nadie
page-you-won =
    { $count ->
        [one] Has ganado
       *[other] Compartes la victoria
    }
page-they-won =
    { $count ->
        [one] Ha ganado { $names }
       *[other] { $names } comparten la victoria
    }
page-resigned =
    { $you ->
        [name] Has abandonado.
       *[other] { $name } ha abandonado.
    }
page-out-of-time =
    { $who ->
        [reader] Te has
        [reader-and-others] { $players } os habéis
        [another] { $players } se ha
       *[others] { $players } se han
    } quedado sin tiempo.
page-clock = Reloj
page-time-left = Tiempo restante: { $time }
page-too-long = La partida se ha detenido por durar demasiado.
page-bot-plays-on =
    { $count ->
        [one] Un bot sigue jugando en ese asiento, que ya no puede ganar.
       *[other] Unos bots siguen jugando en esos asientos, que ya no pueden ganar.
    }
page-assisted-guided = Es una partida guiada, así que su registro consta como asistido.
page-meanwhile = Mientras tanto…
page-log-missed = Se ha acabado el tiempo, así que no has reaccionado.
page-move-too-late = Tu jugada ha llegado tarde y no se ha hecho.
page-move-unsent = No hay conexión con el servidor: puede que tu jugada no se haya hecho.
page-assisted = El registro de esta partida consta como asistido: una pista o una jugada deshecha ha mostrado algo oculto.
page-spectators =
    { $count ->
        [one] 1 espectador
       *[other] { $count } espectadores
    }

## The frame round a game

page-menu = Menú
page-skip = Saltar
page-log = Historial
page-log-and-chat = Historial y chat
page-new-chat = Historial y chat: mensaje nuevo
page-moves = Jugadas
page-latest-moves = Últimas jugadas
page-table-notices = Avisos
page-log-opening = Empieza la partida.
page-since-decision = Desde tu última decisión
page-replay = Repetir
page-replay-them = Ver la repetición
page-missed =
    { $count ->
        [one] Ha habido una jugada
       *[other] Ha habido { $count } jugadas
    } desde tu última decisión.
page-step-through = Recorrer la partida
page-step-first = Al principio
page-step-back = Una jugada atrás
page-step-forward = Una jugada adelante
page-step-last = A la última jugada
page-move = Jugada { $number }
page-move-of = { $number } de { $count }
page-final-scoring = Puntuación final
page-looking-back = Repasando
page-look-back = Repasar
page-rematch = Revancha
page-go-to-rematch = Ir a la revancha
page-to-tournament = Ir al torneo
page-watch-rematch = Ver la revancha

page-undo = Deshacer
page-undo-last = Deshacer mi última jugada
page-undo-last-of = Deshacer la última jugada de { $name }
page-undo-title = ¿Deshacer tu última jugada?
page-undo-title-of = ¿Deshacer la última jugada de { $name }?
page-undo-confirm = Deshacer
page-undo-reopens = La partida dejará de estar terminada, y su resultado se perderá.
page-undo-assists = El registro constará como asistido, porque vuelves a antes de ver algo oculto o de que otro jugador decidiera.
page-undo-may-assist = Si vuelves a antes de ver algo oculto o de que otro jugador decidiera, el registro constará como asistido.
page-undone =
    { $count ->
        [one] Se ha deshecho una jugada.
       *[other] Se han deshecho { $count } jugadas.
    }
page-undo-to-here = Seguir desde aquí
page-ask-undo = Pedir deshacer mi última jugada
page-ask-undo-title = ¿Pedir que se deshaga tu última jugada?
page-ask-undo-confirm = Pedir
page-undo-needs-consent =
    { $count ->
        [one] Se deshará la última jugada
       *[other] Se desharán las últimas { $count } jugadas
    } si los demás aceptan.
page-undo-asked =
    { $name } pide deshacer { $count ->
        [one] la última jugada
       *[other] las últimas { $count } jugadas
    }.
page-undo-waiting = Para deshacer falta el permiso de { $names }.
page-undo-agree = Aceptar
page-undo-refuse = Rechazar
page-undo-withdraw = Retirar
page-rewind-title = ¿Seguir desde aquí?
page-rewind-may-need-consent = Si vuelves a antes de una jugada ajena o de ver algo oculto, los demás deben aceptar primero.
page-rewind-text =
    { $count ->
        [one] Se deshará la última jugada.
       *[other] Se desharán las últimas { $count } jugadas.
    }

page-resign = Abandonar
page-resign-title = ¿Abandonar esta partida?
page-resign-title-named = ¿Abandonar en nombre de { $name }?
page-resign-text = Cuenta como derrota, y no se puede deshacer.
page-delete = Borrar
page-delete-game = Borrar la partida

page-cover-title = Pásaselo a { $name }
page-cover-text = La mesa sigue oculta hasta que llegue a quien le toca.
page-cover-lift = Soy { $name }
page-cover-take-back = Espera, quiero deshacer mi último paso

## Rules and cards

page-rules = Reglas
page-cards = Cartas
page-rules-and-cards = Reglas y cartas
page-search-rules = Buscar en las reglas
page-rules-no-match = Las reglas no dicen nada de eso.
page-rules-preset = Esta mesa juega con «{ $preset }». El texto da los valores estándar.
page-rules-custom = Esta mesa juega con valores propios, como muestra el tablero. El texto da los estándar.

## Settings

page-settings = Ajustes
page-theme = Tema
page-theme-auto = Automático
page-theme-light = Claro
page-theme-dark = Oscuro
page-speed = Velocidad de las jugadas ajenas
page-speed-slow = Lenta
page-speed-normal = Normal
page-speed-fast = Rápida
page-speed-instant = Inmediata
page-sounds = Sonidos suaves
page-notices = Avisarme cuando una partida me espere
page-notices-closed = Recibes los avisos también con la página cerrada.
page-notices-open = Solo recibes avisos con la página abierta: este navegador o este servidor no tiene servicio push.
page-notices-missing = Este navegador no ofrece notificaciones aquí. El título de la pestaña sigue indicando cuándo te toca. En un iPhone, añade la página a la pantalla de inicio.
page-notices-barred = El navegador no lo ha permitido. Puedes cambiarlo en sus ajustes para este sitio.
page-keys = Con teclado, las flechas izquierda y derecha recorren la partida. Inicio y Fin van a sus extremos.
