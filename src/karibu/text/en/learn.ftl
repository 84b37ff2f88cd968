### Lessons and puzzles: their refusals, and the command that finds puzzles.

learn-no-such-lesson = There is no such lesson.
learn-no-such-puzzle = There is no such puzzle.
learn-already-done = There is no move left to make here.
learn-too-wide = That move opens too many lines to check them all. Try another.

learn-help-puzzles = Find puzzles in games between bots, and prove each by exhaustive search.
learn-help-game = The game: jambo or livingstone.
learn-help-games = How many games to look through.
learn-help-count = The most puzzles to keep.
learn-help-seed = The same seed finds the same puzzles.
learn-finding = Finding puzzles
learn-found = Games: { $games }. Positions searched: { $searched }. Puzzles proved: { $proved }. Kept: { $kept }.
