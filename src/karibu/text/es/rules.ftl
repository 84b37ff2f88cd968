rules-standings = Karibu no es oficial, y sus reglas tienen tres procedencias.
rules-standing-summary = Resumen
rules-standing-public = Pública
rules-standing-house = De la casa
rules-about-summary = De un resumen escrito de las reglas del juego, que prevalece sobre cualquier otra fuente.
rules-about-public = De descripciones públicas del juego editado. Son de segunda mano, y pueden contener errores.
rules-about-house = Una regla o un valor propios de Karibu, donde no encontramos fuente. Puede diferir del juego editado.

## Jambo

rules-jambo-01-00-title = El objetivo
rules-jambo-01-01-summary = Dos comerciantes compran mercancías baratas y las venden caras. Llegar a 60 monedas desencadena el final, y gana el más rico.

rules-jambo-02-00-title = Preparación
rules-jambo-02-01-summary = Cada cual empieza con 20 monedas, 5 cartas y un puesto grande con sitio para 6 mercancías. El mazo, de 110 cartas, es común.
rules-jambo-02-02-public = La reserva empieza con seis de cada mercancía: fruta, pieles, sal, seda, té y joyas. El mazo tiene 40 cartas de mercancías, 5 puestos pequeños, 29 personas, 14 animales y 22 utensilios.
rules-jambo-02-03-house = Empieza quien ocupa el primer asiento.

rules-jambo-03-00-title = Tu turno
rules-jambo-03-01-summary = Tienes 5 acciones. Robar, comprar, vender, jugar una carta o usar un utensilio cuesta una. Las elecciones que sigan son gratis, igual que las reacciones.
rules-jambo-03-02-summary = Si quieres robar, hazlo primero. Mira la primera carta y consérvala, o descártala boca arriba y, si quieres, gasta otra acción en la siguiente. En cuanto conservas una carta, o haces cualquier otra cosa, ya no puedes robar ese turno. No hay límite de cartas en la mano.
rules-jambo-03-03-public = La Máscara es la única excepción: puedes usarla y robar después.
rules-jambo-03-04-summary = Termina el turno cuando quieras. Si te quedan 2 o más acciones sin gastar, recibes 1 moneda.
rules-jambo-03-05-house = Si el mazo no alcanza para lo que debes robar o mirar, se baraja el descarte y se pone debajo. Si aun así no alcanza, te conformas con lo que haya.

rules-jambo-04-00-title = Comprar y vender
rules-jambo-04-01-summary = Una carta de mercancías muestra un lote y dos precios. Gástala para comprar ese lote de la reserva al precio bajo, o para venderlo de tus puestos al alto. Es todo o nada: para comprar, la reserva debe tener todas las mercancías, y tú, las monedas y el sitio.
rules-jambo-04-02-public = Tres iguales cuestan 3 y se venden por 10. Una pareja y otra distinta cuestan 4 y se venden por 11. Tres distintas cuestan 5 y se venden por 12. Hay seis lotes de cada clase, con dos cartas por lote.
rules-jambo-04-03-public-all-six = Las Seis (4 cartas) comercia con una mercancía de cada tipo. Cuesta 10 y se vende por 18.

rules-jambo-05-00-title = Sitio para las mercancías
rules-jambo-05-01-summary = Cada vez que llenas el sexto espacio de tu puesto grande, pagas 2 monedas. Si una compra va a llenarlo, necesitas esas 2 además del precio.
rules-jambo-05-02-summary-small-stand = Un Puesto pequeño te da 3 espacios más para el resto de la partida. El primero que alguien construya cuesta 6 monedas, y todos los demás, 3.
rules-jambo-05-03-public = Las mercancías pasan a cualquier espacio libre, así que solo pagas el sexto cuando todos los demás están llenos.
rules-jambo-05-04-house-small-stand = La mercancía del sexto espacio también pasa a un Puesto pequeño nuevo, así que volver a llenar el sexto espacio cuesta otras 2 monedas.
rules-jambo-05-05-house = Si una carta te trae más mercancías de las que caben en tus espacios libres, eliges cuáles de las nuevas guardas, y debes llenar esos espacios. Después puedes pagar el sexto espacio, o dejarlo vacío. El resto va a la reserva. Nunca tiras una mercancía para hacer sitio.

rules-jambo-06-00-title = Jugar cartas
rules-jambo-06-01-summary = Una persona o un animal actúa una vez y se descarta. Si una carta contradice estas reglas, manda la carta.
rules-jambo-06-02-summary = Un utensilio se queda delante de ti. Puedes usarlo una vez en cada uno de tus turnos, incluido aquel en que lo instalas. Te caben tres: para instalar un cuarto, retira uno de ellos.
rules-jambo-06-03-summary = Cuando tu rival juega un animal, puedes anularlo con una Guardia, antes de que se elija nada.
rules-jambo-06-04-house = No puedes jugar una carta, ni elegir nada para ella, si su efecto no puede completarse. La carta va al descarte antes de actuar, así que entra en el mazo si ella misma obliga a barajar. La división de los efectos en pasos es cosa nuestra.
rules-jambo-06-05-house = Si tienes alguna carta, se te pregunta si reaccionas. Así la pregunta no delata nada.
rules-jambo-06-06-house = Si tienes dos ejemplares de un utensilio y retiras uno, sale primero el ya usado.

rules-jambo-07-00-title = Subastas
rules-jambo-07-01-house = Habla primero quien jugó el mercader, y se puja o se pasa por turnos. Una puja es de 1 o más, supera la anterior y no puede exceder tus monedas. Pasar antes de que nadie haya pujado no te impide pujar luego. Pasar tras una puja cierra la subasta, y quien pujó paga a la banca.
rules-jambo-07-02-house = Si nadie puja, las mercancías vuelven a la reserva, y las cartas se descartan en el orden en que se mostraron.

rules-jambo-08-00-title = El final
rules-jambo-08-01-summary = Si terminas un turno con 60 monedas o más, contando la de las acciones sin gastar, cierras la partida. Tu rival juega un último turno, y gana si iguala o supera las monedas que tengas entonces. Si no, ganas tú. Las mercancías y cartas sobrantes no cuentan.

rules-jambo-09-00-title = Personas
rules-jambo-09-01-public-guard = Guardia (6 cartas). Se juega solo en respuesta a un animal, que queda sin efecto. Se descartan las dos cartas.
rules-jambo-09-02-public-rain-maker = Hacedor de lluvia (3 cartas). Se juega solo justo después de que tu rival compre o venda. El trato sigue adelante, pero la carta de mercancías va a tu mano.
rules-jambo-09-03-public-shaman = Chamán (2 cartas). Devuelve todas tus mercancías de un tipo y toma otras tantas de otro, si la reserva las tiene. No pagas el sexto espacio.
rules-jambo-09-04-public-psychic = Vidente (2 cartas). Mira las 6 primeras cartas del mazo y toma una. Las demás quedan como estaban.
rules-jambo-09-05-public-tribal-elder = Anciano (2 cartas). Roba hasta tener 5 cartas, o haz que tu rival descarte hasta quedarse con 3.
rules-jambo-09-06-public-wise-man = Sabio (2 cartas). Hasta el final de tu turno, los lotes cuestan 2 menos, sin bajar de cero, y se venden por 2 más. Un segundo Sabio duplica el efecto. No ayuda a la Bailarina ni al Portugués, ni rebaja el recargo del sexto espacio.
rules-jambo-09-07-public-portuguese = Portugués (2 cartas). Vende una o más de tus mercancías, del tipo que sean, a 2 monedas cada una.
rules-jambo-09-08-public-basket-maker = Cestero (2 cartas). Por 2 monedas, toma de la reserva dos mercancías iguales.
rules-jambo-09-09-public-traveling-merchant = Mercader ambulante (2 cartas). Elige dos mercancías cualesquiera de la reserva y subástalas juntas.
rules-jambo-09-10-public-arabian-merchant = Mercader árabe (2 cartas). Muestra las 3 primeras cartas del mazo y subástalas juntas.
rules-jambo-09-11-public-dancer = Bailarina (2 cartas). Descarta una carta de mercancías que no sea Las Seis, y vende tres mercancías tuyas cualesquiera por su precio de venta. El Hacedor de lluvia no puede responder a esto.
rules-jambo-09-12-public-carrier = Porteador (1 carta). Elige entre robar 2 cartas y tomar dos mercancías iguales. Tu rival recibe lo que rechaces. Si en la reserva no hay dos iguales, las mercancías se quedan en nada.
rules-jambo-09-13-public-drummer = Tamborilero (1 carta). Lleva a tu mano cualquier utensilio del descarte.

rules-jambo-10-00-title = Animales
rules-jambo-10-01-public-crocodile = Cocodrilo (5 cartas). Arrebata un utensilio a tu rival. Puedes usarlo una vez, aunque ya esté usado, salvo que sea una Máscara. Luego se descarta.
rules-jambo-10-02-house-crocodile = Usar el utensilio arrebatado no gasta acción, pero pagas lo que pida.
rules-jambo-10-03-public-parrot = Loro (2 cartas). Toma una mercancía de los puestos de tu rival.
rules-jambo-10-04-public-hyena = Hiena (2 cartas). Mira la mano de tu rival y toma una carta. Luego dale una de las tuyas.
rules-jambo-10-05-house-hyena = Puedes devolver la misma carta que has tomado.
rules-jambo-10-06-public-snake = Serpiente (1 carta). Quien tenga varios utensilios los retira todos menos uno. Empiezas tú.
rules-jambo-10-07-public-elephant = Elefante (1 carta). Todas las mercancías de ambos lados van al centro, y se eligen de una en una por turnos, empezando por ti. Cuando a alguien no le queda sitio, el resto es para su rival. Nadie paga el sexto espacio.
rules-jambo-10-08-public-ape = Mono (1 carta). Las dos manos van al centro, boca arriba, y se elige una carta por turnos, empezando por ti.
rules-jambo-10-09-public-lion = León (1 carta). Todos los utensilios en juego van al centro, y por turnos se elige uno y se instala, empezando por ti.
rules-jambo-10-10-house-lion = Un utensilio usado este turno sigue usado. De dos ejemplares, se elige primero el que está sin usar.
rules-jambo-10-11-public-cheetah = Guepardo (1 carta). Tu rival debe darte 2 monedas o dejarte robar 2 cartas.

rules-jambo-11-00-title = Utensilios
rules-jambo-11-01-public-well = Pozo (3 cartas). Roba una carta por 1 moneda.
rules-jambo-11-02-public-drums = Tambores (3 cartas). Devuelve una mercancía a la reserva y roba una carta.
rules-jambo-11-03-public-throne = Trono (2 cartas). Cambia una mercancía tuya por una de tu rival, de otro tipo. Nadie paga el sexto espacio.
rules-jambo-11-04-public-boat = Barca (2 cartas). Descarta una carta y toma cualquier mercancía de la reserva.
rules-jambo-11-05-public-scale = Balanza (2 cartas). Mira las 2 primeras cartas del mazo. Una es para ti; la otra, para tu rival.
rules-jambo-11-06-public-mask = Máscara (2 cartas). Antes de hacer nada más en tu turno, cambia una carta de tu mano por la primera del descarte. Después aún puedes robar.
rules-jambo-11-07-public-supplies = Provisiones (2 cartas). Destapa cartas hasta dar con una de mercancías. Quédatela y descarta las demás. Luego paga 1 moneda o descarta una carta.
rules-jambo-11-08-public-kettle = Caldero (2 cartas). Descarta una o dos cartas y roba otras tantas.
rules-jambo-11-09-public-leopard-statue = Estatua de leopardo (2 cartas). Por 2 monedas, toma cualquier mercancía de la reserva.
rules-jambo-11-10-public-weapons = Armas (2 cartas). Descarta una carta y toma 2 monedas.

rules-jambo-12-00-title = Qué es secreto
rules-jambo-12-01-house = No ves la mano de tu rival ni el orden del mazo. Solo tú ves la carta que robas, y lo que te muestran tu Vidente, tu Balanza o tu Hiena. Ambos jugadores saben qué dos cartas mueve una Hiena. Todo lo demás es público, incluido el descarte entero y cuántas cartas tiene cada cual.

## Livingstone

rules-livingstone-01-00-title = El objetivo
rules-livingstone-01-01-summary =
    { $queen_favour ->
        [0] De dos a cinco exploradores siguen un barco de vapor río arriba, plantando tiendas y buscando gemas. Gana quien más puntos tenga, pero quien menos dinero done a la Reina queda fuera, por mucho que haya puntuado.
       *[other] Unos exploradores siguen un barco de vapor río arriba, plantando tiendas y buscando gemas. Gana quien más puntos tenga. Esta mesa usa una regla de la casa, el favor de la Reina: nadie queda fuera, y quien más le done suma { $queen_favour }.
    }

rules-livingstone-02-00-title = Preparación
rules-livingstone-02-01-summary = Cada cual empieza con 3 monedas, un cofre vacío y ningún punto. Hay dos dados por jugador. El tablero tiene 6 filas, y el barco empieza en la primera columna.
rules-livingstone-02-02-public = El tablero tiene 10 columnas, y tú, 11 tiendas. El mazo tiene 27 cartas. La bolsa contiene 29 rocas, 1 piedra blanca y 30 gemas: 15 claras, 10 azules y 5 rojas.

rules-livingstone-03-00-title = Una ronda
rules-livingstone-03-01-summary = Quien abre la ronda tira todos los dados. Luego, por turnos, cada cual toma un dado y actúa con él. Cada nuevo dado que tomes en la ronda debe ser más alto que el anterior, así que un dado bajo te deja más turnos. Si no queda ninguno así, se te salta.
rules-livingstone-03-02-summary = Una vez has tomado un dado, puedes pasar en lugar de tomar otro, y no juegas el resto de la ronda.
rules-livingstone-03-03-summary = Cuando nadie puede tomar un dado, puntúan las tiendas de la columna del barco: cada una vale el número de su fila. Luego el barco avanza una columna.
rules-livingstone-03-04-public = La ronda siguiente la abre el siguiente jugador de la mesa.

rules-livingstone-04-00-title = Qué hace un dado
rules-livingstone-04-01-summary = Monedas: toma tantas como marque el dado.
rules-livingstone-04-02-summary = Una carta: roba una, marque lo que marque el dado.
rules-livingstone-04-03-house = No hay límite de cartas en la mano. Cuando se agota el mazo, se baraja el descarte para formar otro.
rules-livingstone-04-04-summary = La mina: saca de la bolsa tantas piedras como marque el dado, o las que queden. Te quedas las gemas, y las rocas se apartan.
rules-livingstone-04-05-public = Si sacas la piedra blanca, vuelve a la bolsa con todo lo apartado, incluidas las rocas que acabas de sacar.
rules-livingstone-04-06-summary = Una tienda: págala y plántala en la columna del barco, en la fila que marque el dado.
rules-livingstone-04-07-public = El precio de una tienda depende de su columna.
rules-livingstone-04-08-house = De la primera columna a la última, las tiendas cuestan 1, 2, 2, 3, 3, 4, 4, 5, 5 y 6. En cada casilla cabe una sola tienda.

rules-livingstone-05-00-title = Antes o después de tu dado
rules-livingstone-05-01-summary = En tu turno también puedes vender gemas, jugar cartas y meter monedas en tu cofre para la Reina, tantas veces como quieras. Las monedas del cofre no salen nunca.
rules-livingstone-05-02-public = Una gema clara se vende por 1 moneda, una azul por 3 y una roja por 5. Las gemas vendidas se apartan. Los demás ven que donas a la Reina, pero no cuánto.

rules-livingstone-06-00-title = El final
rules-livingstone-06-01-summary = La partida termina al puntuar la última columna. Nadie tiene otro turno, así que dona a la Reina antes.
rules-livingstone-06-02-public = Cada fila da un premio a quien tenga más tiendas en ella: 12 puntos la fila 1, y 2 la fila 6.
rules-livingstone-06-03-house = Las filas 2 a 5 dan 10, 8, 6 y 4. Quienes empatan se reparten el premio, redondeando hacia abajo. Una fila sin tiendas no da nada.
rules-livingstone-06-04-summary = Cada gema que conserves vale 1 punto, y una carta de puntos en tu mano vale sus puntos.
rules-livingstone-06-05-house = Las monedas y las demás cartas no valen nada.
rules-livingstone-06-06-summary =
    { $queen_favour ->
        [0] Luego se abren los cofres, y quien menos haya donado queda fuera. De los demás, gana quien más puntos tenga. Por eso, con dos jugadores siempre gana el más generoso.
       *[other] Luego se abren los cofres. En el juego publicado queda fuera quien menos haya donado, pero en esta mesa quien más haya donado suma { $queen_favour }, y gana quien más puntos tenga.
    }
rules-livingstone-06-07-public =
    { $queen_favour ->
        [0] Si varios empatan en el donativo más bajo, quedan fuera todos ellos.
       *[other] En el juego publicado quedan fuera todos los que empatan en el donativo más bajo. En esta mesa, nadie.
    }
rules-livingstone-06-08-house = Si todos han donado lo mismo, nadie queda fuera. Quienes empatan con más puntos comparten la victoria.

rules-livingstone-07-00-title = Cartas
rules-livingstone-07-01-public = Una carta se descarta al jugarla. Estos son los tipos.
rules-livingstone-07-02-public-collapse = Derrumbe actúa en cuanto se roba. Todas las piedras vuelven a la bolsa, incluso las gemas de los jugadores. No recibes otra carta en su lugar.
rules-livingstone-07-03-public-boat-stays = Barco anclado deja el barco donde está tras puntuar esta ronda. La siguiente se juega en la misma columna, cuyas tiendas vuelven a puntuar. Solo se puede jugar una por ronda.
rules-livingstone-07-04-house-boat-stays = Una vez jugada, la carta Barco anclado sale de la partida.
rules-livingstone-07-05-public-free-tent = Tienda gratis paga una tienda al plantarla.
rules-livingstone-07-06-public-any-row = Fila libre te deja plantar la tienda en una fila distinta de la del dado. Puedes gastarla junto con Tienda gratis.
rules-livingstone-07-07-public-second-die = Segundo dado se juega después de tu dado, si queda uno más alto. Entonces debes tomar otro dado en el mismo turno.
rules-livingstone-07-08-public = Las demás cartas dan puntos, dan monedas o premian tus gemas.
rules-livingstone-07-09-house = 2 Puntos, 3 Puntos y 4 Puntos suman lo que dicen, y 5 Monedas paga lo que dice.
rules-livingstone-07-10-house-market = Mercado vende todas tus gemas a su precio normal, y suma 1 punto por cada una.
rules-livingstone-07-11-house-collector = Coleccionista aparta todas tus gemas, y suma 2 puntos por cada una.
rules-livingstone-07-12-house = El mazo tiene un Derrumbe, un Barco anclado, dos de cada carta de puntos, cuatro de 5 Monedas y tres de cada uno de los demás tipos.

rules-livingstone-08-00-title = Qué es secreto
rules-livingstone-08-01-summary = No ves el orden del mazo, las cartas de los demás ni lo que hay en sus cofres. El resto es público.
rules-livingstone-08-02-house = Los monederos también son secretos. Sabes cuánto dinero tiene cada jugador en total, pero no cuánto está en el cofre.

rules-livingstone-09-00-title = Tiendas gratis, sin premios de fila
rules-livingstone-09-01-summary = El resumen no da precios de tiendas ni premios de fila. La variante «basic» puntúa como él: las tiendas no cuestan nada, y las filas no dan nada al final. Todo lo demás es igual.
rules-livingstone-10-00-title = Duelo: el favor de la Reina
rules-livingstone-10-01-house = Con dos jugadores, el juego estándar es solo una carrera por donar. Por eso en la variante «duel» nadie queda fuera: quien más haya donado suma el favor de la Reina, y gana quien más puntos tenga. Quienes empatan se reparten el favor, redondeando hacia abajo, y un cofre vacío nunca lo gana. El río tiene nueve columnas, para que ningún asiento tenga ventaja. Todo lo demás es igual.
