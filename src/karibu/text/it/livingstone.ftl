livingstone-title = Livingstone
livingstone-credit = Livingstone è un gioco di Benjamin Liersch (Schmidt Spiele, 2009).
livingstone-preset-standard = Standard
livingstone-preset-basic = Tende gratis, senza bonus di fila
livingstone-preset-duel = Duello (regola della casa)
livingstone-two-players =
    { $queen_favour ->
        [0] In due vince chi dona di più alla Regina, a prescindere dai punti.
       *[other] Per una regola della casa nessuno è fuori: chi dona di più alla Regina segna { $queen_favour }, e decidono i punti.
    }
livingstone-house-values = I prezzi delle tende, i bonus delle file da 2 a 5 e le quantità e cifre delle carte sono valori della casa, non quelli pubblicati.

## Stones

livingstone-piece-rubble = sasso
livingstone-piece-white = pietra bianca
livingstone-piece-clear = gemma chiara
livingstone-piece-blue = gemma blu
livingstone-piece-red = gemma rossa
livingstone-pieces-rubble =
    { $count ->
        [one] 1 sasso
       *[other] { $count } sassi
    }
livingstone-pieces-white =
    { $count ->
        [one] la pietra bianca
       *[other] { $count } pietre bianche
    }
livingstone-pieces-clear =
    { $count ->
        [one] 1 gemma chiara
       *[other] { $count } gemme chiare
    }
livingstone-pieces-blue =
    { $count ->
        [one] 1 gemma blu
       *[other] { $count } gemme blu
    }
livingstone-pieces-red =
    { $count ->
        [one] 1 gemma rossa
       *[other] { $count } gemme rosse
    }

## Cards

livingstone-card-collapse = Crollo
livingstone-effect-collapse = Appena pescata, tutte le pietre tornano nel sacchetto, anche le gemme di tutti.
livingstone-card-boat-stays = Battello fermo
livingstone-effect-boat-stays = Il battello aspetta: questa colonna si gioca e si valuta di nuovo.
livingstone-card-free-tent = Tenda gratis
livingstone-effect-free-tent = Quando pianti una tenda, usala invece di pagare.
livingstone-card-any-row = Fila a scelta
livingstone-effect-any-row = Quando pianti una tenda, usala per scegliere la fila.
livingstone-card-second-die = Secondo dado
livingstone-effect-second-die = Dopo il tuo dado, prendine subito uno più alto.
livingstone-card-points-2 = 2 Punti
livingstone-effect-points-2 = Fai 2 punti, ora o alla fine.
livingstone-card-points-3 = 3 Punti
livingstone-effect-points-3 = Fai 3 punti, ora o alla fine.
livingstone-card-points-4 = 4 Punti
livingstone-effect-points-4 = Fai 4 punti, ora o alla fine.
livingstone-card-points-n =
    { $amount ->
        [one] 1 Punto
       *[other] { $amount } Punti
    }
livingstone-effect-points-n =
    Fai { $amount ->
        [one] 1 punto
       *[other] { $amount } punti
    }, ora o alla fine.
livingstone-card-coins-5 = 5 Monete
livingstone-effect-coins-5 = Prendi 5 monete.
livingstone-card-coins-n =
    { $amount ->
        [one] 1 Moneta
       *[other] { $amount } Monete
    }
livingstone-effect-coins-n =
    Prendi { $amount ->
        [one] 1 moneta
       *[other] { $amount } monete
    }.
livingstone-card-market = Mercato
livingstone-effect-market =
    { $market-points ->
        [0] Vendi tutte le tue gemme.
        [one] Vendi tutte le tue gemme e fai anche 1 punto per ciascuna.
       *[other] Vendi tutte le tue gemme e fai anche { $market-points } punti per ciascuna.
    }
livingstone-card-collector = Collezionista
livingstone-effect-collector =
    Consegna tutte le tue gemme, per { $collector-points ->
        [one] 1 punto
       *[other] { $collector-points } punti
    } l’una.

## Events

livingstone-event-roll = { player-has } tirato { $dice }.
livingstone-event-coins =
    { $die ->
        [one] { player-has } preso un 1, per 1 moneta.
       *[other] { player-has } preso un { $die }, per { $die } monete.
    }
livingstone-event-card =
    { $known ->
        [all] { player-has } preso un { $die } e pescato { $card }.
       *[none] { player-has } preso un { $die } e pescato una carta.
    }
livingstone-event-collapse = { player-has } preso un { $die } e pescato il Crollo! Tutte le pietre sono tornate nel sacchetto, anche le gemme di tutti.
livingstone-event-shuffle = Gli scarti sono stati mescolati per formare un nuovo mazzo.
livingstone-event-mine = { player-has } scavato con un { $die }: { $stones }.
livingstone-event-refill = La pietra bianca è tornata nel sacchetto, con tutto ciò che era da parte.
livingstone-event-tent =
    { $price ->
        [0] { player-has } preso un { $die } e piantato gratis una tenda nella fila { $row }.
       *[other] { player-has } preso un { $die } e piantato una tenda nella fila { $row } per { price-coins }.
    }
livingstone-event-sell = { player-has } venduto { $stones } per { $coins }.
livingstone-event-donate =
    { $known ->
        [all] { player-has } donato { $coins } alla Regina.
       *[none] { player-has } fatto un’offerta alla Regina.
    }
livingstone-event-play = { player-has } giocato { $card }.
livingstone-event-earn = { player-has } incassato { coins-coins }.
livingstone-event-hand-in = { player-has } consegnato { $stones }.
livingstone-event-score = { player-has } fatto { points-points }.
livingstone-event-end = { player-has } finito il turno.
livingstone-event-pass = { player-has } passato per il resto del giro.
livingstone-event-round-over = Nessuno può prendere un altro dado, quindi si valuta la colonna { $column }.
livingstone-event-score-tent = { player-has } fatto { points-points } con la tenda nella fila { $row }.
livingstone-event-boat-moves = Il battello è avanzato alla colonna { $column }.
livingstone-event-boat-stays = Il battello è rimasto nella colonna { $column }.
livingstone-event-score-row = { player-has } fatto { points-points } con la maggioranza nella fila { $row }.
livingstone-event-score-gems = { player-has } fatto { points-points } con { $stones }.
livingstone-event-score-cards = { player-has } fatto { points-points } con le carte in mano.
livingstone-event-open-chest = { player-has } donato alla Regina { $coins } in tutto.
livingstone-event-score-favour = { player-has } fatto { points-points } con il favore della Regina.
livingstone-event-out =
    { $you ->
        [player] Hai donato meno di tutti, ed esci dalla partita.
       *[other] { $player } ha donato meno di tutti, ed esce dalla partita.
    }
livingstone-event-win = { player-has } vinto con { points-points }.

## Why a move is not allowed

livingstone-die-comes-first = Prima prendi un dado.
livingstone-die-already-taken = Hai già preso il dado di questo turno. Finiscilo quando vuoi.
livingstone-second-die-due = Hai giocato Secondo dado, quindi devi prenderne un altro.
livingstone-first-die-is-due = Non puoi passare in un giro prima di aver preso almeno un dado.
livingstone-no-such-die = Sul tavolo non c’è nessun { $die }, solo { $dice }.
livingstone-die-too-low = Il tuo ultimo dado in questo giro era un { $last }, quindi il prossimo deve essere più alto.
livingstone-no-higher-die = Non resta nessun dado più alto del tuo { $last }.
livingstone-no-card-left = Non ci sono più carte da pescare.
livingstone-no-tent-left = Non hai più tende.
livingstone-too-poor-for-tent = Una tenda in questa colonna costa { $price }; hai { $coins } nel borsellino.
livingstone-space-taken = Nella fila { $row } di questa colonna c’è già una tenda.
livingstone-same-row = Con un { $die } si pianta nella fila { $die } senza carta: non indicare la fila.
livingstone-no-free-tent-card = Non hai nessuna carta Tenda gratis.
livingstone-no-any-row-card = Non hai nessuna carta Fila a scelta, quindi la tenda va nella fila del dado.
livingstone-gem-not-held = Non hai nessuna { $stone }.
livingstone-card-not-held = Non hai la carta { $card }.
livingstone-only-with-a-tent = La carta { $card } si usa solo quando pianti una tenda.
livingstone-boat-already-stays = Il battello resta già fermo dopo questo giro.
livingstone-needs-gem = Per la carta { $card } serve una gemma; non ne hai.
livingstone-bad-gift =
    { $coins ->
        [0] Il tuo borsellino è vuoto.
        [one] Puoi donare solo l’unica moneta che hai nel borsellino.
       *[other] Puoi donare da 1 fino alle { $coins } monete che hai nel borsellino.
    }

## Why a position is refused

livingstone-collapse-in-hand = { $where } contiene «collapse», che non resta mai in mano.
livingstone-two-tents = Ci sono due tende nella colonna { $column }, fila { $row }.
livingstone-too-many-tents =
    Il posto { $owner } ha più di { $most ->
        [one] 1 tenda
       *[other] { $most } tende
    }.
livingstone-acted-and-must-act = «acted» e «must_act» non possono essere entrambi true.
livingstone-no-die-to-take = Il posto { $owner } è di turno e non ha agito, ma non ha dadi da prendere.
