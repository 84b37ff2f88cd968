"""The companion for a game that is played on the cardboard, and followed from one seat."""
