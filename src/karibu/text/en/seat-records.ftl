## A seat's record

seat-record-not-for-game = The game { $game } cannot be recorded from one seat.
seat-record-tells-secret = A seat’s record has no “position” or “undone” line. It can start from a “view”.
seat-record-too-long = A seat’s record may have at most { $most } moves.
seat-record-lacks = The “{ $word }” line of this move lacks something that the seat saw.
seat-record-not-now = “{ $typed }” cannot be done now.
seat-record-no-deal = The cards cannot have come like this. One of them must have been somewhere else.
seat-record-too-tangled = There are too many ways in which the hidden cards could lie. Karibu found none that fits.
seat-record-bad-chests = That chest cannot hold “{ $typed }”. It holds from { $least } to { $most } coins.
seat-record-bad-points = That hand cannot be worth “{ $typed }”. Its cards give from { $least } to { $most } points.

seen-jambo-not-there = Every “{ $card }” is somewhere else.
seen-jambo-not-held = That player cannot be holding “{ $card }”.
seen-jambo-foreseen = You saw that this card of the deck is “{ $card }”.
seen-livingstone-not-there = Every “{ $card }” is somewhere else.
seen-livingstone-not-held = That player cannot be holding “{ $card }”.

seat-record-reviews-its-seat = This record holds only what seat { $seat } saw, so no other seat can be reviewed.
seat-record-analyses-its-seat = This record holds only what seat { $seat } saw, and seat { $mover } is to move there. Name a move of seat { $seat } with --move.
seat-record-shows-its-seat = This record holds only what seat { $seat } saw, so it cannot be shown from another seat.
seat-record-played-on = { $source } holds only what one seat saw, so it is left as it is. The rest has been dealt at random, and this game is saved in { $path }.

## Following a game on the cardboard

cardboard-not-a-seats-record = This is not a seat’s record: it has no “seat” line. Only a game that was recorded from one seat can be followed.
cardboard-no-move = There is no move in that.
cardboard-nothing-asked = Nothing is being asked for.
cardboard-nothing-to-undo = There is nothing to undo.
cardboard-nothing-to-review = No move has been entered yet.
cardboard-too-soon = There is no such entry yet.
cardboard-not-set-up = Enter the first cards or dice before that.
cardboard-not-my-move = A hint is for your own move, once nothing else is being asked.
cardboard-own-cards-unknown = Name every card in your own hand.
cardboard-no-such-entry = Choose an entry from { $least } to { $most }.
cardboard-other-game = That position is of another game.
cardboard-other-rules = That position has other rules than this game.
