page-fair-terms = Esta partida es puntuada. Los asientos se sortean y se reparte cuando la mesa está llena.
page-fair-clock = El reloj ({ $clock }) arranca en cuanto la mesa se llena, aunque no estés.
page-fair-listed = La mesa está en la sala, así que cualquier socio puede sentarse.
page-fair-members-only = Esta mesa es para socios del club.
page-fair-sign-in = Iniciar sesión o hacerse socio
page-fair-back = Sala
page-fair-rating = Tu puntuación:
