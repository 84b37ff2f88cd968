## Why a tournament turns a request down

tournament-unknown = There is no such tournament.
tournament-is-over = This tournament is over.
tournament-is-full = This tournament is full.
tournament-too-late = It is too late to enter: more than half of the rounds have begun.
tournament-has-begun = This tournament has begun, so its plan cannot change.
tournament-round-running = A round is still being played.
tournament-too-few = A tournament needs { $fewest } players to start.
tournament-more-entered = { $count } players have signed up already, which is more than that.
tournament-rounds-are-swiss = Only a Swiss tournament takes a number of rounds.
tournament-too-far-off = A tournament must start within a year from now.
tournament-too-many = The club has { $most } unfinished tournaments, which is the most that it may have.
tournament-game-is-fixed = Players sign up for one game, so it cannot change. Announce another tournament.
tournament-no-such-round = That round has not begun.
tournament-damaged = What is stored of this tournament is damaged. A backup may have it.
