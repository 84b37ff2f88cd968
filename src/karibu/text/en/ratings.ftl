## Rated games, and other fair ones

fair-members-only = Only the club’s members can play a rated game. Sign in or join first.
fair-one-seat = In a rated game you take exactly one seat.
fair-no-hints = A rated game has no hints and no guide.
fair-needs-preset = A rated game starts from the beginning, with a preset’s rules.
fair-bot-unrated = The bot “{ $level }” has no rating in this game, so it cannot play a rated one.
fair-own-name = You play this game under your name in the club.
fair-seat-is-theirs = In a club game, the host has no power over another’s seat.
fair-no-stand-in = In a club game, no bot can play for you.
fair-no-undo = In a club game, a move stays once it has shown something hidden or another player has moved.

## The lobby

lobby-no-spectators = This table is closed to spectators.
lobby-blocked = You cannot play with that member.
