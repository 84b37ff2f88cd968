"""A net's trained weights, and the file that holds them: NumPy arrays, with no pickle."""

import io
import zipfile
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karibu.bots.net import value_net
from karibu.bots.net.value_net import DEEP, HIDDEN, Net
from karibu.bots.registry import bots_for, games_with_bots
from karibu.engine.errors import InvalidInput

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

# It rises when the net's shape or a game's features change.
WEIGHTS_VERSION = 1
MAX_WEIGHTS_BYTES = 20_000_000
_LARGEST_WEIGHT = 32


def shapes(width: int) -> dict[str, tuple[int, ...]]:
    return {"first": (width, HIDDEN), "second": (HIDDEN - 1, DEEP), "second_bias": (DEEP,), "last": (DEEP,)}


def net_of(weights: Weights) -> Net:
    return Net(
        _words(weights["first"], value_net.FIXED_ONE, value_net.LANES, value_net.LANE_BITS),
        _words(weights["second"], value_net.DEEP_FIXED_ONE, value_net.DEEP_LANES, value_net.DEEP_LANE_BITS),
        weights["second_bias"].tolist(),
        weights["last"].tolist(),
    )


def _words(layer: Floats, one: int, lanes: int, bits: int) -> list[int]:
    fixed = np.rint(layer * one).astype(np.int64).reshape(-1, lanes)
    words: list[int] = (fixed << (bits * np.arange(lanes))).sum(axis=1).tolist()
    return words


def packed(game: str, weights: Weights) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, version=WEIGHTS_VERSION, game=game, **weights)
    return file.getvalue()


@cache
def shipped(game: str) -> Weights:
    """The weights that come with a game."""
    path = bots_for(game).net
    if path is None:
        raise InvalidInput("game-lacks-net", game=game)
    return read(path)[1]


def read(path: Path) -> tuple[str, Weights]:
    """The game that a file's weights are for, and the weights."""
    name = str(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_WEIGHTS_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidInput("weights-unreadable", path=name, cause=cause) from None
    try:
        return _unpacked(data, name)
    except InvalidInput:
        raise
    except Exception:
        # On damaged bytes, zipfile, its decompressors and NumPy raise errors of many unrelated kinds.
        raise InvalidInput("weights-broken", path=name) from None


def _unpacked(data: bytes, name: str) -> tuple[str, Weights]:
    if len(data) > MAX_WEIGHTS_BYTES or _unpacked_size(data) > MAX_WEIGHTS_BYTES:
        raise InvalidInput("weights-too-large", path=name, megabytes=MAX_WEIGHTS_BYTES // 1_000_000)
    with np.load(io.BytesIO(data), allow_pickle=False) as file:
        version, game = int(file["version"]), str(file["game"])
        if version > WEIGHTS_VERSION:
            raise InvalidInput("weights-newer", path=name, version=version, latest=WEIGHTS_VERSION)
        if game not in games_with_bots():
            raise InvalidInput("weights-broken", path=name)
        wanted = shapes(bots_for(game).width)
        weights = {key: file[key].astype(np.float32, casting="same_kind") for key in wanted}
    for key, array in weights.items():
        if array.shape != wanted[key] or not (np.abs(array) < _LARGEST_WEIGHT).all():
            raise InvalidInput("weights-broken", path=name)
    return game, weights


def _unpacked_size(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())
