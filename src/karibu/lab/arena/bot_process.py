"""One entrant's bot in a process of its own, for a host that must outlive whatever the bot does."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar, cast

from karibu.bots.seated import observes
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.lab.arena.entrant import Entrant
from karibu.lab.arena.loading import ProgramBot, bot_maker, described
from karibu.lab.arena.referee import death_in_words
from karibu.lab.arena.supervisor import KILLED, SECONDS_TO_LOAD
from karibu.text import say
from karibu.workers.child import TICK_SECONDS, Child, Died, Overdue
from karibu.workers.program import kill_program

T = TypeVar("T")

_SECONDS_TO_END = 3


class Failed(Exception):
    """The bot gave no move. The text says why."""


class Killed(Failed):
    """Its process was ended from outside, which need not be the bot's fault."""


class BotProcess:
    """It stands for the bot. Use it from one thread, with which its process ends.

    `timeout` is how much longer than its own `seconds` the bot may take over a decision. A wait also ends
    once the host `is_closing`.
    """

    def __init__(
        self,
        entrant: Entrant,
        timeout: float,
        niceness: int = 0,
        is_closing: Callable[[], bool] = lambda: False,
    ) -> None:
        # The seconds that a level may take just now. Any other bot takes its usual time.
        self.hurry: float | None = None
        self._entrant = entrant
        self._seconds = timeout + entrant.seconds
        self._niceness = niceness
        self._is_closing = is_closing
        self._child: Child | None = None
        self._program: int | None = None
        self._events: list[Json] = []

    def load(self) -> None:
        """Load the bot's code, and make no bot."""
        self._call(SECONDS_TO_LOAD, _load, self._entrant)

    def afresh(self, seed: int) -> Self:
        """Make a new bot, in place of any earlier one."""
        self._program = self._call(SECONDS_TO_LOAD, _start, self._entrant, seed)
        return self

    def observe(self, events: list[Json]) -> None:
        self._events += events

    def choose(self, view: Json) -> str:
        events, self._events = self._events, []
        return self._call(self._seconds, _choose, view, events, self.hurry)

    def close(self) -> None:
        """A program is told by the end of its input, and has a moment to finish."""
        if self._child and not self._child.is_killed and self._program:
            with suppress(Failed):
                self._call(_SECONDS_TO_END, _stop)
                self._program = None
        if self._child and not self._child.is_killed:
            self._child.kill()
        if self._program:
            kill_program(self._program)
        self._child = self._program = None

    def _call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        ticks = 0

        def on_tick() -> None:
            nonlocal ticks
            ticks += 1
            if self._is_closing() or ticks * TICK_SECONDS >= seconds:
                raise Overdue(seconds)

        self._child = self._child or Child(niceness=self._niceness)
        try:
            return cast(T, self._child.call(_guarded, (function, *arguments), on_tick=on_tick))
        except Overdue:
            raise Failed(say("arena-hung", {"seconds": seconds})) from None
        except Died as death:
            raise _failure(death) from None


def _failure(death: Died) -> Failed:
    return (Killed if death.status in KILLED else Failed)(death_in_words(death.status))


# All below runs in the child.


class _Seated:
    def __init__(self, entrant: Entrant, seed: int) -> None:
        self._entrant, self._seed = entrant, seed
        self._bots: dict[float | None, Any] = {None: bot_maker(entrant)(seed)}

    def bot(self, hurry: float | None = None) -> Any:
        hurry = hurry if self._entrant.is_level else None
        if hurry is not None and hurry not in self._bots:
            self._bots[hurry] = bot_maker(self._entrant.hurried(hurry))(self._seed)
        return self._bots[hurry]


_seated: list[_Seated] = []


def _guarded(function: Callable[..., T], *arguments: object) -> T:
    """Only words come back from a failure, since the bot's own error might not survive pickling."""
    sys.stdout = sys.stderr  # Which is not buffered, so that nothing is lost when this process is killed.
    try:
        return function(*arguments)
    except Died as death:
        raise _failure(death) from None
    except InvalidInput as refusal:
        cause = refusal.values["cause"] if refusal.code == "arena-cannot-load" else str(refusal)
        raise Failed(cause) from None
    except BaseException as error:
        raise Failed(described(error)) from None


def _load(entrant: Entrant) -> None:
    bot_maker(entrant)


def _start(entrant: Entrant, seed: int) -> int | None:
    """The process id of its program, if it is one."""
    _stop()
    _seated.append(_Seated(entrant, seed))
    bot = _seated[0].bot()
    return bot.program.pid if isinstance(bot, ProgramBot) else None


def _choose(view: Json, events: list[Json], hurry: float | None) -> str:
    bot = _seated[0].bot(hurry)
    if observes(bot):
        bot.observe(events)
    move = bot.choose(view)
    return str(move) if isinstance(move, str) else quoted(move)


def _stop() -> None:
    if _seated and isinstance(bot := _seated.pop().bot(), ProgramBot):
        bot.program.close()
