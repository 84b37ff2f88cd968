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
terminal-review-balance = { $player }: habilidad y suerte
terminal-review-start = Probabilidad al empezar
terminal-review-skill = Decisiones propias
terminal-review-rivals = Decisiones de los rivales
terminal-review-luck = Suerte, y lo demasiado sutil para juzgarlo
terminal-review-end = Al final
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
