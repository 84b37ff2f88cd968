## The command

server-help-host = The address to listen on. 0.0.0.0 opens the server to your network.
server-help-port = The port to listen on. 0 takes any that is free.
server-help-database = sqlite:///FILE or postgresql://HOST/NAME. The default is a file in your data folder.
server-help-public-url = The address at which friends reach the server, such as that of a proxy in front.
server-help-limit = Change a limit, such as tables_per_hour=5000. May be given several times.
server-help-open = Open the page in a browser, with your own tables.
server-help-expire-days = Erase unfinished games in which nothing has happened for N days. By default nothing is erased.
server-help-metrics = Serve Prometheus metrics on this port, to this machine alone. HOST:PORT names another address.

server-running = Karibu is at { $url } (Ctrl-C stops it).
server-friends-network = Friends on this network can open { $url }
server-friends-public = Friends can open { $url }
server-uncompiled = The engines are not compiled, so the bots and the coach are weaker. See “Compiling” in docs/platforms.md.
server-own-link = This private link opens your games in any browser: { $url }

## Why the server cannot start

server-unknown-limit = There is no limit called “{ $name }”. The limits are { $known }.
server-bad-limit = The limit { $name } needs a whole number from 1 to 999,999,999, as in { $name }=100.
server-bad-public-url = The public URL must be like https://games.example.org or https://example.org/karibu. Its path may hold only letters from A to Z, digits and - _ . ~
server-public-path-taken = The public URL’s path cannot start with { $path }, which Karibu uses itself. Choose another, such as /karibu.
server-bad-metrics = --metrics needs a port, such as 9642, or an address and a port, such as 10.0.0.5:9642.
server-port-taken = Port { $port } is in use. Choose another with --port.
server-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }
server-cannot-serve-metrics = Cannot serve --metrics on { $host }, port { $port }: { $cause }
server-database-url = The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.
server-database-password = In the database’s URL, an @ in the password must be written %40.
server-database-unusable = Cannot use the database { $database }: { $cause }
server-database-newer = A newer release of Karibu has written this database, so it was left untouched. Upgrade Karibu to use it.
server-database-encoding = The database is encoded as { $encoding }, which cannot hold every name. Make one with: createdb --encoding=UTF8 --template=template0
server-migration-failed = Upgrading the database would have lost some of its rows, so it was left untouched. Please report this.
server-needs-psycopg = PostgreSQL needs a driver. To install it, run: { $command }
server-data-folder = Cannot use { $path }: { $cause }. KARIBU_DATA names another folder for Karibu’s data.
server-bad-owner-key = The owner key in { $path } is damaged. Restore the file, or delete it to start a new list of games.

## Any request

server-foreign-host = This server does not go by the name “{ $host }”. Start it with --public-url to give it a name, and have any proxy pass on the Host header.
server-foreign-origin = Another web site may not use this server.
server-no-such-route = There is nothing at this address.
server-page-not-built = The page has not been built. Run “make play” in Karibu’s folder.
server-wrong-method = This address does not take that method.
server-not-json = That is not valid JSON, or was not sent as application/json.
server-bad-field = { $field } is not valid: { $problem }.
server-body-too-large = That is too large. The most is { $most } bytes.
server-head-too-large = The address and headers of that request are too long.
server-body-too-slow = The request took too long to arrive.
server-too-many-requests = Too many requests have come from your address. Try again in a moment.
server-too-many-sockets = Too many connections are open. Close some tabs, or try again later.
server-too-many-tables =
    { $seconds ->
        [one] Too many tables have been made from your address. Try again in a second.
       *[other] Too many tables have been made from your address. Try again in { $seconds } seconds.
    }
server-too-much-chat = You are writing too fast. Wait a moment.
server-bots-busy = The bots have too many games just now. Try again in a moment.
server-database-unavailable = The server’s database is full or out of reach. Your game is safe; try again in a moment.
server-stopping = The server is stopping. Your game is safe; try again in a moment.
server-restored = The server’s games have just been restored from a backup. Try again in a moment.
server-fault = Something went wrong in the server. Its log says what.

## Making a table

server-unknown-seat-kind = A seat is “me”, “friend” or “bot:LEVEL”, not “{ $kind }”.
server-unknown-bot = There is no bot called “{ $level }”. The bots are { $known }.
server-names-by-seat = Give one entry for each seat in “names”, and a name only for your own seats.
server-file-with-friends = A game opened from a file cannot have a friend’s seat, since you could know every card.
server-one-source = Give only one of rules, a record and a position.
server-file-mismatch = That file holds a game of { $game } for { $players } players.
server-no-such-game-in-file = That file has no such game. It holds { $count }, counted from 0.
server-too-many-games-in-file = That file holds too many games. The most is { $most }.
server-too-many-moves = That game is too long. The most is { $most } moves.
server-needs-owner-key = Only an owner key can list tables.
server-game-not-over = A rematch must wait until this game is over.
server-host-has-left = The host has left, so there can be no rematch. Make a new table.
server-guided-alone = A guided game is for one person among bots.

## Seats

server-no-such-table = There is no such table. It may have been deleted.
server-table-damaged = This game’s data is damaged, so it cannot be opened. You can delete it from your list.
server-no-such-seat = This table has no such seat.
server-bad-token = You have no seat at this table, or your link has been replaced. To get your seat back, ask the host for a new link, or make one on a device that still has the seat.
server-bad-invitation = This invitation is not valid. Ask the host for a new one.
server-table-full = Every seat at this table is taken.
server-key-has-a-seat = You already have another place at this table in this browser.
server-not-your-seat = That is not your seat.
server-host-only = Only the host can do that.
server-players-only = Only someone who is playing can do that.
server-nobody-there = No person is playing in that seat.
server-not-a-friend = That seat cannot be freed. It must be a bot’s, or that of a friend who is still in the game, at a table made for friends.
server-clock-decides = This table has a clock, so a player keeps their seat until their time runs out.
server-not-away = That player has not kept the table waiting for long enough.
server-seat-resigned = That seat has resigned.
server-resign-first = Others are still playing this game with you. Resign first.
server-text-too-long = That is too long. The most is { $most } characters.
server-text-not-plain = That must be one line of plain text.
server-text-empty = Write something first.

## Playing

server-stale-version = The game has moved on since you last saw it.
server-seats-empty = The game cannot go on until every seat is taken.
server-game-over = The game is over.
server-not-your-turn = It is not your turn.
server-step-interrupted = The turn would pass before the last of those moves, so none was made.
server-step-past-secret = One of those moves shows something hidden, so none was made. Send the later ones separately.
server-bot-has-your-seat = A bot is playing for you. Take your seat back first.
server-record-is-secret = The record shows every hand, so it stays closed until the game is over.
server-no-clock = No reaction is being timed.
server-no-orders = Standing orders are only for slow games of Jambo.
server-not-a-ware-card = “{ $card }” is not a ware card.
server-nothing-to-undo = There is no move of yours to take back.
server-undo-not-yours = You can only go back to a move of your own.
server-undo-too-far = Those moves must stay: someone who was playing then has left or resigned, and cannot agree.
server-no-undo-request = Nobody is asking for that undo any more.

## Hints and reviews

server-hints-off = This table was made without hints.
server-too-many-hints = That is a lot of hints. Try again in { $seconds } s.
server-too-many-reviews = That is a lot of reviews. Try again in { $seconds } s.
server-coach-busy = The coach has too much to do. Try again in { $seconds } s.
server-coach-failed = The coach could not work this out.
server-hint-too-slow = This position takes more than the { $seconds } s that the server gives a hint.
server-review-too-slow = This game takes more than the { $seconds } s that the server gives a review. Save its record, and use “karibu review”.
server-no-decision-there = There was nothing to decide at that point of the game.
server-variation-over = The turn has passed to another player, so the line ends here.
server-review-after-game = This must wait until the game is over.

## Notices in a table's chat

server-notice-joined = { $name } sat down.
server-notice-left = { $name } left the table.
server-notice-declined = { $name } declined the rematch.
server-notice-freed = The host freed { $name }’s seat.
server-notice-seat-opened = The host freed a bot’s seat for a friend.
server-notice-new-link = The host made a new link to { $name }’s seat. The old one no longer works.
server-notice-bot-failed = A bot failed, so another has taken its seat.
server-notice-bot-stands-in = A bot is playing for { $name }.
server-notice-back = { $name } is back.
server-notice-out-of-time = { $name } ran out of time.
server-notice-forfeited = { $name } stayed away, and forfeited the game.
server-notice-resigned = { $name } resigned.
# A notice that an earlier release stored has no count, and is given 0.
server-notice-undone =
    { $count ->
        [0] The game was taken back
        [one] One move was taken back,
       *[other] { $count } moves were taken back,
    } to a choice of { $name }’s.
server-notice-undo-refused = { $name } did not agree to the undo.
server-notice-undo-lapsed = The game has moved on, so the undo that { $name } asked for has lapsed.
server-notice-undo-withdrawn = { $name } withdrew the request to undo.
