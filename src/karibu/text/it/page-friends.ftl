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
page-table-full = Tutti i posti sono occupati, quindi stai guardando. L’organizzatore può darti il posto di un bot, o un nuovo link a un posto che era tuo.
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
page-erase-title = Eliminare questa partita?
page-erase-text = Sparirà per sempre.
page-erase-shared-text = Sparirà per sempre, anche per { $names }.
page-leave-title = Lasciare questo tavolo?
page-leave = Lascia
page-leave-vacate-text = Il tuo posto si libera e il tavolo aspetta qualcun altro. Non conta come sconfitta.
page-leave-remove-text = Sparisce dalla tua lista e i tuoi link smettono di funzionare. Agli altri resta.
page-decline = Rifiuta
page-decline-rematch = Rifiuta la rivincita
page-decline-title = Rifiutare la rivincita?
page-decline-offer = Questa è una rivincita. Finché non muovi, puoi rifiutarla senza conseguenze.
page-paused =
    { $count ->
        [one] La partita è in pausa finché il posto libero non viene occupato.
       *[other] La partita è in pausa finché i { $count } posti liberi non vengono occupati.
    }
page-paused-guest = L’organizzatore può invitare qualcuno o mettere un bot.
page-fill-seat = Invita qualcuno o metti un bot
page-go-on-with-bots =
    { $count ->
        [one] Continua con un bot
       *[other] Continua con { $count } bot
    }
page-joining-late = La partita è già iniziata. Continuerai il gioco del posto libero.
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
page-spectators-heading = Spettatori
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
page-revoke-own-links = Escludi i miei altri dispositivi
page-revoke-title = Escludere i tuoi altri dispositivi?
page-revoke-text = I tuoi link personali a questo tavolo smettono di funzionare, come i dispositivi che li hanno aperti. Questo browser conserva il tuo posto, così come quelli che ne condividono la lista di partite.
page-revoke = Escludili
page-revoked = I tuoi altri dispositivi e i link precedenti sono esclusi. Qui conservi il tuo posto.
page-other-seat-title = Questo link è per il posto di { $name }
page-other-seat-text = Hai già il tuo posto a questo tavolo. Con questo link, questa scheda giocherebbe come { $name } e mostrerebbe ciò che solo quella persona dovrebbe vedere.
page-other-seat-stay = Resta al mio posto
page-other-seat-take = Gioca come { $name }
page-seat-lost = Questo browser non ha più il tuo posto, quindi stai guardando.
page-seat-lost-how = Per riavere il tuo posto, chiedi un nuovo link all’organizzatore. Se un altro tuo dispositivo lo ha ancora, scegli lì «Gioca su un altro dispositivo».
page-seat-lost-heading = Uno di questi posti era tuo?
page-notices-about-seats = Ultimi avvisi
page-leave-to-bot = Fallo giocare per me
page-leave-to-bot-note = Devi andare? Un bot può sostituirti finché non riprendi il tuo posto.
page-bot-has-seat = Un bot sta giocando per te.
page-take-seat-back = Riprendi il posto
page-free-seat = Libera il posto
page-free-seat-of = Libera il posto di { $name }
page-free-seat-title = Liberare il posto di { $name }?
page-free-seat-text = Perde il posto, gli inviti precedenti smettono di funzionare e il tavolo aspetta che qualcuno lo prenda.
page-give-seat = Dallo a un amico
page-give-seat-of = Dai il posto di { $name } a un amico
page-give-seat-title = Dare il posto di { $name } a un amico?
page-give-seat-text = Il bot se ne va e il tavolo aspetta che il tuo amico apra l’invito. Puoi anche rimettere un bot.
page-reissue = Crea un nuovo link
page-reissue-for = Crea un nuovo link per { $name }
page-reissue-title = Creare un nuovo link per { $name }?
page-reissue-text = Non potrà entrare finché non lo apre. La chat avvisa tutti che l’hai creato.
page-link-for = Manda questo link solo a { $name }
page-host-has-link = Chi ha quel link vede ciò che vedi tu, finché non lo escludi.
page-holding-up = Il tavolo aspetta { $name } da { $time }.
page-holding-up-away = Il tavolo aspetta da { $time } { $name }, che non è in linea.
page-remind = Sollecita
page-claim-game = Dichiara l’assenza
page-hand-to-bot = Metti un bot
page-hand-to-bot-later = Un bot potrà sostituire { $name } quando il tavolo avrà aspettato { $time }.

## Chat

page-chat = Chat
page-chat-empty = Nessuno ha ancora scritto niente.
page-chat-message = Scrivi qualcosa
page-chat-send = Invia
page-chat-players-only = Stai guardando. Scrivono solo i giocatori, così nessuno spettatore dà consigli.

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
page-orders-cheetah = Quando un Ghepardo ti fa scegliere
page-orders-bidding = Nelle aste dell’avversario
page-orders-limit = Rilancia di 1, fino a queste monete
page-orders-warning = La domanda arriva solo se hai la carta, quindi «Chiedimi» può svelarla all’avversario.
page-orders-save = Salva gli ordini
page-order-always = Sempre
page-order-never = Mai
page-order-ask = Chiedimi
page-order-chosen = Solo queste
page-order-limit = Offri per me
page-order-pay = Paga
page-order-cards = Lascia pescare
