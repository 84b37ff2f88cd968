## The list

page-tournaments = Tournaments
page-tournaments-none = No tournament is planned. An organiser can announce one.
page-tournaments-past = Earlier tournaments
page-tournaments-more = Show more
page-tournament-sign-up-open = Open for sign-up
page-tournament-entered = You are in
page-tournament-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }

## The organiser’s form

page-tournament-new = New tournament
page-tournament-change = Change the plan
page-tournament-name = Name
page-tournament-game = Game
page-tournament-system = System
page-tournament-swiss = Swiss
page-tournament-swiss-note = Everyone plays every round, against players with about as many points.
page-tournament-round-robin = Round robin
page-tournament-round-robin-note = Rounds go on until everyone has met everyone.
page-tournament-start = Start
page-tournament-rounds = Rounds
page-tournament-rounds-auto = Automatic
page-tournament-more = More settings
page-tournament-rated = Rated
page-tournament-unrated = Not rated
page-tournament-pause = Pause between rounds
page-tournament-no-show-time = Time for a first move
page-tournament-most-players = Most players
page-tournament-announce = Announce
page-tournament-save = Save

## Where it stands

page-tournament-starts-on = Starts { $when }
page-tournament-needs-players = Starts when four have signed up
page-tournament-round = Round { $round }
page-tournament-round-in = Round { $round } starts in { $time }
page-tournament-round-starting = Round { $round } is starting…
page-tournament-round-running =
    Round { $round } of { $exact ->
        [yes] { $rounds }
       *[no] at least { $rounds }
    } · { $count ->
        [one] 1 game left
       *[other] { $count } games left
    }
page-tournament-ending = No games are left to pair, unless a player comes back
page-tournament-over = Finished
page-tournament-cancelled = Cancelled
page-tournament-won-by =
    { $count ->
        [one] Winner: { $names }
       *[other] Winners: { $names }
    }

## My part

page-tournament-me-open = Sign-up is open.
page-tournament-me-late = You can still enter, and play from the next round.
page-tournament-me-closed = This tournament takes no more players.
page-tournament-me-in = You are in. Keep Karibu open, and it takes you to your table when a round starts.
page-tournament-me-in-days = You are in. Each round’s game will appear among your tables on the home page.
page-tournament-me-playing = Your game is under way.
page-tournament-me-last-game = You have withdrawn, but this game still counts.
page-tournament-me-bye = You have a bye in this round. You can watch the other tables.
page-tournament-me-done = You have no more games to play.
page-tournament-me-left = You have withdrawn. You keep your points.
page-tournament-me-no-show = You did not come to your game, so you are not being paired.
page-tournament-me-removed = An organiser has withdrawn you.
page-tournament-my-place = Your place: { $rank } of { $count }.
page-tournament-sign-in = Sign in to enter
page-tournament-enter = Sign up
page-tournament-come-back = Come back
page-tournament-go = Go to my table
page-tournament-withdraw = Withdraw
page-tournament-withdraw-title = Withdraw from the tournament?
page-tournament-withdraw-text = You will not be paired again unless you come back. A game that is under way goes on.
page-tournament-round-begun = Round { $round } of { $name } has begun.
page-tournament-news-bye = You have a bye in round { $round } of { $name }.
page-tournament-news-no-show = You missed your game in { $name }, and will not be paired until you come back.
page-tournament-back-in = You are back in, from the next round.
page-tournament-first-move = You have { $time } for your first move, and then the rest of your time.

## The organiser’s acts

page-tournament-organising = Run the tournament
page-tournament-start-now = Start round { $round } now
page-tournament-start-title = Start round { $round } now?
page-tournament-start-text = The clocks start at once, so make sure that the players are ready.
page-tournament-start-yes = Start
page-tournament-remove = Withdraw a player
page-tournament-remove-text = They are not paired again unless they come back.
page-tournament-remove-yes = Withdraw
page-tournament-cancel = Cancel the tournament
page-tournament-cancel-text = It will not be played. This cannot be taken back.
page-tournament-last = Make this the last round
page-tournament-last-text = The tournament ends when these games do. This cannot be taken back.
page-tournament-end = End the tournament
page-tournament-end-text = The standings become final as they are. This cannot be taken back.

## The standings and the tables

page-tournament-standings = Standings
page-tournament-signed-up = Signed up
page-tournament-nobody = Nobody has signed up.
page-tournament-former-member = Former member
page-tournament-rank = Rank
page-tournament-player = Player
page-tournament-points = Points
page-tournament-withdrawn = withdrawn
page-tournament-score =
    Round { $round }: { $kind ->
        [playing] being played
        [no-show] no-show
        [void] void
        [out] not paired
        [bye] bye, scoring { $points }
        [late] late entry, scoring { $points }
       *[played] scored { $points }
    }
page-tournament-walkovers = Wins over rivals who withdrew unplayed: { $count }
page-tournament-csv = CSV
page-tournament-projector = Projector
page-tournament-projector-key = The small figure is the first tie-break: { $name }
page-tournament-page = Page { $page } of { $pages }
page-tournament-scan = Scan to sign up
page-tournament-round-before = Earlier round
page-tournament-round-after = Later round
page-tournament-table = Table { $number }
page-tournament-playing = Playing
page-tournament-void = Void
page-tournament-no-show = no-show
page-tournament-byes = Bye: { $names }

## How it is played

page-tournament-regulations = How it is played
page-tournament-rule-rounds =
    { $count ->
        [one] There is 1 round.
       *[other] There are { $count } rounds.
    }
page-tournament-rule-pause = A round starts by itself { $time } after the one before has ended. Seats are evened out over the rounds.
page-tournament-rule-no-show = Whoever takes more than { $time } over their first move loses as a no-show, and is withdrawn until they come back.
page-tournament-rule-duels = A win scores 1.
page-tournament-rule-tables = A table of four scores 6, 4, 2 and 0, and a table of three 6, 3 and 0. Players who tie share the points.
page-tournament-rule-unplayed-swiss = A bye scores as a win, and a late entry gets half a win.
page-tournament-rule-unplayed-duels = So does a rival who withdraws before meeting you. A bye scores nothing.
page-tournament-rule-unplayed-tables = A bye or a late entry scores 3.
page-tournament-tie-breaks = Tie-breaks
page-tournament-buchholz = Buchholz
page-tournament-buchholz-short = Buch.
page-tournament-buchholz-note = The points of the rivals whom you met.
page-tournament-head-to-head = Head to head
page-tournament-head-to-head-short = H2H
page-tournament-head-to-head-note = The points that you took from those who are level with you.
page-tournament-sonneborn-berger = Sonneborn-Berger
page-tournament-sonneborn-berger-short = SB
page-tournament-sonneborn-berger-note = The points of the rivals whom you beat.
page-tournament-wins = Wins
page-tournament-wins-short = Wins
page-tournament-wins-note = The games that you won alone.
page-tournament-rule-averaged = Rivals’ points are divided by the number of rivals at the table.
page-tournament-rule-shared = Players who are still level share the place.

## The organisers’ log

page-club-log-tournament-announced = { $organiser } announced the tournament “{ $detail }”.
page-club-log-tournament-changed = { $organiser } changed the tournament “{ $detail }”.
page-club-log-tournament-hurried = { $organiser } started a round of “{ $detail }” early.
page-club-log-tournament-ended = { $organiser } ended the tournament “{ $detail }” early.
page-club-log-tournament-removed = { $organiser } withdrew { $member } from “{ $detail }”.
