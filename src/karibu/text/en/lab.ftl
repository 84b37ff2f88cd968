### The lab's commands.

lab-help-json = Print JSON, for programs.

## karibu bench

lab-help-bench = Measure the engines’ speed on one core, beside OpenSpiel’s if it is installed.
lab-help-bench-seconds = How long to measure, in all.
lab-bad-seconds = --seconds must be above 0, and at most { $most }.
lab-measuring = Measuring
lab-a-second = A second
lab-measure-playout = playout() decisions
lab-measure-loop = Python loop decisions
lab-measure-copy = copy() in mid-game
lab-measure-games = random games
lab-measure-views = view()
lab-measure-deals = from_view()
lab-bench-engine =
    { $compiled ->
        [yes] The engines are compiled.
       *[no] The engines are not compiled, and far slower than they can be.
    }
lab-bench-peer = OpenSpiel’s figure is the faster of its hearts and crazy_eights, with chance outcomes counted as decisions.
lab-bench-no-peer = Install open-spiel to see it measured beside them.

## karibu train

lab-help-train = Teach the net of strong and master from nothing, by self-play. Run it again to go on after a stop.
lab-help-train-game = The game: { $games }.
lab-help-train-games = Games of self-play for each net, small and large. By default, as many as made the weights that ship.
lab-help-train-out = The folder for the weights, the curve and the checkpoint. By default, one in your data folder.
lab-help-train-seed = Another seed makes another net.
lab-help-train-small = Train only the small net, even if the train extra is installed.
lab-help-train-start = Weights to grow the large net from, in place of training a small one first.
lab-help-train-exploit = Train a net only to beat the one from --start, or else the one that ships.
lab-train-no-extra = This trains the small net. With the train extra, pip install "karibu[train]", it would go on to a larger and stronger one, which also learns other values of the rules.
lab-start-needs-extra = --start and --exploit need the train extra: pip install "karibu[train]"
lab-start-is-large = --start and --exploit train the large net, so they cannot go with --small.
lab-training = Training
lab-train-start =
    Training the { $size ->
        [small] small
       *[large] large
    } net in { $path }. The bars show the net’s wins against casual, with no search; par is { $par }.
lab-train-stopped = Stopped. Run the same command again to go on from the last checkpoint.
lab-train-stage =
    { $verdict ->
        [first] { $games } games { $bar } { $casual }  the first champion
        [promoted] { $games } games { $bar } { $casual }  promoted: { $champion } against the champion
       *[dropped] { $games } games { $bar } { $casual }  not promoted: { $champion } against the champion
    }
lab-train-done =
    The weights are in { $weights }, and the curve in { $curve }.
    In the arena they play as master:weights={ $weights }
lab-other-run = { $path } holds a run with another game, rules, length or seed. Give the same options, or another --out.
lab-broken-checkpoint = { $path } is not a checkpoint that can be read. Move it away to start afresh.
lab-run-in-progress = Another training is running in { $path }.
lab-curve-title = { $title }: wins against casual, by games of self-play
lab-curve-par = par
