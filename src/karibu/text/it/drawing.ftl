drawing-seat = Posto { $seat }
drawing-to-move = Muove il posto { $seat }.
drawing-over =
    { $count ->
        [0] La partita è finita e non vince nessuno.
        [one] La partita è finita. Vince il posto { $seats }.
       *[other] La partita è finita. I posti { $seats } condividono la vittoria.
    }
drawing-jambo-in-play = In gioco: { $card }.
