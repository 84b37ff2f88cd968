"""How a host asks a bot for a move, so that `observe` means the same everywhere."""

from collections.abc import Callable, Sequence
from typing import Any

from karibu.engine.state import Json
from karibu.engine.steps import Step


def observes(bot: object) -> bool:
    return callable(getattr(bot, "observe", None)) and getattr(bot, "needs_events", True)


class SeatedBot:
    """Tells a bot its seat's events before it chooses, and makes it afresh after an undo or a new seat."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self.bot = make()
        self.observes = observes(self.bot)
        self._seat: int | None = None
        self._last_told: Step | None = None

    def choose(self, view: Json, steps: Sequence[Step]) -> str:
        """`steps` are all the game's, the same objects at each call, and needed only if it `observes`."""
        if self.observes:
            if self._seat is not None and not self._goes_on(view["seat"], steps):
                self.bot, self._last_told = self._make(), None
            news = steps[self._told() :]
            self._seat, self._last_told = view["seat"], steps[-1] if steps else None
            self.bot.observe([event for step in news for event in step.events(self._seat)])
        move: str = self.bot.choose(view)
        return move

    def _told(self) -> int:
        return self._last_told.number if self._last_told else 0

    def _goes_on(self, seat: int, steps: Sequence[Step]) -> bool:
        """Whether all that the bot was told still stands, and a move has followed."""
        told = self._told()
        return seat == self._seat and len(steps) > told and (not told or steps[told - 1] is self._last_told)
