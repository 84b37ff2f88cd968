## Starting

page-follow-about = Metti il telefono accanto al tabellone e annota ciò che vedi. Karibu tiene il punteggio, controlla le regole e dà suggerimenti se li chiedi.
page-follow-game = Gioco
page-follow-new = Una nuova partita
page-follow-players = I giocatori in ordine di turno, da chi comincia
page-follow-me = Io
page-follow-is-me = Sono il giocatore { $number }
page-follow-add-player = Aggiungi un giocatore
page-follow-remove-player = Togli il giocatore { $number }
page-follow-kept = Le tue partite
page-follow-kept-here = Restano in questo browser. Salva il registro per portarne una altrove.
page-follow-over = finita
page-follow-open-file = Continua dal registro di un posto
page-follow-delete-title = Eliminare questa partita?
page-follow-delete-text = Tutte le sue annotazioni andranno perse, se non hai salvato il registro.
page-follow-not-here = Questo browser non ha quella partita.
page-follow-all-games = Tutte le partite seguite

## Entering

page-follow-panel = Che cosa succede al tavolo
page-follow-does = Che cosa fa { $player }?
page-follow-your-move = Tocca a te: gioca sul tavolo.
page-follow-also = { $player } inoltre:
page-follow-back = Indietro
page-follow-ask-hand =
    { $count ->
        [one] Quale carta hai in mano?
       *[other] Quali { $count } carte hai in mano?
    }
page-follow-ask-cards =
    { $count ->
        [one] Quale carta è uscita dal mazzo?
       *[other] Quali { $count } carte sono uscite dal mazzo? Comincia da quella in cima.
    }
page-follow-ask-shows =
    { $count ->
        [one] Quale carta di { $player } vedi?
       *[other] Quali { $count } carte nuove di { $player } vedi?
    }
page-follow-ask-roll =
    { $count ->
        [one] Che cosa segna l’ultimo dado?
       *[other] Che cosa segnano i { $count } dadi?
    }
page-follow-ask-stones =
    { $count ->
        [one] Quale pietra è uscita dal sacchetto?
       *[other] Quali { $count } pietre sono uscite dal sacchetto?
    }
page-follow-ask-chests = Quante monete ci sono nel forziere di { $player }?
page-follow-ask-points = Quanti punti valgono le carte in mano a { $player }?
page-follow-one-by-one = Oppure una alla volta:
page-follow-unpick = Togli { $name }

## Mending

page-follow-entries = Annotazioni
page-follow-entries-about = Scegli un’annotazione per correggerla. Quelle successive restano, finché sono ancora possibili.
page-follow-set-up = La preparazione
page-follow-table-set = Il tavolo è stato sistemato
page-follow-as-typed = «{ $typed }»
page-follow-change = Cambia la mossa
page-follow-ask-again = Cambia ciò che è uscito
page-follow-insert = Aggiungi una mossa prima
page-follow-drop = Eliminala
page-follow-drop-onwards = Eliminala con le successive
page-follow-replacing = Annota la mossa che sostituisce: { $entry }
page-follow-inserting = Annota la mossa venuta prima di: { $entry }
page-follow-does-not-fit = Questa annotazione non è più possibile: { $entry }
page-follow-set-table = Sistema il tavolo
page-follow-set-table-title = Rinunciare alle annotazioni in attesa?
page-follow-set-table-text = La partita continuerà dal tavolo come lo sistemi, senza le annotazioni impossibili o incomplete.
page-follow-menu = Altro

## The coach

page-follow-review = Rivedi le mie decisioni
page-follow-reviewing = L’allenatore sta rivedendo le tue decisioni.
page-follow-played = Hai giocato
page-follow-better = Meglio
page-follow-show = Mostra il tavolo
page-follow-looking-back = Il tavolo prima di: { $entry }

## Jambo's moves

page-jambo-follow-verb =
    { $verb ->
        [draw] Pesca
        [keep] Tieni
        [discard] Scarta
        [buy] Compra
        [sell] Vendi
        [play] Gioca carta
        [pass] Passa
        [done] Basta così
       *[end] Fine turno
    }
page-jambo-follow-draw-keep = Pesca e tiene
page-jambo-follow-draw-discard = Pesca e scarta
page-jambo-follow-card =
    { $verb ->
        [buy] Compra { $card }
        [sell] Vendi { $card }
        [use] Usa { $card }
        [discard] Scarta { $card }
        [scrap] Elimina { $card }
        [take] Prendi { $card }
        [give] Dai { $card }
       *[play] Gioca { $card }
    }
page-jambo-follow-ware =
    { $verb ->
        [give] Dai { $ware }
        [store] Riponi { $ware }
       *[take] Prendi { $ware }
    }
page-jambo-follow-take-unseen = Prendi una carta in segreto
page-jambo-follow-choose =
    { $option ->
        [draw] Riempi la mano
        [discard] Riduci l’altra mano
        [wares] Scegli le merci
        [cards] Scegli le carte
       *[pay] Paga
    }
page-jambo-follow-cheetah =
    { $option ->
        [cards] Ti lascia pescare
       *[pay] Ti paga
    }
page-jambo-follow-bid = Offri { $gold }

## Livingstone's moves

page-livingstone-follow-verb =
    { $verb ->
        [coins] Monete
        [card] Carta
        [mine] Scava
        [tent] Tenda
        [play] Gioca carta
        [pass] Passa
       *[end] Fine turno
    }
page-livingstone-follow-die = Dado { $die }
page-livingstone-follow-die-move =
    { $verb ->
        [card] Una carta col dado { $die }
        [mine] Scavo col dado { $die }
       *[coins] Monete col dado { $die }
    }
page-livingstone-follow-tent =
    { $free ->
        [yes] Tenda gratis nella fila { $row } col dado { $die }
       *[no] Tenda nella fila { $row } col dado { $die }
    }
page-livingstone-follow-tent-by-card = Tenda con carta
page-livingstone-follow-collapse = Pesca il Crollo
page-livingstone-follow-gift = Dono
page-livingstone-follow-own-gift = Dono di { $coins }
page-livingstone-follow-sell = Vendi { $stone }
page-livingstone-follow-play = Gioca { $card }
