lab-help-json = Stampa JSON, per i programmi.

## karibu bench

lab-help-bench = Misura la velocità dei motori su un core, accanto a quella di OpenSpiel se è installato.
lab-help-bench-seconds = Per quanto misurare, in tutto.
lab-bad-seconds = --seconds deve essere maggiore di 0, e al massimo { $most }.
lab-measuring = Misurazione
lab-a-second = Al secondo
lab-measure-playout = decisioni di playout()
lab-measure-loop = decisioni in ciclo Python
lab-measure-copy = copy() a metà partita
lab-measure-games = partite casuali
lab-measure-views = view()
lab-measure-deals = from_view()
lab-bench-engine =
    { $compiled ->
        [yes] I motori sono compilati.
       *[no] I motori non sono compilati, e sono molto più lenti del possibile.
    }
lab-bench-peer = La cifra di OpenSpiel è quella del più veloce tra i suoi hearts e crazy_eights, contando gli esiti casuali come decisioni.
lab-bench-no-peer = Installa open-spiel per vederlo misurato accanto.

## karibu train

lab-help-train = Addestra da zero la rete di strong e master, facendola giocare contro sé stessa. Rieseguilo per riprendere dopo un arresto.
lab-help-train-game = Il gioco: { $games }.
lab-help-train-games = Le partite contro sé stessa per ogni rete, piccola e grande. Di norma, quante ne sono servite per i pesi inclusi.
lab-help-train-out = La cartella per i pesi, la curva e il checkpoint. Se omessa, una nella tua cartella dei dati.
lab-help-train-seed = Un altro seme dà un’altra rete.
lab-help-train-small = Addestra solo la rete piccola, anche se l’extra train è installato.
lab-help-train-start = I pesi da cui far crescere la rete grande, invece di addestrarne prima una piccola.
lab-help-train-exploit = Addestra una rete solo per battere quella di --start, o altrimenti quella inclusa.
lab-train-no-extra = Questo addestra la rete piccola. Con l’extra train, pip install "karibu[train]", proseguirebbe con una più grande e più forte, che impara anche altri valori delle regole.
lab-start-needs-extra = --start e --exploit richiedono l’extra train: pip install "karibu[train]"
lab-start-is-large = --start e --exploit addestrano la rete grande, quindi non si possono usare con --small.
lab-training = Addestramento
lab-train-start =
    Addestramento della rete { $size ->
        [small] piccola
       *[large] grande
    } in { $path }. Le barre mostrano le vittorie della rete contro casual, senza ricerca; la parità è { $par }.
lab-train-stopped = Interrotto. Ripeti lo stesso comando per riprendere dall’ultimo salvataggio.
lab-train-stage =
    { $games } partite { $bar } { $casual }  { $verdict ->
        [first] la prima campionessa
        [promoted] promossa: { $champion } contro la migliore
       *[dropped] non promossa: { $champion } contro la migliore
    }
lab-train-done =
    I pesi sono in { $weights }, e la curva in { $curve }.
    Nell’arena giocano come master:weights={ $weights }
lab-other-run = { $path } contiene un addestramento con altro gioco, regole, durata o seme. Indica le stesse opzioni, o un altro --out.
lab-broken-checkpoint = { $path } non è un checkpoint leggibile. Spostalo per ricominciare da capo.
lab-run-in-progress = In { $path } è in corso un altro addestramento.
lab-curve-title = { $title }: vittorie contro casual, per partite di addestramento
lab-curve-par = parità
