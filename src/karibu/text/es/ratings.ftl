## Rated games, and other fair ones

fair-members-only = Solo los socios del club pueden jugar una partida puntuada. Inicia sesión o hazte socio.
fair-one-seat = En una partida puntuada ocupas un solo asiento.
fair-no-hints = Una partida puntuada no tiene pistas ni guía.
fair-needs-preset = Una partida puntuada empieza desde el principio, con unas reglas predefinidas.
fair-bot-unrated = El bot «{ $level }» no tiene puntuación en este juego, así que no puede jugar una partida puntuada.
fair-own-name = Juegas esta partida con tu nombre del club.
fair-seat-is-theirs = En una partida del club, el anfitrión no tiene poder sobre el asiento de otra persona.
fair-no-late-bots = Otras personas se han sentado para jugar contra personas, así que los bots no pueden ocupar los asientos libres de esta partida del club.
fair-no-stand-in = En una partida del club, ningún bot puede jugar por ti.
fair-no-undo = En una partida del club, una jugada se queda si ha mostrado algo oculto o si ya ha jugado otra persona.
fair-no-such-ladder = No hay clasificación de ese juego.
fair-no-such-result = En esa mesa no ha terminado ninguna partida del club.
fair-help-rebuild = Recalcula las puntuaciones del club a partir de sus resultados. Los servidores pueden seguir en marcha.
fair-rebuilt =
    { $count ->
        [one] Las puntuaciones se han recalculado a partir de un resultado.
       *[other] Las puntuaciones se han recalculado a partir de { $count } resultados.
    }

## The lobby

lobby-no-spectators = Esta mesa no admite espectadores.
lobby-blocked = No puedes jugar con ese socio.
lobby-not-seeking = No estás buscando partida.
lobby-no-bot-yet = Todavía no se te ofrece ningún bot.
lobby-not-yourself = No puedes retarte a ti.
lobby-challenge-is-for-two = Un reto es para una partida de dos. Para más jugadores, abre una mesa.
lobby-no-such-challenge = Ese reto se ha retirado o ha caducado.
lobby-challenger-away = { $name } ha salido de la sala, así que esta partida con reloj no puede empezar ahora.
lobby-too-many-open-challenges = Tienes { $most } retos abiertos. Retira uno primero.
lobby-too-many-challenges = Son muchos retos. Vuelve a intentarlo dentro de { $seconds } s.
