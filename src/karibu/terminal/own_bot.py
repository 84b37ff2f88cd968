"""A bot that the command line names as the arena's does: a class, a program, or a level with options."""

import secrets
import zlib

from karibu.bots.seated import SeatedBot
from karibu.engine.errors import IllegalMove, KaribuError
from karibu.engine.spelling import quoted
from karibu.lab.arena.entrant import Entrant
from karibu.lab.arena.loading import ProgramBot, bot_maker, described, seed_shared_generators
from karibu.table.table import Table
from karibu.text import say
from karibu.workers.child import Died


class BotFailed(KaribuError):
    """Play stops, with the game saved up to the bot's decision."""


class OwnBot:
    """It runs in this process and has no deadline, since a person is there to press Ctrl-C."""

    def __init__(self, entrant: Entrant, seed: int | None) -> None:
        self._entrant = entrant
        # The size of the arena's seeds, which NumPy takes too.
        self._seed = secrets.randbits(32) if seed is None else zlib.crc32(hex(seed).encode())
        self._bots: dict[float | None, SeatedBot] = {}
        if seed is not None:
            seed_shared_generators(self._seed)
        try:
            self._seated(None)
        except KaribuError:
            raise
        except (Exception, SystemExit) as error:
            raise self._failed(described(error)) from None

    def choose(self, table: Table, seconds: float | None) -> str:
        """A legal move. `seconds` hurries a level; any other bot takes what time it likes."""
        view, steps = table.game.view(table.state.to_move), [played.step for played in table.log.moves]
        try:
            move = self._seated(seconds if self._entrant.is_level else None).choose(view, steps)
        except Died as error:
            raise self._failed(say("terminal-program-ended", {"status": error.status})) from None
        except (Exception, SystemExit) as error:
            raise self._failed(described(error)) from None
        try:
            table.game.copy().play(move)
        except IllegalMove as refusal:
            raise self._failed(say("arena-illegal", {"move": quoted(move), "why": str(refusal)})) from None
        return move

    def close(self) -> None:
        for seated in self._bots.values():
            if isinstance(seated.bot, ProgramBot):
                seated.bot.program.close()

    def _seated(self, seconds: float | None) -> SeatedBot:
        if seconds not in self._bots:
            make = bot_maker(self._entrant if seconds is None else self._entrant.hurried(seconds))
            self._bots[seconds] = SeatedBot(lambda: make(self._seed))
        return self._bots[seconds]

    def _failed(self, cause: str) -> BotFailed:
        return BotFailed("terminal-bot-failed", bot=quoted(self._entrant.label), cause=cause)
