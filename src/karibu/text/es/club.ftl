## Por qué el club rechaza una petición

club-members-only = Eso es para los miembros del club. Inicia sesión primero.
club-signed-out = Esta sesión ha terminado. Inicia sesión de nuevo.
club-suspended = La organización ha suspendido tu cuenta.
club-organisers-only = Solo la organización puede hacer eso.
club-no-such-member = Ningún miembro se llama así.
club-bad-name = Un nombre necesita una letra o una cifra, y no puede llevar barras.
club-name-taken = Ese nombre, u otro que se le parece, ya está en uso.
club-wrong-password = El nombre o la contraseña no son correctos.
club-muted = La organización te ha silenciado, así que no puedes escribir en el chat.
club-not-an-organiser = No se puede hacer eso a alguien de la organización.
club-no-cookie = Este navegador ha perdido la cookie que guarda su clave. Inténtalo de nuevo.
club-password-length = Una contraseña necesita de { $least } a { $most } caracteres.
club-password-is-name = Tu contraseña no puede ser tu nombre.
club-not-your-password = Esa no es tu contraseña actual.
club-by-invitation = Necesitas una invitación para unirte a este club. Pídela a la organización.
club-dead-link = Ese enlace se ha agotado, ha caducado o se ha retirado. Pide otro a la organización.
club-link-from-a-rival = El enlace de contraseña no puede venir de quien tiene una partida en curso con ese miembro, porque le dejaría ver su mano. Terminad la partida o pedidlo a otra persona de la organización.
club-blocking-oneself = No puedes bloquear tu propia cuenta.
club-too-many-guesses = Se han probado demasiadas contraseñas incorrectas. Vuelve a intentarlo en { $seconds } s.
club-too-many-passwords = Demasiada gente está iniciando sesión a la vez. Vuelve a intentarlo en { $seconds } s.
club-too-many-members = Se ha unido demasiada gente desde tu dirección. Vuelve a intentarlo en { $seconds } s.
club-too-many-downloads = Has descargado tus datos demasiadas veces. Vuelve a intentarlo en { $seconds } s.
club-too-many-invitations = El club puede tener { $most } invitaciones abiertas. Retira una primero.
club-too-many-blocks = Puedes bloquear hasta { $most } miembros.
club-too-many-marks = Una cuenta guarda hasta { $most } lecciones y problemas terminados.
club-restore-over-members = { $database } ya tiene miembros, así que no se ha cambiado nada. Con --replace, su contenido se guarda en una copia y después se sustituye.

## karibu organiser

club-help-organiser = Nombra a alguien para organizar el club.
club-help-name = El nombre de un miembro. Si nadie lo tiene, se crea el miembro.
club-help-public-url = La dirección del servidor, con la que empieza el enlace.
club-help-link = Muestra también un enlace de un solo uso para cambiar la contraseña.
club-help-remove = Le retira el cargo: vuelve a ser un miembro más.
club-appointed = { $name } forma parte de la organización.
club-appointed-new = { $name } es un miembro nuevo y forma parte de la organización.
club-dismissed = { $name } es miembro y no forma parte de la organización.
club-password-link = Este enlace fija la contraseña. Sirve una vez, durante dos días:
