"""How often one client may do a thing."""

import math
import time
from collections.abc import Callable

from karibu.server.refusal import Refusal
from karibu.server.services.pacing import Pacing
from karibu.server.settings import Limits


class Allowance:
    """So many uses in a period. They may come in one burst, and are then earned back evenly."""

    def __init__(
        self, uses: int, seconds: float, code: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._period = seconds
        self._interval = seconds / uses
        self._code = code
        self._clock = clock
        self._paid_off_at: dict[str, float] = {}

    def spend(self, who: str, uses: int = 1) -> None:
        self.require(who, uses)
        self._paid_off_at[who] = self._clock() + self._owed(who, uses)

    def require(self, who: str, uses: int = 1) -> None:
        if (excess := self._owed(who, uses) - self._period) > 0:
            raise Refusal(429, self._code, seconds=math.ceil(excess))

    def allows(self, who: str) -> bool:
        return self._owed(who, 1) <= self._period

    def give_back(self, who: str) -> None:
        if who in self._paid_off_at:
            self._paid_off_at[who] -= self._interval

    def forget_idle(self) -> None:
        now = self._clock()
        self._paid_off_at = {who: at for who, at in self._paid_off_at.items() if at > now}

    def _owed(self, who: str, uses: int) -> float:
        now = self._clock()
        return max(0.0, self._paid_off_at.get(who, now) - now) + min(uses * self._interval, self._period)


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.pacing = Pacing(limits)
        self.requests = Allowance(limits.requests_per_ten_seconds, 10, "server-too-many-requests")
        self.costly = Allowance(limits.costly_requests_per_ten_seconds, 10, "server-too-many-requests")
        self.tables = Allowance(limits.tables_per_hour, 3600, "server-too-many-tables")
        self.members = Allowance(limits.members_per_hour, 3600, "club-too-many-members")
        self.downloads = Allowance(limits.downloads_per_hour, 3600, "club-too-many-downloads")
        self.challenges = Allowance(limits.challenges_per_hour, 3600, "lobby-too-many-challenges")
        self.chat = Allowance(limits.chat_lines_per_minute, 60, "server-too-much-chat")
        self.subscriptions = Allowance(limits.subscriptions_per_hour, 3600, "server-too-many-requests")
        self.hints = Allowance(limits.hints_per_minute, 60, "server-too-many-hints")
        self.analyses = Allowance(limits.analyses_per_minute, 60, "study-too-many-analyses")
        self.reviews = Allowance(limits.reviews_per_hour, 3600, "server-too-many-reviews")

    def forget_idle(self) -> None:
        for kept in vars(self).values():
            kept.forget_idle()
