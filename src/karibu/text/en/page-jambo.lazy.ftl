### Jambo's table in the browser.

## Places and pieces

page-jambo-side = { $name }’s side of the market
page-jambo-my-side = Your side of the market
page-jambo-middle = Between the stands
page-jambo-gold = { $gold } of { $goal } gold
page-jambo-goal = of { $goal }
page-jambo-no-cards = No cards
page-jambo-stands =
    { $free ->
        [0] Stands: full
        [one] Stands: 1 of { $spaces } spaces is free
       *[other] Stands: { $free } of { $spaces } spaces are free
    }
page-jambo-sixth-space = The sixth space is the last to fill, and costs { $fee } gold each time.
page-jambo-utilities = Utilities
page-jambo-utility-place = Utility
page-jambo-supply = Supply
page-jambo-supply-pile = { $wares } in the supply
page-jambo-supply-pile-picked = { $wares } in the supply, { $picked } picked
page-jambo-deck = Deck
page-jambo-deck-size =
    { $count ->
        [one] Deck: 1 card
       *[other] Deck: { $count } cards
    }
page-jambo-deck-draw = Draw from the deck of { $count }
page-jambo-deck-draw-short = Draw
page-jambo-foreseen = Next in the deck
page-jambo-foreseen-cards = Next in the deck: { $cards }
page-jambo-discards = Discards
page-jambo-discards-top = Browse the discards: { $count }, with { $card } on top
page-jambo-discards-empty = Discards: none
page-jambo-discards-title = Discards, from the top
page-jambo-hand = Your hand
page-jambo-hand-empty = No cards in hand
page-jambo-hand-of = { $name }’s hand
page-jambo-hand-size =
    { $count ->
        [one] { $name } holds 1 card
       *[other] { $name } holds { $count } cards
    }
page-jambo-hand-known = { $name } holds { $count }, among them { $cards }
page-jambo-face-down = A card, face down

## Cards

page-jambo-card = { $card }. { $effect }
page-jambo-lot = Buy this lot for { $buy }, or sell it for { $sell }.
page-jambo-lot-held =
    { $held ->
        [0] You hold none of its wares.
       *[other] You hold { $held } of its { $size } wares.
    }
page-jambo-played-by = Played by { $name }
page-jambo-can-sell = Sell
page-jambo-can-buy = Buy
page-jambo-known-to-rival = Your rival knows that you hold this card.
page-jambo-is-used = It has been used this turn.
page-jambo-usable = You can use this now.
page-jambo-copies =
    { $count ->
        [one] 1 copy
       *[other] { $count } copies
    }
page-jambo-family-ware = Ware cards
page-jambo-family-stand = Stands
page-jambo-family-person = People
page-jambo-family-animal = Animals
page-jambo-family-utility = Utilities

## The turn

page-jambo-prompt = What to do
page-jambo-my-turn = Your turn
page-jambo-my-earlier-turn = This was your turn
page-jambo-rivals-turn = Rival’s turn
page-jambo-bots-turn = Your bot’s turn
page-jambo-turn-of = { $name }’s turn
page-jambo-phase-draw = Drawing
page-jambo-phase-play = Playing
page-jambo-actions = { $left } of { $count } actions left
page-jambo-last-turn = Last turn
page-jambo-wise-men =
    { $count ->
        [one] Wise Man
       *[other] { $count } Wise Men
    }
page-jambo-first-to = Buy low, sell high. { $goal } gold closes the game.
page-jambo-chase = { $name } closed the game with { $gold } gold. Match that to win.
page-jambo-chased = The game is closed. { $name } needs { $gold } gold to win.
page-jambo-my-last-turn = Your last turn
page-jambo-last-turn-of = { $name }’s last turn

# Under each card that was played this turn.
page-jambo-trail = This turn so far
page-jambo-trail-keep = Kept
page-jambo-trail-discard = Discarded
page-jambo-trail-buy = Bought
page-jambo-trail-sell = Sold
page-jambo-trail-build = Built
page-jambo-trail-lay = Laid out
page-jambo-trail-play = Played
page-jambo-trail-use = Used
page-jambo-trail-guard = Stopped it
page-jambo-trail-rain-maker = Took it

## What is asked

page-jambo-ask-start = Draw a card, or pick one to play.
page-jambo-ask-draw = Draw again, or pick a card to play.
page-jambo-ask-play = Pick a card to play or a utility to use.
page-jambo-ask-end = You have no action left. End your turn.
page-jambo-ask-stuck = Nothing more can be played. End your turn.
page-jambo-ends-drawing = Playing a card ends your drawing for this turn.
page-jambo-unstored =
    { $count ->
        [one] You would lose 1 ware that you cannot store.
       *[other] You would lose { $count } wares that you cannot store.
    }
page-jambo-end-closes = Ending now closes the game. Your rival then has one last turn.
page-jambo-no-reaction = You hold no card that could answer.
page-jambo-cannot-outbid = You have too little gold to bid.
page-jambo-earlier = This is how the table stood. Go to the latest move to play on.
page-jambo-bot-plays = A bot is playing for you.
page-jambo-waiting =
    { $step ->
        [keep] { $name } is looking at a card.
        [guard] { $name } may answer with a Guard.
        [rain-maker] { $name } may answer with a Rain Maker.
        [make-room] { $name } is making room for a utility.
        [store] { $name } is choosing what to store.
        [bid] { $name } is to bid or pass.
        [none] { $name } is choosing an action.
       *[other] { $card }: { $name } is choosing.
    }

## Buttons

page-jambo-draw = Draw a card
page-jambo-end =
    { $bonus ->
        [0] End turn
       *[other] End turn, +{ $bonus } gold
    }
page-jambo-end-last =
    { $bonus ->
        [0] End the game
       *[other] End the game, +{ $bonus } gold
    }
page-jambo-take-back = Take back
page-jambo-cancel = Put it back
page-jambo-buy =
    { $fee ->
        [0] Buy for { $buy }
       *[other] Buy for { $buy } + { $fee } fee
    }
page-jambo-sell = Sell for { $sell }
page-jambo-build = Build for { $price }
page-jambo-lay = Lay out the { $card }
page-jambo-play = Play the { $card }
page-jambo-use = Use the { $card }
page-jambo-keep = Keep
page-jambo-reject = Discard
page-jambo-allow = Let it happen
page-jambo-leave-unused = Discard it unused
page-jambo-pay = Pay { $supplies-gold } gold
page-jambo-bid = Bid { $gold }
page-jambo-bid-amount = Your bid
page-jambo-bid-less = Bid less
page-jambo-bid-more = Bid more
page-jambo-pass = Pass
page-jambo-high-bid = { $name } bids
page-jambo-my-high-bid = You bid
page-jambo-no-bid = No bid yet

# The button that confirms the picked pieces: by card and step if there is one, else by step.
page-jambo-pick =
    { $kind ->
        [ware]
            { $count ->
                [one] Pick a ware
               *[other] Pick { $count } wares
            }
       *[card]
            { $count ->
                [one] Pick a card
               *[other] Pick { $count } cards
            }
    }
page-jambo-pick-more = Pick { $count } more
page-jambo-confirm-make-room = Scrap the { $card }
page-jambo-confirm-scrap =
    { $count ->
        [one] Scrap the { $card }
       *[other] Scrap { $count } utilities
    }
page-jambo-confirm-store =
    { $count ->
        [0] Store nothing
        [one] Store { $ware }
       *[other] Store { $count } wares
    }
page-jambo-confirm-store-paying =
    { $count ->
        [one] Store { $ware } for { $gold } gold
       *[other] Store { $count } wares for { $gold } gold
    }
page-jambo-confirm-take-ware =
    { $count ->
        [one] Take { $ware }
       *[other] Take { $count } wares
    }
page-jambo-confirm-give-ware = Give { $ware }
page-jambo-confirm-take-card = Take { $card }
page-jambo-confirm-give-card = Give { $card }
page-jambo-confirm-discard =
    { $count ->
        [one] Discard { $card }
       *[other] Discard { $count } cards
    }
page-jambo-confirm-pay = Discard { $card }
page-jambo-confirm-shaman-give-ware = Give all your { $ware }
page-jambo-confirm-portuguese-give-ware = Sell { $count } for { $gold } gold
page-jambo-confirm-dancer-give-ware = Sell { $count } for { $gold } gold
page-jambo-confirm-traveling-merchant-take-ware = Start the auction
page-jambo-confirm-weapons-discard = Discard it for { $gold } gold

page-jambo-option-tribal-elder-draw = Fill my hand to { $tribal-elder-draw }
page-jambo-option-tribal-elder-draw-refused = You hold { $tribal-elder-draw } or more.
page-jambo-option-tribal-elder-discard = Cut their hand to { $tribal-elder-discard }
page-jambo-option-tribal-elder-discard-refused = They hold { $tribal-elder-discard } or fewer.
page-jambo-option-carrier-wares =
    Take { $carrier-wares ->
        [one] 1 ware
       *[other] { $carrier-wares } wares
    }
page-jambo-option-carrier-cards =
    Take { $carrier-cards ->
        [one] 1 card
       *[other] { $carrier-cards } cards
    }
page-jambo-option-cheetah-pay = Give { $cheetah-gold } gold
page-jambo-option-cheetah-pay-refused = You have too little.
page-jambo-option-cheetah-cards = Let them draw { $cheetah-cards }

## The end

page-jambo-over = The game is over.
page-jambo-looking-back = The game is over. This is how the table stood, with both hands open.
page-jambo-wins =
    { $who ->
        [reader] You win!
       *[other] { $players } wins
    }
page-jambo-no-winner = Nobody wins
page-jambo-score = { $gold } gold
page-jambo-closed = { $players } closed the game.
page-jambo-fell-short = { $players } ended the last turn { $gold } gold short.
page-jambo-overtook = { $players } ended the last turn { $gold } gold ahead.
page-jambo-drew-level = { $players } drew level in the last turn, which wins a tie.
page-jambo-gave-up = { $players } resigned.
page-jambo-too-long = The game was stopped for its length.

## What a card does to me, when my rival plays it

page-jambo-against-crocodile = They snatch a utility of yours, and may use it once before it is discarded.
page-jambo-against-parrot = They steal one of your wares.
page-jambo-against-hyena = They see your hand, take a card, and give you one.
page-jambo-against-elephant = All wares on the stands are shared out afresh. You pick second.
page-jambo-against-ape = Both hands are shared out afresh, face up. You pick second.
page-jambo-against-lion = All utilities in play are shared out afresh. You pick second.
page-jambo-against-cheetah =
    You must give them { $cheetah-gold } gold, or let them draw { $cheetah-cards ->
        [one] 1 card
       *[other] { $cheetah-cards } cards
    }.
page-jambo-against-tribal-elder =
    They fill their hand to { $tribal-elder-draw ->
        [one] 1 card
       *[other] { $tribal-elder-draw } cards
    }, or make you discard down to { $tribal-elder-discard }.
page-jambo-against-carrier =
    They take { $carrier-cards ->
        [one] 1 card
       *[other] { $carrier-cards } cards
    }, or { $carrier-wares ->
        [one] 1 ware
       *[other] { $carrier-wares } wares of one kind
    }. You get the other.
page-jambo-against-throne = They swap one of their wares for one of yours.
page-jambo-against-scale = They keep one of the top 2 cards, and you get the other.
