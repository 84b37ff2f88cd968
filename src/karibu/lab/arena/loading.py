"""Makes an entrant's bot. This runs users' code, so it belongs in the referee's process."""

import hashlib
import importlib
import inspect
import random
import sys
import sysconfig
import traceback
import weakref
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import orjson

from karibu.bots import Bot, bot
from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.lab.arena.entrant import Command, Entrant, Source
from karibu.text.system import cause_of
from karibu.text.wording import printable
from karibu.workers.program import Program

BotMaker: TypeAlias = Callable[[int], Bot]

_LONGEST_CAUSE = 500


class ProgramBot:
    """A `cmd:` bot. For each decision it is sent a line of JSON, and answers with a move."""

    def __init__(self, name: str, command: Command, seed: int) -> None:
        try:
            self.program = Program(command.line, command.folder, {"KARIBU_SEED": str(seed)})
        except OSError as error:
            raise InvalidInput("arena-cannot-load", bot=name, cause=cause_of(error)) from None
        weakref.finalize(self, self.program.close)  # For a bot that is replaced after an undo.
        self._events: list[Json] = []

    def observe(self, events: list[Json]) -> None:
        self._events += events

    def choose(self, view: Json) -> str:
        events, self._events = self._events, []
        return self.program.ask(orjson.dumps({"view": view, "events": events}))


def bot_maker(entrant: Entrant) -> BotMaker:
    """A function from a seed to a new bot. A class that cannot be loaded, or be a bot, is refused."""
    if command := entrant.program:
        return lambda seed: ProgramBot(entrant.name, command, seed)
    if entrant.source is None:
        return lambda seed: bot(entrant.kind, seed, **entrant.budget, **entrant.options)
    try:
        kind: Any = getattr(_module(entrant.source), entrant.kind, None)
    except BaseException as error:
        raise InvalidInput("arena-cannot-load", bot=entrant.name, cause=described(error)) from error
    if not callable(kind) or not callable(getattr(kind, "choose", None)):
        raise InvalidInput("arena-not-a-bot", bot=entrant.name, kind=entrant.kind)
    try:
        signature = inspect.signature(kind)
    except ValueError:  # Its constructor is a built-in type's.
        signature = inspect.Signature()

    def arguments(seed: int) -> dict[str, Any]:
        offered = {"seed": seed, **entrant.budget}
        return {key: value for key, value in offered.items() if key in signature.parameters} | entrant.options

    try:
        signature.bind(**arguments(0))
    except TypeError as error:
        raise InvalidInput("arena-cannot-load", bot=entrant.name, cause=str(error)) from None
    return lambda seed: kind(**arguments(seed))


def seed_shared_generators(seed: int) -> None:
    """So that a bot that calls `random.choice` plays the same in whichever worker."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def described(error: BaseException) -> str:
    """An error in one line, after the last place in the user's own code that it passed."""
    what = next(line for line in traceback.format_exception_only(error) if not line.startswith(" "))
    if isinstance(error, SyntaxError) and error.filename:
        places = [(error.filename, error.lineno)]
    else:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames if _is_the_users(frame.filename)]
    where = f"{Path(places[-1][0]).name}:{places[-1][1]}: " if places else ""
    return printable(where + " ".join(what[:_LONGEST_CAUSE].split()))[:_LONGEST_CAUSE]


def _is_the_users(file: str) -> bool:
    others = [*map(sysconfig.get_path, ("stdlib", "purelib", "platlib")), str(Path(__file__).parents[2])]
    return Path(file).is_absolute() and not any(Path(file).is_relative_to(folder) for folder in others)


@cache
def _module(source: Source) -> ModuleType:
    if str(source.folder) not in sys.path:
        sys.path.insert(0, str(source.folder))
    if source.text is None:
        return importlib.import_module(source.module)
    # Named by its path, since two bots may each have a bot.py.
    module = ModuleType("karibu_bot_" + hashlib.blake2s(ascii(source.module).encode()).hexdigest()[:8])
    module.__file__ = source.module
    sys.modules[module.__name__] = module
    exec(compile(source.text, source.module, "exec"), vars(module))
    return module
