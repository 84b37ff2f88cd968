adapters-missing-extra = Serve l’extra «{ $extra }»: nella cartella di Karibu, esegui pip install ".[{ $extra }]".
adapters-reset-first = Non c’è nessuna partita in corso. Chiama prima reset().
adapters-bad-options = options deve essere un dict.
adapters-unknown-option = reset() non ha l’opzione «{ $name }», e la ignora.
adapters-wrong-position = La posizione deve essere di { $game } per { $players } giocatori, e non essere finita.
adapters-position-ends = Da questa posizione la partita finisce prima che tocchi al posto { $seat }.
adapters-bad-seeds = Una lista di semi deve averne uno per partita: { $count } in tutto.
adapters-bad-reset-mask = reset_mask deve essere una riga di True e False, uno per partita: { $count } in tutto.
adapters-no-perfect-recall = Nessun osservatore ha memoria perfetta: una vista omette l’ordine in cui sono accadute le cose. Chiedi perfect_recall=False.
adapters-bad-actions = actions deve essere una riga di interi da 0 a { $most }, uno per partita: { $count } in tutto.
adapters-wrong-view = Questa non è la vista di un posto di { $game }.
adapters-other-cards = Gli adattatori non hanno azioni né campi per carte che mancano nella scatola standard, come «{ $name }». Gioca con queste regole tramite karibu.new_game.
adapters-bad-rules = rules deve essere il nome di una variante o un oggetto JSON, di { $most } caratteri al massimo.
adapters-impossible-outcome = Qui il caso non può scegliere { $outcome }.
adapters-chance-node = Non si può ricampionare uno stato in un nodo casuale.
adapters-one-observer = L’unico osservatore è la vista di un posto, e non accetta parametri.
adapters-bad-uct = uct_c deve essere un numero, 0 o maggiore.
