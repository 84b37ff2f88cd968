learn-no-such-lesson = Questa lezione non esiste.
learn-no-such-puzzle = Questo problema non esiste.
learn-no-such-mistake = L’analisi di questa partita non ha nessun tuo errore a quella mossa.
learn-already-done = Qui non resta nessuna mossa da fare.
learn-too-wide = Quella mossa apre troppe linee per verificarle tutte. Provane un’altra.

learn-help-puzzles = Cerca problemi in partite tra bot: finali dimostrati e mosse che l’allenatore misura come chiaramente migliori.
learn-help-game = Il gioco: jambo o livingstone.
learn-help-games = In quante partite cercare finali da dimostrare.
learn-help-measure = In quante partite cercare mosse chiaramente migliori.
learn-help-extend = Parti dai problemi forniti con Karibu e conserva i loro identificativi.
learn-help-count = Quanti problemi tenere, al massimo.
learn-help-seed = Lo stesso seme trova gli stessi problemi.
learn-finding = Ricerca dei problemi
learn-measuring = Misura delle mosse
learn-found = Partite: { $games }. Posizioni esaminate: { $searched }. Problemi dimostrati: { $proved }. Misurati: { $measured }. Tenuti: { $kept }.
