page-ratings-ladder = Classifica
page-ratings-profile = Profilo
page-ratings-ladder-of = Classifica di { $game }
page-ratings-empty-ladder = Nessuno ha ancora giocato una partita classificata.
page-ratings-rank = Posizione
page-ratings-player = Giocatore
page-ratings-rating = Punti
page-ratings-games = Partite
page-ratings-wins = Vinte
page-ratings-provisional = Provvisorio
page-ratings-bots = Bot
page-ratings-explained = Tutti partono da 1500. Un punteggio è provvisorio, e ha un punto interrogativo, per circa 15 partite. Quelli dei bot sono fissi.
page-ratings-more = Mostra altro
page-ratings-member-since = Nel club da { $date }
page-ratings-former-member = un ex socio
page-ratings-ranked = N. { $rank } in classifica
page-ratings-tally =
    { $games ->
        [one] Una partita classificata
       *[other] { $games } partite classificate
    }, { $wins ->
        [one] una vittoria
       *[other] { $wins } vittorie
    }
page-ratings-chart = Grafico del punteggio, passato da { $first } a { $last }
page-ratings-point =
    { $games ->
        [0] { $rating } all’inizio
       *[other] { $rating } dopo la partita { $games }, { $date }
    }
page-ratings-head-to-head = Testa a testa
page-ratings-ahead = Davanti
page-ratings-level = Pari
page-ratings-behind = Dietro
page-ratings-results = Partite
page-ratings-no-results = Nessuna partita del club è ancora finita.
page-ratings-won = Vittoria
page-ratings-lost = Sconfitta
page-ratings-drew = Pareggio
page-ratings-placed = Posto { $place } su { $count }
page-ratings-against = contro
page-ratings-reason =
    { $reason ->
        [resigned] per abbandono
        [time] per tempo
       *[other] fermata per la durata
    }
page-ratings-void = Annullata
page-ratings-do-void = Invalida…
page-ratings-void-title = Invalidare questa partita?
page-ratings-void-text = Non conterà nulla, e i punteggi successivi saranno ricalcolati. Resta nel registro e non si può tornare indietro.
page-ratings-void-reason = Motivo, che i giocatori vedranno
page-ratings-void-yes = Invalida la partita
