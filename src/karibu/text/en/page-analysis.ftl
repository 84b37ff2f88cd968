### The ways to the analysis board.

page-analysis = Analysis board
page-analyse = Analyse
page-analysis-dealt = The unknown cards have been dealt at random.
