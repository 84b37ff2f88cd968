### The page's lessons, puzzles and progress. The lessons' own words are in page-lessons.lazy.ftl.

## A game's overview

page-learn-tab = { $title } · Karibu
page-learn-games = Games
page-learn-lessons = Lessons
page-learn-lessons-about = You make every move, on the real table. No rule book is needed.
page-learn-count = { $done } of { $count }
page-learn-start = Start the first lesson
page-learn-resume = Go on: { $title }
page-learn-is-done = Done
page-learn-guided = Play a guided game
page-learn-guided-about = A whole game against the Gentle bot, with pauses to explain each card when it first matters.
page-learn-own-values = Whole games that you start here use your own values. Lessons and puzzles use the standard ones.
page-learn-puzzles = Puzzles
page-learn-puzzles-about = From games between bots. In most, the coach measures one move as clearly best. Those with a star are proved: no hidden card can spoil them.
page-learn-grade =
    { $grade ->
        [1] Easier
        [2] Harder
       *[other] Hardest
    }
page-learn-puzzle = Puzzle { $number }
page-learn-puzzle-solved = Puzzle { $number }: solved
page-learn-puzzle-helped = Puzzle { $number }: finished with help
page-learn-not-found = There is no such lesson or puzzle.

## At the table

page-learn-coach = Coach
page-learn-back = All lessons and puzzles
page-learn-lesson-number = Lesson { $number } of { $count }
page-learn-step = Step { $number } of { $count }
page-learn-continue = Continue
page-learn-next-lesson = Next lesson
page-learn-next-puzzle = Next puzzle
page-learn-restart = Start again
page-learn-show = Show me
page-learn-too-much = That does more than this step asks for.
page-learn-not-played = Not played.
page-learn-lesson-done = Lesson done
page-learn-all-done = That was the last lesson. You are ready for a game.

## Puzzles. `target` is an amount of gold, and `short` is how much would be missing.

page-puzzle-jambo-win = Win this last turn
page-puzzle-jambo-win-task = Your rival has closed the game with { $target } gold. End your turn with at least as much, whatever the hidden cards are.
page-puzzle-jambo-close = Close the game
page-puzzle-jambo-close-task = End this turn with at least { $target } gold, whatever the hidden cards are.
page-puzzle-livingstone-win = Win this last round
page-puzzle-livingstone-win-task = Only you can still take dice. Win, whatever the bag and the chests hold. A rival’s hidden card may score up to 4.
page-puzzle-jambo-short = After that, you cannot be sure of the goal: you could end at least { $short } gold short.
page-puzzle-livingstone-short =
    { $short ->
        [one] After that, a rival could finish 1 point ahead of you, or more.
       *[other] After that, a rival could finish { $short } points ahead of you, or more.
    }
page-puzzle-livingstone-out = After that, you could be the one who gave the Queen least.
page-puzzle-livingstone-goes-on = The boat would stay for another round. Win in this one.
page-puzzle-so-far = So far, so good. Go on.
page-puzzle-solved = Solved
page-puzzle-finished = Finished, but not ticked
page-puzzle-solved-alone = You found it at the first try, and no hidden card could have stopped you.
page-puzzle-solved-helped = That is the way. Solve it with no slip and no help to earn its tick.

## My progress

page-progress = My progress
page-progress-about = Your finished games against bots, without hints, guidance or second tries.
page-progress-level = Level
page-progress-won = Won
page-progress-played = Played
page-progress-latest = Latest
page-progress-win = won
page-progress-loss = lost
page-progress-no-games = None yet
page-progress-next = Try next
page-progress-play = Play the { page-bot }
page-progress-rule = Win two of your last five games at a level, and the next one is suggested.

## Puzzles that are measured. `loss` is in points of the chance of winning.

page-puzzle-best = Find the best move
page-puzzle-best-task = One move here is clearly better than the others. Find it.
page-puzzle-best-go-on = That is the best move. Now find the next.
page-puzzle-best-loses = By the coach’s measure, that costs about { $loss } points of your chance of winning.
page-puzzle-best-not-weighed = The coach does not weigh that move here, so it costs no tick. Look for another.
page-puzzle-best-margin = The coach gives you about { $chance }% after the best move, and { $next }% after the next best.
page-puzzle-plan = The coach’s line: { $moves }
page-puzzle-plan-then = Then: { $moves }
page-puzzle-proved = Proved
page-puzzle-measured = Measured
page-puzzle-daily = Today’s puzzle
page-puzzle-daily-solved = Today’s puzzle: solved
page-puzzle-for-me = Next for me
page-puzzle-retired = From the earlier collection

## My mistakes

page-mistake-about = The mistakes that the reviews of your games found, to try again.
page-mistake-none = None yet. Finish a game and press Review, and its mistakes will be here.
page-mistake-start = Try the next one
page-mistake-next = Next mistake
page-mistake-all = Show all { $count }
page-mistake-place = Turn { $turn }, { $when }
page-mistake-heading = Find a better move
page-mistake-played = In your game, the move here was “{ $move }”.
page-mistake-task = Find a better one.
page-mistake-again = That is the move of your game. It cost about { $loss } points of your chance of winning.
page-mistake-found = That is the coach’s move.
page-mistake-as-good = That is about as good as the coach’s choice.
