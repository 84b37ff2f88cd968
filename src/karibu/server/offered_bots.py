"""The host's own bots, as `karibu serve --bot` names them. A client can only pick one by its name."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from karibu.bots import LEVELS
from karibu.engine.spelling import quoted
from karibu.games.registry import RULEBOOKS, rulebook_named
from karibu.lab.arena.entrant import Entrant, entrant
from karibu.server.refusal import CannotStart

MOST_BOTS = 50
MOST_NAME_CHARACTERS = 24

# A bot's own options come after a colon, so an equals sign before any colon follows a name.
_NAMED = re.compile(r"(?P<name>[^:=@/\\]*)(?:@(?P<game>[^:=/\\]*))?=(?P<bot>.*)", re.DOTALL)
_NAME = re.compile(rf"[^\W\d_][\w-]{{0,{MOST_NAME_CHARACTERS - 1}}}")


@dataclass(frozen=True)
class OfferedBot:
    name: str
    games: tuple[str, ...]
    entrant: Entrant


def offered_bots(typed: Iterable[str], seconds: float) -> tuple[OfferedBot, ...]:
    """Each is `BOT`, `NAME=BOT` or `NAME@GAME=BOT`. `seconds` is for a bot with no budget of its own."""
    offered: dict[str, OfferedBot] = {}
    for text in typed:
        if len(offered) == MOST_BOTS:
            raise CannotStart("own-bots-too-many", most=MOST_BOTS)
        bot = _offered(text, seconds)
        if bot.name.casefold() in (*LEVELS, *offered):
            raise CannotStart("own-bots-name-taken", name=bot.name)
        offered[bot.name.casefold()] = bot
    return tuple(offered.values())


def names_for(game: str, offered: Iterable[OfferedBot]) -> list[str]:
    return [bot.name for bot in offered if game in bot.games]


def _offered(text: str, seconds: float) -> OfferedBot:
    named = _NAMED.fullmatch(text)
    bot = entrant(named["bot"] if named else text, seconds)
    if not (named or bot.source):
        raise CannotStart("own-bots-needs-name", typed=quoted(text))
    name = named["name"].strip() if named else bot.kind
    if not _NAME.fullmatch(name):
        raise CannotStart("own-bots-bad-name", name=quoted(name), most=MOST_NAME_CHARACTERS)
    game = rulebook_named(named["game"]).name if named and named["game"] is not None else None
    if bot.is_level and "weights" in bot.options:
        from karibu.bots.net.weight_file import read  # Here, since it loads NumPy.

        owner = read(bot.options["weights"])[0]
        if game not in (None, owner):
            raise CannotStart("weights-other-game", owner=owner, wanted=game)
        game = owner
    return OfferedBot(name, (game,) if game else tuple(RULEBOOKS), bot)
