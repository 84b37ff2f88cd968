page-club-sign-in = Iniciar sesión
page-club-join = Unirse
page-club-name = Nombre
page-club-password = Contraseña
page-club-not-found = El club no tiene esa página.
page-club-organisers-only = Esta página es para la organización del club.
page-club-suspended = La organización ha suspendido tu cuenta. No puedes participar en el club hasta que levante la suspensión.
