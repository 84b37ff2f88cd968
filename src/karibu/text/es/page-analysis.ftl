### Los accesos al tablero de análisis.

page-analysis = Tablero de análisis
page-analyse = Estudiar
page-analysis-dealt = Las cartas desconocidas se han repartido al azar.
