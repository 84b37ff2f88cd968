### A game as print(game), a notebook or an environment draws it.

drawing-seat = Seat { $seat }
drawing-to-move = Seat { $seat } is to move.
drawing-over =
    { $count ->
        [0] The game is over, and nobody wins.
        [one] The game is over. Seat { $seats } wins.
       *[other] The game is over. Seats { $seats } share the win.
    }
drawing-jambo-in-play = In play: { $card }.
drawing-jambo-bid = The highest bid is { $bid }.
drawing-used = used
drawing-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
drawing-money = Money { $money }, in the chest { $chest }
drawing-coins = In the purse: { $count }
drawing-donated = In the chest: { $count }
