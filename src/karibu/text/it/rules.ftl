rules-standings = Karibu non è ufficiale, e le sue regole hanno tre provenienze.
rules-standing-summary = Riassunto
rules-standing-public = Pubblica
rules-standing-house = Della casa
rules-about-summary = Da un riassunto scritto delle regole del gioco, che prevale su ogni altra fonte.
rules-about-public = Da descrizioni pubbliche del gioco edito. Sono di seconda mano, e possono contenere errori.
rules-about-house = Una regola o un valore di Karibu, dove non abbiamo trovato fonti. Può differire dal gioco edito.

## Jambo

rules-jambo-01-00-title = Lo scopo
rules-jambo-01-01-summary = Due mercanti comprano merci a poco e le rivendono a molto. Arrivare a 60 monete avvia la fine, e vince il più ricco.

rules-jambo-02-00-title = Preparazione
rules-jambo-02-01-summary = Ognuno inizia con 20 monete, 5 carte e un banco grande con posto per 6 merci. Il mazzo, di 110 carte, è in comune.
rules-jambo-02-02-public = La riserva inizia con sei pezzi di ogni merce: frutta, pelli, sale, seta, tè e monili. Il mazzo ha 40 carte merci, 5 banchi piccoli, 29 persone, 14 animali e 22 utensili.
rules-jambo-02-03-house = Inizia chi siede al primo posto.

rules-jambo-03-00-title = Il tuo turno
rules-jambo-03-01-summary = Hai 5 azioni. Ne serve una per pescare, comprare, vendere, giocare una carta o usare un utensile. Le scelte che ne seguono sono gratuite, come le reazioni.
rules-jambo-03-02-summary = Se vuoi pescare, fallo per prima cosa. Guarda la prima carta e tienila, oppure scartala scoperta e, se vuoi, spendi un’altra azione per la successiva. Appena tieni una carta, o fai qualsiasi altra cosa, per quel turno non puoi più pescare. Non c’è limite alle carte in mano.
rules-jambo-03-03-public = La Maschera è l’unica eccezione: puoi usarla e poi pescare.
rules-jambo-03-04-summary = Finisci il turno quando vuoi. Se ti restano 2 o più azioni, ricevi 1 moneta.
rules-jambo-03-05-house = Se il mazzo non basta per ciò che devi pescare o guardare, gli scarti si mescolano e vanno sotto. Se ancora non basta, ti accontenti di quello che c’è.

rules-jambo-04-00-title = Comprare e vendere
rules-jambo-04-01-summary = Una carta merci mostra un lotto e due prezzi. Spendila per comprare quel lotto dalla riserva al prezzo più basso, o per venderlo dai tuoi banchi a quello più alto. O tutto o niente: per comprare, la riserva deve avere ogni merce, e tu le monete e lo spazio.
rules-jambo-04-02-public = Tre merci uguali costano 3 e si vendono a 10. Una coppia più un’altra costa 4 e si vende a 11. Tre merci diverse costano 5 e si vendono a 12. Ci sono sei lotti di ogni tipo, con due carte per lotto.
rules-jambo-04-03-public-all-six = Tutte e Sei (4 carte) tratta una merce per tipo. Costa 10 e si vende a 18.

rules-jambo-05-00-title = Spazio per le merci
rules-jambo-05-01-summary = Ogni volta che riempi il sesto spazio del tuo banco grande, paghi 2 monete. Se un acquisto lo riempie, ti servono quelle 2 oltre al prezzo.
rules-jambo-05-02-summary-small-stand = Un Banco piccolo ti dà 3 spazi in più per il resto della partita. Il primo che viene costruito costa 6 monete, tutti i successivi 3.
rules-jambo-05-03-public = Le merci si spostano in qualsiasi spazio libero, quindi paghi il sesto solo quando tutti gli altri sono pieni.
rules-jambo-05-04-house-small-stand = La merce del sesto spazio si sposta anche su un nuovo Banco piccolo, quindi riempire di nuovo il sesto spazio costa altre 2 monete.
rules-jambo-05-05-house = Se una carta ti porta più merci di quante ne stiano negli spazi liberi, scegli quali delle nuove riporre, e devi riempire quegli spazi. Poi puoi pagare il sesto spazio, o lasciarlo vuoto. Il resto va nella riserva. Non si butta mai una merce per fare posto.

rules-jambo-06-00-title = Giocare le carte
rules-jambo-06-01-summary = Una persona o un animale agisce una volta e si scarta. Se una carta contraddice queste regole, vale la carta.
rules-jambo-06-02-summary = Un utensile resta davanti a te. Puoi usarlo una volta in ogni tuo turno, a partire da quello in cui lo cali. Hai posto per tre: per calarne un quarto, eliminane uno.
rules-jambo-06-03-summary = Quando l’avversario gioca un animale, puoi fermarlo con una Guardia, prima di ogni scelta.
rules-jambo-06-04-house = Non puoi giocare una carta, né fare una scelta per essa, se l’effetto non si può portare a termine. La carta va negli scarti prima di agire, quindi rientra nel rimescolamento che essa stessa provoca. La divisione degli effetti in passi è nostra.
rules-jambo-06-05-house = Se hai almeno una carta, ti viene chiesto se reagisci. Così la domanda non svela niente.
rules-jambo-06-06-house = Se hai due copie di un utensile e ne elimini una, va via prima quella già usata.

rules-jambo-07-00-title = Aste
rules-jambo-07-01-house = Parla per primo chi ha giocato il mercante, e a turno si offre o si passa. Un’offerta è di almeno 1, supera la precedente e non può eccedere le tue monete. Passare prima di ogni offerta non ti impedisce di offrire dopo. Passare dopo un’offerta chiude l’asta, e chi ha offerto paga alla banca.
rules-jambo-07-02-house = Se nessuno offre, le merci tornano nella riserva, e le carte si scartano nell’ordine in cui sono state scoperte.

rules-jambo-08-00-title = La fine
rules-jambo-08-01-summary = Se finisci un turno con 60 monete o più, contando quella per le azioni non spese, chiudi la partita. L’avversario gioca un ultimo turno, e vince se eguaglia o supera le monete che hai a quel punto. Altrimenti vinci tu. Merci e carte rimaste non contano.

rules-jambo-09-00-title = Persone
rules-jambo-09-01-public-guard = Guardia (6 carte). Si gioca solo in risposta a un animale, che resta senza effetto. Si scartano entrambi.
rules-jambo-09-02-public-rain-maker = Mago della pioggia (3 carte). Si gioca solo subito dopo che l’avversario ha comprato o venduto. L’affare si conclude, ma la carta merci finisce nella tua mano.
rules-jambo-09-03-public-shaman = Sciamano (2 carte). Restituisci tutte le tue merci di un tipo e prendine altrettante di un altro, se la riserva le ha. Non paghi il sesto spazio.
rules-jambo-09-04-public-psychic = Veggente (2 carte). Guarda le prime 6 carte del mazzo e prendine una. Le altre restano com’erano.
rules-jambo-09-05-public-tribal-elder = Anziano (2 carte). Pesca fino ad avere 5 carte, oppure fai scartare l’avversario finché ne ha 3.
rules-jambo-09-06-public-wise-man = Saggio (2 carte). Fino alla fine del turno i lotti costano 2 in meno, mai sotto zero, e si vendono a 2 in più. Un secondo Saggio raddoppia l’effetto. Non aiuta la Danzatrice né il Portoghese, e non riduce il costo del sesto spazio.
rules-jambo-09-07-public-portuguese = Portoghese (2 carte). Vendi una o più delle tue merci, di qualsiasi tipo, a 2 monete l’una.
rules-jambo-09-08-public-basket-maker = Cestaio (2 carte). Per 2 monete, prendi dalla riserva due merci uguali.
rules-jambo-09-09-public-traveling-merchant = Mercante ambulante (2 carte). Scegli due merci qualsiasi dalla riserva e mettile all’asta insieme.
rules-jambo-09-10-public-arabian-merchant = Mercante arabo (2 carte). Scopri le prime 3 carte del mazzo e mettile all’asta insieme.
rules-jambo-09-11-public-dancer = Danzatrice (2 carte). Scarta una carta merci che non sia Tutte e Sei, e vendi tre tue merci qualsiasi al suo prezzo di vendita. Il Mago della pioggia non può rispondere.
rules-jambo-09-12-public-carrier = Portatore (1 carta). Scegli se pescare 2 carte o prendere due merci uguali. All’avversario va ciò che hai rifiutato. Se nella riserva non ce ne sono due uguali, le merci sfumano.
rules-jambo-09-13-public-drummer = Tamburino (1 carta). Prendi in mano un utensile qualsiasi dagli scarti.

rules-jambo-10-00-title = Animali
rules-jambo-10-01-public-crocodile = Coccodrillo (5 carte). Strappa un utensile all’avversario. Puoi usarlo una volta, anche se è già stato usato, a meno che sia una Maschera. Poi si scarta.
rules-jambo-10-02-house-crocodile = Usare l’utensile strappato non costa azioni, ma paghi ciò che richiede.
rules-jambo-10-03-public-parrot = Pappagallo (2 carte). Prendi una merce dai banchi dell’avversario.
rules-jambo-10-04-public-hyena = Iena (2 carte). Guarda la mano dell’avversario e prendi una carta. Poi dagliene una delle tue.
rules-jambo-10-05-house-hyena = Puoi restituire la stessa carta che hai preso.
rules-jambo-10-06-public-snake = Serpente (1 carta). Chi ha più utensili li elimina tutti tranne uno. Cominci tu.
rules-jambo-10-07-public-elephant = Elefante (1 carta). Tutte le merci dei due lati vanno al centro, e a turno se ne sceglie una, cominciando da te. Quando uno non ha più spazio, il resto va all’altro. Nessuno paga il sesto spazio.
rules-jambo-10-08-public-ape = Scimmia (1 carta). Le due mani vanno al centro, scoperte, e a turno si sceglie una carta, cominciando da te.
rules-jambo-10-09-public-lion = Leone (1 carta). Tutti gli utensili in gioco vanno al centro, e a turno se ne sceglie uno e lo si cala, cominciando da te.
rules-jambo-10-10-house-lion = Un utensile usato in questo turno resta usato. Di due copie, si sceglie prima quella pronta.
rules-jambo-10-11-public-cheetah = Ghepardo (1 carta). L’avversario deve darti 2 monete oppure lasciarti pescare 2 carte.

rules-jambo-11-00-title = Utensili
rules-jambo-11-01-public-well = Pozzo (3 carte). Pesca una carta per 1 moneta.
rules-jambo-11-02-public-drums = Tamburi (3 carte). Rimetti una merce nella riserva e pesca una carta.
rules-jambo-11-03-public-throne = Trono (2 carte). Scambia una tua merce con una dell’avversario, di un altro tipo. Nessuno paga il sesto spazio.
rules-jambo-11-04-public-boat = Barca (2 carte). Scarta una carta e prendi una merce qualsiasi dalla riserva.
rules-jambo-11-05-public-scale = Bilancia (2 carte). Guarda le prime 2 carte del mazzo. Una va a te, l’altra all’avversario.
rules-jambo-11-06-public-mask = Maschera (2 carte). Prima di ogni altra cosa nel tuo turno, scambia una carta della tua mano con la prima degli scarti. Dopo puoi ancora pescare.
rules-jambo-11-07-public-supplies = Provviste (2 carte). Scopri carte finché trovi una carta merci. Tienila e scarta le altre. Poi paga 1 moneta o scarta una carta.
rules-jambo-11-08-public-kettle = Paiolo (2 carte). Scarta una o due carte e pescane altrettante.
rules-jambo-11-09-public-leopard-statue = Statua di leopardo (2 carte). Per 2 monete, prendi una merce qualsiasi dalla riserva.
rules-jambo-11-10-public-weapons = Armi (2 carte). Scarta una carta e prendi 2 monete.

rules-jambo-12-00-title = Che cosa è segreto
rules-jambo-12-01-house = Non vedi la mano dell’avversario né l’ordine del mazzo. Solo tu vedi la carta che peschi, e ciò che ti mostrano il tuo Veggente, la tua Bilancia o la tua Iena. Entrambi sapete quali due carte sposta una Iena. Tutto il resto è pubblico, compresi tutti gli scarti e quante carte ha ciascuno.

## Livingstone

rules-livingstone-01-00-title = Lo scopo
rules-livingstone-01-01-summary =
    { $queen_favour ->
        [0] Da due a cinque esploratori risalgono il fiume dietro a un battello a vapore, piantando tende e cercando gemme. Vince chi ha più punti, ma chi dona meno denaro alla Regina è fuori, per quanti punti abbia fatto.
       *[other] Gli esploratori risalgono il fiume dietro a un battello a vapore, piantando tende e cercando gemme. Vince chi ha più punti. Questo tavolo usa una regola della casa, il favore della Regina: nessuno è fuori, e chi le dona di più segna { $queen_favour }.
    }

rules-livingstone-02-00-title = Preparazione
rules-livingstone-02-01-summary = Ognuno inizia con 3 monete, un forziere vuoto e nessun punto. Ci sono due dadi per giocatore. Il tabellone ha 6 file, e il battello parte dalla prima colonna.
rules-livingstone-02-02-public = Il tabellone ha 10 colonne, e tu hai 11 tende. Il mazzo ha 27 carte. Il sacchetto contiene 29 sassi, 1 pietra bianca e 30 gemme: 15 chiare, 10 blu e 5 rosse.

rules-livingstone-03-00-title = Un giro
rules-livingstone-03-01-summary = Il primo giocatore tira tutti i dadi. Poi, a turno, ognuno prende un dado e lo usa. Ogni altro dado che prendi nel giro deve essere più alto del precedente, quindi un dado basso ti lascia più turni. Se non ne resta nessuno, salti il turno.
rules-livingstone-03-02-summary = Dopo aver preso un dado, puoi passare invece di prenderne un altro, e stai fuori per il resto del giro.
rules-livingstone-03-03-summary = Quando nessuno può prendere un dado, le tende nella colonna del battello danno punti: ognuna vale il numero della sua fila. Poi il battello avanza di una colonna.
rules-livingstone-03-04-public = Il giro seguente lo apre il giocatore successivo.

rules-livingstone-04-00-title = Che cosa fa un dado
rules-livingstone-04-01-summary = Monete: prendine quante ne indica il dado.
rules-livingstone-04-02-summary = Una carta: pescane una, qualunque sia il dado.
rules-livingstone-04-03-house = Non c’è limite alle carte in mano. Quando il mazzo finisce, si mescolano gli scarti per farne uno nuovo.
rules-livingstone-04-04-summary = La miniera: estrai dal sacchetto tante pietre quante ne indica il dado, o tutte quelle rimaste. Tieni le gemme, e i sassi si mettono da parte.
rules-livingstone-04-05-public = Se estrai la pietra bianca, torna nel sacchetto con tutto ciò che è da parte, compresi i sassi appena estratti.
rules-livingstone-04-06-summary = Una tenda: pagala e piantala nella colonna del battello, nella fila indicata dal dado.
rules-livingstone-04-07-public = Il prezzo di una tenda dipende dalla colonna.
rules-livingstone-04-08-house = Dalla prima colonna all’ultima, le tende costano 1, 2, 2, 3, 3, 4, 4, 5, 5 e 6. In ogni casella sta una sola tenda.

rules-livingstone-05-00-title = Prima o dopo il tuo dado
rules-livingstone-05-01-summary = Nel tuo turno puoi anche vendere gemme, giocare carte e mettere monete nel forziere per la Regina, quante volte vuoi. Le monete nel forziere non escono più.
rules-livingstone-05-02-public = Una gemma chiara si vende a 1 moneta, una blu a 3 e una rossa a 5. Le gemme vendute si mettono da parte. Gli altri vedono che doni alla Regina, ma non quanto.

rules-livingstone-06-00-title = La fine
rules-livingstone-06-01-summary = La partita finisce quando si valuta l’ultima colonna. Nessuno ha un altro turno, quindi dona alla Regina prima.
rules-livingstone-06-02-public = Ogni fila dà un bonus a chi vi ha più tende: 12 punti la fila 1, e 2 la fila 6.
rules-livingstone-06-03-house = Le file da 2 a 5 danno 10, 8, 6 e 4. Chi è alla pari divide il bonus, arrotondando per difetto. Una fila senza tende non dà niente.
rules-livingstone-06-04-summary = Ogni gemma che hai ancora vale 1 punto, e una carta punti in mano vale i suoi punti.
rules-livingstone-06-05-house = Le monete e le altre carte non valgono niente.
rules-livingstone-06-06-summary =
    { $queen_favour ->
        [0] Poi si aprono i forzieri, e chi ha donato meno è fuori. Tra gli altri vince chi ha più punti. Perciò in due vince sempre il più generoso.
       *[other] Poi si aprono i forzieri. Nel gioco pubblicato è fuori chi ha donato meno, ma a questo tavolo chi ha donato di più segna { $queen_favour }, e vince chi ha più punti.
    }
rules-livingstone-06-07-public =
    { $queen_favour ->
        [0] Se più giocatori sono pari con l’offerta più bassa, sono tutti fuori.
       *[other] Nel gioco pubblicato è fuori chiunque sia pari con l’offerta più bassa. A questo tavolo, nessuno.
    }
rules-livingstone-06-08-house = Se tutti hanno donato lo stesso, nessuno è fuori. Chi è pari con più punti condivide la vittoria.

rules-livingstone-07-00-title = Carte
rules-livingstone-07-01-public = Una carta giocata si scarta. Ecco i tipi.
rules-livingstone-07-02-public-collapse = Crollo agisce appena viene pescata. Tutte le pietre tornano nel sacchetto, anche le gemme dei giocatori. Non ricevi un’altra carta al suo posto.
rules-livingstone-07-03-public-boat-stays = Battello fermo tiene il battello dov’è dopo la valutazione di questo giro. Il giro seguente si gioca nella stessa colonna, le cui tende danno di nuovo punti. Se ne può giocare una sola per giro.
rules-livingstone-07-04-house-boat-stays = Una volta giocata, la carta Battello fermo esce dal gioco.
rules-livingstone-07-05-public-free-tent = Tenda gratis paga una tenda quando la pianti.
rules-livingstone-07-06-public-any-row = Fila a scelta ti fa piantare la tenda in una fila diversa da quella del dado. Puoi usarla insieme a Tenda gratis.
rules-livingstone-07-07-public-second-die = Secondo dado si gioca dopo il tuo dado, se ne resta uno più alto. Devi poi prendere un altro dado nello stesso turno.
rules-livingstone-07-08-public = Le altre carte danno punti, danno monete o premiano le tue gemme.
rules-livingstone-07-09-house = 2 Punti, 3 Punti e 4 Punti valgono ciò che dicono, e 5 Monete paga ciò che dice.
rules-livingstone-07-10-house-market = Mercato vende tutte le tue gemme al prezzo normale, e dà 1 punto per ciascuna.
rules-livingstone-07-11-house-collector = Collezionista mette da parte tutte le tue gemme, e dà 2 punti per ciascuna.
rules-livingstone-07-12-house = Il mazzo ha un Crollo, un Battello fermo, due copie di ogni carta punti, quattro di 5 Monete e tre di ogni altro tipo.

rules-livingstone-08-00-title = Che cosa è segreto
rules-livingstone-08-01-summary = Non vedi l’ordine del mazzo, le carte degli altri né ciò che hanno nel forziere. Il resto è pubblico.
rules-livingstone-08-02-house = Anche i borsellini sono segreti. Sai quanto denaro ha in tutto un giocatore, ma non quanto ne sta nel forziere.

rules-livingstone-09-00-title = Tende gratis, senza bonus di fila
rules-livingstone-09-01-summary = Il riassunto non indica prezzi delle tende né bonus di fila. La variante «basic» conta i punti allo stesso modo: le tende non costano niente, e le file non danno niente alla fine. Tutto il resto è uguale.
rules-livingstone-10-00-title = Duello: il favore della Regina
rules-livingstone-10-01-house = In due, il gioco standard è solo una gara a chi dona di più. Perciò nella variante «duel» nessuno è fuori: chi ha donato di più segna il favore della Regina, e vince chi ha più punti. Chi è pari divide il favore, arrotondando per difetto, e un forziere vuoto non lo ottiene mai. Il fiume ha nove colonne, così nessun posto è avvantaggiato. Tutto il resto è uguale.
