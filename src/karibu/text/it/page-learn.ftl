page-learn = Impara
page-learn-game = Impara { $game }
page-learn-invitation = Impara giocando, in dieci minuti.

page-learn-mistakes = Impara dai miei errori
