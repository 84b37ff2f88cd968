stats-help = Trasforma una cartella di registri in un rapporto con grafici, e un CSV.
stats-help-folder = Una cartella di registri .karibu, come quella creata da karibu arena --records, o un solo file di registri.
stats-help-out = Dove scrivere stats.html e stats.csv. Se omesso, accanto ai registri.
stats-help-jobs = Con quanti processi leggere. Se omesso, uno per core.
stats-reading = Lettura
stats-written = Il rapporto è { $report }, e le sue cifre sono in { $sheet }.
stats-differences-written = Le differenze tra le regole sono in { $path }.

## Refusals and omissions

stats-cannot-read = Impossibile leggere { $path }: { $cause }.
stats-cannot-write = Impossibile scrivere in { $path }. Indica un’altra cartella con --out.
stats-no-records = { $path } non contiene file .karibu. karibu arena --records DIR ne crea.
stats-nothing-to-count = { $path } non contiene partite che si possano contare. { $causes }
stats-too-many-settings = I registri mescolano più di { $most } combinazioni di gioco, giocatori e regole, che è il limite. Dividili in più cartelle.
stats-left-out-unfinished = Partite escluse perché non finite: { $count }.
stats-left-out-position = Partite escluse perché iniziate da una posizione: { $count }.
stats-left-out-unreadable = Registri esclusi perché illeggibili: { $count }.
stats-left-out-resigned = Partite escluse perché qualcuno ha abbandonato o ha finito il tempo: { $count }.
stats-left-out-seat = Registri esclusi perché contengono solo ciò che ha visto un posto: { $count }.
stats-left-out-unsupported = Registri esclusi perché il loro gioco non ha statistiche: { $count }.
stats-unreadable-file = { $name }: { $cause }
stats-first-named = Sono indicati solo i primi { $count }.

## The report

stats-title = Che cosa mostrano i registri
stats-how-to-read = Una barra è una cifra, e il suo baffo l’intervallo al 95%. La linea tratteggiata è la parità, cioè una quota uguale di vittorie. Una cifra è in grassetto, con la barra dorata, se il suo intervallo esclude la parità.
stats-caution = Circa una cifra su venti escluderà la parità per caso. Ciò che accompagna la vittoria non ne è per forza la causa, e le abitudini dei bot non sono per forza le migliori.
stats-heading =
    { $game }, { $players } giocatori, { $rules }: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }
stats-own-rules = valori modificati
stats-difference-heading = { $game }, { $players } giocatori: il cambiamento da { $base } a { $other }
stats-about-differences = Ogni cifra è quella delle seconde regole meno quella delle prime. Le quote differiscono in punti percentuali. Una differenza è in grassetto se il suo intervallo esclude lo 0, cosa che accade per caso circa una volta su venti.
stats-column-difference = differenza
stats-column-value = valore
stats-column-interval = intervallo 95%
stats-column-cases = casi

stats-topic-seat = Vittorie per posto
stats-about-seat = Il posto 1 muove per primo. Una vittoria condivisa si divide. La parità è { $par }.
stats-topic-player = Vittorie per giocatore
stats-about-player = Se la loro forza è diversa, gli altri grafici mostrano le abitudini del più forte più che il gioco.
stats-topic-length = Durata
stats-about-length = La media per partita, con tutti i giocatori insieme.
stats-topic-score = Punteggio finale
stats-about-score = La media per giocatore.
stats-topic-turns = Turni per partita
stats-about-turns = La quota di partite che ne sono durate tanti.
stats-topic-played = Carte giocate
stats-about-played = Le vittorie di chi ha giocato la carta almeno una volta. La parità è { $par }.

stats-item-unknown = Persone e altri bot
stats-item-turns = Turni
stats-item-moves = Mosse
stats-item-winners = Vincitori
stats-item-others = Gli altri

## Jambo

stats-topic-ending = L’ultimo turno
stats-about-ending = Chi arriva al traguardo chiude la partita, e l’avversario ha un turno per recuperare.
stats-topic-deeds = Che cosa fanno i mercanti
stats-about-deeds = Quante volte in una partita, per un giocatore.
stats-topic-bids = Aste
stats-about-bids = L’offerta vincente media, in monete.
stats-topic-wares-dealt = Carte merci nella mano iniziale
stats-about-wares-dealt = Le vittorie di chi ne ha ricevute tante. La parità è { $par }.
stats-topic-dealt = Carte nella mano iniziale
stats-about-dealt = Le vittorie di chi ha ricevuto la carta. Nessuno la sceglie, quindi una vera differenza è merito suo. La parità è { $par }.

stats-item-closer = Vince chi chiude
stats-item-buy = Comprare un lotto
stats-item-sell = Vendere un lotto
stats-item-look = Pescare
stats-item-keep = Tenere la pescata
stats-item-person = Giocare una persona
stats-item-animal = Giocare un animale
stats-item-lay = Calare un utensile
stats-item-use = Usare un utensile
stats-item-build = Costruire un banco
stats-item-sixth-space = Pagare il sesto spazio
stats-item-bonus = Incassare azioni avanzate

## Livingstone

stats-topic-gift = Offerte alla Regina
stats-about-gift = La media delle monete in un forziere alla fine.
stats-topic-winning-gifts = Quanto hanno donato i vincitori
stats-about-winning-gifts = La quota di vincitori che ha donato tante monete.
stats-topic-gift-wins = Vittorie per offerta
stats-about-gift-wins = Le vittorie di chi ha donato tante monete. La parità è { $par }.
stats-topic-gift-out = Eliminati per offerta
stats-about-gift-out = La quota di eliminati, tra chi ha donato tante monete.
stats-topic-giving = Quando si dona
stats-about-giving = La quota di tutte le monete donata con il battello in ogni colonna.
stats-topic-points = Da dove vengono i punti
stats-about-points = La media per giocatore.
stats-topic-dice = Come si spendono i dadi
stats-about-dice = Quanti in una partita, per un giocatore.
stats-topic-faces = Che cosa fanno i vincitori con ogni faccia
stats-about-faces = La quota dei dadi dei vincitori che la mostravano.
stats-topic-drawn = Carte pescate
stats-about-drawn = Le vittorie di chi ha pescato la carta almeno una volta. La parità è { $par }.

stats-item-outscored = Battuti ai punti
stats-item-out = Eliminati
stats-item-tents = Tende
stats-item-favour = Il favore della Regina
stats-item-rows = Bonus di fila
stats-item-cards = Carte
stats-item-gems = Gemme conservate
stats-item-coins = Monete
stats-item-card = Una carta
stats-item-mine = La miniera
stats-item-tent = Una tenda
