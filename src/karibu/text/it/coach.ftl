game-lacks-evaluator = Questo gioco non ha un valutatore, quindi non si può addestrare una rete.
game-lacks-net = Il gioco { $game } non ha una rete, che serve a strong, a master e all’allenatore. «karibu train» ne crea una.
review-too-much-work = Questa partita è troppo grande per essere analizzata. Con le sue regole o la sua posizione, valutare ogni mossa richiede troppo tempo.
review-too-long = Una partita di oltre { $most } mosse è troppo lunga da analizzare.

## Jambo's moves, as a short order to the player

jambo-move-draw = Guarda la prima carta
jambo-move-keep = Tieni la carta
jambo-move-discard = Scarta la carta
jambo-move-end = Finisci il turno
jambo-move-done = Fermati qui
jambo-move-pass = Passa
jambo-move-bid = Offri { $gold }
jambo-move-buy-card = Compra { $card }
jambo-move-sell-card = Vendi { $card }
jambo-move-play-card = Gioca { $the-card }
jambo-move-use-card = Usa { $the-card }
jambo-move-discard-card = Scarta { $the-card }
jambo-move-scrap-card = Elimina { $the-card }
jambo-move-take-card = Prendi { $the-card }
jambo-move-give-card = Cedi { $the-card }
jambo-move-take-ware = Prendi { $ware }
jambo-move-give-ware = Cedi { $ware }
jambo-move-store-ware = Riponi { $ware }
jambo-move-choose-draw = Completa la mano
jambo-move-choose-discard = Fai scartare l’avversario
jambo-move-choose-cards = Scegli le carte
jambo-move-let-draw = Fai pescare { $count } carte all’avversario
jambo-move-choose-wares = Scegli le merci
jambo-move-choose-pay = Paga

## Jambo's reasons

jambo-reason-wins = Vinci la partita, con { gold-coins } contro { $rival }.
jambo-reason-wins-unless-guarded = Solo se nessuna Guardia ferma il tuo animale vinci, con { gold-coins } contro { $rival }.
jambo-reason-falls-short = Finendo così il turno perdi, con { gold-coins } contro { $rival }.
jambo-reason-closes = Chiudi la partita con { gold-coins }. L’avversario ne ha { $rival }, e un turno per raggiungerti.
jambo-reason-sells-now = Così puoi vendere { $card } in questo turno, a { $price }.
jambo-reason-sells-later = Così hai la carta e le merci per vendere { $card } a { $price }.
jambo-reason-one-short = Ti mancherà una sola merce per vendere { $card } a { $price }.
jambo-reason-more-sellers = Carte non viste che venderanno merci che hai: { $percent }%.
jambo-reason-keeps-hand = Conservi tutte le tue carte.
jambo-reason-sells = Vendi a { $price }, e arrivi a { gold-coins }.
jambo-reason-buys =
    { $fee ->
        [0] Ottieni { $wares } per { price-coins }.
       *[other] Ottieni { $wares } per { price-coins }, più { $fee } per il sesto spazio.
    }
jambo-reason-bonus = Incassi { gold-coins } per le tue { $count } azioni non spese.
jambo-reason-unsold = Rinunci a vendere { $card }, che renderebbe { $price }.
jambo-reason-builds = Arrivi a { $spaces } spazi in tutto, per { price-coins }.
jambo-reason-lays =
    { $used ->
        [yes] Puoi usare { $the-card } subito, e di nuovo a ogni turno.
       *[no] D’ora in poi puoi usare { $the-card } una volta per turno.
    }
jambo-reason-better-prices = I prezzi migliori valgono { gold-coins } in questo turno.
jambo-reason-top-card = Conosci la prima carta: { $card }.
jambo-reason-draw-sells = Probabilità di pescare una carta che vende merci che hai: { $percent }%.
jambo-reason-draw-ware-card = Probabilità di pescare una carta merci: { $percent }%.
jambo-reason-draws-on =
    { $count ->
        [0] Non ti restano azioni per pescare ancora.
        [one] Puoi pescare ancora, con l’ultima azione.
       *[other] Puoi pescare ancora: ti restano { $count } azioni.
    }
jambo-reason-bids-for-wares = Se l’avversario passa, ottieni { $wares } per { gold-coins }.
jambo-reason-bids-for-cards = Se l’avversario passa, ottieni { $cards } per { gold-coins }.
jambo-reason-lets-go = L’avversario paga { gold-coins } per il lotto.
jambo-reason-guards = Fermi { $the-card } dell’avversario.
jambo-reason-saves = Tieni { $the-card } per dopo.
jambo-reason-hands = Carte in mano: { $own } tu, e { $rival } l’avversario.
jambo-reason-utilities = Utensili in palio: tu ne hai { $own }, l’avversario { $rival }.
jambo-reason-stands = Merci in palio: tu ne hai { $own }, l’avversario { $rival }.
jambo-reason-auction = Apri un’asta, in cui puoi offrire fino a { $gold }, e l’avversario fino a { $rival }.
jambo-reason-supplies = Cerchi nel mazzo la prossima carta merci.
jambo-reason-draws =
    { $count ->
        [one] Peschi una carta.
       *[other] Peschi { $count } carte.
    }
jambo-reason-peeks =
    { $count ->
        [one] Prendi la prima carta.
       *[other] Scegli tra le prime { $count } carte.
    }
jambo-reason-rival-loses-wares = L’avversario perde { $wares }.
jambo-reason-rival-loses-cards = L’avversario perde { $cards }.
jambo-reason-brings-wares = Ottieni { $wares }.
jambo-reason-brings-cards = Aggiungi { $cards } alla tua mano.
jambo-reason-earns = Incassi { gold-coins }.
jambo-reason-costs = Costa { gold-coins }.
jambo-reason-spoils-sale = Così non puoi più vendere { $card }.
jambo-reason-guard-risk =
    { $percent ->
        [0] L’avversario non può avere una Guardia.
        [100] L’avversario ha una Guardia, che può fermare il tuo animale.
       *[other] Probabilità che una mano come quella avversaria abbia una Guardia: { $percent }%.
    }
jambo-reason-skips-draw = Rinunci a pescare in questo turno, e risparmi l’azione.
jambo-reason-only-move = Non c’è altra mossa.
jambo-reason-stops = Non fai altro con { $the-card }.
jambo-reason-ware-wanted =
    { $count ->
        [0] Nessuna carta della tua mano vende { $ware }.
        [one] 1 carta della tua mano vende { $ware }.
       *[other] { $count } carte della tua mano vendono { $ware }.
    }
jambo-reason-lot-lacks =
    { $count ->
        [0] { $card } si vende a { $price }, e hai le sue merci.
        [one] { $card } si vende a { $price }, e ti manca 1 delle sue merci.
       *[other] { $card } si vende a { $price }, e ti mancano { $count } delle sue merci.
    }
jambo-reason-stands-at = Hai { gold-coins }, e l’avversario { $rival }.
jambo-reason-ends-on = Finisci il turno con { gold-coins }, e l’avversario ne ha { $rival }.

## Livingstone's moves

livingstone-move-card = Pesca una carta con { the-die }
livingstone-move-coins = Prendi monete con { the-die }
livingstone-move-mine = Scava con { the-die }
livingstone-move-tent =
    { $free ->
        [yes] Pianta gratis in fila { $row } con { the-die }
       *[no] Pianta in fila { $row } con { the-die }
    }
livingstone-move-sell = Vendi una { $stone }
livingstone-move-donate = Dona { $coins } alla Regina
livingstone-move-play = Gioca { $card }
livingstone-move-end = Finisci il turno
livingstone-move-pass = Passa

## Livingstone's reasons

livingstone-reason-tent =
    { $price ->
        [0] Fai { points-points }, senza pagare niente.
       *[other] Fai { points-points }, per { price-coins }.
    }
livingstone-reason-row-bonus = Con le tende di adesso, la tua parte del bonus della fila { $row } sale di { $points }.
livingstone-reason-mine = Probabilità di trovare una gemma: { $percent }%. Il bottino medio si vende a { $coins }.
livingstone-reason-coins = Aggiungi { $count } al borsellino, che arriva a { $purse }.
livingstone-reason-card = Un { $die } pesca una carta, come qualsiasi altro dado.
livingstone-reason-collapse = Probabilità che esca il Crollo: { $percent }%. Le tue gemme valgono { $own }, quelle degli altri { $rivals }.
livingstone-reason-higher-dice =
    { $count ->
        [one] Resta 1 dado più alto
       *[other] Restano { $count } dadi più alti
    }, { $rivals ->
        [0] e nessun avversario è ancora nel giro
        [one] con 1 avversario ancora nel giro
       *[other] con { $rivals } avversari ancora nel giro
    }.
livingstone-reason-last-die = Non restano dadi più alti, quindi è il tuo ultimo del giro.
livingstone-reason-sells =
    Una { $stone } rende { $count ->
        [one] 1 moneta
       *[other] { $count } monete
    }.
livingstone-reason-affords-tent = Così puoi pagare una tenda, che qui costa { $price }.
livingstone-reason-keeps-gems = Tieni le gemme, che valgono { coins-coins }, o { points-points } alla fine.
livingstone-reason-early-gift = Il borsellino scende a { $purse }. Un’offerta vale lo stesso anche nell’ultimo giro.
livingstone-reason-passes =
    { $count ->
        [one] Rinunci a un dado che potresti ancora prendere.
       *[other] Rinunci a { $count } dadi tra cui potresti ancora scegliere.
    }
livingstone-reason-second-die =
    { $count ->
        [one] Prendi l’unico dado più alto prima di ogni avversario.
       *[other] Scegli tra { $count } dadi più alti prima di ogni avversario.
    }
livingstone-reason-boat-stays = Questa colonna si valuta di nuovo: finora { $own } per te, e al massimo { $rival } per un avversario.
livingstone-reason-gains-points =
    Fai { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }.
livingstone-reason-gains-coins =
    Incassi { $count ->
        [one] 1 moneta
       *[other] { $count } monete
    }.
livingstone-reason-queen-safe = Il tuo forziere contiene così { $chest }: basta per la Regina, qualunque cosa facciano gli avversari.
livingstone-reason-queen-ahead = Il tuo forziere contiene così { $chest }: per ora non è l’offerta più bassa, ma può ancora essere superata.
livingstone-reason-queen-unsure = Il tuo forziere contiene così { $chest }, che potrebbe essere l’offerta più bassa.
livingstone-reason-queen-out = Il tuo forziere contiene così { $chest }, che al momento è l’offerta più bassa.
livingstone-reason-favour-safe = Il tuo forziere contiene così { $chest }. Il favore della Regina è tuo, qualunque cifra donino gli avversari.
livingstone-reason-favour-ahead = Il tuo forziere contiene così { $chest }. Finora hai donato più di tutti, ma puoi ancora perdere il favore della Regina.
livingstone-reason-favour-unsure = Il tuo forziere contiene così { $chest }. Un avversario può aver donato altrettanto o di più: il favore della Regina è incerto.
livingstone-reason-favour-out = Il tuo forziere contiene così { $chest }. Per come stanno le cose, il favore della Regina non va a te.
livingstone-reason-money =
    Con le gemme hai { $own } per la Regina, e { $rivals ->
        [one] l’avversario
       *[other] l’avversario più povero
    } { $rival }.
livingstone-reason-money-for-favour = Con le gemme hai { $own } per la Regina, e nessun avversario ha più di { $rival }.

## What decided a game

review-needs-seat = Questa partita non è finita, e un’analisi mostrerebbe che cosa ha in mano ciascuno. Indica il posto da giudicare.
review-story-resigned = Abbandono. Probabilità di vincere in quel momento: { $chance }%.
review-story-rivals-resigned = Vittoria per abbandono. Probabilità di vincere in quel momento: { $chance }%.
review-story-resigned-early = Abbandono. Un bot ha fatto le mosse restanti, che qui sono giudicate anch’esse.
review-story-out-of-time = Tempo scaduto. Probabilità di vincere in quel momento: { $chance }%.
review-story-rivals-out-of-time = Vittoria per tempo. Probabilità di vincere in quel momento: { $chance }%.
review-story-out-of-time-early = Tempo scaduto. Un bot ha fatto le mosse restanti, che qui sono giudicate anch’esse.
review-story-gradual = Nessun turno ha cambiato molto le cose da solo.
review-story-fell =
    Il turno { $turn } è costato di più{ $cause ->
        [own] , soprattutto per una cattiva decisione
        [luck] , soprattutto per sfortuna
       *[unclear] {""}
    }. Probabilità di vincere: prima { $before }%, dopo { $after }%.
review-story-rose =
    Il turno { $turn } ha reso di più{ $cause ->
        [rivals] , soprattutto per una cattiva decisione di un avversario
        [luck] , soprattutto per fortuna
       *[unclear] {""}
    }. Probabilità di vincere: prima { $before }%, dopo { $after }%.
livingstone-story-out = L’offerta alla Regina è stata la più bassa, e così si perde, qualunque sia il punteggio.
review-accuracy = Precisione
review-accuracy-about = La quota di buone mosse tra le decisioni che contavano.
review-luck = Fortuna
review-luck-about = Quanto pescate e tiri hanno aggiunto alla probabilità di vincere, in punti percentuali, sull’intera partita.
coach-changed-values = L’allenatore ha imparato con i valori standard. Con altri, le sue probabilità possono essere imprecise.
