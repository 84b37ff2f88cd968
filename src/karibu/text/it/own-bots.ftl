own-bots-help = Offre un tuo bot, indicato come nell’arena, per esempio Greedy=mine.py:Greedy. NOME@GIOCO=BOT lo offre per un solo gioco. Si può ripetere.
own-bots-needs-name = Ai giocatori serve un nome per «{ $typed }». Scrivilo come NOME=BOT.
own-bots-bad-name = «{ $name }» non può essere il nome di un bot. Un nome comincia con una lettera e ha fino a { $most } lettere, cifre, trattini e trattini bassi.
own-bots-name-taken = C’è già un bot chiamato «{ $name }». Dai a questo un altro nome, come NOME=BOT.
own-bots-too-many = Un server offre al massimo { $most } bot tuoi.
own-bots-no-program = Il bot { $name } ha bisogno del programma «{ $program }», che non si trova o non si può eseguire.
own-bots-not-offered = Il server non lo offre più.
