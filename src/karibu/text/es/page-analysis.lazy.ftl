### El tablero de análisis.

page-analysis-about = Juega por todos, elige los dados y las cartas, y mira la probabilidad de ganar de cada jugada.
page-analysis-new = Un estudio nuevo
page-analysis-game = Juego
page-analysis-deal = Repartir una partida
page-analysis-set-up = Preparar una posición
page-analysis-open = Abrir un registro o una posición
page-analysis-mine = Mis estudios
page-analysis-none = Aún no hay ninguno. Un estudio se guarda aquí en cuanto cambias algo en el tablero.
page-analysis-untitled = Estudio de { $game }
page-analysis-delete = Borrar «{ $title }»
page-analysis-delete-title = ¿Borrar este estudio?
page-analysis-delete-text = «{ $title }» se perderá para siempre, y su enlace dejará de funcionar.
page-analysis-saved = Guardado
page-analysis-shared = Compartido contigo
page-analysis-copied = Ahora esta es tu propia copia. El estudio compartido queda como estaba.
page-analysis-show = Mostrar
page-analysis-moves = Jugadas
page-analysis-unseen = Sin ver
page-analysis-start = Inicio
page-analysis-lines = Análisis
page-analysis-details = Líneas, conocimiento y cartas sin ver
page-analysis-off = El análisis está apagado.
page-analysis-over = Aquí la partida ha terminado.
page-analysis-progress =
    Probabilidad de que gane { $name } · pruebas: { $tries }{ $state ->
        [running] , profundizando…
       *[done] {""}
    }
page-analysis-knowledge = Conocimiento
page-analysis-knowledge-mover = Quien juega
page-analysis-knowledge-all = Manos a la vista
page-analysis-odds-sells = { $name } podría vender la próxima carta
page-analysis-odds-lot = La próxima carta es de mercancías
page-analysis-odds-collapse = La próxima carta es el Derrumbe
page-analysis-odds-gem = La próxima piedra es una gema
page-analysis-top = Encima del mazo
page-analysis-hand = { $name } tiene
page-analysis-unseen-by = Cartas que { $name } no ha visto: { $count }
page-analysis-unseen-deck = Cartas sin ver en el mazo: { $count }
page-analysis-comment = Comentar
page-analysis-change = Cambiar
page-analysis-promote = Subir
page-analysis-main-line = Hacer línea principal
page-analysis-cut = Cortar
page-analysis-cut-title = ¿Cortar desde aquí?
page-analysis-cut-text =
    { $count ->
        [0] Se quitará «{ $move }».
        [one] Se quitarán «{ $move }» y la jugada siguiente.
       *[other] Se quitarán «{ $move }» y las { $count } jugadas siguientes.
    }
page-analysis-asks-chance =
    { $game ->
        [jambo] Elegir las cartas que se roban
       *[other] Elegir dados, piedras y cartas
    }
page-analysis-choose =
    { $kind ->
        [roll] Elige los dados
        [stones] Elige las piedras
       *[cards] Elige qué se roba
    }
page-analysis-fell = Tal como está: { $pieces }.
page-analysis-picked = Elegido hasta ahora
page-analysis-put-back = Devolver: { $piece }
page-analysis-keep-fall = Dejarlo así
page-analysis-fall-again = Al azar
page-analysis-rest-falls = El resto al azar
page-analysis-foreseen = Alguien ya lo había visto encima del mazo, así que no se puede cambiar.
page-analysis-save = Guardar
page-analysis-rename = Poner nombre al estudio
page-analysis-title = Título
page-analysis-edit = Editar la posición
page-analysis-download = Descargar
page-analysis-share = Compartir este estudio
page-analysis-link = Enlace
page-analysis-link-note = Quien tenga el enlace ve todo el estudio, con todas las manos. Si lo cambia, obtiene su propia copia.
page-analysis-link-device = Este servidor solo responde en este dispositivo. Para enviar el estudio a otra persona, elige «Descargar» en el menú.
page-analysis-play = Jugar desde aquí
page-analysis-play-as = Mi asiento
page-analysis-play-note = Los bots ocupan los demás asientos. La partida cuenta como asistida.
page-analysis-play-over = Aquí la partida ha terminado. Retrocede hasta la jugada desde la que quieras jugar.
