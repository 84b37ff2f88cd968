pig-title = Pig
pig-preset-standard = Standard
pig-event-roll = { $player } rolls a { $face }.
pig-event-hold = { $player } banks { $points }.
pig-nothing-to-hold = Roll before you hold.
pig-no-such-move = Pig has no stakes.
