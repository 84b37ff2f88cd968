## Why a tournament turns a request down

tournament-unknown = Questo torneo non esiste.
tournament-is-over = Questo torneo è finito.
tournament-is-full = Questo torneo è al completo.
tournament-too-late = È tardi per iscriversi: è già cominciata più della metà dei turni.
tournament-has-begun = Questo torneo è già cominciato, quindi non si può modificare.
tournament-round-running = Un turno è ancora in corso.
tournament-too-few = Per cominciare un torneo servono { $fewest } giocatori.
tournament-more-entered = Si sono già iscritti { $count } giocatori, che sono di più.
tournament-rounds-are-swiss = Solo un torneo svizzero ha un numero di turni a scelta.
tournament-too-far-off = Un torneo deve cominciare entro un anno.
tournament-too-many = Il circolo ha { $most } tornei non conclusi, che è il massimo.
tournament-game-is-fixed = I giocatori si iscrivono a un gioco, quindi non si può cambiare. Annuncia un altro torneo.
tournament-no-such-round = Quel turno non è cominciato.
tournament-damaged = I dati salvati di questo torneo sono danneggiati. Forse sono in un backup.
