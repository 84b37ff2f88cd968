"""Chance outcomes that are settled beforehand: those of a record, and those that an undo took back."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.errors import InvalidInput
from karibu.engine.history import ROLL, SHUFFLE, STONES, ChanceOutcome
from karibu.engine.tally import Tally, count, one

OUTCOME_WORDS: Final = ["shuffle", "roll", "stones"]


class SettledChance:
    """Outcomes that wait for their turn."""

    def __init__(self, outcomes: list[ChanceOutcome]) -> None:
        self.outcomes = outcomes

    def arrange(self, pile: vec[u8], size: i64) -> bool:
        """Put the pile in its settled order, if it has one."""
        raise NotImplementedError

    def pieces(self, kind: i64, bag: Tally, wanted: i64) -> list[int]:
        """As many of the next dice or stones as are settled."""
        raise NotImplementedError


@final
class Recorded(SettledChance):
    """The outcomes of one move of a record. They must be just what the move asks of chance."""

    def arrange(self, pile: vec[u8], size: i64) -> bool:
        outcome = self._next(SHUFFLE, size)
        if not _lay(outcome, pile, size):
            raise InvalidInput("record-wrong-cards").at_line(outcome.line)
        return True

    def pieces(self, kind: i64, bag: Tally, wanted: i64) -> list[int]:
        outcome = self._next(kind, wanted)
        if kind == STONES and len(_drawable(outcome.items, bag)) < wanted:
            raise InvalidInput("record-wrong-stones").at_line(outcome.line)
        return outcome.items

    def check_spent(self) -> None:
        if self.outcomes:
            spare = self.outcomes[0]
            raise InvalidInput("record-spare-outcome", word=OUTCOME_WORDS[spare.kind]).at_line(spare.line)

    def _next(self, kind: i64, wanted: i64) -> ChanceOutcome:
        if not self.outcomes or self.outcomes[0].kind != kind:
            raise InvalidInput("record-missing-outcome", word=OUTCOME_WORDS[kind])
        outcome = self.outcomes[0]
        self.outcomes = self.outcomes[1:]
        if len(outcome.items) != wanted:
            error = InvalidInput(
                "record-wrong-count", word=OUTCOME_WORDS[kind], wanted=wanted, found=len(outcome.items)
            )
            raise error.at_line(outcome.line)
        return outcome


@final
class Undone(SettledChance):
    """Outcomes that were taken back. Each comes again as soon as it can, so an undo is no second try."""

    def arrange(self, pile: vec[u8], size: i64) -> bool:
        for outcome in self.outcomes:
            if outcome.kind == SHUFFLE and _lay(outcome, pile, size):
                self._replace(outcome, [])
                return True
        return False

    def pieces(self, kind: i64, bag: Tally, wanted: i64) -> list[int]:
        given: list[int] = []
        for outcome in self.outcomes:
            short = wanted - len(given)
            if outcome.kind == kind and short:
                given += outcome.items[:short]
                self._replace(outcome, outcome.items[short:])
        return given if kind == ROLL else _drawable(given, bag)

    def _replace(self, spent: ChanceOutcome, left: list[int]) -> None:
        # A new list, since copies of the game share the old one.
        place = self.outcomes.index(spent)
        remainder = [ChanceOutcome(spent.kind, left)] if left else []
        self.outcomes = self.outcomes[:place] + remainder + self.outcomes[place + 1 :]


def _lay(shuffle: ChanceOutcome, pile: vec[u8], size: i64) -> bool:
    if sorted(shuffle.items) != sorted([int(pile[place]) for place in range(size)]):
        return False
    for depth in range(size):
        pile[size - 1 - depth] = shuffle.items[depth]
    return True


def _drawable(stones: list[int], bag: Tally) -> list[int]:
    drawn: list[int] = []
    for stone in stones:
        if count(bag, stone):
            bag -= one(stone)
            drawn.append(stone)
    return drawn
