"""What an action's number means, and what each place of an observation holds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from karibu.adapters.box import require_standard_cards
from karibu.adapters.core.codec import VERSION, codec_of
from karibu.adapters.core.observation import LARGEST_ENTRY
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.generator import seeded
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.games.starting import dealt


class Spaces:
    """One game's encoding, which is the same for any players and rules.

    `moves[action]` is an action's move, and `observation[fields[name]]` is a field.
    """

    version = VERSION
    largest = LARGEST_ENTRY

    def __init__(self, game: str) -> None:
        self.game = rulebook_named(game).name
        self._codec = codec_of(self.game)
        self.moves = tuple(self._codec.texts)
        self.fields = dict(self._codec.layout)
        self.size = self._codec.width()
        self._actions = {move: action for action, move in enumerate(self.moves)}

    def observation(self, view: Json) -> NDArray[np.int16]:
        """What the environments give the view's seat."""
        rulebook, state = dealt(view, Chance(seeded(0), None))
        if rulebook.name != self.game or view.get("seat") is None:
            raise InvalidInput("adapters-wrong-view", game=self.game)
        require_standard_cards(view)
        seat = Fields(view, "view", None).number("seat", 0, rulebook.players_of(state) - 1)
        return array_of(self._codec.observation(state, seat), np.int16)

    def action_mask(self, view: Json) -> NDArray[np.int8]:
        """1 for each of the view's legal moves that has an action."""
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions[move] for move in view["legal_moves"] if move in self._actions]] = 1
        return mask


def array_of(row: Any, kind: type[np.generic]) -> NDArray[Any]:
    """A compiled row, as an array that the caller may keep and change."""
    return np.frombuffer(row, kind).copy()
