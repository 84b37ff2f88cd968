you = Tú
nothing = nada
more = { $count } más

## Moves

game-over = La partida ha terminado.
unknown-move =
    «{ $typed }» no es una jugada.{ $meant ->
        [none] { "" }
       *[other] { " " }¿Querías decir «{ $meant }»?
    }

## Arguments

game-lacks-part =
    El juego { $game } no tiene { $part ->
        [bots] más bots que random
        [coach] entrenador
        [puzzles] problemas
        [codec] adaptadores para bibliotecas de aprendizaje
        [stats] estadísticas
        [picture] imagen
        [cardboard] acompañante para el juego de mesa
        [screens] pantallas para la terminal
       *[rulebook] reglas
    }.
unknown-game = No existe el juego «{ $typed }». Los juegos son: { $known }.
unknown-preset = No existe la variante «{ $typed }». Las variantes son: { $known }.
unknown-bot = No existe el bot «{ $typed }». Los niveles son: { $known }.
unknown-language = No existe el idioma «{ $typed }». Los idiomas son: { $known }.
bad-seed = La semilla debe ser un número entero.
bad-seconds = seconds debe ser un número mayor que 0.
seconds-and-iterations = Indica al bot seconds o iterations, pero no ambos.
nothing-to-choose = En esta vista no hay jugadas legales: no le toca decidir a ese asiento.

## Positions, views and rules tables

not-in-range = { $where } debe ser un número entero entre { $least } y { $most }.
not-this-number = { $where } debe ser { $least }.
not-at-least = { $where } debe ser un número entero, como mínimo { $least }.
not-a-table = { $where } debe ser una tabla de claves y valores.
not-a-list = { $where } debe ser una lista.
not-a-flag = { $where } debe ser true o false.
not-a-name = { $where } contiene algo que no es un nombre.
not-a-part = { $where } nombra cartas que no coinciden con «{ $whole }».
missing-key = En { $where } falta «{ $key }».
wrong-length =
    { $where } debe tener { $least ->
        [one] 1 elemento
       *[other] { $least } elementos
    }, pero tiene { $found }.
length-not-in-range = { $where } debe tener entre { $least } y { $most } elementos, pero tiene { $found }.
unknown-key =
    { $where } tiene una clave desconocida, «{ $typed }».{ $meant ->
        [none] { "" }
       *[other] { " " }¿Querías decir «{ $meant }»?
    }
unknown-name =
    { $where } tiene un nombre desconocido, «{ $typed }».{ $meant ->
        [none] { "" }
       *[other] { " " }¿Querías decir «{ $meant }»?
    }
too-many-copies = Hay demasiados ejemplares de «{ $name }»: el juego tiene { $most }.
newer-edition = Hace falta la edición { $edition } de las reglas, y este Karibu solo conoce hasta la { $latest }. Actualízalo.
two-editions = Las reglas son de la edición { $other }, pero el archivo que las contiene es de la edición { $edition }.
view-does-not-add-up = Las cartas de la vista no cuadran con las del juego.
too-many-unknown-cards = Quedan pocas cartas para las desconocidas de las manos: hacen falta { $count } y quedan { $most }.
position-hands-left-out = La posición omite alguna mano, así que cuenta como vacía, y las pistas parten de eso. Jugadores, contados desde 1: { $seats }. Da a cada uno un «hand», o un «hand_size» para las cartas desconocidas.

## Records

record-line = Línea { $line }: { $cause }
record-empty = El registro está vacío.
record-not-text = El registro no es texto.
record-not-a-record = Esto no es un registro de Karibu, que empieza por «{ $wanted }».
record-newer-format = El registro tiene el formato { $version }, y este Karibu solo lee hasta el { $latest }. Actualízalo.
record-too-large = El registro supera el límite de { $megabytes } MB.
record-line-too-long = La línea supera el límite de { $most } caracteres.
record-header-too-long = La cabecera supera el límite de { $most } líneas.
record-too-deep = El valor supera el límite de { $most } niveles de anidamiento.
record-bad-value = «{ $typed }» no es un número, una lista ni una tabla de JSON.
record-said-twice = «{ $typed }» ya aparece en la línea { $first }.
record-unknown-header = «{ $typed }» no es una línea de cabecera. ¿Querías decir «{ $meant }»?
record-no-game = En la cabecera falta una línea «game» antes de esta.
record-wrong-players = La posición tiene { $players } jugadores.
record-position-disagrees = El valor «{ $key }» de la posición no coincide con la cabecera.
record-position-incomplete = La posición de un registro debe situar todas las cartas, e indicar los dados si el juego los tiene.
record-wrong-seat = Esta jugada le corresponde al asiento { $due }.
record-missing-outcome = Aquí falta una línea «{ $word }».
record-spare-outcome = Aquí sobra una línea «{ $word }».
record-wrong-count =
    Esta línea «{ $word }» debe tener { $wanted ->
        [one] 1 elemento
       *[other] { $wanted } elementos
    }, pero tiene { $found }.
record-wrong-cards = Estas no son las cartas que se barajaron.
record-wrong-stones = La bolsa no contiene estas piedras.
record-several-games = El texto contiene { $count } partidas, y la segunda empieza aquí. Ábrelas de una en una.
record-is-a-position = Esto es una posición, no un registro.
record-stray-line = «{ $typed }» no forma parte de un registro, pero las jugadas siguen en la línea { $next }. Borra ese texto, pero conserva cualquier jugada que contenga.
record-cut-short = El registro se corta en «{ $typed }». Vuelve a copiarlo entero.
record-move-or-remark = «{ $typed }» puede ser una jugada o el final de la línea anterior. Ponle delante el número de su asiento, o bien #.
record-run-together = Las líneas del registro se han juntado, y no se sabe dónde acaba este comentario. Bórralo.
record-move-outside = «{ $typed }» parece una jugada, pero viene después del cierre de un bloque de código o de una línea «--». Borra esa línea, o pon # delante de esta.
record-nul = La línea contiene un carácter NUL, así que el archivo está dañado o no es texto.
position-not-found = El texto no contiene ninguna posición en JSON. Si es un registro, ábrelo con replay.
position-several = Aquí empieza una segunda posición. Ábrelas de una en una.
position-not-json = La posición no se puede leer como JSON cerca de «{ $typed }». Puede que esté cortada, o que le falte una coma, unas comillas o un corchete.

## What the operating system refuses

system-eacces = permiso denegado
system-eisdir = es una carpeta
system-enoent = no existe el archivo o la carpeta
system-enospc = no queda espacio en el disco
system-enotdir = no es una carpeta
system-erofs = el disco es de solo lectura

## Weights

weights-unreadable = No se pueden leer los pesos { $path }: { $cause }.
weights-broken = { $path } no es un archivo de pesos de Karibu.
weights-too-large = { $path } supera el límite de { $megabytes } MB para los pesos.
weights-newer = { $path } tiene la versión { $version }, y este Karibu solo lee pesos hasta la { $latest }. Actualízalo.
weights-other-game = Estos pesos se entrenaron para { $owner }, no para { $wanted }.
weights-need-search = Solo strong y master usan pesos.
