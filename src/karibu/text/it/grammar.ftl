### Phrases that other messages share. Each reads the values of the message that uses it.

player-has =
    { $you ->
        [player] Hai
       *[other] { $player } ha
    }
gold-coins =
    { $gold ->
        [one] 1 moneta
       *[other] { $gold } monete
    }
coins-coins =
    { $coins ->
        [one] 1 moneta
       *[other] { $coins } monete
    }
price-coins =
    { $price ->
        [one] 1 moneta
       *[other] { $price } monete
    }
points-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
count-cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } carte
    }
the-die =
    { $die ->
        [1] l’1
       *[other] il { $die }
    }
