"""Bots. Each is given a view, and nothing else."""

from karibu.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
