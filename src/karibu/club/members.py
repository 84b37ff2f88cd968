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

    def require_voice(self) -> None:
        """That they may write what others read."""
        self.require_good_standing()
        if self.muted:
            raise NotAllowed("club-muted")

    def require_power_over(self, other: "Member") -> None:
        """Only the command on the server makes and unmakes organisers, so one cannot shut out another."""
        self.require_organiser()
        if other.organiser:
            raise NotAllowed("club-not-an-organiser")
