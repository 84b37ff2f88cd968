## Places and pieces

page-jambo-side = El lado del mercado de { $name }
page-jambo-my-side = Tu lado del mercado
page-jambo-middle = Entre los puestos
page-jambo-gold = { $gold } de { $goal } monedas
page-jambo-goal = de { $goal }
page-jambo-no-cards = Sin cartas
page-jambo-stands =
    { $free ->
        [0] Puestos: llenos
        [one] Puestos: 1 espacio libre de { $spaces }
       *[other] Puestos: { $free } espacios libres de { $spaces }
    }
page-jambo-sixth-space = El sexto espacio es el último en llenarse, y cuesta { $fee } monedas cada vez.
page-jambo-utilities = Utensilios
page-jambo-utility-place = Utensilio
page-jambo-supply = Reserva
page-jambo-supply-pile = { $wares } en la reserva
page-jambo-supply-pile-picked = { $wares } en la reserva; has elegido { $picked }
page-jambo-deck = Mazo
page-jambo-deck-size = Mazo: { count-cards }
page-jambo-deck-draw = Robar del mazo de { $count }
page-jambo-deck-draw-short = Robar
page-jambo-foreseen = Próximas cartas
page-jambo-foreseen-cards = En lo alto del mazo: { $cards }
page-jambo-discards = Descarte
page-jambo-discards-top = Ver el descarte: { $count }, con { $the-card } arriba
page-jambo-discards-empty = Descarte: vacío
page-jambo-discards-title = El descarte, desde arriba
page-jambo-hand = Tu mano
page-jambo-hand-empty = No tienes cartas
page-jambo-hand-of = Mano de { $name }
page-jambo-hand-size = { $name } tiene { count-cards }
page-jambo-hand-known = { $name } tiene { count-cards }; conoces { $cards }
page-jambo-face-down = Una carta boca abajo

## Cards

page-jambo-card = { $card }. { $effect }
page-jambo-lot = Compra este lote por { $buy }, o véndelo por { $sell }.
page-jambo-lot-held =
    { $held ->
        [0] No tienes ninguna de sus mercancías.
       *[other] Tienes { $held } de sus { $size } mercancías.
    }
page-jambo-played-by =
    { $you ->
        [name] La juegas tú
       *[other] La juega { $name }
    }
page-jambo-can-sell = Vende
page-jambo-can-buy = Compra
page-jambo-known-to-rival = Tu rival sabe que tienes esta carta.
page-jambo-is-used = Ya se ha usado este turno.
page-jambo-usable = Puedes usar esta carta ahora.
page-jambo-copies =
    { $count ->
        [one] 1 ejemplar
       *[other] { $count } ejemplares
    }
page-jambo-family-ware = Cartas de mercancías
page-jambo-family-stand = Puestos
page-jambo-family-person = Personas
page-jambo-family-animal = Animales
page-jambo-family-utility = Utensilios

## The turn

page-jambo-prompt = Qué hacer
page-jambo-my-turn = Tu turno
page-jambo-my-earlier-turn = Era tu turno
page-jambo-rivals-turn = Turno del rival
page-jambo-bots-turn = Turno de tu bot
page-jambo-turn-of = Turno de { $name }
page-jambo-phase-draw = Robo
page-jambo-phase-play = Juego
page-jambo-actions =
    { $left ->
        [one] Queda 1 acción de { $count }
       *[other] Quedan { $left } acciones de { $count }
    }
page-jambo-last-turn = Último turno
page-jambo-wise-men =
    { $count ->
        [one] Sabio
       *[other] { $count } Sabios
    }
page-jambo-first-to = Compra barato, vende caro. Con { $goal } monedas se cierra la partida.
page-jambo-chase = { $name } ha cerrado la partida con { gold-coins }. Iguala para ganar.
page-jambo-chased = La partida está cerrada. { $name } necesita { gold-coins } para ganar.
page-jambo-my-last-turn = Tu último turno
page-jambo-last-turn-of = Último turno de { $name }

page-jambo-trail = Lo que va de turno
page-jambo-trail-keep = Conservada
page-jambo-trail-discard = Descartada
page-jambo-trail-buy = Compra
page-jambo-trail-sell = Venta
page-jambo-trail-build = Construido
page-jambo-trail-lay = Instalada
page-jambo-trail-play = Jugada
page-jambo-trail-use = Usada
page-jambo-trail-guard = Lo anula
page-jambo-trail-rain-maker = La toma

## What is asked

page-jambo-ask-start = Roba una carta, o elige una para jugar.
page-jambo-ask-draw = Roba otra vez, o elige una carta para jugar.
page-jambo-ask-play = Elige una carta para jugar o un utensilio para usar.
page-jambo-ask-end = No te quedan acciones. Termina el turno.
page-jambo-ask-stuck = No puedes jugar nada más. Termina el turno.
page-jambo-ends-drawing = Si juegas una carta, ya no robas este turno.
page-jambo-unstored =
    { $count ->
        [one] No podrías guardar 1 mercancía, y la perderías.
       *[other] No podrías guardar { $count } mercancías, y las perderías.
    }
page-jambo-end-closes = Si terminas ahora, cierras la partida. Tu rival tendrá un último turno.
page-jambo-no-reaction = No tienes ninguna carta con la que responder.
page-jambo-cannot-outbid = No te alcanzan las monedas para pujar.
page-jambo-earlier = Así estaba la mesa. Ve a la última jugada para seguir.
page-jambo-bot-plays = Un bot juega por ti.
page-jambo-waiting =
    { $step ->
        [keep] { $name } está mirando una carta.
        [guard] { $name } puede responder con una Guardia.
        [rain-maker] { $name } puede responder con un Hacedor de lluvia.
        [make-room] { $name } está haciendo sitio a un utensilio.
        [store] { $name } está eligiendo qué guardar.
        [bid] { $name } debe pujar o pasar.
        [none] { $name } está eligiendo una acción.
       *[other] { $card }: { $name } está eligiendo.
    }

## Buttons

page-jambo-draw = Robar carta
page-jambo-end =
    { $bonus ->
        [0] Terminar turno
        [one] Terminar, +1 moneda
       *[other] Terminar, +{ $bonus } monedas
    }
page-jambo-end-last =
    { $bonus ->
        [0] Acabar la partida
       *[other] Acabar la partida, +{ $bonus }
    }
page-jambo-take-back = Deshacer
page-jambo-cancel = Dejarla
page-jambo-buy =
    { $fee ->
        [0] Comprar por { $buy }
       *[other] Comprar por { $buy } + { $fee }
    }
page-jambo-sell = Vender por { $sell }
page-jambo-build = Construir por { $price }
page-jambo-lay = Instalar { $the-card }
page-jambo-play = Jugar { $the-card }
page-jambo-use = Usar { $the-card }
page-jambo-keep = Conservar
page-jambo-reject = Descartar
page-jambo-allow = No reaccionar
page-jambo-leave-unused = Descartar sin usar
page-jambo-pay =
    Pagar { $supplies-gold ->
        [one] 1 moneda
       *[other] { $supplies-gold } monedas
    }
page-jambo-bid = Pujar { $gold }
page-jambo-bid-amount = Tu puja
page-jambo-bid-less = Pujar menos
page-jambo-bid-more = Pujar más
page-jambo-pass = Pasar
page-jambo-high-bid = { $name } puja
page-jambo-my-high-bid = Pujas
page-jambo-no-bid = Aún sin pujas

page-jambo-pick =
    { $kind ->
        [ware]
            { $count ->
                [one] Elige una mercancía
               *[other] Elige { $count } mercancías
            }
       *[card]
            { $count ->
                [one] Elige una carta
               *[other] Elige { $count } cartas
            }
    }
page-jambo-pick-more = Elige { $count } más
page-jambo-confirm-make-room = Retirar { $the-card }
page-jambo-confirm-scrap =
    { $count ->
        [one] Retirar { $the-card }
       *[other] Retirar { $count } utensilios
    }
page-jambo-confirm-store =
    { $count ->
        [0] No guardar nada
        [one] Guardar { $ware }
       *[other] Guardar { $count } mercancías
    }
page-jambo-confirm-store-paying =
    { $count ->
        [one] Guardar { $ware } por { gold-coins }
       *[other] Guardar { $count } por { gold-coins }
    }
page-jambo-confirm-take-ware =
    { $count ->
        [one] Tomar { $ware }
       *[other] Tomar { $count } mercancías
    }
page-jambo-confirm-give-ware = Dar { $ware }
page-jambo-confirm-take-card = Tomar { $the-card }
page-jambo-confirm-give-card = Dar { $the-card }
page-jambo-confirm-discard =
    { $count ->
        [one] Descartar { $the-card }
       *[other] Descartar { $count } cartas
    }
page-jambo-confirm-pay = Descartar { $the-card }
page-jambo-confirm-shaman-give-ware = Cambiar { $the-ware }
page-jambo-confirm-portuguese-give-ware = Vender { $count } por { gold-coins }
page-jambo-confirm-dancer-give-ware = Vender { $count } por { gold-coins }
page-jambo-confirm-traveling-merchant-take-ware = Abrir la subasta
page-jambo-confirm-weapons-discard = Descartarla por { gold-coins }

page-jambo-option-tribal-elder-draw = Robar hasta { $tribal-elder-draw }
page-jambo-option-tribal-elder-draw-refused = Ya tienes { $tribal-elder-draw } o más.
page-jambo-option-tribal-elder-discard = Dejarle con { $tribal-elder-discard }
page-jambo-option-tribal-elder-discard-refused = Tiene { $tribal-elder-discard } o menos.
page-jambo-option-carrier-wares =
    { $carrier-wares ->
        [one] 1 mercancía
       *[other] { $carrier-wares } mercancías
    }
page-jambo-option-carrier-cards =
    { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } cartas
    }
page-jambo-option-cheetah-pay =
    Dar { $cheetah-gold ->
        [one] 1 moneda
       *[other] { $cheetah-gold } monedas
    }
page-jambo-option-cheetah-pay-refused = No te alcanza.
page-jambo-option-cheetah-cards = Dejarle robar { $cheetah-cards }

## The end

page-jambo-over = La partida ha terminado.
page-jambo-looking-back = La partida ha terminado. Así estaba la mesa, con las dos manos a la vista.
page-jambo-wins =
    { $who ->
        [reader] ¡Has ganado!
       *[other] Gana { $players }
    }
page-jambo-no-winner = No gana nadie
page-jambo-score = { gold-coins }
page-jambo-closed =
    { $who ->
        [reader] Has cerrado la partida.
       *[other] { $players } ha cerrado la partida.
    }
page-jambo-fell-short =
    { $who ->
        [reader] En el último turno te has quedado a { gold-coins }.
       *[other] En el último turno, { $players } se ha quedado a { gold-coins }.
    }
page-jambo-overtook =
    { $who ->
        [reader] Has acabado el último turno con { gold-coins } de ventaja.
       *[other] { $players } ha acabado el último turno con { gold-coins } de ventaja.
    }
page-jambo-drew-level =
    { $who ->
        [reader] Has igualado en el último turno, y eso basta para ganar.
       *[other] { $players } ha igualado en el último turno, y eso basta para ganar.
    }
page-jambo-gave-up =
    { $who ->
        [reader] Has abandonado.
       *[other] { $players } ha abandonado.
    }
page-jambo-too-long = La partida se ha detenido por ser demasiado larga.

page-jambo-against-crocodile = Te quita un utensilio, y puede usarlo una vez antes de descartarlo.
page-jambo-against-parrot = Te quita una mercancía.
page-jambo-against-hyena = Mira tu mano, toma una carta y te da una.
page-jambo-against-elephant = Se reparten todas las mercancías de los puestos. Tú eliges después.
page-jambo-against-ape = Se reparten las dos manos, boca arriba. Tú eliges después.
page-jambo-against-lion = Se reparten todos los utensilios en juego. Tú eliges después.
page-jambo-against-cheetah =
    Debes darle { $cheetah-gold ->
        [one] 1 moneda
       *[other] { $cheetah-gold } monedas
    } o dejarle robar { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } cartas
    }.
page-jambo-against-tribal-elder =
    Roba hasta tener { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } cartas
    }, o hace que te quedes con { $tribal-elder-discard }.
page-jambo-against-carrier =
    Toma { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } cartas
    } o { $carrier-wares ->
        [one] 1 mercancía
       *[other] { $carrier-wares } mercancías iguales
    }. Tú recibes lo otro.
page-jambo-against-throne = Cambia una mercancía suya por una tuya.
page-jambo-against-scale = Se queda una de las 2 primeras cartas; la otra es para ti.
