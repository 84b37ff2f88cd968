## Gli studi e i loro registri

study-not-found = Questo studio non esiste. Forse chi lo ha creato lo ha eliminato.
study-not-yours = Solo chi lo ha creato può modificare questo studio. Fanne una copia.
study-game-not-over = Una partita si apre sul tavolo di analisi solo quando è finita.
study-no-such-move = Lo studio non ha questa mossa. Forse è stata tagliata in un’altra finestra.
study-at-start = L’inizio di uno studio non ha una mossa.
study-first-roll =
    { $count ->
        [0] Questo studio non inizia con un lancio.
       *[other] Per il primo lancio servono { $count } dadi.
    }
study-too-many-moves = Uno studio contiene al massimo { $most } mosse.
study-too-many-comments = I commenti di uno studio possono occupare al massimo { $kilobytes } kB in tutto.
study-too-many-studies = Hai { $most } studi, che è il massimo. Prima eliminane uno.
study-too-many-analyses = Sono molte analisi. Riprova tra { $seconds } s.
study-card-not-in-deck = Nel mazzo non resta «{ $name }» da pescare.
study-card-foreseen = Qualcuno ha visto quella carta sul mazzo, quindi non può uscirne un’altra al suo posto.
study-wrong-card-count = Il numero di carte che questa mossa prende dal mazzo è { $count }.
study-stray-bracket = Questa «)» non chiude nessuna variante.
study-open-bracket = Alla variante che inizia qui manca la sua «)».
study-bad-note = Un titolo o una nota deve essere un solo testo tra virgolette doppie, e non { $typed }.
study-variation-too-soon = Una variante deve seguire la mossa che sostituisce.
study-variation-without-move = Una variante deve iniziare con una mossa.
