## The board

page-livingstone-board = Il fiume e i suoi accampamenti
page-livingstone-points-heading = Punti
page-livingstone-bonus-heading = Bonus
page-livingstone-bonus-heading-short = Bonus
page-livingstone-price-heading = Costo tenda
page-livingstone-progress = Colonna { $column } di { $columns }
page-livingstone-progress-over = Alle cascate
page-livingstone-progress-last = Ultimo giro
page-livingstone-progress-stays = Colonna { $column } di { $columns }: battello fermo
page-livingstone-column = Colonna { $column }: una tenda costa { $price }.
page-livingstone-column-boat = Colonna { $column }, con il battello: una tenda costa { $price }.
page-livingstone-row = Fila { $row }: una tenda vale { $row }.
page-livingstone-tent-of = Tenda: { $player }
page-livingstone-pitch-here = Scegli la fila { $row } per la tenda
page-livingstone-bonus = Chi ha più tende nella fila { $row } prende { $bonus } alla fine.
page-livingstone-bonus-share =
    Ora { $you ->
        [player] prenderesti
       *[other] { $player } prenderebbe
    } { $points }.
page-livingstone-gain = +{ $points }
page-livingstone-loss = −{ $points }

## The players

page-livingstone-players = Giocatori
page-livingstone-details = Dettagli: { $player }
page-livingstone-score =
    { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }
page-livingstone-bonus-now = Bonus di fila se la partita finisse ora: { $points }
page-livingstone-money =
    { $count ->
        [one] 1 moneta
       *[other] { $count } monete
    } tra borsellino e forziere
page-livingstone-range = { $least }–{ $most }
page-livingstone-chest-range = Donato alla Regina: da { $least } a { $most }
page-livingstone-chest-exact = Donato alla Regina: { $count }
page-livingstone-chest-shut = Il forziere è ancora chiuso
page-livingstone-hand-size = { count-cards } in mano
page-livingstone-tents-left =
    { $count ->
        [one] Resta 1 tenda
       *[other] Restano { $count } tende
    }
page-livingstone-last-die = Ultimo dado di questo giro: { $die }
page-livingstone-no-die-yet = Ancora nessun dado in questo giro
page-livingstone-done = Fine
page-livingstone-done-about = Non prende altri dadi in questo giro
page-livingstone-starter = Ha aperto questo giro
page-livingstone-open-hands = Tutte le mani
page-livingstone-hand-of = Carte: { $player }
page-livingstone-no-hands = Nessuno ha carte.

## The bag and the cards on the table

page-livingstone-supply = Sacchetto e carte
page-livingstone-supply-open = Guarda il sacchetto e gli scarti
page-livingstone-bag = Sacchetto
page-livingstone-aside = Da parte
page-livingstone-stones = Pietre
page-livingstone-aside-count = { $count } da parte
page-livingstone-white-about = Quando esce la pietra bianca, tutto ciò che è da parte torna nel sacchetto.
page-livingstone-deck = Mazzo
page-livingstone-deck-size = { count-cards } nel mazzo
page-livingstone-discards = Scarti
page-livingstone-discards-order = Gli scarti, dal più recente
page-livingstone-no-discards = Non ci sono ancora scarti.
page-livingstone-boxed = Fuori dal gioco: { $cards }.
page-livingstone-copies = ×{ $count }
page-livingstone-in-deck = { $count } nel gioco

## My camp

page-livingstone-camp = Il tuo accampamento
page-livingstone-purse = Borsellino
page-livingstone-purse-holds =
    { $count ->
        [one] 1 moneta
       *[other] { $count } monete
    } nel tuo borsellino
page-livingstone-chest = Dona
page-livingstone-chest-button = Dona alla Regina. Il tuo forziere contiene { $count }.
page-livingstone-queen-out =
    { $queen_favour ->
        [0] Ultimo posto
       *[other] Senza favore
    }
page-livingstone-queen-unsure =
    { $queen_favour ->
        [0] A rischio
       *[other] Favore incerto
    }
page-livingstone-queen-ahead = Possono superarti
page-livingstone-queen-safe =
    { $queen_favour ->
        [0] Al sicuro
       *[other] Favore tuo
    }
page-livingstone-gems = Le tue gemme
page-livingstone-gem-button = Vendi gemme: hai { $stones }, a { $price } l’una
page-livingstone-hand = Le tue carte
page-livingstone-no-cards = Nessuna carta
page-livingstone-card-copies = { $card }, { $count } copie

## The prompt

page-livingstone-turn = Il turno
page-livingstone-ask-die = Tocca a te: scegli un dado.
page-livingstone-ask-higher-die = Tocca a te: scegli un dado più alto del tuo { $last }.
page-livingstone-ask-second-die = Secondo dado: scegline uno più alto del tuo { $last }.
page-livingstone-ask-action = Che cosa fai con { the-die }?
page-livingstone-ask-last-action = Che cosa fai con { the-die }? Chiude il tuo giro.
page-livingstone-ask-end = Se vuoi, vendi, dona o gioca una carta; poi finisci il turno.
page-livingstone-ask-last-turn =
    { $queen_favour ->
        [0] Può essere il tuo ultimo turno. Chi dona meno alla Regina è fuori.
       *[other] Può essere il tuo ultimo turno. Chi dona di più alla Regina segna { $queen_favour }.
    }
page-livingstone-ask-pitch = Scegli la fila della tenda e come pagarla.
page-livingstone-ask-sale = Scegli le gemme da vendere. Quelle che tieni danno punti alla fine.
page-livingstone-ask-gift =
    { $queen_favour ->
        [0] Quanto alla Regina? Alla fine, chi dona meno è fuori.
       *[other] Quanto alla Regina? Alla fine, chi dona di più segna { $queen_favour }.
    }
page-livingstone-ask-sit-out = Non prendi altri dadi in questo giro?
page-livingstone-ask-card = Giochi { $card }?
page-livingstone-my-turn = Tocca a te
page-livingstone-bot-turn = Un bot gioca per te.
page-livingstone-turn-of =
    { $you ->
        [player] Tocca a te
       *[other] Tocca a { $player }
    }
page-livingstone-looking-back = Il tavolo era così. Vai all’ultima mossa per continuare.
page-livingstone-looking-back-open = La partita è finita. Il tavolo era così, con tutte le mani scoperte.
page-livingstone-scoring = Si valuta la colonna { $column }.
page-livingstone-not-now = Potrai farlo nel tuo turno.
page-livingstone-take-back = Annulla
page-livingstone-skip = Salta
page-livingstone-cancel = Indietro

## Dice, and what they buy

page-livingstone-dice = Dadi
page-livingstone-die = Dado { $die }
page-livingstone-die-last = Dado { $die }, che chiude il tuo giro
page-livingstone-last-tag = ultimo
page-livingstone-no-dice = Dadi finiti
page-livingstone-actions = Azioni
page-livingstone-card-action = Pesca una carta
page-livingstone-card-about = Una carta, con qualsiasi dado
page-livingstone-card-risk = Rischio Crollo: { $percent }%
page-livingstone-card-safe = Nessun rischio Crollo
page-livingstone-coins-any = Prendi monete
page-livingstone-coins-about = Quante ne indica il dado
page-livingstone-coins-action =
    { $die ->
        [one] Prendi 1 moneta
       *[other] Prendi { $die } monete
    }
page-livingstone-coins-after = Ne avrai { $count } nel borsellino
page-livingstone-mine-any = Cerca gemme
page-livingstone-mine-about = Tante pietre quanto il dado
page-livingstone-mine-action =
    { $count ->
        [one] Scava 1 pietra
       *[other] Scava { $count } pietre
    }
page-livingstone-mine-worth = Circa { NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } monete
page-livingstone-mine-gem = Una gemma: { $percent }%
page-livingstone-mine-white = Pietra bianca: { $percent }%
page-livingstone-tent-any = Pianta una tenda
page-livingstone-tent-about = Nella fila del dado, per { $price }
page-livingstone-tent-action =
    { $price ->
        [0] Pianta gratis
       *[other] Pianta per { $price }
    }
page-livingstone-tent-points = Vale { $points } nella fila { $row }
page-livingstone-tent-points-twice = Vale { $points } nella fila { $row }, in due giri
page-livingstone-tent-bonus = Bonus di fila +{ $bonus }
page-livingstone-tent-with-card = Pianta con una carta
page-livingstone-use-card = Usa una carta
page-livingstone-row-choice = Fila { $row }
page-livingstone-spends-any-row = Usa Fila a scelta
page-livingstone-pitch-free = Usa Tenda gratis

## Selling, giving and playing

page-livingstone-sale = Vendi gemme
page-livingstone-sell =
    { $count ->
        [0] Vendi
       *[other] Vendi per { $coins }
    }
page-livingstone-all = Tutto
page-livingstone-select-all = Scegli tutte
page-livingstone-sell-fewer = Vendi una { $stone } in meno
page-livingstone-sell-more = Vendi una { $stone } in più
page-livingstone-gift = Dona alla Regina
page-livingstone-rival-chest = { $player }: { $amount } nel forziere
page-livingstone-gift-amount = Monete da donare
page-livingstone-give-fewer = Dona una moneta in meno
page-livingstone-give-more = Dona una moneta in più
page-livingstone-give = Dona { $count }
page-livingstone-gift-after = Avrai { $chest } nel forziere e { $purse } nel borsellino.
page-livingstone-play = Gioca { $card }
page-livingstone-play-coins = Prendi { coins-coins }
page-livingstone-play-points = Fai { points-points }
page-livingstone-play-both = Vendi per { $coins } e fai { points-points }

## Ending a turn

page-livingstone-end = Fine turno
page-livingstone-give-and-end = Dona { $count } e finisci
page-livingstone-keep-and-end = Tieni { $count } e finisci
page-livingstone-unsold-title = Non donare altro alla Regina?
page-livingstone-unsold-text =
    { $queen_favour ->
        [0] Può essere il tuo ultimo turno, e chi dona meno è fuori. Hai ancora gemme o carte che ti darebbero monete da donare.
       *[other] Può essere il tuo ultimo turno, e chi dona di più segna { $queen_favour }. Hai ancora gemme o carte che ti darebbero monete da donare.
    }
page-livingstone-keep-title =
    { $count ->
        [one] Tieni la tua moneta?
       *[other] Tieni le tue { $count } monete?
    }
page-livingstone-keep-text = Può essere il tuo ultimo turno, e le monete rimaste nel borsellino non danno punti.
page-livingstone-keep-out =
    { $queen_favour ->
        [0] Finora hai donato alla Regina meno di tutti. Se resta così, sei fuori.
       *[other] Per come stanno le cose, il favore della Regina non va a te.
    }
page-livingstone-keep-unsure =
    { $queen_favour ->
        [0] Potresti aver donato alla Regina meno di tutti, e allora saresti fuori.
       *[other] Un avversario può aver donato altrettanto o di più: il favore della Regina è incerto.
    }
page-livingstone-keep-ahead =
    { $queen_favour ->
        [0] Gli altri possono ancora donare alla Regina più di te, e allora saresti fuori.
       *[other] Finora hai donato più di tutti, ma puoi ancora perdere il favore della Regina.
    }
page-livingstone-keep-safe =
    { $queen_favour ->
        [0] Hai donato alla Regina abbastanza per restare in gioco.
       *[other] Il favore della Regina è tuo, qualunque cifra donino gli avversari.
    }
page-livingstone-keep-confirm =
    { $count ->
        [one] Tienila
       *[other] Tienile
    }
page-livingstone-sit-out = Passa questo giro
page-livingstone-sit-out-about = Il tuo turno finisce ora, e torni a giocare dopo il prossimo tiro.
page-livingstone-sit-out-last = Le monete rimaste nel borsellino non danno punti.
page-livingstone-sit-out-confirm = Passa
page-livingstone-give-and-sit-out = Dona { $count } e passa
page-livingstone-keep-and-sit-out = Tieni { $count } e passa
page-livingstone-no-tents-scored = Non ci sono tende nella colonna { $column }.

## The end

page-livingstone-final-scores = Punteggio finale
page-livingstone-counting = Il battello è arrivato alle cascate. Si contano file, gemme e carte.
page-livingstone-opening =
    { $queen_favour ->
        [0] La Regina apre i forzieri. Chi ha donato meno è fuori.
       *[other] La Regina apre i forzieri. Chi ha donato di più ottiene il suo favore.
    }
page-livingstone-won =
    { $who ->
        [reader] Hai vinto
        [reader-and-others] { $players } avete vinto
        [another] { $players } ha vinto
       *[others] { $players } hanno vinto
    } con { points-points }.
page-livingstone-won-early =
    { $who ->
        [reader] Hai vinto
        [reader-and-others] { $players } avete vinto
        [another] { $players } ha vinto
       *[others] { $players } hanno vinto
    }.
page-livingstone-no-winner = Non ha vinto nessuno.
page-livingstone-gave-up =
    { $who ->
        [reader] Hai abbandonato
        [reader-and-others] { $players } avete abbandonato
        [another] { $players } ha abbandonato
       *[others] { $players } hanno abbandonato
    }.
page-livingstone-too-long = La partita è stata interrotta perché troppo lunga.
page-livingstone-went-out =
    { $who ->
        [reader] Hai donato meno di tutti alla Regina, e sei fuori.
       *[other] Fuori per aver donato meno alla Regina: { $players }.
    }
page-livingstone-nobody-out =
    { $queen_favour ->
        [0] Tutti hanno donato lo stesso alla Regina, quindi nessuno è fuori.
       *[other] Il favore della Regina, che vale { $queen_favour }, va all’offerta più alta. Nessuno è fuori.
    }
page-livingstone-from-play = Già segnati
page-livingstone-from-rows = File
page-livingstone-from-gems = Gemme
page-livingstone-from-cards = In mano
page-livingstone-from-favour = Favore
page-livingstone-fate-winner = Vittoria
page-livingstone-fate-out = Fuori
page-livingstone-fate-late = Fuori tempo
page-livingstone-fate-resigned = Abbandono
