## Workers

arena-worker-dies = Un processo di lavoro è morto { $tries } volte sullo stesso compito, l’ultima con stato { $status }.
arena-task-overdue = Un processo di lavoro è stato fermato, perché il suo compito ha richiesto più di { $seconds } s.
arena-no-ray = --ray richiede Ray: nella cartella di Karibu, esegui pip install ".[ray]".
arena-bad-address = «{ $address }» non è l’indirizzo di un cluster Ray. Indica il nodo principale come HOST:PORT.
arena-no-cluster = Impossibile unirsi a un cluster Ray su { $address }: { $cause }
arena-cluster-failed = Il cluster Ray non è riuscito a eseguire un compito: { $cause }
arena-help-jobs = Quante partite giocare insieme. Se omesso, una per core.
arena-help-ray = Gioca sul cluster Ray il cui nodo principale è a HOST:PORT.

## Help

arena-help = Fa sfidare i bot su tutti i core, e dice quanto è sicuro il risultato.
arena-help-game = Il gioco: { $games }.
arena-help-bots = Ognuno è un livello, module:Class, file.py:Class o cmd:COMANDO. Le opzioni seguono i due punti, come in master:seconds=0.05. I livelli sono { $levels }.
arena-help-games = Quante partite giocare. Di norma 120, arrotondate a gironi interi in un torneo all’italiana.
arena-help-players = I posti a un tavolo. Con più bot che posti, giocano un torneo all’italiana.
arena-help-seed = Rigioca le stesse distribuzioni. Se omesso, un seme viene estratto e stampato.
arena-help-seconds = Quanto può durare una ricerca, per i bot senza un limite proprio.
arena-help-iterations = La dimensione di una ricerca, al posto di --seconds. Così i risultati si ripetono esattamente.
arena-help-timeout = Un bot perde a tavolino se in una decisione supera di tanto il tempo concesso.
arena-help-in-process = Gioca in questo processo, per il debug di un bot: un suo errore ferma tutto con il traceback, e breakpoint() funziona.
arena-help-records = Scrive il registro di ogni partita in questa cartella.

## Refusals

arena-needs-bots = Indica da { $least } a { $most } bot, non { $given }.
arena-round-too-short = --games deve essere almeno { $least }, perché ogni gruppo di questi bot si incontri.
arena-bots-by-name = bots deve essere una lista di classi, o di nomi come "casual" o "file.py:Class". Ogni partita crea i propri bot.
arena-class-not-found = L’arena cerca una classe per nome, quindi definisci { $kind } al livello più alto di un modulo, uno script o un notebook.
arena-script-bot-alone = Altri processi non possono importare { $kind } dallo script o dal notebook in esecuzione. Togli jobs, o sposta la classe in un file a sé.
arena-bad-timeout = --timeout deve essere maggiore di 0, e al massimo { $most }.
arena-in-process-alone = --in-process gioca qui una partita alla volta. Togli --jobs e --ray.
arena-name-too-long = «{ $typed }» è troppo lungo per un bot: il massimo è { $most } caratteri.
arena-bad-bot = «{ $typed }» non indica un bot. Scrivi un livello, module:Class o file.py:Class, con le opzioni come :name=value.
arena-bad-command = «{ $typed }» non indica un programma. Scrivi cmd: e un comando, con tutte le virgolette chiuse.
arena-option-twice = «{ $typed }» indica { $option } due volte.
arena-unknown-option = I livelli non hanno l’opzione «{ $typed }». Le opzioni sono { $known }.
arena-no-file = Il file «{ $path }» non esiste.
arena-file-too-large = { $path } è troppo grande per un bot: il massimo è { $megabytes } MB.
arena-cannot-load = Impossibile caricare { $bot }: { $cause }
arena-bot-failed = { $bot } ha sollevato l’errore qui sopra nella partita { $game } del seme { $seed }.
arena-not-a-bot = Impossibile caricare { $bot }: non c’è una classe { $kind } con un metodo choose.
arena-bad-folder = Impossibile scrivere i registri in { $path }: non è una cartella scrivibile.
arena-records-exist = { $path } ha già registri del seme { $seed }. Indica un’altra cartella, o un altro seme.
arena-records-lost = Registri che non è stato possibile scrivere: { $count }. { $cause }

## Results

arena-playing = Partite
arena-stopped =
    { $planned ->
        [one] Interrotto prima della fine della partita.
       *[other] Interrotto. Partite finite: { $games } su { $planned }.
    }
arena-heading =
    { $game }, regole { $rules }, seme { $seed }: { $games ->
        [one] 1 partita
       *[other] { $games } partite
    } in { $seconds } s. La parità è { $par }.
arena-changed-rules = modificate
arena-round-robin = Torneo all’italiana: ogni gruppo di { $players } bot gioca a turno.
arena-column-bot = Bot
arena-column-seat = Posto
arena-column-wins = Vince
arena-column-interval = Interv. 95%
arena-column-rating = Rating
arena-column-score = Punti
arena-column-time = Pensa
arena-column-longest = Massimo
arena-draws =
    { $games ->
        [one] 1 partita è stata fermata a { $turns } turni, come patta.
       *[other] { $games } partite sono state fermate a { $turns } turni, come patte.
    }
arena-forfeit-raised =
    Il bot { $number }, { $bot }, { $games ->
        [one] ha perso la partita { $first } per aver sollevato un errore
       *[other] ha perso { $games } partite per aver sollevato un errore. Nella partita { $first }
    }: { $detail }
arena-forfeit-illegal =
    Il bot { $number }, { $bot }, { $games ->
        [one] ha perso la partita { $first } per una mossa non valida
       *[other] ha perso { $games } partite per una mossa non valida. Nella partita { $first }
    }: { $detail }
arena-forfeit-hung =
    Il bot { $number }, { $bot }, { $games ->
        [one] ha perso la partita { $first } per aver superato --timeout
       *[other] ha perso { $games } partite per aver superato --timeout. Nella partita { $first }
    }: { $detail }
arena-forfeit-crashed =
    Il bot { $number }, { $bot }, { $games ->
        [one] ha perso la partita { $first } per un crash
       *[other] ha perso { $games } partite per un crash. Nella partita { $first }
    }: { $detail }
arena-illegal = Ha scelto «{ $move }». { $why }
arena-hung = Non ha risposto in { $seconds } s.
arena-exited = Il suo processo è terminato con stato { $status }.
arena-signalled = Il suo processo è stato terminato da un segnale ({ $signal }).
