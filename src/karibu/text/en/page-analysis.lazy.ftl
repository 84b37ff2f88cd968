### The analysis board.

page-analysis-about = Play for every seat, choose the dice and cards, and see each move’s chance of winning.
page-analysis-new = A new study
page-analysis-game = Game
page-analysis-deal = Deal a new game
page-analysis-set-up = Set up a position
page-analysis-open = Open a record or position
page-analysis-mine = My studies
page-analysis-none = None yet. A study is saved here as soon as you change anything on the board.
page-analysis-untitled = { $game } study
page-analysis-delete = Delete “{ $title }”
page-analysis-delete-title = Delete this study?
page-analysis-delete-text = “{ $title }” will be gone for good, and its link will stop working.
page-analysis-saved = Saved
page-analysis-shared = Shared with you
page-analysis-copied = This is now your own copy. The shared study stays as it was.
page-analysis-show = Show
page-analysis-moves = Moves
page-analysis-unseen = Unseen
page-analysis-start = Start
page-analysis-lines = Analysis
page-analysis-details = Lines, knowledge and unseen cards
page-analysis-off = The analysis is switched off.
page-analysis-over = The game is over here.
page-analysis-progress =
    Chance that { $name } wins · tries: { $tries }{ $state ->
        [running] , deepening…
       *[done] {""}
    }
page-analysis-knowledge = Knowledge
page-analysis-knowledge-mover = Player to move
page-analysis-knowledge-all = Every hand open
page-analysis-odds-sells = { $name } could sell the next card
page-analysis-odds-lot = The next card is a ware card
page-analysis-odds-collapse = The next card is the Collapse
page-analysis-odds-gem = The next stone is a gem
page-analysis-top = On top of the deck
page-analysis-hand = { $name } holds
page-analysis-unseen-by = Cards that { $name } has not seen: { $count }
page-analysis-unseen-deck = Cards unseen in the deck: { $count }
page-analysis-comment = Comment
page-analysis-change = Change
page-analysis-promote = Promote
page-analysis-main-line = Make main line
page-analysis-cut = Cut
page-analysis-cut-title = Cut from here?
page-analysis-cut-text =
    { $count ->
        [0] “{ $move }” will be removed.
        [one] “{ $move }” and the move after it will be removed.
       *[other] “{ $move }” and the { $count } moves after it will be removed.
    }
page-analysis-asks-chance =
    { $game ->
        [jambo] Choose the cards that are drawn
       *[other] Choose dice, stones and cards
    }
page-analysis-choose =
    { $kind ->
        [roll] Choose the dice
        [stones] Choose the stones
       *[cards] Choose what is drawn
    }
page-analysis-fell = As it stands: { $pieces }.
page-analysis-picked = Chosen so far
page-analysis-put-back = Put back: { $piece }
page-analysis-keep-fall = Leave it
page-analysis-fall-again = At random
page-analysis-rest-falls = The rest at random
page-analysis-foreseen = A player had seen this on top of the deck, so it cannot be changed.
page-analysis-save = Save
page-analysis-rename = Name the study
page-analysis-title = Title
page-analysis-edit = Edit the position
page-analysis-download = Download
page-analysis-share = Share this study
page-analysis-link = Link
page-analysis-link-note = Anyone with the link sees the whole study, with every hand. If they change it, they get a copy of their own.
page-analysis-link-device = This server answers only on this device. To send the study to someone else, choose “Download” in the menu.
page-analysis-play = Play from here
page-analysis-play-as = My seat
page-analysis-play-note = Bots take the other seats. The game counts as assisted.
page-analysis-play-over = The game is over here. Step back to a move from which to play.
