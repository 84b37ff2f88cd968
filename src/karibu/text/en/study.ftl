## Studies, and their records

study-not-found = There is no such study. Its owner may have deleted it.
study-not-yours = Only its owner can change this study. Make a copy of it.
study-game-not-over = A game opens on the analysis board only once it is over.
study-no-such-move = The study has no such move. It may have been cut in another window.
study-at-start = The start of a study has no move.
study-first-roll =
    { $count ->
        [0] This study does not start with a roll.
       *[other] The first roll needs { $count } dice.
    }
study-too-many-moves = A study holds at most { $most } moves.
study-too-many-comments = The comments of a study may take at most { $kilobytes } kB in all.
study-too-many-studies = You have { $most } studies, which is the most. Delete one first.
study-too-many-analyses = That is a lot of analysis. Try again in { $seconds } s.
study-card-not-in-deck = The deck has no “{ $name }” left to draw.
study-card-foreseen = A player has seen that card on the deck, so no other can come in its place.
study-wrong-card-count = The number of cards that this move takes from the deck is { $count }.
study-stray-bracket = This “)” closes no variation.
study-open-bracket = The variation that begins here has no “)”.
study-bad-note = A title or a note must be one text in double quotes, and not { $typed }.
study-variation-too-soon = A variation must follow the move that it stands in for.
study-variation-without-move = A variation must begin with a move.
