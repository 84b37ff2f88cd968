jambo-title = Jambo
jambo-credit = Jambo es un juego de Rüdiger Dorn (Kosmos, 2004).
jambo-preset-standard = Estándar

## Wares

jambo-piece-fruit = fruta
    .the = la fruta
jambo-piece-hides = pieles
    .the = las pieles
jambo-piece-salt = sal
    .the = la sal
jambo-piece-silk = seda
    .the = la seda
jambo-piece-tea = té
    .the = el té
jambo-piece-trinkets = joyas
    .the = las joyas
jambo-pieces-fruit = { $count } de fruta
jambo-pieces-hides =
    { $count ->
        [one] 1 piel
       *[other] { $count } pieles
    }
jambo-pieces-salt = { $count } de sal
jambo-pieces-silk = { $count } de seda
jambo-pieces-tea = { $count } de té
jambo-pieces-trinkets =
    { $count ->
        [one] 1 joya
       *[other] { $count } joyas
    }

## Cards

jambo-family-ware = Mercancías
jambo-family-stand = Puesto
jambo-family-person = Persona
jambo-family-animal = Animal
jambo-family-utility = Utensilio

jambo-card-all-six = Las Seis
jambo-card-small-stand = Puesto pequeño
    .the = el Puesto pequeño
jambo-effect-small-stand = Tres espacios más, para siempre. El primero cuesta 6 monedas; los demás, 3.
jambo-card-guard = Guardia
    .the = la Guardia
jambo-effect-guard = Reacción: anula un animal que juegue tu rival.
jambo-card-rain-maker = Hacedor de lluvia
    .the = el Hacedor de lluvia
jambo-effect-rain-maker = Reacción: toma la carta con la que tu rival acaba de comerciar.
jambo-card-shaman = Chamán
    .the = el Chamán
jambo-effect-shaman = Cambia todas tus mercancías de un tipo por otras tantas de otro.
jambo-card-psychic = Vidente
    .the = el Vidente
jambo-effect-psychic =
    Mira { $psychic-cards ->
        [one] la primera carta
       *[other] las { $psychic-cards } primeras cartas
    } y toma una. Las demás siguen en orden.
jambo-card-tribal-elder = Anciano
    .the = el Anciano
jambo-effect-tribal-elder =
    Roba hasta tener { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } cartas
    }, o haz que tu rival se quede con { $tribal-elder-discard }.
jambo-card-wise-man = Sabio
    .the = el Sabio
jambo-effect-wise-man = Este turno compras lotes por { $wise-man-gold } menos y los vendes por { $wise-man-gold } más.
jambo-card-portuguese = Portugués
    .the = el Portugués
jambo-effect-portuguese =
    Vende las mercancías que quieras, a { $portuguese-gold ->
        [one] 1 moneda
       *[other] { $portuguese-gold } monedas
    } cada una.
jambo-card-basket-maker = Cestero
    .the = el Cestero
jambo-effect-basket-maker =
    Paga { $basket-maker-gold ->
        [one] 1 moneda
       *[other] { $basket-maker-gold } monedas
    } por { $basket-maker-wares ->
        [one] 1 mercancía
       *[other] { $basket-maker-wares } mercancías iguales
    }.
jambo-card-traveling-merchant = Mercader ambulante
    .the = el Mercader ambulante
jambo-effect-traveling-merchant =
    Elige { $traveling-merchant-wares ->
        [one] 1 mercancía de la reserva y subástala
       *[other] { $traveling-merchant-wares } mercancías de la reserva y subástalas
    }.
jambo-card-arabian-merchant = Mercader árabe
    .the = el Mercader árabe
jambo-effect-arabian-merchant =
    Muestra { $arabian-merchant-cards ->
        [one] la primera carta y subástala
       *[other] las { $arabian-merchant-cards } primeras cartas y subástalas
    }.
jambo-card-dancer = Bailarina
    .the = la Bailarina
jambo-effect-dancer =
    Descarta un lote de tres y vende a su precio { $dancer-wares ->
        [one] 1 mercancía cualquiera
       *[other] { $dancer-wares } mercancías cualesquiera
    }.
jambo-card-carrier = Porteador
    .the = el Porteador
jambo-effect-carrier =
    Toma { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } cartas
    } o { $carrier-wares ->
        [one] 1 mercancía
       *[other] { $carrier-wares } mercancías iguales
    }. Tu rival recibe lo otro.
jambo-card-drummer = Tamborilero
    .the = el Tamborilero
jambo-effect-drummer = Lleva a tu mano un utensilio del descarte.
jambo-card-crocodile = Cocodrilo
    .the = el Cocodrilo
jambo-effect-crocodile = Quita un utensilio a tu rival. Puedes usarlo una vez; luego se descarta.
jambo-card-parrot = Loro
    .the = el Loro
jambo-effect-parrot = Quita una mercancía a tu rival.
jambo-card-hyena = Hiena
    .the = la Hiena
jambo-effect-hyena = Mira la mano de tu rival, toma una carta y dale una.
jambo-card-snake = Serpiente
    .the = la Serpiente
jambo-effect-snake = Cada cual conserva un solo utensilio.
jambo-card-elephant = Elefante
    .the = el Elefante
jambo-effect-elephant = Se reparten todas las mercancías de los puestos. Eliges tú primero.
jambo-card-ape = Mono
    .the = el Mono
jambo-effect-ape = Se reparten las dos manos, boca arriba. Eliges tú primero.
jambo-card-lion = León
    .the = el León
jambo-effect-lion = Se reparten todos los utensilios en juego. Eliges tú primero.
jambo-card-cheetah = Guepardo
    .the = el Guepardo
jambo-effect-cheetah =
    Tu rival te da { $cheetah-gold ->
        [one] 1 moneda
       *[other] { $cheetah-gold } monedas
    } o te deja robar { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } cartas
    }.
jambo-card-well = Pozo
    .the = el Pozo
jambo-effect-well =
    Paga { $well-gold ->
        [one] 1 moneda
       *[other] { $well-gold } monedas
    } para robar una carta.
jambo-card-drums = Tambores
    .the = los Tambores
jambo-effect-drums = Entrega una mercancía para robar una carta.
jambo-card-throne = Trono
    .the = el Trono
jambo-effect-throne = Cambia una mercancía tuya por una de tu rival.
jambo-card-boat = Barca
    .the = la Barca
jambo-effect-boat = Descarta una carta para tomar una mercancía.
jambo-card-scale = Balanza
    .the = la Balanza
jambo-effect-scale = Mira las 2 primeras cartas. Una es para ti; la otra, para tu rival.
jambo-card-mask = Máscara
    .the = la Máscara
jambo-effect-mask = Al empezar tu turno, cambia una carta por la primera del descarte.
jambo-card-supplies = Provisiones
    .the = las Provisiones
jambo-effect-supplies =
    Toma el próximo lote del mazo. Luego paga { $supplies-gold ->
        [one] 1 moneda
       *[other] { $supplies-gold } monedas
    } o descarta una carta.
jambo-card-kettle = Caldero
    .the = el Caldero
jambo-effect-kettle =
    Descarta { $kettle-cards ->
        [one] una carta y roba otra
       *[other] hasta { $kettle-cards } cartas y roba otras tantas
    }.
jambo-card-leopard-statue = Estatua de leopardo
    .the = la Estatua de leopardo
jambo-effect-leopard-statue =
    Paga { $leopard-statue-gold ->
        [one] 1 moneda
       *[other] { $leopard-statue-gold } monedas
    } por la mercancía que quieras.
jambo-card-weapons = Armas
    .the = las Armas
jambo-effect-weapons =
    Descarta una carta a cambio de { $weapons-gold ->
        [one] 1 moneda
       *[other] { $weapons-gold } monedas
    }.

## What an open choice asks

jambo-prompt-keep = ¿Conservas esta carta, y dejas de robar, o la descartas?
jambo-prompt-guard = Tu rival juega { $the-card }. Una Guardia anularía su efecto.
jambo-prompt-rain-maker = Tu rival ha comerciado con { $card }. Un Hacedor de lluvia te daría esa carta.
jambo-prompt-make-room = Solo te caben tres utensilios. Retira uno para instalar { $the-card }.
jambo-prompt-store = Falta sitio: elige qué guardas. El último espacio cuesta 2 monedas, y lo que dejes va a la reserva.
jambo-prompt-bid =
    { $bid ->
        [0] Subasta: abre la puja o pasa.
       *[other] Subasta: tu rival ofrece { $bid }. Puja más, o pasa y renuncia.
    }
jambo-prompt-shaman-give-ware = Chamán: elige una mercancía. Das todas las de ese tipo por otras tantas de otro.
jambo-prompt-shaman-take-ware = Chamán: elige la mercancía de la que tomas { $amount }.
jambo-prompt-psychic-take-card = Vidente: estas son las primeras cartas del mazo. Toma una.
jambo-prompt-tribal-elder-choose =
    Anciano: ¿robas hasta tener { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } cartas
    }, o haces que tu rival se quede con { $tribal-elder-discard }?
jambo-prompt-tribal-elder-discard =
    El Anciano de tu rival te obliga a descartar hasta quedarte con { $tribal-elder-discard ->
        [one] 1 carta
       *[other] { $tribal-elder-discard } cartas
    }.
jambo-prompt-portuguese-give-ware =
    Portugués: vende mercancías a { $portuguese-gold ->
        [one] 1 moneda
       *[other] { $portuguese-gold } monedas
    } cada una.
jambo-prompt-basket-maker-take-ware = Cestero: elige una mercancía de la reserva. Recibes { $basket-maker-wares }.
jambo-prompt-traveling-merchant-take-ware =
    Mercader ambulante: elige { $traveling-merchant-wares ->
        [one] 1 mercancía
       *[other] { $traveling-merchant-wares } mercancías
    } de la reserva para subastarlas.
jambo-prompt-dancer-discard = Bailarina: descarta la carta de mercancías cuyo precio de venta quieras.
jambo-prompt-dancer-give-ware =
    Bailarina: da { $dancer-wares ->
        [one] 1 mercancía cualquiera
       *[other] { $dancer-wares } mercancías cualesquiera
    } por el precio de venta de esa carta.
jambo-prompt-carrier-choose =
    Porteador: ¿{ $carrier-wares ->
        [one] 1 mercancía
       *[other] { $carrier-wares } mercancías iguales
    } o { $carrier-cards ->
        [one] 1 carta
       *[other] { $carrier-cards } cartas
    }? Tu rival recibe lo otro.
jambo-prompt-carrier-take-ware = Porteador: elige una mercancía de la reserva. Recibes { $carrier-wares }.
jambo-prompt-drummer-take-card = Tamborilero: toma un utensilio del descarte.
jambo-prompt-crocodile-take-card = Cocodrilo: quita un utensilio a tu rival.
jambo-prompt-crocodile-use = Cocodrilo: puedes usar { $the-borrowed } una vez, sin gastar acción, antes de descartar la carta.
jambo-prompt-parrot-take-ware = Loro: quita una mercancía a tu rival.
jambo-prompt-hyena-take-card = Hiena: esta es la mano de tu rival. Toma una carta.
jambo-prompt-hyena-give-card = Hiena: da a tu rival una carta a cambio.
jambo-prompt-snake-scrap = Serpiente: retira utensilios hasta quedarte con uno.
jambo-prompt-elephant-take-ware = Elefante: se reparten todas las mercancías. Toma una.
jambo-prompt-ape-take-card = Mono: se reparten las dos manos. Toma una carta.
jambo-prompt-lion-take-card = León: se reparten todos los utensilios. Toma uno.
jambo-prompt-cheetah-choose =
    Guepardo: ¿das { $cheetah-gold ->
        [one] 1 moneda
       *[other] { $cheetah-gold } monedas
    } a tu rival, o le dejas robar { $cheetah-cards ->
        [one] 1 carta
       *[other] { $cheetah-cards } cartas
    }?
jambo-prompt-drums-give-ware = Tambores: entrega una mercancía para robar una carta.
jambo-prompt-throne-take-ware = Trono: elige la mercancía que quieres de tu rival.
jambo-prompt-throne-give-ware = Trono: elige la mercancía que das por { $the-ware }.
jambo-prompt-boat-discard = Barca: descarta una carta para tomar una mercancía.
jambo-prompt-boat-take-ware = Barca: toma una mercancía de la reserva.
jambo-prompt-scale-take-card = Balanza: toma una de estas. La otra es para tu rival.
jambo-prompt-mask-discard = Máscara: elige la carta que cambias por la primera del descarte.
jambo-prompt-supplies-pay =
    Provisiones: paga { $supplies-gold ->
        [one] 1 moneda
       *[other] { $supplies-gold } monedas
    } o descarta una carta.
jambo-prompt-kettle-discard =
    Caldero: descarta { $kettle-cards ->
        [one] una carta
       *[other] hasta { $kettle-cards } cartas
    } para robar otras tantas.
jambo-prompt-leopard-statue-take-ware = Estatua de leopardo: toma una mercancía de la reserva.
jambo-prompt-weapons-discard =
    Armas: descarta una carta a cambio de { $weapons-gold ->
        [one] 1 moneda
       *[other] { $weapons-gold } monedas
    }.

## Events

jambo-event-look =
    { $known ->
        [none] { player-has } mirado la primera carta.
       *[all] { player-has } mirado la primera carta: { $card }.
    }
jambo-event-keep =
    { $known ->
        [none] { player-has } conservado la carta.
       *[all] { player-has } conservado { $the-card }.
    }
jambo-event-discard = { player-has } descartado { $the-card }.
jambo-event-buy =
    { $fee ->
        [0] { player-has } comprado { $card } por { $price }.
       *[other] { player-has } comprado { $card } por { $price }, más { $fee } por el sexto espacio.
    }
jambo-event-sell = { player-has } vendido { $card } por { $price }.
jambo-event-build = { player-has } construido un puesto pequeño por { $price }.
jambo-event-lay = { player-has } instalado { $the-card }.
jambo-event-play = { player-has } jugado { $the-card }.
jambo-event-use = { player-has } usado { $the-card }.
jambo-event-scrap = { player-has } retirado { $the-card }.
jambo-event-end =
    { $bonus ->
        [0] { player-has } terminado el turno.
        [one] { player-has } terminado el turno, con 1 moneda por las acciones sin gastar.
       *[other] { player-has } terminado el turno, con { $bonus } monedas por las acciones sin gastar.
    }
jambo-event-close = { player-has } cerrado la partida con { gold-coins }. Queda un último turno.
jambo-event-win = { player-has } ganado con { gold-coins }.
jambo-event-allow =
    { $you ->
        [player] No has reaccionado.
       *[other] { $player } no ha reaccionado.
    }
jambo-event-guard = { player-has } anulado { $the-card } con una Guardia.
jambo-event-rain-maker = { player-has } recogido { $card } con un Hacedor de lluvia.
jambo-event-shuffle = Se ha barajado el descarte para formar un mazo nuevo.
jambo-event-draw =
    { $known ->
        [all] { player-has } robado { $cards }.
        [some] { player-has } robado { $count } cartas, entre ellas { $cards }.
       *[none]
            { $count ->
                [one] { player-has } robado una carta.
               *[other] { player-has } robado { $count } cartas.
            }
    }
jambo-event-peek =
    { $known ->
        [all] { player-has } visto { $cards }.
       *[none]
            { $count ->
                [one] { player-has } mirado la primera carta.
               *[other] { player-has } mirado las { $count } primeras cartas.
            }
    }
jambo-event-reveal = { player-has } destapado { $cards }.
jambo-event-show-hand =
    { $known ->
        [all] { player-has } tenido que enseñar { $cards }.
       *[none] { player-has } tenido que enseñar la mano.
    }
jambo-event-pick =
    { $known ->
        [all] { player-has } tomado { $the-card }.
       *[none] { player-has } tomado una carta.
    }
jambo-event-receive =
    { $known ->
        [all] { player-has } recibido la otra carta: { $card }.
       *[none] { player-has } recibido la otra carta.
    }
jambo-event-retrieve = { player-has } recuperado { $the-card } del descarte.
jambo-event-take-cards = { player-has } tomado { $cards }.
jambo-event-steal-card = { player-has } arrebatado { $the-card }.
jambo-event-give-card = { player-has } dado { $the-card } a cambio.
jambo-event-pay = { player-has } pagado { gold-coins }.
jambo-event-earn = { player-has } cobrado { gold-coins }.
jambo-event-pay-rival = { player-has } entregado { gold-coins }.
jambo-event-let-draw = { player-has } preferido no pagar.
jambo-event-choose =
    { $option ->
        [draw] { player-has } elegido robar.
        [discard] { player-has } ordenado descartar hasta quedar { $tribal-elder-discard ->
            [one] 1 carta
           *[other] { $tribal-elder-discard } cartas
        }.
        [wares] { player-has } elegido las mercancías.
       *[cards] { player-has } elegido las cartas.
    }
jambo-event-take-wares = { player-has } tomado { $wares }.
jambo-event-give-wares = { player-has } devuelto { $wares } a la reserva.
jambo-event-leave-wares = { player-has } dejado en la reserva, sin guardar, { $wares }.
jambo-event-store =
    { $fee ->
        [0] { player-has } guardado { $ware }.
       *[other] { player-has } guardado { $ware }, pagando { $fee } por el sexto espacio.
    }
jambo-event-steal-ware = { player-has } arrebatado { $ware }.
jambo-event-swap-wares = { player-has } tomado { $ware } a cambio de { $given }.
jambo-event-put-up = { player-has } sacado { $ware } a subasta.
jambo-event-bid = { player-has } pujado { $gold }.
jambo-event-pass = { player-has } pasado.
jambo-event-win-auction = { player-has } ganado la subasta por { gold-coins }.
jambo-event-no-sale = Nadie ha pujado.
jambo-event-pool-wares = Todas las mercancías han ido al centro: { $wares }.
jambo-event-pool-hand = { player-has } puesto en el centro { $cards }.
jambo-event-pool-utilities = Todos los utensilios han ido al centro.
jambo-event-draft-ware = { player-has } elegido { $ware }.
jambo-event-draft-card = { player-has } elegido { $the-card }.

## Why a move is not allowed

jambo-no-choice-open = No hay ninguna elección pendiente. Haz una acción o termina el turno.
jambo-not-an-answer = «{ $typed }» no responde a la elección pendiente. Opciones: { $choices }.
jambo-no-actions-left = No te quedan acciones: termina el turno.
jambo-drawing-is-over = Este turno ya no puedes robar: se acaba al conservar o jugar una carta.
jambo-card-not-held = No tienes { $the-card } en la mano.
jambo-utility-not-laid = No tienes { $the-card } entre tus utensilios instalados.
jambo-already-used = Ya has usado { $the-card } este turno.
jambo-trade-ware-card = { $card } es una carta de mercancías: compra o vende con ella.
jambo-not-a-ware-card = No puedes comprar ni vender con { $the-card }: no es una carta de mercancías.
jambo-only-a-reaction = Solo puedes jugar { $the-card } como reacción, en el turno de tu rival.
jambo-no-space = Este lote necesita { $wanted } espacios libres; tienes { $free }.
jambo-supply-short = Para este lote, la reserva necesitaría además { $wares }.
jambo-too-poor-to-buy =
    { $fee ->
        [0] Comprar este lote cuesta { $cost }; tienes { $gold }.
       *[other] Comprar este lote cuesta { $cost } ({ $price }, más { $fee } por el sexto espacio); tienes { $gold }.
    }
jambo-lot-not-held = Un lote se vende entero, y aún necesitas { $wares }.
jambo-too-poor-to-build = Este puesto pequeño cuesta { $price }; tienes { $gold }.
jambo-bid-too-high = No puedes pujar más de lo que tienes: { gold-coins }.
jambo-bid-too-low = Ahora hay que pujar al menos { $least }.
jambo-needs-one-gold =
    Para { $the-card } { $well-gold ->
        [one] hace falta 1 moneda
       *[other] hacen falta { $well-gold } monedas
    }; tienes { $gold }.
jambo-needs-two-gold =
    Para { $the-card } { $needed ->
        [one] hace falta 1 moneda
       *[other] hacen falta { $needed } monedas
    }; tienes { $gold }.
jambo-needs-gold-or-card =
    Para { $the-card } hay que pagar { $supplies-gold ->
        [one] 1 moneda
       *[other] { $supplies-gold } monedas
    } o una carta; no puedes pagar de ningún modo.
jambo-needs-ware = Para { $the-card } hace falta una mercancía tuya; no tienes ninguna.
jambo-needs-three-wares =
    Para { $the-card } { $dancer-wares ->
        [one] hace falta 1 mercancía tuya
       *[other] hacen falta { $dancer-wares } mercancías tuyas
    }.
jambo-needs-three-ware-card = Para { $the-card } necesitas en la mano una carta de tres mercancías.
jambo-needs-card-in-hand = Para { $the-card } hace falta una carta de tu mano; no tienes ninguna.
jambo-needs-card-to-draw = No quedan cartas que robar.
jambo-needs-two-to-draw = Para { $the-card } tienen que quedar dos cartas que robar.
jambo-needs-discard = Para { $the-card } hace falta una carta en el descarte.
jambo-needs-discarded-utility = Para { $the-card } hace falta un utensilio en el descarte.
jambo-needs-ware-in-supply = Para { $the-card } hace falta una mercancía en la reserva.
jambo-needs-two-in-supply =
    Para { $the-card } { $traveling-merchant-wares ->
        [one] hace falta 1 mercancía
       *[other] hacen falta { $traveling-merchant-wares } mercancías
    } en la reserva.
jambo-needs-pair-in-supply =
    Para { $the-card } { $basket-maker-wares ->
        [one] hace falta 1 mercancía
       *[other] hacen falta { $basket-maker-wares } mercancías iguales
    } en la reserva.
jambo-no-shaman-swap = En la reserva no hay bastante de ninguna otra mercancía para el cambio del Chamán.
jambo-no-throne-swap = El Trono necesita una mercancía de tu rival y una tuya de otro tipo.
jambo-no-elder-choice =
    Para el Anciano debes tener menos de { $tribal-elder-draw ->
        [one] 1 carta
       *[other] { $tribal-elder-draw } cartas
    } aparte de él, o tu rival más de { $tribal-elder-discard }.
jambo-mask-too-late = La Máscara solo sirve antes de hacer nada más en tu turno.
jambo-borrowed-mask = La Máscara solo sirve al empezar el turno, así que el Cocodrilo no puede usarla.
jambo-rival-has-no-utility = No hay nada que quitar con { $the-card }: tu rival no tiene utensilios.
jambo-rival-has-no-ware = No hay nada que quitar con { $the-card }: tu rival no tiene mercancías.
jambo-rival-has-no-card = No hay nada que quitar con { $the-card }: tu rival no tiene cartas.
jambo-no-spare-utility = Para { $the-card } alguien debe tener dos utensilios o más.
jambo-nobody-has-ware = No hay nada que repartir con { $the-card }: nadie tiene mercancías.
jambo-nobody-has-card = No hay nada que repartir con { $the-card }: nadie tiene más cartas.
jambo-nobody-has-utility = No hay nada que repartir con { $the-card }: nadie tiene utensilios.

## Why a position or a rules table is refused

jambo-too-few-cards = { $where } debe sumar al menos { $least }, para repartir las dos manos.
jambo-too-many-lots = { $where } admite como mucho { $most } tipos de carta de mercancía. Pon 0 copias a las que no estén en tu caja.
jambo-too-many-wares = { $where } tiene más de las { $most } mercancías que caben en los puestos.
jambo-too-many-utilities = { $where } tiene más de { $most } utensilios.
jambo-not-a-utility = { $where } contiene «{ $name }», que no es un utensilio.
jambo-not-over = Una partida terminada debe tener quien la haya cerrado, y nada pendiente.
jambo-impossible-choice = position.pending: el paso «{ $step }» con la carta «{ $name }» no puede completarse desde esta posición.
