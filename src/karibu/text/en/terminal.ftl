### The command line, and the table in the terminal.

terminal-help-karibu = Play, learn and study Jambo and Livingstone. With no command, opens the table in your browser.
terminal-help-version = Show the version, and whether the engine is compiled.
terminal-help-lang = The language of any command: { $known }. The default is your locale’s.
terminal-version =
    { $compiled ->
        [yes] karibu { $version } (compiled engine)
       *[no] karibu { $version } (uncompiled engine)
    }
terminal-help-play = Play a game in the terminal, with any mix of people and bots.
terminal-help-game = jambo or livingstone. Leave it out to be asked.
terminal-help-resumed = With --resume, the record to go on with.
terminal-help-seats = Who plays, in order: me, a Name, or a bot’s level ({ $levels }). For example: Ana,me,random.
terminal-help-players = How many play. Bots take the seats that --seats leaves.
terminal-help-bot = The level of those bots, or a bot of your own: file.py:Class, cmd:COMMAND or strong:weights=FILE.
terminal-help-position = Start from a position, given as JSON.
terminal-help-seed = Deal the same game each time.
terminal-help-seconds = How long a bot may think over a move.
terminal-help-save = Where to save the game. The default is a new file in your data folder.
terminal-help-resume = Go on with FILE, with the file of --save, or else with your last unfinished game.
terminal-help-serve = Run a server for friends or for a club.
terminal-help-replay = Check a record, and show the game and its result.
terminal-help-record = A saved game, or - for standard input.
terminal-help-game-number = Which game of a file that holds several, counted from 1.
terminal-help-step = Walk through it, a move at a time.
terminal-help-seat = Show it as this seat saw it. Seats count from 0, as in the record.

## Setting up

terminal-welcome = Karibu! Welcome to the table
terminal-jambo-blurb = Two traders buy and sell at a market, racing to 60 gold.
terminal-livingstone-blurb = Two to five explorers take dice, pitch tents, dig for gems and try not to be the stingiest towards the Queen.
terminal-ask-game = Which game?
terminal-about-seats = Name the seats in playing order. Each is “me”, a person’s Name, or a bot: { $levels }.
terminal-ask-seats = Who plays?
terminal-ask-preset = Which rules?
terminal-you = { you }
terminal-player = Player
terminal-bot =
    { $level ->
        [random] Random
        [gentle] Gentle
        [beginner] Beginner
        [novice] Novice
        [learner] Learner
        [apprentice] Apprentice
        [casual] Casual
        [skilled] Skilled
        [strong] Strong
       *[master] Master
    }
terminal-unknown-seat = “{ $typed }” is not a seat. Give “me”, a Name with a capital letter, or a bot’s level: { $levels }.
terminal-bad-name = “{ $typed }” cannot be a name, which has at most { $most } printable letters.
terminal-bad-players =
    { $most ->
        [2] { $game } is for 2 players.
       *[other] { $game } is for { $least } to { $most } players.
    }
terminal-too-many-seats = { $seats } seats are named, but the game has { $players } players.
terminal-not-a-position = { $path } holds no JSON position. To go on with a record, use --resume.
terminal-position-or-resume = Give --position or --resume, not both.
terminal-name-the-bot = “{ $bot }” plays in this game, and a record cannot start such a bot. Name it again, or another bot, with --bot or --seats.
terminal-bot-failed = The bot “{ $bot }” failed. { $cause }
terminal-program-ended = Its program ended with status { $status } before it answered.
terminal-bad-seconds = --seconds must be above 0, and at most { $most }.

## Files

terminal-cannot-read = Cannot read { $path }: { $cause }.
terminal-no-data-folder = Cannot use { $path }: { $cause }. Name a file with --save, or another folder with KARIBU_DATA.
terminal-not-a-file = Cannot save to { $path }, which is not an ordinary file.
terminal-file-exists = { $path } already exists. Add --resume to go on with it, or choose another name.
terminal-file-in-use = { $path } is in use by another running game.
terminal-file-changed = Something else has written to { $path }, so it is left alone.
terminal-file-needs-resume = “{ $path }” was not expected. To go on with a saved game, add --resume. To start from a position, use --position.
terminal-nothing-to-resume = There is no unfinished game in your data folder. To go on with a file, name it after --resume.
terminal-damaged-save = The saved game { $path } cannot be read. { $cause }
terminal-other-game = { $path } holds a game of { $game }.
terminal-fixed-by-record = { $option } differs from the saved game, and cannot change once a game has begun.
terminal-system-error =
    { $path ->
        [none] Cannot go on: { $cause }.
       *[other] Cannot use { $path }: { $cause }.
    }
terminal-saved-elsewhere = { $cause } This game is now saved in { $path }.
terminal-not-saved =
    { $kept ->
        [yes] { $cause } The game cannot be saved in your data folder either, so it stops here. The file holds it up to move { $moves }.
       *[no] { $cause } The game cannot be saved in your data folder either, so it stops here. Its record is printed above: keep a copy.
    }
terminal-left-behind = The last move could not be saved. To go on from just before it:
terminal-comments-kept = A saved game keeps only its record, so the file as you wrote it is now { $path }.
terminal-several-games = { $path } holds { $count } games. Choose one with --game, from 1 to { $last }.
terminal-games-in-file = The file holds { $count } games.
terminal-ask-which = Which one?
terminal-game-stage =
    { $over ->
        [yes] Finished.
       *[no] Unfinished.
    }
terminal-game-damaged = This one cannot be read. { $cause }
terminal-no-such-game = Type a number from 1 to { $last }.
terminal-other-games-kept = { $source } holds other games too, so it is left as it is. This one is saved in { $path }.
terminal-seats-unknown = The record does not say who sat in { $letters }. Type the letter of each seat that a person plays. Bots take the rest.
terminal-ask-my-seats = Which seats?
terminal-no-such-seat = Type one or more of the letters { $letters }.
terminal-seat-guessed = The record does not say who sat where, so you have the seat of { $player }. Resume with --seats to choose another.
terminal-left = The game is saved. To go on with it:
terminal-finished = The game is saved. To see it again:

## At the table

terminal-hand = Your hand
terminal-hand-in-brief = Your hand (type hand to read the cards)
terminal-no-hand = There are no cards to show.
terminal-on-to-the-table = Press Enter for the table:
terminal-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
terminal-jambo-piles = { $deck } in the deck, { $discards } discarded.
terminal-top-discard = On top: { $name }.
terminal-discard-pile =
    { $count ->
        [0] The discard pile is empty.
       *[other] The discard pile, from the top:
    }
terminal-news = What happened
terminal-span = { $least } to { $most }
terminal-thinking = { $player } is thinking…
terminal-first-hint = Type a move or its number. There are also help, rules, undo and quit.
terminal-hand-over =
    { $reaction ->
        [yes] { $player } may react: press Enter to see your hand, or type pass.
       *[no] Hand the keyboard to { $player }, and look away.
    }
terminal-ready = Press Enter when ready:
terminal-press-enter = Hands stay hidden until { $player } presses Enter on an empty line.
terminal-no-such-number =
    { $most ->
        [one] The only move is number 1.
       *[other] The moves are numbered 1 to { $most }.
    }
terminal-ambiguous = “{ $typed }” could be: { $moves }
terminal-nothing-to-undo = There is no move to take back.
terminal-undone =
    { $assisted ->
        [yes] { $player } took a move back. Play had gone on from it, so the record is now marked as assisted.
       *[no] { $player } took a move back.
    }
terminal-undone-of =
    { $assisted ->
        [yes] { $player }’s last move was taken back, so { $player } chooses again. Play had gone on from it, so the record is now marked as assisted.
       *[no] { $player }’s last move was taken back, so { $player } chooses again.
    }
terminal-undone-earlier = { $player } took a move back along the way.
terminal-game-ended = The game is over
terminal-resigned = { $player } resigned.
terminal-bot-plays-on = { $player } resigned, and a bot plays that seat to the end.
terminal-out-of-time = { $player } ran out of time.
terminal-bot-plays-on-late = { $player } ran out of time, and a bot plays that seat to the end.
terminal-won = { $player } won.
terminal-too-long = The game was stopped, since it reached the most moves that a table allows.
terminal-final-score = Final score
terminal-assisted = This game was assisted, by an undo or a hint.

## The words of moves and commands, as a menu shows them and a player may type them. No two may be alike.

terminal-word-draw = draw
terminal-word-keep = keep
terminal-word-discard = discard
terminal-word-buy = buy
terminal-word-sell = sell
terminal-word-play = play
terminal-word-use = use
terminal-word-end = end
terminal-word-pass = pass
terminal-word-done = done
terminal-word-scrap = scrap
terminal-word-take = take
terminal-word-give = give
terminal-word-store = store
terminal-word-choose = choose
terminal-word-bid = bid
terminal-word-wares = wares
terminal-word-pay = pay
terminal-word-coins = coins
terminal-word-card = card
terminal-word-mine = mine
terminal-word-tent = tent
terminal-word-row = row
terminal-word-free = free
terminal-word-donate = donate
terminal-word-all = all
terminal-word-clear = clear
terminal-word-blue = blue
terminal-word-red = red
terminal-word-help = help
terminal-word-hint = hint
terminal-word-rules = rules
terminal-word-hand = hand
terminal-word-cards = cards
terminal-word-discards = discards
terminal-word-log = log
terminal-word-table = table
terminal-word-undo = undo
terminal-word-quit = quit

## Looking things up

terminal-more = Enter for more, q to stop:
terminal-help-title = Help
terminal-how-to-move = Type a move’s number, or the move itself. Its first letters will do, if only one move starts with them. Try a move that is not listed, and you are told why it is not allowed.
terminal-jambo-how-to-read = You can type moves such as “draw”, “buy tea tea tea”, “play wise man” and “bid 4”. A stand shows one bracket for each space, and the last one its fee. Spare actions are ●, and spent ones ○. “Holds” lists the cards that you know your rival has, and “Next up” those that you know are on top of the deck.
terminal-livingstone-how-to-read = You can type moves such as “mine 4”, “tent 3 row 6”, “sell red” and “donate all”. Letters on the board are tents. The letters after a row’s bonus lead that row. Money is purse and chest together, and a rival’s chest shows the least and the most that it can hold. Die is the last die taken this round. The figure beside “mine” is the average worth of the gems that you would find.
terminal-command-rules = rules [WORD]
terminal-about-rules = Read the rules, or those about one thing.
terminal-command-hand = hand
terminal-about-hand = Read what each card in your hand does.
terminal-command-cards = cards [NAME]
terminal-about-cards = Look up a card, or list them all.
terminal-command-discards = discards
terminal-about-discards = Look through the discard pile.
terminal-command-log = log
terminal-about-log = Read all that has happened.
terminal-command-table = table
terminal-about-table = Show the table alone. Enter shows the whole screen again.
terminal-command-undo = undo
terminal-about-undo = Take back the last choice. Cards and dice will fall as they did.
terminal-command-quit = quit
terminal-about-quit = Leave. Every move is already saved.
terminal-no-such-topic = The rules say nothing of “{ $typed }”. Type rules to read them all.
terminal-no-such-card = There is no card “{ $typed }”. Type cards to list them all.

## Replaying

terminal-record =
    { $moves ->
        [one] { $game }, in 1 move. At the table: { $players }.
       *[other] { $game }, in { $moves } moves. At the table: { $players }.
    }
terminal-unfinished = The game is not over. Next to move: { $player }.
terminal-step = Move { $move } of { $moves }
terminal-ask-step = Enter for next, b for back, e for the end, a move’s number, or q:
terminal-bad-step = Type b, e, q, or a number from 0 to { $moves }.

## Jambo

terminal-jambo-market = Market
terminal-jambo-gold = { $gold } of { $goal } gold
terminal-jambo-label-stands = Stands
terminal-jambo-label-utilities = Utilities
terminal-jambo-label-known = Holds
terminal-jambo-label-actions = Actions
terminal-jambo-label-supply = Supply
terminal-jambo-label-piles = Cards
terminal-jambo-label-next = Next up
terminal-jambo-sixth-space = fee:{ $fee }
terminal-jambo-used = Used this turn.
terminal-jambo-used-in-brief = { $name } (used)
terminal-jambo-utility = Utility: { $effect }
terminal-jambo-prices = Buy for { $buy }, sell for { $sell }.
terminal-jambo-lot =
    { $holding ->
        [all] Buy for { $buy }, sell for { $sell }. You have them all.
        [some] Buy for { $buy }, sell for { $sell }. You have { $held }.
       *[none] Buy for { $buy }, sell for { $sell }.
    }
terminal-jambo-act =
    { $actions ->
        [0] You have no action left.
        [one] You have 1 action left.
       *[other] You have { $actions } actions left.
    }{ $drawing ->
        [yes] {" "}Draw first if you want to: playing a card ends drawing.
       *[no] {""}
    }
terminal-jambo-note-buy =
    { $fee ->
        [0] pay { $price }
       *[other] pay { $price } + fee { $fee }
    }
terminal-jambo-note-sell = get { $price }
terminal-jambo-note-end = get { $bonus }
terminal-jambo-ask-bid = Your bid ({ $least } to { $most }; Enter goes back):
terminal-jambo-last-turn = This is the last turn. { $closer } closed the game: end with at least { $gold } gold to win.
terminal-jambo-end-closes = Ending your turn now closes the game. Your rival then has one last turn to match your gold.
terminal-jambo-sheet-start = Gold at the start
terminal-jambo-sheet-sales = Lots sold
terminal-jambo-sheet-purchases = Lots bought
terminal-jambo-sheet-fees = Fees for the sixth space
terminal-jambo-sheet-stands = Small stands
terminal-jambo-sheet-auctions = Auctions won
terminal-jambo-sheet-bonuses = Unspent actions
terminal-jambo-sheet-cards = People, animals and utilities
terminal-jambo-sheet-total = Gold at the end
terminal-jambo-verdict =
    { $held ->
        [yes] { $closer } closed the game. { $rival } fell short in the last turn.
       *[no] { $closer } closed the game. { $rival } caught up in the last turn, which is enough.
    }

## Livingstone

terminal-livingstone-river = The river: column { $column } of { $columns }
terminal-livingstone-boat-stays = The boat stays for another round.
terminal-livingstone-two = { $why } Try --rules duel, a house rule under which points decide, or --players 3, which adds a bot.
terminal-livingstone-house-cards = The cards’ counts and amounts are house values, not published ones.
terminal-livingstone-own-values = This game has values of its own. Any tent prices, bonuses of rows 2 to 5 and cards that were not changed are house values, not published ones.
terminal-livingstone-label-row = Row { $row }
terminal-livingstone-label-bonus = Bonus
terminal-livingstone-label-price = Price
terminal-livingstone-label-points = Points
terminal-livingstone-label-money = Money
terminal-livingstone-label-chest = Chest
terminal-livingstone-label-cards = Cards
terminal-livingstone-label-tents = Tents
terminal-livingstone-label-die = Die
terminal-livingstone-label-gems = Gems
terminal-livingstone-label-dice = Dice
terminal-livingstone-label-bag = Bag
terminal-livingstone-label-aside = Aside
terminal-livingstone-label-worth = Worth
terminal-livingstone-label-clear = clear
terminal-livingstone-label-blue = blue
terminal-livingstone-label-red = red
terminal-livingstone-label-white = white
terminal-livingstone-label-rubble = rubble
terminal-livingstone-piles = Deck { $deck }, discards { $discards }
terminal-livingstone-starter = Start player: { $player }
terminal-livingstone-round-done = done
terminal-livingstone-stones =
    { $kind ->
        [clear] { $count } clear
        [blue] { $count } blue
       *[red] { $count } red
    }
terminal-livingstone-camp = { $coins } in your purse, { $donated } in your chest
terminal-livingstone-queen =
    { $queen_favour ->
        [0]
            { $standing ->
                [safe] You stay in the game, whatever your rivals give.
                [ahead] You are safe only for now: your rivals may still outgive you.
                [out] If the chests were opened now, you would be out.
               *[unsure] If the chests were opened now, you might be out.
            }
       *[other]
            { $standing ->
                [safe] The Queen’s favour is yours, whatever your rivals give.
                [ahead] You have given most so far, but can still lose the Queen’s favour.
                [out] As things stand, you get none of the Queen’s favour.
               *[unsure] A rival may have given as much or more, so the Queen’s favour is in doubt.
            }
    }
terminal-livingstone-act =
    { $acted ->
        [yes] You have had your die. Anything else before you end your turn?
       *[no] Take a die, and choose what it does.
    }
terminal-livingstone-about-dice = A tent costs { $price } here. Taking a { $die } ends your round.
terminal-livingstone-note-mine = ~{ NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } coins
terminal-livingstone-note-tent =
    { $points ->
        [one] +1 point
       *[other] +{ $points } points
    }
terminal-livingstone-note-coins =
    { $coins ->
        [one] +1 coin
       *[other] +{ $coins } coins
    }
terminal-livingstone-note-tent-card =
    { $kind ->
        [free] with Free Tent
        [row] with Any Row
       *[row-free] with both cards
    }
terminal-livingstone-note-pass = sit out this round
terminal-livingstone-ask-tent =
    { $kind ->
        [free] Which die ({ $dice })?
       *[row] Which die ({ $dice }) and which row ({ $rows })?
    }
terminal-livingstone-ask-gift = How much for the Queen (1 to { $most }, or all; Enter goes back)?
terminal-livingstone-last-round =
    { $brief ->
        [yes] Last round: this may be your last chance to give to the Queen.
       *[no] This is the last round, so any turn may be your last chance to give to the Queen. Coins in your purse score nothing.
    }
terminal-livingstone-last-chance =
    { $coins ->
        [one] This may be your last turn, and you still have 1 coin in your purse.
       *[other] This may be your last turn, and you still have { $coins } coins in your purse.
    }
terminal-livingstone-ask-last-gift = How much for the Queen first (0 to { $most }, or all; Enter goes back)?
terminal-livingstone-sheet-start = Points at the start
terminal-livingstone-sheet-tents = Tents along the way
terminal-livingstone-sheet-played = Cards played
terminal-livingstone-sheet-row = Most tents in row { $row }
terminal-livingstone-sheet-gems = Gems held
terminal-livingstone-sheet-hand = Cards in hand
terminal-livingstone-sheet-favour = The Queen’s favour
terminal-livingstone-sheet-total = Points
terminal-livingstone-sheet-gifts = Given to the Queen
terminal-livingstone-nobody-out =
    { $queen_favour ->
        [0] Everyone gave the Queen the same, so nobody is out.
       *[other] The Queen’s favour, worth { $queen_favour }, goes to the largest gift. Nobody is out.
    }
