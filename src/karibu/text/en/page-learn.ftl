### The ways in to the lessons. The rest is in page-learn.lazy.ftl.

page-learn = Learn
page-learn-game = Learn { $game }
page-learn-invitation = New to it? Learn by playing, in ten minutes.

page-learn-mistakes = Learn from my mistakes
