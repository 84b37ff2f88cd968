### The coach: moves in words, and the facts that it gives as reasons. “You” is the player who is to move.

game-lacks-evaluator = This game has no evaluator, so no net can be trained for it.
game-lacks-net = The game { $game } comes with no net, which strong, master and the coach need. “karibu train” makes one.
review-too-much-work = This game is too large to review. Its rules or its position make each move take too long to judge.
review-too-long = A game of more than { $most } moves is too long to review.

## Jambo's moves, as a short order to the player

jambo-move-draw = Look at the top card
jambo-move-keep = Keep the card
jambo-move-discard = Discard the card
jambo-move-end = End the turn
jambo-move-done = Stop there
jambo-move-pass = Pass
jambo-move-bid = Bid { $gold }
jambo-move-buy-card = Buy { $card }
jambo-move-sell-card = Sell { $card }
jambo-move-play-card = Play { $card }
jambo-move-use-card = Use { $card }
jambo-move-discard-card = Discard { $card }
jambo-move-scrap-card = Scrap { $card }
jambo-move-take-card = Take { $card }
jambo-move-give-card = Give { $card }
jambo-move-take-ware = Take { $ware }
jambo-move-give-ware = Give { $ware }
jambo-move-store-ware = Store { $ware }
jambo-move-choose-draw = Fill your hand
jambo-move-choose-discard = Make your rival discard
jambo-move-choose-cards = Choose the cards
jambo-move-let-draw = Let your rival draw { $count }
jambo-move-choose-wares = Choose the wares
jambo-move-choose-pay = Pay

## Jambo's reasons. `rival` is the rival's gold.

jambo-reason-wins = Wins the game, with { $gold } gold against { $rival }.
jambo-reason-wins-unless-guarded = Only if no Guard stops your animal do you win, with { $gold } gold against { $rival }.
jambo-reason-falls-short = Ending the turn this way loses, with { $gold } gold against { $rival }.
jambo-reason-closes = Closes the game with { $gold } gold. Your rival has { $rival }, and one turn to match you.
jambo-reason-sells-now = You can then sell { $card } this turn, for { $price }.
jambo-reason-sells-later = You then hold the card and the wares to sell { $card } for { $price }.
jambo-reason-one-short = You are then one ware short of selling { $card } for { $price }.
jambo-reason-more-sellers = { $percent }% of the unseen cards then sell wares that you have.
jambo-reason-keeps-hand = Keeps all of your cards.
jambo-reason-sells = Sells for { $price }, which brings you to { $gold } gold.
jambo-reason-buys =
    { $fee ->
        [0] Brings { $wares } for { $price } gold.
       *[other] Brings { $wares } for { $price } gold, and { $fee } more for the sixth space.
    }
jambo-reason-bonus = Earns { $gold } gold for your { $count } spare actions.
jambo-reason-unsold = Leaves { $card } unsold, which would fetch { $price }.
jambo-reason-builds = Gives you { $spaces } spaces in all, for { $price } gold.
jambo-reason-lays =
    { $used ->
        [yes] You can use { $card } at once, and again in each later turn.
       *[no] You can use { $card } once in each turn from now on.
    }
jambo-reason-better-prices = The better prices are worth { $gold } gold this turn.
jambo-reason-top-card = You know the top card: { $card }.
jambo-reason-draw-sells = { $percent }% of the cards that you could draw sell wares that you have.
jambo-reason-draw-ware-card = { $percent }% of the cards that you could draw are ware cards.
jambo-reason-draws-on =
    { $count ->
        [0] You have no action left to draw again.
        [one] You may draw again, with your last action.
       *[other] You may draw again, with { $count } actions left.
    }
jambo-reason-bids-for-wares = If your rival passes, you get { $wares } for { $gold } gold.
jambo-reason-bids-for-cards = If your rival passes, you get { $cards } for { $gold } gold.
jambo-reason-lets-go = Your rival pays { $gold } gold for the lot.
jambo-reason-guards = Stops your rival’s { $card }.
jambo-reason-saves = Keeps your { $card } for later.
jambo-reason-hands = Cards in hand: { $own } for you, and { $rival } for your rival.
jambo-reason-utilities = Utilities at stake: { $own } of yours, and { $rival } of your rival’s.
jambo-reason-stands = Wares at stake: { $own } of yours, and { $rival } of your rival’s.
jambo-reason-auction = Opens an auction, in which you can bid up to { $gold }, and your rival { $rival }.
jambo-reason-supplies = Searches the deck for its next ware card.
jambo-reason-draws =
    { $count ->
        [one] Draws a card.
       *[other] Draws { $count } cards.
    }
jambo-reason-peeks =
    { $count ->
        [one] Gives you the top card.
       *[other] Gives you the pick of the top { $count } cards.
    }
jambo-reason-rival-loses-wares = Your rival loses { $wares }.
jambo-reason-rival-loses-cards = Your rival loses { $cards }.
jambo-reason-brings-wares = Brings you { $wares }.
jambo-reason-brings-cards = Adds { $cards } to your hand.
jambo-reason-earns = Earns { $gold } gold.
jambo-reason-costs = Costs { $gold } gold.
jambo-reason-spoils-sale = You can then no longer sell { $card }.
jambo-reason-guard-risk =
    { $percent ->
        [0] Your rival cannot hold a Guard.
        [100] Your rival holds a Guard, which can stop your animal.
       *[other] A hand like your rival’s has a Guard { $percent }% of the time.
    }
jambo-reason-skips-draw = Gives up this turn’s draw, and saves its action.
jambo-reason-only-move = There is no other move.
jambo-reason-stops = Does no more with { $card }.
jambo-reason-ware-wanted =
    { $count ->
        [0] No card in your hand sells { $ware }.
        [one] 1 card in your hand sells { $ware }.
       *[other] { $count } cards in your hand sell { $ware }.
    }
jambo-reason-lot-lacks =
    { $count ->
        [0] { $card } sells for { $price }, and you have its wares.
       *[other] { $card } sells for { $price }, and you lack { $count } of its wares.
    }
jambo-reason-stands-at = You have { $gold } gold, and your rival { $rival }.
jambo-reason-ends-on = You end the turn with { $gold } gold, and your rival has { $rival }.

## Livingstone's moves

livingstone-move-card = Draw a card with the { $die }
livingstone-move-coins = Take coins with the { $die }
livingstone-move-mine = Dig with the { $die }
livingstone-move-tent =
    { $free ->
        [yes] Pitch a free tent in row { $row } with the { $die }
       *[no] Pitch a tent in row { $row } with the { $die }
    }
livingstone-move-sell = Sell a { $stone }
livingstone-move-donate = Give { $coins } to the Queen
livingstone-move-play = Play { $card }
livingstone-move-end = End the turn
livingstone-move-pass = Pass

## Livingstone's reasons

livingstone-reason-tent =
    Scores { $points ->
        [one] 1 point
       *[other] { $points } points
    }, for { $price ->
        [0] no coins
        [one] 1 coin
       *[other] { $price } coins
    }.
livingstone-reason-row-bonus = Adds { $points } to your share of row { $row }’s bonus, as the tents now stand.
livingstone-reason-mine = Finds a gem { $percent }% of the time. The average haul sells for { $coins }.
livingstone-reason-coins = Adds { $count } to your purse, which then holds { $purse }.
livingstone-reason-card = A { $die } draws one card, as any other die would.
livingstone-reason-collapse = The card is the Collapse { $percent }% of the time. Your gems are worth { $own }, and all others’ { $rivals }.
livingstone-reason-higher-dice =
    { $count ->
        [one] Leaves 1 higher die
       *[other] Leaves { $count } higher dice
    }, { $rivals ->
        [0] and no rival is still in the round
        [one] with 1 rival still in the round
       *[other] with { $rivals } rivals still in the round
    }.
livingstone-reason-last-die = No higher die is left, so this is your last of the round.
livingstone-reason-sells =
    { $count ->
        [one] A { $stone } fetches 1 coin.
       *[other] A { $stone } fetches { $count } coins.
    }
livingstone-reason-affords-tent = You can then pay the { $price } that a tent costs here.
livingstone-reason-keeps-gems = Keeps your gems, which are worth { $coins } in coins, or { $points } in points at the end.
livingstone-reason-early-gift = Leaves { $purse } in your purse. A gift counts the same in the last round.
livingstone-reason-passes =
    { $count ->
        [one] Gives up a die that you could still take.
       *[other] Gives up { $count } dice that you could still choose from.
    }
livingstone-reason-second-die =
    { $count ->
        [one] You take the one higher die before any rival can.
       *[other] You choose among { $count } higher dice before any rival can.
    }
livingstone-reason-boat-stays = Scores this column again: so far { $own } for you, and at most { $rival } for a rival.
livingstone-reason-gains-points =
    { $count ->
        [one] Scores 1 point.
       *[other] Scores { $count } points.
    }
livingstone-reason-gains-coins =
    { $count ->
        [one] Brings 1 coin.
       *[other] Brings { $count } coins.
    }
livingstone-reason-queen-safe = Your chest then holds { $chest }: enough for the Queen, whatever your rivals do.
livingstone-reason-queen-ahead = Your chest then holds { $chest }, which is not the meanest gift so far, but can still be overtaken.
livingstone-reason-queen-unsure = Your chest then holds { $chest }, which may prove the meanest gift.
livingstone-reason-queen-out = Your chest then holds { $chest }, which is the meanest gift as things stand.
livingstone-reason-favour-safe = Your chest then holds { $chest }. The Queen’s favour is yours, whatever your rivals give.
livingstone-reason-favour-ahead = Your chest then holds { $chest }. You have given most so far, but can still lose the Queen’s favour.
livingstone-reason-favour-unsure = Your chest then holds { $chest }. A rival may have given as much or more, so the Queen’s favour is in doubt.
livingstone-reason-favour-out = Your chest then holds { $chest }. As things stand, you get none of the Queen’s favour.
livingstone-reason-money =
    { $rivals ->
        [one] Counting any gems, you have { $own } for the Queen so far, and your rival { $rival }.
       *[other] Counting any gems, you have { $own } for the Queen so far, and the poorest rival { $rival }.
    }
livingstone-reason-money-for-favour = Counting any gems, you have { $own } for the Queen so far, and no rival has more than { $rival }.

## What decided a game. It is told of any seat, so it names nobody.

review-needs-seat = This game is not over, and a review would show what each player holds. Name the seat to judge.
review-story-resigned = Resigned, with the chance of winning at { $chance }%.
review-story-rivals-resigned = Won by resignation, with the chance of winning at { $chance }%.
review-story-resigned-early = Resigned. A bot made the remaining moves, and they are judged here too.
review-story-out-of-time = Ran out of time, with the chance of winning at { $chance }%.
review-story-rivals-out-of-time = Won on time, with the chance of winning at { $chance }%.
review-story-out-of-time-early = Ran out of time. A bot made the remaining moves, and they are judged here too.
review-story-gradual = No single turn made much difference.
review-story-fell =
    Turn { $turn } cost the most: the chance of winning fell from { $before }% to { $after }%{ $cause ->
        [own] , mainly through a poor decision
        [luck] , mainly through bad luck
       *[unclear] {""}
    }.
review-story-rose =
    Turn { $turn } gained the most: the chance of winning rose from { $before }% to { $after }%{ $cause ->
        [rivals] , mainly through a rival’s poor decision
        [luck] , mainly through good luck
       *[unclear] {""}
    }.
livingstone-story-out = Gave the Queen least, which loses whatever the score.
review-accuracy = Accuracy
review-accuracy-about = The share of sound moves, among the decisions that mattered.
review-luck = Luck
review-luck-about = What draws and rolls added to the chance of winning, in percentage points, summed over the game.
coach-changed-values = The coach learnt the standard values. Under changed ones, its chances may be off.
