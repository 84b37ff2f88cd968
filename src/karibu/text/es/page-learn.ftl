page-learn = Aprender
page-learn-game = Aprende { $game }
page-learn-invitation = Aprende jugando, en diez minutos.

page-learn-mistakes = Aprender de mis errores
