## Perché il circolo rifiuta una richiesta

club-members-only = È riservato ai soci del circolo. Prima accedi.
club-signed-out = Questo accesso è terminato. Accedi di nuovo.
club-suspended = L’organizzazione ha sospeso il tuo account.
club-organisers-only = Solo l’organizzazione può farlo.
club-no-such-member = Nessun socio ha questo nome.
club-bad-name = Un nome deve avere una lettera o una cifra, e non può contenere barre.
club-name-taken = Questo nome, o uno che gli somiglia, è già in uso.
club-wrong-password = Il nome o la password non sono corretti.
club-muted = L’organizzazione ti ha silenziato, quindi non puoi scrivere in chat.
club-not-an-organiser = Non si può farlo a chi fa parte dell’organizzazione.
club-no-cookie = Questo browser ha perso il cookie con la sua chiave. Riprova.
club-password-length = Una password deve avere da { $least } a { $most } caratteri.
club-password-is-name = La password non può essere il tuo nome.
club-not-your-password = Questa non è la tua password attuale.
club-by-invitation = Per iscriverti a questo circolo serve un invito. Chiedilo all’organizzazione.
club-dead-link = Quel link è esaurito, scaduto o ritirato. Chiedine uno nuovo all’organizzazione.
club-link-from-a-rival = Il link per la password non può venire da chi ha una partita in corso con quel socio, perché ne svelerebbe la mano. Finite la partita o chiedetelo a un’altra persona dell’organizzazione.
club-blocking-oneself = Non puoi bloccare il tuo account.
club-too-many-guesses = Sono state provate troppe password sbagliate. Riprova tra { $seconds } s.
club-too-many-passwords = Troppe persone stanno accedendo insieme. Riprova tra { $seconds } s.
club-too-many-members = Troppe persone si sono iscritte dal tuo indirizzo. Riprova tra { $seconds } s.
club-too-many-downloads = Hai scaricato i tuoi dati troppe volte. Riprova tra { $seconds } s.
club-too-many-invitations = Il circolo può avere { $most } inviti aperti. Prima ritirane uno.
club-too-many-blocks = Puoi bloccare fino a { $most } soci.
club-too-many-marks = Un account conserva fino a { $most } lezioni e problemi completati.
club-restore-over-members = { $database } ha già dei soci, quindi non è stato cambiato nulla. Con --replace, il contenuto viene salvato in un backup e poi sostituito.

## karibu organiser

club-help-organiser = Affida a qualcuno l’organizzazione del circolo.
club-help-name = Il nome di un socio. Se nessuno lo ha, il socio viene creato.
club-help-public-url = L’indirizzo del server, con cui comincia il link.
club-help-link = Mostra anche un link monouso per impostare una nuova password.
club-help-remove = Toglie l’incarico: torna a essere un semplice socio.
club-appointed = { $name } fa parte dell’organizzazione.
club-appointed-new = { $name } è un nuovo socio e fa parte dell’organizzazione.
club-dismissed = { $name } è socio e non fa parte dell’organizzazione.
club-password-link = Questo link imposta la password. Vale una volta, entro due giorni:
