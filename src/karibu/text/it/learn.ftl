learn-no-such-lesson = Questa lezione non esiste.
learn-no-such-puzzle = Questo problema non esiste.
learn-already-done = Qui non resta nessuna mossa da fare.
learn-too-wide = Quella mossa apre troppe linee per verificarle tutte. Provane un’altra.

learn-help-puzzles = Cerca problemi nelle partite tra bot, e li dimostra con una ricerca esaustiva.
learn-help-game = Il gioco: jambo o livingstone.
learn-help-games = Quante partite esaminare.
learn-help-count = Quanti problemi tenere, al massimo.
learn-help-seed = Lo stesso seme trova gli stessi problemi.
learn-finding = Ricerca dei problemi
learn-found = Partite: { $games }. Posizioni esaminate: { $searched }. Problemi dimostrati: { $proved }. Tenuti: { $kept }.
