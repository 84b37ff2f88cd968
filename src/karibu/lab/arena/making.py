"""Makes an entrant's bot. This runs users' code, so it belongs in the referee's process."""

import hashlib
import importlib
import inspect
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from karibu.bots import Bot, bot
from karibu.engine.errors import InvalidInput
from karibu.lab.arena.entrant import Entrant, Origin
from karibu.text.wording import printable

Maker: TypeAlias = Callable[[int], Bot]

_LONGEST_CAUSE = 500


def maker(entrant: Entrant) -> Maker:
    """A function from a seed to a new bot. A class that cannot be loaded, or be a bot, is refused."""
    if entrant.origin is None:
        return lambda seed: bot(entrant.kind, seed, **entrant.budget, **entrant.options)
    try:
        kind: Any = getattr(_module(entrant.origin), entrant.kind, None)
    except BaseException as error:
        raise InvalidInput("arena-cannot-load", bot=entrant.name, cause=described(error)) from None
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
def _module(origin: Origin) -> ModuleType:
    if str(origin.folder) not in sys.path:
        sys.path.insert(0, str(origin.folder))
    if origin.source is None:
        return importlib.import_module(origin.module)
    # Named by its path, since two bots may each have a bot.py.
    module = ModuleType("karibu_bot_" + hashlib.blake2s(ascii(origin.module).encode()).hexdigest()[:8])
    module.__file__ = origin.module
    sys.modules[module.__name__] = module
    exec(compile(origin.source, origin.module, "exec"), vars(module))
    return module
