page-ratings-ladder = Clasificación
page-ratings-profile = Perfil
page-ratings-ladder-of = Clasificación de { $game }
page-ratings-empty-ladder = Nadie ha jugado aún una partida puntuada.
page-ratings-rank = Puesto
page-ratings-player = Jugador
page-ratings-rating = Puntos
page-ratings-games = Partidas
page-ratings-wins = Ganadas
page-ratings-provisional = Provisional
page-ratings-bots = Bots
page-ratings-explained = Todos empiezan con 1500. Una puntuación es provisional, y lleva un signo de interrogación, durante unas 15 partidas. Las de los bots son fijas.
page-ratings-more = Mostrar más
page-ratings-member-since = En el club desde { $date }
page-ratings-former-member = un antiguo socio
page-ratings-ranked = N.º { $rank } de la clasificación
page-ratings-tally =
    { $games ->
        [one] Una partida puntuada
       *[other] { $games } partidas puntuadas
    }, { $wins ->
        [one] una victoria
       *[other] { $wins } victorias
    }
page-ratings-chart = Gráfico de la puntuación, que pasó de { $first } a { $last }
page-ratings-point =
    { $games ->
        [0] { $rating } al empezar
       *[other] { $rating } tras la partida { $games }, { $date }
    }
page-ratings-head-to-head = Cara a cara
page-ratings-ahead = Delante
page-ratings-level = Empate
page-ratings-behind = Detrás
page-ratings-results = Partidas
page-ratings-no-results = Aún no ha terminado ninguna partida del club.
page-ratings-won = Victoria
page-ratings-lost = Derrota
page-ratings-drew = Empate
page-ratings-placed = Puesto { $place } de { $count }
page-ratings-against = contra
page-ratings-reason =
    { $reason ->
        [resigned] por abandono
        [time] por tiempo
       *[other] detenida por su duración
    }
page-ratings-void = Anulada
page-ratings-do-void = Anular…
page-ratings-void-title = ¿Anular esta partida?
page-ratings-void-text = No contará para nada, y las puntuaciones posteriores se recalcularán. Queda registrado y no se puede deshacer.
page-ratings-void-reason = Motivo, que verán los jugadores
page-ratings-void-yes = Anular la partida
