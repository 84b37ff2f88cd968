"""Positions from self-play: endings whose solution is proved, and decisions whose best move is measured."""
