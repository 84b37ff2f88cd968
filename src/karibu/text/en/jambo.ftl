### Jambo: its pieces, what each choice asks, what happened, and why a move is not allowed.

jambo-title = Jambo
jambo-credit = Jambo is by Rüdiger Dorn (Kosmos, 2004).
jambo-preset-standard = Standard

## Wares

jambo-piece-fruit = fruit
jambo-piece-hides = hides
jambo-piece-salt = salt
jambo-piece-silk = silk
jambo-piece-tea = tea
jambo-piece-trinkets = trinkets
jambo-pieces-fruit = { $count } fruit
jambo-pieces-hides =
    { $count ->
        [one] 1 hide
       *[other] { $count } hides
    }
jambo-pieces-salt = { $count } salt
jambo-pieces-silk = { $count } silk
jambo-pieces-tea = { $count } tea
jambo-pieces-trinkets =
    { $count ->
        [one] 1 trinket
       *[other] { $count } trinkets
    }

## Cards. A ware card of three is named by its wares.

jambo-family-ware = Ware card
jambo-family-stand = Stand
jambo-family-person = Person
jambo-family-animal = Animal
jambo-family-utility = Utility

jambo-card-all-six = All Six
jambo-card-small-stand = Small Stand
jambo-effect-small-stand = Three more spaces, for good. The game’s first costs 6 gold, later ones 3.
jambo-card-guard = Guard
jambo-effect-guard = Reaction: stop an animal that your rival plays.
jambo-card-rain-maker = Rain Maker
jambo-effect-rain-maker = Reaction: take the ware card that your rival has just traded with.
jambo-card-shaman = Shaman
jambo-effect-shaman = Turn all you have of one ware into as many of another.
jambo-card-psychic = Psychic
jambo-effect-psychic =
    See { $psychic-cards ->
        [one] the top card
       *[other] the top { $psychic-cards } cards
    } and take one. The rest stay in order.
jambo-card-tribal-elder = Tribal Elder
jambo-effect-tribal-elder =
    Fill your hand to { $tribal-elder-draw ->
        [one] 1 card
       *[other] { $tribal-elder-draw } cards
    }, or make your rival discard down to { $tribal-elder-discard }.
jambo-card-wise-man = Wise Man
jambo-effect-wise-man = This turn, lots cost you { $wise-man-gold } less and sell for { $wise-man-gold } more.
jambo-card-portuguese = Portuguese
jambo-effect-portuguese = Sell as many wares as you like, for { $portuguese-gold } gold each.
jambo-card-basket-maker = Basket Maker
jambo-effect-basket-maker =
    Pay { $basket-maker-gold } gold for { $basket-maker-wares ->
        [one] 1 ware
       *[other] { $basket-maker-wares } wares of one kind
    }.
jambo-card-traveling-merchant = Traveling Merchant
jambo-effect-traveling-merchant =
    Pick { $traveling-merchant-wares ->
        [one] 1 ware from the supply, and auction it
       *[other] { $traveling-merchant-wares } wares from the supply, and auction them
    }.
jambo-card-arabian-merchant = Arabian Merchant
jambo-effect-arabian-merchant =
    Show { $arabian-merchant-cards ->
        [one] the top card, and auction it
       *[other] the top { $arabian-merchant-cards } cards, and auction them
    }.
jambo-card-dancer = Dancer
jambo-effect-dancer =
    Discard a three-ware card, and sell any { $dancer-wares ->
        [one] 1 ware
       *[other] { $dancer-wares } wares
    } at its price.
jambo-card-carrier = Carrier
jambo-effect-carrier =
    Take { $carrier-cards ->
        [one] 1 card
       *[other] { $carrier-cards } cards
    }, or { $carrier-wares ->
        [one] 1 ware
       *[other] { $carrier-wares } wares of one kind
    }. Your rival gets the other.
jambo-card-drummer = Drummer
jambo-effect-drummer = Take a utility from the discard pile into your hand.
jambo-card-crocodile = Crocodile
jambo-effect-crocodile = Snatch a utility from your rival. You may use it once; then it is discarded.
jambo-card-parrot = Parrot
jambo-effect-parrot = Steal one ware from your rival.
jambo-card-hyena = Hyena
jambo-effect-hyena = See your rival’s hand, take a card, and give one back.
jambo-card-snake = Snake
jambo-effect-snake = Each of you keeps only one utility.
jambo-card-elephant = Elephant
jambo-effect-elephant = All wares on the stands are shared out afresh. You pick first.
jambo-card-ape = Ape
jambo-effect-ape = Both hands are shared out afresh, face up. You pick first.
jambo-card-lion = Lion
jambo-effect-lion = All utilities in play are shared out afresh. You pick first.
jambo-card-cheetah = Cheetah
jambo-effect-cheetah =
    Your rival gives you { $cheetah-gold } gold, or lets you draw { $cheetah-cards ->
        [one] 1 card
       *[other] { $cheetah-cards } cards
    }.
jambo-card-well = Well
jambo-effect-well = Pay { $well-gold } gold to draw a card.
jambo-card-drums = Drums
jambo-effect-drums = Give up a ware to draw a card.
jambo-card-throne = Throne
jambo-effect-throne = Swap one of your wares for one of your rival’s.
jambo-card-boat = Boat
jambo-effect-boat = Discard a card to take a ware.
jambo-card-scale = Scale
jambo-effect-scale = See the top 2 cards. Keep one; your rival gets the other.
jambo-card-mask = Mask
jambo-effect-mask = First thing in your turn, swap a card for the top discard.
jambo-card-supplies = Supplies
jambo-effect-supplies = Take the deck’s next ware card. Then pay { $supplies-gold } gold or discard a card.
jambo-card-kettle = Kettle
jambo-effect-kettle =
    Discard { $kettle-cards ->
        [one] a card, and draw one
       *[other] up to { $kettle-cards } cards, and draw as many
    }.
jambo-card-leopard-statue = Leopard Statue
jambo-effect-leopard-statue = Pay { $leopard-statue-gold } gold for any one ware.
jambo-card-weapons = Weapons
jambo-effect-weapons = Discard a card for { $weapons-gold } gold.

## What an open choice asks. The values are those of the view's `pending`.

jambo-prompt-keep = Keep this card, which ends your drawing, or discard it?
jambo-prompt-guard = Your rival plays the { $card }. A Guard would stop it.
jambo-prompt-rain-maker = Your rival traded with { $card }. A Rain Maker would bring you that card.
jambo-prompt-make-room = You have room for three utilities. Scrap one to make way for the { $card }.
jambo-prompt-store = Space is short: choose what to store. The last space costs 2 gold, and what you leave goes to the supply.
jambo-prompt-bid =
    { $bid ->
        [0] Auction: open the bidding, or pass.
       *[other] Auction: your rival bids { $bid }. Bid more, or pass and let it go.
    }
jambo-prompt-shaman-give-ware = Shaman: choose a ware. You give all that you have of it, for as many of another.
jambo-prompt-shaman-take-ware = Shaman: choose the ware of which you take { $amount }.
jambo-prompt-psychic-take-card = Psychic: these are the deck’s top cards. Take one.
jambo-prompt-tribal-elder-choose =
    Tribal Elder: fill your hand to { $tribal-elder-draw ->
        [one] 1 card
       *[other] { $tribal-elder-draw } cards
    }, or make your rival discard down to { $tribal-elder-discard }?
jambo-prompt-tribal-elder-discard =
    Your rival’s Tribal Elder makes you discard until you hold { $tribal-elder-discard ->
        [one] 1 card
       *[other] { $tribal-elder-discard } cards
    }.
jambo-prompt-portuguese-give-ware = Portuguese: sell wares for { $portuguese-gold } gold each.
jambo-prompt-basket-maker-take-ware = Basket Maker: choose a ware from the supply. You get { $basket-maker-wares } of it.
jambo-prompt-traveling-merchant-take-ware =
    Traveling Merchant: choose { $traveling-merchant-wares ->
        [one] 1 ware
       *[other] { $traveling-merchant-wares } wares
    } from the supply to auction.
jambo-prompt-dancer-discard = Dancer: discard the ware card whose selling price you want.
jambo-prompt-dancer-give-ware =
    Dancer: give any { $dancer-wares ->
        [one] 1 ware
       *[other] { $dancer-wares } wares
    }, for that card’s selling price.
jambo-prompt-carrier-choose =
    Carrier: take { $carrier-wares ->
        [one] 1 ware
       *[other] { $carrier-wares } wares of one kind
    }, or { $carrier-cards ->
        [one] 1 card
       *[other] { $carrier-cards } cards
    }? Your rival gets the other.
jambo-prompt-carrier-take-ware = Carrier: choose a ware from the supply. You get { $carrier-wares } of it.
jambo-prompt-drummer-take-card = Drummer: take a utility from the discard pile.
jambo-prompt-crocodile-take-card = Crocodile: snatch one of your rival’s utilities.
jambo-prompt-crocodile-use = Crocodile: you may use the { $borrowed } once, for no action, before it is discarded.
jambo-prompt-parrot-take-ware = Parrot: steal one of your rival’s wares.
jambo-prompt-hyena-take-card = Hyena: this is your rival’s hand. Take a card.
jambo-prompt-hyena-give-card = Hyena: give your rival a card in return.
jambo-prompt-snake-scrap = Snake: scrap utilities until you have only one.
jambo-prompt-elephant-take-ware = Elephant: all wares are being shared out. Take one.
jambo-prompt-ape-take-card = Ape: both hands are being shared out. Take a card.
jambo-prompt-lion-take-card = Lion: all utilities are being shared out. Take one.
jambo-prompt-cheetah-choose =
    Cheetah: give your rival { $cheetah-gold } gold, or let them draw { $cheetah-cards ->
        [one] 1 card
       *[other] { $cheetah-cards } cards
    }?
jambo-prompt-drums-give-ware = Drums: give up a ware, to draw a card.
jambo-prompt-throne-take-ware = Throne: choose the ware that you want from your rival.
jambo-prompt-throne-give-ware = Throne: choose the ware that you give for the { $ware }.
jambo-prompt-boat-discard = Boat: discard a card, to take a ware.
jambo-prompt-boat-take-ware = Boat: take a ware from the supply.
jambo-prompt-scale-take-card = Scale: take one of these. Your rival gets the other.
jambo-prompt-mask-discard = Mask: choose the card that you swap for the top discard.
jambo-prompt-supplies-pay = Supplies: pay { $supplies-gold } gold, or discard a card.
jambo-prompt-kettle-discard =
    Kettle: discard { $kettle-cards ->
        [one] a card
       *[other] up to { $kettle-cards } cards
    }, to draw as many.
jambo-prompt-leopard-statue-take-ware = Leopard Statue: take a ware from the supply.
jambo-prompt-weapons-discard = Weapons: discard a card, for { $weapons-gold } gold.

## Events. `player` is a name, or “You”. `known` is all, some or none: how much of the secret the reader saw.

jambo-event-look =
    { $known ->
        [none] { $player } looked at the top card.
       *[all] { $player } looked at the top card: { $card }.
    }
jambo-event-keep =
    { $known ->
        [none] { $player } kept it.
       *[all] { $player } kept { $card }.
    }
jambo-event-discard = { $player } discarded { $card }.
jambo-event-buy =
    { $fee ->
        [0] { $player } bought { $card } for { $price }.
       *[other] { $player } bought { $card } for { $price }, and paid { $fee } for the sixth space.
    }
jambo-event-sell = { $player } sold { $card } for { $price }.
jambo-event-build = { $player } built a small stand for { $price }.
jambo-event-lay = { $player } laid out the { $card }.
jambo-event-play = { $player } played the { $card }.
jambo-event-use = { $player } used the { $card }.
jambo-event-scrap = { $player } scrapped the { $card }.
jambo-event-end =
    { $bonus ->
        [0] { $player } ended the turn.
       *[other] { $player } ended the turn, and took { $bonus } gold for unspent actions.
    }
jambo-event-close = { $player } closed the game with { $gold } gold. One last turn follows.
jambo-event-win = { $player } won with { $gold } gold.
jambo-event-allow = { $player } did not react.
jambo-event-guard = { $player } stopped the { $card } with a Guard.
jambo-event-rain-maker = { $player } played a Rain Maker, and took { $card }.
jambo-event-shuffle = The discards were shuffled into a new deck.
jambo-event-draw =
    { $known ->
        [all] { $player } drew { $cards }.
        [some] { $player } drew { $count } cards, among them { $cards }.
       *[none]
            { $count ->
                [one] { $player } drew a card.
               *[other] { $player } drew { $count } cards.
            }
    }
jambo-event-peek =
    { $known ->
        [all] { $player } saw { $cards }.
       *[none]
            { $count ->
                [one] { $player } looked at the top card.
               *[other] { $player } looked at the top { $count } cards.
            }
    }
jambo-event-reveal = { $player } turned up { $cards }.
jambo-event-show-hand =
    { $known ->
        [all] { $player } had to show { $cards }.
       *[none] { $player } had to show their hand.
    }
jambo-event-pick =
    { $known ->
        [all] { $player } took { $card }.
       *[none] { $player } took one.
    }
jambo-event-receive =
    { $known ->
        [all] { $player } got the other card: { $card }.
       *[none] { $player } got the other card.
    }
jambo-event-retrieve = { $player } took { $card } from the discard pile.
jambo-event-take-cards = { $player } took { $cards }.
jambo-event-steal-card = { $player } snatched { $card }.
jambo-event-give-card = { $player } gave { $card } in return.
jambo-event-pay = { $player } paid { $gold } gold.
jambo-event-earn = { $player } took { $gold } gold.
jambo-event-pay-rival = { $player } handed over { $gold } gold.
jambo-event-let-draw = { $player } did not pay.
jambo-event-choose =
    { $option ->
        [draw] { $player } chose to draw.
        [discard] { $player } called for a discard down to { $tribal-elder-discard ->
            [one] 1 card
           *[other] { $tribal-elder-discard } cards
        }.
        [wares] { $player } chose the wares.
       *[cards] { $player } chose the cards.
    }
jambo-event-take-wares = { $player } took { $wares }.
jambo-event-give-wares = { $player } gave { $wares } to the supply.
jambo-event-leave-wares = { $player } did not store { $wares }, which went to the supply.
jambo-event-store =
    { $fee ->
        [0] { $player } stored { $ware }.
       *[other] { $player } stored { $ware }, and paid { $fee } for the sixth space.
    }
jambo-event-steal-ware = { $player } stole { $ware }.
jambo-event-swap-wares = { $player } took { $ware } in exchange for { $given }.
jambo-event-put-up = { $player } put { $ware } up for auction.
jambo-event-bid = { $player } bid { $gold }.
jambo-event-pass = { $player } passed.
jambo-event-win-auction = { $player } won the auction for { $gold } gold.
jambo-event-no-sale = Nobody bid.
jambo-event-pool-wares = All wares went into the middle: { $wares }.
jambo-event-pool-hand = { $player } put { $cards } into the middle.
jambo-event-pool-utilities = All utilities went into the middle.
jambo-event-draft-ware = { $player } picked { $ware }.
jambo-event-draft-card = { $player } picked { $card }.

## Why a move is not allowed

jambo-no-choice-open = No choice is open, so there is nothing to answer. Take an action, or end your turn.
jambo-not-an-answer = “{ $typed }” does not answer the open choice. You can: { $choices }.
jambo-no-actions-left = You have no action left: end your turn.
jambo-drawing-is-over = Drawing is over for this turn: it ends once you keep or play a card.
jambo-card-not-held = You do not hold { $card }.
jambo-utility-not-laid = { $card } is not among the utilities in front of you.
jambo-already-used = You have already used the { $card } this turn.
jambo-trade-ware-card = { $card } is a ware card: buy or sell with it.
jambo-not-a-ware-card = The { $card } is not a ware card, so it cannot buy or sell.
jambo-only-a-reaction = The { $card } is played only as a reaction, in your rival’s turn.
jambo-no-space = This lot needs { $wanted } free spaces; you have { $free }.
jambo-supply-short = The supply is { $wares } short of this lot.
jambo-too-poor-to-buy =
    { $fee ->
        [0] Buying this lot costs { $cost }; you have { $gold }.
       *[other] Buying this lot costs { $cost } ({ $price }, and { $fee } for the sixth space); you have { $gold }.
    }
jambo-lot-not-held = A lot is sold whole, and you lack { $wares }.
jambo-too-poor-to-build = This small stand costs { $price }; you have { $gold }.
jambo-bid-too-high = You cannot bid more than the { $gold } gold that you have.
jambo-bid-too-low = A bid must now be at least { $least }.
jambo-needs-one-gold = The { $card } costs { $well-gold } gold; you have { $gold }.
jambo-needs-two-gold = The { $card } costs { $needed } gold; you have { $gold }.
jambo-needs-gold-or-card = The { $card } must be paid for with { $supplies-gold } gold or a card; you have neither.
jambo-needs-ware = The { $card } needs a ware of yours; you have none.
jambo-needs-three-wares =
    The { $card } needs { $dancer-wares ->
        [one] 1 ware
       *[other] { $dancer-wares } wares
    } of yours.
jambo-needs-three-ware-card = The { $card } needs a ware card with three wares in your hand.
jambo-needs-card-in-hand = The { $card } needs a card from your hand; you hold none.
jambo-needs-card-to-draw = There is no card left to draw.
jambo-needs-two-to-draw = The { $card } needs two cards to draw.
jambo-needs-discard = The { $card } needs a card on the discard pile.
jambo-needs-discarded-utility = The { $card } needs a utility in the discard pile.
jambo-needs-ware-in-supply = The { $card } needs a ware in the supply.
jambo-needs-two-in-supply =
    The { $card } needs { $traveling-merchant-wares ->
        [one] 1 ware
       *[other] { $traveling-merchant-wares } wares
    } in the supply.
jambo-needs-pair-in-supply =
    The { $card } needs { $basket-maker-wares ->
        [one] 1 ware
       *[other] { $basket-maker-wares } wares of one kind
    } in the supply.
jambo-no-shaman-swap = The supply has too few of every other ware for the Shaman to make a swap.
jambo-no-throne-swap = The Throne needs a ware of your rival’s, and one of yours of another kind.
jambo-no-elder-choice =
    The Tribal Elder needs you to hold under { $tribal-elder-draw ->
        [one] 1 other card
       *[other] { $tribal-elder-draw } other cards
    }, or your rival over { $tribal-elder-discard }.
jambo-mask-too-late = The Mask works only before anything else in your turn.
jambo-borrowed-mask = A Mask works only at the start of a turn, so the Crocodile cannot use it.
jambo-rival-has-no-utility = The { $card } has nothing to take: your rival has no utility.
jambo-rival-has-no-ware = The { $card } has nothing to take: your rival has no ware.
jambo-rival-has-no-card = The { $card } has nothing to take: your rival holds no card.
jambo-no-spare-utility = The { $card } needs a player with two or more utilities.
jambo-nobody-has-ware = The { $card } has nothing to share out: nobody has a ware.
jambo-nobody-has-card = The { $card } has nothing to share out: nobody holds another card.
jambo-nobody-has-utility = The { $card } has nothing to share out: nobody has a utility.

## Why a position or a rules table is refused

jambo-too-few-cards = { $where } must add up to at least { $least }, to deal both hands.
jambo-too-many-lots = { $where } may have at most { $most } kinds of ware card. Give 0 copies to those that your box lacks.
jambo-too-many-wares = { $where } has more than the { $most } wares that fit on the stands.
jambo-too-many-utilities = { $where } has more than { $most } utilities.
jambo-not-a-utility = { $where } has “{ $name }”, which is not a utility.
jambo-not-over = A game that is over must have a closer, and nothing pending.
jambo-impossible-choice = position.pending: the step “{ $step }” with the card “{ $name }” cannot be played out from this position.
