## The board

page-livingstone-board = El río y sus campamentos
page-livingstone-points-heading = Puntos
page-livingstone-bonus-heading = Premio
page-livingstone-bonus-heading-short = Premio
page-livingstone-price-heading = Precio
page-livingstone-progress = Columna { $column } de { $columns }
page-livingstone-progress-over = En las cataratas
page-livingstone-progress-last = Última ronda
page-livingstone-progress-stays = Columna { $column } de { $columns }: barco anclado
page-livingstone-column = Columna { $column }: una tienda cuesta { $price }.
page-livingstone-column-boat = Columna { $column }, con el barco: una tienda cuesta { $price }.
page-livingstone-row = Fila { $row }: una tienda puntúa { $row }.
page-livingstone-tent-of = Tienda: { $player }
page-livingstone-pitch-here = Elegir la fila { $row } para la tienda
page-livingstone-bonus = Quien tenga más tiendas en la fila { $row } suma { $bonus } al final.
page-livingstone-bonus-share =
    Ahora { $you ->
        [player] sumarías
       *[other] { $player } sumaría
    } { $points }.
page-livingstone-gain = +{ $points }
page-livingstone-loss = −{ $points }

## The players

page-livingstone-players = Jugadores
page-livingstone-details = Detalles: { $player }
page-livingstone-score =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
page-livingstone-bonus-now = Premios de fila si la partida acabara ahora: { $points }
page-livingstone-money =
    { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    } entre monedero y cofre
page-livingstone-range = { $least }–{ $most }
page-livingstone-chest-range = Donado a la Reina: de { $least } a { $most }
page-livingstone-chest-exact = Donado a la Reina: { $count }
page-livingstone-chest-shut = El cofre sigue cerrado
page-livingstone-hand-size = { count-cards } en la mano
page-livingstone-tents-left =
    { $count ->
        [one] Queda 1 tienda
       *[other] Quedan { $count } tiendas
    }
page-livingstone-last-die = Último dado de esta ronda: { $die }
page-livingstone-no-die-yet = Aún sin dado en esta ronda
page-livingstone-done = Fin
page-livingstone-done-about = No toma más dados en esta ronda
page-livingstone-starter = Ha abierto esta ronda
page-livingstone-open-hands = Todas las manos
page-livingstone-hand-of = Cartas: { $player }
page-livingstone-no-hands = Nadie tiene cartas.

## The bag and the cards on the table

page-livingstone-supply = Bolsa y cartas
page-livingstone-supply-open = Ver la bolsa y el descarte
page-livingstone-bag = En la bolsa
page-livingstone-aside = Apartadas
page-livingstone-stones = Piedras
page-livingstone-aside-count = { $count } fuera
page-livingstone-white-about = Cuando sale la piedra blanca, todo lo apartado vuelve a la bolsa.
page-livingstone-deck = Mazo
page-livingstone-deck-size = { count-cards } en el mazo
page-livingstone-discards = Descarte
page-livingstone-discards-order = El descarte, desde la última carta
page-livingstone-no-discards = Aún no se ha descartado nada.
page-livingstone-boxed = Fuera de la partida: { $cards }.
page-livingstone-copies = ×{ $count }
page-livingstone-in-deck = { $count } en el juego

## My camp

page-livingstone-camp = Tu campamento
page-livingstone-purse = Monedero
page-livingstone-purse-holds =
    { $count ->
        [one] 1 moneda
       *[other] { $count } monedas
    } en tu monedero
page-livingstone-chest = Donar
page-livingstone-chest-button = Donar a la Reina. Tu cofre contiene { $count }.
page-livingstone-queen-out =
    { $queen_favour ->
        [0] Último puesto
       *[other] Aún sin favor
    }
page-livingstone-queen-unsure =
    { $queen_favour ->
        [0] En peligro
       *[other] Favor en duda
    }
page-livingstone-queen-ahead = Pueden superarte
page-livingstone-queen-safe =
    { $queen_favour ->
        [0] A salvo
       *[other] Favor ganado
    }
page-livingstone-gems = Tus gemas
page-livingstone-gem-button = Vender gemas: tienes { $stones }, a { $price } cada una
page-livingstone-hand = Tus cartas
page-livingstone-no-cards = Sin cartas
page-livingstone-card-copies = { $card }, { $count } ejemplares

## The prompt

page-livingstone-turn = El turno
page-livingstone-ask-die = Te toca: elige un dado.
page-livingstone-ask-higher-die = Te toca: elige un dado más alto que tu { $last }.
page-livingstone-ask-second-die = Segundo dado: elige uno más alto que tu { $last }.
page-livingstone-ask-action = ¿Qué haces con el { $die }?
page-livingstone-ask-last-action = ¿Qué haces con el { $die }? Acaba tu ronda.
page-livingstone-ask-end = Vende, dona o juega una carta si quieres, y termina el turno.
page-livingstone-ask-last-turn =
    { $queen_favour ->
        [0] Quizá sea tu último turno. Quien menos done a la Reina queda fuera.
       *[other] Quizá sea tu último turno. Quien más done a la Reina suma { $queen_favour }.
    }
page-livingstone-ask-pitch = Elige la fila de la tienda y cómo pagarla.
page-livingstone-ask-sale = Elige qué gemas vendes. Las que conserves puntúan al final.
page-livingstone-ask-gift =
    { $queen_favour ->
        [0] ¿Cuánto para la Reina? Al final, quien menos done queda fuera.
       *[other] ¿Cuánto para la Reina? Al final, quien más done suma { $queen_favour }.
    }
page-livingstone-ask-sit-out = ¿No tomas más dados en esta ronda?
page-livingstone-ask-card = ¿Jugar { $card }?
page-livingstone-my-turn = Tu turno
page-livingstone-bot-turn = Un bot juega por ti.
page-livingstone-turn-of =
    { $you ->
        [player] Tu turno
       *[other] Turno de { $player }
    }
page-livingstone-looking-back = Así estaba la mesa. Ve a la última jugada para seguir.
page-livingstone-looking-back-open = La partida ha terminado. Así estaba la mesa, con todas las manos a la vista.
page-livingstone-scoring = Se puntúa la columna { $column }.
page-livingstone-not-now = Podrás hacerlo en tu turno.
page-livingstone-take-back = Deshacer
page-livingstone-skip = Saltar
page-livingstone-cancel = Volver

## Dice, and what they buy

page-livingstone-dice = Dados
page-livingstone-die = Dado { $die }
page-livingstone-die-last = Dado { $die }, con el que acaba tu ronda
page-livingstone-last-tag = último
page-livingstone-no-dice = No quedan dados
page-livingstone-actions = Acciones
page-livingstone-card-action = Robar carta
page-livingstone-card-about = Una carta, con cualquier dado
page-livingstone-card-risk = Derrumbe: { $percent }%
page-livingstone-card-safe = Sin riesgo de Derrumbe
page-livingstone-coins-any = Tomar monedas
page-livingstone-coins-about = Las que marque el dado
page-livingstone-coins-action =
    { $die ->
        [one] Tomar 1 moneda
       *[other] Tomar { $die } monedas
    }
page-livingstone-coins-after = Tendrás { $count } en el monedero
page-livingstone-mine-any = Buscar gemas
page-livingstone-mine-about = Tantas piedras como el dado
page-livingstone-mine-action =
    { $count ->
        [one] Sacar 1 piedra
       *[other] Sacar { $count } piedras
    }
page-livingstone-mine-worth = Unas { NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } monedas
page-livingstone-mine-gem = Alguna gema: { $percent }%
page-livingstone-mine-white = Piedra blanca: { $percent }%
page-livingstone-tent-any = Plantar tienda
page-livingstone-tent-about = En la fila del dado, por { $price }
page-livingstone-tent-action =
    { $price ->
        [0] Plantar gratis
       *[other] Plantar por { $price }
    }
page-livingstone-tent-points = Suma { $points } en la fila { $row }
page-livingstone-tent-points-twice = Suma { $points } en la fila { $row }, en dos rondas
page-livingstone-tent-bonus = Premio de fila +{ $bonus }
page-livingstone-tent-with-card = Plantar con carta
page-livingstone-use-card = Usar carta
page-livingstone-row-choice = Fila { $row }
page-livingstone-spends-any-row = Gasta Fila libre
page-livingstone-pitch-free = Gastar Tienda gratis

## Selling, giving and playing

page-livingstone-sale = Vender gemas
page-livingstone-sell =
    { $count ->
        [0] Vender
       *[other] Vender por { $coins }
    }
page-livingstone-all = Todo
page-livingstone-select-all = Elegir todas
page-livingstone-sell-fewer = Vender una { $stone } menos
page-livingstone-sell-more = Vender una { $stone } más
page-livingstone-gift = Donar a la Reina
page-livingstone-rival-chest = { $player }: { $amount } en el cofre
page-livingstone-gift-amount = Monedas que donas
page-livingstone-give-fewer = Donar una moneda menos
page-livingstone-give-more = Donar una moneda más
page-livingstone-give = Donar { $count }
page-livingstone-gift-after = Tendrás { $chest } en el cofre y { $purse } en el monedero.
page-livingstone-play = Jugar { $card }
page-livingstone-play-coins = Tomar { coins-coins }
page-livingstone-play-points = Sumar { points-points }
page-livingstone-play-both = Vender por { $coins } y sumar { $points }

## Ending a turn

page-livingstone-end = Terminar turno
page-livingstone-give-and-end = Donar { $count } y terminar
page-livingstone-keep-and-end = Guardar { $count } y terminar
page-livingstone-unsold-title = ¿No donar más a la Reina?
page-livingstone-unsold-text =
    { $queen_favour ->
        [0] Quizá sea tu último turno, y quien menos dona queda fuera. Aún tienes gemas o cartas que te darían monedas para donar.
       *[other] Quizá sea tu último turno, y quien más dona suma { $queen_favour }. Aún tienes gemas o cartas que te darían monedas para donar.
    }
page-livingstone-keep-title =
    { $count ->
        [one] ¿Guardar tu moneda?
       *[other] ¿Guardar tus { $count } monedas?
    }
page-livingstone-keep-text = Quizá sea tu último turno, y las monedas que queden en el monedero no puntúan.
page-livingstone-keep-out =
    { $queen_favour ->
        [0] Por ahora eres quien menos ha donado a la Reina. Si sigue así, quedas fuera.
       *[other] Tal como están las cosas, no recibes nada del favor de la Reina.
    }
page-livingstone-keep-unsure =
    { $queen_favour ->
        [0] Puede que seas quien menos ha donado a la Reina, y entonces quedarías fuera.
       *[other] Un rival puede haber donado tanto o más, así que el favor de la Reina está en duda.
    }
page-livingstone-keep-ahead =
    { $queen_favour ->
        [0] Los demás aún pueden donar a la Reina más que tú, y entonces quedarías fuera.
       *[other] Por ahora eres quien más ha donado, pero aún puedes perder el favor de la Reina.
    }
page-livingstone-keep-safe =
    { $queen_favour ->
        [0] Has donado a la Reina lo bastante para no quedar fuera.
       *[other] El favor de la Reina es tuyo, donen lo que donen tus rivales.
    }
page-livingstone-keep-confirm =
    { $count ->
        [one] Guardarla
       *[other] Guardarlas
    }
page-livingstone-sit-out = Pasar esta ronda
page-livingstone-sit-out-about = Tu turno acaba ya, y vuelves a jugar tras la próxima tirada.
page-livingstone-sit-out-last = Las monedas que queden en el monedero no puntúan.
page-livingstone-sit-out-confirm = Pasar
page-livingstone-give-and-sit-out = Donar { $count } y pasar
page-livingstone-keep-and-sit-out = Guardar { $count } y pasar
page-livingstone-no-tents-scored = No hay tiendas en la columna { $column }.

## The end

page-livingstone-final-scores = Puntuación final
page-livingstone-counting = El barco ha llegado a las cataratas. Se cuentan filas, gemas y cartas.
page-livingstone-opening =
    { $queen_favour ->
        [0] La Reina abre los cofres. Quien menos haya donado queda fuera.
       *[other] La Reina abre los cofres. Quien más haya donado gana su favor.
    }
page-livingstone-won =
    { $who ->
        [reader] Has ganado
        [reader-and-others] { $players } habéis ganado
        [another] { $players } ha ganado
       *[others] { $players } han ganado
    } con { points-points }.
page-livingstone-won-early =
    { $who ->
        [reader] Has ganado
        [reader-and-others] { $players } habéis ganado
        [another] { $players } ha ganado
       *[others] { $players } han ganado
    }.
page-livingstone-no-winner = No ha ganado nadie.
page-livingstone-gave-up =
    { $who ->
        [reader] Has abandonado
        [reader-and-others] { $players } habéis abandonado
        [another] { $players } ha abandonado
       *[others] { $players } han abandonado
    }.
page-livingstone-too-long = La partida se ha detenido por ser demasiado larga.
page-livingstone-went-out =
    { $who ->
        [reader] Eres quien menos ha donado a la Reina, y quedas fuera.
       *[other] Fuera por donar menos a la Reina: { $players }.
    }
page-livingstone-nobody-out =
    { $queen_favour ->
        [0] Todos han donado lo mismo a la Reina, así que nadie queda fuera.
       *[other] El favor de la Reina, que vale { $queen_favour }, es para el mayor donativo. Nadie queda fuera.
    }
page-livingstone-from-play = Ya anotados
page-livingstone-from-rows = Filas
page-livingstone-from-gems = Gemas
page-livingstone-from-cards = En la mano
page-livingstone-from-favour = Favor
page-livingstone-fate-winner = Victoria
page-livingstone-fate-out = Fuera
page-livingstone-fate-late = Sin tiempo
page-livingstone-fate-resigned = Abandono
