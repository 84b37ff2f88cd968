server-clock-decides = This table has a clock, so a player keeps their seat until their time runs out.
