"""The shape of an open choice, and of a card's effect."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.moves import Moves, Reason
from karibu.games.jambo.state import JamboState

# Who can be asked.
ACTIVE: Final = "active"
RIVAL: Final = "rival"
EITHER: Final = "either"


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
