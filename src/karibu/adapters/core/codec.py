"""A game's moves as numbered actions, and what a seat knows as a row of numbers."""

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from karibu.adapters.core.observation import ObservationWriter
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.moves import Move
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import State
from karibu.games.registry import manifest_of

# Trained agents depend on every action's number and every field's place: any change is a new version.
VERSION: Final = 1
LARGEST_AMOUNT: Final = 255
NO_ACTION: Final = -1
_ROOM_TO_MEASURE: Final = 4096


class Codec:
    """`texts` are the moves in the order of their actions."""

    def __init__(self, rulebook: Rulebook, texts: list[str]) -> None:
        self.rulebook = rulebook
        self.texts = texts
        moves = [int(rulebook.notation.parse(text)) for text in texts]
        actions = [NO_ACTION] * (max(moves) + 1)
        for action, move in enumerate(moves):
            actions[move] = action
        self.moves: vec[i64] = vec[i64](moves)
        self._actions: vec[i64] = vec[i64](actions)
        self.blank_mask: vec[u8] = vec[u8]([0] * len(moves))

        self.layout: dict[str, slice] = {}
        writer = ObservationWriter(vec[i16]([0] * _ROOM_TO_MEASURE))
        writer.layout = self.layout
        rules = rulebook.values.read(None)
        self.write(rulebook.set_up(rules, rulebook.default_players, Chance(seeded(0), None)), 0, writer)
        self._blank: vec[i16] = vec[i16]([0] * int(writer.filled))

    def __reduce__(self) -> tuple[Any, ...]:
        return codec_of, (self.rulebook.name,)

    def width(self) -> int:
        return len(self._blank)

    def action_of(self, move: Move) -> i64:
        """NO_ACTION for an amount that is too large."""
        return self._actions[move] if move < len(self._actions) else i64(NO_ACTION)

    def observation(self, state: State, seat: i64) -> vec[i16]:
        writer = ObservationWriter(self._blank[:])
        self.write(state, seat, writer)
        return writer.cells

    def write(self, state: State, seat: i64, writer: ObservationWriter) -> None:
        """Write what the seat's view holds, and no more."""
        raise NotImplementedError

    def active(self, state: State) -> i64:
        """Whose turn it is."""
        raise NotImplementedError


def codec_of(game: str) -> Codec:
    codec: Codec = manifest_of(game).load("codec")
    return codec


def with_each(verb: str, things: list[str]) -> list[str]:
    return [f"{verb} {thing}" for thing in things]


def with_amounts(verb: str) -> list[str]:
    return [f"{verb} {amount}" for amount in range(1, LARGEST_AMOUNT + 1)]
