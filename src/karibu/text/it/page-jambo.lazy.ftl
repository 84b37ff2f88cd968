## Places and pieces

page-jambo-side = Il lato del mercato di { $name }
page-jambo-my-side = Il tuo lato del mercato
page-jambo-middle = Tra i banchi
page-jambo-gold = { $gold } su { $goal } monete
page-jambo-goal = su { $goal }
page-jambo-no-cards = Nessuna carta
page-jambo-stands =
    { $free ->
        [0] Banchi: pieni
        [one] Banchi: 1 spazio libero su { $spaces }
       *[other] Banchi: { $free } spazi liberi su { $spaces }
    }
page-jambo-sixth-space = Il sesto spazio si riempie per ultimo, e costa { $fee } monete ogni volta.
page-jambo-utilities = Utensili
page-jambo-utility-place = Utensile
page-jambo-supply = Riserva
page-jambo-supply-pile = { $wares } nella riserva
page-jambo-supply-pile-picked = { $wares } nella riserva; la tua scelta: { $picked }
page-jambo-deck = Mazzo
page-jambo-deck-size = Mazzo: { count-cards }
page-jambo-deck-draw = Pesca dal mazzo di { $count }
page-jambo-deck-draw-short = Pesca
page-jambo-foreseen = In arrivo
page-jambo-foreseen-cards = In cima al mazzo: { $cards }
page-jambo-discards = Scarti
page-jambo-discards-top = Guarda gli scarti: { $count }, con { $the-card } in cima
page-jambo-discards-empty = Scarti: nessuno
page-jambo-discards-title = Gli scarti, dall’alto
page-jambo-hand = La tua mano
page-jambo-hand-empty = Nessuna carta in mano
page-jambo-hand-of = Mano di { $name }
page-jambo-hand-size = { $name } ha { count-cards }
page-jambo-hand-known = { $name } ha { count-cards }; conosci { $cards }
page-jambo-face-down = Una carta coperta

## Cards

page-jambo-card = { $card }. { $effect }
page-jambo-lot = Compra questo lotto a { $buy }, o vendilo a { $sell }.
page-jambo-lot-held =
    { $held ->
        [0] Non hai nessuna delle sue merci.
       *[other] Hai { $held } delle sue { $size } merci.
    }
page-jambo-played-by =
    { $you ->
        [name] La giochi tu
       *[other] La gioca { $name }
    }
page-jambo-can-sell = Vendi
page-jambo-can-buy = Compra
page-jambo-known-to-rival = L’avversario sa che hai questa carta.
page-jambo-is-used = Utensile già usato in questo turno.
page-jambo-usable = Puoi usare questa carta ora.
page-jambo-copies =
    { $count ->
        [one] 1 copia
       *[other] { $count } copie
    }
page-jambo-family-ware = Carte merci
page-jambo-family-stand = Banchi
page-jambo-family-person = Persone
page-jambo-family-animal = Animali
page-jambo-family-utility = Utensili

## The turn

page-jambo-prompt = Che cosa fare
page-jambo-my-turn = Tocca a te
page-jambo-my-earlier-turn = Toccava a te
page-jambo-rivals-turn = Turno dell’avversario
page-jambo-bots-turn = Tocca al tuo bot
page-jambo-turn-of = Tocca a { $name }
page-jambo-phase-draw = Pesca
page-jambo-phase-play = Gioco
page-jambo-actions =
    { $left ->
        [one] Resta 1 azione su { $count }
       *[other] Restano { $left } azioni su { $count }
    }
page-jambo-last-turn = Ultimo turno
page-jambo-wise-men =
    { $count ->
        [one] Saggio
       *[other] { $count } Saggi
    }
page-jambo-first-to = Compra a poco, vendi a molto. Con { $goal } monete si chiude la partita.
page-jambo-chase = { $name } ha chiuso la partita con { gold-coins }. Pareggia per vincere.
page-jambo-chased = La partita è chiusa. { $name } vince se arriva a { gold-coins }.
page-jambo-my-last-turn = Il tuo ultimo turno
page-jambo-last-turn-of = Ultimo turno di { $name }

page-jambo-trail = Il turno finora
page-jambo-trail-keep = Tenuta
page-jambo-trail-discard = Scartata
page-jambo-trail-buy = Acquisto
page-jambo-trail-sell = Vendita
page-jambo-trail-build = Costruito
page-jambo-trail-lay = Calata
page-jambo-trail-play = Giocata
page-jambo-trail-use = Usata
page-jambo-trail-guard = Lo ferma
page-jambo-trail-rain-maker = La prende

## What is asked

page-jambo-ask-start = Pesca una carta, o scegline una da giocare.
page-jambo-ask-draw = Pesca ancora, o scegli una carta da giocare.
page-jambo-ask-play = Scegli una carta da giocare o un utensile da usare.
page-jambo-ask-end = Non hai più azioni. Finisci il turno.
page-jambo-ask-stuck = Non puoi giocare altro. Finisci il turno.
page-jambo-ends-drawing = Se giochi una carta, in questo turno non peschi più.
page-jambo-unstored =
    { $count ->
        [one] Non potresti riporre 1 merce, e la perderesti.
       *[other] Non potresti riporre { $count } merci, e le perderesti.
    }
page-jambo-end-closes = Se finisci ora, chiudi la partita. L’avversario avrà un ultimo turno.
page-jambo-no-reaction = Non hai carte con cui rispondere.
page-jambo-cannot-outbid = Hai troppo poche monete per offrire.
page-jambo-earlier = Il tavolo era così. Vai all’ultima mossa per continuare.
page-jambo-bot-plays = Un bot gioca per te.
page-jambo-waiting =
    { $step ->
        [keep] { $name } sta guardando una carta.
        [guard] { $name } può rispondere con una Guardia.
        [rain-maker] { $name } può rispondere con un Mago della pioggia.
        [make-room] { $name } sta facendo posto a un utensile.
        [store] { $name } sta scegliendo che cosa riporre.
        [bid] { $name } deve offrire o passare.
        [none] { $name } sta scegliendo un’azione.
       *[other] { $card }: { $name } sta scegliendo.
    }

## Buttons

page-jambo-draw = Pesca una carta
page-jambo-end =
    { $bonus ->
        [0] Fine turno
        [one] Fine turno, +1 moneta
       *[other] Fine turno, +{ $bonus } monete
    }
page-jambo-end-last =
    { $bonus ->
        [0] Fine partita
        [one] Fine partita, +1 moneta
       *[other] Fine partita, +{ $bonus } monete
    }
page-jambo-take-back = Annulla
page-jambo-cancel = Rimettila
page-jambo-buy =
    { $fee ->
        [0] Compra a { $buy }
       *[other] Compra a { $buy } + { $fee }
    }
page-jambo-sell = Vendi a { $sell }
page-jambo-build = Costruisci per { $price }
page-jambo-lay = Cala { $the-card }
page-jambo-play = Gioca { $the-card }
page-jambo-use = Usa { $the-card }
page-jambo-keep = Tieni
page-jambo-reject = Scarta
page-jambo-allow = Lascia fare
page-jambo-leave-unused = Scarta senza usare
page-jambo-pay =
    Paga { $supplies-gold ->
        [one] 1 moneta
       *[other] { $supplies-gold } monete
    }
page-jambo-bid = Offri { $gold }
page-jambo-bid-amount = La tua offerta
page-jambo-bid-less = Offri meno
page-jambo-bid-more = Offri di più
page-jambo-pass = Passa
page-jambo-high-bid = { $name } offre
page-jambo-my-high-bid = Offri
page-jambo-no-bid = Nessuna offerta

page-jambo-pick =
    { $kind ->
        [ware]
            { $count ->
                [one] Scegli una merce
               *[other] Scegli { $count } merci
            }
       *[card]
            { $count ->
                [one] Scegli una carta
               *[other] Scegli { $count } carte
            }
    }
page-jambo-pick-more = Scegline ancora { $count }
page-jambo-confirm-make-room = Elimina { $the-card }
page-jambo-confirm-scrap =
    { $count ->
        [one] Elimina { $the-card }
       *[other] Elimina { $count } utensili
    }
page-jambo-confirm-store =
    { $count ->
        [0] Non riporre niente
        [one] Riponi { $ware }
       *[other] Riponi { $count } merci
    }
page-jambo-confirm-store-paying =
    { $count ->
        [one] Riponi { $ware } per { gold-coins }
       *[other] Riponi { $count } merci per { gold-coins }
    }
page-jambo-confirm-take-ware =
    { $count ->
        [one] Prendi { $ware }
       *[other] Prendi { $count } merci
    }
page-jambo-confirm-give-ware = Cedi { $ware }
page-jambo-confirm-take-card = Prendi { $the-card }
page-jambo-confirm-give-card = Cedi { $the-card }
page-jambo-confirm-discard =
    { $count ->
        [one] Scarta { $the-card }
       *[other] Scarta { $count } carte
    }
page-jambo-confirm-pay = Scarta { $the-card }
page-jambo-confirm-shaman-give-ware = Cambia { $the-ware }
page-jambo-confirm-portuguese-give-ware = Vendi { $count } per { gold-coins }
page-jambo-confirm-dancer-give-ware = Vendi { $count } per { gold-coins }
page-jambo-confirm-traveling-merchant-take-ware = Apri l’asta
page-jambo-confirm-weapons-discard = Scartala per { gold-coins }

page-jambo-option-tribal-elder-draw = Pesca fino a { $tribal-elder-draw }
page-jambo-option-tribal-elder-draw-refused = Ne hai già { $tribal-elder-draw } o più.
page-jambo-option-tribal-elder-discard = Fallo scendere a { $tribal-elder-discard }
page-jambo-option-tribal-elder-discard-refused = Ne ha { $tribal-elder-discard } o meno.
page-jambo-option-carrier-wares =
    Prendi { $carrier-wares ->
        [one] 1 merce
       *[other] { $carrier-wares } merci
    }
page-jambo-option-carrier-cards =
    Prendi { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } carte
    }
page-jambo-option-cheetah-pay =
    Dai { $cheetah-gold ->
        [one] 1 moneta
       *[other] { $cheetah-gold } monete
    }
page-jambo-option-cheetah-pay-refused = Non ti bastano.
page-jambo-option-cheetah-cards = Fagli pescare { $cheetah-cards }

## The end

page-jambo-over = La partita è finita.
page-jambo-looking-back = La partita è finita. Il tavolo era così, con le due mani scoperte.
page-jambo-wins =
    { $who ->
        [reader] Hai vinto!
       *[other] Vince { $players }
    }
page-jambo-no-winner = Non vince nessuno
page-jambo-score = { gold-coins }
page-jambo-closed =
    { $who ->
        [reader] Hai chiuso la partita.
       *[other] { $players } ha chiuso la partita.
    }
page-jambo-fell-short =
    { $who ->
        [reader] Hai finito l’ultimo turno indietro di { gold-coins }.
       *[other] { $players } ha finito l’ultimo turno indietro di { gold-coins }.
    }
page-jambo-overtook =
    { $who ->
        [reader] Hai finito l’ultimo turno avanti di { gold-coins }.
       *[other] { $players } ha finito l’ultimo turno avanti di { gold-coins }.
    }
page-jambo-drew-level =
    { $who ->
        [reader] Hai pareggiato nell’ultimo turno, e tanto basta per vincere.
       *[other] { $players } ha pareggiato nell’ultimo turno, e tanto basta per vincere.
    }
page-jambo-gave-up =
    { $who ->
        [reader] Hai abbandonato.
       *[other] { $players } ha abbandonato.
    }
page-jambo-too-long = La partita è stata interrotta perché troppo lunga.

page-jambo-against-crocodile = Ti strappa un utensile, e può usarlo una volta prima di scartarlo.
page-jambo-against-parrot = Ti ruba una merce.
page-jambo-against-hyena = Guarda la tua mano, prende una carta e te ne dà una.
page-jambo-against-elephant = Si spartiscono tutte le merci dei banchi. Tu scegli dopo.
page-jambo-against-ape = Si spartiscono le due mani, scoperte. Tu scegli dopo.
page-jambo-against-lion = Si spartiscono tutti gli utensili in gioco. Tu scegli dopo.
page-jambo-against-cheetah =
    Devi dare { $cheetah-gold ->
        [one] 1 moneta
       *[other] { $cheetah-gold } monete
    }, o lasciar pescare { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } carte
    }.
page-jambo-against-tribal-elder =
    Pesca fino ad avere { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } carte
    }, o ti fa scendere a { $tribal-elder-discard }.
page-jambo-against-carrier =
    Prende { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } carte
    } o { $carrier-wares ->
        [one] 1 merce
       *[other] { $carrier-wares } merci uguali
    }. A te va l’alternativa.
page-jambo-against-throne = Scambia una sua merce con una tua.
page-jambo-against-scale = Tiene una delle prime 2 carte; l’altra va a te.
