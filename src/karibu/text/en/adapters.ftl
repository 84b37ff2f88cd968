### The adapters for PettingZoo, Gymnasium and OpenSpiel.

adapters-missing-extra = This needs the “{ $extra }” extra: in Karibu’s folder, run pip install ".[{ $extra }]".
adapters-reset-first = No game is in play. Call reset() first.
adapters-bad-options = options must be a dict.
adapters-unknown-option = reset() has no option “{ $name }”, and ignores it.
adapters-wrong-position = The position must be of { $game } for { $players } players, and not over.
adapters-position-ends = From this position the game ends before seat { $seat } has a move.
adapters-bad-seeds = A list of seeds must have one for each game: { $count } in all.
adapters-bad-reset-mask = reset_mask must be a row of True and False, one for each game: { $count } in all.
adapters-no-perfect-recall = No observer has perfect recall: a view leaves out the order in which things happened. Ask for perfect_recall=False.
adapters-bad-actions = actions must be a row of whole numbers from 0 to { $most }, one for each game: { $count } in all.
adapters-wrong-view = This is not a seat’s view of { $game }.
adapters-other-cards = The adapters have no actions or fields for cards that the standard box lacks, such as “{ $name }”. Play such rules through karibu.new_game.
adapters-bad-rules = rules must be a preset’s name or a JSON object, of at most { $most } characters.
adapters-impossible-outcome = Chance cannot pick { $outcome } here.
adapters-chance-node = A state cannot be resampled at a chance node.
adapters-one-observer = The only observer is a seat’s own view, and it takes no parameters.
adapters-bad-uct = uct_c must be a number, 0 or more.
