### Home, and setting a table up.

## Home

page-club = Club
page-welcome = Welcome. There is a seat for you at the table.
page-about-jambo = A duel of market traders. Buy low, sell high, and send the animals in to upset your rival’s stand.
page-about-livingstone = Follow the steamboat upriver: draft dice, pitch tents and dig for gems. But whoever gives the Queen least is out.
page-player-count = { $count } players
page-player-range = { $least } to { $most } players
page-play = Play
page-play-with-friends = Play with friends
page-waiting-for-you = Waiting for you
page-in-progress = Games in progress
page-finished = Finished games
page-game-with = { $game } with { $names }
page-bot-count = { $count } bots
page-show-all = Show all { $count }
page-show-fewer = Show fewer
page-load-older = Load older games
page-follow-title = Follow a game on the cardboard
page-open-record = Open a saved game
page-save-seen = Save what I have seen
page-save-record = Save the record
page-unofficial = Karibu is unofficial.
page-game-missing = Is a game with friends missing?
page-game-missing-text = This list belongs to this browser. It loses a game if its data is cleared, or if your link to the seat is replaced.
page-call-undo = Undo requested
page-call-chat = New message
page-call-stand-in = A bot has your seat
page-move-count =
    { $count ->
        [0] No moves yet
        [one] 1 move
       *[other] { $count } moves
    }
page-begun = Begun { $date }
page-scores =
    { $game ->
        [jambo] Gold: { $scores }
       *[other] Points: { $scores }
    }
page-rated = Rated
page-own-values-tag = Changed rules
page-tab-home-waiting = ({ $count }) Waiting for you · Karibu
page-damaged = Damaged games
page-damaged-text = The server cannot read the table { $id }. Whoever runs the server may be able to restore it from a backup.
page-damaged-delete-text = It goes from your list for good.
page-key-offer = The games of that link are now on your list. If the link is your own, this browser can share its list from now on. Whoever has the link can then play all your games.
page-key-offer-accept = It is mine: share the list
page-choose-file = Choose a file
page-paste-label = Or paste a record or a position
page-paste-note = Titles and the marks that e-mail or chat adds can stay in.
page-paste-open = Open
page-which-game = This text holds { $count } games. Which do you want to open?
page-games-unreadable =
    { $count ->
        [one] One of them cannot be read:
       *[other] { $count } of them cannot be read:
    }
page-saved-over = finished
page-other-text = Back

## Setting a table up

page-new-game-of = New game of { $game }
page-go-on-with = Go on with { $game }
page-saved-moves =
    { $count ->
        [0] No moves are recorded. Who takes each seat?
        [one] This game is 1 move old. Who takes each seat?
       *[other] This game is { $count } moves old. Who takes each seat?
    }
page-saved-finished = This game is over. The record does not say who sat where: choose your seat.
page-saved-no-seats = The record does not say who sat where. Check which seat is yours.
page-saved-choose = Choose…
page-saved-began = moved first
page-saved-to-move = moves next
page-saved-won = won
page-saved-resigned = resigned
page-saved-score =
    { $game ->
        [jambo] Gold: { $score }
       *[other] Points: { $score }
    }
page-open-game-of = Open a game of { $game }
page-name-taken = Another player here is called { $name }. Choose a different name.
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
        [jambo] Move when it suits you. Standing orders can answer Guards, Rain Makers, Cheetahs and bids for you. Some other cards still make a turn wait for your choice.
       *[other] Move when it suits you. Home lists the games that wait for you.
    }
page-away-time = How long someone may be away before a bot can step in
page-start = Start the game
page-play-on = Play on
page-make-table = Make the table
