## El registro de un asiento

seat-record-not-for-game = El juego { $game } no se puede registrar desde un solo asiento.
seat-record-tells-secret = El registro de un asiento no tiene líneas «position» ni «undone». Puede empezar con una «view».
seat-record-too-long = El registro de un asiento puede tener como máximo { $most } jugadas.
seat-record-lacks = A la línea «{ $word }» de esta jugada le falta algo que el asiento vio.
seat-record-not-now = «{ $typed }» no se puede hacer ahora.
seat-record-no-deal = Las cartas no pueden haber salido así. Alguna tenía que estar en otro sitio.
seat-record-too-tangled = Las cartas ocultas podrían estar de demasiadas maneras. Karibu no ha encontrado ninguna que encaje.
seat-record-bad-chests = Ese cofre no puede contener «{ $typed }». Contiene de { $least } a { $most } monedas.
seat-record-bad-points = Esa mano no puede valer «{ $typed }». Sus cartas dan de { $least } a { $most } puntos.

seen-jambo-not-there = Todas las cartas «{ $card }» están en otro sitio.
seen-jambo-not-held = Ese jugador no puede tener «{ $card }».
seen-jambo-foreseen = Viste que esta carta del mazo es «{ $card }».
seen-livingstone-not-there = Todas las cartas «{ $card }» están en otro sitio.
seen-livingstone-not-held = Ese jugador no puede tener «{ $card }».

seat-record-reviews-its-seat = Este registro solo contiene lo que vio el asiento { $seat }, así que no se puede repasar ningún otro.
seat-record-analyses-its-seat = Este registro solo contiene lo que vio el asiento { $seat }, y ahí le toca al asiento { $mover }. Indica una jugada del asiento { $seat } con --move.
seat-record-shows-its-seat = Este registro solo contiene lo que vio el asiento { $seat }, así que no se puede mostrar desde otro.
seat-record-played-on = { $source } solo contiene lo que vio un asiento, así que se deja como está. El resto se ha repartido al azar, y esta partida se guarda en { $path }.

## Seguir una partida de mesa

cardboard-not-a-seats-record = No es el registro de un asiento: no tiene línea «seat». Solo se puede seguir una partida registrada desde un asiento.
cardboard-no-move = Ahí no hay ninguna jugada.
cardboard-nothing-asked = No se está preguntando nada.
cardboard-nothing-to-undo = No hay nada que deshacer.
cardboard-nothing-to-review = Todavía no se ha anotado ninguna jugada.
cardboard-too-soon = Todavía no existe esa anotación.
cardboard-not-set-up = Anota antes las primeras cartas o los primeros dados.
cardboard-not-my-move = La pista es para tu propia jugada, cuando no queda nada por responder.
cardboard-own-cards-unknown = Indica todas las cartas de tu propia mano.
cardboard-no-such-entry = Elige una anotación de la { $least } a la { $most }.
cardboard-other-game = Esa posición es de otro juego.
cardboard-other-rules = Esa posición tiene otras reglas que esta partida.
