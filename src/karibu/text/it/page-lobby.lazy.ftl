page-lobby = Sala
page-lobby-play = Gioca
page-lobby-game = Gioco
page-lobby-find = Trova una partita
page-lobby-open-table = Apri un tavolo
page-lobby-play-bots = Gioca con un bot
page-lobby-seeking = Cerco una partita a { $game }…
page-lobby-waited = Aspetti da { $count } s.
page-lobby-stop = Smetti di cercare
page-lobby-bot-offer = Nessun tavolo si è ancora riempito. Questo bot è il più vicino al tuo punteggio: { $bot }.
page-lobby-take-bot = Gioca con il bot
page-lobby-rated = Classificata
page-lobby-unrated = Non classificata
page-lobby-rated-note = In una partita classificata i posti sono sorteggiati, non ci sono suggerimenti e una mossa che mostra qualcosa di nascosto resta.
page-lobby-listed = Mostralo nella sala
page-lobby-listed-note = Altrimenti può sedersi solo chi ha il tuo link.
page-lobby-spectators = Ammetti spettatori
page-lobby-tables = Tavoli aperti
page-lobby-no-tables = Al momento nessuno aspetta giocatori.
page-lobby-wanted =
    { $count ->
        [one] Un socio cerca una partita
       *[other] { $count } soci cercano una partita
    }
page-lobby-free-seats =
    { $count ->
        [one] un posto libero
       *[other] { $count } posti liberi
    }
page-lobby-nobody-at-table = ora non c’è nessuno
page-lobby-guest = Un ospite
page-lobby-no-rating = senza punteggio
page-lobby-return = Torna
page-lobby-watch = Guarda
page-lobby-to-watch = Partite da guardare
page-lobby-nothing-to-watch = Nessuna partita è in corso.
page-lobby-here = Chi c’è
page-lobby-alone = Non c’è nessun altro. Puoi sfidare qualsiasi socio dal suo profilo.
page-lobby-find-member = Cerca un socio
page-lobby-open-profile = Apri il profilo
page-lobby-at-table = A un tavolo
page-lobby-challenge = Sfida
page-lobby-challenge-whom = Sfida { $name }
page-lobby-send-challenge = Invia la sfida
page-lobby-challenge-received = { $name } ti sfida a { $game }.
page-lobby-challenge-open = Hai sfidato { $name } a { $game }.
page-lobby-challenge-declined = { $name } ha rifiutato la tua sfida a { $game }.
page-lobby-challenge-accepted = { $name } ha accettato la tua sfida a { $game }.
page-lobby-stay = Può iniziare solo finché resti qui.
page-lobby-accept = Accetta
page-lobby-decline = Rifiuta
page-lobby-withdraw = Ritira
page-lobby-go-to-table = Vai al tavolo
