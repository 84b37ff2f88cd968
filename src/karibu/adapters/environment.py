"""What the PettingZoo and Gymnasium environments share: their arguments, spaces and rendering."""

import warnings
from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Box

from karibu.adapters.box import require_standard_cards
from karibu.adapters.core.codec import codec_of
from karibu.adapters.core.dealer import Dealer, Start
from karibu.adapters.extras import require
from karibu.adapters.spaces import Spaces
from karibu.drawing import as_picture, as_text
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.generator import freshly_seeded
from karibu.engine.spelling import quoted, unknown
from karibu.engine.state import Json
from karibu.games.starting import from_position, new_game
from karibu.text import say

RENDER_MODES = ["ansi", "human", "rgb_array"]


def dealer_for(game: str, players: int | None, rules: str | Json | None) -> Dealer:
    """It refuses what `new_game` refuses."""
    sample = new_game(game, players, 0, rules)
    require_standard_cards(sample.view(None))
    return Dealer(codec_of(sample.name), sample.players, rules, freshly_seeded())


def start_in(options: Json | None, dealer: Dealer) -> Start | None:
    """The `position` among `reset`'s options, if there is one."""
    if options is None:
        return None
    if not isinstance(options, dict):
        raise InvalidInput("adapters-bad-options")
    # Not an error, since PettingZoo's own test passes an option that means nothing.
    for name in options.keys() - {"position"}:
        warnings.warn(say("adapters-unknown-option", {"name": quoted(name)}), stacklevel=3)
    if options.get("position") is None:
        return None
    sample, name = from_position(options["position"], 0), dealer.codec.rulebook.name
    if (sample.name, sample.players) != (name, dealer.players) or sample.to_move is None:
        raise InvalidInput("adapters-wrong-position", game=name, players=dealer.players)
    require_standard_cards(sample.view(None))
    return partial(from_position, options["position"])


def observation_box(spaces: Spaces, seats: int = 1) -> Box:
    return Box(0, spaces.largest, (seats * spaces.size,), np.int16)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise unknown("unknown-name", mode, RENDER_MODES, "render_mode")
    if mode == "rgb_array":
        require("PIL", extra="pettingzoo")
    return mode


def rendered(game: Game, seat: int | None, mode: str | None) -> Any:
    """A seat's table. `ansi` returns its text, `human` prints that, and `rgb_array` returns its pixels."""
    if mode == "rgb_array":
        from karibu.drawing.pixels import pixels_of  # Here, since no other mode needs Pillow.

        return pixels_of(as_picture(game, seat))
    if mode == "human":
        print(as_text(game, seat), end="\n\n")
    return as_text(game, seat) if mode == "ansi" else None
