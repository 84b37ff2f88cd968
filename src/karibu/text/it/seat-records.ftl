## Il registro di un posto

seat-record-not-for-game = Il gioco { $game } non si può registrare da un solo posto.
seat-record-tells-secret = Il registro di un posto non ha righe «position» né «undone». Può cominciare da una «view».
seat-record-too-long = Il registro di un posto può avere al massimo { $most } mosse.
seat-record-lacks = Alla riga «{ $word }» di questa mossa manca qualcosa che il posto ha visto.
seat-record-not-now = «{ $typed }» ora non si può fare.
seat-record-no-deal = Le carte non possono essere uscite così. Una di esse doveva essere altrove.
seat-record-too-tangled = Le carte nascoste potrebbero stare in troppi modi. Karibu non ne ha trovato uno che vada bene.
seat-record-bad-chests = Quel forziere non può contenere «{ $typed }». Contiene da { $least } a { $most } monete.
seat-record-bad-points = Quella mano non può valere «{ $typed }». Le sue carte danno da { $least } a { $most } punti.

seen-jambo-not-there = Ogni carta «{ $card }» è altrove.
seen-jambo-not-held = Quel giocatore non può avere «{ $card }».
seen-jambo-foreseen = Hai visto che questa carta del mazzo è «{ $card }».
seen-livingstone-not-there = Ogni carta «{ $card }» è altrove.
seen-livingstone-not-held = Quel giocatore non può avere «{ $card }».

seat-record-reviews-its-seat = Questo registro contiene solo ciò che ha visto il posto { $seat }, quindi non si può rivedere nessun altro posto.
seat-record-analyses-its-seat = Questo registro contiene solo ciò che ha visto il posto { $seat }, e lì tocca al posto { $mover }. Indica una mossa del posto { $seat } con --move.
seat-record-shows-its-seat = Questo registro contiene solo ciò che ha visto il posto { $seat }, quindi non si può mostrare da un altro posto.
seat-record-played-on = { $source } contiene solo ciò che ha visto un posto, quindi resta com’è. Il resto è stato distribuito a caso, e questa partita è salvata in { $path }.

## Seguire una partita al tavolo

cardboard-not-a-seats-record = Non è il registro di un posto: manca la riga «seat». Si può seguire solo una partita registrata da un posto.
cardboard-no-move = Lì non c’è nessuna mossa.
cardboard-nothing-asked = Non è stato chiesto nulla.
cardboard-nothing-to-undo = Non c’è niente da annullare.
cardboard-nothing-to-review = Non è ancora stata annotata nessuna mossa.
cardboard-too-soon = Quell’annotazione non esiste ancora.
cardboard-not-set-up = Annota prima le carte o i dadi iniziali.
cardboard-not-my-move = Il suggerimento è per la tua mossa, quando non resta nulla a cui rispondere.
cardboard-own-cards-unknown = Indica tutte le carte della tua mano.
cardboard-no-such-entry = Scegli un’annotazione da { $least } a { $most }.
cardboard-other-game = Quella posizione è di un altro gioco.
cardboard-other-rules = Quella posizione ha regole diverse da questa partita.
