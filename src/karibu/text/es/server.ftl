## The command

server-help-host = La dirección en la que escuchar. 0.0.0.0 abre el servidor a tu red.
server-help-port = El puerto en el que escuchar. 0 elige cualquiera libre.
server-help-database = sqlite:///ARCHIVO o postgresql://HOST/BD. Por defecto, un archivo en tu carpeta de datos.
server-help-public-url = La dirección por la que tus amigos llegan al servidor, como la de un proxy.
server-help-limit = Cambia un límite, como tables_per_hour=5000. Se puede repetir.
server-help-open = Abre la página en un navegador, con tus mesas.
server-help-expire-days = Borra las partidas sin terminar en las que no ha pasado nada en N días. Por defecto no se borra nada.
server-help-metrics = Sirve métricas de Prometheus en este puerto, solo a esta máquina. HOST:PUERTO indica otra dirección.

server-running = Karibu está en { $url } (Ctrl-C lo detiene).
server-friends-network = Tus amigos de esta red pueden abrir { $url }
server-friends-public = Tus amigos pueden abrir { $url }
server-uncompiled = Los motores no están compilados, así que los bots y el entrenador son más flojos. Consulta «Compiling» en docs/platforms.md.
server-own-link = Este enlace privado abre tus partidas en cualquier navegador: { $url }

## Why the server cannot start

server-unknown-limit = No existe el límite «{ $name }». Los límites son { $known }.
server-bad-limit = El límite { $name } necesita un número entero entre 1 y 999.999.999, como en { $name }=100.
server-bad-public-url = La URL pública debe ser como https://games.example.org o https://example.org/karibu. Su ruta solo admite letras de la A a la Z, cifras y - _ . ~
server-public-path-taken = La ruta de la URL pública no puede empezar por { $path }, que Karibu ya usa. Elige otra, como /karibu.
server-bad-metrics = --metrics necesita un puerto, como 9642, o una dirección y un puerto, como 10.0.0.5:9642.
server-port-taken = El puerto { $port } está ocupado. Elige otro con --port.
server-cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }
server-cannot-serve-metrics = No se puede servir --metrics en { $host }, puerto { $port }: { $cause }
server-database-url = La base de datos se indica como sqlite:///ARCHIVO o postgresql://USUARIO@HOST/NOMBRE.
server-database-password = En la URL de la base de datos, una @ de la contraseña se escribe %40.
server-database-unusable = No se puede usar la base de datos { $database }: { $cause }
server-database-newer = Una versión más reciente de Karibu ha escrito esta base de datos, así que no se ha tocado. Actualiza Karibu para usarla.
server-database-encoding = La base de datos usa la codificación { $encoding }, que no admite todos los nombres. Crea una con: createdb --encoding=UTF8 --template=template0
server-migration-failed = Al actualizar la base de datos se habrían perdido filas, así que no se ha tocado. Por favor, avísanos.
server-needs-psycopg = PostgreSQL necesita un controlador. Para instalarlo, ejecuta: { $command }
server-data-folder = No se puede usar { $path }: { $cause }. KARIBU_DATA indica otra carpeta para los datos de Karibu.
server-bad-owner-key = La clave de propietario de { $path } está dañada. Restaura el archivo, o bórralo para empezar una lista de partidas nueva.

## Any request

server-foreign-host = Este servidor no responde al nombre «{ $host }». Inícialo con --public-url para darle uno y, si hay un proxy, haz que transmita la cabecera Host.
server-foreign-origin = Otro sitio web no puede usar este servidor.
server-no-such-route = No hay nada en esta dirección.
server-page-not-built = La página no se ha generado. Ejecuta «make play» en la carpeta de Karibu.
server-wrong-method = Esta dirección no admite ese método.
server-not-json = Eso no es JSON válido, o no se envió como application/json.
server-bad-field = { $field } no es válido: { $problem }.
server-body-too-large = Es demasiado grande. El máximo es de { $most } bytes.
server-head-too-large = La dirección y las cabeceras de esa petición son demasiado largas.
server-body-too-slow = La petición ha tardado demasiado en llegar.
server-too-many-requests = Han llegado demasiadas peticiones desde tu dirección. Vuelve a intentarlo en un momento.
server-too-many-sockets = Hay demasiadas conexiones abiertas. Cierra alguna pestaña, o inténtalo más tarde.
server-too-many-tables =
    Se han creado demasiadas mesas desde tu dirección. Vuelve a intentarlo en { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }.
server-too-much-chat = Escribes demasiado rápido. Espera un momento.
server-bots-busy = Los bots tienen ahora demasiadas partidas. Vuelve a intentarlo en un momento.
server-database-unavailable = La base de datos del servidor está llena o no responde. Tu partida está a salvo; vuelve a intentarlo en un momento.
server-stopping = El servidor se está deteniendo. Tu partida está a salvo; vuelve a intentarlo en un momento.
server-restored = Las partidas del servidor se acaban de restaurar desde una copia de seguridad. Vuelve a intentarlo en un momento.
server-fault = Algo ha fallado en el servidor. Su registro de errores dice qué.

## Making a table

server-unknown-seat-kind = Un asiento es «me», «friend» o «bot:NIVEL», no «{ $kind }».
server-unknown-bot = No existe el bot «{ $level }». Los bots son { $known }.
server-names-by-seat = Pon en «names» un elemento por asiento, y nombre solo en los tuyos.
server-file-with-friends = Una partida abierta desde un archivo no admite amigos, porque podrías conocer todas las cartas.
server-one-source = Indica solo una cosa: reglas, registro o posición.
server-file-mismatch = Ese archivo contiene una partida de { $game } para { $players } jugadores.
server-no-such-game-in-file = Ese archivo no tiene esa partida. Contiene { $count }, contadas desde 0.
server-too-many-games-in-file = Ese archivo contiene demasiadas partidas. El máximo es { $most }.
server-too-many-moves = Esa partida es demasiado larga. El máximo es de { $most } jugadas.
server-needs-owner-key = Solo se pueden listar mesas con una clave de propietario.
server-game-not-over = La revancha debe esperar a que termine esta partida.
server-host-has-left = El anfitrión se ha ido, así que no puede haber revancha. Crea una mesa nueva.
server-guided-alone = Una partida guiada es para una sola persona entre bots.

## Seats

server-no-such-table = Esa mesa no existe. Puede que se haya borrado.
server-table-damaged = Los datos de esta partida están dañados y no se puede abrir. Puedes borrarla de tu lista.
server-no-such-seat = Esta mesa no tiene ese asiento.
server-bad-token = No tienes asiento en esta mesa, o tu enlace se ha sustituido por otro. Para recuperarlo, pide un enlace nuevo al anfitrión o crea uno en un dispositivo que aún tenga el asiento.
server-bad-invitation = Esta invitación no es válida. Pide otra al anfitrión.
server-table-full = Todos los asientos de esta mesa están ocupados.
server-key-has-a-seat = Ya tienes otro sitio en esta mesa con este navegador.
server-not-your-seat = Ese no es tu asiento.
server-host-only = Solo el anfitrión puede hacer eso.
server-players-only = Solo puede hacerlo quien esté jugando.
server-nobody-there = En ese asiento no juega ninguna persona.
server-not-a-friend = Ese asiento no se puede liberar. Tiene que ser el de un bot, o el de un amigo que siga en la partida, en una mesa creada para amigos.
server-clock-decides = Esta mesa tiene reloj, así que cada cual conserva su asiento hasta que se le acabe el tiempo.
server-not-away = Esa persona aún no ha hecho esperar lo bastante a la mesa.
server-seat-resigned = Ese asiento ha abandonado.
server-resign-first = Hay más gente jugando esta partida contigo. Abandona primero.
server-text-too-long = Es demasiado largo. El máximo es de { $most } caracteres.
server-text-not-plain = Debe ser una sola línea de texto sin formato.
server-text-empty = Escribe algo primero.

## Playing

server-stale-version = La partida ha avanzado desde la última vez que la viste.
server-seats-empty = La partida no puede seguir hasta que se ocupen todos los asientos.
server-game-over = La partida ha terminado.
server-not-your-turn = No es tu turno.
server-step-interrupted = El turno pasaría antes de la última de esas jugadas, así que no se ha hecho ninguna.
server-step-past-secret = Una de esas jugadas muestra algo oculto, así que no se ha hecho ninguna. Envía las siguientes por separado.
server-bot-has-your-seat = Un bot está jugando por ti. Recupera primero tu asiento.
server-record-is-secret = El registro muestra todas las manos, así que no se abre hasta que termine la partida.
server-no-clock = No se está cronometrando ninguna reacción.
server-no-orders = Las órdenes automáticas son solo para partidas lentas de Jambo.
server-not-a-ware-card = «{ $card }» no es una carta de mercancías.
server-nothing-to-undo = No hay ninguna jugada tuya que deshacer.
server-undo-not-yours = Solo puedes volver a una jugada tuya.
server-undo-too-far = Esas jugadas deben quedarse: alguien que jugaba entonces se ha ido o ha abandonado, y no puede dar su permiso.
server-no-undo-request = Ya nadie pide deshacer esa jugada.

## Hints and reviews

server-hints-off = Esta mesa se creó sin pistas.
server-too-many-hints = Son muchas pistas. Vuelve a intentarlo en { $seconds } s.
server-too-many-reviews = Son muchos análisis. Vuelve a intentarlo en { $seconds } s.
server-coach-busy = El entrenador tiene demasiado trabajo. Vuelve a intentarlo en { $seconds } s.
server-coach-failed = El entrenador no ha podido resolverlo.
server-hint-too-slow = Esta posición necesita más de los { $seconds } s que el servidor dedica a una pista.
server-review-too-slow = Esta partida necesita más de los { $seconds } s que el servidor concede a un análisis. Guarda su registro y usa «karibu review».
server-no-decision-there = En ese punto de la partida no había nada que decidir.
server-variation-over = El turno ha pasado a otro jugador, así que la línea termina aquí.
server-review-after-game = Para esto hay que esperar a que termine la partida.

## Notices in a table's chat

server-notice-joined =
    { $you ->
        [name] Te has sentado.
       *[other] { $name } se ha sentado.
    }
server-notice-left =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } dejado la mesa.
server-notice-declined =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } rechazado la revancha.
server-notice-freed =
    El anfitrión ha liberado { $you ->
        [name] tu asiento
       *[other] el asiento de { $name }
    }.
server-notice-seat-opened = El anfitrión ha liberado el asiento de un bot para un amigo.
server-notice-new-link =
    El anfitrión ha creado un enlace nuevo para { $you ->
        [name] tu asiento
       *[other] el asiento de { $name }
    }. El anterior ya no funciona.
server-notice-bot-failed = Un bot ha fallado, así que otro ha ocupado su asiento.
server-notice-bot-stands-in =
    Un bot está jugando por { $you ->
        [name] ti
       *[other] { $name }
    }.
server-notice-back =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } vuelto.
server-notice-out-of-time =
    { $you ->
        [name] Te has
       *[other] { $name } se ha
    } quedado sin tiempo.
server-notice-forfeited =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } perdido por ausencia.
server-notice-resigned =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } abandonado.
server-notice-undone =
    { $count ->
        [0] La partida ha retrocedido
        [one] Se ha deshecho una jugada,
       *[other] Se han deshecho { $count } jugadas,
    } hasta una decisión { $you ->
        [name] tuya
       *[other] de { $name }
    }.
server-notice-undo-refused =
    { $you ->
        [name] No has
       *[other] { $name } no ha
    } aceptado deshacer la jugada.
server-notice-undo-lapsed =
    La partida ha seguido, así que ha caducado { $you ->
        [name] tu petición
       *[other] la petición de { $name }
    } para deshacer.
server-notice-undo-withdrawn =
    { $you ->
        [name] Has
       *[other] { $name } ha
    } retirado la petición para deshacer.
