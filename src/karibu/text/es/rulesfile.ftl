rulesfile-help-option = Un archivo TOML o JSON con tus valores (karibu rules GAME imprime uno), o una variante: standard o, en Livingstone, basic o duel.
rulesfile-help-command = Imprime un archivo de reglas para editar: cada valor, su rango y su procedencia.
rulesfile-help-game = jambo o livingstone.

## Refusals

rulesfile-no-preset = No existe la variante «{ $typed }», ni un archivo con ese nombre. Las variantes son: { $known }.
rulesfile-cannot-read = No se puede leer { $path }: { $cause }.
rulesfile-too-large = El archivo supera el límite de { $kilobytes } kB para un archivo de reglas.
rulesfile-not-text = El archivo no es texto sin formato. Guárdalo como texto, en TOML o JSON.
rulesfile-refused = { $path }: { $cause }
rulesfile-empty = El archivo no contiene valores.
rulesfile-bad-syntax = «{ $typed }» no se puede leer como { $syntax }: { $cause }.
rulesfile-twice = «{ $key }» aparece dos veces. Deja solo una.
rulesfile-long-number = Un número tiene demasiadas cifras.
rulesfile-unclear-number = «{ $typed }» podría ser dos números distintos. Escríbelo sin punto.
rulesfile-belongs-on-top = «{ $key }» no forma parte de { $where }. Muévelo al nivel superior, antes de cualquier [encabezado].
rulesfile-belongs-under = «{ $key }» va debajo de [{ $heading }].
rulesfile-livingstone-no-such-card = No puede haber una carta «{ $key }». Escribe points-N o coins-N, con N de 1 a 12.
rulesfile-jambo-no-such-card = No puede haber una carta «{ $key }». Un lote tiene tres mercancías, como en «fruit+salt+silk».
rulesfile-no-copies = «{ $key }» no tiene copias. Añádela también debajo de [{ $heading }].
rulesfile-other-game = Estas reglas son de { $owner }, no de { $wanted }.

## The comments of a new file

rulesfile-opening =
    Reglas de { $title } en Karibu. Cambia lo que sea distinto en tu ejemplar; un valor que borres sigue siendo el estándar. Guarda esto como mias.toml y ejecuta:
    { "    " }karibu play { $game } --rules mias.toml
rulesfile-legend = { $standing }: { $about }
rulesfile-edition = La edición de las reglas de Karibu que estos valores modifican. Déjala como está.
rulesfile-range = Rango: de { $least } a { $most }.
rulesfile-range-each = Rango: de { $least } a { $most } cada valor.
rulesfile-range-row = Rango: { $longest } números, cada uno de { $least } a { $most }.
rulesfile-range-list = Rango: de { $fewest } a { $longest } números, cada uno de { $least } a { $most }.
rulesfile-changed = estándar: { $standard }
rulesfile-added = no está en la caja estándar
rulesfile-summary = Procedencia: { rules-standing-summary }.
rulesfile-public = Procedencia: { rules-standing-public }.
rulesfile-house = Procedencia: { rules-standing-house }.
rulesfile-jambo-start-gold = Las monedas con las que empieza cada comerciante.
rulesfile-jambo-start-gold-standing = { rulesfile-summary }
rulesfile-jambo-goal-gold = Terminar un turno con estas monedas cierra la partida.
rulesfile-jambo-goal-gold-standing = { rulesfile-summary }
rulesfile-jambo-start-hand = Las cartas que recibe cada comerciante.
rulesfile-jambo-start-hand-standing = { rulesfile-summary }
rulesfile-jambo-actions = Las acciones de un turno.
rulesfile-jambo-actions-standing = { rulesfile-summary }
rulesfile-jambo-supply = Cuántas hay de cada una de las seis mercancías.
rulesfile-jambo-supply-standing = { rulesfile-public }
rulesfile-jambo-cards = Las copias de cada carta. En total deben bastar para repartir las dos manos.
rulesfile-jambo-cards-standing = { rulesfile-public }
rulesfile-jambo-cards-more = Puedes añadir cualquier lote de tres mercancías, como "fruit+salt+silk" = 2, y darle una línea en [prices].
rulesfile-jambo-prices = Lo que cuesta cada lote, y por cuánto se vende.
rulesfile-jambo-prices-standing = { rulesfile-public }
rulesfile-jambo-amounts = Las cifras de las personas, los animales y los objetos.
rulesfile-jambo-amounts-standing = { rulesfile-public }
rulesfile-livingstone-tent-prices = El precio de una tienda en cada columna, desde la primera del barco. El río tiene tantas columnas como precios.
rulesfile-livingstone-tent-prices-standing = Procedencia: { rules-standing-house }. Que hay diez columnas, de precios distintos: { rules-standing-public }.
rulesfile-livingstone-row-bonuses = El premio final por tener más tiendas en cada fila, desde la fila 1.
rulesfile-livingstone-row-bonuses-standing = Procedencia: { rules-standing-house } para las filas 2 a 5, y { rules-standing-public } para la 1 y la 6.
rulesfile-livingstone-tents = Las tiendas de cada jugador.
rulesfile-livingstone-tents-standing = { rulesfile-public }
rulesfile-livingstone-start-coins = Las monedas con las que empieza cada jugador.
rulesfile-livingstone-start-coins-standing = { rulesfile-summary }
rulesfile-livingstone-stones = Las piedras de la bolsa.
rulesfile-livingstone-stones-standing = { rulesfile-public }
rulesfile-livingstone-gem-prices = Las monedas por las que se vende una gema.
rulesfile-livingstone-gem-prices-standing = { rulesfile-public }
rulesfile-livingstone-cards = Las copias de cada carta.
rulesfile-livingstone-cards-standing = Procedencia: { rules-standing-house }. Los tipos, y que suman 27: { rules-standing-public }.
rulesfile-livingstone-cards-more = Puedes añadir otras cartas de puntos o de monedas, como points-5 = 2 o coins-3 = 1.
rulesfile-livingstone-amounts = Los puntos que dan un Mercado o un Coleccionista por cada gema.
rulesfile-livingstone-amounts-standing = { rulesfile-house }
rulesfile-livingstone-queen-favour = Con 0, quien menos dona a la Reina queda fuera, como en el juego publicado. Con más, nadie queda fuera, y quien más dona suma esos puntos.
rulesfile-livingstone-queen-favour-standing = { rulesfile-house }
