"""Tournaments: who has entered, who meets whom in which seat, and the standings."""
