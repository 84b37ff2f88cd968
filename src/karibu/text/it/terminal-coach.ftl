terminal-command-hint = suggerimento
terminal-about-hint = Mostra le mosse migliori, e perché. Segna la partita come assistita.
terminal-help-hints = Consente i suggerimenti anche se giocano più persone.
terminal-hints-off = Con più persone i suggerimenti sono spenti. Per consentirli, esci e riprendi con --hints.
terminal-hint-waits = Per un suggerimento serve la tua mano, quindi prima premi Invio.
terminal-coach-thinking = L’allenatore sta pensando…
terminal-hint-title = Suggerimento: le mosse migliori, e la probabilità di vincere con ognuna
terminal-hint-marks = Ora il registro è segnato come assistito.
terminal-chance = { $percent }%
terminal-plan = Poi: { $moves }

terminal-ask-the-coach = Per sapere che cosa ne pensa l’allenatore:
terminal-help-review = Analizza una partita: le probabilità di vincere, le decisioni peggiori e quanto ha contato la fortuna.
terminal-help-review-seat = Giudica questo posto. Si conta da 0, come nel registro. Se omesso, quelli di tutte le persone.
terminal-help-review-json = Stampa l’analisi in JSON.
terminal-help-play-from = Invece di analizzare, riprende da subito prima di questa mossa, in una nuova partita salvata.
terminal-review-unfinished = Questa partita non è finita, e un’analisi mostrerebbe che cosa ha in mano ciascuno. Indica il tuo posto con --seat.
terminal-play-from-alone = --play-from avvia una partita, quindi non va con --json né con --seat.
terminal-nothing-to-play-from = Il registro non ha mosse da cui riprendere.
terminal-reviewing = Analisi
terminal-review-chart = { $player }: probabilità di vincere, turno per turno
terminal-review-axis = Turno
terminal-review-story = { $player }: che cosa ha deciso la partita
terminal-review-mistakes =
    { $count ->
        [0] Nessun errore evidente
        [one] 1 errore
       *[other] { $count } errori
    } in { $decisions ->
        [one] 1 decisione
       *[other] { $decisions } decisioni
    }
terminal-review-mistake =
    Turno { $turn }, mossa { $move }: è costata { $loss ->
        [one] 1 punto
       *[other] { $loss } punti
    } di probabilità, ±{ $noise }
terminal-review-played = Giocata
terminal-review-better = Migliore
terminal-review-play-on = Per riprendere da subito prima della peggiore:

terminal-help-analyse = Ordina le mosse sensate di una posizione, o dell’ultima di un registro, in base a ciò che sa chi muove.
terminal-help-analyse-file = Un registro o una posizione in JSON, oppure - per lo standard input.
terminal-help-analyse-move = Analizza la posizione subito prima di questa mossa, contata da 1.
terminal-help-analyse-seconds = Pensa per questo tempo.
terminal-help-analyse-iterations = Cerca tante volte, il che dà sempre la stessa risposta. Se omesso, 800.
terminal-help-analyse-json = Stampa l’analisi in JSON.
terminal-analyse-over = Lì la partita è già finita. Indica una mossa precedente con --move.
not-a-view = Questa non è una vista. Prendine una da una partita, con game.view(game.to_move).
terminal-analyse-hand-dealt = Tocca al posto { $seat }, e alcune delle sue carte sono sconosciute. L’analisi si basa su carte distribuite a caso: elencale tutte nel suo «hand».
terminal-analysis-title = Muove il posto { $seat }: probabilità di vincere dopo ogni mossa
