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
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) ¡Te toca! Karibu
    }
page-notification = Te toca en { $game }.

## Home

page-welcome = Adelante: hay un sitio para ti en la mesa.
page-about-jambo = Un duelo de comerciantes. Compra barato, vende caro y suelta a los animales en el puesto de tu rival.
page-about-livingstone = Sigue al barco río arriba: elige dados, planta tiendas y busca gemas. Pero quien menos done a la Reina queda fuera.
page-player-count = { $count } jugadores
page-player-range = De { $least } a { $most } jugadores
page-play = Jugar
page-play-with-friends = Jugar con amigos
page-in-progress = Partidas en curso
page-finished = Partidas terminadas
page-game-with = { $game } con { $names }
page-bot-count = { $count } bots
page-show-all = Ver todas ({ $count })
page-show-fewer = Ver menos
page-load-older = Cargar partidas anteriores
page-open-record = Abrir una partida guardada
page-save-record = Guardar el registro
page-unofficial = Karibu no es oficial.

## Setting a table up

page-new-game-of = Nueva partida de { $game }
page-go-on-with = Continuar con { $game }
page-saved-moves =
    { $count ->
        [0] Esta partida no ha empezado.
        [one] Esta partida lleva 1 jugada.
       *[other] Esta partida lleva { $count } jugadas.
    } ¿Quién ocupa cada asiento?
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
    Juega cuando te venga bien. { $game ->
        [jambo] Las órdenes automáticas reaccionan por ti, para que ningún turno se atasque.
       *[other] En Inicio verás las partidas que te esperan.
    }
page-away-time = Cuánto puede ausentarse alguien antes de que pueda entrar un bot
page-start = Empezar la partida
page-play-on = Seguir jugando
page-make-table = Crear la mesa

## Players

page-you = { you }
page-your-bot = tu bot
page-player = Jugador { $number }
page-host = Anfitrión
page-empty-seat = Asiento libre
page-bot =
    { $level ->
        [random] Bot aleatorio
        [novice] Bot novato
        [casual] Bot aficionado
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
page-seat-bot = { page-bot }
page-seat-stand-in = Juega un bot en su lugar

## How a table stands

page-waiting-for-players = Esperando jugadores
page-your-turn = Te toca
page-their-turn = Esperando a { $name }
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
        [names] Has abandonado.
       *[other] Abandono: { $names }.
    }
page-too-long = La partida se ha detenido por durar demasiado.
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
page-watch-rematch = Ver la revancha

page-undo = Deshacer
page-undo-last = Deshacer mi última jugada
page-undo-to-here = Seguir desde aquí
page-ask-undo = Pedir deshacer mi última jugada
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
page-delete-title = ¿Borrar esta partida?
page-delete-text = Desaparecerá para siempre.
page-remove = Salir
page-remove-title = ¿Dejar esta mesa?
page-remove-text = Sale de tu lista, y tus enlaces a ella dejan de funcionar. Los demás la conservan.

page-cover-title = Pásaselo a { $name }
page-cover-text = La mesa sigue oculta hasta que llegue a quien le toca.
page-cover-lift = Soy { $name }
page-cover-take-back = Espera, deshacer mi último paso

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
page-notices = Avisarme cuando mis amigos esperen mi jugada
page-notices-missing = Este navegador no ofrece notificaciones aquí. El título de la pestaña sigue indicando cuándo te toca.
page-notices-barred = El navegador no lo ha permitido. Puedes cambiarlo en sus ajustes para este sitio.
page-keys = Con teclado, las flechas izquierda y derecha recorren la partida. Inicio y Fin van a sus extremos.

## The waiting room

page-waiting-for =
    { $count ->
        [one] Falta un jugador
       *[other] Faltan { $count } jugadores
    }
page-waiting-note = La partida empieza en cuanto se ocupen todos los asientos.
page-invited = Te han invitado a jugar
page-invited-by = { $name } te invita a jugar
page-sit-down = Sentarme
page-no-account = No necesitas cuenta. Este navegador recuerda tu asiento.
page-you-are-seated = Tu asiento está reservado. Puedes salir de esta página y volver a la mesa desde Inicio.
page-needs-invitation = Puedes mirar esta mesa. Para jugar, pide una invitación a su anfitrión.
page-table-full = Todos los asientos están ocupados, así que estás mirando.
page-invitation = Envía este enlace a tus amigos
page-new-invitation = Cambiar este enlace
page-qr-code = El enlace como código QR
page-start-with-bots =
    { $count ->
        [one] Empezar con un bot
       *[other] Empezar con { $count } bots
    }
page-close-table = Cerrar la mesa
page-leave-table = Dejar la mesa
page-reach-device = Los enlaces solo funcionan en este dispositivo. Para abrir Karibu a tu red, detenlo e inícialo así:
page-reach-make = O, si lo iniciaste con «make play»:
page-reach-network = Los enlaces solo sirven a amigos que estén en la misma red que el servidor.
page-reach-further = Para amigos que estén más lejos, Karibu necesita una dirección pública:
page-reach-how = ¿Amigos más lejos?

## Links and seats

page-copy = Copiar
page-copied = Copiado
page-copy-by-hand = Este navegador no ha querido copiarlo. Está seleccionado para que lo copies.
page-share = Compartir
page-players-and-links = Jugadores y enlaces
page-watch-link = Enlace para espectadores
page-spectators-now =
    Los espectadores no ven manos ni cofres. { $count ->
        [0] Ahora no mira nadie.
        [one] Ahora hay uno.
       *[other] Ahora hay { $count }.
    }
page-nudge = Un recordatorio para enviar a { $name }
page-nudge-message = Te toca en nuestra partida de { $game }: { $url }
page-your-seat = Tu asiento
page-rename = Cambiar nombre
page-other-device = Jugar en otro dispositivo
page-own-link = Tu enlace personal
page-own-link-note = No lo compartas: quien lo abra ocupa tu asiento.
page-revoke-own-links = Anular mis otros dispositivos y enlaces
page-leave-to-bot = Que juegue por mí
page-leave-to-bot-note = ¿Tienes que irte? Un bot puede sustituirte hasta que recuperes tu asiento.
page-bot-has-seat = Un bot está jugando por ti.
page-take-seat-back = Recuperar mi asiento
page-free-seat = Liberar el asiento
page-free-seat-of = Liberar el asiento de { $name }
page-free-seat-title = ¿Liberar el asiento de { $name }?
page-free-seat-text = Pierde su sitio, y la mesa espera a que alguien lo ocupe.
page-reissue = Crear otro enlace
page-reissue-for = Crear otro enlace para { $name }
page-reissue-title = ¿Crear otro enlace para { $name }?
page-reissue-text = No podrá entrar hasta que lo abra. El chat avisa a todos de que lo has creado.
page-link-for = Envía este enlace solo a { $name }
page-holding-up = La mesa lleva { $time } esperando a { $name }.
page-holding-up-away = La mesa lleva { $time } esperando a { $name }, que no está en línea.
page-remind = Avisarle
page-hand-to-bot = Sentar a un bot

## Chat

page-chat = Chat
page-chat-empty = Nadie ha dicho nada todavía.
page-chat-message = Escribe algo
page-chat-send = Enviar

## Reactions and standing orders

page-wait = Esperar
page-seconds-left =
    { $count ->
        [one] Queda 1 segundo
       *[other] Quedan { $count } segundos
    }
page-orders = Órdenes automáticas
page-orders-offer = Las órdenes automáticas pueden reaccionar por ti, para que tu rival no tenga que esperarte en su turno.
page-orders-set = Dar mis órdenes
page-orders-about = Responden por ti en el turno de tu rival. Solo tú las ves, y puedes cambiarlas cuando quieras.
page-orders-guard = Anular un animal con una Guardia
page-orders-rain-maker = Tomar una carta de mercancías usada con un Hacedor de lluvia
page-orders-bidding = En las subastas de tu rival
page-orders-limit = Pujar 1 más, hasta estas monedas
page-orders-warning = Solo se te pregunta si tienes la carta, así que «Preguntar» puede delatarla ante tu rival.
page-orders-save = Guardar mis órdenes
page-order-always = Siempre
page-order-never = Nunca
page-order-ask = Preguntar
page-order-chosen = Solo estas
page-order-limit = Pujar por mí
