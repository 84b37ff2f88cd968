## Workers

arena-worker-dies = Un proceso de trabajo ha muerto { $tries } veces en la misma tarea, la última con el estado { $status }.
arena-task-overdue = Se detuvo un proceso de trabajo porque su tarea tardó más de { $seconds } s.
arena-no-ray = --ray necesita Ray: en la carpeta de Karibu, ejecuta pip install ".[ray]".
arena-bad-address = «{ $address }» no es la dirección de un clúster de Ray. Indica su nodo principal como HOST:PORT.
arena-no-cluster = No se puede conectar con un clúster de Ray en { $address }: { $cause }
arena-cluster-failed = El clúster de Ray no ha podido ejecutar una tarea: { $cause }
arena-help-jobs = Cuántas partidas jugar a la vez. Por defecto, una por núcleo.
arena-help-ray = Juega en el clúster de Ray cuyo nodo principal está en HOST:PORT.

## Help

arena-help = Enfrenta a bots en todos los núcleos, y dice cuán fiable es el resultado.
arena-help-game = El juego: { $games }.
arena-help-bots = Cada uno es un nivel, module:Class, file.py:Class o cmd:COMANDO. Las opciones van tras dos puntos, como en master:seconds=0.05. Los niveles son { $levels }.
arena-help-games = Cuántas partidas jugar. Por defecto 120, redondeadas a rondas completas en un todos contra todos.
arena-help-players = Los asientos de una mesa. Con más bots que asientos, juegan todos contra todos.
arena-help-seed = Repite los mismos repartos. Por defecto se sortea una semilla, y se imprime.
arena-help-seconds = Cuánto puede durar una búsqueda, para los bots sin presupuesto propio.
arena-help-iterations = El tamaño de una búsqueda, en lugar de --seconds. Así los resultados se repiten exactamente.
arena-help-timeout = Un bot pierde si en una decisión se pasa en este tiempo del que se le dio.
arena-help-in-process = Juega en este proceso, para depurar un bot: un error suyo detiene todo con su traza, y breakpoint() funciona.
arena-help-records = Escribe el registro de cada partida en esta carpeta.

## Refusals

arena-needs-bots = Indica de { $least } a { $most } bots, no { $given }.
arena-round-too-short = --games debe ser al menos { $least }, para que se enfrenten todos los grupos de estos bots.
arena-bots-by-name = bots debe ser una lista de clases, o de nombres como "casual" o "file.py:Class". Cada partida crea sus propios bots.
arena-class-not-found = La arena busca una clase por su nombre, así que define { $kind } en el nivel superior de un módulo, un script o un cuaderno.
arena-script-bot-alone = Otros procesos no pueden importar { $kind } del script o cuaderno en ejecución. Quita jobs, o lleva la clase a un archivo propio.
arena-bad-timeout = --timeout debe ser mayor que 0, y como mucho { $most }.
arena-in-process-alone = --in-process juega las partidas aquí, de una en una. Quita --jobs y --ray.
arena-name-too-long = «{ $typed }» es demasiado largo para un bot: el máximo es de { $most } caracteres.
arena-bad-bot = «{ $typed }» no es ningún bot. Escribe un nivel, module:Class o file.py:Class, con las opciones como :name=value.
arena-bad-command = «{ $typed }» no indica ningún programa. Escribe cmd: y un comando, con todas las comillas cerradas.
arena-option-twice = «{ $typed }» indica { $option } dos veces.
arena-unknown-option = Los niveles no tienen la opción «{ $typed }». Sus opciones son { $known }.
arena-no-file = No existe el archivo «{ $path }».
arena-file-too-large = { $path } es demasiado grande para un bot: el máximo es de { $megabytes } MB.
arena-cannot-load = No se puede cargar { $bot }: { $cause }
arena-bot-failed = { $bot } lanzó el error anterior en la partida { $game } de la semilla { $seed }.
arena-not-a-bot = No se puede cargar { $bot }: no hay ninguna clase { $kind } con un método choose.
arena-bad-folder = No se pueden escribir registros en { $path }: no es una carpeta en la que se pueda escribir.
arena-records-exist = { $path } ya tiene registros de la semilla { $seed }. Indica otra carpeta, u otra semilla.
arena-records-lost = Registros que no se pudieron escribir: { $count }. { $cause }

## Results

arena-playing = Jugando
arena-stopped =
    { $planned ->
        [one] Detenido antes de terminar la partida.
       *[other] Detenido. Partidas terminadas: { $games } de { $planned }.
    }
arena-heading =
    { $game }, reglas { $rules }, semilla { $seed }: { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    } en { $seconds } s. La paridad es { $par }.
arena-changed-rules = cambiadas
arena-round-robin = Todos contra todos: cada grupo de { $players } bots juega por turnos.
arena-column-bot = Bot
arena-column-seat = Asiento
arena-column-wins = Gana
arena-column-interval = Interv. 95%
arena-column-rating = Rating
arena-column-score = Puntos
arena-column-time = Piensa
arena-column-longest = Máximo
arena-draws =
    { $games ->
        [one] 1 partida se detuvo a los { $turns } turnos, como empate.
       *[other] { $games } partidas se detuvieron a los { $turns } turnos, como empates.
    }
arena-forfeit-raised =
    El bot { $number }, { $bot }, { $games ->
        [one] perdió la partida { $first } por lanzar un error
       *[other] perdió { $games } partidas por lanzar un error. En la partida { $first }
    }: { $detail }
arena-forfeit-illegal =
    El bot { $number }, { $bot }, { $games ->
        [one] perdió la partida { $first } por una jugada ilegal
       *[other] perdió { $games } partidas por una jugada ilegal. En la partida { $first }
    }: { $detail }
arena-forfeit-hung =
    El bot { $number }, { $bot }, { $games ->
        [one] perdió la partida { $first } por superar --timeout
       *[other] perdió { $games } partidas por superar --timeout. En la partida { $first }
    }: { $detail }
arena-forfeit-crashed =
    El bot { $number }, { $bot }, { $games ->
        [one] perdió la partida { $first } por una caída
       *[other] perdió { $games } partidas por una caída. En la partida { $first }
    }: { $detail }
arena-illegal = Eligió «{ $move }». { $why }
arena-hung = No respondió en { $seconds } s.
arena-exited = Su proceso terminó con el estado { $status }.
arena-signalled = Una señal ({ $signal }) terminó su proceso.
