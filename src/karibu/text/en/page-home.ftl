### Home, and setting a table up.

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
        [jambo] Move when it suits you. Standing orders react and bid for you. A turn still waits when a card makes you choose, as a Cheetah does.
       *[other] Move when it suits you. Home lists the games that wait for you.
    }
page-away-time = How long someone may be away before a bot can step in
page-start = Start the game
page-play-on = Play on
page-make-table = Make the table
