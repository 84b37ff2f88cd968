### The arena, and the workers that it shares with training.

## Workers

arena-worker-dies = A worker process died { $tries } times on the same task, the last time with status { $status }.
arena-task-overdue = A worker process was stopped, because its task took more than { $seconds } s.
arena-no-ray = --ray needs Ray: in Karibu’s folder, run pip install ".[ray]".
arena-bad-address = “{ $address }” is not the address of a Ray cluster. Give its head as HOST:PORT.
arena-no-cluster = Cannot join a Ray cluster at { $address }: { $cause }
arena-cluster-failed = The Ray cluster could not run a task: { $cause }
arena-help-jobs = How many games to play at once. By default, one for each core.
arena-help-ray = Play on the Ray cluster whose head is at HOST:PORT.

## Help

arena-help = Play bots against each other on all cores, and say how sure the result is.
arena-help-game = The game: { $games }.
arena-help-bots = Each is a level, module:Class, file.py:Class or cmd:COMMAND. Options follow a colon, as in master:seconds=0.05. The levels are { $levels }.
arena-help-games = How many games to play. By default 120, rounded up to whole rounds in a round robin.
arena-help-players = The seats at a table. With more bots than seats, they play a round robin.
arena-help-seed = Play the same deals again. By default a seed is drawn, and printed.
arena-help-seconds = How long a search may take, for bots with no budget of their own.
arena-help-iterations = The size of a search, in place of --seconds. Results then repeat exactly.
arena-help-timeout = A bot forfeits if it takes this much longer over a decision than it was given.
arena-help-in-process = Play in this process, to debug a bot: its error stops the run with a traceback, and breakpoint() works.
arena-help-records = Write each game’s record into this folder.

## Refusals

arena-needs-bots = Name from { $least } to { $most } bots, not { $given }.
arena-round-too-short = --games must be at least { $least }, so that every group of these bots meets.
arena-bots-by-name = bots must be a list of classes, or of names such as "casual" or "file.py:Class". Each game makes its own bots.
arena-class-not-found = The arena finds a class by its name, so define { $kind } at the top level of a module, a script or a notebook.
arena-script-bot-alone = Other processes cannot import { $kind } from the running script or notebook. Leave out jobs, or move the class to a file of its own.
arena-bad-timeout = --timeout must be above 0, and at most { $most }.
arena-in-process-alone = --in-process plays one game at a time, here. Leave out --jobs and --ray.
arena-name-too-long = “{ $typed }” is too long for a bot: the most is { $most } characters.
arena-bad-bot = “{ $typed }” names no bot. Write a level, module:Class or file.py:Class, with any options as :name=value.
arena-bad-command = “{ $typed }” names no program. Write cmd: and a command, with every quotation closed.
arena-option-twice = “{ $typed }” gives { $option } twice.
arena-unknown-option = A level has no option “{ $typed }”. Its options are { $known }.
arena-no-file = There is no file “{ $path }”.
arena-file-too-large = { $path } is too large for a bot: the most is { $megabytes } MB.
arena-cannot-load = Cannot load { $bot }: { $cause }
arena-bot-failed = { $bot } raised the error above in game { $game } of seed { $seed }.
arena-not-a-bot = Cannot load { $bot }: there is no class { $kind } with a choose method.
arena-bad-folder = Cannot write records to { $path }: it is not a folder that can be written to.
arena-records-exist = { $path } has records from seed { $seed } already. Give another folder, or another seed.
arena-records-lost = Records that could not be written: { $count }. { $cause }

## Results

arena-playing = Playing
arena-stopped =
    { $planned ->
        [one] Stopped before the game was finished.
       *[other] Stopped with { $games } of { $planned } games finished.
    }
arena-heading =
    { $games ->
        [one] { $game }, { $rules } rules, seed { $seed }: 1 game in { $seconds } s. Par is { $par }.
       *[other] { $game }, { $rules } rules, seed { $seed }: { $games } games in { $seconds } s. Par is { $par }.
    }
# In the heading, where a preset’s name would stand.
arena-changed-rules = changed
arena-round-robin = A round robin: each group of { $players } bots plays in turn.
arena-column-bot = Bot
arena-column-seat = Seat
arena-column-wins = Wins
arena-column-interval = 95% interval
arena-column-rating = Rating
arena-column-score = Score
arena-column-time = Thinks
arena-column-longest = Longest
arena-draws =
    { $games ->
        [one] 1 game was stopped at { $turns } turns, as a draw.
       *[other] { $games } games were stopped at { $turns } turns, as draws.
    }
arena-forfeit-raised =
    { $games ->
        [one] Bot { $number }, { $bot }, forfeited game { $first } by raising an error: { $detail }
       *[other] Bot { $number }, { $bot }, forfeited { $games } games by raising an error. In game { $first }: { $detail }
    }
arena-forfeit-illegal =
    { $games ->
        [one] Bot { $number }, { $bot }, forfeited game { $first } by an illegal move: { $detail }
       *[other] Bot { $number }, { $bot }, forfeited { $games } games by an illegal move. In game { $first }: { $detail }
    }
arena-forfeit-hung =
    { $games ->
        [one] Bot { $number }, { $bot }, forfeited game { $first } by running past --timeout: { $detail }
       *[other] Bot { $number }, { $bot }, forfeited { $games } games by running past --timeout. In game { $first }: { $detail }
    }
arena-forfeit-crashed =
    { $games ->
        [one] Bot { $number }, { $bot }, forfeited game { $first } by crashing: { $detail }
       *[other] Bot { $number }, { $bot }, forfeited { $games } games by crashing. In game { $first }: { $detail }
    }
arena-illegal = It chose “{ $move }”. { $why }
arena-hung = It gave no answer in { $seconds } s.
arena-exited = Its process ended with status { $status }.
arena-signalled = Its process was ended by a signal ({ $signal }).
