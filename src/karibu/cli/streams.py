"""Makes the standard streams safe to use in any locale, and when one of them is closed."""

import codecs
import io
import os
import sys
import unicodedata
from pathlib import Path

_NEAREST_ASCII = "karibu-nearest-ascii"
# One letter for one, so that columns stay in line.
_LOOKALIKES = dict(zip("\u2018\u2019“”…·\u00d7\u2013—●○■\u203a≈─│", "''\"\".-x--*o#>~-|", strict=True))


def prepare_streams() -> None:
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    for name, mode, errors in (
        ("stdin", "r", "replace"),
        ("stdout", "w", _NEAREST_ASCII),
        ("stderr", "w", _NEAREST_ASCII),
    ):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # Under PYTHONUNBUFFERED, Python takes a write that a full disk cut short for a whole one.
        sys.stdout = open(  # noqa: SIM115
            sys.stdout.fileno(), "w", 1, sys.stdout.encoding, _NEAREST_ASCII, closefd=False
        )


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(letter: str) -> str:
    bare = _LOOKALIKES.get(letter) or unicodedata.normalize("NFKD", letter)[0]
    return bare if bare.isascii() else "?"
