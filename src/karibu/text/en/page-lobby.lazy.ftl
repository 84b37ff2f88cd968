page-lobby = Lobby
page-lobby-play = Play
page-lobby-game = Game
page-lobby-find = Find a game
page-lobby-open-table = Open a table
page-lobby-play-bots = Play a bot
page-lobby-seeking = Looking for a game of { $game }…
page-lobby-waited = You have waited { $count } s.
page-lobby-stop = Stop looking
page-lobby-bot-offer = No table has filled yet. This bot is nearest to your rating: { $bot }.
page-lobby-take-bot = Play the bot
page-lobby-rated = Rated
page-lobby-unrated = Unrated
page-lobby-rated-note = A rated game has drawn seats and no hints, and a move that shows something hidden stays.
page-lobby-listed = Show it in the lobby
page-lobby-listed-note = Otherwise only those who have your link can join.
page-lobby-spectators = Let others watch
page-lobby-tables = Open tables
page-lobby-no-tables = Nobody is waiting for players just now.
page-lobby-wanted =
    { $count ->
        [one] A member is looking for a game
       *[other] { $count } members are looking for a game
    }
page-lobby-free-seats =
    { $count ->
        [one] one free seat
       *[other] { $count } free seats
    }
page-lobby-nobody-at-table = nobody is there now
page-lobby-guest = A guest
page-lobby-no-rating = no rating
page-lobby-return = Return
page-lobby-watch = Watch
page-lobby-to-watch = Games to watch
page-lobby-nothing-to-watch = No game is under way.
page-lobby-here = Who is here
page-lobby-alone = Nobody else is here. You can challenge any member from their profile.
page-lobby-find-member = Find a member
page-lobby-open-profile = Open the profile
page-lobby-at-table = At a table
page-lobby-challenge = Challenge
page-lobby-challenge-whom = Challenge { $name }
page-lobby-send-challenge = Send the challenge
page-lobby-challenge-received = { $name } challenges you to { $game }.
page-lobby-challenge-open = You have challenged { $name } to { $game }.
page-lobby-challenge-declined = { $name } declined your challenge to { $game }.
page-lobby-challenge-accepted = { $name } accepted your challenge to { $game }.
page-lobby-stay = It can start only while you stay here.
page-lobby-accept = Accept
page-lobby-decline = Decline
page-lobby-withdraw = Withdraw
page-lobby-go-to-table = Go to the table
