## Rated games, and other fair ones

fair-members-only = Solo i soci del club possono giocare una partita classificata. Accedi o iscriviti.
fair-one-seat = In una partita classificata occupi un solo posto.
fair-no-hints = Una partita classificata non ha suggerimenti né guida.
fair-needs-preset = Una partita classificata parte dall’inizio, con regole predefinite.
fair-bot-unrated = Il bot «{ $level }» non ha un punteggio in questo gioco, quindi non può giocare una partita classificata.
fair-own-name = Giochi questa partita con il tuo nome del club.
fair-seat-is-theirs = In una partita del club, chi ospita non ha potere sul posto degli altri.
fair-no-late-bots = Altri si sono seduti per giocare contro persone, quindi i bot non possono prendere i posti liberi di questa partita del club.
fair-no-stand-in = In una partita del club, nessun bot può giocare per te.
fair-no-undo = In una partita del club, una mossa resta se ha mostrato qualcosa di nascosto o se un altro ha già mosso.
fair-no-such-ladder = Non c’è una classifica per quel gioco.
fair-no-such-result = A quel tavolo non è finita nessuna partita del club.
fair-help-rebuild = Ricalcola i punteggi del club dai suoi risultati. I server possono restare accesi.
fair-rebuilt =
    { $count ->
        [one] I punteggi sono stati ricalcolati da un risultato.
       *[other] I punteggi sono stati ricalcolati da { $count } risultati.
    }

## The lobby

lobby-no-spectators = Questo tavolo è chiuso agli spettatori.
lobby-blocked = Non puoi giocare con quel socio.
lobby-not-seeking = Non stai cercando una partita.
lobby-no-bot-yet = Non ti è ancora stato proposto un bot.
lobby-not-yourself = Non puoi sfidare te.
lobby-challenge-is-for-two = Una sfida è per una partita a due. Per più giocatori, apri un tavolo.
lobby-no-such-challenge = Quella sfida è stata ritirata o è scaduta.
lobby-challenger-away = { $name } ha lasciato la sala, quindi questa partita con orologio non può iniziare adesso.
lobby-too-many-open-challenges = Hai { $most } sfide aperte. Prima ritirane una.
lobby-too-many-challenges = Sono tante sfide. Riprova tra { $seconds } s.
