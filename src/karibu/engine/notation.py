"""Moves as text, and back."""

from typing import Final, final

from mypy_extensions import i64

from karibu.engine.moves import NO_MOVE, Move, move_of, thing_of

LONGEST_MOVE: Final = 1000
_LISTED_AMOUNTS: Final = 256
_MOST_DIGITS: Final = 9


@final
class Notation:
    """A game's fixed moves, and its one verb that takes any amount (a bid, a gift)."""

    def __init__(self, fixed: dict[int, str], amount_verb: i64, amount_word: str) -> None:
        self._amount_verb: i64 = amount_verb
        self._amount_word = amount_word
        self._texts = [""] * move_of(0, _LISTED_AMOUNTS)
        self._moves: dict[str, int] = {}
        for move, text in fixed.items():
            self._list(move, text)
        for amount in range(_LISTED_AMOUNTS):
            self._list(move_of(amount_verb, amount), f"{amount_word} {amount}")

    def text(self, move: Move) -> str:
        if thing_of(move) < _LISTED_AMOUNTS:
            return self._texts[move]
        return f"{self._amount_word} {thing_of(move)}"

    def texts(self) -> list[str]:
        """Every move, but for those with a large amount."""
        return list(self._moves)

    def parse(self, text: str) -> Move:
        """The move that the text names, whatever its letter case and spacing, or NO_MOVE."""
        move = self._moves.get(text)
        if move is not None:
            return move
        return self._parse_loosely(text) if len(text) <= LONGEST_MOVE else NO_MOVE

    def _parse_loosely(self, text: str) -> Move:
        verb, _, thing = " ".join(text.lower().split()).partition(" ")
        if verb == self._amount_word and thing.isascii() and thing.isdigit() and len(thing) <= _MOST_DIGITS:
            return move_of(self._amount_verb, int(thing))
        thing = "+".join(sorted([part.strip() for part in thing.split("+")]))
        return self._moves.get(f"{verb} {thing}".strip(), NO_MOVE)

    def _list(self, move: Move, text: str) -> None:
        self._texts[move] = text
        self._moves[text] = move
