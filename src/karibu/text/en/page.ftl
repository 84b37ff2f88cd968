### The browser page, all but the games' own tables.

page-karibu = Karibu
page-close = Close
page-cancel = Cancel
page-dismiss = Dismiss
page-home = Home
page-loading = Laying the table…
page-reconnecting = Reconnecting…
page-try-again = Try again
page-unreachable = The server cannot be reached just now. Your games are safe.
page-no-table = This table cannot be opened
page-just-now = just now
page-under-a-minute = under a minute

## The tab's title, and the browser's notification

page-tab = { $game } · Karibu
page-tab-your-turn = Your turn! { $game } · Karibu
page-tab-undo = Undo request! { $game } · Karibu
page-tab-unread =
    { $count ->
        [one] (1 message)
       *[other] ({ $count } messages)
    } { $title }
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) Your turn! Karibu
    }
page-notification = It is your turn in { $game }.

## Players

page-you = You
page-your-bot = your bot
page-bot-of = { $name }’s bot
page-player = Player { $number }
page-host = Host
page-empty-seat = Empty seat
page-bot =
    { $level ->
        [random] Random bot
        [gentle] Gentle bot
        [beginner] Beginner bot
        [novice] Novice bot
        [learner] Learner bot
        [apprentice] Apprentice bot
        [casual] Casual bot
        [skilled] Skilled bot
        [strong] Strong bot
        [master] Master bot
       *[other] { $level } bot
    }
page-named-bot = { $name } ({ page-bot })
page-bot-level = The bot’s level
page-bird-0 = Heron
page-bird-1 = Ibis
page-bird-2 = Weaver
page-bird-3 = Crane
page-bird-4 = Stork
page-seat-empty = Waiting for a friend
page-seat-mine = You
page-seat-connected = Connected
page-seat-away = Not connected
page-seat-resigned = Resigned
page-seat-out-of-time = Out of time
page-seat-bot = { page-bot }
page-seat-stand-in = A bot is standing in

## How a table stands

page-waiting-for-players = Waiting for players
page-your-turn = Your turn
page-their-turn = Waiting for { $name }
page-stand-in-turn = Waiting for { $name }’s bot
page-turn-of = { $name }’s turn
page-no-winner = Nobody won
page-you-won =
    { $count ->
        [one] You won
       *[other] You shared the win
    }
page-they-won =
    { $count ->
        [one] { $names } won
       *[other] { $names } shared the win
    }
page-resigned = { $name } resigned.
page-out-of-time = { $players } ran out of time.
page-clock = Clock
page-time-left = Time left: { $time }
page-too-long = The game was stopped, because it ran too long.
page-bot-plays-on =
    { $count ->
        [one] A bot plays on in that seat, which cannot win.
       *[other] Bots play on in those seats, which cannot win.
    }
page-assisted-guided = This is a guided game, so its record is marked as assisted.
page-meanwhile = Meanwhile…
page-log-missed = Time ran out, so you did not react.
page-move-too-late = Your move arrived too late, and was not made.
page-move-unsent = The server cannot be reached, so your move may not have been made.
page-assisted = This game’s record is marked as assisted: an undo or a hint has shown something hidden.
page-spectators = { $count } watching

## The frame round a game

page-menu = Menu
page-skip = Skip
page-log = Log
page-log-and-chat = Log and chat
page-new-chat = Log and chat: new message
page-moves = Moves
page-latest-moves = Latest moves
page-table-notices = Notices
page-log-opening = The game begins.
page-since-decision = Since your last decision
page-replay = Replay
page-replay-them = Watch the replay
page-missed =
    { $count ->
        [one] One move has been made since your last decision.
       *[other] { $count } moves have been made since your last decision.
    }
page-step-through = Step through the game
page-step-first = To the start
page-step-back = One move back
page-step-forward = One move on
page-step-last = To the latest move
page-move = Move { $number }
page-move-of = { $number } of { $count }
page-final-scoring = Final scoring
page-looking-back = Looking back
page-look-back = Look back
page-rematch = Rematch
page-go-to-rematch = Join the rematch
page-to-tournament = To the tournament
page-watch-rematch = Watch the rematch

page-undo = Undo
page-undo-last = Undo my last move
page-undo-last-of = Undo { $name }’s last move
page-undo-title = Undo your last move?
page-undo-title-of = Undo { $name }’s last move?
page-undo-confirm = Undo
page-undo-reopens = The game will no longer be over, and its result will be lost.
page-undo-assists = The record will be marked as assisted, because this goes back past something that was hidden or another player’s choice.
page-undo-may-assist = If this goes back past something that was hidden or another player’s choice, the record will be marked as assisted.
page-undone =
    { $count ->
        [one] One move was undone.
       *[other] { $count } moves were undone.
    }
page-undo-to-here = Play on from here
page-ask-undo = Ask to undo my last move
page-ask-undo-title = Ask to undo your last move?
page-ask-undo-confirm = Ask
page-undo-needs-consent =
    { $count ->
        [one] The last move will be undone
       *[other] The last { $count } moves will be undone
    } if the others agree.
page-undo-asked =
    { $count ->
        [one] { $name } asks to undo the last move.
       *[other] { $name } asks to undo the last { $count } moves.
    }
page-undo-waiting = An undo is waiting for the consent of { $names }.
page-undo-agree = Agree
page-undo-refuse = Refuse
page-undo-withdraw = Withdraw
page-rewind-title = Play on from here?
page-rewind-may-need-consent = If that goes back past a friend’s move or anything hidden, they must agree first.
page-rewind-text =
    { $count ->
        [one] The last move will be undone.
       *[other] The last { $count } moves will be undone.
    }

page-resign = Resign
page-resign-title = Resign this game?
page-resign-title-named = Resign for { $name }?
page-resign-text = It counts as a loss, and cannot be undone.
page-delete = Delete
page-delete-game = Delete the game

page-cover-title = Pass to { $name }
page-cover-text = The table stays hidden until it is in the right hands.
page-cover-lift = I am { $name }
page-cover-take-back = Wait, take back my last step

## Rules and cards

page-rules = Rules
page-cards = Cards
page-rules-and-cards = Rules and cards
page-search-rules = Search the rules
page-rules-no-match = The rules do not mention that.
page-rules-preset = This table plays with “{ $preset }”. The text gives the standard values.
page-rules-custom = This table plays with values of its own, as the board shows. The text gives the standard ones.

## Settings

page-settings = Settings
page-theme = Theme
page-theme-auto = As the device
page-theme-light = Light
page-theme-dark = Dark
page-speed = Speed of others’ moves
page-speed-slow = Slow
page-speed-normal = Normal
page-speed-fast = Fast
page-speed-instant = Instant
page-sounds = Quiet sounds
page-notices = Notify me when a game waits for me
page-notices-closed = You are told with the page closed too.
page-notices-open = You are told only while the page is open: this browser or this server has no push service.
page-notices-missing = This browser has no notifications here. The tab’s title still says when it is your turn. On an iPhone, add the page to the Home Screen.
page-notices-barred = The browser did not allow it. You can change that in its settings for this site.
page-keys = On a keyboard, the left and right arrows step through a game. Home and End go to its ends.
