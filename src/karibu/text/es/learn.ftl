learn-no-such-lesson = Esa lección no existe.
learn-no-such-puzzle = Ese problema no existe.
learn-already-done = Aquí no queda ninguna jugada por hacer.
learn-too-wide = Esa jugada abre demasiadas líneas para comprobarlas todas. Prueba otra.

learn-help-puzzles = Busca problemas en partidas entre bots, y demuestra cada uno por búsqueda exhaustiva.
learn-help-game = El juego: jambo o livingstone.
learn-help-games = Cuántas partidas examinar.
learn-help-count = Cuántos problemas conservar, como mucho.
learn-help-seed = La misma semilla encuentra los mismos problemas.
learn-finding = Buscando problemas
learn-found = Partidas: { $games }. Posiciones examinadas: { $searched }. Problemas demostrados: { $proved }. Conservados: { $kept }.
