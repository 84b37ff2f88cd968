"""The companion for a game on the cardboard, in the terminal."""
