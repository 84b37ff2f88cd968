"""A member of the club, and what their standing allows."""

from dataclasses import dataclass

from karibu.table.errors import NotAllowed


@dataclass(frozen=True, slots=True)
class Member:
    person_id: str
    name: str
    joined_at: float
    organiser: bool = False
    suspended: bool = False
    muted: bool = False

    def require_good_standing(self) -> None:
        if self.suspended:
            raise NotAllowed("club-suspended")

    def require_organiser(self) -> None:
        self.require_good_standing()
        if not self.organiser:
            raise NotAllowed("club-organisers-only")
