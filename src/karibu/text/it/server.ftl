## The command

server-help-host = L’indirizzo su cui ascoltare. 0.0.0.0 apre il server alla tua rete.
server-help-port = La porta su cui ascoltare. 0 ne sceglie una libera.
server-help-database = sqlite:///FILE o postgresql://HOST/NOME. Se omesso, un file nella tua cartella dei dati.
server-help-public-url = L’indirizzo a cui gli amici raggiungono il server, per esempio quello di un proxy.
server-help-limit = Cambia un limite, come tables_per_hour=5000. Si può ripetere.
server-help-open = Apre la pagina nel browser, con i tuoi tavoli.
server-help-expire-days = Cancella le partite non finite in cui non succede nulla da N giorni. Se omesso, non si cancella nulla.
server-help-metrics = Offre le metriche di Prometheus su questa porta, solo a questa macchina. HOST:PORTA indica un altro indirizzo.

server-running = Karibu è su { $url } (Ctrl-C lo ferma).
server-friends-network = Gli amici su questa rete possono aprire { $url }
server-friends-public = Gli amici possono aprire { $url }
server-uncompiled = I motori non sono compilati, quindi i bot e l’allenatore sono più deboli. Vedi «Compiling» in docs/platforms.md.
server-own-link = Questo link privato apre le tue partite in qualsiasi browser: { $url }

## Why the server cannot start

server-unknown-limit = Il limite «{ $name }» non esiste. I limiti sono { $known }.
server-bad-limit = Il limite { $name } vuole un numero intero da 1 a 999.999.999, come in { $name }=100.
server-bad-public-url = L’URL pubblico deve essere come https://games.example.org o https://example.org/karibu. Il percorso ammette solo lettere dalla A alla Z, cifre e - _ . ~
server-public-path-taken = Il percorso dell’URL pubblico non può iniziare con { $path }, che Karibu usa già. Scegline un altro, per esempio /karibu.
server-bad-metrics = --metrics vuole una porta, come 9642, o un indirizzo e una porta, come 10.0.0.5:9642.
server-port-taken = La porta { $port } è occupata. Scegline un’altra con --port.
server-cannot-listen = Impossibile ascoltare su { $host }, porta { $port }: { $cause }
server-cannot-serve-metrics = Impossibile servire --metrics su { $host }, porta { $port }: { $cause }
server-database-url = Il database va indicato come sqlite:///FILE o postgresql://UTENTE@HOST/NOME.
server-database-password = Nell’URL del database, una @ nella password va scritta %40.
server-database-unusable = Impossibile usare il database { $database }: { $cause }
server-database-newer = Questo database è stato scritto da una versione più recente di Karibu, quindi non è stato toccato. Aggiorna Karibu per usarlo.
server-database-encoding = Il database usa la codifica { $encoding }, che non può contenere tutti i nomi. Creane uno con: createdb --encoding=UTF8 --template=template0
server-migration-failed = L’aggiornamento del database avrebbe perso delle righe, quindi non è stato toccato. Per favore, segnalacelo.
server-needs-psycopg = PostgreSQL richiede un driver. Per installarlo, esegui: { $command }
server-data-folder = Impossibile usare { $path }: { $cause }. KARIBU_DATA indica un’altra cartella per i dati di Karibu.
server-bad-owner-key = La chiave del proprietario in { $path } è danneggiata. Ripristina il file, o eliminalo per iniziare un nuovo elenco di partite.

## Any request

server-foreign-host = Questo server non risponde al nome «{ $host }». Avvialo con --public-url per dargliene uno e, se c’è un proxy, fagli inoltrare l’intestazione Host.
server-foreign-origin = Un altro sito web non può usare questo server.
server-no-such-route = A questo indirizzo non c’è niente.
server-page-not-built = La pagina non è stata generata. Esegui «make play» nella cartella di Karibu.
server-wrong-method = Questo indirizzo non accetta quel metodo.
server-not-json = Non è JSON valido, oppure non è stato inviato come application/json.
server-bad-field = { $field } non è valido: { $problem }.
server-body-too-large = È troppo grande. Il massimo è { $most } byte.
server-head-too-large = L’indirizzo e le intestazioni della richiesta sono troppo lunghi.
server-body-too-slow = La richiesta ha impiegato troppo ad arrivare.
server-too-many-requests = Dal tuo indirizzo sono arrivate troppe richieste. Riprova tra un attimo.
server-too-many-sockets = Ci sono troppe connessioni aperte. Chiudi qualche scheda, o riprova più tardi.
server-too-many-tables =
    Dal tuo indirizzo sono stati creati troppi tavoli. Riprova tra { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }.
server-too-much-chat = Stai scrivendo troppo in fretta. Aspetta un attimo.
server-bots-busy = In questo momento i bot hanno troppe partite. Riprova tra un attimo.
server-database-unavailable = Il database del server è pieno o irraggiungibile. La tua partita è al sicuro; riprova tra un attimo.
server-stopping = Il server si sta fermando. La tua partita è al sicuro; riprova tra un attimo.
server-restored = Le partite del server sono appena state ripristinate da un backup. Riprova tra un momento.
server-fault = Qualcosa è andato storto nel server. Il suo log dice che cosa.

## Making a table

server-unknown-seat-kind = Un posto è «me», «friend» o «bot:LIVELLO», non «{ $kind }».
server-unknown-bot = Il bot «{ $level }» non esiste. I bot sono { $known }.
server-names-by-seat = Metti in «names» un elemento per posto, e un nome solo per i tuoi.
server-file-with-friends = Una partita aperta da un file non ammette amici, perché potresti conoscere tutte le carte.
server-one-source = Indica una sola cosa: regole, registro o posizione.
server-file-mismatch = Quel file contiene una partita di { $game } per { $players } giocatori.
server-no-such-game-in-file = Quel file non ha quella partita. Ne contiene { $count }, contate da 0.
server-too-many-games-in-file = Quel file contiene troppe partite. Il massimo è { $most }.
server-too-many-moves = Quella partita è troppo lunga. Il massimo è { $most } mosse.
server-needs-owner-key = Per elencare i tavoli serve una chiave del proprietario.
server-game-not-over = Per la rivincita bisogna aspettare la fine di questa partita.
server-host-has-left = L’organizzatore ha lasciato il tavolo, quindi niente rivincita. Crea un nuovo tavolo.
server-guided-alone = Una partita guidata è per una sola persona tra i bot.

## Seats

server-no-such-table = Questo tavolo non esiste. Forse è stato eliminato.
server-table-damaged = I dati di questa partita sono danneggiati e non si può aprire. Puoi eliminarla dal tuo elenco.
server-no-such-seat = Questo tavolo non ha quel posto.
server-bad-token = Non hai un posto a questo tavolo, oppure il tuo link è stato sostituito. Per riaverlo, chiedi un nuovo link all’organizzatore o creane uno da un dispositivo che ha ancora il posto.
server-bad-invitation = Questo invito non è valido. Chiedine un altro all’organizzatore.
server-table-full = Tutti i posti di questo tavolo sono occupati.
server-key-has-a-seat = Hai già un altro posto a questo tavolo con questo browser.
server-not-your-seat = Quello non è il tuo posto.
server-host-only = Può farlo solo l’organizzatore.
server-players-only = Può farlo solo chi sta giocando.
server-nobody-there = In quel posto non gioca nessuna persona.
server-not-a-friend = Quel posto non si può liberare. Deve essere di un bot, o di un amico ancora in partita, a un tavolo creato per gli amici.
server-clock-decides = Questo tavolo ha un orologio, quindi ognuno tiene il suo posto finché non finisce il tempo.
server-not-away = Quella persona non ha ancora fatto aspettare abbastanza il tavolo.
server-seat-resigned = Quel posto ha abbandonato.
server-resign-first = Altri stanno ancora giocando questa partita con te. Prima abbandona.
server-text-too-long = È troppo lungo. Il massimo è { $most } caratteri.
server-text-not-plain = Deve essere una sola riga di testo semplice.
server-text-empty = Prima scrivi qualcosa.

## Playing

server-stale-version = La partita è andata avanti dall’ultima volta che l’hai vista.
server-seats-empty = La partita non può proseguire finché tutti i posti non sono occupati.
server-game-over = La partita è finita.
server-not-your-turn = Non è il tuo turno.
server-step-interrupted = Il turno passerebbe prima dell’ultima di quelle mosse, quindi non ne è stata fatta nessuna.
server-step-past-secret = Una di quelle mosse mostra qualcosa di nascosto, quindi non ne è stata fatta nessuna. Invia le successive a parte.
server-bot-has-your-seat = Un bot sta giocando per te. Prima riprendi il tuo posto.
server-record-is-secret = Il registro mostra tutte le mani, quindi resta chiuso fino alla fine della partita.
server-no-clock = Non c’è nessuna reazione a tempo.
server-no-orders = Gli ordini automatici valgono solo per le partite lente di Jambo.
server-not-a-ware-card = «{ $card }» non è una carta merci.
server-nothing-to-undo = Non c’è nessuna tua mossa da annullare.
server-undo-not-yours = Puoi tornare solo a una tua mossa.
server-undo-too-far = Quelle mosse devono restare: qualcuno che allora giocava ha lasciato o abbandonato la partita e non può dare il consenso.
server-no-undo-request = Nessuno chiede più di annullare quella mossa.

## Hints and reviews

server-hints-off = Questo tavolo è stato creato senza suggerimenti.
server-too-many-hints = Sono tanti suggerimenti. Riprova tra { $seconds } s.
server-too-many-reviews = Sono tante analisi. Riprova tra { $seconds } s.
server-coach-busy = L’allenatore ha troppo da fare. Riprova tra { $seconds } s.
server-coach-failed = L’allenatore non è riuscito a venirne a capo.
server-hint-too-slow = Questa posizione richiede più dei { $seconds } s che il server dedica a un suggerimento.
server-review-too-slow = Per questa partita non basta il tempo che il server concede a un’analisi ({ $seconds } s). Salva il registro e usa «karibu review».
server-no-decision-there = In quel punto della partita non c’era niente da decidere.
server-variation-over = Il turno è passato a un altro giocatore, quindi la linea finisce qui.
server-review-after-game = Per questo bisogna aspettare la fine della partita.

## Notices in a table's chat

server-notice-joined =
    { $you ->
        [name] Hai preso posto.
       *[other] { $name } ha preso posto.
    }
server-notice-left =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } lasciato il tavolo.
server-notice-declined =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } rifiutato la rivincita.
server-notice-freed =
    L’organizzatore ha liberato { $you ->
        [name] il tuo posto
       *[other] il posto di { $name }
    }.
server-notice-seat-opened = L’organizzatore ha liberato il posto di un bot per un amico.
server-notice-new-link =
    L’organizzatore ha creato un nuovo link per { $you ->
        [name] il tuo posto
       *[other] il posto di { $name }
    }. Quello vecchio non funziona più.
server-notice-bot-failed = Un bot si è guastato, quindi un altro ha preso il suo posto.
server-notice-bot-stands-in =
    Un bot sta giocando per { $you ->
        [name] te
       *[other] { $name }
    }.
server-notice-back =
    { $you ->
        [name] Sei
       *[other] { $name } è
    } di nuovo al tavolo.
server-notice-out-of-time =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } finito il tempo.
server-notice-forfeited =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } perso per assenza.
server-notice-resigned =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } abbandonato.
server-notice-undone =
    { $count ->
        [0] La partita è tornata indietro
        [one] È stata annullata una mossa,
       *[other] Sono state annullate { $count } mosse,
    } fino a una { $you ->
        [name] tua scelta
       *[other] scelta di { $name }
    }.
server-notice-undo-refused =
    { $you ->
        [name] Non hai
       *[other] { $name } non ha
    } accettato di annullare la mossa.
server-notice-undo-lapsed =
    La partita è andata avanti, quindi { $you ->
        [name] la tua richiesta di annullamento
       *[other] la richiesta di annullamento di { $name }
    } è scaduta.
server-notice-undo-withdrawn =
    { $you ->
        [name] Hai
       *[other] { $name } ha
    } ritirato la richiesta di annullamento.
