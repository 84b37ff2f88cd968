## The guided game

page-coach-guided = Una partita guidata
page-coach-guided-about = La partita si ferma a spiegare ogni carta la prima volta che conta. Se non sai che cosa fare, chiedi un suggerimento con la lampadina in alto.
page-coach-begin = Inizia
page-coach-got-it =
    { $more ->
        [0] Ho capito
       *[other] Avanti (ancora { $more })
    }
page-coach-stop-explaining = Non spiegare più le carte
page-coach-start-explaining = Spiega le carte nuove
page-coach-card-usable = Ora puoi usare questa carta.
page-coach-card-at-stake = La tua prossima scelta riguarda questa carta.
page-coach-card-held = Ora hai in mano questa carta.

## Hints

page-coach-percent = { $percent }%
page-coach-hint = Suggerimento
page-coach-hint-title = Vuoi un suggerimento?
page-coach-hint-warning = La partita sarà segnata come assistita, e non conterà nei tuoi progressi.
page-coach-hint-yes = Mostralo
page-coach-thinking = L’allenatore sta pensando…
page-coach-best-moves = Le mosse migliori, e la tua probabilità di vincere
page-coach-then = Poi:
page-coach-plan = Il resto del piano

## The review

page-coach-review = Analisi
page-coach-review-game = Analizza la partita
page-coach-reviewing = L’allenatore sta ripercorrendo la partita…
page-coach-review-queued =
    { $count ->
        [one] C’è 1 analisi prima della tua…
       *[other] Ci sono { $count } analisi prima della tua…
    }
page-coach-whose = Giocatore analizzato
page-coach-chances = Probabilità di vincere
page-coach-chance-at = Turno { $turn }: { $chance }
page-coach-chance-at-end = Alla fine: { $chance }
page-coach-story = Che cosa ha deciso la partita
page-coach-mistakes = Decisioni peggiori
page-coach-see-mistakes = Errori ({ $count })
page-coach-mistake-count =
    { $count ->
        [0] Nessun errore evidente
        [one] 1 errore evidente
       *[other] { $count } errori evidenti
    } { $decisions ->
        [one] in 1 decisione.
       *[other] in { $decisions } decisioni.
    }
page-coach-judged = Ognuna è giudicata in base a ciò che il giocatore sapeva allora.
page-coach-turn = Turno { $turn }
page-coach-loss =
    { $points ->
        [one] È costata 1 punto percentuale
       *[other] È costata { $points } punti percentuali
    }, con un margine di { $noise }.
page-coach-played = Giocata
page-coach-better = Migliore
page-coach-line = La linea migliore
page-coach-line-next = Prossima mossa
page-coach-line-again = Ricomincia
page-coach-line-left = Hai lasciato la linea dell’allenatore.
page-coach-play-on = Riprendi da qui
page-coach-pick-turn = Scegli un turno sul grafico per vederne il tavolo.
page-coach-back = Torna all’analisi
