"""A net's trained weights, and the file that holds them: NumPy arrays, with no pickle."""

import io
import zipfile
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karibu.bots.net import DEEP, FIXED_ONE, HIDDEN, LANE_BITS, LANES, Net
from karibu.engine.errors import InvalidInput
from karibu.text.wording import printable

Floats: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Floats]

# It rises when the net's shape or a game's features change.
WEIGHTS_VERSION = 1
MAX_WEIGHTS_BYTES = 20_000_000
SHIPPED = Path(__file__).parent / "weights"


def shapes(width: int) -> dict[str, tuple[int, ...]]:
    return {"first": (width, HIDDEN), "second": (HIDDEN - 1, DEEP), "second_bias": (DEEP,), "last": (DEEP,)}


def net_of(weights: Weights) -> Net:
    fixed = np.rint(weights["first"] * FIXED_ONE).astype(np.int64)
    words = (fixed.reshape(-1, LANES) << (LANE_BITS * np.arange(LANES))).sum(axis=1)
    rest = (weights[name].ravel().tolist() for name in ("second", "second_bias", "last"))
    return Net(words.tolist(), *rest)


def packed(game: str, weights: Weights) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, version=WEIGHTS_VERSION, game=game, **weights)
    return file.getvalue()


def read(path: Path, game: str, width: int) -> Weights:
    name = printable(str(path))
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WEIGHTS_BYTES:
                raise InvalidInput("weights-too-large", path=name, megabytes=MAX_WEIGHTS_BYTES // 1_000_000)
        with np.load(path, allow_pickle=False) as file:
            version, owner = int(file["version"]), str(file["game"])
            if version > WEIGHTS_VERSION:
                raise InvalidInput("weights-newer", path=name, version=version, latest=WEIGHTS_VERSION)
            weights = {key: file[key].astype(np.float32) for key in shapes(width)}
    except InvalidInput:
        raise
    except OSError as error:
        raise InvalidInput("weights-unreadable", path=name, cause=error.strerror or str(error)) from None
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, EOFError, MemoryError):
        raise InvalidInput("weights-broken", path=name) from None
    if owner != game:
        raise InvalidInput("weights-other-game", path=name, owner=owner[:40], wanted=game)
    if any(
        weights[key].shape != shape or not np.isfinite(weights[key]).all()
        for key, shape in shapes(width).items()
    ):
        raise InvalidInput("weights-broken", path=name)
    return weights


@cache
def shipped(game: str, width: int) -> Weights:
    return read(SHIPPED / f"{game}.npz", game, width)
