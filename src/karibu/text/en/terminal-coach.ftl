### Hints and reviews in the terminal. A chance is a whole percentage, and a change in one is in points.

terminal-command-hint = hint
terminal-about-hint = See the best few moves, and why. It marks the game as assisted.
terminal-help-hints = Allow hints although several people play.
terminal-hints-off = Hints are off when several people play. To allow them, quit and resume with --hints.
terminal-hint-waits = A hint needs your hand, so press Enter first.
terminal-coach-thinking = The coach is thinking…
terminal-hint-title = Hint: the best moves, and your chance of winning after each
terminal-hint-marks = The record is now marked as assisted.
terminal-chance = { $percent }%
terminal-plan = Then: { $moves }

terminal-ask-the-coach = To hear what the coach makes of it:
terminal-help-review = Go over a game: its winning chances, the worst decisions, and how much was luck.
terminal-help-review-seat = Judge this seat. Seats count from 0, as in the record. The default is every person’s.
terminal-help-review-json = Print the review as JSON.
terminal-help-play-from = Instead of reviewing, play on from just before this move, in a new saved game.
terminal-review-unfinished = This game is not over, and a review would show what each player holds. Name your own seat with --seat.
terminal-play-from-alone = --play-from starts a game, so it goes with neither --json nor --seat.
terminal-nothing-to-play-from = The record has no move to play on from.
terminal-reviewing = Reviewing
terminal-review-chart = { $player }: chance of winning, turn by turn
terminal-review-axis = Turn
terminal-review-story = { $player }: what decided it
terminal-review-mistakes =
    { $count ->
        [0] No clear mistake
        [one] 1 mistake
       *[other] { $count } mistakes
    } in { $decisions ->
        [one] 1 decision
       *[other] { $decisions } decisions
    }
terminal-review-mistake = Turn { $turn }, move { $move }: cost { $loss } points of chance, give or take { $noise }
terminal-review-played = Played
terminal-review-better = Better
terminal-review-play-on = To play on from just before the worst one:

terminal-help-analyse = Rank every sensible move of a position, or of a record’s last, by what the seat to move knows.
terminal-help-analyse-file = A record or a JSON position, or - for standard input.
terminal-help-analyse-move = Analyse the position just before this move, counted from 1.
terminal-help-analyse-seconds = Think for so long.
terminal-help-analyse-iterations = Search so many times, which always gives the same answer. The default is 800.
terminal-help-analyse-json = Print the analysis as JSON.
terminal-analyse-over = The game is over there. Name an earlier move with --move.
not-a-view = This is not a view. Take one from a game, with game.view(game.to_move).
terminal-analyse-hand-dealt = Seat { $seat } is to move, and some of its cards are unknown. The analysis rests on cards dealt at random: list them all in its “hand”.
terminal-analysis-title = Seat { $seat } to move: the chance of winning after each move
