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
