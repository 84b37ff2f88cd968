### The position editor, and its card picker.

## Picking a card

page-editor-find-card = Type a few letters
page-editor-no-such-card = No such card is left.
page-editor-cards-left = { $count } left

## The editor

page-editor-title = Set up a position
page-editor-done = Done
page-editor-parts = Parts of the table
page-editor-leave-title = Leave the editor?
page-editor-leave-text = Your changes to the position will be lost.
page-editor-leave = Discard my changes
page-editor-quoted = “{ $name }”
page-editor-fewer = { $label }: one less
page-editor-more = { $label }: one more
page-editor-add-card = Add
page-editor-remove-card = Take out { $name }
page-editor-added = Added: { $names }
page-editor-picked = That is all
page-editor-turn = The turn
page-editor-active = Whose turn it is
page-editor-hand = Cards in hand
page-editor-unknown-cards = Unknown cards
page-editor-piles = Deck and discards
page-editor-discards = Discards, the top one last

## Jambo

page-jambo-edit-how = Touch any part of the table to change it.
page-jambo-edit-goods = { $name }: gold and wares
page-jambo-edit-hand = { $name }: hand
page-jambo-edit-utilities = { $name }: utilities
page-jambo-edit-gold = Gold
page-jambo-edit-stands = Small stands
page-jambo-edit-shown = Of these, { $name } has seen
page-jambo-edit-laid = On the table
page-jambo-edit-used = Of these, used this turn
page-jambo-edit-foreseen = Top of the deck, as { $name } knows it, the top card first
page-jambo-edit-actions = Actions left
page-jambo-edit-phase = The turn so far
page-jambo-edit-phase-start = Just begun
page-jambo-edit-phase-draw = May still draw
page-jambo-edit-phase-play = Drawing is over
page-jambo-edit-wise-men = Wise Men played this turn
page-jambo-edit-closed = The last turn: the rival has closed the game
page-jambo-edit-pending = A choice is open. Switch off to drop it

## Livingstone

page-livingstone-edit-how = Touch any part to change it. A site takes each player’s tent in turn, and the river moves the boat.
page-livingstone-edit-turn = Dice and turn
page-livingstone-edit-board = Boat and tents
page-livingstone-edit-supply = Stones aside and discards
page-livingstone-edit-dice = Dice that show { $die }
page-livingstone-edit-players = Players
page-livingstone-edit-stage = The turn so far
page-livingstone-edit-stage-before = No die taken
page-livingstone-edit-stage-acted = Die taken
page-livingstone-edit-stage-again = Must take another
page-livingstone-edit-starter = Who rolled this round
page-livingstone-edit-score = Points
page-livingstone-edit-money = Purse and chest together
page-livingstone-edit-chest = Chest
page-livingstone-edit-least = Chest, as rivals know it: at least
page-livingstone-edit-most = Chest, as rivals know it: at most
page-livingstone-edit-last-die = Last die taken this round
page-livingstone-edit-none = None
page-livingstone-edit-passed = Sits out this round
page-livingstone-edit-boat = The boat’s column
page-livingstone-edit-boat-stays = The boat stays after this round
page-livingstone-edit-column = Edit the tents of column
page-livingstone-edit-site = Tent in column { $column }, row { $row }
page-livingstone-edit-boxed = Played and out of the game: { $name }
