page-club-sign-in = Accedi
page-club-join = Iscriviti
page-club-name = Nome
page-club-password = Password
page-club-not-found = Il circolo non ha questa pagina.
page-club-organisers-only = Questa pagina è per l’organizzazione del circolo.
page-club-suspended = L’organizzazione ha sospeso il tuo account. Non puoi partecipare al circolo finché la sospensione non viene tolta.
