"""A seat's record: a game as one seat saw it, with `?` for the rest."""
