"""The time that tables are given."""

import time
from collections.abc import Callable

_JUMP_SECONDS = 1.0


class Clock:
    """The system's clock, and since when it has run with no restart and no jump."""

    def __init__(
        self, wall: Callable[[], float] = time.time, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._wall, self._monotonic = wall, monotonic
        self.steady_since = wall()
        self._offset = self.steady_since - monotonic()

    def now(self) -> float:
        now = self._wall()
        offset = now - self._monotonic()
        if abs(offset - self._offset) > _JUMP_SECONDS or now < self.steady_since:
            self.steady_since = now
        self._offset = offset
        return now
