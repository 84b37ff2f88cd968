"""All that has happened in a game: its moves and chance outcomes, packed, and shared between copies."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i16, i64, mypyc_attr

from karibu.engine.moves import NO_MOVE, Move

SHUFFLE: Final = 0
ROLL: Final = 1
STONES: Final = 2

# An entry is a move with its seat, or a mark. After a mark come a long move's halves, or an outcome's items.
_SEAT_BITS: Final = 3
_ENTRY_BITS: Final = 15
_LONG_MOVE: Final = -1
_FIRST_OUTCOME: Final = -2
_DEEPEST_CHAIN: Final = 64


@final
class ChanceOutcome:
    """One act of chance: the cards as shuffled (top first), the dice as rolled or the stones as drawn."""

    def __init__(self, kind: int, items: list[int], line: int = 0) -> None:
        self.kind = kind
        self.items = items
        self.line = line


@final
class PastMove:
    """A move, and what chance did because of it. The first of a history is the set-up, with NO_MOVE."""

    def __init__(self, seat: i64, move: Move) -> None:
        self.seat: i64 = seat
        self.move: Move = move
        self.outcomes: list[ChanceOutcome] = []


@final
@mypyc_attr(acyclic=True)
class History:
    """A copy points at the part of its original's history that it shares, and writes only what is new."""

    def __init__(self, earlier: "History | None", shared: i64, depth: i64) -> None:
        self._earlier = earlier
        self._shared: i64 = shared
        self._depth: i64 = depth
        self._entries: vec[i16] = vec[i16]()

    def branch(self) -> "History":
        if len(self._entries) == 0:
            return History(self._earlier, self._shared, self._depth)
        if self._depth == _DEEPEST_CHAIN:
            # Copies of copies would otherwise keep every forebear alive, and be too deep to free.
            whole = History(None, 0, 0)
            whole._entries = self._joined()
            return whole.branch()
        return History(self, len(self._entries), self._depth + 1)

    def add_move(self, seat: i64, move: Move) -> None:
        entry = move << _SEAT_BITS | seat
        if entry >> _ENTRY_BITS:
            self.add_item(_LONG_MOVE)
            self.add_item(entry >> _ENTRY_BITS)
            entry &= (1 << _ENTRY_BITS) - 1
        self.add_item(entry)

    def begin_outcome(self, kind: i64, items: i64) -> None:
        self.add_item(_FIRST_OUTCOME - kind)
        self.add_item(items)

    def add_item(self, item: i64) -> None:
        self._entries = append(self._entries, i16(item))

    def moves(self) -> list[PastMove]:
        """The set-up, and then every move."""
        return _unpacked(self._joined())

    def opening(self) -> list[ChanceOutcome]:
        """What chance did in the set-up. Only the start of the history is read."""
        first = self
        while first._earlier is not None:
            first = first._earlier
        entries = first._entries
        end: i64 = 0
        while end < len(entries) and i64(entries[end]) <= _FIRST_OUTCOME:
            end += 2 + i64(entries[end + 1])
        return _unpacked(entries[:end])[0].outcomes

    def end(self) -> i64:
        """The place at which the next move will be written."""
        return len(self._entries)

    def move_at(self, place: i64) -> PastMove:
        """The move that was written at what was then the `end`."""
        return _unpacked(self._entries[place:])[1]

    def _joined(self) -> vec[i16]:
        return self._up_to(len(self._entries))

    def _up_to(self, own: i64) -> vec[i16]:
        earlier = self._earlier
        if earlier is None:
            return self._entries[:own]
        return extend(earlier._up_to(self._shared), self._entries[:own])


def _unpacked(entries: vec[i16]) -> list[PastMove]:
    latest = PastMove(0, NO_MOVE)
    moves = [latest]
    place: i64 = 0
    while place < len(entries):
        entry = i64(entries[place])
        place += 1
        if entry <= _FIRST_OUTCOME:
            end = place + 1 + i64(entries[place])
            items = [int(entries[at]) for at in range(place + 1, end)]
            latest.outcomes.append(ChanceOutcome(_FIRST_OUTCOME - entry, items))
            place = end
            continue
        if entry == _LONG_MOVE:
            entry = i64(entries[place]) << _ENTRY_BITS | i64(entries[place + 1])
            place += 2
        latest = PastMove(entry & ((1 << _SEAT_BITS) - 1), entry >> _SEAT_BITS)
        moves.append(latest)
    return moves
