## Picking a card

page-editor-find-card = Scrivi qualche lettera
page-editor-no-such-card = Non resta nessuna carta così.
page-editor-cards-left =
    { $count ->
        [one] Ne resta 1
       *[other] Ne restano { $count }
    }
