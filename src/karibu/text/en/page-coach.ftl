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

page-coach-percent = { $percent }%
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
page-coach-story = What decided it
page-coach-mistakes = Worst decisions
page-coach-see-mistakes = Mistakes ({ $count })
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
        [one] Cost 1 percentage point
       *[other] Cost { $points } percentage points
    }, give or take { $noise }.
page-coach-played = Played
page-coach-better = Better
page-coach-line = The better line
page-coach-line-next = Show next move
page-coach-line-again = Start again
page-coach-line-left = You have left the coach’s line.
page-coach-play-on = Play on from here
page-coach-pick-turn = Pick a turn on the chart to see its table.
page-coach-back = Back to the review
