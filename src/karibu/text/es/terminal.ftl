terminal-help-karibu = Juega, aprende y estudia Jambo y Livingstone. Sin ningún comando, abre la mesa en tu navegador.
terminal-help-version = Muestra la versión, y si el motor está compilado.
terminal-help-lang = El idioma de cualquier comando: { $known }. Por defecto, el de tu sistema.
terminal-version =
    { $compiled ->
        [yes] karibu { $version } (motor compilado)
       *[no] karibu { $version } (motor sin compilar)
    }
terminal-help-play = Juega una partida en la terminal, con personas y bots a tu gusto.
terminal-help-game = jambo o livingstone. Si lo omites, se te pregunta.
terminal-help-resumed = Con --resume, el registro que quieres continuar.
terminal-help-seats = Quién juega, por orden: yo, un Nombre o un nivel de bot ({ $levels }). Por ejemplo: Ana,yo,random.
terminal-help-players = Cuántos juegan. Los bots ocupan los asientos que deje --seats.
terminal-help-bot = El nivel de esos bots, o un bot tuyo: archivo.py:Clase, cmd:COMANDO o strong:weights=ARCHIVO.
terminal-help-position = Empieza desde una posición, dada en JSON.
terminal-help-seed = Reparte siempre la misma partida.
terminal-help-seconds = Cuánto puede pensar un bot cada jugada.
terminal-help-save = Dónde guardar la partida. Por defecto, en un archivo nuevo de tu carpeta de datos.
terminal-help-resume = Continúa FILE, el archivo de --save o, si no, tu última partida sin terminar.
terminal-help-serve = Pone en marcha un servidor para amigos o para un club.
terminal-help-replay = Comprueba un registro, y muestra la partida y su resultado.
terminal-help-record = Una partida guardada, o - para la entrada estándar.
terminal-help-game-number = Qué partida de un archivo que contiene varias. Se cuentan desde 1.
terminal-help-step = La recorre jugada a jugada.
terminal-help-seat = La muestra como la vio este asiento. Se cuentan desde 0, como en el registro.

## Setting up

terminal-welcome = ¡Karibu! Te damos la bienvenida a la mesa
terminal-jambo-blurb = Dos comerciantes compran y venden en un mercado, en una carrera hasta las 60 monedas.
terminal-livingstone-blurb = De dos a cinco exploradores toman dados, plantan tiendas, buscan gemas y procuran no ser los más tacaños con la Reina.
terminal-ask-game = ¿Qué juego?
terminal-about-seats = Indica los asientos por orden de juego. Cada uno es «yo», el Nombre de una persona o un bot: { $levels }.
terminal-ask-seats = ¿Quién juega?
terminal-ask-preset = ¿Qué reglas?
terminal-you = { you }
terminal-player = Jugador
terminal-bot =
    { $level ->
        [random] Aleatorio
        [gentle] Amable
        [beginner] Principiante
        [novice] Novato
        [learner] Alumno
        [apprentice] Aprendiz
        [casual] Aficionado
        [skilled] Hábil
        [strong] Fuerte
       *[master] Maestro
    }
terminal-unknown-seat = «{ $typed }» no es un asiento. Escribe «yo», un Nombre con mayúscula o un nivel de bot: { $levels }.
terminal-bad-name = «{ $typed }» no sirve como nombre, que tiene como mucho { $most } letras imprimibles.
terminal-bad-players =
    { $most ->
        [2] { $game } es para 2 jugadores.
       *[other] { $game } admite de { $least } a { $most } jugadores.
    }
terminal-too-many-seats = Has indicado { $seats } asientos, pero la partida es de { $players } jugadores.
terminal-not-a-position = { $path } no contiene ninguna posición en JSON. Para continuar una partida guardada, usa --resume.
terminal-position-or-resume = Indica --position o --resume, no ambos.
terminal-name-the-bot = En esta partida juega «{ $bot }», y un registro no puede iniciar un bot así. Vuelve a indicarlo, o indica otro bot, con --bot o --seats.
terminal-bot-failed = El bot «{ $bot }» ha fallado. { $cause }
terminal-program-ended = Su programa terminó con el estado { $status } antes de responder.
terminal-bad-seconds = --seconds debe ser mayor que 0, y como mucho { $most }.

## Files

terminal-cannot-read = No se puede leer { $path }: { $cause }.
terminal-no-data-folder = No se puede usar { $path }: { $cause }. Indica un archivo con --save, u otra carpeta con KARIBU_DATA.
terminal-not-a-file = No se puede guardar en { $path }, que no es un archivo normal.
terminal-file-exists = { $path } ya existe. Añade --resume para continuar esa partida, o elige otro nombre.
terminal-file-in-use = Otra partida en marcha está usando { $path }.
terminal-file-changed = Otro programa ha escrito en { $path }, así que se deja como está.
terminal-file-needs-resume = No se esperaba «{ $path }». Para continuar una partida guardada, añade --resume. Para empezar desde una posición, usa --position.
terminal-nothing-to-resume = No hay partidas sin terminar en tu carpeta de datos. Para continuar un archivo, indícalo tras --resume.
terminal-damaged-save = No se puede leer la partida guardada { $path }. { $cause }
terminal-other-game = { $path } contiene una partida de { $game }.
terminal-fixed-by-record = { $option } no coincide con la partida guardada, y no puede cambiar una vez empezada.
terminal-system-error =
    { $path ->
        [none] No se puede continuar: { $cause }.
       *[other] No se puede usar { $path }: { $cause }.
    }
terminal-saved-elsewhere = { $cause } Esta partida se guarda ahora en { $path }.
terminal-not-saved =
    { $kept ->
        [yes] { $cause } Tampoco se puede guardar en tu carpeta de datos, así que la partida se detiene aquí. El archivo la conserva hasta la jugada { $moves }.
       *[no] { $cause } Tampoco se puede guardar en tu carpeta de datos, así que la partida se detiene aquí. Su registro aparece arriba: guarda una copia.
    }
terminal-left-behind = No se ha podido guardar la última jugada. Para continuar desde justo antes:
terminal-comments-kept = Una partida guardada solo conserva su registro, así que el archivo tal como lo escribiste está ahora en { $path }.
terminal-several-games = { $path } contiene { $count } partidas. Elige una con --game, de 1 a { $last }.
terminal-games-in-file = El archivo contiene { $count } partidas.
terminal-ask-which = ¿Cuál?
terminal-game-stage =
    { $over ->
        [yes] Terminada.
       *[no] Sin terminar.
    }
terminal-game-damaged = Esta no se puede leer. { $cause }
terminal-no-such-game = Escribe un número de 1 a { $last }.
terminal-other-games-kept = { $source } contiene otras partidas, así que se deja como está. Esta se guarda en { $path }.
terminal-seats-unknown = El registro no dice quién se sentó en { $letters }. Escribe la letra de cada asiento en el que juega una persona. Los demás serán bots.
terminal-ask-my-seats = ¿Qué asientos?
terminal-no-such-seat = Escribe una o varias de las letras { $letters }.
terminal-seat-guessed = El registro no dice quién se sentó dónde, así que ocupas el asiento de { $player }. Para elegir otro, continúa con --seats.
terminal-left = La partida está guardada. Para continuarla:
terminal-finished = La partida está guardada. Para volver a verla:

## At the table

terminal-hand = Tu mano
terminal-hand-in-brief = Tu mano (escribe mano para leer las cartas)
terminal-no-hand = No hay cartas que mostrar.
terminal-on-to-the-table = Pulsa Intro para ver la mesa:
terminal-cards = { count-cards }
terminal-jambo-piles = { $deck } en el mazo, { $discards } en el descarte.
terminal-top-discard = Arriba: { $name }.
terminal-discard-pile =
    { $count ->
        [0] El descarte está vacío.
       *[other] El descarte, desde arriba:
    }
terminal-news = Qué ha pasado
terminal-span = de { $least } a { $most }
terminal-thinking = { $player } está pensando…
terminal-first-hint = Escribe una jugada o su número. O bien: ayuda, reglas, deshacer, salir.
terminal-hand-over =
    { $reaction ->
        [yes] { $player } puede reaccionar: pulsa Intro para ver tu mano, o escribe pasar.
       *[no] Pasa el teclado a { $player }, y no mires.
    }
terminal-ready = Pulsa Intro cuando quieras:
terminal-press-enter = Las manos siguen ocultas hasta que { $player } pulse Intro en una línea vacía.
terminal-no-such-number =
    { $most ->
        [one] La única jugada es la número 1.
       *[other] Las jugadas van del 1 al { $most }.
    }
terminal-ambiguous = «{ $typed }» podría ser: { $moves }
terminal-nothing-to-undo = No hay ninguna jugada que deshacer.
terminal-undone =
    { $assisted ->
        [yes] { player-has } deshecho una jugada. La partida ya había seguido, así que el registro queda marcado como asistido.
       *[no] { player-has } deshecho una jugada.
    }
terminal-undone-of =
    { $assisted ->
        [yes] Se ha deshecho la última jugada de { $player }, que vuelve a elegir. La partida ya había seguido, así que el registro queda marcado como asistido.
       *[no] Se ha deshecho la última jugada de { $player }, que vuelve a elegir.
    }
terminal-undone-earlier = Entretanto, { $player } ha deshecho una jugada.
terminal-game-ended = La partida ha terminado
terminal-resigned = { player-has } abandonado.
terminal-bot-plays-on = { player-has } abandonado, y un bot juega ese asiento hasta el final.
terminal-out-of-time = { player-has } agotado el tiempo.
terminal-bot-plays-on-late = { player-has } agotado el tiempo, y un bot juega ese asiento hasta el final.
terminal-won = { player-has } ganado.
terminal-too-long = La partida se ha detenido al llegar al máximo de jugadas que admite una mesa.
terminal-final-score = Puntuación final
terminal-assisted = Esta partida ha sido asistida: se deshizo una jugada o se pidió una pista.

## The words of moves and commands, as a menu shows them and a player may type them

terminal-word-draw = robar
terminal-word-keep = conservar
terminal-word-discard = descartar
terminal-word-buy = comprar
terminal-word-sell = vender
terminal-word-play = jugar
terminal-word-use = usar
terminal-word-end = terminar
terminal-word-pass = pasar
terminal-word-done = listo
terminal-word-scrap = retirar
terminal-word-take = tomar
terminal-word-give = dar
terminal-word-store = guardar
terminal-word-choose = elegir
terminal-word-bid = pujar
terminal-word-wares = mercancías
terminal-word-pay = pagar
terminal-word-coins = monedas
terminal-word-card = carta
terminal-word-mine = mina
terminal-word-tent = tienda
terminal-word-row = fila
terminal-word-free = gratis
terminal-word-donate = donar
terminal-word-all = todo
terminal-word-clear = clara
terminal-word-blue = azul
terminal-word-red = roja
terminal-word-help = ayuda
terminal-word-hint = pista
terminal-word-rules = reglas
terminal-word-hand = mano
terminal-word-cards = cartas
terminal-word-discards = descarte
terminal-word-log = historial
terminal-word-table = mesa
terminal-word-undo = deshacer
terminal-word-quit = salir

## Looking things up

terminal-more = Intro para seguir, q para parar:
terminal-help-title = Ayuda
terminal-how-to-move = Escribe el número de una jugada, o la jugada misma. Bastan sus primeras letras, si solo una empieza así, y no hacen falta tildes. Si pruebas una que no está en la lista, se te explica por qué no vale. También sirve la notación inglesa de los registros.
terminal-jambo-how-to-read = Puedes escribir jugadas como «robar», «comprar té té té», «jugar sabio» y «pujar 4». Un puesto muestra unos corchetes por espacio, y el último, su recargo. Las acciones libres son ●, y las gastadas, ○. «Tiene» enumera las cartas que sabes que tiene tu rival, y «Próximas», las que sabes que están en lo alto del mazo.
terminal-livingstone-how-to-read = Puedes escribir jugadas como «mina 4», «tienda 3 fila 6», «vender roja» y «donar todo». Las letras del tablero son tiendas. Las que siguen al premio de una fila van en cabeza en ella. Dinero es monedero y cofre juntos, y el cofre de un rival muestra lo mínimo y lo máximo que puede contener. Dado es el último tomado en esta ronda. La cifra junto a «mina» es el valor medio, en monedas, de las gemas que encontrarías.
terminal-command-rules = reglas [PALABRA]
terminal-about-rules = Lee las reglas, o las que tratan de algo.
terminal-command-hand = mano
terminal-about-hand = Lee qué hace cada carta de tu mano.
terminal-command-cards = cartas [NOMBRE]
terminal-about-cards = Consulta una carta, o míralas todas.
terminal-command-discards = descarte
terminal-about-discards = Repasa el descarte.
terminal-command-log = historial
terminal-about-log = Lee todo lo que ha pasado.
terminal-command-table = mesa
terminal-about-table = Muestra solo la mesa. Intro vuelve a la pantalla completa.
terminal-command-undo = deshacer
terminal-about-undo = Deshaz la última decisión. Cartas y dados saldrán igual.
terminal-command-quit = salir
terminal-about-quit = Deja la partida. Todas las jugadas están ya guardadas.
terminal-no-such-topic = Las reglas no dicen nada de «{ $typed }». Escribe reglas para leerlas todas.
terminal-no-such-card = No existe la carta «{ $typed }». Escribe cartas para verlas todas.

## Replaying

terminal-record =
    { $game }, en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }. En la mesa: { $players }.
terminal-unfinished =
    La partida no ha terminado. { $you ->
        [player] Te toca a ti.
       *[other] Le toca a { $player }.
    }
terminal-step = Jugada { $move } de { $moves }
terminal-ask-step = Intro avanza, b retrocede, e va al final, q sale; o un número de jugada:
terminal-bad-step = Escribe b, e, q o un número del 0 al { $moves }.

## Jambo

terminal-jambo-market = Mercado
terminal-jambo-gold = { $gold } de { $goal } monedas
terminal-jambo-label-stands = Puestos
terminal-jambo-label-utilities = Utensilios
terminal-jambo-label-known = Tiene
terminal-jambo-label-actions = Acciones
terminal-jambo-label-supply = Reserva
terminal-jambo-label-piles = Cartas
terminal-jambo-label-next = Próximas
terminal-jambo-sixth-space = recargo:{ $fee }
terminal-jambo-used = Ya se ha usado este turno.
terminal-jambo-used-in-brief = { $name } (ya se usó)
terminal-jambo-utility = Utensilio: { $effect }
terminal-jambo-prices = Compra por { $buy }, vende por { $sell }.
terminal-jambo-lot =
    { $holding ->
        [all] Compra por { $buy }, vende por { $sell }. Las tienes todas.
        [some] Compra por { $buy }, vende por { $sell }. Tienes { $held }.
       *[none] Compra por { $buy }, vende por { $sell }.
    }
terminal-jambo-act =
    { $actions ->
        [0] No te quedan acciones.
        [one] Te queda 1 acción.
       *[other] Te quedan { $actions } acciones.
    }{ $drawing ->
        [yes] { " " }Si quieres robar, hazlo antes de jugar una carta.
       *[no] { "" }
    }
terminal-jambo-note-buy =
    { $fee ->
        [0] pagas { $price }
       *[other] pagas { $price } + recargo { $fee }
    }
terminal-jambo-note-sell = cobras { $price }
terminal-jambo-note-end = cobras { $bonus }
terminal-jambo-ask-bid = Tu puja (de { $least } a { $most }; Intro para volver):
terminal-jambo-last-turn = Es el último turno. { $closer } ha cerrado la partida: para ganar, termina con al menos { gold-coins }.
terminal-jambo-end-closes = Si terminas el turno ahora, cierras la partida. Tu rival tendrá un último turno para igualar tus monedas.
terminal-jambo-sheet-start = Monedas al empezar
terminal-jambo-sheet-sales = Lotes vendidos
terminal-jambo-sheet-purchases = Lotes comprados
terminal-jambo-sheet-fees = Recargos del sexto espacio
terminal-jambo-sheet-stands = Puestos pequeños
terminal-jambo-sheet-auctions = Subastas ganadas
terminal-jambo-sheet-bonuses = Acciones sin gastar
terminal-jambo-sheet-cards = Personas, animales y utensilios
terminal-jambo-sheet-total = Monedas al final
terminal-jambo-verdict =
    { $you ->
        [closer] Has
       *[other] { $closer } ha
    } cerrado la partida. { $held ->
        [yes]
            { $you ->
                [rival] No has
               *[other] { $rival } no ha
            } logrado igualar en el último turno.
       *[no]
            { $you ->
                [rival] Has
               *[other] { $rival } ha
            } remontado en el último turno, y con igualar basta.
    }

## Livingstone

terminal-livingstone-river = El río: columna { $column } de { $columns }
terminal-livingstone-boat-stays = El barco se queda otra ronda.
terminal-livingstone-two = { $why } Prueba --rules duel, una regla de la casa en la que deciden los puntos, o --players 3, que añade un bot.
terminal-livingstone-house-cards = Las cantidades y cifras de las cartas son valores de la casa, no los publicados.
terminal-livingstone-own-values = Esta partida tiene valores propios. Los precios de las tiendas, los premios de las filas 2 a 5 y las cartas que no se hayan cambiado son valores de la casa, no los publicados.
terminal-livingstone-label-row = Fila { $row }
terminal-livingstone-label-bonus = Premio
terminal-livingstone-label-price = Precio
terminal-livingstone-label-points = Puntos
terminal-livingstone-label-money = Dinero
terminal-livingstone-label-chest = Cofre
terminal-livingstone-label-cards = Cartas
terminal-livingstone-label-tents = Tiendas
terminal-livingstone-label-die = Dado
terminal-livingstone-label-gems = Gemas
terminal-livingstone-label-dice = Dados
terminal-livingstone-label-bag = Bolsa
terminal-livingstone-label-aside = Fuera
terminal-livingstone-label-worth = Vale
terminal-livingstone-label-clear = clara
terminal-livingstone-label-blue = azul
terminal-livingstone-label-red = roja
terminal-livingstone-label-white = blanca
terminal-livingstone-label-rubble = roca
terminal-livingstone-piles = Mazo { $deck }, descarte { $discards }
terminal-livingstone-starter =
    { $you ->
        [player] Abres tú la ronda
       *[other] Abre la ronda { $player }
    }
terminal-livingstone-round-done = fin
terminal-livingstone-stones =
    { $kind ->
        [clear]
            { $count ->
                [one] 1 clara
               *[other] { $count } claras
            }
        [blue]
            { $count ->
                [one] 1 azul
               *[other] { $count } azules
            }
       *[red]
            { $count ->
                [one] 1 roja
               *[other] { $count } rojas
            }
    }
terminal-livingstone-camp = { $coins } en el monedero, { $donated } en el cofre
terminal-livingstone-queen =
    { $queen_favour ->
        [0]
            { $standing ->
                [safe] Sigues en la partida, donen lo que donen tus rivales.
                [ahead] Estás a salvo solo por ahora: tus rivales aún podrían donar más que tú.
                [out] Si se abrieran ahora los cofres, quedarías fuera.
               *[unsure] Si se abrieran ahora los cofres, podrías quedar fuera.
            }
       *[other]
            { $standing ->
                [safe] El favor de la Reina es tuyo, donen lo que donen tus rivales.
                [ahead] Por ahora eres quien más ha donado, pero aún puedes perder el favor de la Reina.
                [out] Tal como están las cosas, no recibes nada del favor de la Reina.
               *[unsure] Un rival puede haber donado tanto o más, así que el favor de la Reina está en duda.
            }
    }
terminal-livingstone-act =
    { $acted ->
        [yes] Ya has usado tu dado. ¿Algo más antes de terminar el turno?
       *[no] Toma un dado y elige qué hace.
    }
terminal-livingstone-about-dice = Aquí una tienda cuesta { $price }. Si tomas un { $die }, acaba tu ronda.
terminal-livingstone-note-mine = ~{ NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } mon.
terminal-livingstone-note-tent = +{ points-points }
terminal-livingstone-note-coins = +{ coins-coins }
terminal-livingstone-note-tent-card =
    { $kind ->
        [free] con Tienda gratis
        [row] con Fila libre
       *[row-free] con las dos cartas
    }
terminal-livingstone-note-pass = dejas esta ronda
terminal-livingstone-ask-tent =
    { $kind ->
        [free] ¿Qué dado ({ $dice })?
       *[row] ¿Qué dado ({ $dice }) y qué fila ({ $rows })?
    }
terminal-livingstone-ask-gift = ¿Cuánto para la Reina (de 1 a { $most }, o todo; Intro para volver)?
terminal-livingstone-last-round =
    { $brief ->
        [yes] Última ronda: quizá sea tu última ocasión de donar a la Reina.
       *[no] Es la última ronda, así que cualquier turno puede ser tu última ocasión de donar a la Reina. Las monedas del monedero no puntúan.
    }
terminal-livingstone-last-chance = Puede que sea tu último turno, y aún tienes { coins-coins } en el monedero.
terminal-livingstone-ask-last-gift = Antes, ¿cuánto para la Reina (de 0 a { $most }, o todo; Intro para volver)?
terminal-livingstone-sheet-start = Puntos al empezar
terminal-livingstone-sheet-tents = Tiendas del trayecto
terminal-livingstone-sheet-played = Cartas jugadas
terminal-livingstone-sheet-row = Mayoría en la fila { $row }
terminal-livingstone-sheet-gems = Gemas conservadas
terminal-livingstone-sheet-hand = Cartas en mano
terminal-livingstone-sheet-favour = El favor de la Reina
terminal-livingstone-sheet-total = Puntos
terminal-livingstone-sheet-gifts = Donado a la Reina
terminal-livingstone-nobody-out =
    { $queen_favour ->
        [0] Todos han donado lo mismo a la Reina, así que nadie queda fuera.
       *[other] El favor de la Reina, que vale { $queen_favour }, es para el mayor donativo. Nadie queda fuera.
    }
