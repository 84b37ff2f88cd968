## Starting

page-follow-about = Put your phone beside the board, and enter what you see. Karibu keeps the score, checks the rules and gives hints if you ask.
page-follow-game = Game
page-follow-new = A new game
page-follow-players = The players in turn order, from the one who starts
page-follow-me = Me
page-follow-is-me = I am player { $number }
page-follow-add-player = Add a player
page-follow-remove-player = Remove player { $number }
page-follow-kept = Your games
page-follow-kept-here = They are kept in this browser. Save a record to take one elsewhere.
page-follow-over = finished
page-follow-open-file = Go on from a seat’s record
page-follow-delete-title = Delete this game?
page-follow-delete-text = All its entries are lost, unless you have saved its record.
page-follow-not-here = This browser does not hold that game.
page-follow-all-games = All followed games

## Entering

page-follow-panel = What happens on the table
page-follow-does = What does { $player } do?
page-follow-your-move = Your move: make it on the table.
page-follow-also = { $player } also:
page-follow-back = Back
page-follow-ask-hand =
    { $count ->
        [one] Which card is in your hand?
       *[other] Which { $count } cards are in your hand?
    }
page-follow-ask-cards =
    { $count ->
        [one] Which card came off the deck?
       *[other] Which { $count } cards came off the deck? Start with the top one.
    }
page-follow-ask-shows =
    { $count ->
        [one] Which card of { $player }’s do you see?
       *[other] Which { $count } new cards of { $player }’s do you see?
    }
page-follow-ask-roll =
    { $count ->
        [one] What does the last die show?
       *[other] What do the { $count } dice show?
    }
page-follow-ask-stones =
    { $count ->
        [one] Which stone came out of the bag?
       *[other] Which { $count } stones came out of the bag?
    }
page-follow-ask-chests = How many coins are in { $player }’s chest?
page-follow-ask-points = How many points are on the cards in { $player }’s hand?
page-follow-one-by-one = Or one by one:
page-follow-unpick = Take back { $name }

## Mending

page-follow-entries = Entries
page-follow-entries-about = Choose an entry to mend it. The later ones are kept, as far as they still fit.
page-follow-set-up = The set-up
page-follow-table-set = The table was set right
page-follow-as-typed = “{ $typed }”
page-follow-change = Change the move
page-follow-ask-again = Change what came
page-follow-insert = Add a move before it
page-follow-drop = Delete it
page-follow-drop-onwards = Delete it and all after
page-follow-replacing = Enter the move that replaces: { $entry }
page-follow-inserting = Enter the move that came before: { $entry }
page-follow-does-not-fit = This entry no longer fits: { $entry }
page-follow-set-table = Set the table right
page-follow-set-table-title = Give up the entries that wait?
page-follow-set-table-text = The game will go on from the table as you set it, without the entries that do not fit or are not complete.
page-follow-menu = More

## The coach

page-follow-review = Review my decisions
page-follow-reviewing = The coach is going over your decisions.
page-follow-played = You played
page-follow-better = Better
page-follow-show = Show the table
page-follow-looking-back = The table before: { $entry }

## Jambo's moves

page-jambo-follow-verb =
    { $verb ->
        [draw] Draw
        [keep] Keep
        [discard] Discard
        [buy] Buy
        [sell] Sell
        [play] Play a card
        [pass] Pass
        [done] Stop there
       *[end] End turn
    }
page-jambo-follow-draw-keep = Draw, keep
page-jambo-follow-draw-discard = Draw, discard
page-jambo-follow-card =
    { $verb ->
        [buy] Buy { $card }
        [sell] Sell { $card }
        [use] Use { $card }
        [discard] Discard { $card }
        [scrap] Scrap { $card }
        [take] Take { $card }
        [give] Give { $card }
       *[play] Play { $card }
    }
page-jambo-follow-ware =
    { $verb ->
        [give] Give { $ware }
        [store] Store { $ware }
       *[take] Take { $ware }
    }
page-jambo-follow-take-unseen = Take a card in secret
page-jambo-follow-choose =
    { $option ->
        [draw] Fill the hand
        [discard] Cut the other hand
        [wares] Choose the wares
        [cards] Choose the cards
       *[pay] Pay
    }
page-jambo-follow-cheetah =
    { $option ->
        [cards] Lets you draw
       *[pay] Pays you
    }
page-jambo-follow-bid = Bid { $gold }

## Livingstone's moves

page-livingstone-follow-verb =
    { $verb ->
        [coins] Coins
        [card] Card
        [mine] Dig
        [tent] Tent
        [play] Play a card
        [pass] Pass
       *[end] End turn
    }
page-livingstone-follow-die = The { $die }
page-livingstone-follow-die-move =
    { $verb ->
        [card] A card with the { $die }
        [mine] Dig with the { $die }
       *[coins] Coins with the { $die }
    }
page-livingstone-follow-tent =
    { $free ->
        [yes] Free tent in row { $row } with the { $die }
       *[no] Tent in row { $row } with the { $die }
    }
page-livingstone-follow-tent-by-card = Tent by card
page-livingstone-follow-collapse = Draws the Collapse
page-livingstone-follow-gift = Gift
page-livingstone-follow-own-gift = Gift of { $coins }
page-livingstone-follow-sell = Sell { $stone }
page-livingstone-follow-play = Play { $card }
