"""A table as the server keeps it: with its id, and with who may act at it."""

from dataclasses import dataclass
from typing import Self

from karibu.server.refusal import Refusal
from karibu.server.store.series import Caller, Series
from karibu.table.projection import require_admitted
from karibu.table.table import Table


@dataclass(slots=True, kw_only=True)
class StoredTable(Table):
    """Once stored, it is never changed: changes are made to a draft, which then takes its place."""

    id: str
    series: Series
    invitations: tuple[str, ...] = ()
    """Digests."""
    stamp: int = 0
    """Counts stored changes, secret ones too, so that two writers never both succeed."""

    def draft(self, now: float) -> Self:
        draft = Table.draft(self, now)
        draft.stamp += 1
        return draft

    def differs_from(self, other: Self) -> bool:
        return (self.state, self.series, self.invitations) != (other.state, other.series, other.invitations)

    def holder(self, caller: Caller | None) -> int | None:
        return caller and self.series.number_of(caller, self.state.present)

    def person(self, caller: Caller | None) -> int:
        person = self.holder(caller)
        if person is None:
            raise Refusal(401, "server-bad-token")
        return person

    def onlooker(self, caller: Caller | None) -> int | None:
        """None for a spectator, who sends no secret. A wrong one is refused."""
        person = caller and self.person(caller)
        require_admitted(self.state, person)
        return person
