### Livingstone: its pieces, what happened, and why a move is not allowed.

livingstone-title = Livingstone
livingstone-credit = Livingstone is by Benjamin Liersch (Schmidt Spiele, 2009).
livingstone-preset-standard = Standard
livingstone-preset-basic = Free tents, no row bonuses
livingstone-preset-duel = Duel (house rule)
livingstone-two-players =
    { $queen_favour ->
        [0] With two players, whoever gives more to the Queen wins, whatever the points.
       *[other] By a house rule, nobody is out: whoever gives the Queen most scores { $queen_favour }, and points decide.
    }
livingstone-house-values = The tent prices, the bonuses of rows 2 to 5, and the cards’ counts and amounts are house values, not published ones.

## Stones

livingstone-piece-rubble = rubble
livingstone-piece-white = white stone
livingstone-piece-clear = clear gem
livingstone-piece-blue = blue gem
livingstone-piece-red = red gem
livingstone-pieces-rubble = { $count } rubble
livingstone-pieces-white =
    { $count ->
        [one] the white stone
       *[other] { $count } white stones
    }
livingstone-pieces-clear =
    { $count ->
        [one] 1 clear gem
       *[other] { $count } clear gems
    }
livingstone-pieces-blue =
    { $count ->
        [one] 1 blue gem
       *[other] { $count } blue gems
    }
livingstone-pieces-red =
    { $count ->
        [one] 1 red gem
       *[other] { $count } red gems
    }

## Cards

livingstone-card-collapse = Collapse
livingstone-effect-collapse = Acts when drawn: all stones go back in the bag, everyone’s gems too.
livingstone-card-boat-stays = Boat Stays
livingstone-effect-boat-stays = The boat waits, so this column is played and scored once more.
livingstone-card-free-tent = Free Tent
livingstone-effect-free-tent = When you pitch a tent, spend this in place of its price.
livingstone-card-any-row = Any Row
livingstone-effect-any-row = When you pitch a tent, spend this to choose its row.
livingstone-card-second-die = Second Die
livingstone-effect-second-die = After your die, take a higher one at once.
livingstone-card-points-2 = 2 Points
livingstone-effect-points-2 = Score 2 points, now or at the end.
livingstone-card-points-3 = 3 Points
livingstone-effect-points-3 = Score 3 points, now or at the end.
livingstone-card-points-4 = 4 Points
livingstone-effect-points-4 = Score 4 points, now or at the end.
livingstone-card-points-n =
    { $amount ->
        [one] 1 Point
       *[other] { $amount } Points
    }
livingstone-effect-points-n =
    Score { $amount ->
        [one] 1 point
       *[other] { $amount } points
    }, now or at the end.
livingstone-card-coins-5 = 5 Coins
livingstone-effect-coins-5 = Take 5 coins.
livingstone-card-coins-n =
    { $amount ->
        [one] 1 Coin
       *[other] { $amount } Coins
    }
livingstone-effect-coins-n =
    Take { $amount ->
        [one] 1 coin
       *[other] { $amount } coins
    }.
livingstone-card-market = Market
livingstone-effect-market =
    { $market-points ->
        [0] Sell all your gems.
        [one] Sell all your gems, and score 1 point for each as well.
       *[other] Sell all your gems, and score { $market-points } points for each as well.
    }
livingstone-card-collector = Collector
livingstone-effect-collector =
    Hand in all your gems, for { $collector-points ->
        [one] 1 point
       *[other] { $collector-points } points
    } each.

## Events. `player` is a name, or “You”. `known` is all or none: whether the reader saw the secret.

livingstone-event-roll = { $player } rolled { $dice }.
livingstone-event-coins =
    { $die ->
        [one] { $player } took a 1, for 1 coin.
       *[other] { $player } took a { $die }, for { $die } coins.
    }
livingstone-event-card =
    { $known ->
        [all] { $player } took a { $die }, and drew { $card }.
       *[none] { $player } took a { $die }, and drew a card.
    }
livingstone-event-collapse = { $player } took a { $die }, and drew the Collapse! All stones went back in the bag, everyone’s gems too.
livingstone-event-shuffle = The discards were shuffled into a new deck.
livingstone-event-mine = { $player } took a { $die }, and dug up { $stones }.
livingstone-event-refill = The white stone went back in the bag, with all that lay aside.
livingstone-event-tent =
    { $price ->
        [0] { $player } took a { $die }, and pitched a free tent in row { $row }.
        [one] { $player } took a { $die }, and pitched a tent in row { $row } for 1 coin.
       *[other] { $player } took a { $die }, and pitched a tent in row { $row } for { $price } coins.
    }
livingstone-event-sell = { $player } sold { $stones } for { $coins }.
livingstone-event-donate =
    { $known ->
        [all] { $player } gave { $coins } to the Queen.
       *[none] { $player } gave to the Queen.
    }
livingstone-event-play = { $player } played { $card }.
livingstone-event-earn =
    { $player } took { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }.
livingstone-event-hand-in = { $player } handed in { $stones }.
livingstone-event-score = { $player } scored { $points }.
livingstone-event-end = { $player } ended the turn.
livingstone-event-pass = { $player } sat out the rest of the round.
livingstone-event-round-over = Nobody can take another die, so column { $column } is scored.
livingstone-event-score-tent = { $player } scored { $points } for the tent in row { $row }.
livingstone-event-boat-moves = The boat steamed on to column { $column }.
livingstone-event-boat-stays = The boat stayed in column { $column }.
livingstone-event-score-row = { $player } scored { $points } for the most tents in row { $row }.
livingstone-event-score-gems = { $player } scored { $points } for { $stones }.
livingstone-event-score-cards = { $player } scored { $points } for cards in hand.
livingstone-event-open-chest = { $player } gave the Queen { $coins } in all.
livingstone-event-score-favour = { $player } scored { $points } for the Queen’s favour.
livingstone-event-out = { $player } gave least, and went out of the game.
livingstone-event-win =
    { $points ->
        [one] { $player } won with 1 point.
       *[other] { $player } won with { $points } points.
    }

## Why a move is not allowed

livingstone-die-comes-first = Take a die first.
livingstone-die-already-taken = You have taken your die for this turn. End it when you are ready.
livingstone-second-die-due = You played Second Die, so you must take another die.
livingstone-first-die-is-due = You cannot sit out a round before you have taken a die in it.
livingstone-no-such-die = There is no { $die } on the table, only { $dice }.
livingstone-die-too-low = Your last die this round was a { $last }, so the next must be higher.
livingstone-no-higher-die = No die higher than your { $last } is left.
livingstone-no-card-left = There is no card left to draw.
livingstone-no-tent-left = You have no tent left.
livingstone-too-poor-for-tent = A tent in this column costs { $price }; you have { $coins } in your purse.
livingstone-space-taken = Row { $row } of this column already has a tent.
livingstone-same-row = A { $die } pitches in row { $die } with no card: leave out the row.
livingstone-no-free-tent-card = You hold no Free Tent card.
livingstone-no-any-row-card = You hold no Any Row card, so the tent must go in the die’s row.
livingstone-gem-not-held = You have no { $stone }.
livingstone-card-not-held = You do not hold { $card }.
livingstone-only-with-a-tent = { $card } is spent only as you pitch a tent.
livingstone-boat-already-stays = The boat already stays after this round.
livingstone-needs-gem = { $card } needs a gem; you have none.
livingstone-bad-gift =
    { $coins ->
        [0] Your purse is empty.
        [one] You can give only the 1 coin in your purse.
       *[other] You can give from 1 to the { $coins } coins in your purse.
    }

## Why a position is refused

livingstone-collapse-in-hand = { $where } has “collapse”, which never stays in a hand.
livingstone-two-tents = There are two tents in column { $column }, row { $row }.
livingstone-too-many-tents = Seat { $owner } has more than { $most } tents.
livingstone-acted-and-must-act = “acted” and “must_act” cannot both be true.
livingstone-no-die-to-take = Seat { $owner } is active and has not acted, but has no die to take.
