### karibu stats, and its report.

stats-help = Turn a folder of records into a report with charts, and a CSV.
stats-help-folder = A folder of .karibu records, such as karibu arena --records makes, or one file of records.
stats-help-out = Where to write stats.html and stats.csv. By default, beside the records.
stats-help-jobs = Processes to read with. By default, one a core.
stats-reading = Reading
stats-written = The report is { $report }, and its figures are in { $sheet }.
stats-differences-written = The differences between rule sets are in { $path }.

## Refusals and omissions

stats-cannot-read = Cannot read { $path }: { $cause }.
stats-cannot-write = Cannot write in { $path }. Name another folder with --out.
stats-no-records = { $path } holds no .karibu files. karibu arena --records DIR makes some.
stats-nothing-to-count = { $path } holds no game that can be counted. { $causes }
stats-too-many-settings = The records mix more than { $most } sets of game, players and rules, which is the limit. Sort them into several folders.
stats-left-out-unfinished = Games left out as unfinished: { $count }.
stats-left-out-position = Games left out as begun from a position: { $count }.
stats-left-out-unreadable = Records left out as unreadable: { $count }.
stats-left-out-resigned = Games left out because a player resigned or ran out of time: { $count }.
stats-left-out-seat = Records left out because they hold only what one seat saw: { $count }.
stats-left-out-unsupported = Records left out because their game has no statistics: { $count }.
stats-unreadable-file = { $name }: { $cause }
stats-first-named = Only the first { $count } are named.

## The report

stats-title = What the records show
stats-how-to-read = A bar is a figure, and its whisker the 95% interval. A dashed line is par, an equal share of the wins. A figure is bold, with a golden bar, if its interval excludes par.
stats-caution = About one figure in twenty will exclude par by chance. What goes with winning need not cause it, and bots’ habits need not be the best ones.
stats-heading =
    { $game }, { $players } players, { $rules }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-own-rules = changed values
stats-difference-heading = { $game }, { $players } players: the change from { $base } to { $other }
stats-about-differences = Each figure is that of the second rules less that of the first. Shares differ in percentage points. A difference is bold if its interval excludes 0, as about one in twenty will by chance.
stats-column-difference = difference
stats-column-value = value
stats-column-interval = 95% interval
stats-column-cases = cases

stats-topic-seat = Wins by seat
stats-about-seat = Seat 1 moves first. A shared win is split. Par is { $par }.
stats-topic-player = Wins by player
stats-about-player = If their strengths differ, the other charts show the stronger player’s habits more than the game.
stats-topic-length = Length
stats-about-length = The mean for a game, with all players together.
stats-topic-score = Final score
stats-about-score = The mean for a player.
stats-topic-turns = Turns in a game
stats-about-turns = The share of the games that took so many.
stats-topic-played = Cards played
stats-about-played = The wins of those who played the card at least once. Par is { $par }.

stats-item-unknown = People and other bots
stats-item-turns = Turns
stats-item-moves = Moves
stats-item-winners = Winners
stats-item-others = Others

## Jambo

stats-topic-ending = The last turn
stats-about-ending = Whoever reaches the goal closes the game, and the rival has one turn to catch up.
stats-topic-deeds = What traders do
stats-about-deeds = How often in a game, for one player.
stats-topic-bids = Auctions
stats-about-bids = The mean winning bid, in gold.
stats-topic-wares-dealt = Ware cards in the opening hand
stats-about-wares-dealt = The wins of those who were dealt so many. Par is { $par }.
stats-topic-dealt = Cards in the opening hand
stats-about-dealt = The wins of those who were dealt the card. Nobody chooses it, so a true difference is the card’s doing. Par is { $par }.

stats-item-closer = The closer wins
stats-item-buy = Buy a lot
stats-item-sell = Sell a lot
stats-item-look = Draw
stats-item-keep = Keep a draw
stats-item-person = Play a person
stats-item-animal = Play an animal
stats-item-lay = Lay a utility
stats-item-use = Use a utility
stats-item-build = Build a stand
stats-item-sixth-space = Pay for the sixth space
stats-item-bonus = Earn for unspent actions

## Livingstone

stats-topic-gift = Gifts to the Queen
stats-about-gift = The mean number of coins in a chest at the end.
stats-topic-winning-gifts = What winners gave
stats-about-winning-gifts = The share of the winners who gave so many coins.
stats-topic-gift-wins = Wins by gift
stats-about-gift-wins = The wins of those who gave so many coins. Par is { $par }.
stats-topic-gift-out = Out by gift
stats-about-gift-out = The share who were put out, of those who gave so many coins.
stats-topic-giving = When gifts are made
stats-about-giving = The share of all coins that were given with the boat at each column.
stats-topic-points = Where points come from
stats-about-points = The mean for a player.
stats-topic-dice = What dice are spent on
stats-about-dice = How many in a game, for one player.
stats-topic-faces = What winners do with each face
stats-about-faces = The share of the winners’ dice that showed it.
stats-topic-drawn = Cards drawn
stats-about-drawn = The wins of those who drew the card at least once. Par is { $par }.

stats-item-outscored = Beaten on points
stats-item-out = Put out
stats-item-tents = Tents
stats-item-favour = The Queen’s favour
stats-item-rows = Row bonuses
stats-item-cards = Cards
stats-item-gems = Gems kept
stats-item-coins = Coins
stats-item-card = A card
stats-item-mine = The mine
stats-item-tent = A tent
