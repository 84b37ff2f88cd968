"""Endings from self-play, each with a way to its goal that no hidden card can spoil."""
