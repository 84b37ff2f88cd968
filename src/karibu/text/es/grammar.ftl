### Phrases that other messages share. Each reads the values of the message that uses it.

player-has =
    { $you ->
        [player] Has
       *[other] { $player } ha
    }
gold-coins =
    { $gold ->
        [one] 1 moneda
       *[other] { $gold } monedas
    }
coins-coins =
    { $coins ->
        [one] 1 moneda
       *[other] { $coins } monedas
    }
price-coins =
    { $price ->
        [one] 1 moneda
       *[other] { $price } monedas
    }
points-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
count-cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
