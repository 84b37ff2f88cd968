### Los accesos al tablero de análisis.

page-analysis = Tablero de análisis
page-analyse = Estudiar
