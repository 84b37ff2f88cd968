"""Karibu: exact rules, records and bots for the board games Jambo and Livingstone."""

import pkgutil
from typing import TYPE_CHECKING

from karibu import _compiled  # noqa: F401  (first, since it decides how the rest is loaded)
from karibu.bots import Bot, bot
from karibu.engine.errors import IllegalMove, InvalidInput, KaribuError
from karibu.engine.game import Game
from karibu.engine.result import Result
from karibu.games.starting import from_position, from_view, full_rules, new_game, replay, replay_all

if TYPE_CHECKING:
    from karibu.coach.hints import analyse
    from karibu.lab.arena.running import arena
    from karibu.table.reviews import review
else:
    # Loaded when first used, since most programs need none of them.
    _LAZY = {
        "analyse": "karibu.coach.hints",
        "arena": "karibu.lab.arena.running",
        "review": "karibu.table.reviews",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'karibu' has no attribute {name!r}")
        return pkgutil.resolve_name(f"{_LAZY[name]}:{name}")

    def __dir__() -> list[str]:
        return sorted([*globals(), *_LAZY])


__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "KaribuError",
    "Result",
    "analyse",
    "arena",
    "bot",
    "from_position",
    "from_view",
    "full_rules",
    "new_game",
    "replay",
    "replay_all",
    "review",
]
