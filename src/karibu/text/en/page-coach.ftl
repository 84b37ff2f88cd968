### The coach in the browser: the guided game, hints and the review.

## The guided game

page-coach-guided = A guided game
page-coach-guided-about = The game pauses to explain each card when it first matters. If you are unsure what to do, ask for a hint with the light bulb at the top.
page-coach-begin = Begin
page-coach-got-it =
    { $more ->
        [0] Got it
       *[other] Next ({ $more } more)
    }
page-coach-stop-explaining = Stop explaining cards
page-coach-start-explaining = Explain new cards
page-coach-card-usable = You can use this card now.
page-coach-card-at-stake = Your next choice involves this card.
page-coach-card-held = This card is now in your hand.

## Hints

page-coach-hint = Hint
page-coach-hint-title = Take a hint?
page-coach-hint-warning = The game will be marked as assisted, and will not count in your progress.
page-coach-hint-yes = Show the hint
page-coach-thinking = The coach is thinking…
page-coach-best-moves = The best moves, with your chance of winning
page-coach-then = Then:
page-coach-plan = The rest of the plan

## The review. A point is one percentage point of the chance of winning.

page-coach-review = Review
page-coach-review-game = Review the game
page-coach-reviewing = The coach is going through the game…
page-coach-review-queued =
    { $count ->
        [one] Waiting for 1 other review…
       *[other] Waiting for { $count } other reviews…
    }
page-coach-whose = Whose play
page-coach-chances = Chance of winning
page-coach-chance-at = Turn { $turn }: { $chance }
page-coach-chance-at-end = At the end: { $chance }
page-coach-luck-and-skill = Luck and skill
page-coach-skill = Own decisions
page-coach-rivals = Others’ decisions
page-coach-luck = Luck
page-coach-sum = What took the chance from { $start } to { $end }, in points over the whole game.
page-coach-mistakes = Worst decisions
page-coach-mistake-count =
    { $count ->
        [0] No clear mistake
        [one] 1 clear mistake
       *[other] { $count } clear mistakes
    } { $decisions ->
        [one] in 1 decision.
       *[other] in { $decisions } decisions.
    }
page-coach-judged = Each is judged by what the player knew then.
page-coach-turn = Turn { $turn }
page-coach-loss =
    { $points ->
        [one] Cost 1 point
       *[other] Cost { $points } points
    }, give or take { $noise }.
page-coach-played = Played
page-coach-better = Better
page-coach-line = The better line
page-coach-line-next = Show next move
page-coach-line-again = Start again
page-coach-line-left = You have left the coach’s line.
page-coach-play-on = Play on from here
page-coach-earlier-mistake = Previous decision
page-coach-later-mistake = Next decision

## Jambo's moves, as advice

page-jambo-move-draw = Draw a card
page-jambo-move-keep = Keep the card
page-jambo-move-discard = Discard the card
page-jambo-move-end = End turn
page-jambo-move-pass = Pass
page-jambo-move-done = Stop there
page-jambo-move-buy-card = Buy { $card }
page-jambo-move-sell-card = Sell { $card }
page-jambo-move-play-card = Play the { $card }
page-jambo-move-use-card = Use the { $card }
page-jambo-move-scrap-card = Scrap the { $card }
page-jambo-move-take-card = Take { $card }
page-jambo-move-give-card = Give { $card }
page-jambo-move-discard-card = Discard { $card }
page-jambo-move-take-ware = Take { $ware }
page-jambo-move-give-ware = Give { $ware }
page-jambo-move-store-ware = Store { $ware }
page-jambo-move-choose-draw = Fill your hand
page-jambo-move-choose-discard = Make your rival discard
page-jambo-move-choose-wares = Choose the wares
page-jambo-move-choose-cards = Choose the cards
page-jambo-move-choose-pay = Pay gold

## Livingstone's moves, as advice

page-livingstone-move-card = Draw a card with the { $die }
page-livingstone-move-coins = Take coins with the { $die }
page-livingstone-move-mine = Dig with the { $die }
page-livingstone-move-tent =
    { $free ->
        [yes] Pitch free in row { $row } with the { $die }
       *[no] Pitch in row { $row } with the { $die }
    }
page-livingstone-move-sell = Sell { $stones }
page-livingstone-move-donate = Give { $count } to the Queen
