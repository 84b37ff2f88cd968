## Rated games, and other fair ones

fair-members-only = Solo i soci del club possono giocare una partita classificata. Accedi o iscriviti.
fair-one-seat = In una partita classificata occupi un solo posto.
fair-no-hints = Una partita classificata non ha suggerimenti né guida.
fair-needs-preset = Una partita classificata parte dall’inizio, con regole predefinite.
fair-bot-unrated = Il bot «{ $level }» non ha un punteggio in questo gioco, quindi non può giocare una partita classificata.
fair-own-name = Giochi questa partita con il tuo nome del club.
fair-seat-is-theirs = In una partita del club, chi ospita non ha potere sul posto degli altri.
fair-no-stand-in = In una partita del club, nessun bot può giocare per te.
fair-no-undo = In una partita del club, una mossa resta se ha mostrato qualcosa di nascosto o se un altro ha già mosso.

## The lobby

lobby-no-spectators = Questo tavolo è chiuso agli spettatori.
lobby-blocked = Non puoi giocare con quel socio.
