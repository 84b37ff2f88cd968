you = Tu
nothing = niente
more = altre { $count }

## Moves

game-over = La partita è finita.
unknown-move =
    «{ $typed }» non è una mossa.{ $meant ->
        [none] { "" }
       *[other] { " " }Intendevi «{ $meant }»?
    }

## Arguments

game-lacks-part =
    Il gioco { $game } non ha { $part ->
        [bots] altri bot oltre a random
        [coach] un allenatore
        [puzzles] problemi
        [codec] adattatori per le librerie di apprendimento
        [stats] statistiche
        [picture] un’immagine
        [cardboard] compagno per il gioco da tavolo
        [screens] schermate per il terminale
       *[rulebook] regole
    }.
unknown-game = Il gioco «{ $typed }» non esiste. I giochi sono: { $known }.
unknown-preset = La variante «{ $typed }» non esiste. Le varianti sono: { $known }.
unknown-bot = Il bot «{ $typed }» non esiste. I livelli sono: { $known }.
unknown-language = La lingua «{ $typed }» non esiste. Le lingue sono: { $known }.
bad-seed = Il seme deve essere un numero intero.
bad-seconds = seconds deve essere un numero maggiore di 0.
seconds-and-iterations = Indica al bot seconds oppure iterations, non entrambi.
nothing-to-choose = In questa vista non ci sono mosse valide: non tocca a quel posto decidere.

## Positions, views and rules tables

not-in-range = { $where } deve essere un numero intero da { $least } a { $most }.
not-this-number = { $where } deve essere { $least }.
not-at-least = { $where } deve essere un numero intero, almeno { $least }.
not-a-table = { $where } deve essere una tabella di chiavi e valori.
not-a-list = { $where } deve essere un elenco.
not-a-flag = { $where } deve essere true o false.
not-a-name = { $where } contiene qualcosa che non è un nome.
not-a-part = { $where } nomina carte che non corrispondono a «{ $whole }».
missing-key = In { $where } manca «{ $key }».
wrong-length =
    { $where } deve avere { $least ->
        [one] 1 elemento
       *[other] { $least } elementi
    }, ma ne ha { $found }.
length-not-in-range = { $where } deve avere da { $least } a { $most } elementi, ma ne ha { $found }.
unknown-key =
    { $where } ha una chiave sconosciuta, «{ $typed }».{ $meant ->
        [none] { "" }
       *[other] { " " }Intendevi «{ $meant }»?
    }
unknown-name =
    { $where } ha un nome sconosciuto, «{ $typed }».{ $meant ->
        [none] { "" }
       *[other] { " " }Intendevi «{ $meant }»?
    }
too-many-copies = Ci sono troppi esemplari di «{ $name }»: il gioco ne ha { $most }.
newer-edition = Serve l’edizione { $edition } delle regole, ma questo Karibu arriva all’edizione { $latest }. Aggiornalo.
two-editions = Le regole sono dell’edizione { $other }, ma il file che le contiene è dell’edizione { $edition }.
view-does-not-add-up = Le carte della vista non tornano con quelle del gioco.
too-many-unknown-cards = Restano poche carte per quelle sconosciute nelle mani: ne servono { $count } e ne restano { $most }.
position-hands-left-out = La posizione omette qualche mano, che quindi conta come vuota, e i suggerimenti si basano su questo. Giocatori, contati da 1: { $seats }. Dai a ciascuno un «hand», o un «hand_size» per le carte sconosciute.

## Records

record-line = Riga { $line }: { $cause }
record-empty = Il registro è vuoto.
record-not-text = Il registro non è un testo.
record-not-a-record = Questo non è un registro di Karibu, che inizia con «{ $wanted }».
record-newer-format = Il registro ha il formato { $version }, ma questo Karibu legge fino al formato { $latest }. Aggiornalo.
record-too-large = Il registro supera il limite di { $megabytes } MB.
record-line-too-long = La riga supera il limite di { $most } caratteri.
record-header-too-long = L’intestazione supera il limite di { $most } righe.
record-too-deep = Il valore supera il limite di { $most } livelli di annidamento.
record-bad-value = «{ $typed }» non è un numero, un elenco o una tabella JSON.
record-said-twice = «{ $typed }» compare già alla riga { $first }.
record-unknown-header = «{ $typed }» non è una riga di intestazione. Intendevi «{ $meant }»?
record-no-game = Nell’intestazione manca una riga «game» prima di questa.
record-wrong-players = La posizione ha { $players } giocatori.
record-position-disagrees = Il valore «{ $key }» della posizione non concorda con l’intestazione.
record-position-incomplete = La posizione di un registro deve collocare ogni carta e indicare i dadi, se il gioco ne ha.
record-wrong-seat = Questa mossa spetta al posto { $due }.
record-missing-outcome = Qui manca una riga «{ $word }».
record-spare-outcome = Qui c’è una riga «{ $word }» di troppo.
record-wrong-count =
    Questa riga «{ $word }» deve avere { $wanted ->
        [one] 1 elemento
       *[other] { $wanted } elementi
    }, ma ne ha { $found }.
record-wrong-cards = Queste non sono le carte che sono state mescolate.
record-wrong-stones = Il sacchetto non contiene queste pietre.
record-several-games = Il testo contiene { $count } partite, e la seconda inizia qui. Aprile una alla volta.
record-is-a-position = Questa è una posizione, non un registro.
record-stray-line = «{ $typed }» non fa parte di un registro, ma le mosse continuano alla riga { $next }. Cancella quel testo, ma tieni le mosse che contiene.
record-cut-short = Il registro si interrompe a «{ $typed }». Copialo di nuovo per intero.
record-move-or-remark = «{ $typed }» può essere una mossa o la fine della riga precedente. Mettici davanti il numero del suo posto, oppure #.
record-run-together = Le righe del registro si sono unite, e non si capisce dove finisce questo commento. Cancellalo.
record-move-outside = «{ $typed }» sembra una mossa, ma viene dopo la chiusura di un blocco di codice o dopo una riga «--». Cancella quella riga, o metti # davanti a questa.
record-nul = La riga contiene un carattere NUL, quindi il file è danneggiato o non è un testo.
position-not-found = Il testo non contiene nessuna posizione in JSON. Se è un registro, aprilo con replay.
position-several = Qui inizia una seconda posizione. Aprile una alla volta.
position-not-json = La posizione non si può leggere come JSON vicino a «{ $typed }». Forse è troncata, o mancano una virgola, delle virgolette o una parentesi.

## What the operating system refuses

system-eacces = permesso negato
system-eisdir = è una cartella
system-enoent = il file o la cartella non esiste
system-enospc = non c’è più spazio sul disco
system-enotdir = non è una cartella
system-erofs = il disco è di sola lettura

## Weights

weights-unreadable = Impossibile leggere i pesi { $path }: { $cause }.
weights-broken = { $path } non è un file di pesi di Karibu.
weights-too-large = { $path } supera il limite di { $megabytes } MB per i pesi.
weights-newer = { $path } ha la versione { $version }, ma questo Karibu legge i pesi fino alla versione { $latest }. Aggiornalo.
weights-other-game = Questi pesi sono stati addestrati per { $owner }, non per { $wanted }.
weights-need-search = Solo strong e master usano i pesi.
