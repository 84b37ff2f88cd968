own-bots-help = Ofrece un bot propio, indicado como en la arena, por ejemplo Greedy=mine.py:Greedy. NOMBRE@JUEGO=BOT lo ofrece para un solo juego. Puede repetirse.
own-bots-needs-name = Los jugadores necesitan un nombre para «{ $typed }». Escríbelo como NOMBRE=BOT.
own-bots-bad-name = «{ $name }» no puede ser el nombre de un bot. Un nombre empieza por una letra y tiene hasta { $most } letras, cifras, guiones y guiones bajos.
own-bots-name-taken = Ya hay un bot llamado «{ $name }». Dale otro nombre a este, como NOMBRE=BOT.
own-bots-too-many = Un servidor ofrece como mucho { $most } bots propios.
own-bots-no-program = El bot { $name } necesita el programa «{ $program }», que no se encuentra o no se puede ejecutar.
own-bots-not-offered = El servidor ya no lo ofrece.
