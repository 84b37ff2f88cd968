terminal-command-hint = pista
terminal-about-hint = Muestra las mejores jugadas, y por qué. Marca la partida como asistida.
terminal-help-hints = Permite las pistas aunque jueguen varias personas.
terminal-hints-off = No hay pistas cuando juegan varias personas. Para permitirlas, sal y continúa con --hints.
terminal-hint-waits = Una pista necesita tu mano, así que pulsa antes Intro.
terminal-coach-thinking = El entrenador está pensando…
terminal-hint-title = Pista: las mejores jugadas, y tu probabilidad de ganar con cada una
terminal-hint-marks = El registro queda marcado como asistido.
terminal-chance = { $percent }%
terminal-plan = Luego: { $moves }

terminal-ask-the-coach = Para saber qué opina el entrenador:
terminal-help-review = Analiza una partida: la probabilidad de ganar, las peores decisiones y cuánto fue suerte.
terminal-help-review-seat = Juzga este asiento. Se cuentan desde 0, como en el registro. Por defecto, los de todas las personas.
terminal-help-review-json = Imprime el análisis en JSON.
terminal-help-play-from = En vez de analizar, sigue jugando desde justo antes de esta jugada, en una nueva partida guardada.
terminal-review-unfinished = Esta partida no ha terminado, y un análisis mostraría lo que tiene cada cual. Indica tu asiento con --seat.
terminal-play-from-alone = --play-from empieza una partida, así que no va con --json ni con --seat.
terminal-nothing-to-play-from = El registro no tiene ninguna jugada desde la que seguir.
terminal-reviewing = Analizando
terminal-review-chart = { $player }: probabilidad de ganar, turno a turno
terminal-review-axis = Turno
terminal-review-story = { $player }: qué decidió la partida
terminal-review-mistakes =
    { $count ->
        [0] Ningún error claro
        [one] 1 error
       *[other] { $count } errores
    } en { $decisions ->
        [one] 1 decisión
       *[other] { $decisions } decisiones
    }
terminal-review-mistake =
    Turno { $turn }, jugada { $move }: costó { $loss ->
        [one] 1 punto
       *[other] { $loss } puntos
    } de probabilidad, ±{ $noise }
terminal-review-played = Jugada
terminal-review-better = Mejor
terminal-review-play-on = Para seguir desde justo antes de la peor:

terminal-help-analyse = Ordena las jugadas sensatas de una posición, o de la última de un registro, según lo que sabe quien juega.
terminal-help-analyse-file = Un registro o una posición en JSON, o - para la entrada estándar.
terminal-help-analyse-move = Analiza la posición justo antes de esta jugada, contada desde 1.
terminal-help-analyse-seconds = Piensa durante este tiempo.
terminal-help-analyse-iterations = Busca tantas veces, lo que siempre da la misma respuesta. Por defecto, 800.
terminal-help-analyse-json = Imprime el análisis en JSON.
terminal-analyse-over = Ahí la partida ya ha terminado. Indica una jugada anterior con --move.
not-a-view = Esto no es una vista. Obtén una de una partida, con game.view(game.to_move).
terminal-analyse-hand-dealt = Le toca al asiento { $seat }, y algunas de sus cartas son desconocidas. El análisis parte de cartas repartidas al azar: ponlas todas en su «hand».
terminal-analysis-title = Juega el asiento { $seat }: probabilidad de ganar tras cada jugada
