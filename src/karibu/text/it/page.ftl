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
page-tab-home =
    { $count ->
        [0] Karibu
       *[other] ({ $count }) Tocca a te! Karibu
    }
page-notification = Tocca a te in { $game }.

## Home

page-welcome = Accomodati: al tavolo c’è un posto per te.
page-about-jambo = Un duello tra mercanti. Compra a poco, vendi a molto e scatena gli animali sul banco dell’avversario.
page-about-livingstone = Risali il fiume col battello: scegli i dadi, pianta tende e cerca gemme. Ma chi dona meno alla Regina è fuori.
page-player-count = { $count } giocatori
page-player-range = Da { $least } a { $most } giocatori
page-play = Gioca
page-play-with-friends = Gioca con gli amici
page-in-progress = Partite in corso
page-finished = Partite finite
page-game-with = { $game } con { $names }
page-bot-count = { $count } bot
page-show-all = Mostra tutte ({ $count })
page-show-fewer = Mostra meno
page-load-older = Carica partite precedenti
page-open-record = Apri una partita salvata
page-save-record = Salva il registro
page-unofficial = Karibu non è ufficiale.

## Setting a table up

page-new-game-of = Nuova partita a { $game }
page-go-on-with = Riprendi { $game }
page-saved-moves =
    { $count ->
        [0] Questa partita non è iniziata.
        [one] Questa partita conta 1 mossa.
       *[other] Questa partita conta { $count } mosse.
    } Chi occupa ogni posto?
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
    Muovi quando ti fa comodo. { $game ->
        [jambo] Gli ordini automatici reagiscono per te, così il turno non si blocca.
       *[other] Nella Home trovi le partite che ti aspettano.
    }
page-away-time = Quanto ci si può assentare prima che possa subentrare un bot
page-start = Inizia la partita
page-play-on = Continua a giocare
page-make-table = Crea il tavolo

## Players

page-you = { you }
page-your-bot = il tuo bot
page-player = Giocatore { $number }
page-host = Organizzatore
page-empty-seat = Posto libero
page-bot =
    { $level ->
        [random] Bot casuale
        [novice] Bot novizio
        [casual] Bot amatore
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
page-seat-bot = { page-bot }
page-seat-stand-in = Gioca un bot al suo posto

## How a table stands

page-waiting-for-players = In attesa di giocatori
page-your-turn = Tocca a te
page-their-turn = Si attende { $name }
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
        [names] Hai abbandonato.
       *[other] Abbandono: { $names }.
    }
page-too-long = La partita è stata interrotta perché durava troppo.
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
page-watch-rematch = Guarda la rivincita

page-undo = Annulla
page-undo-last = Annulla la mia ultima mossa
page-undo-to-here = Riprendi da qui
page-ask-undo = Chiedi di annullare l’ultima mossa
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
page-delete-title = Eliminare questa partita?
page-delete-text = Sparirà per sempre.
page-remove = Lascia
page-remove-title = Lasciare questo tavolo?
page-remove-text = Sparisce dal tuo elenco, e i tuoi link smettono di funzionare. Agli altri resta.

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
page-notices = Avvisami quando gli amici aspettano la mia mossa
page-notices-missing = Qui questo browser non ha notifiche. Il titolo della scheda dice comunque quando tocca a te.
page-notices-barred = Il browser non l’ha permesso. Puoi cambiarlo nelle sue impostazioni per questo sito.
page-keys = Con la tastiera, le frecce sinistra e destra scorrono la partita. Home e Fine portano agli estremi.

## The waiting room

page-waiting-for =
    { $count ->
        [one] Manca un giocatore
       *[other] Mancano { $count } giocatori
    }
page-waiting-note = Si comincia appena tutti i posti sono occupati.
page-invited = Hai un invito a giocare
page-invited-by = { $name } ti invita a giocare
page-sit-down = Prendi posto
page-no-account = Non serve un account. Questo browser ricorda il tuo posto.
page-you-are-seated = Il tuo posto è riservato. Puoi lasciare questa pagina e ritrovare il tavolo nella Home.
page-needs-invitation = Puoi guardare questo tavolo. Per giocare, chiedi un invito all’organizzatore.
page-table-full = Tutti i posti sono occupati, quindi stai guardando.
page-invitation = Manda questo link ai tuoi amici
page-new-invitation = Sostituisci questo link
page-qr-code = Il link come codice QR
page-start-with-bots =
    { $count ->
        [one] Inizia con un bot
       *[other] Inizia con { $count } bot
    }
page-close-table = Chiudi il tavolo
page-leave-table = Lascia il tavolo
page-reach-device = I link funzionano solo su questo dispositivo. Per aprire Karibu alla tua rete, fermalo e avvialo così:
page-reach-make = Oppure, se l’hai avviato con «make play»:
page-reach-network = I link funzionano solo per gli amici sulla stessa rete del server.
page-reach-further = Per gli amici più lontani, a Karibu serve un indirizzo pubblico:
page-reach-how = Amici più lontani?

## Links and seats

page-copy = Copia
page-copied = Copiato
page-copy-by-hand = Questo browser non l’ha copiato. È selezionato, così puoi copiarlo tu.
page-share = Condividi
page-players-and-links = Giocatori e link
page-watch-link = Link per gli spettatori
page-spectators-now =
    Gli spettatori non vedono né mani né forzieri. { $count ->
        [0] Ora non guarda nessuno.
        [one] Ora ce n’è uno.
       *[other] Ora ce ne sono { $count }.
    }
page-nudge = Un promemoria da mandare a { $name }
page-nudge-message = Tocca a te nella nostra partita a { $game }: { $url }
page-your-seat = Il tuo posto
page-rename = Rinomina
page-other-device = Gioca su un altro dispositivo
page-own-link = Il tuo link personale
page-own-link-note = Tienilo per te: chi lo apre siede al tuo posto.
page-revoke-own-links = Escludi i miei altri dispositivi e link
page-leave-to-bot = Fallo giocare per me
page-leave-to-bot-note = Devi andare? Un bot può sostituirti finché non riprendi il tuo posto.
page-bot-has-seat = Un bot sta giocando per te.
page-take-seat-back = Riprendi il posto
page-free-seat = Libera il posto
page-free-seat-of = Libera il posto di { $name }
page-free-seat-title = Liberare il posto di { $name }?
page-free-seat-text = Perde il posto, e il tavolo aspetta che qualcuno lo prenda.
page-reissue = Crea un nuovo link
page-reissue-for = Crea un nuovo link per { $name }
page-reissue-title = Creare un nuovo link per { $name }?
page-reissue-text = Non potrà entrare finché non lo apre. La chat avvisa tutti che l’hai creato.
page-link-for = Manda questo link solo a { $name }
page-holding-up = Il tavolo aspetta { $name } da { $time }.
page-holding-up-away = Il tavolo aspetta da { $time } { $name }, che non è in linea.
page-remind = Sollecita
page-hand-to-bot = Metti un bot

## Chat

page-chat = Chat
page-chat-empty = Nessuno ha ancora scritto niente.
page-chat-message = Scrivi qualcosa
page-chat-send = Invia

## Reactions and standing orders

page-wait = Aspetta
page-seconds-left =
    { $count ->
        [one] Resta 1 secondo
       *[other] Restano { $count } secondi
    }
page-orders = Ordini automatici
page-orders-offer = Gli ordini automatici possono reagire per te, così l’avversario non deve aspettarti nel suo turno.
page-orders-set = Imposta gli ordini
page-orders-about = Rispondono per te nel turno dell’avversario. Li vedi solo tu, e puoi cambiarli quando vuoi.
page-orders-guard = Ferma un animale con una Guardia
page-orders-rain-maker = Prendi una carta merci usata con un Mago della pioggia
page-orders-bidding = Nelle aste dell’avversario
page-orders-limit = Rilancia di 1, fino a queste monete
page-orders-warning = La domanda arriva solo se hai la carta, quindi «Chiedimi» può svelarla all’avversario.
page-orders-save = Salva gli ordini
page-order-always = Sempre
page-order-never = Mai
page-order-ask = Chiedimi
page-order-chosen = Solo queste
page-order-limit = Offri per me
