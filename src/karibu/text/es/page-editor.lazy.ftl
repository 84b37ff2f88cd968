## Picking a card

page-editor-find-card = Escribe unas letras
page-editor-no-such-card = No queda ninguna carta así.
page-editor-cards-left =
    { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }
