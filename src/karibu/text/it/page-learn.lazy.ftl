## A game's overview

page-learn-tab = { $title } · Karibu
page-learn-games = Giochi
page-learn-lessons = Lezioni
page-learn-lessons-about = Fai tu ogni mossa, sul tavolo vero. Non serve il regolamento.
page-learn-count = { $done } su { $count }
page-learn-start = Inizia la prima lezione
page-learn-resume = Continua: { $title }
page-learn-is-done = Fatta
page-learn-guided = Gioca una partita guidata
page-learn-guided-about = Una partita intera contro il Bot gentile, con pause per spiegare ogni carta la prima volta che conta.
page-learn-own-values = Le partite che inizi da qui usano i tuoi valori. Le lezioni e i problemi usano quelli standard.
page-learn-puzzles = Problemi
page-learn-puzzles-about = Da partite tra bot. Nella maggior parte l’allenatore misura una mossa come chiaramente migliore. Quelli con la stella sono dimostrati: nessuna carta nascosta può guastarli.
page-learn-grade =
    { $grade ->
        [1] Facili
        [2] Difficili
       *[other] Difficilissimi
    }
page-learn-puzzle = Problema { $number }
page-learn-puzzle-solved = Problema { $number }: risolto
page-learn-puzzle-helped = Problema { $number }: finito con un aiuto
page-learn-not-found = Questa lezione o questo problema non esiste.

## At the table

page-learn-coach = Allenatore
page-learn-back = Tutte le lezioni e i problemi
page-learn-lesson-number = Lezione { $number } di { $count }
page-learn-step = Passo { $number } di { $count }
page-learn-continue = Continua
page-learn-next-lesson = Prossima lezione
page-learn-next-puzzle = Prossimo problema
page-learn-restart = Ricomincia
page-learn-show = Mostrami
page-learn-too-much = È più di quanto chiede questo passo.
page-learn-not-played = Mossa non giocata.
page-learn-lesson-done = Lezione finita
page-learn-all-done = Era l’ultima lezione. Ora puoi giocare una partita.

## Puzzles

page-puzzle-jambo-win = Vinci in quest’ultimo turno
page-puzzle-jambo-win-task = L’avversario ha chiuso la partita con { $target } monete. Finisci il turno con almeno altrettante, qualunque siano le carte nascoste.
page-puzzle-jambo-close = Chiudi la partita
page-puzzle-jambo-close-task = Finisci questo turno con almeno { $target } monete, qualunque siano le carte nascoste.
page-puzzle-livingstone-win = Vinci in quest’ultimo giro
page-puzzle-livingstone-win-task = Solo tu puoi ancora prendere dadi. Vinci, qualunque cosa ci sia nel sacchetto e nei forzieri. Una carta nascosta altrui può valere fino a 4.
page-puzzle-jambo-short =
    Dopo questa mossa { $short ->
        [one] potrebbe mancarti 1 moneta
       *[other] potrebbero mancarti { $short } monete
    }, o di più.
page-puzzle-livingstone-short =
    Dopo questa mossa un avversario potrebbe superarti di { $short ->
        [one] 1 punto
       *[other] { $short } punti
    }, o di più.
page-puzzle-livingstone-out = Dopo questa mossa potresti essere tu a donare meno alla Regina.
page-puzzle-livingstone-goes-on = Il battello resterebbe per un altro giro. Vinci in questo.
page-puzzle-so-far = Fin qui tutto bene. Continua.
page-puzzle-solved = Risolto
page-puzzle-finished = Finito, ma senza spunta
page-puzzle-solved-alone = Ci hai preso al primo colpo, e nessuna carta nascosta avrebbe potuto fermarti.
page-puzzle-solved-helped = La strada è questa. Risolvilo senza errori né aiuti per guadagnare la spunta.

## My progress

page-progress = I miei progressi
page-progress-about = Le tue partite finite contro i bot, senza suggerimenti, guida o secondi tentativi.
page-progress-level = Livello
page-progress-won = Vinte
page-progress-played = Giocate
page-progress-latest = Ultime
page-progress-win = vinta
page-progress-loss = persa
page-progress-no-games = Ancora nessuna
page-progress-next = Prossima sfida
page-progress-play = Sfida il { page-bot }
page-progress-rule = Vinci due delle ultime cinque partite a un livello, e ti viene proposto il successivo.

## Puzzles that are measured. `loss` is in points of the chance of winning.

page-puzzle-best = Trova la mossa migliore
page-puzzle-best-task = Qui c’è una mossa chiaramente migliore delle altre. Trovala.
page-puzzle-best-go-on = È la mossa migliore. Ora trova la successiva.
page-puzzle-best-loses = Secondo l’allenatore, ti toglie circa { $loss } punti di probabilità di vincere.
page-puzzle-best-not-weighed = Qui l’allenatore non valuta quella mossa, quindi non conta come errore. Cercane un’altra.
page-puzzle-best-margin = La stima dell’allenatore: circa { $chance }% dopo la mossa migliore, e { $next }% dopo la seconda.
page-puzzle-plan = La linea dell’allenatore: { $moves }
page-puzzle-plan-then = Poi: { $moves }
page-puzzle-proved = Dimostrato
page-puzzle-measured = Misurato
page-puzzle-daily = Problema del giorno
page-puzzle-daily-solved = Problema del giorno: risolto
page-puzzle-for-me = Il prossimo per me
page-puzzle-retired = Dalla raccolta precedente

## My mistakes

page-mistake-about = Gli errori trovati dall’analisi delle tue partite, da riprovare.
page-mistake-none = Ancora nessuno. Finisci una partita e premi Analisi: i suoi errori compariranno qui.
page-mistake-start = Prova il prossimo
page-mistake-next = Prossimo errore
page-mistake-all = Mostra tutti: { $count }
page-mistake-place = Turno { $turn }, { $when }
page-mistake-heading = Trova una mossa migliore
page-mistake-played = Nella tua partita, qui la mossa è stata «{ $move }».
page-mistake-task = Trovane una migliore.
page-mistake-again = È la mossa della tua partita. Ti ha tolto circa { $loss } punti di probabilità di vincere.
page-mistake-found = È la mossa dell’allenatore.
page-mistake-as-good = Vale più o meno quanto la scelta dell’allenatore.
