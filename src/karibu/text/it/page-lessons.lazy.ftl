## Jambo

page-lesson-jambo-trade = Comprare e vendere
page-lesson-jambo-trade-about = Le carte merci, e come si guadagna
page-lesson-jambo-trade-buy = Sei un mercante, e vince il più ricco. Una carta merci mostra un lotto con due prezzi. Scegli una carta del tè dalla tua mano e compra il lotto a 3.
page-lesson-jambo-trade-sell = Il tè è sul tuo banco, e quella carta è spesa. Anche per vendere serve una carta. Usa l’altra per vendere il tè a 10.
page-lesson-jambo-trade-end = Hai guadagnato 7 monete con due delle tue cinque azioni. Non hai più carte, quindi finisci il turno.
page-lesson-jambo-trade-end-done = Le azioni avanzate ti hanno dato 1 moneta in più. Jambo è tutto qui: compra con una carta, vendi con un’altra e corri verso le 60.

page-lesson-jambo-lots = Lotti interi
page-lesson-jambo-lots-about = Tutte le merci della carta, o nessuna
page-lesson-jambo-lots-whole = Un lotto si tratta intero, mai in parte. Le spunte su una carta indicano le merci che hai. Trova la carta che puoi vendere, e vendila.
page-lesson-jambo-lots-whole-done = Alle altre due carte mancava una merce. Per comprare è lo stesso: tutto il lotto deve essere nella riserva e stare sul tuo banco.
page-lesson-jambo-lots-combine = Le merci di lotti diversi si mescolano liberamente. Hai una seta. Compra un lotto, così da poterne vendere un altro.
page-lesson-jambo-lots-combine-done = Hai pagato 3, incassato 11, e ti resta un tè per dopo. Cerca carte che abbiano merci in comune.

page-lesson-jambo-actions = Cinque azioni
page-lesson-jambo-actions-about = La pesca, e la moneta in premio
page-lesson-jambo-actions-draw = Hai della frutta, ma nessuna carta per venderla. Il turno può aprirsi pescando, a un’azione per ogni carta che guardi. Pesca dal mazzo.
page-lesson-jambo-actions-discard = Puoi tenere una sola carta per turno, e i Tamburi non vendono la tua frutta. Scartali.
page-lesson-jambo-actions-keep = Pesca ancora. Se è la carta che ti serve, tienila.
page-lesson-jambo-actions-sell = Tenere una carta chiude la pesca. Restano tre azioni: vendi la frutta.
page-lesson-jambo-actions-sell-done = Due occhiate e una vendita sono costate tre delle tue cinque azioni. Più cerchi, meno puoi giocare.
page-lesson-jambo-actions-skip = Pescare non è obbligatorio. Stavolta hai già la carta giusta: vendi subito le pelli, e osserva il mazzo.
page-lesson-jambo-actions-skip-done = Il mazzo non è più illuminato: la prima carta che giochi chiude la pesca del turno. Se vuoi una carta nuova, pesca prima.
page-lesson-jambo-actions-bonus = Finire il turno con almeno due azioni non spese vale 1 moneta. Te ne restano due, e una carta che può aspettare. Guadagna più che puoi.
page-lesson-jambo-actions-bonus-done = Una moneta per non fare niente. Prima di spendere la quarta azione, chiediti se vale quella moneta.

page-lesson-jambo-space = Il sesto spazio
page-lesson-jambo-space-about = Lo spazio sul banco, e quanto costa
page-lesson-jambo-space-fee = Il tuo banco ha sei spazi, e riempire l’ultimo costa 2 monete. Compra il tè, e guarda quanto viene.
page-lesson-jambo-space-fee-done = Hai pagato 5: 3 per il lotto e 2 per il sesto spazio. Il sovrapprezzo si paga ogni volta che lo riempi.
page-lesson-jambo-space-order = Ora puoi anche vendere il sale. Concludi i due affari senza pagare il sovrapprezzo.
page-lesson-jambo-space-order-done = Vendendo prima hai fatto posto, e hai risparmiato 2 monete.
page-lesson-jambo-space-stand = La seta non ci sta. Un Banco piccolo aggiunge tre spazi: costruiscilo, e poi compra la seta.
page-lesson-jambo-space-stand-done = Nessun sovrapprezzo, perché resta uno spazio libero. Il primo Banco piccolo della partita costa 6, i successivi 3, chiunque li costruisca.

page-lesson-jambo-utilities = Utensili
page-lesson-jambo-utilities-about = Carte che restano, al massimo tre
page-lesson-jambo-utilities-lay = Un utensile resta accanto al tuo banco, e lavora turno dopo turno. Calarlo costa un’azione. Gioca il Pozzo.
page-lesson-jambo-utilities-use = È subito pronto. Usarlo costa un’altra azione: scegli il Pozzo, e paga 1 moneta per una carta.
page-lesson-jambo-utilities-use-done = Ogni utensile funziona una volta per turno. Il Pozzo porta una carta anche a pesca finita.
page-lesson-jambo-utilities-fourth = Hai tre utensili, cioè il massimo. Puoi giocarne un quarto, ma uno vecchio deve andarsene. Gioca la Statua di leopardo, ed eliminane un altro.
page-lesson-jambo-utilities-complete = La Statua di leopardo porta una merce a scelta per 2 monete. Usala per concludere una vendita.
page-lesson-jambo-utilities-complete-done = Le merci singole completano i lotti, ed è questo che rende forti carte così.

page-lesson-jambo-reactions = Animali e reazioni
page-lesson-jambo-reactions-about = Attacca, e rispondi fuori turno
page-lesson-jambo-reactions-guard = Gli animali attaccano. Il Pappagallo avversario sta per rubarti un tè. Una Guardia ferma qualsiasi animale, e non costa azioni: gioca la tua.
page-lesson-jambo-reactions-rain = Ora l’avversario ha usato una carta del tè. Un Mago della pioggia prende la carta merci che l’avversario ha appena speso. Giocalo.
page-lesson-jambo-reactions-sell = L’avversario tiene il tè, ma la carta è tua, e anche il turno. Mettila a frutto.
page-lesson-jambo-reactions-sell-done = La Guardia e il Mago della pioggia sono le sole carte che si giocano nel turno dell’avversario.
page-lesson-jambo-reactions-animal = Ora il Pappagallo è tuo, e l’avversario non ha Guardie. Ruba ciò che ti serve, e concludi una vendita.
page-lesson-jambo-reactions-animal-done = Un animale o una persona agisce una volta, per un’azione, e si scarta. Scegli una carta qualsiasi per leggere che cosa fa.

page-lesson-jambo-auctions = Aste
page-lesson-jambo-auctions-about = Quando offrire e quando passare
page-lesson-jambo-auctions-offer = Due mercanti tengono aste. Gioca il Mercante ambulante, e metti all’asta le due merci che mancano all’altra tua carta.
page-lesson-jambo-auctions-open = Parli prima tu, e offrire non costa azioni. Apri con l’offerta più bassa: 1.
page-lesson-jambo-auctions-raise = L’avversario offre 2. Per te la seta vale di più, quindi rilancia un po’. Quando è tua, vendi il lotto.
page-lesson-jambo-auctions-raise-done = L’avversario ha passato, quindi hai pagato la tua offerta alla banca. Il Mercante arabo mette all’asta tre carte allo stesso modo.
page-lesson-jambo-auctions-pass = L’avversario offre 7 per due merci che non sono sulla tua carta. Rilanci o passi?
page-lesson-jambo-auctions-pass-done = Una carta merci ne compra tre spendendo da 3 a 5. Se l’avversario paga troppo, ci guadagni a lasciarlo fare.

page-lesson-jambo-ending = L’ultimo turno
page-lesson-jambo-ending-about = Chiudere la partita, e chi vince in parità
page-lesson-jambo-ending-close = Finire un turno con 60 monete o più chiude la partita. L’avversario ha poi un ultimo turno. Vendi il sale, finisci il turno e osserva.
page-lesson-jambo-ending-close-done = 61 a testa, e vince l’avversario: in parità perde chi ha chiuso la partita. Prima di chiudere, guarda che cosa potrebbe ancora vendere.
page-lesson-jambo-ending-match = Ora l’avversario ha chiuso con 63, e tu hai 50. Un Saggio aggiunge 2 a ogni vendita che lo segue. Vinci la partita.
page-lesson-jambo-ending-match-done = 12 per il tè e la moneta in premio fanno 63, e stavolta la parità premia te.

page-lesson-jambo-wrong-draw = Pescare costa un’azione, e qui hai già tutto ciò che ti serve.
page-lesson-jambo-wrong-end = Così passeresti il turno all’avversario, con il lavoro ancora da fare.
page-lesson-jambo-wrong-no-card-left = Avresti sei tè, e nessuna carta per venderli. Il prezzo più alto è quello di vendita.
page-lesson-jambo-wrong-no-buyer = Nessuna delle altre tue carte mostra pelli, quindi ingombrerebbero solo il banco.
page-lesson-jambo-wrong-selling-card = Comprare spende la carta, e questa è quella che ti serve per vendere.
page-lesson-jambo-wrong-nothing-to-play = La tua frutta non rende niente finché non hai la carta giusta. Cercala nel mazzo.
page-lesson-jambo-wrong-kept-too-soon = Tenere una carta chiude la pesca, e non avresti ancora modo di vendere la frutta.
page-lesson-jambo-wrong-good-card = Questa carta mostra tre frutti, proprio quello che hai da vendere.
page-lesson-jambo-wrong-bonus-lost = Ti resterebbe un’azione, e per la moneta in premio ne servono due.
page-lesson-jambo-wrong-fee = Il tè riempirebbe il sesto spazio, per 2 monete in più. Prima fai posto.
page-lesson-jambo-wrong-other-utility = Quell’utensile pesca una carta, che può essere qualsiasi. La Statua di leopardo porta di sicuro la merce che ti manca.
page-lesson-jambo-wrong-other-ware = Quella merce non è sulla tua carta. Guarda quali delle sue merci non hanno la spunta.
page-lesson-jambo-wrong-robbed = Se passi, il Pappagallo prende un tè, e il tuo lotto da tre è rotto.
page-lesson-jambo-wrong-missed-card = Se passi, la carta resta negli scarti. Ed è proprio quella che vende il tuo tè.
page-lesson-jambo-wrong-high-opening = Forse l’avversario la seta non la vuole affatto. Parti da 1: puoi sempre rilanciare.
page-lesson-jambo-wrong-cheap-lot = Questa seta completa una vendita da 10. Vale bene qualche moneta.
page-lesson-jambo-wrong-high-bid = Così ti mangeresti quasi tutto il guadagno. Basta superare l’ultima offerta.
page-lesson-jambo-wrong-dear-lot = Sono 8 monete o più, per merci che non puoi vendere.
page-lesson-jambo-wrong-wise-man-first = 10 per il tè e la moneta in premio fanno solo 61. Il Saggio va giocato prima della vendita.
page-lesson-jambo-wrong-too-little = È il tuo ultimo turno, e lo finiresti con meno di 63.

## Livingstone

page-lesson-livingstone-dice = Un dado a turno
page-lesson-livingstone-dice-about = Un solo tiro, per tutti
page-lesson-livingstone-dice-coins = Risali il fiume dietro a un battello, e vince chi ha più punti. A ogni turno spendi uno dei dadi comuni. Scegli il 3, e usalo per prendere 3 monete.
page-lesson-livingstone-dice-end = Un dado vale monete, uno scavo, una tenda o una carta, e poi sparisce per tutti. Finisci il turno, e guarda gli avversari prendere i loro.
page-lesson-livingstone-dice-again = Tocca di nuovo a te. Ogni dado che prendi deve essere più alto del tuo ultimo del giro. Prendi monete con l’unico che lo è.
page-lesson-livingstone-dice-again-done = Quando nessuno può prendere un altro dado, il giro è finito. Il battello avanza, e il giocatore successivo tira tutti i dadi.

page-lesson-livingstone-rising = Dadi in salita
page-lesson-livingstone-rising-about = Perché il dado più alto non è il migliore
page-lesson-livingstone-rising-low = Un dado alto rende di più, ma ti preclude tutti quelli più bassi. Prendi monete con il dado che ti lascia più turni, e finisci il turno.
page-lesson-livingstone-rising-climb = I due avversari hanno preso un 6, quindi il loro giro è finito. Gli altri dadi sono tuoi: prendi monete con tutti e tre, uno per turno.
page-lesson-livingstone-rising-climb-done = 10 monete, contro le 6 di ogni avversario. Ma un dado lasciato per dopo può sparire, quindi prendi quello di cui non puoi fare a meno.

page-lesson-livingstone-tents = Tende
page-lesson-livingstone-tents-about = Dalle monete ai punti
page-lesson-livingstone-tents-pitch = Una tenda va accanto al battello, nella fila indicata dal dado. Il prezzo è sotto la colonna. Piantane una con il 2, e finisci il turno.
page-lesson-livingstone-tents-score = A fine giro, ogni tenda accanto al battello vale il numero della sua fila. Fai più punti che puoi, e finisci il turno.
page-lesson-livingstone-tents-score-done = Le file 2 e 5 hanno dato 7 punti. In ogni casella sta una tenda, e risalendo il fiume costano di più.

page-lesson-livingstone-rows = Bonus di fila
page-lesson-livingstone-rows-about = Le file basse pagano alla fine
page-lesson-livingstone-rows-choose = Alla fine, chi ha più tende in una fila ne vince il bonus, indicato a destra. In parità si divide. Puoi permetterti una tenda: pianta quella che vale di più.
page-lesson-livingstone-rows-choose-done = Solo 1 punto per ora, ma nella fila 1 sei in testa senza pari. Se dura, il bonus ti porta 12 invece di 4.

page-lesson-livingstone-mine = La miniera
page-lesson-livingstone-mine-about = Gemme, sassi e probabilità
page-lesson-livingstone-mine-dig = Scavando estrai dal sacchetto tante pietre quante ne indica il dado. Le gemme sono tue, i sassi vanno da parte. Scava con il 4.
page-lesson-livingstone-mine-sell = Una gemma rossa si vende a 5, una blu a 3 e una chiara a 1. Vendere non richiede dadi. Scegli la tua gemma rossa, e vendila.
page-lesson-livingstone-mine-sell-done = Anche le gemme vendute vanno da parte, quindi il sacchetto cambia a ogni scavo. Una gemma che tieni vale 1 punto alla fine.
page-lesson-livingstone-mine-poor = Più avanti nella partita ti serve denaro. Scegli il 5, e confronta lo scavo con le semplici monete. Prendi ciò che rende di più.
page-lesson-livingstone-mine-poor-done = Quasi tutte le gemme erano da parte, quindi nel sacchetto c’erano quasi solo sassi.
page-lesson-livingstone-mine-rich = Lo stesso dado, e un altro sacchetto. Che cosa rende di più ora?
page-lesson-livingstone-mine-rich-done = Gemme per un valore di 11! Hai estratto anche la pietra bianca, che rimette nel sacchetto tutto ciò che era da parte. Le probabilità ripartono da capo.

page-lesson-livingstone-cards = Carte
page-lesson-livingstone-cards-about = Un buon uso per un dado basso, e un rischio
page-lesson-livingstone-cards-draw = Qualsiasi dado pesca una carta. Pesca con quello che ti mancherà meno, e finisci il turno.
page-lesson-livingstone-cards-pitch = Tenda gratis paga una tenda, e Fila a scelta te ne fa scegliere la fila. Scegli il 2, e usa le due carte per piantarla nella fila 6.
page-lesson-livingstone-cards-pitch-done = Due dadi bassi hanno dato una tenda da 6 punti. Giocare una carta non richiede dadi, quindi puoi giocarne più d’una per turno.
page-lesson-livingstone-cards-collapse = Una carta, il Crollo, porta via le gemme di tutti appena viene pescata. Ricava il massimo dalle tue gemme, e poi pesca una carta.
page-lesson-livingstone-cards-collapse-done = Il Crollo! Le gemme degli avversari sono tornate nel sacchetto. Le tue avevano già reso 11 monete e 3 punti.

page-lesson-livingstone-queen = La Regina
page-lesson-livingstone-queen-about = Se doni meno di tutti, sei fuori
page-lesson-livingstone-queen-give = Alla fine, chi ha donato meno alla Regina è fuori, a prescindere dai punti. Donare non richiede dadi. Apri il forziere, e dona qualche moneta.
page-lesson-livingstone-queen-give-done = Quelle monete non tornano più. Gli avversari vedono che hai donato, ma non quanto.
page-lesson-livingstone-queen-last = È l’ultimo turno della partita, e il tuo forziere è vuoto. Airone ha 9 monete tra borsellino e forziere. Assicurati di donare di più, e finisci il turno.
page-lesson-livingstone-queen-last-done = Airone aveva più punti, ma ha donato meno ed è fuori. Hai vinto! Non serve donare più di tutti: basta superare un avversario.

page-lesson-livingstone-wrong-card = Spenderesti il dado per una carta ignota. Qui ha un uso più sicuro.
page-lesson-livingstone-wrong-coins = Spenderesti il dado in monete, che da sole non danno punti. Qui ha un altro compito.
page-lesson-livingstone-wrong-mine = Spenderesti il dado in uno scavo, che può dare solo sassi. Qui ha un altro compito.
page-lesson-livingstone-wrong-tent = Spenderesti il dado, e anche monete, per una tenda. Qui ha un altro compito.
page-lesson-livingstone-wrong-donate = Le monete donate alla Regina non tornano più. Per ora tienile: lei ha una lezione tutta sua.
page-lesson-livingstone-wrong-pass = Se passi rinunci al resto del giro, e c’è ancora un dado per te.
page-lesson-livingstone-wrong-end = Puoi vendere gemme, donare e giocare carte anche dopo il dado. Fallo prima di finire il turno.
page-lesson-livingstone-wrong-other-die = Un dado dà tante monete quante ne indica. Per 3 monete, scegli il dado con tre pallini.
page-lesson-livingstone-wrong-six = Nessun dado è più alto di un 6, quindi sarebbe il tuo unico turno del giro.
page-lesson-livingstone-wrong-skips-dice = Dopo quel dado non potresti tornare a uno più basso. Parti dal più basso.
page-lesson-livingstone-wrong-small-bonus = Così fai 6, e nessun bonus. La fila 1 vale 1, e rompe una parità a tre per 12.
page-lesson-livingstone-wrong-clear-gem = Una gemma chiara rende solo 1 moneta, e varrebbe 1 punto se la tenessi. Vendi solo la rossa.
page-lesson-livingstone-wrong-poor-bag = Cinque pietre da questo sacchetto valgono in media circa 1 moneta. Il dado da solo ne dà 5.
page-lesson-livingstone-wrong-rich-bag = Sono 5 monete. Quasi tutti i sassi sono da parte, quindi cinque pietre ne valgono circa 10.
page-lesson-livingstone-wrong-same-card = Il 2 non pesca una carta migliore dell’1, e chiuderebbe il tuo giro.
page-lesson-livingstone-wrong-other-row = Nella fila 6 una tenda non costa di più, e vale il massimo. Scegli quella fila con Fila a scelta.
page-lesson-livingstone-wrong-gems-at-risk = Se quella carta è il Crollo, perdi le gemme. Prima falle fruttare.
page-lesson-livingstone-wrong-market-pays-more = La tua carta Mercato vende tutte le gemme agli stessi prezzi, e aggiunge un punto per ciascuna.
page-lesson-livingstone-wrong-gift-first = Per ora lascia stare i dadi. Il forziere è accanto al borsellino, con la scritta «Dona».
page-lesson-livingstone-wrong-empty-chest = Con il forziere vuoto saresti fuori, e i tuoi punti non conterebbero.
page-lesson-livingstone-wrong-no-need-to-gamble = Uno scavo può dare solo sassi. Il borsellino e le monete del dado bastano di sicuro.
page-lesson-livingstone-wrong-gift-too-small = Airone può aver donato 9, e in parità siete fuori entrambi. Metti insieme 10 monete, e donale tutte in una volta.
