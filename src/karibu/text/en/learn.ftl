### Lessons and puzzles: their refusals, and the command that finds puzzles.

learn-no-such-lesson = There is no such lesson.
learn-no-such-puzzle = There is no such puzzle.
learn-no-such-mistake = The review of this game has no mistake of yours at that move.
learn-already-done = There is no move left to make here.
learn-too-wide = That move opens too many lines to check them all. Try another.

learn-help-puzzles = Find puzzles in games between bots: endings that are proved, and moves that the coach measures as clearly best.
learn-help-game = The game: jambo or livingstone.
learn-help-games = How many games to look through for endings to prove.
learn-help-measure = How many games to look through for moves that are clearly best.
learn-help-extend = Start from the puzzles that come with Karibu, and keep their ids.
learn-help-count = The most puzzles to keep.
learn-help-seed = The same seed finds the same puzzles.
learn-finding = Finding puzzles
learn-measuring = Measuring moves
learn-found = Games: { $games }. Positions searched: { $searched }. Puzzles proved: { $proved }. Measured: { $measured }. Kept: { $kept }.
