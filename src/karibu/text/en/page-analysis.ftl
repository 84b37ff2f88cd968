### The ways to the analysis board.

page-analysis = Analysis board
page-analyse = Analyse
