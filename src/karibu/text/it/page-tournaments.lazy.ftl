## The list

page-tournaments = Tornei
page-tournaments-none = Non c’è nessun torneo in programma. Un organizzatore può annunciarne uno.
page-tournaments-past = Tornei passati
page-tournaments-more = Mostra altri
page-tournament-sign-up-open = Iscrizioni aperte
page-tournament-entered = Partecipi
page-tournament-players =
    { $count ->
        [one] 1 giocatore
       *[other] { $count } giocatori
    }

## The organiser’s form

page-tournament-new = Nuovo torneo
page-tournament-change = Modifica il torneo
page-tournament-name = Nome
page-tournament-game = Gioco
page-tournament-system = Sistema
page-tournament-swiss = Svizzero
page-tournament-swiss-note = Tutti giocano ogni turno, contro chi ha più o meno gli stessi punti.
page-tournament-round-robin = Girone all’italiana
page-tournament-round-robin-note = Si va avanti finché tutti hanno incontrato tutti.
page-tournament-start = Inizio
page-tournament-rounds = Turni
page-tournament-rounds-auto = Automatico
page-tournament-more = Altre opzioni
page-tournament-rated = Classificato
page-tournament-unrated = Non classificato
page-tournament-pause = Pausa tra i turni
page-tournament-no-show-time = Tempo per la prima mossa
page-tournament-most-players = Numero massimo di giocatori
page-tournament-announce = Annuncia
page-tournament-save = Salva

## Where it stands

page-tournament-starts-on = Inizio: { $when }
page-tournament-needs-players = Comincia appena si iscrivono in quattro
page-tournament-round = Turno { $round }
page-tournament-round-in = Il turno { $round } comincia tra { $time }
page-tournament-round-starting = Comincia il turno { $round }…
page-tournament-round-running =
    Turno { $round } di { $exact ->
        [yes] { $rounds }
       *[no] almeno { $rounds }
    } · { $count ->
        [one] manca 1 partita
       *[other] mancano { $count } partite
    }
page-tournament-ending = Non restano partite da abbinare, a meno che qualcuno rientri
page-tournament-over = Concluso
page-tournament-cancelled = Annullato
page-tournament-won-by =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono { $names }
    }

## My part

page-tournament-me-open = Le iscrizioni sono aperte.
page-tournament-me-late = Puoi ancora iscriverti e giocare dal prossimo turno.
page-tournament-me-closed = Questo torneo non accetta altri giocatori.
page-tournament-me-in = Partecipi. Lascia aperto Karibu e ti porterà al tuo tavolo quando comincia un turno.
page-tournament-me-in-days = Partecipi. La partita di ogni turno comparirà fra i tuoi tavoli, nella pagina iniziale.
page-tournament-me-playing = La tua partita è in corso.
page-tournament-me-last-game = Hai lasciato il torneo, ma questa partita conta ancora.
page-tournament-me-bye = In questo turno riposi. Puoi guardare gli altri tavoli.
page-tournament-me-done = Non hai altre partite da giocare.
page-tournament-me-left = Hai lasciato il torneo. Conservi i tuoi punti.
page-tournament-me-no-show = Non hai giocato la tua partita, quindi non ricevi altri abbinamenti.
page-tournament-me-removed = Un organizzatore ha deciso il tuo ritiro.
page-tournament-my-place = La tua posizione: { $rank } su { $count }.
page-tournament-sign-in = Accedi per iscriverti
page-tournament-enter = Iscrivimi
page-tournament-come-back = Rientra
page-tournament-go = Vai al mio tavolo
page-tournament-withdraw = Ritirami
page-tournament-withdraw-title = Vuoi ritirarti dal torneo?
page-tournament-withdraw-text = Non avrai altri abbinamenti, a meno che rientri. Una partita in corso continua.
page-tournament-round-begun = È cominciato il turno { $round } di { $name }.
page-tournament-news-bye = Nel turno { $round } di { $name } riposi.
page-tournament-news-no-show = Non hai fatto in tempo la prima mossa, quindi in { $name } non ricevi abbinamenti finché non rientri.
page-tournament-back-in = Torni a giocare dal prossimo turno.
page-tournament-first-move = Hai { $time } per la prima mossa, e poi il resto del tuo tempo.

## The organiser’s acts

page-tournament-organising = Dirigi il torneo
page-tournament-start-now = Comincia subito il turno { $round }
page-tournament-start-title = Cominciare subito il turno { $round }?
page-tournament-start-text = Gli orologi partono subito: assicurati che i giocatori siano pronti.
page-tournament-start-yes = Comincia
page-tournament-remove = Ritira un giocatore
page-tournament-remove-text = Non avrà altri abbinamenti, a meno che rientri.
page-tournament-remove-yes = Ritira
page-tournament-cancel = Annulla il torneo
page-tournament-cancel-text = Non si giocherà. Non si può tornare indietro.
page-tournament-last = Rendi questo l’ultimo turno
page-tournament-last-text = Il torneo finisce con queste partite. Non si può tornare indietro.
page-tournament-end = Concludi il torneo
page-tournament-end-text = La classifica attuale diventa definitiva. Non si può tornare indietro.

## The standings and the tables

page-tournament-standings = Classifica
page-tournament-signed-up = Iscritti
page-tournament-nobody = Non si è iscritto nessuno.
page-tournament-former-member = Ex socio
page-tournament-rank = Posizione
page-tournament-player = Giocatore
page-tournament-points = Punti
page-tournament-withdrawn = ritiro
page-tournament-score =
    Turno { $round }: { $kind ->
        [playing] in corso
        [no-show] assente
        [void] annullata
        [out] senza abbinamento
        [bye] riposo, vale { $points }
        [late] iscrizione tardiva, vale { $points }
       *[played] vale { $points }
    }
page-tournament-walkovers = Vittorie su rivali ritirati senza giocare: { $count }
page-tournament-csv = CSV
page-tournament-projector = Proiettore
page-tournament-projector-key = La cifra piccola è il primo spareggio: { $name }
page-tournament-page = Pagina { $page } di { $pages }
page-tournament-scan = Inquadra per iscriverti
page-tournament-round-before = Turno precedente
page-tournament-round-after = Turno successivo
page-tournament-table = Tavolo { $number }
page-tournament-playing = In corso
page-tournament-void = Annullata
page-tournament-no-show = assente
page-tournament-byes = Riposo: { $names }

## How it is played

page-tournament-regulations = Come si gioca
page-tournament-rule-rounds =
    { $count ->
        [one] C’è 1 turno.
       *[other] Ci sono { $count } turni.
    }
page-tournament-rule-pause = Ogni turno comincia da solo { $time } dopo la fine del precedente. I posti si compensano nel corso dei turni.
page-tournament-rule-no-show = Chi impiega più di { $time } per la prima mossa perde per assenza e resta fuori finché non rientra.
page-tournament-rule-duels = Una vittoria vale 1.
page-tournament-rule-tables = Un tavolo da quattro dà 6, 4, 2 e 0, uno da tre 6, 3 e 0. Chi pareggia divide i punti.
page-tournament-rule-unplayed-swiss = Un riposo vale una vittoria, un’iscrizione tardiva mezza.
page-tournament-rule-unplayed-duels = Lo stesso vale un rivale che si ritira prima di incontrarti. Un riposo non dà punti.
page-tournament-rule-unplayed-tables = Un riposo o un’iscrizione tardiva valgono 3.
page-tournament-tie-breaks = Spareggi
page-tournament-buchholz = Buchholz
page-tournament-buchholz-short = Buch.
page-tournament-buchholz-note = I punti dei rivali che hai incontrato.
page-tournament-head-to-head = Scontro diretto
page-tournament-head-to-head-short = Dir.
page-tournament-head-to-head-note = I punti presi a chi è alla pari con te.
page-tournament-sonneborn-berger = Sonneborn-Berger
page-tournament-sonneborn-berger-short = SB
page-tournament-sonneborn-berger-note = I punti dei rivali che hai battuto.
page-tournament-wins = Vittorie
page-tournament-wins-short = Vitt.
page-tournament-wins-note = Le partite che hai vinto senza pareggi.
page-tournament-rule-averaged = I punti dei rivali si dividono per il numero di rivali al tavolo.
page-tournament-rule-shared = Chi è ancora alla pari condivide la posizione.

## The organisers’ log

page-club-log-tournament-announced = { $organiser } ha annunciato il torneo «{ $detail }».
page-club-log-tournament-changed = { $organiser } ha modificato il torneo «{ $detail }».
page-club-log-tournament-hurried = { $organiser } ha anticipato un turno di «{ $detail }».
page-club-log-tournament-ended = { $organiser } ha chiuso in anticipo il torneo «{ $detail }».
page-club-log-tournament-removed = { $organiser } ha ritirato { $member } da «{ $detail }».
