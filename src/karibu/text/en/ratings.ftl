## Rated games, and other fair ones

fair-members-only = Only the club’s members can play a rated game. Sign in or join first.
fair-one-seat = In a rated game you take exactly one seat.
fair-no-hints = A rated game has no hints and no guide.
fair-needs-preset = A rated game starts from the beginning, with a preset’s rules.
fair-bot-unrated = The bot “{ $level }” has no rating in this game, so it cannot play a rated one.
fair-own-name = You play this game under your name in the club.
fair-seat-is-theirs = In a club game, the host has no power over another’s seat.
fair-no-late-bots = Others have sat down to play people, so bots cannot take the empty seats of this club game.
fair-no-stand-in = In a club game, no bot can play for you.
fair-no-undo = In a club game, a move stays once it has shown something hidden or another player has moved.
fair-no-such-ladder = There is no ladder for that game.
fair-no-such-result = No club game has ended at that table.
fair-help-rebuild = Work out the club’s ratings again from its results. Servers may go on running.
fair-rebuilt =
    { $count ->
        [one] The ratings have been rebuilt from one result.
       *[other] The ratings have been rebuilt from { $count } results.
    }

## The lobby

lobby-no-spectators = This table is closed to spectators.
lobby-blocked = You cannot play with that member.
lobby-not-seeking = You are not looking for a game.
lobby-no-bot-yet = No bot is on offer yet.
lobby-not-yourself = You cannot challenge yourself.
lobby-challenge-is-for-two = A challenge is to a game of two. For more players, open a table.
lobby-no-such-challenge = That challenge has been withdrawn, or has run out.
lobby-challenger-away = { $name } has left the lobby, so this game with a clock cannot start now.
lobby-too-many-open-challenges = You have { $most } challenges open. Withdraw one first.
lobby-too-many-challenges = That is a lot of challenges. Try again in { $seconds } s.
