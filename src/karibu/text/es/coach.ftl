game-lacks-evaluator = Este juego no tiene evaluador, así que no se puede entrenar una red para él.
game-lacks-net = El juego { $game } no trae ninguna red, y strong, master y el entrenador la necesitan. «karibu train» crea una.
review-too-much-work = Esta partida es demasiado grande para revisarla. Con sus reglas o su posición, valorar cada jugada lleva demasiado tiempo.
review-too-long = Una partida de más de { $most } jugadas es demasiado larga para analizarla.

## Jambo's moves, as a short order to the player

jambo-move-draw = Mira la primera carta
jambo-move-keep = Conserva la carta
jambo-move-discard = Descarta la carta
jambo-move-end = Termina el turno
jambo-move-done = Para ahí
jambo-move-pass = Pasa
jambo-move-bid = Puja { $gold }
jambo-move-buy-card = Compra { $card }
jambo-move-sell-card = Vende { $card }
jambo-move-play-card = Juega { $the-card }
jambo-move-use-card = Usa { $the-card }
jambo-move-discard-card = Descarta { $the-card }
jambo-move-scrap-card = Retira { $the-card }
jambo-move-take-card = Toma { $the-card }
jambo-move-give-card = Da { $the-card }
jambo-move-take-ware = Toma { $ware }
jambo-move-give-ware = Da { $ware }
jambo-move-store-ware = Guarda { $ware }
jambo-move-choose-draw = Completa tu mano
jambo-move-choose-discard = Haz descartar a tu rival
jambo-move-choose-cards = Elige las cartas
jambo-move-let-draw = Deja que tu rival robe { $count }
jambo-move-choose-wares = Elige las mercancías
jambo-move-choose-pay = Paga

## Jambo's reasons

jambo-reason-wins = Ganas la partida, con { gold-coins } contra { $rival }.
jambo-reason-wins-unless-guarded = Solo si ninguna Guardia detiene a tu animal ganas, con { gold-coins } contra { $rival }.
jambo-reason-falls-short = Si terminas así el turno, pierdes, con { gold-coins } contra { $rival }.
jambo-reason-closes = Cierras la partida con { gold-coins }. Tu rival tiene { $rival }, y un turno para igualarte.
jambo-reason-sells-now = Así puedes vender { $card } este turno, por { $price }.
jambo-reason-sells-later = Así tienes la carta y las mercancías para vender { $card } por { $price }.
jambo-reason-one-short = Te faltará una sola mercancía para vender { $card } por { $price }.
jambo-reason-more-sellers = El { $percent }% de las cartas no vistas venderá mercancías que tienes.
jambo-reason-keeps-hand = Conservas todas tus cartas.
jambo-reason-sells = Vendes por { $price }, y llegas a { gold-coins }.
jambo-reason-buys =
    { $fee ->
        [0] Consigues { $wares } por { price-coins }.
       *[other] Consigues { $wares } por { price-coins }, y { $fee } más por el sexto espacio.
    }
jambo-reason-bonus = Cobras { gold-coins } por tus { $count } acciones sin gastar.
jambo-reason-unsold = Dejas sin vender { $card }, que daría { $price }.
jambo-reason-builds = Pasas a tener { $spaces } espacios, por { price-coins }.
jambo-reason-lays =
    { $used ->
        [yes] Puedes usar { $the-card } enseguida, y de nuevo en cada turno.
       *[no] Desde ahora puedes usar { $the-card } una vez por turno.
    }
jambo-reason-better-prices = Los mejores precios te valen { gold-coins } este turno.
jambo-reason-top-card = Conoces la primera carta: { $card }.
jambo-reason-draw-sells = Probabilidad de robar una carta que venda lo que tienes: { $percent }%.
jambo-reason-draw-ware-card = Probabilidad de robar una carta de mercancías: { $percent }%.
jambo-reason-draws-on =
    { $count ->
        [0] No te quedan acciones para volver a robar.
        [one] Puedes volver a robar, con tu última acción.
       *[other] Puedes volver a robar: te quedan { $count } acciones.
    }
jambo-reason-bids-for-wares = Si tu rival pasa, te llevas { $wares } por { gold-coins }.
jambo-reason-bids-for-cards = Si tu rival pasa, te llevas { $cards } por { gold-coins }.
jambo-reason-lets-go = Tu rival paga { gold-coins } por el lote.
jambo-reason-guards = Anulas { $the-card } de tu rival.
jambo-reason-saves = Guardas { $the-card } para más tarde.
jambo-reason-hands = Cartas en mano: { $own } tú, y { $rival } tu rival.
jambo-reason-utilities = Utensilios en juego: tú tienes { $own }, y tu rival, { $rival }.
jambo-reason-stands = Mercancías en juego: tú tienes { $own }, y tu rival, { $rival }.
jambo-reason-auction = Abres una subasta, en la que puedes pujar hasta { $gold }, y tu rival hasta { $rival }.
jambo-reason-supplies = Buscas en el mazo la próxima carta de mercancías.
jambo-reason-draws =
    { $count ->
        [one] Robas una carta.
       *[other] Robas { $count } cartas.
    }
jambo-reason-peeks =
    { $count ->
        [one] Te llevas la primera carta.
       *[other] Eliges entre las { $count } primeras cartas.
    }
jambo-reason-rival-loses-wares = Tu rival pierde { $wares }.
jambo-reason-rival-loses-cards = Tu rival pierde { $cards }.
jambo-reason-brings-wares = Consigues { $wares }.
jambo-reason-brings-cards = Añades { $cards } a tu mano.
jambo-reason-earns = Cobras { gold-coins }.
jambo-reason-costs = Cuesta { gold-coins }.
jambo-reason-spoils-sale = Así ya no puedes vender { $card }.
jambo-reason-guard-risk =
    { $percent ->
        [0] Tu rival no puede tener una Guardia.
        [100] Tu rival tiene una Guardia, que puede anular tu animal.
       *[other] Una mano como la de tu rival tiene una Guardia el { $percent }% de las veces.
    }
jambo-reason-skips-draw = Renuncias a robar este turno, y ahorras esa acción.
jambo-reason-only-move = No hay otra jugada.
jambo-reason-stops = No haces nada más con { $the-card }.
jambo-reason-ware-wanted =
    { $count ->
        [0] Ninguna carta de tu mano vende { $ware }.
        [one] 1 carta de tu mano vende { $ware }.
       *[other] { $count } cartas de tu mano venden { $ware }.
    }
jambo-reason-lot-lacks =
    { $count ->
        [0] { $card } se vende por { $price }, y tienes sus mercancías.
        [one] { $card } se vende por { $price }, y te falta 1 de sus mercancías.
       *[other] { $card } se vende por { $price }, y te faltan { $count } de sus mercancías.
    }
jambo-reason-stands-at = Tienes { gold-coins }, y tu rival, { $rival }.
jambo-reason-ends-on = Terminas el turno con { gold-coins }, y tu rival tiene { $rival }.

## Livingstone's moves

livingstone-move-card = Roba una carta con el { $die }
livingstone-move-coins = Toma monedas con el { $die }
livingstone-move-mine = Excava con el { $die }
livingstone-move-tent =
    { $free ->
        [yes] Planta gratis en la fila { $row } con el { $die }
       *[no] Planta en la fila { $row } con el { $die }
    }
livingstone-move-sell = Vende una { $stone }
livingstone-move-donate = Dona { $coins } a la Reina
livingstone-move-play = Juega { $card }
livingstone-move-end = Termina el turno
livingstone-move-pass = Pasa

## Livingstone's reasons

livingstone-reason-tent =
    { $price ->
        [0] Sumas { points-points }, sin pagar nada.
       *[other] Sumas { points-points }, por { price-coins }.
    }
livingstone-reason-row-bonus = Tal como están las tiendas, tu parte del premio de la fila { $row } sube en { $points }.
livingstone-reason-mine = Encuentras alguna gema el { $percent }% de las veces. El botín medio se vende por { $coins }.
livingstone-reason-coins = Añades { $count } a tu monedero, que pasa a tener { $purse }.
livingstone-reason-card = Un { $die } roba una carta, igual que cualquier otro dado.
livingstone-reason-collapse = La carta es el Derrumbe el { $percent }% de las veces. Tus gemas valen { $own }, y las de los demás, { $rivals }.
livingstone-reason-higher-dice =
    { $count ->
        [one] Queda 1 dado más alto
       *[other] Quedan { $count } dados más altos
    }, { $rivals ->
        [0] y ningún rival sigue en la ronda
        [one] con 1 rival aún en la ronda
       *[other] con { $rivals } rivales aún en la ronda
    }.
livingstone-reason-last-die = No queda ningún dado más alto, así que es tu último de la ronda.
livingstone-reason-sells =
    Una { $stone } da { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }.
livingstone-reason-affords-tent = Así puedes pagar una tienda, que aquí cuesta { $price }.
livingstone-reason-keeps-gems = Conservas tus gemas, que valen { coins-coins }, o { points-points } al final.
livingstone-reason-early-gift = Tu monedero se queda en { $purse }. Un donativo cuenta igual en la última ronda.
livingstone-reason-passes =
    { $count ->
        [one] Renuncias a un dado que aún podrías tomar.
       *[other] Renuncias a { $count } dados entre los que aún podrías elegir.
    }
livingstone-reason-second-die =
    { $count ->
        [one] Tomas el único dado más alto antes que ningún rival.
       *[other] Eliges entre { $count } dados más altos antes que ningún rival.
    }
livingstone-reason-boat-stays = Esta columna puntúa otra vez: de momento, { $own } para ti y como mucho { $rival } para un rival.
livingstone-reason-gains-points =
    Sumas { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }.
livingstone-reason-gains-coins =
    Cobras { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    }.
livingstone-reason-queen-safe = Tu cofre queda con { $chest }: basta para la Reina, hagan lo que hagan tus rivales.
livingstone-reason-queen-ahead = Tu cofre queda con { $chest }: por ahora no es el donativo más bajo, pero aún pueden superarlo.
livingstone-reason-queen-unsure = Tu cofre queda con { $chest }, que podría ser el donativo más bajo.
livingstone-reason-queen-out = Tu cofre queda con { $chest }, que ahora mismo es el donativo más bajo.
livingstone-reason-favour-safe = Tu cofre queda con { $chest }. El favor de la Reina es tuyo, donen lo que donen tus rivales.
livingstone-reason-favour-ahead = Tu cofre queda con { $chest }. Por ahora eres quien más ha donado, pero aún puedes perder el favor de la Reina.
livingstone-reason-favour-unsure = Tu cofre queda con { $chest }. Un rival puede haber donado tanto o más, así que el favor de la Reina está en duda.
livingstone-reason-favour-out = Tu cofre queda con { $chest }. Tal como están las cosas, no recibes nada del favor de la Reina.
livingstone-reason-money =
    Con las gemas, tienes { $own } para la Reina, y { $rivals ->
        [one] tu rival
       *[other] el rival más pobre
    }, { $rival }.
livingstone-reason-money-for-favour = Con las gemas, tienes { $own } para la Reina, y ningún rival tiene más de { $rival }.

## What decided a game

review-needs-seat = Esta partida no ha terminado, y un análisis mostraría lo que tiene cada cual. Indica qué asiento juzgar.
review-story-resigned = Abandono, con una probabilidad de ganar del { $chance }%.
review-story-rivals-resigned = Victoria por abandono, con una probabilidad de ganar del { $chance }%.
review-story-resigned-early = Abandono. Un bot hizo las jugadas restantes, que también se juzgan aquí.
review-story-out-of-time = Tiempo agotado, con una probabilidad de ganar del { $chance }%.
review-story-rivals-out-of-time = Victoria por tiempo, con una probabilidad de ganar del { $chance }%.
review-story-out-of-time-early = Tiempo agotado. Un bot hizo las jugadas restantes, que también se juzgan aquí.
review-story-gradual = Ningún turno cambió mucho las cosas por sí solo.
review-story-fell =
    El turno { $turn } fue el que más costó: la probabilidad de ganar bajó del { $before }% al { $after }%{ $cause ->
        [own] , sobre todo por una mala decisión
        [luck] , sobre todo por mala suerte
       *[unclear] {""}
    }.
review-story-rose =
    El turno { $turn } fue el que más aportó: la probabilidad de ganar subió del { $before }% al { $after }%{ $cause ->
        [rivals] , sobre todo por una mala decisión de un rival
        [luck] , sobre todo por buena suerte
       *[unclear] {""}
    }.
livingstone-story-out = El donativo a la Reina fue el más bajo, y con eso se pierde, sean cuales sean los puntos.
review-accuracy = Precisión
review-accuracy-about = La proporción de buenas jugadas entre las decisiones que importaban.
review-luck = Suerte
review-luck-about = Lo que robos y tiradas añadieron a la probabilidad de ganar, en puntos porcentuales, sumado en toda la partida.
coach-changed-values = El entrenador aprendió con los valores estándar. Con otros, sus probabilidades pueden fallar.
