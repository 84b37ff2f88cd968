## Por qué el club rechaza una petición

club-members-only = Eso es para los miembros del club. Inicia sesión primero.
club-signed-out = Esta sesión ha terminado. Inicia sesión de nuevo.
club-suspended = La organización ha suspendido tu cuenta.
club-organisers-only = Solo la organización puede hacer eso.
club-no-such-member = Ningún miembro se llama así.
club-bad-name = Un nombre necesita una letra o una cifra, y no puede llevar barras.
club-name-taken = Ese nombre, u otro que se le parece, ya está en uso.
club-wrong-password = El nombre o la contraseña no son correctos.
