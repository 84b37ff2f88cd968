page-fair-terms = Questa partita è classificata. I posti si sorteggiano e si distribuisce quando il tavolo è pieno.
page-fair-clock = L’orologio ({ $clock }) parte appena il tavolo è pieno, anche se non ci sei.
page-fair-listed = Il tavolo è nella sala, quindi qualsiasi socio può sedersi.
page-fair-members-only = Questo tavolo è per i soci del club.
page-fair-sign-in = Accedi o iscriviti
page-fair-back = Sala
page-fair-rating = Il tuo punteggio:
