### The page's form for the values of one's own copy. What each value means is in rulesfile.ftl.

page-values-own = My own values
page-values-change = Change values
page-values-title = Your own values for { $game }
page-values-intro = Does your box say otherwise, or do you want to try something? This browser remembers what you change.
page-livingstone-changed-queen-favour = The Queen’s favour is a house rule: nobody is out, and the largest gift scores points.
page-values-from-preset = These values start from “{ $preset }”. To enter your own box, first press “{ page-values-reset }”.
page-values-in-use = Changed: { $names }.
page-values-unused = The form holds changes that are not in use yet.
page-values-drop = Drop them
page-values-replace-title = Replace your stored values?
page-values-replace-text = This browser keeps one set of your own values for each game. You would lose: { $names }.
page-values-replace-more =
    { $count ->
        [one] One more value would change too.
       *[other] Another { $more } values would change too.
    }
page-values-replace = Replace them
page-values-open = Open a file
page-values-save = Save as a file
page-values-reset = Back to standard
page-values-use = Use these values
page-values-count =
    { $count ->
        [0] All values are standard.
        [one] 1 value differs from the standard.
       *[other] { $count } values differ from the standard.
    }
page-values-was = was { $standard }
page-values-new = new
page-values-total = { $count } in all
page-values-add = Add a column
page-values-add-card = Add a card…
page-values-remove = Remove the last column
page-values-part = { $whole }: { $part }
page-values-buy = Buy
page-values-sell = Sell
page-values-heading-value = Value
page-values-heading-standard = Standard
page-values-heading-here = At this table
page-values-badge = Changed values

page-values-jambo-start-gold = Starting gold
page-values-jambo-goal-gold = Goal
page-values-jambo-start-hand = Starting hand
page-values-jambo-actions = Actions
page-values-jambo-supply = Supply
page-values-jambo-cards = Cards
page-values-jambo-prices = Prices
page-values-jambo-amounts = Amounts on cards

page-values-livingstone-tent-prices = Tent prices
page-values-livingstone-tent-prices-entry = Column { $number }
page-values-livingstone-row-bonuses = Row bonuses
page-values-livingstone-row-bonuses-entry = Row { $number }
page-values-livingstone-tents = Tents
page-values-livingstone-start-coins = Starting coins
page-values-livingstone-stones = Stones
page-values-livingstone-gem-prices = Gem prices
page-values-livingstone-cards = Cards
page-values-livingstone-amounts = Amounts on cards
page-values-livingstone-queen-favour = The Queen’s favour

page-values-amount =
    { $card }: { $unit ->
        [cards] cards
        [draw] cards to fill a hand to
        [discard] cards to cut a hand to
        [gold] gold
        [wares] wares
       *[points] points a gem
    }

## The set-up form

page-setup-hints = Allow hints
page-setup-hints-note = Everyone may ask the coach for hints, which marks the game as assisted.
