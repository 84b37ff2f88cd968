"""Karibu: exact rules, records and bots for the board games Jambo and Livingstone."""

from karibu import _compiled  # noqa: F401  (first, since it decides how the rest is loaded)
from karibu.bots import Bot, bot
from karibu.engine.errors import IllegalMove, InvalidInput, KaribuError
from karibu.engine.game import Game
from karibu.engine.result import Result
from karibu.games.starting import from_position, from_view, new_game, replay, replay_all

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "KaribuError",
    "Result",
    "bot",
    "from_position",
    "from_view",
    "new_game",
    "replay",
    "replay_all",
]
