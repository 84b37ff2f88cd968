### What the library refuses, in any game. `where` is a path such as position.players.0.gold.

you = You
nothing = nothing
more = { $count } more

## Moves

game-over = The game is over.
unknown-move =
    “{ $typed }” is not a move.{ $meant ->
        [none] {""}
       *[other] {" "}Did you mean “{ $meant }”?
    }

## Arguments

game-lacks-part =
    The game { $game } has no { $part ->
        [bots] bots but random
        [coach] coach
        [puzzles] puzzles
        [codec] adapters for learning libraries
        [stats] statistics
        [picture] picture
        [cardboard] companion for the cardboard
        [screens] screens for the terminal
       *[rulebook] rules
    }.
unknown-game = There is no game “{ $typed }”. The games are: { $known }.
unknown-preset = There is no preset “{ $typed }”. The presets are: { $known }.
unknown-bot = There is no bot “{ $typed }”. The levels are: { $known }.
unknown-language = There is no language “{ $typed }”. The languages are: { $known }.
bad-seed = A seed must be a whole number.
bad-seconds = seconds must be a number above 0.
seconds-and-iterations = Give a bot either seconds or iterations, not both.
nothing-to-choose = This view has no legal move: it is not that seat’s decision.

## Positions, views and rules tables

not-in-range = { $where } must be a whole number from { $least } to { $most }.
not-this-number = { $where } must be { $least }.
not-at-least = { $where } must be a whole number, { $least } or more.
not-a-table = { $where } must be a table of keys and values.
not-a-list = { $where } must be a list.
not-a-flag = { $where } must be true or false.
not-a-name = { $where } has something that is not a name.
not-a-part = { $where } names cards that do not match “{ $whole }”.
missing-key = { $where } lacks “{ $key }”.
wrong-length = { $where } must have { $least } entries, but has { $found }.
length-not-in-range = { $where } must have { $least } to { $most } entries, but has { $found }.
unknown-key =
    { $where } has an unknown key, “{ $typed }”.{ $meant ->
        [none] {""}
       *[other] {" "}Did you mean “{ $meant }”?
    }
unknown-name =
    { $where } has an unknown name, “{ $typed }”.{ $meant ->
        [none] {""}
       *[other] {" "}Did you mean “{ $meant }”?
    }
too-many-copies = There are too many of “{ $name }”: the game has { $most }.
newer-edition = This needs edition { $edition } of the rules, and this Karibu knows them up to edition { $latest }. Please update it.
two-editions = The rules are of edition { $other }, but the file that holds them is of edition { $edition }.
view-does-not-add-up = The view’s cards do not add up to the game’s.
too-many-unknown-cards = Too few cards are left for the unknown ones in the hands: { $count } wanted, { $most } left.
position-hands-left-out = The position leaves out a hand, so it counts as empty, and hints rest on that. Players, counted from 1: { $seats }. Give each a “hand”, or a “hand_size” for unknown cards.

## Records

record-line = Line { $line }: { $cause }
record-empty = The record is empty.
record-not-text = The record is not text.
record-not-a-record = This is not a Karibu record, which starts with “{ $wanted }”.
record-newer-format = The record has format { $version }, and this Karibu reads up to format { $latest }. Please update it.
record-too-large = The record is larger than { $megabytes } MB, which is the limit.
record-line-too-long = The line is longer than { $most } characters, which is the limit.
record-header-too-long = The header is longer than { $most } lines, which is the limit.
record-too-deep = The value is nested more than { $most } deep, which is the limit.
record-bad-value = “{ $typed }” is not a JSON number, list or table.
record-said-twice = “{ $typed }” was already given on line { $first }.
record-unknown-header = “{ $typed }” is not a header line. Did you mean “{ $meant }”?
record-no-game = The header has no “game” line before this one.
record-wrong-players = The position has { $players } players.
record-position-disagrees = The position’s “{ $key }” and the header’s lines disagree.
record-position-incomplete = A record’s position must place every card, and give the dice if the game has any.
record-wrong-seat = This is seat { $due }’s move.
record-missing-outcome = A “{ $word }” line is missing here.
record-spare-outcome = Nothing calls for a “{ $word }” line here.
record-wrong-count = This “{ $word }” line must have { $wanted } entries, but has { $found }.
record-wrong-cards = These are not the cards that were shuffled.
record-wrong-stones = The bag does not hold these stones.
record-several-games = The text holds { $count } games, and the second starts here. Open one at a time.
record-is-a-position = This is a position, not a record.
record-stray-line = “{ $typed }” is no part of a record, but the moves go on at line { $next }. Delete it, but keep any move in it.
record-cut-short = The record is cut short at “{ $typed }”. Copy all of it again.
record-move-or-remark = “{ $typed }” could be a move, or the end of the line above. Put its seat’s number before it, or else #.
record-run-together = The record’s lines have run together, so the end of this comment cannot be told. Delete it.
record-move-outside = “{ $typed }” looks like a move, but comes after a closing fence or a “--” line. Delete that line, or put # before this one.
record-nul = The line holds a NUL character, so the file is damaged or is not text.
position-not-found = The text holds no JSON position. If it is a record, replay it.
position-several = A second position starts here. Open one at a time.
position-not-json = The position cannot be read as JSON near “{ $typed }”. It may be cut short, or lack a comma, a quote or a bracket.

## What the operating system refuses

system-eacces = Permission denied
system-eisdir = Is a directory
system-enoent = No such file or directory
system-enospc = No space left on device
system-enotdir = Not a directory
system-erofs = Read-only file system

## Weights

weights-unreadable = The weights { $path } cannot be read: { $cause }.
weights-broken = { $path } is not a file of Karibu’s weights.
weights-too-large = { $path } holds more than { $megabytes } MB, which is the limit for weights.
weights-newer = { $path } has version { $version }, and this Karibu reads weights up to version { $latest }. Please update it.
weights-other-game = These weights were trained for { $owner }, not { $wanted }.
weights-need-search = Only strong and master use weights.
