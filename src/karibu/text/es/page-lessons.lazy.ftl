## Jambo

page-lesson-jambo-trade = Compra barato, vende caro
page-lesson-jambo-trade-about = Las cartas de mercancías, y cómo se gana dinero
page-lesson-jambo-trade-buy = Eres comerciante, y gana el más rico. Una carta de mercancías muestra un lote con dos precios. Elige una carta de té de tu mano y compra su lote por 3.
page-lesson-jambo-trade-sell = El té está en tu puesto, y esa carta se ha gastado. Vender también exige una carta. Usa la otra para vender el té por 10.
page-lesson-jambo-trade-end = Has ganado 7 monedas con dos de tus cinco acciones. Tu mano está vacía, así que termina el turno.
page-lesson-jambo-trade-end-done = Las acciones sobrantes te han dado 1 moneda más. Así es Jambo: compra con una carta, vende con otra y corre hasta 60.

page-lesson-jambo-lots = Lotes enteros
page-lesson-jambo-lots-about = Todas las mercancías de la carta, o ninguna
page-lesson-jambo-lots-whole = Un lote se comercia entero, nunca por partes. Las marcas de una carta señalan las mercancías que tienes. Busca la carta que puedes vender, y véndela.
page-lesson-jambo-lots-whole-done = A las otras dos cartas les faltaba una mercancía. Al comprar es igual: el lote entero debe estar en la reserva y caber en tu puesto.
page-lesson-jambo-lots-combine = Las mercancías de lotes distintos se mezclan libremente. Tienes una de seda. Compra un lote para poder vender otro.
page-lesson-jambo-lots-combine-done = Has pagado 3, has cobrado 11 y te queda un té para luego. Busca cartas que compartan mercancías.

page-lesson-jambo-actions = Cinco acciones
page-lesson-jambo-actions-about = Robar, y la moneda extra
page-lesson-jambo-actions-draw = Tienes fruta, pero ninguna carta para venderla. El turno puede empezar robando, a una acción por cada carta que mires. Roba del mazo.
page-lesson-jambo-actions-discard = Solo puedes conservar una carta por turno, y los Tambores no venderán tu fruta. Descártalos.
page-lesson-jambo-actions-keep = Roba otra vez. Si es la carta que necesitas, consérvala.
page-lesson-jambo-actions-sell = Al conservar una carta dejas de robar. Te quedan tres acciones: vende la fruta.
page-lesson-jambo-actions-sell-done = Dos vistazos y una venta han gastado tres de tus cinco acciones. Cuanto más buscas, menos puedes jugar.
page-lesson-jambo-actions-skip = No es obligatorio robar. Esta vez ya tienes la carta adecuada: vende las pieles enseguida, y fíjate en el mazo.
page-lesson-jambo-actions-skip-done = El mazo ya no está iluminado: tras jugar la primera carta, no se roba más ese turno. Si quieres una carta nueva, roba primero.
page-lesson-jambo-actions-bonus = Terminar el turno con dos o más acciones sin gastar da 1 moneda. Te quedan dos, y una carta que puede esperar. Gana todo lo que puedas.
page-lesson-jambo-actions-bonus-done = Una moneda por no hacer nada. Antes de gastar la cuarta acción, piensa si vale esa moneda.

page-lesson-jambo-space = El sexto espacio
page-lesson-jambo-space-about = El sitio en tu puesto, y su recargo
page-lesson-jambo-space-fee = Tu puesto tiene seis espacios, y llenar el último cuesta 2 monedas. Compra el té, y mira a cuánto sale.
page-lesson-jambo-space-fee-done = Has pagado 5: 3 por el lote y 2 por el sexto espacio. El recargo se paga cada vez que lo llenas.
page-lesson-jambo-space-order = Ahora también puedes vender la sal. Haz los dos tratos sin pagar el recargo.
page-lesson-jambo-space-order-done = Al vender primero has hecho sitio, y has ahorrado 2 monedas.
page-lesson-jambo-space-stand = La seda no cabe. Un Puesto pequeño añade tres espacios: constrúyelo, y luego compra la seda.
page-lesson-jambo-space-stand-done = Sin recargo, porque aún queda un espacio libre. El primer Puesto pequeño de la partida cuesta 6, y los siguientes 3, los construya quien los construya.

page-lesson-jambo-utilities = Utensilios
page-lesson-jambo-utilities-about = Cartas que se quedan, tres como mucho
page-lesson-jambo-utilities-lay = Un utensilio se queda junto a tu puesto, y sirve turno tras turno. Instalarlo cuesta una acción. Juega el Pozo.
page-lesson-jambo-utilities-use = Ya está listo. Usarlo cuesta otra acción: elige el Pozo, y paga 1 moneda por una carta.
page-lesson-jambo-utilities-use-done = Cada utensilio sirve una vez por turno. El Pozo te da una carta aunque ya no puedas robar.
page-lesson-jambo-utilities-fourth = Tienes tres utensilios, que es el límite. Puedes jugar un cuarto, pero debe salir uno viejo. Juega la Estatua de leopardo, y retira cualquier otro.
page-lesson-jambo-utilities-complete = La Estatua de leopardo trae la mercancía que quieras por 2 monedas. Úsala para lograr una venta.
page-lesson-jambo-utilities-complete-done = Las mercancías sueltas completan lotes, y por eso estas cartas son tan fuertes.

page-lesson-jambo-reactions = Animales y reacciones
page-lesson-jambo-reactions-about = Ataca, y responde fuera de turno
page-lesson-jambo-reactions-guard = Los animales atacan. El Loro de tu rival va a quitarte un té. Una Guardia anula cualquier animal, y no cuesta acción: juega la tuya.
page-lesson-jambo-reactions-rain = Ahora tu rival ha comerciado con una carta de té. Un Hacedor de lluvia toma la carta de mercancías que tu rival acaba de gastar. Juégalo.
page-lesson-jambo-reactions-sell = Tu rival se queda el té, pero la carta es tuya, y el turno también. Aprovéchala.
page-lesson-jambo-reactions-sell-done = La Guardia y el Hacedor de lluvia son las únicas cartas que se juegan en el turno de tu rival.
page-lesson-jambo-reactions-animal = Ahora el Loro lo tienes tú, y tu rival no tiene Guardia. Quítale lo que necesitas, y haz una venta.
page-lesson-jambo-reactions-animal-done = Un animal o una persona actúa una vez, por una acción, y se descarta. Elige cualquier carta para leer qué hace.

page-lesson-jambo-auctions = Subastas
page-lesson-jambo-auctions-about = Cuándo pujar y cuándo pasar
page-lesson-jambo-auctions-offer = Hay dos mercaderes que subastan. Juega el Mercader ambulante, y saca a subasta las dos mercancías que le faltan a tu otra carta.
page-lesson-jambo-auctions-open = Hablas tú primero, y pujar no cuesta acción. Abre con la puja más baja: 1.
page-lesson-jambo-auctions-raise = Tu rival puja 2. Para ti la seda vale más, así que sube un poco. Cuando sea tuya, vende el lote.
page-lesson-jambo-auctions-raise-done = Tu rival ha pasado, así que has pagado tu puja a la banca. El Mercader árabe subasta tres cartas del mismo modo.
page-lesson-jambo-auctions-pass = Tu rival puja 7 por dos mercancías que no están en tu carta. ¿Pujas o pasas?
page-lesson-jambo-auctions-pass-done = Una carta de mercancías compra tres por entre 3 y 5. Si tu rival paga de más, sales ganando con dejarle.

page-lesson-jambo-ending = El último turno
page-lesson-jambo-ending-about = Cerrar la partida, y quién gana un empate
page-lesson-jambo-ending-close = Terminar un turno con 60 monedas o más cierra la partida. Tu rival tiene entonces un último turno. Vende la sal, termina el turno y observa.
page-lesson-jambo-ending-close-done = 61 cada uno, y gana tu rival: el empate perjudica a quien cerró la partida. Antes de cerrar, mira qué podría vender aún tu rival.
page-lesson-jambo-ending-match = Ahora tu rival ha cerrado con 63, y tú tienes 50. Un Sabio suma 2 a cada venta que venga después. Gana la partida.
page-lesson-jambo-ending-match-done = 12 por el té y la moneda extra hacen 63, y esta vez el empate es tuyo.

page-lesson-jambo-wrong-draw = Robar cuesta una acción, y aquí ya tienes todo lo que necesitas.
page-lesson-jambo-wrong-end = Así cederías el turno a tu rival, con la tarea sin hacer.
page-lesson-jambo-wrong-no-card-left = Tendrías seis de té, y ninguna carta para venderlos. El precio alto es el de venta.
page-lesson-jambo-wrong-no-buyer = Ninguna de tus otras cartas tiene pieles, así que solo ocuparían sitio.
page-lesson-jambo-wrong-selling-card = Comprar gasta la carta, y esta es la que necesitas para vender.
page-lesson-jambo-wrong-nothing-to-play = Tu fruta no da nada hasta que tengas una carta para ella. Búscala en el mazo.
page-lesson-jambo-wrong-kept-too-soon = Al conservar una carta dejas de robar, y seguirías sin poder vender la fruta.
page-lesson-jambo-wrong-good-card = Esta carta muestra tres de fruta, justo lo que tienes para vender.
page-lesson-jambo-wrong-bonus-lost = Te quedaría una acción, y la moneda extra pide dos.
page-lesson-jambo-wrong-fee = El té llenaría tu sexto espacio, por 2 monedas más. Haz sitio primero.
page-lesson-jambo-wrong-other-utility = Ese utensilio roba una carta, que puede ser cualquiera. La Estatua de leopardo trae seguro la mercancía que te falta.
page-lesson-jambo-wrong-other-ware = Esa mercancía no está en tu carta. Mira cuáles de las suyas no tienen marca.
page-lesson-jambo-wrong-robbed = Si pasas, el Loro se lleva un té, y tu lote de tres se rompe.
page-lesson-jambo-wrong-missed-card = Si pasas, la carta se queda en el descarte. Y es justo la que vende tu té.
page-lesson-jambo-wrong-high-opening = Puede que tu rival ni siquiera quiera seda. Empieza por 1: siempre podrás subir.
page-lesson-jambo-wrong-cheap-lot = Esta seda completa una venta de 10. Bien vale unas monedas.
page-lesson-jambo-wrong-high-bid = Eso se comería casi toda tu ganancia. Basta con superar la última puja.
page-lesson-jambo-wrong-dear-lot = Son 8 monedas o más, por mercancías que no puedes vender.
page-lesson-jambo-wrong-wise-man-first = 10 por el té y la moneda extra solo hacen 61. El Sabio debe ir antes de la venta.
page-lesson-jambo-wrong-too-little = Es tu último turno, y lo terminarías con menos de 63.

## Livingstone

page-lesson-livingstone-dice = Un dado por turno
page-lesson-livingstone-dice-about = Una tirada para todos
page-lesson-livingstone-dice-coins = Sigues a un barco río arriba, y gana quien más puntos tenga. Cada turno gastas uno de los dados comunes. Elige el 3, y toma con él 3 monedas.
page-lesson-livingstone-dice-end = Un dado sirve para monedas, excavar, una tienda o una carta, y ya no está para nadie. Termina el turno, y mira cómo tus rivales toman los suyos.
page-lesson-livingstone-dice-again = Te toca otra vez. Cada dado que tomes debe ser más alto que tu último de la ronda. Toma monedas con el único que lo es.
page-lesson-livingstone-dice-again-done = Cuando nadie puede tomar otro dado, acaba la ronda. El barco avanza, y el siguiente jugador tira todos los dados.

page-lesson-livingstone-rising = Dados en ascenso
page-lesson-livingstone-rising-about = Por qué el dado más alto no es el mejor
page-lesson-livingstone-rising-low = Un dado alto da más, pero te cierra todos los más bajos. Toma monedas con el dado que te deje más turnos, y termina el turno.
page-lesson-livingstone-rising-climb = Tus dos rivales han tomado un 6, así que su ronda ha acabado. Los demás dados son tuyos: toma monedas con los tres, uno por turno.
page-lesson-livingstone-rising-climb-done = 10 monedas, contra 6 de cada rival. Pero un dado que dejes para luego puede haber volado, así que toma el que te sea imprescindible.

page-lesson-livingstone-tents = Tiendas
page-lesson-livingstone-tents-about = De monedas a puntos
page-lesson-livingstone-tents-pitch = Una tienda va junto al barco, en la fila que marque tu dado. Su precio está bajo la columna. Planta una con el 2, y termina el turno.
page-lesson-livingstone-tents-score = Al acabar la ronda, cada tienda junto al barco puntúa el número de su fila. Suma todo lo que aún puedas, y termina el turno.
page-lesson-livingstone-tents-score-done = Las filas 2 y 5 han dado 7 puntos. En cada casilla cabe una tienda, y río arriba son más caras.

page-lesson-livingstone-rows = Premios de fila
page-lesson-livingstone-rows-about = Las filas bajas pagan al final
page-lesson-livingstone-rows-choose = Al final, quien tenga más tiendas en una fila gana su premio, que ves a la derecha. Si hay empate, se reparte. Puedes pagar una tienda: planta la que más valga.
page-lesson-livingstone-rows-choose-done = Solo 1 punto ahora, pero lideras la fila 1 en solitario. Si sigue así, su premio te dará 12 en vez de 4.

page-lesson-livingstone-mine = La mina
page-lesson-livingstone-mine-about = Gemas, rocas y probabilidades
page-lesson-livingstone-mine-dig = Al excavar sacas de la bolsa tantas piedras como marque tu dado. Las gemas son tuyas, y las rocas se apartan. Excava con el 4.
page-lesson-livingstone-mine-sell = Una gema roja se vende por 5, una azul por 3 y una clara por 1. Vender no gasta dado. Elige tu gema roja, y véndela.
page-lesson-livingstone-mine-sell-done = Las gemas vendidas también se apartan, así que la bolsa cambia con cada excavación. Una gema que conserves da 1 punto al final.
page-lesson-livingstone-mine-poor = Más avanzada la partida, necesitas dinero. Elige el 5, y compara excavar con tomar monedas. Haz lo que más dé.
page-lesson-livingstone-mine-poor-done = Casi todas las gemas estaban apartadas, así que en la bolsa había poco más que rocas.
page-lesson-livingstone-mine-rich = El mismo dado, y otra bolsa. ¿Qué da más ahora?
page-lesson-livingstone-mine-rich-done = ¡Gemas por valor de 11! También has sacado la piedra blanca, que devuelve a la bolsa todo lo apartado. Las probabilidades vuelven a empezar.

page-lesson-livingstone-cards = Cartas
page-lesson-livingstone-cards-about = Un buen uso para un dado bajo, y un riesgo
page-lesson-livingstone-cards-draw = Cualquier dado roba una carta. Roba con el que menos vayas a echar de menos, y termina el turno.
page-lesson-livingstone-cards-pitch = Tienda gratis paga una tienda, y Fila libre te deja elegir su fila. Elige el 2, y usa las dos cartas para plantar en la fila 6.
page-lesson-livingstone-cards-pitch-done = Dos dados bajos han dado una tienda de 6 puntos. Jugar una carta no gasta dado, así que puedes jugar varias por turno.
page-lesson-livingstone-cards-collapse = Una carta, el Derrumbe, se lleva las gemas de todos en cuanto se roba. Saca el máximo de tus gemas, y luego roba una carta.
page-lesson-livingstone-cards-collapse-done = ¡El Derrumbe! Las gemas de tus rivales han vuelto a la bolsa. Las tuyas ya habían dado 11 monedas y 3 puntos.

page-lesson-livingstone-queen = La Reina
page-lesson-livingstone-queen-about = Si donas menos que nadie, quedas fuera
page-lesson-livingstone-queen-give = Al final, quien menos haya donado a la Reina queda fuera, tenga los puntos que tenga. Donar no gasta dado. Abre tu cofre, y dona unas monedas.
page-lesson-livingstone-queen-give-done = Esas monedas no vuelven. Tus rivales ven que has donado, pero no cuánto.
page-lesson-livingstone-queen-last = Es el último turno de la partida, y tu cofre está vacío. Garza tiene 9 monedas entre monedero y cofre. Asegúrate de donar más, y termina el turno.
page-lesson-livingstone-queen-last-done = Garza tenía más puntos, pero ha donado menos y queda fuera. ¡Has ganado! No hace falta donar más que nadie: basta con superar a un rival.

page-lesson-livingstone-wrong-card = Gastarías tu dado en una carta desconocida. Aquí tiene un uso más seguro.
page-lesson-livingstone-wrong-coins = Gastarías tu dado en monedas, que por sí solas no puntúan. Aquí tiene otra tarea.
page-lesson-livingstone-wrong-mine = Gastarías tu dado en excavar, y podrían salir solo rocas. Aquí tiene otra tarea.
page-lesson-livingstone-wrong-tent = Gastarías tu dado, y además monedas, en una tienda. Aquí tiene otra tarea.
page-lesson-livingstone-wrong-donate = Las monedas que donas a la Reina no vuelven. Guárdalas por ahora: ella tiene su propia lección.
page-lesson-livingstone-wrong-pass = Si pasas, renuncias al resto de la ronda, y aún hay un dado para ti.
page-lesson-livingstone-wrong-end = También puedes vender gemas, donar y jugar cartas después de tu dado. Hazlo antes de terminar el turno.
page-lesson-livingstone-wrong-other-die = Un dado da tantas monedas como marca. Para 3 monedas, elige el dado de tres puntos.
page-lesson-livingstone-wrong-six = No hay dado más alto que un 6, así que sería tu único turno de la ronda.
page-lesson-livingstone-wrong-skips-dice = Tras ese dado, no podrías volver a por uno más bajo. Empieza por el más bajo.
page-lesson-livingstone-wrong-small-bonus = Eso suma 6, y ningún premio. La fila 1 suma 1, y rompe un triple empate por 12.
page-lesson-livingstone-wrong-clear-gem = Una gema clara solo da 1 moneda, y valdría 1 punto si la conservaras. Vende solo la roja.
page-lesson-livingstone-wrong-poor-bag = Cinco piedras de esta bolsa valen de media 1 moneda, más o menos. El dado por sí solo da 5.
page-lesson-livingstone-wrong-rich-bag = Son 5 monedas. Casi todas las rocas están apartadas, así que cinco piedras valen unas 10.
page-lesson-livingstone-wrong-same-card = El 2 no roba mejor carta que el 1, y con él acabaría tu ronda.
page-lesson-livingstone-wrong-other-row = Una tienda no cuesta más en la fila 6, y ahí es donde más puntúa. Elige esa fila con Fila libre.
page-lesson-livingstone-wrong-gems-at-risk = Si esa carta es el Derrumbe, pierdes tus gemas. Sácales partido antes.
page-lesson-livingstone-wrong-market-pays-more = Tu carta Mercado vende todas tus gemas al mismo precio, y añade un punto por cada una.
page-lesson-livingstone-wrong-gift-first = Deja los dados por ahora. Tu cofre está junto al monedero, y dice «Donar».
page-lesson-livingstone-wrong-empty-chest = Con el cofre vacío quedarías fuera, y tus puntos no contarían.
page-lesson-livingstone-wrong-no-need-to-gamble = Al excavar pueden salir solo rocas. Tu monedero y las monedas del dado bastan seguro.
page-lesson-livingstone-wrong-gift-too-small = Garza puede haber donado 9, y con un empate también quedas fuera. Reúne 10 monedas, y dónalas de una vez.
