## Starting

page-follow-about = Pon el móvil junto al tablero y anota lo que veas. Karibu lleva la cuenta, vigila las reglas y da pistas si las pides.
page-follow-game = Juego
page-follow-new = Una partida nueva
page-follow-players = Los jugadores por orden de turno, desde quien empieza
page-follow-me = Yo
page-follow-is-me = Soy el jugador { $number }
page-follow-add-player = Añadir un jugador
page-follow-remove-player = Quitar al jugador { $number }
page-follow-kept = Tus partidas
page-follow-kept-here = Se guardan en este navegador. Guarda el registro para llevarte una a otro sitio.
page-follow-over = terminada
page-follow-open-file = Seguir desde el registro de un asiento
page-follow-delete-title = ¿Borrar esta partida?
page-follow-delete-text = Se pierden todas sus anotaciones, salvo que hayas guardado el registro.
page-follow-not-here = Este navegador no tiene esa partida.
page-follow-all-games = Todas las partidas seguidas

## Entering

page-follow-panel = Lo que pasa en la mesa
page-follow-does = ¿Qué hace { $player }?
page-follow-your-move = Te toca: juega en la mesa.
page-follow-also = { $player } además:
page-follow-back = Atrás
page-follow-ask-hand =
    { $count ->
        [one] ¿Qué carta tienes en la mano?
       *[other] ¿Qué { $count } cartas tienes en la mano?
    }
page-follow-ask-cards =
    { $count ->
        [one] ¿Qué carta ha salido del mazo?
       *[other] ¿Qué { $count } cartas han salido del mazo? Empieza por la de arriba.
    }
page-follow-ask-shows =
    { $count ->
        [one] ¿Qué carta de { $player } ves?
       *[other] ¿Qué { $count } cartas nuevas de { $player } ves?
    }
page-follow-ask-roll =
    { $count ->
        [one] ¿Qué marca el último dado?
       *[other] ¿Qué marcan los { $count } dados?
    }
page-follow-ask-stones =
    { $count ->
        [one] ¿Qué piedra ha salido de la bolsa?
       *[other] ¿Qué { $count } piedras han salido de la bolsa?
    }
page-follow-ask-chests = ¿Cuántas monedas hay en el cofre de { $player }?
page-follow-ask-points = ¿Cuántos puntos suman las cartas de la mano de { $player }?
page-follow-one-by-one = O una a una:
page-follow-unpick = Quitar { $name }

## Mending

page-follow-entries = Anotaciones
page-follow-entries-about = Elige una anotación para corregirla. Las posteriores se conservan mientras sigan encajando.
page-follow-set-up = La preparación
page-follow-table-set = Se corrigió la mesa
page-follow-as-typed = «{ $typed }»
page-follow-change = Cambiar la jugada
page-follow-ask-again = Cambiar lo que salió
page-follow-insert = Añadir una jugada antes
page-follow-drop = Borrarla
page-follow-drop-onwards = Borrarla con las siguientes
page-follow-replacing = Anota la jugada que sustituye a: { $entry }
page-follow-inserting = Anota la jugada anterior a: { $entry }
page-follow-does-not-fit = Esta anotación ya no encaja: { $entry }
page-follow-set-table = Corregir la mesa
page-follow-set-table-title = ¿Descartar las anotaciones pendientes?
page-follow-set-table-text = La partida seguirá desde la mesa tal como la dejes, sin las anotaciones que no encajan o están incompletas.
page-follow-menu = Más

## The coach

page-follow-review = Repasar mis decisiones
page-follow-reviewing = El entrenador está repasando tus decisiones.
page-follow-played = Jugaste
page-follow-better = Mejor
page-follow-show = Ver la mesa
page-follow-looking-back = La mesa antes de: { $entry }

## Jambo's moves

page-jambo-follow-verb =
    { $verb ->
        [draw] Robar
        [keep] Conservar
        [discard] Descartar
        [buy] Comprar
        [sell] Vender
        [play] Jugar carta
        [pass] Pasar
        [done] Parar ahí
       *[end] Fin del turno
    }
page-jambo-follow-draw-keep = Roba y conserva
page-jambo-follow-draw-discard = Roba y descarta
page-jambo-follow-card =
    { $verb ->
        [buy] Comprar { $card }
        [sell] Vender { $card }
        [use] Usar { $card }
        [discard] Descartar { $card }
        [scrap] Retirar { $card }
        [take] Tomar { $card }
        [give] Dar { $card }
       *[play] Jugar { $card }
    }
page-jambo-follow-ware =
    { $verb ->
        [give] Dar { $ware }
        [store] Guardar { $ware }
       *[take] Tomar { $ware }
    }
page-jambo-follow-take-unseen = Tomar una carta en secreto
page-jambo-follow-choose =
    { $option ->
        [draw] Llenar la mano
        [discard] Recortar la otra mano
        [wares] Elegir las mercancías
        [cards] Elegir las cartas
       *[pay] Pagar
    }
page-jambo-follow-cheetah =
    { $option ->
        [cards] Te deja robar
       *[pay] Te paga
    }
page-jambo-follow-bid = Pujar { $gold }

## Livingstone's moves

page-livingstone-follow-verb =
    { $verb ->
        [coins] Monedas
        [card] Carta
        [mine] Excavar
        [tent] Tienda
        [play] Jugar carta
        [pass] Pasar
       *[end] Fin del turno
    }
page-livingstone-follow-die = El { $die }
page-livingstone-follow-die-move =
    { $verb ->
        [card] Una carta con el { $die }
        [mine] Excavar con el { $die }
       *[coins] Monedas con el { $die }
    }
page-livingstone-follow-tent =
    { $free ->
        [yes] Tienda gratis en la fila { $row } con el { $die }
       *[no] Tienda en la fila { $row } con el { $die }
    }
page-livingstone-follow-tent-by-card = Tienda con carta
page-livingstone-follow-collapse = Roba el Derrumbe
page-livingstone-follow-gift = Donativo
page-livingstone-follow-own-gift = Donativo de { $coins }
page-livingstone-follow-sell = Vender { $stone }
page-livingstone-follow-play = Jugar { $card }
