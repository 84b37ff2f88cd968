## Los estudios y sus registros

study-not-found = Ese estudio no existe. Puede que su dueño lo haya borrado.
study-not-yours = Solo su dueño puede cambiar este estudio. Haz una copia.
study-game-not-over = Una partida solo se abre en el tablero de análisis cuando ha terminado.
study-no-such-move = El estudio no tiene esa jugada. Puede que se haya cortado en otra ventana.
study-at-start = El inicio de un estudio no tiene jugada.
study-first-roll =
    { $count ->
        [0] Este estudio no empieza con una tirada.
       *[other] La primera tirada necesita { $count } dados.
    }
study-too-many-moves = Un estudio admite como máximo { $most } jugadas.
study-too-many-comments = Los comentarios de un estudio pueden ocupar como máximo { $kilobytes } kB en total.
study-too-many-studies = Tienes { $most } estudios, que es el máximo. Borra uno primero.
study-too-many-analyses = Son muchos análisis. Vuelve a intentarlo en { $seconds } s.
study-card-not-in-deck = En el mazo no queda «{ $name }» para robar.
study-card-foreseen = Alguien ha visto esa carta en el mazo, así que no puede salir otra en su lugar.
study-wrong-card-count = El número de cartas que esta jugada saca del mazo es { $count }.
study-stray-bracket = Este «)» no cierra ninguna variante.
study-open-bracket = A la variante que empieza aquí le falta su «)».
study-bad-note = Un título o una nota debe ser un solo texto entre comillas dobles, y no { $typed }.
study-variation-too-soon = Una variante debe ir después de la jugada a la que sustituye.
study-variation-without-move = Una variante debe empezar con una jugada.
