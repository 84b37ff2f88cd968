"""The shape of an open choice, and of a card's effect."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.moves import Moves, Reason
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import TAKING_WARE

# Who can be asked.
ACTIVE: Final = "active"
RIVAL: Final = "rival"
EITHER: Final = "either"

# Where a card's pieces are taken from. A hand, a stand or a row of utilities is the rival's.
FROM_SUPPLY: Final = "supply"
FROM_MIDDLE: Final = "middle"
FROM_DISCARDS: Final = "discard"
FROM_HAND: Final = "hand"
FROM_STAND: Final = "stand"
FROM_UTILITIES: Final = "utilities"


class Question:
    """An answer ends the effect, unless it asks again."""

    def steps(self) -> dict[int, tuple[str, str]]:
        """For each step that it asks: who can be asked, and the keys that a position's `pending` may add."""
        return {}

    def offer(self, state: JamboState, moves: Moves) -> None:
        raise NotImplementedError

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        raise NotImplementedError

    def can_finish(self, state: JamboState) -> bool:
        """For a position from outside that has an answer on offer: whether the rest can follow."""
        return True


class Effect(Question):
    """All that a person, an animal or a utility does."""

    def why_not(self, state: JamboState, held: i64) -> Reason:
        """`held` is the size of the active player's hand without the card that is being played."""
        return None

    def begin(self, state: JamboState) -> None:
        raise NotImplementedError

    def resume(self, state: JamboState) -> None:
        """Give the rival what `state.owed` says, now that the active player is done."""
        raise NotImplementedError

    def takes_from(self) -> str:
        return FROM_SUPPLY if TAKING_WARE in self.steps() else FROM_MIDDLE

    def gives_whole_kind(self) -> bool:
        return False

    def opens_auction(self) -> bool:
        return False

    def purchase(self, state: JamboState) -> tuple[int, int]:
        """How many wares it brings the active player to store, and the gold that is paid first."""
        return 0, 0
