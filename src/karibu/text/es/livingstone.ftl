livingstone-title = Livingstone
livingstone-credit = Livingstone es un juego de Benjamin Liersch (Schmidt Spiele, 2009).
livingstone-preset-standard = Estándar
livingstone-preset-basic = Tiendas gratis, sin premios de fila
livingstone-preset-duel = Duelo (regla de la casa)
livingstone-two-players =
    { $queen_favour ->
        [0] Con dos jugadores gana quien más done a la Reina, sean cuales sean los puntos.
       *[other] Por una regla de la casa, nadie queda fuera: quien más done a la Reina suma { $queen_favour }, y deciden los puntos.
    }
livingstone-house-values = Los precios de las tiendas, los premios de las filas 2 a 5 y las cantidades y cifras de las cartas son valores de la casa, no los publicados.

## Stones

livingstone-piece-rubble = roca
livingstone-piece-white = piedra blanca
livingstone-piece-clear = gema clara
livingstone-piece-blue = gema azul
livingstone-piece-red = gema roja
livingstone-pieces-rubble =
    { $count ->
        [one] 1 roca
       *[other] { $count } rocas
    }
livingstone-pieces-white =
    { $count ->
        [one] la piedra blanca
       *[other] { $count } piedras blancas
    }
livingstone-pieces-clear =
    { $count ->
        [one] 1 gema clara
       *[other] { $count } gemas claras
    }
livingstone-pieces-blue =
    { $count ->
        [one] 1 gema azul
       *[other] { $count } gemas azules
    }
livingstone-pieces-red =
    { $count ->
        [one] 1 gema roja
       *[other] { $count } gemas rojas
    }

## Cards

livingstone-card-collapse = Derrumbe
livingstone-effect-collapse = Al robarla, todas las piedras vuelven a la bolsa, incluso las gemas de todos.
livingstone-card-boat-stays = Barco anclado
livingstone-effect-boat-stays = El barco espera: esta columna se juega y se puntúa otra vez.
livingstone-card-free-tent = Tienda gratis
livingstone-effect-free-tent = Al plantar una tienda, gástala en lugar de pagar.
livingstone-card-any-row = Fila libre
livingstone-effect-any-row = Al plantar una tienda, gástala para elegir la fila.
livingstone-card-second-die = Segundo dado
livingstone-effect-second-die = Tras tu dado, toma enseguida otro más alto.
livingstone-card-points-2 = 2 Puntos
livingstone-effect-points-2 = Suma 2 puntos, ahora o al final.
livingstone-card-points-3 = 3 Puntos
livingstone-effect-points-3 = Suma 3 puntos, ahora o al final.
livingstone-card-points-4 = 4 Puntos
livingstone-effect-points-4 = Suma 4 puntos, ahora o al final.
livingstone-card-points-n =
    { $amount ->
        [one] 1 Punto
       *[other] { $amount } Puntos
    }
livingstone-effect-points-n =
    Suma { $amount ->
        [one] 1 punto
       *[other] { $amount } puntos
    }, ahora o al final.
livingstone-card-coins-5 = 5 Monedas
livingstone-effect-coins-5 = Toma 5 monedas.
livingstone-card-coins-n =
    { $amount ->
        [one] 1 Moneda
       *[other] { $amount } Monedas
    }
livingstone-effect-coins-n =
    Toma { $amount ->
        [one] 1 moneda
       *[other] { $amount } monedas
    }.
livingstone-card-market = Mercado
livingstone-effect-market =
    { $market-points ->
        [0] Vende todas tus gemas.
        [one] Vende todas tus gemas y suma además 1 punto por cada una.
       *[other] Vende todas tus gemas y suma además { $market-points } puntos por cada una.
    }
livingstone-card-collector = Coleccionista
livingstone-effect-collector =
    Entrega todas tus gemas, a { $collector-points ->
        [one] 1 punto
       *[other] { $collector-points } puntos
    } cada una.

## Events

livingstone-event-roll = { player-has } sacado { $dice }.
livingstone-event-coins =
    { $die ->
        [one] { player-has } tomado un 1, por 1 moneda.
       *[other] { player-has } tomado un { $die }, por { $die } monedas.
    }
livingstone-event-card =
    { $known ->
        [all] { player-has } tomado un { $die } y robado { $card }.
       *[none] { player-has } tomado un { $die } y robado una carta.
    }
livingstone-event-collapse = { player-has } tomado un { $die } y robado… ¡el Derrumbe! Todas las piedras han vuelto a la bolsa, incluso las gemas de todos.
livingstone-event-shuffle = Se ha barajado el descarte para formar un mazo nuevo.
livingstone-event-mine = { player-has } excavado con un { $die }: { $stones }.
livingstone-event-refill = La piedra blanca ha vuelto a la bolsa, con todo lo apartado.
livingstone-event-tent =
    { $price ->
        [0] { player-has } tomado un { $die } y plantado gratis una tienda en la fila { $row }.
       *[other] { player-has } tomado un { $die } y plantado una tienda en la fila { $row } por { price-coins }.
    }
livingstone-event-sell = { player-has } vendido { $stones } por { $coins }.
livingstone-event-donate =
    { $known ->
        [all] { player-has } donado { $coins } a la Reina.
       *[none] { player-has } hecho un donativo a la Reina.
    }
livingstone-event-play = { player-has } jugado { $card }.
livingstone-event-earn = { player-has } cobrado { coins-coins }.
livingstone-event-hand-in = { player-has } entregado { $stones }.
livingstone-event-score = { player-has } sumado { points-points }.
livingstone-event-end = { player-has } terminado el turno.
livingstone-event-pass = { player-has } pasado para el resto de la ronda.
livingstone-event-round-over = Nadie puede tomar otro dado, así que se puntúa la columna { $column }.
livingstone-event-score-tent = { player-has } sumado { points-points } por la tienda de la fila { $row }.
livingstone-event-boat-moves = El barco ha avanzado a la columna { $column }.
livingstone-event-boat-stays = El barco se ha quedado en la columna { $column }.
livingstone-event-score-row = { player-has } sumado { points-points } por la mayoría en la fila { $row }.
livingstone-event-score-gems = { player-has } sumado { points-points } por { $stones }.
livingstone-event-score-cards = { player-has } sumado { points-points } por las cartas en mano.
livingstone-event-open-chest = { player-has } donado a la Reina { $coins } en total.
livingstone-event-score-favour = { player-has } sumado { points-points } por el favor de la Reina.
livingstone-event-out =
    { $you ->
        [player] Eres quien menos ha donado, y quedas fuera de la partida.
       *[other] { $player } es quien menos ha donado, y queda fuera de la partida.
    }
livingstone-event-win = { player-has } ganado con { points-points }.

## Why a move is not allowed

livingstone-die-comes-first = Toma primero un dado.
livingstone-die-already-taken = Ya has tomado el dado de este turno. Termínalo cuando quieras.
livingstone-second-die-due = Has jugado Segundo dado, así que debes tomar otro.
livingstone-first-die-is-due = No puedes pasar en una ronda antes de haber tomado un dado en ella.
livingstone-no-such-die = No hay ningún { $die } en la mesa, solo { $dice }.
livingstone-die-too-low = Tu último dado de esta ronda fue un { $last }, así que el siguiente debe ser más alto.
livingstone-no-higher-die = No queda ningún dado más alto que tu { $last }.
livingstone-no-card-left = No quedan cartas que robar.
livingstone-no-tent-left = No te quedan tiendas.
livingstone-too-poor-for-tent = Una tienda en esta columna cuesta { $price }; tienes { $coins } en el monedero.
livingstone-space-taken = La fila { $row } de esta columna ya tiene una tienda.
livingstone-same-row = Con un { $die } se planta en la fila { $die } sin carta: no indiques la fila.
livingstone-no-free-tent-card = No tienes ninguna carta Tienda gratis.
livingstone-no-any-row-card = No tienes ninguna carta Fila libre, así que la tienda va en la fila del dado.
livingstone-gem-not-held = No tienes ninguna { $stone }.
livingstone-card-not-held = No tienes la carta { $card }.
livingstone-only-with-a-tent = La carta { $card } solo se gasta al plantar una tienda.
livingstone-boat-already-stays = El barco ya se queda anclado tras esta ronda.
livingstone-needs-gem = Para la carta { $card } hace falta una gema; no tienes ninguna.
livingstone-bad-gift =
    { $coins ->
        [0] Tu monedero está vacío.
        [one] Solo puedes donar la única moneda de tu monedero.
       *[other] Puedes donar desde 1 hasta las { $coins } monedas de tu monedero.
    }

## Why a position is refused

livingstone-collapse-in-hand = { $where } contiene «collapse», que nunca se queda en una mano.
livingstone-two-tents = Hay dos tiendas en la columna { $column }, fila { $row }.
livingstone-too-many-tents =
    El asiento { $owner } tiene más de { $most ->
        [one] 1 tienda
       *[other] { $most } tiendas
    }.
livingstone-acted-and-must-act = «acted» y «must_act» no pueden ser true a la vez.
livingstone-no-die-to-take = El asiento { $owner } está activo y no ha actuado, pero no tiene ningún dado que tomar.
