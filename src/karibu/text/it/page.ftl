page-karibu = Karibu
page-close = Chiudi
page-cancel = Annulla
page-dismiss = Chiudi l’avviso
page-home = Home
page-loading = Prepariamo il tavolo…
page-reconnecting = Riconnessione…
page-try-again = Riprova
page-unreachable = Al momento il server non è raggiungibile. Le tue partite sono al sicuro.
page-no-table = Impossibile aprire questo tavolo
page-just-now = proprio ora
page-under-a-minute = meno di un minuto

## The tab's title, and the browser's notification

page-tab = { $game } · Karibu
page-tab-your-turn = Tocca a te! { $game } · Karibu
page-tab-undo = Richiesta di annullare! { $game } · Karibu
page-tab-unread =
    { $count ->
        [one] (1 messaggio)
       *[other] ({ $count } messaggi)
    } { $title }
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) Tocca a te! Karibu
    }
page-notification = Tocca a te in { $game }.

## Players

page-you = { you }
page-your-bot = il tuo bot
page-bot-of = il bot di { $name }
page-player = Giocatore { $number }
page-host = Organizzatore
page-empty-seat = Posto libero
page-bot =
    { $level ->
        [random] Bot casuale
        [gentle] Bot gentile
        [beginner] Bot principiante
        [novice] Bot novizio
        [learner] Bot allievo
        [apprentice] Bot apprendista
        [casual] Bot amatore
        [skilled] Bot abile
        [strong] Bot forte
        [master] Bot maestro
       *[other] Bot { $level }
    }
page-named-bot = { $name } ({ page-bot })
page-bot-level = Il livello del bot
page-bird-0 = Airone
page-bird-1 = Ibis
page-bird-2 = Tessitore
page-bird-3 = Gru
page-bird-4 = Cicogna
page-seat-empty = In attesa di un amico
page-seat-mine = { you }
page-seat-connected = In linea
page-seat-away = Non in linea
page-seat-resigned = Ha abbandonato
page-seat-out-of-time = Tempo scaduto
page-seat-bot = { page-bot }
page-seat-stand-in = Gioca un bot al suo posto

## How a table stands

page-waiting-for-players = In attesa di giocatori
page-your-turn = Tocca a te
page-their-turn = Si attende { $name }
page-stand-in-turn = Si attende il bot di { $name }
page-turn-of = Tocca a { $name }
page-no-winner = Non ha vinto nessuno
page-you-won =
    { $count ->
        [one] Hai vinto
       *[other] Hai vinto a pari merito
    }
page-they-won =
    { $count ->
        [one] Ha vinto { $names }
       *[other] { $names } hanno vinto a pari merito
    }
page-resigned =
    { $you ->
        [name] Hai abbandonato.
       *[other] { $name } ha abbandonato.
    }
page-out-of-time =
    { $who ->
        [reader] Hai
        [reader-and-others] { $players } avete
        [another] { $players } ha
       *[others] { $players } hanno
    } finito il tempo.
page-clock = Orologio
page-time-left = Tempo rimasto: { $time }
page-too-long = La partita è stata interrotta perché durava troppo.
page-bot-plays-on =
    { $count ->
        [one] Un bot continua a giocare in quel posto, che non può più vincere.
       *[other] Dei bot continuano a giocare in quei posti, che non possono più vincere.
    }
page-assisted-guided = È una partita guidata, quindi il suo registro è segnato come assistito.
page-meanwhile = Nel frattempo…
page-log-missed = Il tempo è scaduto, quindi non hai reagito.
page-move-too-late = La tua mossa è arrivata tardi e non è stata eseguita.
page-move-unsent = Il server non risponde: la tua mossa potrebbe non essere stata eseguita.
page-assisted = Il registro di questa partita è segnato come assistito: un suggerimento o una mossa annullata ha svelato qualcosa.
page-spectators =
    { $count ->
        [one] 1 spettatore
       *[other] { $count } spettatori
    }

## The frame round a game

page-menu = Menu
page-skip = Salta
page-log = Cronaca
page-log-and-chat = Cronaca e chat
page-new-chat = Cronaca e chat: nuovo messaggio
page-moves = Mosse
page-latest-moves = Ultime mosse
page-table-notices = Avvisi
page-log-opening = La partita inizia.
page-since-decision = Dalla tua ultima decisione
page-replay = Rivedi
page-replay-them = Rivedi le mosse
page-missed =
    { $count ->
        [one] C’è stata una mossa
       *[other] Ci sono state { $count } mosse
    } dalla tua ultima decisione.
page-step-through = Ripercorri la partita
page-step-first = All’inizio
page-step-back = Una mossa indietro
page-step-forward = Una mossa avanti
page-step-last = All’ultima mossa
page-move = Mossa { $number }
page-move-of = { $number } di { $count }
page-final-scoring = Conteggio finale
page-looking-back = Mosse passate
page-look-back = Ripercorri
page-rematch = Rivincita
page-go-to-rematch = Vai alla rivincita
page-to-tournament = Vai al torneo
page-watch-rematch = Guarda la rivincita

page-undo = Annulla
page-undo-last = Annulla la mia ultima mossa
page-undo-last-of = Annulla l’ultima mossa di { $name }
page-undo-title = Annullare la tua ultima mossa?
page-undo-title-of = Annullare l’ultima mossa di { $name }?
page-undo-confirm = Ritira la mossa
page-undo-reopens = La partita non sarà più finita, e il suo risultato andrà perso.
page-undo-assists = Il registro sarà segnato come assistito, perché torni a prima di aver visto qualcosa di nascosto o della scelta di un altro giocatore.
page-undo-may-assist = Se torni a prima di aver visto qualcosa di nascosto o della scelta di un altro giocatore, il registro sarà segnato come assistito.
page-undone =
    { $count ->
        [one] È stata annullata una mossa.
       *[other] Sono state annullate { $count } mosse.
    }
page-undo-to-here = Riprendi da qui
page-ask-undo = Chiedi di annullare l’ultima mossa
page-ask-undo-title = Chiedere di annullare la tua ultima mossa?
page-ask-undo-confirm = Chiedi
page-undo-needs-consent =
    { $count ->
        [one] L’ultima mossa sarà annullata
       *[other] Le ultime { $count } mosse saranno annullate
    } se gli altri accettano.
page-undo-asked =
    { $name } chiede di annullare { $count ->
        [one] l’ultima mossa
       *[other] le ultime { $count } mosse
    }.
page-undo-waiting = Per annullare manca il consenso di { $names }.
page-undo-agree = Accetta
page-undo-refuse = Rifiuta
page-undo-withdraw = Ritira
page-rewind-title = Riprendere da qui?
page-rewind-may-need-consent = Se torni a prima di una mossa altrui o di aver visto qualcosa di nascosto, gli altri devono prima accettare.
page-rewind-text =
    { $count ->
        [one] L’ultima mossa sarà annullata.
       *[other] Le ultime { $count } mosse saranno annullate.
    }

page-resign = Abbandona
page-resign-title = Abbandonare la partita?
page-resign-title-named = Abbandonare a nome di { $name }?
page-resign-text = Vale come sconfitta, e non si può annullare.
page-delete = Elimina
page-delete-game = Elimina la partita

page-cover-title = Passa a { $name }
page-cover-text = Il tavolo resta nascosto finché non è nelle mani giuste.
page-cover-lift = Sono { $name }
page-cover-take-back = Aspetta, ritiro l’ultimo passo

## Rules and cards

page-rules = Regole
page-cards = Carte
page-rules-and-cards = Regole e carte
page-search-rules = Cerca nelle regole
page-rules-no-match = Le regole non ne parlano.
page-rules-preset = Questo tavolo gioca con «{ $preset }». Il testo riporta i valori standard.
page-rules-custom = Questo tavolo gioca con valori propri, come mostra il tabellone. Il testo riporta quelli standard.

## Settings

page-settings = Impostazioni
page-theme = Tema
page-theme-auto = Automatico
page-theme-light = Chiaro
page-theme-dark = Scuro
page-speed = Velocità delle mosse altrui
page-speed-slow = Lenta
page-speed-normal = Normale
page-speed-fast = Veloce
page-speed-instant = Istantanea
page-sounds = Suoni discreti
page-notices = Avvisami quando una partita mi aspetta
page-notices-closed = Ricevi gli avvisi anche a pagina chiusa.
page-notices-open = Ricevi gli avvisi solo a pagina aperta: questo browser o questo server non ha un servizio push.
page-notices-missing = Qui questo browser non ha notifiche. Il titolo della scheda dice comunque quando tocca a te. Su iPhone, aggiungi la pagina alla schermata Home.
page-notices-barred = Il browser non l’ha permesso. Puoi cambiarlo nelle sue impostazioni per questo sito.
page-keys = Con la tastiera, le frecce sinistra e destra scorrono la partita. Home e Fine portano agli estremi.
