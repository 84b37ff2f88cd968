page-values-own = I miei valori
page-values-change = Cambia i valori
page-values-title = I tuoi valori per { $game }
page-values-intro = La tua scatola dice altro, o vuoi fare una prova? Questo browser ricorda ciò che cambi.
page-livingstone-changed-queen-favour = Il favore della Regina è una regola della casa: nessuno è escluso, e il dono più grande vale punti.
page-values-from-preset = Questi valori partono da «{ $preset }». Per inserire quelli della tua scatola, premi prima «{ page-values-reset }».
page-values-in-use = Modifiche: { $names }.
page-values-unused = Il modulo contiene modifiche non ancora in uso.
page-values-drop = Scartale
page-values-replace-title = Sostituire i valori salvati?
page-values-replace-text = Questo browser conserva una sola serie di valori tuoi per ogni gioco. Perderesti: { $names }.
page-values-replace-more =
    { $count ->
        [one] Cambierebbe anche un altro valore.
       *[other] Cambierebbero anche altri { $more } valori.
    }
page-values-replace = Sostituiscili
page-values-open = Apri un file
page-values-save = Salva su file
page-values-reset = Torna allo standard
page-values-use = Usa questi valori
page-values-count =
    { $count ->
        [0] Tutti i valori sono standard.
        [one] 1 valore è diverso dallo standard.
       *[other] { $count } valori sono diversi dallo standard.
    }
page-values-was = era { $standard }
page-values-new = nuovo
page-values-total = { $count } in tutto
page-values-add = Aggiungi una colonna
page-values-add-card = Aggiungi una carta…
page-values-remove = Togli l’ultima colonna
page-values-part = { $whole }: { $part }
page-values-buy = Acquisto
page-values-sell = Vendita
page-values-heading-value = Valore
page-values-heading-standard = Standard
page-values-heading-here = A questo tavolo
page-values-badge = Valori modificati

page-values-jambo-start-gold = Monete iniziali
page-values-jambo-goal-gold = Traguardo
page-values-jambo-start-hand = Mano iniziale
page-values-jambo-actions = Azioni
page-values-jambo-supply = Riserva
page-values-jambo-cards = Carte
page-values-jambo-prices = Prezzi
page-values-jambo-amounts = Cifre sulle carte

page-values-livingstone-tent-prices = Prezzi delle tende
page-values-livingstone-tent-prices-entry = Colonna { $number }
page-values-livingstone-row-bonuses = Bonus di fila
page-values-livingstone-row-bonuses-entry = Fila { $number }
page-values-livingstone-tents = Tende
page-values-livingstone-start-coins = Monete iniziali
page-values-livingstone-stones = Pietre
page-values-livingstone-gem-prices = Prezzi delle gemme
page-values-livingstone-cards = Carte
page-values-livingstone-amounts = Cifre sulle carte
page-values-livingstone-queen-favour = Il favore della Regina

page-values-amount =
    { $card }: { $unit ->
        [cards] carte
        [draw] carte fino a cui pescare
        [discard] carte fino a cui scartare
        [gold] oro
        [wares] merci
       *[points] punti per gemma
    }

## The set-up form

page-setup-hints = Consenti i suggerimenti
page-setup-hints-note = Tutti possono chiedere suggerimenti all’allenatore, e la partita viene segnata come assistita.
