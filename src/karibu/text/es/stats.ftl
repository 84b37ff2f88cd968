stats-help = Convierte una carpeta de registros en un informe con gráficos, y un CSV.
stats-help-folder = Una carpeta de registros .karibu, como la que crea karibu arena --records, o un solo archivo de registros.
stats-help-out = Dónde escribir stats.html y stats.csv. Por defecto, junto a los registros.
stats-help-jobs = Con cuántos procesos leer. Por defecto, uno por núcleo.
stats-reading = Leyendo
stats-written = El informe es { $report }, y sus cifras están en { $sheet }.
stats-differences-written = Las diferencias entre reglas están en { $path }.

## Refusals and omissions

stats-cannot-read = No se puede leer { $path }: { $cause }.
stats-cannot-write = No se puede escribir en { $path }. Indica otra carpeta con --out.
stats-no-records = { $path } no contiene archivos .karibu. karibu arena --records DIR los crea.
stats-nothing-to-count = { $path } no contiene ninguna partida que se pueda contar. { $causes }
stats-too-many-settings = Los registros mezclan más de { $most } combinaciones de juego, jugadores y reglas, que es el límite. Repártelos en varias carpetas.
stats-left-out-unfinished = Partidas omitidas por no estar terminadas: { $count }.
stats-left-out-position = Partidas omitidas por empezar en una posición: { $count }.
stats-left-out-unreadable = Registros omitidos por ilegibles: { $count }.
stats-left-out-resigned = Partidas omitidas porque alguien abandonó o se quedó sin tiempo: { $count }.
stats-left-out-seat = Registros omitidos porque solo contienen lo que vio un asiento: { $count }.
stats-left-out-unsupported = Registros omitidos porque su juego no tiene estadísticas: { $count }.
stats-unreadable-file = { $name }: { $cause }
stats-first-named = Solo se nombran los { $count } primeros.

## The report

stats-title = Qué muestran los registros
stats-how-to-read = Una barra es una cifra, y su bigote, el intervalo del 95%. La línea discontinua es la paridad: un reparto igual de las victorias. Una cifra va en negrita, con barra dorada, si su intervalo excluye la paridad.
stats-caution = Más o menos una cifra de cada veinte excluirá la paridad por azar. Lo que acompaña a la victoria no tiene por qué causarla, y las costumbres de los bots no tienen por qué ser las mejores.
stats-heading =
    { $game }, { $players } jugadores, { $rules }: { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
stats-own-rules = valores cambiados
stats-difference-heading = { $game }, { $players } jugadores: el cambio de { $base } a { $other }
stats-about-differences = Cada cifra es la de las segundas reglas menos la de las primeras. Las proporciones difieren en puntos porcentuales. Una diferencia va en negrita si su intervalo excluye el 0, lo que ocurre por azar más o menos una vez de cada veinte.
stats-column-difference = diferencia
stats-column-value = valor
stats-column-interval = intervalo 95%
stats-column-cases = casos

stats-topic-seat = Victorias por asiento
stats-about-seat = El asiento 1 juega primero. Una victoria compartida se reparte. La paridad es { $par }.
stats-topic-player = Victorias por jugador
stats-about-player = Si su fuerza difiere, los demás gráficos muestran las costumbres del más fuerte más que el juego.
stats-topic-length = Duración
stats-about-length = La media por partida, con todos los jugadores juntos.
stats-topic-score = Puntuación final
stats-about-score = La media por jugador.
stats-topic-turns = Turnos por partida
stats-about-turns = La proporción de partidas que duraron tantos.
stats-topic-played = Cartas jugadas
stats-about-played = Las victorias de quienes jugaron la carta al menos una vez. La paridad es { $par }.

stats-item-unknown = Personas y otros bots
stats-item-turns = Turnos
stats-item-moves = Jugadas
stats-item-winners = Ganadores
stats-item-others = Los demás

## Jambo

stats-topic-ending = El último turno
stats-about-ending = Quien llega a la meta cierra la partida, y su rival tiene un turno para alcanzarle.
stats-topic-deeds = Qué hacen los comerciantes
stats-about-deeds = Cuántas veces por partida, para un jugador.
stats-topic-bids = Subastas
stats-about-bids = La puja ganadora media, en monedas.
stats-topic-wares-dealt = Cartas de mercancías en la mano inicial
stats-about-wares-dealt = Las victorias de quienes recibieron tantas. La paridad es { $par }.
stats-topic-dealt = Cartas en la mano inicial
stats-about-dealt = Las victorias de quienes recibieron la carta. Nadie la elige, así que una diferencia real se debe a ella. La paridad es { $par }.

stats-item-closer = Gana quien cierra
stats-item-buy = Comprar un lote
stats-item-sell = Vender un lote
stats-item-look = Robar
stats-item-keep = Conservar lo robado
stats-item-person = Jugar una persona
stats-item-animal = Jugar un animal
stats-item-lay = Instalar un utensilio
stats-item-use = Usar un utensilio
stats-item-build = Construir un puesto
stats-item-sixth-space = Pagar el sexto espacio
stats-item-bonus = Cobrar acciones sobrantes

## Livingstone

stats-topic-gift = Donativos a la Reina
stats-about-gift = La media de monedas en un cofre al final.
stats-topic-winning-gifts = Qué donaron los ganadores
stats-about-winning-gifts = La proporción de ganadores que donaron tantas monedas.
stats-topic-gift-wins = Victorias según el donativo
stats-about-gift-wins = Las victorias de quienes donaron tantas monedas. La paridad es { $par }.
stats-topic-gift-out = Eliminados según el donativo
stats-about-gift-out = La proporción que quedó fuera, de quienes donaron tantas monedas.
stats-topic-giving = Cuándo se dona
stats-about-giving = La proporción de todas las monedas que se donó con el barco en cada columna.
stats-topic-points = De dónde salen los puntos
stats-about-points = La media por jugador.
stats-topic-dice = En qué se gastan los dados
stats-about-dice = Cuántos por partida, para un jugador.
stats-topic-faces = Qué hacen los ganadores con cada cara
stats-about-faces = La proporción de los dados de los ganadores que la mostraban.
stats-topic-drawn = Cartas robadas
stats-about-drawn = Las victorias de quienes robaron la carta al menos una vez. La paridad es { $par }.

stats-item-outscored = Superados a puntos
stats-item-out = Eliminados
stats-item-tents = Tiendas
stats-item-favour = El favor de la Reina
stats-item-rows = Premios de fila
stats-item-cards = Cartas
stats-item-gems = Gemas conservadas
stats-item-coins = Monedas
stats-item-card = Una carta
stats-item-mine = La mina
stats-item-tent = Una tienda
