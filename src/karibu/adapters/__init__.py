"""The games, for PettingZoo, Gymnasium and OpenSpiel. Each module needs its own extra."""
