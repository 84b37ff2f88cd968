"""What every game shares: the game protocol, chance, history, records and errors."""
