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
page-orders-offer = Gli ordini automatici possono reagire per te, così l’avversario deve aspettarti meno spesso.
page-orders-set = Imposta gli ordini
page-orders-about = Rispondono per te nel turno dell’avversario. Ogni altra scelta aspetta comunque te. Li vedi solo tu, e puoi cambiarli quando vuoi.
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
