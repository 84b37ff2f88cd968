"""A net's trained weights, and the file that holds them: NumPy arrays, with no pickle."""

import io
import zipfile
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karibu.bots.registry import bots_for, games_with_bots
from karibu.engine.errors import InvalidInput

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

# A version stands for a net's shape and the features that it reads.
SMALL_VERSION, LARGE_VERSION = 1, 2
WEIGHTS_VERSION = LARGE_VERSION
# The units in each layer.
_SMALL, _LARGE = (96, 16), (256, 32)
MAX_WEIGHTS_BYTES = 20_000_000
_LARGEST_WEIGHT = 32


def shapes(width: int, large: bool = False) -> dict[str, tuple[int, ...]]:
    hidden, deep = _LARGE if large else _SMALL
    return {"first": (width, hidden), "second": (hidden - 1, deep), "second_bias": (deep,), "last": (deep,)}


def is_large(weights: Weights) -> bool:
    return len(weights["last"]) == _LARGE[1]


def packed(game: str, weights: Weights) -> bytes:
    file = io.BytesIO()
    version = LARGE_VERSION if is_large(weights) else SMALL_VERSION
    np.savez_compressed(file, allow_pickle=False, version=version, game=game, **weights)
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
        wanted = shapes(bots_for(game).width(version == LARGE_VERSION), version == LARGE_VERSION)
        weights = {key: file[key].astype(np.float32, casting="same_kind") for key in wanted}
    for key, array in weights.items():
        if array.shape != wanted[key] or not (np.abs(array) < _LARGEST_WEIGHT).all():
            raise InvalidInput("weights-broken", path=name)
    return game, weights


def _unpacked_size(data: bytes) -> int:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())
