## Rated games, and other fair ones

fair-members-only = Solo los socios del club pueden jugar una partida puntuada. Inicia sesión o hazte socio.
fair-one-seat = En una partida puntuada ocupas un solo asiento.
fair-no-hints = Una partida puntuada no tiene pistas ni guía.
fair-needs-preset = Una partida puntuada empieza desde el principio, con unas reglas predefinidas.
fair-bot-unrated = El bot «{ $level }» no tiene puntuación en este juego, así que no puede jugar una partida puntuada.
fair-own-name = Juegas esta partida con tu nombre del club.
fair-seat-is-theirs = En una partida del club, el anfitrión no tiene poder sobre el asiento de otra persona.
fair-no-stand-in = En una partida del club, ningún bot puede jugar por ti.
fair-no-undo = En una partida del club, una jugada se queda si ha mostrado algo oculto o si ya ha jugado otra persona.

## The lobby

lobby-no-spectators = Esta mesa no admite espectadores.
lobby-blocked = No puedes jugar con ese socio.
