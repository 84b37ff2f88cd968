terminal-help-karibu = Gioca, impara e studia Jambo e Livingstone. Senza comandi, apre il tavolo nel browser.
terminal-help-version = Mostra la versione, e se il motore è compilato.
terminal-help-lang = La lingua di qualsiasi comando: { $known }. Se omessa, quella del sistema.
terminal-version =
    { $compiled ->
        [yes] karibu { $version } (motore compilato)
       *[no] karibu { $version } (motore non compilato)
    }
terminal-help-play = Gioca una partita nel terminale, con persone e bot a piacere.
terminal-help-game = jambo o livingstone. Se lo ometti, ti viene chiesto.
terminal-help-resumed = Con --resume, il registro da riprendere.
terminal-help-seats = Chi gioca, in ordine: io, un Nome o un livello di bot ({ $levels }). Per esempio: Ana,io,random.
terminal-help-players = In quanti si gioca. I bot occupano i posti lasciati da --seats.
terminal-help-bot = Il livello di quei bot, oppure un bot tuo: file.py:Classe, cmd:COMANDO o strong:weights=FILE.
terminal-help-position = Parti da una posizione, data in JSON.
terminal-help-seed = Distribuisce sempre la stessa partita.
terminal-help-seconds = Quanto può pensare un bot a ogni mossa.
terminal-help-save = Dove salvare la partita. Se omesso, in un nuovo file nella tua cartella dei dati.
terminal-help-resume = Riprende FILE, il file di --save oppure la tua ultima partita non finita.
terminal-help-serve = Avvia un server per gli amici o per un circolo.
terminal-help-replay = Verifica un registro, e mostra la partita e il risultato.
terminal-help-record = Una partita salvata, oppure - per lo standard input.
terminal-help-game-number = Quale partita di un file che ne contiene più d’una. Si contano da 1.
terminal-help-step = La ripercorre una mossa alla volta.
terminal-help-seat = La mostra come l’ha vista questo posto. Si conta da 0, come nel registro.

## Setting up

terminal-welcome = Karibu! Accomodati al tavolo
terminal-jambo-blurb = Due mercanti comprano e vendono al mercato, in una corsa alle 60 monete.
terminal-livingstone-blurb = Da due a cinque esploratori prendono dadi, piantano tende, cercano gemme e badano a non essere i più avari con la Regina.
terminal-ask-game = Quale gioco?
terminal-about-seats = Indica i posti in ordine di gioco. Ognuno è «io», il Nome di una persona o un bot: { $levels }.
terminal-ask-seats = Chi gioca?
terminal-ask-preset = Quali regole?
terminal-you = { you }
terminal-player = Giocatore
terminal-bot =
    { $level ->
        [random] Casuale
        [gentle] Gentile
        [beginner] Principiante
        [novice] Novizio
        [learner] Allievo
        [apprentice] Apprendista
        [casual] Amatore
        [skilled] Abile
        [strong] Forte
       *[master] Maestro
    }
terminal-unknown-seat = «{ $typed }» non è un posto. Scrivi «io», un Nome con la maiuscola o un livello di bot: { $levels }.
terminal-bad-name = «{ $typed }» non va bene come nome, che ha al massimo { $most } lettere stampabili.
terminal-bad-players =
    { $most ->
        [2] { $game } è per 2 giocatori.
       *[other] { $game } ammette da { $least } a { $most } giocatori.
    }
terminal-too-many-seats = Hai indicato { $seats } posti, ma la partita ha { $players } giocatori.
terminal-not-a-position = { $path } non contiene alcuna posizione in JSON. Per riprendere una partita salvata, usa --resume.
terminal-position-or-resume = Indica --position oppure --resume, non entrambi.
terminal-name-the-bot = In questa partita gioca «{ $bot }», e un file di partita non può avviare un bot del genere. Indicalo di nuovo, o indicane un altro, con --bot o --seats.
terminal-bot-failed = Il bot «{ $bot }» ha avuto un errore. { $cause }
terminal-program-ended = Il suo programma è terminato con lo stato { $status } prima di rispondere.
terminal-bad-seconds = --seconds deve essere maggiore di 0, e al massimo { $most }.

## Files

terminal-cannot-read = Impossibile leggere { $path }: { $cause }.
terminal-no-data-folder = Impossibile usare { $path }: { $cause }. Indica un file con --save, o un’altra cartella con KARIBU_DATA.
terminal-not-a-file = Impossibile salvare in { $path }, che non è un file normale.
terminal-file-exists = { $path } esiste già. Aggiungi --resume per riprendere quella partita, o scegli un altro nome.
terminal-file-in-use = Un’altra partita in corso sta usando { $path }.
terminal-file-changed = Un altro programma ha scritto in { $path }, che quindi resta com’è.
terminal-file-needs-resume = «{ $path }» non era previsto. Per riprendere una partita salvata, aggiungi --resume. Per partire da una posizione, usa --position.
terminal-nothing-to-resume = Nella tua cartella dei dati non ci sono partite da finire. Per riprendere un file, indicalo dopo --resume.
terminal-damaged-save = Impossibile leggere la partita salvata { $path }. { $cause }
terminal-other-game = { $path } contiene una partita di { $game }.
terminal-fixed-by-record = { $option } non corrisponde alla partita salvata, e non può cambiare a partita iniziata.
terminal-system-error =
    { $path ->
        [none] Impossibile continuare: { $cause }.
       *[other] Impossibile usare { $path }: { $cause }.
    }
terminal-saved-elsewhere = { $cause } Ora questa partita è salvata in { $path }.
terminal-not-saved =
    { $kept ->
        [yes] { $cause } Non si può salvare nemmeno nella tua cartella dei dati, quindi la partita si ferma qui. Il file la conserva fino alla mossa { $moves }.
       *[no] { $cause } Non si può salvare nemmeno nella tua cartella dei dati, quindi la partita si ferma qui. Il suo registro è stampato qui sopra: conservane una copia.
    }
terminal-left-behind = Non è stato possibile salvare l’ultima mossa. Per riprendere da subito prima:
terminal-comments-kept = Una partita salvata conserva solo il suo registro, quindi il file come l’hai scritto ora è { $path }.
terminal-several-games = { $path } contiene { $count } partite. Scegline una con --game, da 1 a { $last }.
terminal-games-in-file = Il file contiene { $count } partite.
terminal-ask-which = Quale?
terminal-game-stage =
    { $over ->
        [yes] Finita.
       *[no] Da finire.
    }
terminal-game-damaged = Questa non si può leggere. { $cause }
terminal-no-such-game = Scrivi un numero da 1 a { $last }.
terminal-other-games-kept = { $source } contiene anche altre partite, quindi resta com’è. Questa è salvata in { $path }.
terminal-seats-unknown = Il registro non dice chi sedeva in { $letters }. Scrivi la lettera di ogni posto in cui gioca una persona. Gli altri vanno ai bot.
terminal-ask-my-seats = Quali posti?
terminal-no-such-seat = Scrivi una o più delle lettere { $letters }.
terminal-seat-guessed = Il registro non dice chi sedeva dove, quindi hai il posto di { $player }. Per sceglierne un altro, riprendi con --seats.
terminal-left = La partita è salvata. Per riprenderla:
terminal-finished = La partita è salvata. Per rivederla:

## At the table

terminal-hand = La tua mano
terminal-hand-in-brief = La tua mano (scrivi mano per leggere le carte)
terminal-no-hand = Non ci sono carte da mostrare.
terminal-on-to-the-table = Premi Invio per vedere il tavolo:
terminal-cards = { count-cards }
terminal-jambo-piles = { $deck } nel mazzo, { $discards } negli scarti.
terminal-top-discard = In cima: { $name }.
terminal-discard-pile =
    { $count ->
        [0] Non ci sono scarti.
       *[other] Gli scarti, dall’alto:
    }
terminal-news = Che cosa è successo
terminal-span = da { $least } a { $most }
terminal-thinking = { $player } sta pensando…
terminal-first-hint = Scrivi una mossa o il suo numero. Oppure: aiuto, regole, annulla, esci.
terminal-hand-over =
    { $reaction ->
        [yes] { $player } può reagire: premi Invio per vedere la tua mano, o scrivi passa.
       *[no] Passa la tastiera a { $player }, e non guardare.
    }
terminal-ready = Premi Invio quando vuoi:
terminal-press-enter = Le mani restano nascoste finché { $player } non preme Invio su una riga vuota.
terminal-no-such-number =
    { $most ->
        [one] L’unica mossa è la numero 1.
       *[other] Le mosse vanno da 1 a { $most }.
    }
terminal-ambiguous = «{ $typed }» potrebbe essere: { $moves }
terminal-nothing-to-undo = Non c’è nessuna mossa da annullare.
terminal-undone =
    { $assisted ->
        [yes] { player-has } annullato una mossa. La partita era già andata avanti, quindi il registro ora è segnato come assistito.
       *[no] { player-has } annullato una mossa.
    }
terminal-undone-of =
    { $assisted ->
        [yes] È stata annullata l’ultima mossa di { $player }, che sceglie di nuovo. La partita era già andata avanti, quindi il registro ora è segnato come assistito.
       *[no] È stata annullata l’ultima mossa di { $player }, che sceglie di nuovo.
    }
terminal-undone-earlier = Nel frattempo { $player } ha annullato una mossa.
terminal-game-ended = La partita è finita
terminal-resigned = { player-has } abbandonato.
terminal-bot-plays-on = { player-has } abbandonato, e un bot gioca quel posto fino alla fine.
terminal-out-of-time = { player-has } finito il tempo.
terminal-bot-plays-on-late = { player-has } finito il tempo, e un bot gioca quel posto fino alla fine.
terminal-won = { player-has } vinto.
terminal-too-long = La partita è stata fermata perché ha raggiunto il massimo di mosse che un tavolo ammette.
terminal-final-score = Punteggio finale
terminal-assisted = Questa partita è stata assistita, da una mossa annullata o da un suggerimento.

## The words of moves and commands, as a menu shows them and a player may type them

terminal-word-draw = pesca
terminal-word-keep = tieni
terminal-word-discard = scarta
terminal-word-buy = compra
terminal-word-sell = vendi
terminal-word-play = gioca
terminal-word-use = usa
terminal-word-end = fine
terminal-word-pass = passa
terminal-word-done = fatto
terminal-word-scrap = elimina
terminal-word-take = prendi
terminal-word-give = cedi
terminal-word-store = riponi
terminal-word-choose = scegli
terminal-word-bid = offri
terminal-word-wares = merci
terminal-word-pay = paga
terminal-word-coins = monete
terminal-word-card = carta
terminal-word-mine = scava
terminal-word-tent = tenda
terminal-word-row = fila
terminal-word-free = gratis
terminal-word-donate = dona
terminal-word-all = tutto
terminal-word-clear = chiara
terminal-word-blue = blu
terminal-word-red = rossa
terminal-word-help = aiuto
terminal-word-hint = suggerimento
terminal-word-rules = regole
terminal-word-hand = mano
terminal-word-cards = carte
terminal-word-discards = scarti
terminal-word-log = cronaca
terminal-word-table = tavolo
terminal-word-undo = annulla
terminal-word-quit = esci

## Looking things up

terminal-more = Invio per continuare, q per smettere:
terminal-help-title = Aiuto
terminal-how-to-move = Scrivi il numero di una mossa, o la mossa stessa. Bastano le prime lettere, se solo una inizia così, e gli accenti non servono. Se ne provi una che non è in elenco, ti viene spiegato perché non vale. Va bene anche la notazione inglese dei registri.
terminal-jambo-how-to-read = Puoi scrivere mosse come «pesca», «compra tè tè tè», «gioca saggio» e «offri 4». Un banco mostra una coppia di parentesi per spazio, e l’ultima il sovrapprezzo. Le azioni libere sono ●, quelle spese ○. «In mano» elenca le carte dell’avversario che conosci, e «In arrivo» quelle che sai essere in cima al mazzo.
terminal-livingstone-how-to-read = Puoi scrivere mosse come «scava 4», «tenda 3 fila 6», «vendi rossa» e «dona tutto». Le lettere sul tabellone sono tende. Quelle dopo il bonus di una fila sono in testa in quella fila. Denaro è borsellino e forziere insieme, e il forziere di un avversario mostra il minimo e il massimo che può contenere. Dado è l’ultimo preso in questo giro. La cifra accanto a «scava» è il valore medio, in monete, delle gemme che troveresti.
terminal-command-rules = regole [PAROLA]
terminal-about-rules = Leggi le regole, o quelle su un argomento.
terminal-command-hand = mano
terminal-about-hand = Leggi che cosa fa ogni carta della tua mano.
terminal-command-cards = carte [NOME]
terminal-about-cards = Cerca una carta, o elencale tutte.
terminal-command-discards = scarti
terminal-about-discards = Guarda gli scarti.
terminal-command-log = cronaca
terminal-about-log = Leggi tutto quello che è successo.
terminal-command-table = tavolo
terminal-about-table = Mostra solo il tavolo. Invio torna alla schermata intera.
terminal-command-undo = annulla
terminal-about-undo = Ritira l’ultima scelta. Carte e dadi usciranno uguali.
terminal-command-quit = esci
terminal-about-quit = Lascia la partita. Ogni mossa è già salvata.
terminal-no-such-topic = Le regole non parlano di «{ $typed }». Scrivi regole per leggerle tutte.
terminal-no-such-card = La carta «{ $typed }» non esiste. Scrivi carte per vederle tutte.

## Replaying

terminal-record =
    { $game }, in { $moves ->
        [one] 1 mossa
       *[other] { $moves } mosse
    }. Al tavolo: { $players }.
terminal-unfinished =
    La partita non è finita. { $you ->
        [player] Tocca a te.
       *[other] Tocca a { $player }.
    }
terminal-step = Mossa { $move } di { $moves }
terminal-ask-step = Invio avanti, b indietro, e alla fine, q esce; o un numero di mossa:
terminal-bad-step = Scrivi b, e, q o un numero da 0 a { $moves }.

## Jambo

terminal-jambo-market = Mercato
terminal-jambo-gold = { $gold } su { $goal } monete
terminal-jambo-label-stands = Banchi
terminal-jambo-label-utilities = Utensili
terminal-jambo-label-known = In mano
terminal-jambo-label-actions = Azioni
terminal-jambo-label-supply = Riserva
terminal-jambo-label-piles = Carte
terminal-jambo-label-next = In arrivo
terminal-jambo-sixth-space = costo:{ $fee }
terminal-jambo-used = Utensile già usato in questo turno.
terminal-jambo-used-in-brief = { $name } (uso esaurito)
terminal-jambo-utility = Utensile: { $effect }
terminal-jambo-prices = Compra a { $buy }, vendi a { $sell }.
terminal-jambo-lot =
    { $holding ->
        [all] Compra a { $buy }, vendi a { $sell }. Le hai tutte.
        [some] Compra a { $buy }, vendi a { $sell }. Hai { $held }.
       *[none] Compra a { $buy }, vendi a { $sell }.
    }
terminal-jambo-act =
    { $actions ->
        [0] Non hai più azioni.
        [one] Ti resta 1 azione.
       *[other] Ti restano { $actions } azioni.
    }{ $drawing ->
        [yes] { " " }Se vuoi pescare, fallo prima di giocare una carta.
       *[no] { "" }
    }
terminal-jambo-note-buy =
    { $fee ->
        [0] paghi { $price }
       *[other] paghi { $price } + { $fee } extra
    }
terminal-jambo-note-sell = incassi { $price }
terminal-jambo-note-end = incassi { $bonus }
terminal-jambo-ask-bid = La tua offerta (da { $least } a { $most }; Invio per tornare):
terminal-jambo-last-turn = È l’ultimo turno. { $closer } ha chiuso la partita: per vincere, finisci con almeno { gold-coins }.
terminal-jambo-end-closes = Se finisci il turno ora, chiudi la partita. L’avversario avrà un ultimo turno per eguagliare le tue monete.
terminal-jambo-sheet-start = Monete all’inizio
terminal-jambo-sheet-sales = Lotti venduti
terminal-jambo-sheet-purchases = Lotti comprati
terminal-jambo-sheet-fees = Sovrapprezzi del sesto spazio
terminal-jambo-sheet-stands = Banchi piccoli
terminal-jambo-sheet-auctions = Aste vinte
terminal-jambo-sheet-bonuses = Azioni non spese
terminal-jambo-sheet-cards = Persone, animali e utensili
terminal-jambo-sheet-total = Monete alla fine
terminal-jambo-verdict =
    { $you ->
        [closer] Hai
       *[other] { $closer } ha
    } chiuso la partita. { $held ->
        [yes]
            { $you ->
                [rival] Non hai
               *[other] { $rival } non ha
            } recuperato nell’ultimo turno.
       *[no]
            { $you ->
                [rival] Hai
               *[other] { $rival } ha
            } recuperato nell’ultimo turno, e pareggiare basta.
    }

## Livingstone

terminal-livingstone-river = Il fiume: colonna { $column } di { $columns }
terminal-livingstone-boat-stays = Il battello resta per un altro giro.
terminal-livingstone-two = { $why } Prova --rules duel, una regola della casa in cui decidono i punti, oppure --players 3, che aggiunge un bot.
terminal-livingstone-house-cards = Le quantità e le cifre delle carte sono valori della casa, non quelli pubblicati.
terminal-livingstone-own-values = Questa partita ha valori propri. I prezzi delle tende, i bonus delle file da 2 a 5 e le carte che non sono stati cambiati sono valori della casa, non quelli pubblicati.
terminal-livingstone-label-row = Fila { $row }
terminal-livingstone-label-bonus = Bonus
terminal-livingstone-label-price = Costo
terminal-livingstone-label-points = Punti
terminal-livingstone-label-money = Denaro
terminal-livingstone-label-chest = Forziere
terminal-livingstone-label-cards = Carte
terminal-livingstone-label-tents = Tende
terminal-livingstone-label-die = Dado
terminal-livingstone-label-gems = Gemme
terminal-livingstone-label-dice = Dadi
terminal-livingstone-label-bag = Sacco
terminal-livingstone-label-aside = Fuori
terminal-livingstone-label-worth = Vale
terminal-livingstone-label-clear = chiara
terminal-livingstone-label-blue = blu
terminal-livingstone-label-red = rossa
terminal-livingstone-label-white = bianca
terminal-livingstone-label-rubble = sasso
terminal-livingstone-piles = Mazzo { $deck }, scarti { $discards }
terminal-livingstone-starter =
    { $you ->
        [player] Apri tu il giro
       *[other] Apre il giro { $player }
    }
terminal-livingstone-round-done = fine
terminal-livingstone-stones =
    { $kind ->
        [clear]
            { $count ->
                [one] 1 chiara
               *[other] { $count } chiare
            }
        [blue] { $count } blu
       *[red]
            { $count ->
                [one] 1 rossa
               *[other] { $count } rosse
            }
    }
terminal-livingstone-camp = { $coins } nel borsellino, { $donated } nel forziere
terminal-livingstone-queen =
    { $queen_favour ->
        [0]
            { $standing ->
                [safe] Resti in partita, qualunque cifra donino i tuoi avversari.
                [ahead] Sei al sicuro solo per ora: i tuoi avversari potrebbero ancora donare più di te.
                [out] Se i forzieri si aprissero ora, saresti fuori.
               *[unsure] Se i forzieri si aprissero ora, potresti essere fuori.
            }
       *[other]
            { $standing ->
                [safe] Il favore della Regina è tuo, qualunque cifra donino gli avversari.
                [ahead] Finora hai donato più di tutti, ma puoi ancora perdere il favore della Regina.
                [out] Per come stanno le cose, il favore della Regina non va a te.
               *[unsure] Un avversario può aver donato altrettanto o di più: il favore della Regina è incerto.
            }
    }
terminal-livingstone-act =
    { $acted ->
        [yes] Hai già usato il tuo dado. Altro, prima di finire il turno?
       *[no] Prendi un dado e scegli che cosa farne.
    }
terminal-livingstone-about-dice = Qui una tenda costa { $price }. Se prendi un { $die }, il tuo giro finisce.
terminal-livingstone-note-mine = ~{ NUMBER($coins, minimumFractionDigits: 1, maximumFractionDigits: 1) } mon.
terminal-livingstone-note-tent = +{ points-points }
terminal-livingstone-note-coins = +{ coins-coins }
terminal-livingstone-note-tent-card =
    { $kind ->
        [free] con Tenda gratis
        [row] con Fila a scelta
       *[row-free] con le due carte
    }
terminal-livingstone-note-pass = lasci questo giro
terminal-livingstone-ask-tent =
    { $kind ->
        [free] Quale dado ({ $dice })?
       *[row] Quale dado ({ $dice }) e quale fila ({ $rows })?
    }
terminal-livingstone-ask-gift = Quanto alla Regina (da 1 a { $most }, o tutto; Invio per tornare)?
terminal-livingstone-last-round =
    { $brief ->
        [yes] Ultimo giro: può essere l’ultima occasione di donare alla Regina.
       *[no] È l’ultimo giro, quindi ogni turno può essere l’ultima occasione di donare alla Regina. Le monete nel borsellino non danno punti.
    }
terminal-livingstone-last-chance = Può essere il tuo ultimo turno, e hai ancora { coins-coins } nel borsellino.
terminal-livingstone-ask-last-gift = Prima, quanto alla Regina (da 0 a { $most }, o tutto; Invio per tornare)?
terminal-livingstone-sheet-start = Punti all’inizio
terminal-livingstone-sheet-tents = Tende lungo il viaggio
terminal-livingstone-sheet-played = Carte giocate
terminal-livingstone-sheet-row = Maggioranza in fila { $row }
terminal-livingstone-sheet-gems = Gemme conservate
terminal-livingstone-sheet-hand = Carte in mano
terminal-livingstone-sheet-favour = Il favore della Regina
terminal-livingstone-sheet-total = Punti
terminal-livingstone-sheet-gifts = Donato alla Regina
terminal-livingstone-nobody-out =
    { $queen_favour ->
        [0] Tutti hanno donato lo stesso alla Regina, quindi nessuno è fuori.
       *[other] Il favore della Regina, che vale { $queen_favour }, va all’offerta più alta. Nessuno è fuori.
    }
