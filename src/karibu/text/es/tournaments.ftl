## Why a tournament turns a request down

tournament-unknown = No existe ese torneo.
tournament-is-over = Este torneo ha terminado.
tournament-is-full = Este torneo está completo.
tournament-too-late = Es tarde para inscribirse: ya han empezado más de la mitad de las rondas.
tournament-has-begun = Este torneo ya ha empezado, así que no se puede modificar.
tournament-round-running = Todavía se está jugando una ronda.
tournament-too-few = Un torneo necesita { $fewest } jugadores para empezar.
tournament-more-entered = Ya se han inscrito { $count } jugadores, que son más que esos.
tournament-rounds-are-swiss = Solo un torneo suizo admite un número de rondas.
tournament-too-far-off = Un torneo debe empezar dentro de un año como mucho.
tournament-too-many = El club tiene { $most } torneos sin terminar, que es el máximo.
tournament-game-is-fixed = Los jugadores se inscriben para un juego, así que no se puede cambiar. Anuncia otro torneo.
tournament-no-such-round = Esa ronda no ha empezado.
tournament-damaged = Los datos guardados de este torneo están dañados. Puede que estén en una copia de seguridad.
