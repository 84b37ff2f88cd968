## Picking a card

page-editor-find-card = Escribe unas letras
page-editor-no-such-card = No queda ninguna carta así.
page-editor-cards-left =
    { $count ->
        [one] Queda 1
       *[other] Quedan { $count }
    }

## The editor

page-editor-title = Preparar una posición
page-editor-done = Listo
page-editor-parts = Partes de la mesa
page-editor-leave-title = ¿Salir del editor?
page-editor-leave-text = Se perderán tus cambios en la posición.
page-editor-leave = Descartar mis cambios
page-editor-quoted = «{ $name }»
page-editor-fewer = { $label }: uno menos
page-editor-more = { $label }: uno más
page-editor-add-card = Añadir
page-editor-remove-card = Quitar: { $name }
page-editor-added = Añadido: { $names }
page-editor-picked = Eso es todo
page-editor-turn = El turno
page-editor-active = A quién le toca
page-editor-hand = Cartas en la mano
page-editor-unknown-cards = Cartas desconocidas
page-editor-piles = Mazo y descartes
page-editor-discards = Descartes, el de arriba al final

## Jambo

page-jambo-edit-how = Toca cualquier parte de la mesa para cambiarla.
page-jambo-edit-goods = { $name }: oro y mercancías
page-jambo-edit-hand = { $name }: mano
page-jambo-edit-utilities = { $name }: utensilios
page-jambo-edit-gold = Oro
page-jambo-edit-stands = Puestos pequeños
page-jambo-edit-shown = De estas, las que conoce { $name }
page-jambo-edit-laid = En la mesa
page-jambo-edit-used = De estos, usados en este turno
page-jambo-edit-foreseen = Cartas del mazo que conoce { $name }, desde arriba
page-jambo-edit-actions = Acciones restantes
page-jambo-edit-phase = Momento del turno
page-jambo-edit-phase-start = Recién empezado
page-jambo-edit-phase-draw = Aún puede robar
page-jambo-edit-phase-play = Ya no roba
page-jambo-edit-wise-men = Sabios jugados en este turno
page-jambo-edit-closed = Último turno: el rival ha cerrado la partida
page-jambo-edit-pending = Hay una elección pendiente. Desactívalo para anularla

## Livingstone

page-livingstone-edit-how = Toca una parte para cambiarla. Cada casilla alterna las tiendas, y el río mueve el barco.
page-livingstone-edit-turn = Dados y turno
page-livingstone-edit-board = Barco y tiendas
page-livingstone-edit-supply = Piedras apartadas y descartes
page-livingstone-edit-dice = Dados con un { $die }
page-livingstone-edit-players = Jugadores
page-livingstone-edit-stage = Momento del turno
page-livingstone-edit-stage-before = Sin dado aún
page-livingstone-edit-stage-acted = Dado usado
page-livingstone-edit-stage-again = Debe usar otro
page-livingstone-edit-starter = Quién tiró en esta ronda
page-livingstone-edit-score = Puntos
page-livingstone-edit-money = Monedero y cofre juntos
page-livingstone-edit-chest = Cofre
page-livingstone-edit-least = Cofre, para los rivales: como mínimo
page-livingstone-edit-most = Cofre, para los rivales: como máximo
page-livingstone-edit-last-die = Último dado de esta ronda
page-livingstone-edit-none = No
page-livingstone-edit-passed = Fuera de esta ronda
page-livingstone-edit-boat = Columna del barco
page-livingstone-edit-boat-stays = El barco se queda tras esta ronda
page-livingstone-edit-column = Editar las tiendas de la columna
page-livingstone-edit-site = Tienda en la columna { $column }, fila { $row }
page-livingstone-edit-boxed = Jugadas y fuera del juego: { $name }
