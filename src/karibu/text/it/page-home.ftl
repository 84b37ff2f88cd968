## Home

page-club = Circolo
page-welcome = Accomodati: al tavolo c’è un posto per te.
page-about-jambo = Un duello tra mercanti. Compra a poco, vendi a molto e scatena gli animali sul banco dell’avversario.
page-about-livingstone = Risali il fiume col battello: scegli i dadi, pianta tende e cerca gemme. Ma chi dona meno alla Regina è fuori.
page-player-count = { $count } giocatori
page-player-range = Da { $least } a { $most } giocatori
page-play = Gioca
page-play-with-friends = Gioca con gli amici
page-waiting-for-you = Ti aspettano
page-in-progress = Partite in corso
page-finished = Partite finite
page-game-with = { $game } con { $names }
page-bot-count = { $count } bot
page-show-all = Mostra tutte ({ $count })
page-show-fewer = Mostra meno
page-load-older = Carica partite precedenti
page-follow-title = Segui una partita al tavolo
page-open-record = Apri una partita salvata
page-save-seen = Salva ciò che ho visto
page-save-record = Salva il registro
page-unofficial = Karibu non è ufficiale.
page-game-missing = Manca una partita con gli amici?
page-game-missing-text = Questo elenco appartiene a questo browser. Perde una partita se i suoi dati vengono cancellati o se il link al tuo posto viene sostituito.
page-call-undo = Richiesta di annullare
page-call-chat = Nuovo messaggio
page-call-stand-in = Un bot è al tuo posto
page-move-count =
    { $count ->
        [0] Ancora nessuna mossa
        [one] 1 mossa
       *[other] { $count } mosse
    }
page-begun = Inizio: { $date }
page-scores =
    { $game ->
        [jambo] Monete: { $scores }
       *[other] Punti: { $scores }
    }
page-rated = Classificata
page-own-values-tag = Regole modificate
page-tab-home-waiting = ({ $count }) Ti aspettano · Karibu
page-damaged = Partite danneggiate
page-damaged-text = Il server non riesce a leggere il tavolo { $id }. Chi lo gestisce potrebbe recuperarlo da una copia di sicurezza.
page-damaged-delete-text = Sparisce per sempre dalla tua lista.
page-key-offer = Le partite di quel link ora sono nella tua lista. Se il link è tuo, questo browser può condividerne la lista d’ora in poi. Chi ha il link potrà giocare tutte le tue partite.
page-key-offer-accept = È mio: condividi la lista
page-choose-file = Scegli un file
page-paste-label = Oppure incolla un registro o una posizione
page-paste-note = Non serve togliere i titoli né i segni aggiunti da e-mail o chat.
page-paste-open = Apri
page-which-game = Questo testo contiene { $count } partite. Quale vuoi aprire?
page-games-unreadable =
    { $count ->
        [one] Una di queste non si può leggere:
       *[other] { $count } di queste non si possono leggere:
    }
page-saved-over = finita
page-other-text = Indietro

## Setting a table up

page-new-game-of = Nuova partita a { $game }
page-go-on-with = Riprendi { $game }
page-saved-moves =
    { $count ->
        [0] Non ci sono mosse registrate.
        [one] Questa partita conta 1 mossa.
       *[other] Questa partita conta { $count } mosse.
    } Chi occupa ogni posto?
page-saved-finished = Questa partita è finita. Il registro non dice chi occupava ogni posto: scegli il tuo.
page-saved-no-seats = Il registro non dice chi occupava ogni posto. Controlla qual è il tuo.
page-saved-choose = Scegli…
page-saved-began = ha iniziato
page-saved-to-move = muove ora
page-saved-won = ha vinto
page-saved-resigned = ha abbandonato
page-saved-score =
    { $game ->
        [jambo] Monete: { $score }
       *[other] Punti: { $score }
    }
page-open-game-of = Apri una partita a { $game }
page-name-taken = Un altro giocatore a questo tavolo si chiama già { $name }. Scegli un altro nome.
page-company = Chi gioca
page-company-bots = Bot
page-company-friends = Amici online
page-company-device = Un dispositivo
page-players = Giocatori
page-seat = Posto { $number }
page-kind-friend = Un amico, via link
page-kind-here = Di persona
page-name = Nome
page-your-name = Il tuo nome
page-name-in-seat = Nome al posto { $number }
page-add-seat = Aggiungi un posto
page-remove-seat = Togli il posto { $number }
page-add-third = Aggiungi un bot come terzo
page-order-drawn = L’ordine di gioco è estratto a sorte.
page-order-saved = I posti sono in ordine di gioco.
page-only-preset = Regole: { $preset }
page-house-rulings = Prezzi e quantità delle carte seguono descrizioni pubbliche del gioco. Le aste, il modo di riporre le merci e pochi casi rari seguono regole della casa, segnalate nel regolamento.
page-tempo = Ritmo
page-tempo-live = In una seduta
page-tempo-slow = In più giorni
page-tempo-live-note =
    { $game ->
        [jambo] Hai qualche secondo per reagire con una Guardia o un Mago della pioggia, e un pulsante per chiederne altri.
       *[other] Si sta al tavolo tutti insieme.
    }
page-tempo-slow-note =
    { $game ->
        [jambo] Muovi quando ti fa comodo. Gli ordini automatici possono decidere per te su Guardie, Maghi della pioggia, Ghepardi e aste. Con alcune altre carte, il turno aspetta la tua scelta.
       *[other] Muovi quando ti fa comodo. Nella Home trovi le partite che ti aspettano.
    }
page-away-time = Quanto ci si può assentare prima che possa subentrare un bot
page-start = Inizia la partita
page-play-on = Continua a giocare
page-make-table = Crea il tavolo
