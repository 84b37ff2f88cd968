pig-title = Pig
pig-preset-standard = Standard
pig-event-roll = { $player } rolls a { $face }.
pig-event-hold = { $player } banks { $points }.
pig-nothing-to-hold = Roll before you hold.
pig-no-such-move = Pig has no stakes.
rulesfile-pig-goal = The points that win.
rulesfile-pig-goal-standing = { rulesfile-house }

# For the terminal.
pig-credit = Pig is a traditional dice game.
terminal-pig-blurb = Roll as often as you dare.
terminal-pig-how-to-read = Type “throw” or “hold”.
terminal-pig-table = Scores: { $scores }. At stake: { $pot }.
terminal-pig-victory = { $player } reached the goal.
