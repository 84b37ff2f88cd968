jambo-title = Jambo
jambo-credit = Jambo è un gioco di Rüdiger Dorn (Kosmos, 2004).
jambo-preset-standard = Standard

## Wares

jambo-piece-fruit = frutta
    .the = la frutta
jambo-piece-hides = pelli
    .the = le pelli
jambo-piece-salt = sale
    .the = il sale
jambo-piece-silk = seta
    .the = la seta
jambo-piece-tea = tè
    .the = il tè
jambo-piece-trinkets = monili
    .the = i monili
jambo-pieces-fruit = { $count } di frutta
jambo-pieces-hides =
    { $count ->
        [one] 1 pelle
       *[other] { $count } pelli
    }
jambo-pieces-salt = { $count } di sale
jambo-pieces-silk = { $count } di seta
jambo-pieces-tea = { $count } di tè
jambo-pieces-trinkets =
    { $count ->
        [one] 1 monile
       *[other] { $count } monili
    }

## Cards

jambo-family-ware = Carta merci
jambo-family-stand = Banco
jambo-family-person = Persona
jambo-family-animal = Animale
jambo-family-utility = Utensile

jambo-card-all-six = Tutte e Sei
jambo-card-small-stand = Banco piccolo
    .the = il Banco piccolo
jambo-effect-small-stand = Tre spazi in più, per sempre. Il primo costa 6 monete, gli altri 3.
jambo-card-guard = Guardia
    .the = la Guardia
jambo-effect-guard = Reazione: ferma un animale giocato dall’avversario.
jambo-card-rain-maker = Mago della pioggia
    .the = il Mago della pioggia
jambo-effect-rain-maker = Reazione: prendi la carta merci appena usata dall’avversario.
jambo-card-shaman = Sciamano
    .the = lo Sciamano
jambo-effect-shaman = Cambia tutte le tue merci di un tipo con altrettante di un altro.
jambo-card-psychic = Veggente
    .the = il Veggente
jambo-effect-psychic =
    Guarda { $psychic-cards ->
        [one] la prima carta
       *[other] le prime { $psychic-cards } carte
    } e prendine una. Le altre restano in ordine.
jambo-card-tribal-elder = Anziano
    .the = l’Anziano
jambo-effect-tribal-elder =
    Pesca fino ad avere { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } carte
    }, o fai scendere l’avversario a { $tribal-elder-discard }.
jambo-card-wise-man = Saggio
    .the = il Saggio
jambo-effect-wise-man = In questo turno compri i lotti a { $wise-man-gold } in meno e li vendi a { $wise-man-gold } in più.
jambo-card-portuguese = Portoghese
    .the = il Portoghese
jambo-effect-portuguese =
    Vendi quante merci vuoi, a { $portuguese-gold ->
        [one] 1 moneta
       *[other] { $portuguese-gold } monete
    } l’una.
jambo-card-basket-maker = Cestaio
    .the = il Cestaio
jambo-effect-basket-maker =
    Paga { $basket-maker-gold ->
        [one] 1 moneta
       *[other] { $basket-maker-gold } monete
    } per { $basket-maker-wares ->
        [one] 1 merce
       *[other] { $basket-maker-wares } merci uguali
    }.
jambo-card-traveling-merchant = Mercante ambulante
    .the = il Mercante ambulante
jambo-effect-traveling-merchant =
    Scegli { $traveling-merchant-wares ->
        [one] 1 merce dalla riserva e mettila all’asta
       *[other] { $traveling-merchant-wares } merci dalla riserva e mettile all’asta
    }.
jambo-card-arabian-merchant = Mercante arabo
    .the = il Mercante arabo
jambo-effect-arabian-merchant =
    Scopri { $arabian-merchant-cards ->
        [one] la prima carta e mettila all’asta
       *[other] le prime { $arabian-merchant-cards } carte e mettile all’asta
    }.
jambo-card-dancer = Danzatrice
    .the = la Danzatrice
jambo-effect-dancer =
    Scarta un lotto da tre e vendi { $dancer-wares ->
        [one] 1 merce
       *[other] { $dancer-wares } merci
    } qualsiasi al suo prezzo.
jambo-card-carrier = Portatore
    .the = il Portatore
jambo-effect-carrier =
    Prendi { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } carte
    } o { $carrier-wares ->
        [one] 1 merce
       *[other] { $carrier-wares } merci uguali
    }. All’avversario va l’alternativa.
jambo-card-drummer = Tamburino
    .the = il Tamburino
jambo-effect-drummer = Prendi in mano un utensile dagli scarti.
jambo-card-crocodile = Coccodrillo
    .the = il Coccodrillo
jambo-effect-crocodile = Strappa un utensile all’avversario. Puoi usarlo una volta, poi si scarta.
jambo-card-parrot = Pappagallo
    .the = il Pappagallo
jambo-effect-parrot = Ruba una merce all’avversario.
jambo-card-hyena = Iena
    .the = la Iena
jambo-effect-hyena = Guarda la mano avversaria, prendi una carta e danne una.
jambo-card-snake = Serpente
    .the = il Serpente
jambo-effect-snake = Ognuno tiene un solo utensile.
jambo-card-elephant = Elefante
    .the = l’Elefante
jambo-effect-elephant = Si spartiscono tutte le merci dei banchi. La prima scelta è tua.
jambo-card-ape = Scimmia
    .the = la Scimmia
jambo-effect-ape = Si spartiscono le due mani, scoperte. La prima scelta è tua.
jambo-card-lion = Leone
    .the = il Leone
jambo-effect-lion = Si spartiscono tutti gli utensili in gioco. La prima scelta è tua.
jambo-card-cheetah = Ghepardo
    .the = il Ghepardo
jambo-effect-cheetah =
    L’avversario ti dà { $cheetah-gold ->
        [one] 1 moneta
       *[other] { $cheetah-gold } monete
    } o ti lascia pescare { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } carte
    }.
jambo-card-well = Pozzo
    .the = il Pozzo
jambo-effect-well =
    Paga { $well-gold ->
        [one] 1 moneta
       *[other] { $well-gold } monete
    } per pescare una carta.
jambo-card-drums = Tamburi
    .the = i Tamburi
jambo-effect-drums = Cedi una merce per pescare una carta.
jambo-card-throne = Trono
    .the = il Trono
jambo-effect-throne = Scambia una tua merce con una dell’avversario.
jambo-card-boat = Barca
    .the = la Barca
jambo-effect-boat = Scarta una carta per prendere una merce.
jambo-card-scale = Bilancia
    .the = la Bilancia
jambo-effect-scale = Guarda le prime 2 carte. Una va a te, l’altra all’avversario.
jambo-card-mask = Maschera
    .the = la Maschera
jambo-effect-mask = A inizio turno, scambia una carta con la prima degli scarti.
jambo-card-supplies = Provviste
    .the = le Provviste
jambo-effect-supplies =
    Prendi il prossimo lotto del mazzo. Poi paga { $supplies-gold ->
        [one] 1 moneta
       *[other] { $supplies-gold } monete
    } o scarta una carta.
jambo-card-kettle = Paiolo
    .the = il Paiolo
jambo-effect-kettle =
    Scarta { $kettle-cards ->
        [one] una carta e pescane un’altra
       *[other] fino a { $kettle-cards } carte e pescane altrettante
    }.
jambo-card-leopard-statue = Statua di leopardo
    .the = la Statua di leopardo
jambo-effect-leopard-statue =
    Paga { $leopard-statue-gold ->
        [one] 1 moneta
       *[other] { $leopard-statue-gold } monete
    } per una merce a scelta.
jambo-card-weapons = Armi
    .the = le Armi
jambo-effect-weapons =
    Scarta una carta in cambio di { $weapons-gold ->
        [one] 1 moneta
       *[other] { $weapons-gold } monete
    }.

## What an open choice asks

jambo-prompt-keep = Tieni questa carta, e smetti di pescare, o la scarti?
jambo-prompt-guard = L’avversario gioca { $the-card }. Una Guardia ne annullerebbe l’effetto.
jambo-prompt-rain-maker = L’avversario ha usato { $card }. Un Mago della pioggia ti darebbe quella carta.
jambo-prompt-make-room = Hai posto per tre utensili. Eliminane uno per calare { $the-card }.
jambo-prompt-store = Manca spazio: scegli cosa riporre. L’ultimo spazio costa 2 monete, e ciò che lasci va nella riserva.
jambo-prompt-bid =
    { $bid ->
        [0] Asta: fai la prima offerta o passa.
       *[other] Asta: l’avversario offre { $bid }. Rilancia, oppure passa e rinuncia.
    }
jambo-prompt-shaman-give-ware = Sciamano: scegli una merce. Cedi tutte quelle di quel tipo per altrettante di un altro.
jambo-prompt-shaman-take-ware = Sciamano: scegli quale merce prendere. Ne ricevi { $amount }.
jambo-prompt-psychic-take-card = Veggente: queste sono le prime carte del mazzo. Prendine una.
jambo-prompt-tribal-elder-choose =
    Anziano: peschi fino ad avere { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } carte
    }, o fai scendere l’avversario a { $tribal-elder-discard }?
jambo-prompt-tribal-elder-discard =
    L’Anziano dell’avversario ti fa scartare fino a restare con { $tribal-elder-discard ->
        [one] 1 carta
       *[other] { $tribal-elder-discard } carte
    }.
jambo-prompt-portuguese-give-ware =
    Portoghese: vendi merci a { $portuguese-gold ->
        [one] 1 moneta
       *[other] { $portuguese-gold } monete
    } l’una.
jambo-prompt-basket-maker-take-ware = Cestaio: scegli una merce dalla riserva. Ne ricevi { $basket-maker-wares }.
jambo-prompt-traveling-merchant-take-ware =
    Mercante ambulante: scegli dalla riserva { $traveling-merchant-wares ->
        [one] 1 merce
       *[other] { $traveling-merchant-wares } merci
    } da mettere all’asta.
jambo-prompt-dancer-discard = Danzatrice: scarta la carta merci di cui vuoi il prezzo di vendita.
jambo-prompt-dancer-give-ware =
    Danzatrice: cedi { $dancer-wares ->
        [one] 1 merce
       *[other] { $dancer-wares } merci
    } qualsiasi al prezzo di vendita di quella carta.
jambo-prompt-carrier-choose =
    Portatore: { $carrier-wares ->
        [one] 1 merce
       *[other] { $carrier-wares } merci uguali
    } o { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } carte
    }? All’avversario va l’alternativa.
jambo-prompt-carrier-take-ware = Portatore: scegli una merce dalla riserva. Ne ricevi { $carrier-wares }.
jambo-prompt-drummer-take-card = Tamburino: prendi un utensile dagli scarti.
jambo-prompt-crocodile-take-card = Coccodrillo: strappa un utensile all’avversario.
jambo-prompt-crocodile-use = Coccodrillo: puoi usare { $the-borrowed } una volta, senza spendere azioni, prima di scartare la carta.
jambo-prompt-parrot-take-ware = Pappagallo: ruba una merce all’avversario.
jambo-prompt-hyena-take-card = Iena: questa è la mano dell’avversario. Prendi una carta.
jambo-prompt-hyena-give-card = Iena: dai in cambio una carta all’avversario.
jambo-prompt-snake-scrap = Serpente: elimina utensili finché te ne resta uno.
jambo-prompt-elephant-take-ware = Elefante: si spartiscono tutte le merci. Prendine una.
jambo-prompt-ape-take-card = Scimmia: si spartiscono le due mani. Prendi una carta.
jambo-prompt-lion-take-card = Leone: si spartiscono tutti gli utensili. Prendine uno.
jambo-prompt-cheetah-choose =
    Ghepardo: dai { $cheetah-gold ->
        [one] 1 moneta
       *[other] { $cheetah-gold } monete
    } all’avversario, o lasci che peschi { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } carte
    }?
jambo-prompt-drums-give-ware = Tamburi: cedi una merce per pescare una carta.
jambo-prompt-throne-take-ware = Trono: scegli la merce che vuoi dall’avversario.
jambo-prompt-throne-give-ware = Trono: scegli la merce che cedi per { $the-ware }.
jambo-prompt-boat-discard = Barca: scarta una carta per prendere una merce.
jambo-prompt-boat-take-ware = Barca: prendi una merce dalla riserva.
jambo-prompt-scale-take-card = Bilancia: prendi una di queste. L’altra va all’avversario.
jambo-prompt-mask-discard = Maschera: scegli la carta da scambiare con la prima degli scarti.
jambo-prompt-supplies-pay =
    Provviste: paga { $supplies-gold ->
        [one] 1 moneta
       *[other] { $supplies-gold } monete
    } o scarta una carta.
jambo-prompt-kettle-discard =
    Paiolo: scarta { $kettle-cards ->
        [one] una carta
       *[other] fino a { $kettle-cards } carte
    } per pescarne altrettante.
jambo-prompt-leopard-statue-take-ware = Statua di leopardo: prendi una merce dalla riserva.
jambo-prompt-weapons-discard =
    Armi: scarta una carta in cambio di { $weapons-gold ->
        [one] 1 moneta
       *[other] { $weapons-gold } monete
    }.

## Events

jambo-event-look =
    { $known ->
        [none] { player-has } guardato la prima carta.
       *[all] { player-has } guardato la prima carta: { $card }.
    }
jambo-event-keep =
    { $known ->
        [none] { player-has } tenuto la carta.
       *[all] { player-has } tenuto { $the-card }.
    }
jambo-event-discard = { player-has } scartato { $the-card }.
jambo-event-buy =
    { $fee ->
        [0] { player-has } comprato { $card } per { $price }.
       *[other] { player-has } comprato { $card } per { $price }, più { $fee } per il sesto spazio.
    }
jambo-event-sell = { player-has } venduto { $card } per { $price }.
jambo-event-build = { player-has } costruito un banco piccolo per { $price }.
jambo-event-lay = { player-has } calato { $the-card }.
jambo-event-play = { player-has } giocato { $the-card }.
jambo-event-use = { player-has } usato { $the-card }.
jambo-event-scrap = { player-has } eliminato { $the-card }.
jambo-event-end =
    { $bonus ->
        [0] { player-has } finito il turno.
        [one] { player-has } finito il turno, con 1 moneta per le azioni non spese.
       *[other] { player-has } finito il turno, con { $bonus } monete per le azioni non spese.
    }
jambo-event-close = { player-has } chiuso la partita con { gold-coins }. Resta un ultimo turno.
jambo-event-win = { player-has } vinto con { gold-coins }.
jambo-event-allow =
    { $you ->
        [player] Non hai reagito.
       *[other] { $player } non ha reagito.
    }
jambo-event-guard = { player-has } fermato { $the-card } con una Guardia.
jambo-event-rain-maker = { player-has } preso { $card } con un Mago della pioggia.
jambo-event-shuffle = Gli scarti sono stati mescolati per formare un nuovo mazzo.
jambo-event-draw =
    { $known ->
        [all] { player-has } pescato { $cards }.
        [some] { player-has } pescato { $count } carte, tra cui { $cards }.
       *[none]
            { $count ->
                [one] { player-has } pescato una carta.
               *[other] { player-has } pescato { $count } carte.
            }
    }
jambo-event-peek =
    { $known ->
        [all] { player-has } visto { $cards }.
       *[none]
            { $count ->
                [one] { player-has } guardato la prima carta.
               *[other] { player-has } guardato le prime { $count } carte.
            }
    }
jambo-event-reveal = { player-has } scoperto { $cards }.
jambo-event-show-hand =
    { $known ->
        [all] { player-has } dovuto mostrare { $cards }.
       *[none] { player-has } dovuto mostrare la mano.
    }
jambo-event-pick =
    { $known ->
        [all] { player-has } preso { $the-card }.
       *[none] { player-has } preso una carta.
    }
jambo-event-receive =
    { $known ->
        [all] { player-has } ricevuto l’altra carta: { $card }.
       *[none] { player-has } ricevuto l’altra carta.
    }
jambo-event-retrieve = { player-has } ripreso { $the-card } dagli scarti.
jambo-event-take-cards = { player-has } preso { $cards }.
jambo-event-steal-card = { player-has } sottratto { $the-card }.
jambo-event-give-card = { player-has } dato in cambio { $the-card }.
jambo-event-pay = { player-has } pagato { gold-coins }.
jambo-event-earn = { player-has } incassato { gold-coins }.
jambo-event-pay-rival = { player-has } consegnato { gold-coins }.
jambo-event-let-draw = { player-has } preferito non pagare.
jambo-event-choose =
    { $option ->
        [draw] { player-has } scelto di pescare.
        [discard] { player-has } imposto di scartare fino a restare con { $tribal-elder-discard ->
            [one] 1 carta
           *[other] { $tribal-elder-discard } carte
        }.
        [wares] { player-has } scelto le merci.
       *[cards] { player-has } scelto le carte.
    }
jambo-event-take-wares = { player-has } preso { $wares }.
jambo-event-give-wares = { player-has } rimesso { $wares } nella riserva.
jambo-event-leave-wares = { player-has } lasciato nella riserva, senza riporre, { $wares }.
jambo-event-store =
    { $fee ->
        [0] { player-has } riposto { $ware }.
       *[other] { player-has } riposto { $ware }, pagando { $fee } per il sesto spazio.
    }
jambo-event-steal-ware = { player-has } rubato { $ware }.
jambo-event-swap-wares = { player-has } preso { $ware } in cambio di { $given }.
jambo-event-put-up = { player-has } messo all’asta { $ware }.
jambo-event-bid = { player-has } offerto { $gold }.
jambo-event-pass = { player-has } passato.
jambo-event-win-auction = { player-has } vinto l’asta per { gold-coins }.
jambo-event-no-sale = Nessuno ha fatto offerte.
jambo-event-pool-wares = Tutte le merci sono andate al centro: { $wares }.
jambo-event-pool-hand = { player-has } messo al centro { $cards }.
jambo-event-pool-utilities = Tutti gli utensili sono andati al centro.
jambo-event-draft-ware = { player-has } scelto { $ware }.
jambo-event-draft-card = { player-has } scelto { $the-card }.

## Why a move is not allowed

jambo-no-choice-open = Non c’è nessuna scelta in sospeso. Fai un’azione o finisci il turno.
jambo-not-an-answer = «{ $typed }» non risponde alla scelta in sospeso. Opzioni: { $choices }.
jambo-no-actions-left = Non hai più azioni: finisci il turno.
jambo-drawing-is-over = In questo turno non puoi più pescare: si smette appena tieni o giochi una carta.
jambo-card-not-held = Non hai in mano { $the-card }.
jambo-utility-not-laid = Non hai { $the-card } tra gli utensili davanti a te.
jambo-already-used = Hai già usato { $the-card } in questo turno.
jambo-trade-ware-card = { $card } è una carta merci: usala per comprare o vendere.
jambo-not-a-ware-card = Non puoi comprare né vendere con { $the-card }: non è una carta merci.
jambo-only-a-reaction = Puoi giocare { $the-card } solo come reazione, nel turno dell’avversario.
jambo-no-space = Per questo lotto servono { $wanted } spazi liberi; ne hai { $free }.
jambo-supply-short = Per questo lotto la riserva dovrebbe avere ancora { $wares }.
jambo-too-poor-to-buy =
    { $fee ->
        [0] Comprare questo lotto costa { $cost }; hai { $gold }.
       *[other] Comprare questo lotto costa { $cost } ({ $price }, più { $fee } per il sesto spazio); hai { $gold }.
    }
jambo-lot-not-held = Un lotto si vende intero, e hai ancora bisogno di { $wares }.
jambo-too-poor-to-build = Questo banco piccolo costa { $price }; hai { $gold }.
jambo-bid-too-high = Non puoi offrire più di quello che hai: { gold-coins }.
jambo-bid-too-low = Ora bisogna offrire almeno { $least }.
jambo-needs-one-gold =
    Per { $the-card } { $well-gold ->
        [one] serve 1 moneta
       *[other] servono { $well-gold } monete
    }; ne hai { $gold }.
jambo-needs-two-gold =
    Per { $the-card } { $needed ->
        [one] serve 1 moneta
       *[other] servono { $needed } monete
    }; ne hai { $gold }.
jambo-needs-gold-or-card =
    Per { $the-card } bisogna pagare { $supplies-gold ->
        [one] 1 moneta
       *[other] { $supplies-gold } monete
    } o una carta; non puoi fare nessuna delle due cose.
jambo-needs-ware = Per { $the-card } serve una tua merce; non ne hai.
jambo-needs-three-wares =
    Per { $the-card } { $dancer-wares ->
        [one] serve 1 tua merce
       *[other] servono { $dancer-wares } tue merci
    }.
jambo-needs-three-ware-card = Per { $the-card } devi avere in mano una carta con tre merci.
jambo-needs-card-in-hand = Per { $the-card } serve una carta della tua mano; non ne hai.
jambo-needs-card-to-draw = Non ci sono più carte da pescare.
jambo-needs-two-to-draw = Per { $the-card } devono restare due carte da pescare.
jambo-needs-discard = Per { $the-card } serve una carta negli scarti.
jambo-needs-discarded-utility = Per { $the-card } serve un utensile negli scarti.
jambo-needs-ware-in-supply = Per { $the-card } serve una merce nella riserva.
jambo-needs-two-in-supply =
    Per { $the-card } { $traveling-merchant-wares ->
        [one] serve 1 merce
       *[other] servono { $traveling-merchant-wares } merci
    } nella riserva.
jambo-needs-pair-in-supply =
    Per { $the-card } { $basket-maker-wares ->
        [one] serve 1 merce
       *[other] servono { $basket-maker-wares } merci uguali
    } nella riserva.
jambo-no-shaman-swap = Nella riserva nessun’altra merce basta per lo scambio dello Sciamano.
jambo-no-throne-swap = Per il Trono servono una merce dell’avversario e una tua di un altro tipo.
jambo-no-elder-choice =
    Per l’Anziano devi avere meno di { $tribal-elder-draw ->
        [one] 1 altra carta
       *[other] { $tribal-elder-draw } altre carte
    }, oppure l’avversario più di { $tribal-elder-discard }.
jambo-mask-too-late = La Maschera funziona solo prima di ogni altra cosa nel tuo turno.
jambo-borrowed-mask = La Maschera funziona solo a inizio turno, quindi il Coccodrillo non può usarla.
jambo-rival-has-no-utility = Non c’è niente da prendere con { $the-card }: l’avversario non ha utensili.
jambo-rival-has-no-ware = Non c’è niente da prendere con { $the-card }: l’avversario non ha merci.
jambo-rival-has-no-card = Non c’è niente da prendere con { $the-card }: l’avversario non ha carte.
jambo-no-spare-utility = Per { $the-card } qualcuno deve avere almeno due utensili.
jambo-nobody-has-ware = Non c’è niente da spartire con { $the-card }: nessuno ha merci.
jambo-nobody-has-card = Non c’è niente da spartire con { $the-card }: nessuno ha altre carte.
jambo-nobody-has-utility = Non c’è niente da spartire con { $the-card }: nessuno ha utensili.

## Why a position or a rules table is refused

jambo-too-few-cards = { $where } deve dare un totale di almeno { $least }, per distribuire le due mani.
jambo-too-many-lots = { $where } può avere al massimo { $most } tipi di carta merce. Dai 0 copie a quelle che mancano nella tua scatola.
jambo-too-many-wares = { $where } ha più delle { $most } merci che stanno sui banchi.
jambo-too-many-utilities = { $where } ha più di { $most } utensili.
jambo-not-a-utility = { $where } contiene «{ $name }», che non è un utensile.
jambo-not-over = Una partita finita deve avere chi l’ha chiusa, e niente in sospeso.
jambo-impossible-choice = position.pending: il passo «{ $step }» con la carta «{ $name }» non si può completare da questa posizione.
