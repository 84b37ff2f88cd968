## A game's overview

page-learn-tab = { $title } · Karibu
page-learn-games = Juegos
page-learn-lessons = Lecciones
page-learn-lessons-about = Tú haces cada jugada, en la mesa de verdad. No hace falta reglamento.
page-learn-count = { $done } de { $count }
page-learn-start = Empezar la primera lección
page-learn-resume = Seguir: { $title }
page-learn-is-done = Hecha
page-learn-guided = Jugar una partida guiada
page-learn-guided-about = Una partida entera contra el Bot amable, con pausas para explicar cada carta la primera vez que importa.
page-learn-own-values = Las partidas que empieces aquí usan tus propios valores. Las lecciones y los problemas usan los estándar.
page-learn-puzzles = Problemas
page-learn-puzzles-about = De partidas entre bots. En la mayoría, el entrenador mide una jugada como claramente mejor. Los que llevan estrella están demostrados: ninguna carta oculta los estropea.
page-learn-grade =
    { $grade ->
        [1] Fáciles
        [2] Difíciles
       *[other] Muy difíciles
    }
page-learn-puzzle = Problema { $number }
page-learn-puzzle-solved = Problema { $number }: resuelto
page-learn-puzzle-helped = Problema { $number }: terminado con ayuda
page-learn-not-found = No existe esa lección ni ese problema.

## At the table

page-learn-coach = Entrenador
page-learn-back = Todas las lecciones y problemas
page-learn-lesson-number = Lección { $number } de { $count }
page-learn-step = Paso { $number } de { $count }
page-learn-continue = Continuar
page-learn-next-lesson = Siguiente lección
page-learn-next-puzzle = Siguiente problema
page-learn-restart = Reiniciar
page-learn-show = Enséñame
page-learn-too-much = Eso es más de lo que pide este paso.
page-learn-not-played = No se ha jugado.
page-learn-lesson-done = Lección terminada
page-learn-all-done = Era la última lección. Ya puedes jugar una partida.

## Puzzles

page-puzzle-jambo-win = Gana en este último turno
page-puzzle-jambo-win-task = Tu rival ha cerrado la partida con { $target } monedas. Termina tu turno con al menos otras tantas, sean cuales sean las cartas ocultas.
page-puzzle-jambo-close = Cierra la partida
page-puzzle-jambo-close-task = Termina este turno con al menos { $target } monedas, sean cuales sean las cartas ocultas.
page-puzzle-livingstone-win = Gana en esta última ronda
page-puzzle-livingstone-win-task = Ya solo tú puedes tomar dados. Gana, haya lo que haya en la bolsa y los cofres. Una carta oculta de un rival puede valer hasta 4.
page-puzzle-jambo-short =
    Después de eso, { $short ->
        [one] podría faltarte 1 moneda
       *[other] podrían faltarte { $short } monedas
    }, o más.
page-puzzle-livingstone-short =
    Después de eso, un rival podría sacarte { $short ->
        [one] 1 punto
       *[other] { $short } puntos
    }, o más.
page-puzzle-livingstone-out = Después de eso, podrías ser quien menos done a la Reina.
page-puzzle-livingstone-goes-on = El barco se quedaría otra ronda. Gana en esta.
page-puzzle-so-far = De momento, bien. Sigue.
page-puzzle-solved = Resuelto
page-puzzle-finished = Terminado, pero sin marca
page-puzzle-solved-alone = Lo has encontrado a la primera, y ninguna carta oculta habría podido impedirlo.
page-puzzle-solved-helped = Ese es el camino. Resuélvelo sin fallos ni ayuda para ganar su marca.

## My progress

page-progress = Mi progreso
page-progress-about = Tus partidas terminadas contra bots, sin pistas, guía ni segundos intentos.
page-progress-level = Nivel
page-progress-won = Ganadas
page-progress-played = Jugadas
page-progress-latest = Últimas
page-progress-win = ganada
page-progress-loss = perdida
page-progress-no-games = Ninguna aún
page-progress-next = Tu próximo reto
page-progress-play = Jugar contra el { page-bot }
page-progress-rule = Gana dos de tus últimas cinco partidas en un nivel, y se te propondrá el siguiente.

## Puzzles that are measured. `loss` is in points of the chance of winning.

page-puzzle-best = Busca la mejor jugada
page-puzzle-best-task = Aquí hay una jugada claramente mejor que las demás. Encuéntrala.
page-puzzle-best-go-on = Esa es la mejor jugada. Ahora busca la siguiente.
page-puzzle-best-loses = Según el entrenador, eso te resta unos { $loss } puntos de probabilidad de ganar.
page-puzzle-best-not-weighed = El entrenador no valora aquí esa jugada, así que no cuenta como fallo. Busca otra.
page-puzzle-best-margin = El entrenador te da cerca del { $chance } % tras la mejor jugada, y el { $next } % tras la segunda.
page-puzzle-plan = La línea del entrenador: { $moves }
page-puzzle-plan-then = Luego: { $moves }
page-puzzle-proved = Demostrado
page-puzzle-measured = Medido
page-puzzle-daily = Problema del día
page-puzzle-daily-solved = Problema del día: resuelto
page-puzzle-for-me = El siguiente para mí
page-puzzle-retired = De la colección anterior

## My mistakes

page-mistake-about = Los errores que encontró el análisis de tus partidas, para intentarlo de nuevo.
page-mistake-none = Aún no hay. Termina una partida y pulsa Análisis, y sus errores aparecerán aquí.
page-mistake-start = Intentar el siguiente
page-mistake-next = Siguiente error
page-mistake-all = Mostrar los { $count }
page-mistake-place = Turno { $turn }, { $when }
page-mistake-heading = Busca una jugada mejor
page-mistake-played = En tu partida, la jugada aquí fue «{ $move }».
page-mistake-task = Busca una mejor.
page-mistake-again = Esa es la jugada de tu partida. Te restó unos { $loss } puntos de probabilidad de ganar.
page-mistake-found = Esa es la jugada del entrenador.
page-mistake-as-good = Eso es más o menos tan bueno como lo que elige el entrenador.
