"""A bot as the command line names it: a level, `module:Class` or `file.py:Class` with options, or `cmd:`."""

import json
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from karibu.bots import LEVELS, bot
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted, unknown
from karibu.text.wording import printable

LONGEST_NAME = 1000
MOST_SOURCE_BYTES = 5_000_000

_BEFORE_AN_OPTION = re.compile(r"[:,](?=[A-Za-z_]\w*=)")
_LEVEL_OPTIONS = ["seconds", "iterations", "weights"]


@dataclass(frozen=True)
class Source:
    """Where a user's class is. A file's text goes with it, so that every worker plays the same bot."""

    module: str
    folder: Path
    text: bytes | None = None


@dataclass(frozen=True)
class Command:
    line: str
    folder: Path


@dataclass(frozen=True)
class Entrant:
    """`kind` is a level, `cmd`, or with a `source` a class's name. `budget` is for a class that takes it.

    Two are equal if they are the same bot.
    """

    name: str = field(compare=False)
    kind: str
    options: dict[str, Any]
    budget: dict[str, Any]
    source: Source | None = None
    program: Command | None = None

    @property
    def is_level(self) -> bool:
        return self.source is None and self.program is None

    @property
    def label(self) -> str:
        """Its kind with its arguments."""
        if self.program:
            return f"{self.kind}:{self.program.line}"
        # Of the levels, only the last uses a budget.
        options = (self.budget if self.is_level and self.kind == LEVELS[-1] else {}) | self.options
        pairs = ",".join(f"{key}={_written(value)}" for key, value in options.items())
        return f"{self.kind}:{pairs}" if pairs else self.kind

    @property
    def seconds(self) -> float:
        """How long it has been told to think."""
        seconds = (self.budget | self.options).get("seconds")
        return seconds if isinstance(seconds, int | float) and seconds > 0 else 0

    def check_plays(self, game: str) -> None:
        """Refuse a level whose weights were trained for another game."""
        if self.is_level and "weights" in self.options:
            from karibu.bots.net.weight_file import read  # Here, since it loads NumPy.

            if (owner := read(self.options["weights"])[0]) != game:
                raise InvalidInput("weights-other-game", owner=owner, wanted=game)

    def hurried(self, seconds: float) -> Self:
        """The same level and weights, with only so long to think."""
        weights = {key: value for key, value in self.options.items() if key == "weights"}
        return replace(self, options=weights, budget={"seconds": seconds})


def entrant(name: str, seconds: float | None = None, iterations: int | None = None) -> Entrant:
    """`seconds` and `iterations` are for a bot whose own options give neither."""
    if len(printable(name)) > LONGEST_NAME:
        raise InvalidInput("arena-name-too-long", typed=quoted(name), most=LONGEST_NAME)
    bot(LEVELS[0], seconds=seconds, iterations=iterations)
    if name.strip().startswith("cmd:"):
        return Entrant(name, "cmd", {}, {}, program=_command(name))
    head, *pairs = _BEFORE_AN_OPTION.split(name.strip())
    options = _options(name, pairs)
    for_all = {"seconds": seconds, "iterations": iterations}
    budget = {key: value for key, value in for_all.items() if value and options.keys().isdisjoint(for_all)}
    place, colon, kind = head.rpartition(":")
    if not colon and not head.endswith(".py"):
        return Entrant(name, head.lower(), _for_a_level(head, options), budget)
    if not place or not kind.isidentifier():
        raise InvalidInput("arena-bad-bot", typed=quoted(name))
    return Entrant(name, kind, {key: _value(text) for key, text in options.items()}, budget, _source(place))


def _command(name: str) -> Command:
    line = name.strip().removeprefix("cmd:").strip()
    with suppress(ValueError):  # A quotation is left open.
        if shlex.split(line) and "\0" not in line:
            return Command(line, Path.cwd())
    raise InvalidInput("arena-bad-command", typed=quoted(name))


def _written(value: Any) -> str:
    if isinstance(value, Path):
        return value.name
    return value if isinstance(value, str) else json.dumps(value)


def _options(name: str, pairs: list[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for key, _, text in (pair.partition("=") for pair in pairs):
        if key in options:
            raise InvalidInput("arena-option-twice", typed=quoted(name), option=key)
        options[key] = text
    return options


def _for_a_level(level: str, typed: dict[str, str]) -> dict[str, Any]:
    for key in typed:
        if key not in _LEVEL_OPTIONS:
            raise unknown("arena-unknown-option", key, _LEVEL_OPTIONS)
    options = {key: _value(text) for key, text in typed.items() if key != "weights"}
    bot(level, **options)
    if "weights" in typed:
        options["weights"] = _existing(typed["weights"])
    return options


def _value(text: str) -> Any:
    for read in (int, float, json.loads):
        try:
            return read(text)
        except (ValueError, RecursionError):
            pass
    return text


def _source(place: str) -> Source:
    if not place.endswith(".py"):
        return Source(place, Path.cwd())
    path = _existing(place)
    if path.stat().st_size > MOST_SOURCE_BYTES:
        raise InvalidInput("arena-file-too-large", path=place, megabytes=MOST_SOURCE_BYTES // 1_000_000)
    return Source(str(path), path.parent, path.read_bytes())


def _existing(typed: str) -> Path:
    try:
        path = Path(typed).expanduser().resolve()
        if path.is_file():
            return path
    except (RuntimeError, ValueError):
        pass
    raise InvalidInput("arena-no-file", path=typed)
