drawing-seat = Asiento { $seat }
drawing-to-move = Juega el asiento { $seat }.
drawing-over =
    { $count ->
        [0] La partida ha terminado y no gana nadie.
        [one] La partida ha terminado. Gana el asiento { $seats }.
       *[other] La partida ha terminado. Los asientos { $seats } comparten la victoria.
    }
drawing-jambo-in-play = En juego: { $card }.
drawing-jambo-bid = La puja más alta es de { $bid }.
drawing-used = usado
drawing-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
drawing-money = Dinero { $money }, en el cofre { $chest }
drawing-coins = En el monedero: { $count }
drawing-donated = En el cofre: { $count }
