rulesfile-help-option = Un file TOML o JSON con i tuoi valori (karibu rules GAME ne stampa uno), o una variante: standard oppure, in Livingstone, basic o duel.
rulesfile-help-command = Stampa un file di regole da modificare: ogni valore, con intervallo e provenienza.
rulesfile-help-game = jambo o livingstone.

## Refusals

rulesfile-no-preset = Non esiste la variante «{ $typed }», né un file con quel nome. Le varianti sono: { $known }.
rulesfile-cannot-read = Impossibile leggere { $path }: { $cause }.
rulesfile-too-large = Il file supera il limite di { $kilobytes } kB per un file di regole.
rulesfile-not-text = Il file non è testo semplice. Salvalo come testo, in TOML o JSON.
rulesfile-refused = { $path }: { $cause }
rulesfile-empty = Il file non contiene valori.
rulesfile-bad-syntax = «{ $typed }» non si può leggere come { $syntax }: { $cause }.
rulesfile-twice = «{ $key }» compare due volte. Lasciane una.
rulesfile-long-number = Un numero ha troppe cifre.
rulesfile-unclear-number = «{ $typed }» potrebbe indicare due numeri diversi. Scrivilo senza punto.
rulesfile-belongs-on-top = «{ $key }» non fa parte di { $where }. Spostalo al primo livello, prima di ogni [intestazione].
rulesfile-belongs-under = «{ $key }» va sotto [{ $heading }].
rulesfile-livingstone-no-such-card = Non può esserci una carta «{ $key }». Scrivi points-N o coins-N, con N da 1 a 12.
rulesfile-jambo-no-such-card = Non può esserci una carta «{ $key }». Un lotto ha tre merci, come in «fruit+salt+silk».
rulesfile-no-copies = «{ $key }» non ha copie. Aggiungila anche sotto [{ $heading }].
rulesfile-other-game = Queste regole sono di { $owner }, non di { $wanted }.

## The comments of a new file

rulesfile-opening =
    Regole di { $title } in Karibu. Cambia ciò che nella tua copia è diverso; un valore che cancelli resta quello standard. Salva come mie.toml ed esegui:
    { "    " }karibu play { $game } --rules mie.toml
rulesfile-legend = { $standing }: { $about }
rulesfile-edition = L’edizione delle regole di Karibu che questi valori modificano. Lasciala com’è.
rulesfile-range = Intervallo: da { $least } a { $most }.
rulesfile-range-each = Intervallo: da { $least } a { $most } per ogni valore.
rulesfile-range-row = Intervallo: { $longest } numeri, ciascuno da { $least } a { $most }.
rulesfile-range-list = Intervallo: da { $fewest } a { $longest } numeri, ciascuno da { $least } a { $most }.
rulesfile-changed = standard: { $standard }
rulesfile-added = non è nella scatola standard
rulesfile-summary = Provenienza: { rules-standing-summary }.
rulesfile-public = Provenienza: { rules-standing-public }.
rulesfile-house = Provenienza: { rules-standing-house }.
rulesfile-jambo-start-gold = Le monete con cui inizia ogni mercante.
rulesfile-jambo-start-gold-standing = { rulesfile-summary }
rulesfile-jambo-goal-gold = Finire un turno con queste monete chiude la partita.
rulesfile-jambo-goal-gold-standing = { rulesfile-summary }
rulesfile-jambo-start-hand = Le carte che riceve ogni mercante.
rulesfile-jambo-start-hand-standing = { rulesfile-summary }
rulesfile-jambo-actions = Le azioni di un turno.
rulesfile-jambo-actions-standing = { rulesfile-summary }
rulesfile-jambo-supply = Quante ce ne sono di ciascuna delle sei merci.
rulesfile-jambo-supply-standing = { rulesfile-public }
rulesfile-jambo-cards = Le copie di ogni carta. In tutto devono bastare per distribuire le due mani.
rulesfile-jambo-cards-standing = { rulesfile-public }
rulesfile-jambo-cards-more = Puoi aggiungere qualsiasi lotto di tre merci, come "fruit+salt+silk" = 2, e dargli una riga sotto [prices].
rulesfile-jambo-prices = Quanto costa ogni lotto, e a quanto si vende.
rulesfile-jambo-prices-standing = { rulesfile-public }
rulesfile-jambo-amounts = Le cifre sulle persone, gli animali e gli oggetti.
rulesfile-jambo-amounts-standing = { rulesfile-public }
rulesfile-livingstone-tent-prices = Il prezzo di una tenda in ogni colonna, dalla prima del battello. Il fiume ha tante colonne quanti sono i prezzi.
rulesfile-livingstone-tent-prices-standing = Provenienza: { rules-standing-house }. Che le colonne sono dieci, con prezzi diversi: { rules-standing-public }.
rulesfile-livingstone-row-bonuses = Il bonus finale per chi ha più tende in ogni fila, dalla fila 1.
rulesfile-livingstone-row-bonuses-standing = Provenienza: { rules-standing-house } per le file da 2 a 5, e { rules-standing-public } per la 1 e la 6.
rulesfile-livingstone-tents = Le tende di ogni giocatore.
rulesfile-livingstone-tents-standing = { rulesfile-public }
rulesfile-livingstone-start-coins = Le monete con cui inizia ogni giocatore.
rulesfile-livingstone-start-coins-standing = { rulesfile-summary }
rulesfile-livingstone-stones = Le pietre nel sacchetto.
rulesfile-livingstone-stones-standing = { rulesfile-public }
rulesfile-livingstone-gem-prices = Le monete che si ricavano da una gemma.
rulesfile-livingstone-gem-prices-standing = { rulesfile-public }
rulesfile-livingstone-cards = Le copie di ogni carta.
rulesfile-livingstone-cards-standing = Provenienza: { rules-standing-house }. I tipi, e che in tutto sono 27: { rules-standing-public }.
rulesfile-livingstone-cards-more = Puoi aggiungere altre carte di punti o di monete, come points-5 = 2 o coins-3 = 1.
rulesfile-livingstone-amounts = I punti che un Mercato o un Collezionista dà per ogni gemma.
rulesfile-livingstone-amounts-standing = { rulesfile-house }
rulesfile-livingstone-queen-favour = Con 0, chi dona meno alla Regina esce, come nel gioco pubblicato. Con un valore più alto nessuno esce, e chi dona di più fa altrettanti punti.
rulesfile-livingstone-queen-favour-standing = { rulesfile-house }
