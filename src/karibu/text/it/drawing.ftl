drawing-seat = Posto { $seat }
drawing-to-move = Muove il posto { $seat }.
drawing-over =
    { $count ->
        [0] La partita è finita e non vince nessuno.
        [one] La partita è finita. Vince il posto { $seats }.
       *[other] La partita è finita. I posti { $seats } condividono la vittoria.
    }
drawing-jambo-in-play = In gioco: { $card }.
drawing-jambo-bid = L’offerta più alta è { $bid }.
drawing-used = usato
drawing-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
drawing-money = Denaro { $money }, nel forziere { $chest }
drawing-coins = Nel borsellino: { $count }
drawing-donated = Nel forziere: { $count }
