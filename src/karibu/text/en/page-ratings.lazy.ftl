page-ratings-ladder = Ladder
page-ratings-profile = Profile
page-ratings-ladder-of = The ladder of { $game }
page-ratings-empty-ladder = Nobody has played a rated game yet.
page-ratings-rank = Rank
page-ratings-player = Player
page-ratings-rating = Rating
page-ratings-games = Games
page-ratings-wins = Wins
page-ratings-provisional = Provisional
page-ratings-bots = Bots
page-ratings-explained = Everyone starts at 1500. A rating is provisional, and marked with a question mark, for about its first 15 games. The bots’ ratings are fixed.
page-ratings-more = Show more
page-ratings-member-since = A member since { $date }
page-ratings-former-member = a former member
page-ratings-ranked = No. { $rank } on the ladder
page-ratings-tally =
    { $games ->
        [one] One rated game
       *[other] { $games } rated games
    }, { $wins ->
        [one] one win
       *[other] { $wins } wins
    }
page-ratings-chart = A chart of the rating, which went from { $first } to { $last }
page-ratings-point =
    { $games ->
        [0] { $rating } at the start
       *[other] { $rating } after game { $games }, { $date }
    }
page-ratings-head-to-head = Head to head
page-ratings-ahead = Ahead
page-ratings-level = Level
page-ratings-behind = Behind
page-ratings-results = Games
page-ratings-no-results = No club game has been finished yet.
page-ratings-won = Won
page-ratings-lost = Lost
page-ratings-drew = Drew
page-ratings-placed = Place { $place } of { $count }
page-ratings-against = against
page-ratings-reason =
    { $reason ->
        [resigned] by resignation
        [time] on time
       *[other] stopped for its length
    }
page-ratings-void = Void
page-ratings-do-void = Void…
page-ratings-void-title = Void this game?
page-ratings-void-text = It will count for nothing, and the ratings since then will be worked out again. This is logged, and cannot be undone.
page-ratings-void-reason = Reason, which the players will see
page-ratings-void-yes = Void the game
