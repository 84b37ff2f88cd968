## The guided game

page-coach-guided = Una partida guiada
page-coach-guided-about = La partida se detiene para explicar cada carta la primera vez que importa. Si no sabes qué hacer, pide una pista con la bombilla de arriba.
page-coach-begin = Empezar
page-coach-got-it =
    { $more ->
        [0] Entendido
       *[other] Siguiente ({ $more } más)
    }
page-coach-stop-explaining = No explicar más cartas
page-coach-start-explaining = Explicar las cartas nuevas
page-coach-card-usable = Ya puedes usar esta carta.
page-coach-card-at-stake = Tu próxima elección tiene que ver con esta carta.
page-coach-card-held = Ahora tienes esta carta en la mano.

## Hints

page-coach-percent = { $percent }%
page-coach-hint = Pista
page-coach-hint-title = ¿Quieres una pista?
page-coach-hint-warning = La partida quedará marcada como asistida, y no contará en tu progreso.
page-coach-hint-yes = Ver la pista
page-coach-thinking = El entrenador está pensando…
page-coach-best-moves = Las mejores jugadas, y tu probabilidad de ganar
page-coach-then = Luego:
page-coach-plan = El resto del plan

## The review

page-coach-review = Análisis
page-coach-review-game = Analizar la partida
page-coach-reviewing = El entrenador está repasando la partida…
page-coach-review-queued =
    { $count ->
        [one] Hay 1 análisis por delante…
       *[other] Hay { $count } análisis por delante…
    }
page-coach-whose = Jugador analizado
page-coach-chances = Probabilidad de ganar
page-coach-chance-at = Turno { $turn }: { $chance }
page-coach-chance-at-end = Al final: { $chance }
page-coach-story = Qué decidió la partida
page-coach-mistakes = Peores decisiones
page-coach-see-mistakes = Errores ({ $count })
page-coach-mistake-count =
    { $count ->
        [0] Ningún error claro
        [one] 1 error claro
       *[other] { $count } errores claros
    } { $decisions ->
        [one] en 1 decisión.
       *[other] en { $decisions } decisiones.
    }
page-coach-judged = Cada una se juzga por lo que el jugador sabía entonces.
page-coach-turn = Turno { $turn }
page-coach-loss =
    { $points ->
        [one] Costó 1 punto porcentual
       *[other] Costó { $points } puntos porcentuales
    }, con un margen de { $noise }.
page-coach-played = Jugada
page-coach-better = Mejor
page-coach-line = La mejor línea
page-coach-line-next = Siguiente jugada
page-coach-line-again = Volver a empezar
page-coach-line-left = Te has apartado de la línea del entrenador.
page-coach-play-on = Seguir desde aquí
page-coach-pick-turn = Elige un turno en el gráfico para ver su mesa.
page-coach-back = Volver al análisis
