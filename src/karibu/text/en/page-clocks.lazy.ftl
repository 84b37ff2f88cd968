page-clock-none = No clock
page-clock-bank = Minutes
page-clock-days = Days
page-clock-time = How much time
page-clock-bank-note =
    { $increment ->
        [0] Each player has { $time } for the whole game.
       *[other] Each player has { $time }, and gains { $increment } s after each turn.
    } Whoever runs out loses.
page-clock-days-note = Each player has { $time } for each turn. Whoever runs out loses.
page-clocks = Clocks
page-clock-of = { $name }: { $time }
page-clock-short-days = { $days } d { $hours } h
page-clock-short-hours = { $hours } h { $minutes } min
page-clock-low = You have under { $count } seconds left.
