### Livingstone's table in the browser. `player` is a name, or “You”.

## The board

page-livingstone-board = The river and its camps
page-livingstone-points-heading = Points
page-livingstone-bonus-heading = Row bonus
page-livingstone-bonus-heading-short = Bonus
page-livingstone-price-heading = Tent price
page-livingstone-progress = Column { $column } of { $columns }
page-livingstone-progress-over = At the falls
page-livingstone-progress-last = Last round
page-livingstone-progress-stays = Column { $column } of { $columns }: the boat stays
page-livingstone-column = Column { $column }: a tent costs { $price }.
page-livingstone-column-boat = Column { $column }, with the boat: a tent costs { $price }.
page-livingstone-row = Row { $row }: a tent scores { $row }.
page-livingstone-tent-of = Tent: { $player }
page-livingstone-pitch-here = Choose row { $row } for the tent
page-livingstone-bonus = The most tents in row { $row } score { $bonus } at the end.
page-livingstone-bonus-share = { $player } would get { $points } now.
page-livingstone-gain = +{ $points }
page-livingstone-loss = −{ $points }

## The players

page-livingstone-players = Players
page-livingstone-details = Details: { $player }
page-livingstone-score =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
page-livingstone-bonus-now = Row bonuses if the game ended now: { $points }
page-livingstone-money =
    { $count ->
        [one] 1 coin in purse and chest together
       *[other] { $count } coins in purse and chest together
    }
page-livingstone-range = { $least }–{ $most }
page-livingstone-chest-range = From { $least } to { $most } given to the Queen
page-livingstone-chest-exact = { $count } given to the Queen
page-livingstone-chest-shut = The chest is still shut
page-livingstone-hand-size =
    { $count ->
        [one] 1 card in hand
       *[other] { $count } cards in hand
    }
page-livingstone-tents-left =
    { $count ->
        [one] 1 tent left
       *[other] { $count } tents left
    }
page-livingstone-last-die = Last die this round: { $die }
page-livingstone-no-die-yet = No die yet this round
page-livingstone-done = Done
page-livingstone-done-about = Takes no more dice this round
page-livingstone-starter = Began this round
page-livingstone-open-hands = All hands
page-livingstone-hand-of = Cards: { $player }
page-livingstone-no-hands = Nobody holds a card.

## The bag and the cards on the table

page-livingstone-supply = Bag and cards
page-livingstone-supply-open = Look at the bag and the discards
page-livingstone-bag = In the bag
page-livingstone-aside = Set aside
page-livingstone-stones = Stones
page-livingstone-aside-count = { $count } aside
page-livingstone-white-about = When the white stone is dug up, all that lies aside goes back in the bag.
page-livingstone-deck = Deck
page-livingstone-deck-size =
    { $count ->
        [one] 1 card in the deck
       *[other] { $count } cards in the deck
    }
page-livingstone-discards = Discards
page-livingstone-discards-order = Discards, latest first
page-livingstone-no-discards = Nothing is discarded yet.
page-livingstone-boxed = Out of the game: { $cards }.
page-livingstone-copies = ×{ $count }
page-livingstone-in-deck = { $count } in the game

## My camp

page-livingstone-camp = Your camp
page-livingstone-purse = Purse
page-livingstone-purse-holds =
    { $count ->
        [one] 1 coin in your purse
       *[other] { $count } coins in your purse
    }
page-livingstone-chest = Give
page-livingstone-chest-button = Give to the Queen. Your chest holds { $count }.
page-livingstone-queen-out =
    { $queen_favour ->
        [0] Least so far
       *[other] No favour yet
    }
page-livingstone-queen-unsure =
    { $queen_favour ->
        [0] May be least
       *[other] Favour in doubt
    }
page-livingstone-queen-ahead = Can be overtaken
page-livingstone-queen-safe =
    { $queen_favour ->
        [0] Safe
       *[other] Favour won
    }
page-livingstone-gems = Your gems
page-livingstone-gem-button = Sell gems: you have { $stones }, at { $price } each
page-livingstone-hand = Your cards
page-livingstone-no-cards = No cards
page-livingstone-card-copies = { $card }, { $count } copies

## The prompt

page-livingstone-turn = The turn
page-livingstone-ask-die = Your turn: pick a die.
page-livingstone-ask-higher-die = Your turn: pick a die higher than your { $last }.
page-livingstone-ask-second-die = Second Die: pick one higher than your { $last }.
page-livingstone-ask-action = What will you do with the { $die }?
page-livingstone-ask-last-action = What will you do with the { $die }? Taking it ends your round.
page-livingstone-ask-end = Sell, give or play a card if you wish, then end your turn.
page-livingstone-ask-last-turn =
    { $queen_favour ->
        [0] This may be your last turn. Whoever gives the Queen least is out.
       *[other] This may be your last turn. Whoever gives the Queen most scores { $queen_favour }.
    }
page-livingstone-ask-pitch = Choose the tent’s row, and how to pay.
page-livingstone-ask-sale = Choose the gems to sell. Those that you keep score at the end.
page-livingstone-ask-gift =
    { $queen_favour ->
        [0] How much for the Queen? Whoever gives least is out at the end.
       *[other] How much for the Queen? Whoever gives most scores { $queen_favour } at the end.
    }
page-livingstone-ask-sit-out = Take no more dice this round?
page-livingstone-ask-card = Play { $card }?
page-livingstone-my-turn = Your turn
page-livingstone-bot-turn = A bot is playing for you.
page-livingstone-turn-of = { $player }’s turn
page-livingstone-looking-back = This is how the table stood. Go to the latest move to play on.
page-livingstone-looking-back-open = The game is over. This is how the table stood, with all hands open.
page-livingstone-scoring = Column { $column } is scored.
page-livingstone-not-now = You can do this in your own turn.
page-livingstone-take-back = Take back
page-livingstone-skip = Skip
page-livingstone-cancel = Back

## Dice, and what they buy

page-livingstone-dice = Dice
page-livingstone-die = Die { $die }
page-livingstone-die-last = Die { $die }, which ends your round
page-livingstone-last-tag = last
page-livingstone-no-dice = No dice left
page-livingstone-actions = Actions
page-livingstone-card-action = Draw a card
page-livingstone-card-about = One card, whatever the die
page-livingstone-card-risk = Collapse risk: { $percent }%
page-livingstone-card-safe = No risk of the Collapse
page-livingstone-coins-any = Take coins
page-livingstone-coins-about = As many as the die shows
page-livingstone-coins-action =
    { $die ->
        [one] Take 1 coin
       *[other] Take { $die } coins
    }
page-livingstone-coins-after = Your purse will hold { $count }
page-livingstone-mine-any = Dig for gems
page-livingstone-mine-about = As many stones as the die shows
page-livingstone-mine-action =
    { $count ->
        [one] Dig 1 stone
       *[other] Dig { $count } stones
    }
page-livingstone-mine-worth = About { NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } coins
page-livingstone-mine-gem = A gem: { $percent }%
page-livingstone-mine-white = White stone: { $percent }%
page-livingstone-tent-any = Pitch a tent
page-livingstone-tent-about = In the die’s row, for { $price }
page-livingstone-tent-action =
    { $price ->
        [0] Pitch a tent, free
       *[other] Pitch for { $price }
    }
page-livingstone-tent-points = Scores { $points } in row { $row }
page-livingstone-tent-points-twice = Scores { $points } in row { $row }, in two rounds
page-livingstone-tent-bonus = Row bonus +{ $bonus }
page-livingstone-tent-with-card = Pitch with a card
page-livingstone-use-card = Use a card
page-livingstone-row-choice = Row { $row }
page-livingstone-spends-any-row = Spends Any Row
page-livingstone-pitch-free = Spend Free Tent

## Selling, giving and playing

page-livingstone-sale = Sell gems
page-livingstone-sell =
    { $count ->
        [0] Sell
       *[other] Sell for { $coins }
    }
page-livingstone-all = All
page-livingstone-select-all = Select all
page-livingstone-sell-fewer = Sell one { $stone } fewer
page-livingstone-sell-more = Sell one more { $stone }
page-livingstone-gift = Give to the Queen
page-livingstone-rival-chest = { $player }: { $amount } in the chest
page-livingstone-gift-amount = Coins to give
page-livingstone-give-fewer = Give one coin fewer
page-livingstone-give-more = Give one more coin
page-livingstone-give = Give { $count }
page-livingstone-gift-after = Your chest will hold { $chest }, and your purse { $purse }.
page-livingstone-play = Play { $card }
page-livingstone-play-coins =
    Take { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
page-livingstone-play-points = Score { $points }
page-livingstone-play-both = Sell for { $coins } and score { $points }

## Ending a turn

page-livingstone-end = End turn
page-livingstone-give-and-end = Give { $count } and end turn
page-livingstone-keep-and-end = Keep { $count } and end turn
page-livingstone-unsold-title = Give the Queen no more?
page-livingstone-unsold-text =
    { $queen_favour ->
        [0] This may be your last turn, and whoever gives least is out. You still hold gems or cards that would bring coins to give.
       *[other] This may be your last turn, and whoever gives most scores { $queen_favour }. You still hold gems or cards that would bring coins to give.
    }
page-livingstone-keep-title =
    { $count ->
        [one] Keep your coin?
       *[other] Keep your { $count } coins?
    }
page-livingstone-keep-text = This may be your last turn, and coins left in your purse score nothing.
page-livingstone-keep-out =
    { $queen_favour ->
        [0] You have given the Queen least so far. If that stays so, you are out.
       *[other] As things stand, you get none of the Queen’s favour.
    }
page-livingstone-keep-unsure =
    { $queen_favour ->
        [0] You may have given the Queen least, which would put you out.
       *[other] A rival may have given as much or more, so the Queen’s favour is in doubt.
    }
page-livingstone-keep-ahead =
    { $queen_favour ->
        [0] The others can still give the Queen more than you, which would put you out.
       *[other] You have given most so far, but can still lose the Queen’s favour.
    }
page-livingstone-keep-safe =
    { $queen_favour ->
        [0] You have given the Queen enough to stay in.
       *[other] The Queen’s favour is yours, whatever your rivals give.
    }
page-livingstone-keep-confirm =
    { $count ->
        [one] Keep it
       *[other] Keep them
    }
page-livingstone-sit-out = Sit out this round
page-livingstone-sit-out-about = Your turn ends now, and you play again after the next roll.
page-livingstone-sit-out-last = Coins left in your purse score nothing.
page-livingstone-sit-out-confirm = Sit out
page-livingstone-give-and-sit-out = Give { $count } and sit out
page-livingstone-keep-and-sit-out = Keep { $count } and sit out
page-livingstone-no-tents-scored = No tent stands in column { $column }.

## The end

page-livingstone-final-scores = Final scores
page-livingstone-counting = The boat has reached the falls. Rows, gems and cards are counted.
page-livingstone-opening =
    { $queen_favour ->
        [0] The Queen opens the chests. Whoever gave least is out.
       *[other] The Queen opens the chests. Whoever gave most scores her favour.
    }
page-livingstone-won =
    { $points ->
        [one] { $players } won with 1 point.
       *[other] { $players } won with { $points } points.
    }
page-livingstone-won-early = { $players } won.
page-livingstone-no-winner = Nobody won.
page-livingstone-gave-up = { $players } resigned.
page-livingstone-too-long = The game was stopped for its length.
page-livingstone-went-out = { $players } gave the Queen least, and went out.
page-livingstone-nobody-out =
    { $queen_favour ->
        [0] All gave the Queen the same, so nobody went out.
       *[other] The Queen’s favour, worth { $queen_favour }, goes to the largest gift. Nobody is out.
    }
page-livingstone-from-play = Scored so far
page-livingstone-from-rows = Rows
page-livingstone-from-gems = Gems
page-livingstone-from-cards = Cards held
page-livingstone-from-favour = Favour
page-livingstone-fate-winner = Winner
page-livingstone-fate-out = Out
page-livingstone-fate-late = Out of time
page-livingstone-fate-resigned = Resigned
