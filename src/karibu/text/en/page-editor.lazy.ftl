### The position editor, and its card picker.

## Picking a card

page-editor-find-card = Type a few letters
page-editor-no-such-card = No such card is left.
page-editor-cards-left = { $count } left
