## Perché il circolo rifiuta una richiesta

club-members-only = È riservato ai soci del circolo. Prima accedi.
club-signed-out = Questo accesso è terminato. Accedi di nuovo.
club-suspended = L’organizzazione ha sospeso il tuo account.
club-organisers-only = Solo l’organizzazione può farlo.
club-no-such-member = Nessun socio ha questo nome.
club-bad-name = Un nome deve avere una lettera o una cifra, e non può contenere barre.
club-name-taken = Questo nome, o uno che gli somiglia, è già in uso.
club-wrong-password = Il nome o la password non sono corretti.
