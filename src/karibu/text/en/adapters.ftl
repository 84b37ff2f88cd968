### The adapters for PettingZoo, Gymnasium and OpenSpiel.

adapters-missing-extra = This needs the “{ $extra }” extra: in Karibu’s folder, run pip install ".[{ $extra }]".
adapters-reset-first = No game is in play. Call reset() first.
adapters-no-options = reset() takes no options.
adapters-bad-actions = actions must be a row of whole numbers from 0 to { $most }, one for each game: { $count } in all.
adapters-wrong-view = This is not a seat’s view of { $game }.
adapters-bad-rules = rules must be a preset’s name or a JSON object, of at most { $most } characters.
adapters-impossible-outcome = Chance cannot pick { $outcome } here.
adapters-chance-node = A state cannot be resampled at a chance node.
adapters-one-observer = The only observer is a seat’s own view, and it takes no parameters.
adapters-bad-uct = uct_c must be a number, 0 or more.
