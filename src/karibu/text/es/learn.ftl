learn-no-such-lesson = Esa lección no existe.
learn-no-such-puzzle = Ese problema no existe.
learn-no-such-mistake = El análisis de esta partida no tiene ningún error tuyo en esa jugada.
learn-already-done = Aquí no queda ninguna jugada por hacer.
learn-too-wide = Esa jugada abre demasiadas líneas para comprobarlas todas. Prueba otra.

learn-help-puzzles = Busca problemas en partidas entre bots: finales demostrados y jugadas que el entrenador mide como claramente mejores.
learn-help-game = El juego: jambo o livingstone.
learn-help-games = En cuántas partidas buscar finales que demostrar.
learn-help-measure = En cuántas partidas buscar jugadas claramente mejores.
learn-help-extend = Parte de los problemas que trae Karibu y conserva sus identificadores.
learn-help-count = Cuántos problemas conservar, como mucho.
learn-help-seed = La misma semilla encuentra los mismos problemas.
learn-finding = Buscando problemas
learn-measuring = Midiendo jugadas
learn-found = Partidas: { $games }. Posiciones examinadas: { $searched }. Problemas demostrados: { $proved }. Medidos: { $measured }. Conservados: { $kept }.
