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
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) Your turn! Karibu
    }
page-notification = It is your turn in { $game }.

## Home

page-welcome = Welcome. There is a seat for you at the table.
page-about-jambo = A duel of market traders. Buy low, sell high, and send the animals in to upset your rival’s stand.
page-about-livingstone = Follow the steamboat upriver: draft dice, pitch tents and dig for gems. But whoever gives the Queen least is out.
page-player-count = { $count } players
page-player-range = { $least } to { $most } players
page-play = Play
page-play-with-friends = Play with friends
page-in-progress = Games in progress
page-finished = Finished games
page-game-with = { $game } with { $names }
page-bot-count = { $count } bots
page-show-all = Show all { $count }
page-show-fewer = Show fewer
page-load-older = Load older games
page-open-record = Open a saved game
page-save-record = Save the record
page-unofficial = Karibu is unofficial.

## Setting a table up

page-new-game-of = New game of { $game }
page-go-on-with = Go on with { $game }
page-saved-moves =
    { $count ->
        [0] This game has not begun. Who takes each seat?
        [one] This game is 1 move old. Who takes each seat?
       *[other] This game is { $count } moves old. Who takes each seat?
    }
page-company = Who plays
page-company-bots = Bots
page-company-friends = Friends online
page-company-device = One device
page-players = Players
page-seat = Seat { $number }
page-kind-friend = A friend, by link
page-kind-here = In person
page-name = Name
page-your-name = Your name
page-name-in-seat = Name in seat { $number }
page-add-seat = Add a seat
page-remove-seat = Remove seat { $number }
page-add-third = Add a bot as a third player
page-order-drawn = The playing order is drawn by lot.
page-order-saved = The seats are in playing order.
page-only-preset = Rules: { $preset }
page-house-rulings = Prices and card counts follow public descriptions of the game. Auctions, storing wares and a few rare cases follow house rulings, which the rules mark.
page-tempo = Tempo
page-tempo-live = In one sitting
page-tempo-slow = Over days
page-tempo-live-note =
    { $game ->
        [jambo] You get a few seconds to react with a Guard or a Rain Maker, and a button that asks for more.
       *[other] Everyone is at the table together.
    }
page-tempo-slow-note =
    { $game ->
        [jambo] Move when it suits you. Standing orders react for you, so that a turn does not stall.
       *[other] Move when it suits you. Home lists the games that wait for you.
    }
page-away-time = How long someone may be away before a bot can step in
page-start = Start the game
page-play-on = Play on
page-make-table = Make the table

## Players

page-you = You
page-your-bot = your bot
page-player = Player { $number }
page-host = Host
page-empty-seat = Empty seat
page-bot =
    { $level ->
        [random] Random bot
        [novice] Novice bot
        [casual] Casual bot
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
page-seat-bot = { page-bot }
page-seat-stand-in = A bot is standing in

## How a table stands

page-waiting-for-players = Waiting for players
page-your-turn = Your turn
page-their-turn = Waiting for { $name }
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
page-resigned = { $names } resigned.
page-too-long = The game was stopped, because it ran too long.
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
page-watch-rematch = Watch the rematch

page-undo = Undo
page-undo-last = Undo my last move
page-undo-to-here = Play on from here
page-ask-undo = Ask to undo my last move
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
page-delete-title = Delete this game?
page-delete-text = It will be gone for good.
page-remove = Leave
page-remove-title = Leave this table?
page-remove-text = It goes from your list, and your links to it stop working. The others keep it.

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
page-notices = Notify me when friends wait for my move
page-notices-missing = This browser has no notifications here. The tab’s title still says when it is your turn.
page-notices-barred = The browser did not allow it. You can change that in its settings for this site.
page-keys = On a keyboard, the left and right arrows step through a game. Home and End go to its ends.

## The waiting room

page-waiting-for =
    { $count ->
        [one] Waiting for one more player
       *[other] Waiting for { $count } more players
    }
page-waiting-note = Play begins as soon as every seat is taken.
page-invited = You are invited to play
page-invited-by = { $name } invites you to play
page-sit-down = Sit down
page-no-account = You need no account. This browser remembers your seat.
page-you-are-seated = Your seat is kept. You can leave this page, and find the table again on the home page.
page-needs-invitation = You can watch this table. To play, ask its host for an invitation.
page-table-full = Every seat is taken, so you are watching.
page-invitation = Send this link to your friends
page-new-invitation = Replace this link
page-qr-code = The link as a QR code
page-start-with-bots =
    { $count ->
        [one] Start with a bot
       *[other] Start with { $count } bots
    }
page-close-table = Close the table
page-leave-table = Leave the table
page-reach-device = Links work only on this device. To open Karibu to your network, stop it and start it like this:
page-reach-make = Or, if you started it with “make play”:
page-reach-network = Links work only for friends on the same network as the server.
page-reach-further = For friends further away, Karibu needs a public address:
page-reach-how = Friends further away?

## Links and seats

page-copy = Copy
page-copied = Copied
page-copy-by-hand = This browser would not copy it. It is selected, for you to copy.
page-share = Share
page-players-and-links = Players and links
page-watch-link = Link for spectators
page-spectators-now =
    { $count ->
        [0] Spectators see no hand and no chest. Nobody is watching now.
        [one] Spectators see no hand and no chest. One is watching now.
       *[other] Spectators see no hand and no chest. { $count } are watching now.
    }
page-nudge = A reminder to send to { $name }
page-nudge-message = It is your turn in our game of { $game }: { $url }
page-your-seat = Your seat
page-rename = Rename
page-other-device = Play on another device
page-own-link = Your personal link
page-own-link-note = Keep it to yourself: whoever opens it sits in your seat.
page-revoke-own-links = Shut out my other devices and links
page-leave-to-bot = Let it play for me
page-leave-to-bot-note = Need to go? A bot can stand in until you take your seat back.
page-bot-has-seat = A bot is playing for you.
page-take-seat-back = Take my seat back
page-free-seat = Free the seat
page-free-seat-of = Free the seat of { $name }
page-free-seat-title = Free the seat of { $name }?
page-free-seat-text = They lose their place, and the table waits until someone takes it.
page-reissue = Make a new link
page-reissue-for = Make a new link for { $name }
page-reissue-title = Make a new link for { $name }?
page-reissue-text = They are shut out until they open it. The chat tells everyone that you made it.
page-link-for = Send this link to { $name } alone
page-holding-up = The table has waited { $time } for { $name }.
page-holding-up-away = The table has waited { $time } for { $name }, who is not connected.
page-remind = Remind them
page-hand-to-bot = Seat a bot

## Chat

page-chat = Chat
page-chat-empty = Nobody has said anything yet.
page-chat-message = Say something
page-chat-send = Send

## Reactions and standing orders

page-wait = Wait
page-seconds-left =
    { $count ->
        [one] 1 second left
       *[other] { $count } seconds left
    }
page-orders = Standing orders
page-orders-offer = Standing orders can react for you, so that your rival’s turn does not wait for you.
page-orders-set = Set my orders
page-orders-about = These answer for you in your rival’s turn. Only you see them, and you can change them at any time.
page-orders-guard = Stop an animal with a Guard
page-orders-rain-maker = Take a traded ware card with a Rain Maker
page-orders-bidding = In your rival’s auctions
page-orders-limit = Outbid by 1, up to this much gold
page-orders-warning = You are asked only when you hold the card, so “Ask me” can reveal it to your rival.
page-orders-save = Save my orders
page-order-always = Always
page-order-never = Never
page-order-ask = Ask me
page-order-chosen = For these
page-order-limit = Bid for me
