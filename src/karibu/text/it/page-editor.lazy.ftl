## Picking a card

page-editor-find-card = Scrivi qualche lettera
page-editor-no-such-card = Non resta nessuna carta così.
page-editor-cards-left =
    { $count ->
        [one] Ne resta 1
       *[other] Ne restano { $count }
    }

## The editor

page-editor-title = Prepara una posizione
page-editor-done = Fatto
page-editor-parts = Parti del tavolo
page-editor-leave-title = Uscire dall’editor?
page-editor-leave-text = Le tue modifiche alla posizione andranno perse.
page-editor-leave = Scarta le modifiche
page-editor-quoted = «{ $name }»
page-editor-fewer = { $label }: uno in meno
page-editor-more = { $label }: uno in più
page-editor-add-card = Aggiungi
page-editor-remove-card = Togli: { $name }
page-editor-added = Aggiunto: { $names }
page-editor-picked = È tutto
page-editor-turn = Il turno
page-editor-active = A chi tocca
page-editor-hand = Carte in mano
page-editor-unknown-cards = Carte sconosciute
page-editor-piles = Mazzo e scarti
page-editor-discards = Scarti, per ultimo quello in cima

## Jambo

page-jambo-edit-how = Tocca una parte del tavolo per cambiarla.
page-jambo-edit-goods = { $name }: oro e merci
page-jambo-edit-hand = { $name }: mano
page-jambo-edit-utilities = { $name }: utensili
page-jambo-edit-gold = Oro
page-jambo-edit-stands = Banchi piccoli
page-jambo-edit-shown = Di queste, quelle note a { $name }
page-jambo-edit-laid = Sul tavolo
page-jambo-edit-used = Di questi, usati in questo turno
page-jambo-edit-foreseen = Carte del mazzo note a { $name }, dalla cima
page-jambo-edit-actions = Azioni rimaste
page-jambo-edit-phase = Momento del turno
page-jambo-edit-phase-start = Appena iniziato
page-jambo-edit-phase-draw = Può ancora pescare
page-jambo-edit-phase-play = Non pesca più
page-jambo-edit-wise-men = Saggi giocati in questo turno
page-jambo-edit-closed = Ultimo turno: l’avversario ha chiuso la partita
page-jambo-edit-pending = C’è una scelta in sospeso. Disattiva per annullarla

## Livingstone

page-livingstone-edit-how = Tocca una parte per cambiarla. Ogni casella alterna le tende, e il fiume sposta il battello.
page-livingstone-edit-turn = Dadi e turno
page-livingstone-edit-board = Battello e tende
page-livingstone-edit-supply = Pietre da parte e scarti
page-livingstone-edit-dice = Dadi con valore { $die }
page-livingstone-edit-players = Giocatori
page-livingstone-edit-stage = Momento del turno
page-livingstone-edit-stage-before = Nessun dado preso
page-livingstone-edit-stage-acted = Dado preso
page-livingstone-edit-stage-again = Deve prenderne un altro
page-livingstone-edit-starter = Chi ha tirato in questo giro
page-livingstone-edit-score = Punti
page-livingstone-edit-money = Borsellino e forziere insieme
page-livingstone-edit-chest = Forziere
page-livingstone-edit-least = Forziere, per gli avversari: almeno
page-livingstone-edit-most = Forziere, per gli avversari: al massimo
page-livingstone-edit-last-die = Ultimo dado di questo giro
page-livingstone-edit-none = No
page-livingstone-edit-passed = Fuori da questo giro
page-livingstone-edit-boat = Colonna del battello
page-livingstone-edit-boat-stays = Il battello resta dopo questo giro
page-livingstone-edit-column = Modifica le tende della colonna
page-livingstone-edit-site = Tenda nella colonna { $column }, riga { $row }
page-livingstone-edit-boxed = Giocate e fuori dal gioco: { $name }
