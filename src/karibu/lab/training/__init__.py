"""Teaches a value net by self-play."""
