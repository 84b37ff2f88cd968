"""Plays one game between bots, as a rule in a process that they may hang or crash."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from multiprocessing.heap import Arena as SharedBytes
from time import perf_counter
from typing import Any

from karibu.bots.seated import SeatedBot
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.spelling import quoted
from karibu.engine.state import NOBODY, Json
from karibu.engine.steps import Step, play_step
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.loading import BotMaker, ProgramBot, bot_maker, described, seed_shared_generators
from karibu.lab.arena.results import Forfeit, Played
from karibu.lab.arena.scoresheet import Scoresheet
from karibu.text import say
from karibu.workers.child import Died

MOST_TURNS = 500


class BotFailed(Exception):
    """A bot that plays in the caller's own process has raised the error that is this one's cause."""


def play_in_child(
    memory: SharedBytes, contest: Contest, number: int, progress: Callable[[bytes], None]
) -> Played:
    _keep_bots_off_standard_output()
    return _Referee(Scoresheet.from_buffer(memory.buffer), contest, number, progress).play()


def play_here(contest: Contest, number: int) -> Played:
    """With no deadline, and no forfeit for an error."""
    with redirect_stdout(sys.stderr):
        return _Referee(Scoresheet(), contest, number, None).play()


def death_in_words(status: int) -> str:
    if status >= 0:
        return say("arena-exited", {"status": str(status)})
    return say("arena-signalled", {"signal": signal.strsignal(-status) or -status})


class _Referee:
    """`hand_over` takes the moves to the supervisor, if there is one."""

    def __init__(
        self, sheet: Scoresheet, contest: Contest, number: int, hand_over: Callable[[bytes], None] | None
    ) -> None:
        self._sheet = sheet
        self._contest = contest
        self._number = number
        self._hand_over = hand_over
        self._entrants = [contest.entrants[place] for place in contest.seating(number)]
        self._game = contest.dealt(number)
        self._bots: list[SeatedBot] = []
        self._steps: list[Step] = []
        self._keeps_steps = False

    def play(self) -> Played:
        try:
            forfeit = self._seat_bots() or self._play_moves()
        finally:
            self._sheet.call_on(NOBODY)
            for seat, seated in enumerate(self._bots):
                if isinstance(seated.bot, ProgramBot):
                    seated.bot.program.close()
                    self._sheet.programs[seat] = 0
        return self._sheet.closed(self._contest, self._number, self._game, forfeit)

    def _seat_bots(self) -> Forfeit | None:
        makers = self._load()
        if not all(entrant.is_level for entrant in self._entrants):
            seed_shared_generators(self._contest.bot_seed(self._number, None))
        for seat, make in enumerate(makers):
            self._sheet.call_on(seat)
            try:
                seated = SeatedBot(partial(make, self._contest.bot_seed(self._number, seat)))
            except BaseException as error:
                return self._failed(seat, error)
            self._bots.append(seated)
            self._keeps_steps |= seated.observes
            if isinstance(seated.bot, ProgramBot):
                self._sheet.programs[seat] = seated.bot.program.pid
        return None

    def _load(self) -> list[BotMaker]:
        self._sheet.loading = True
        makers = []
        for seat, entrant in enumerate(self._entrants):
            self._sheet.call_on(seat)
            try:
                makers.append(bot_maker(entrant))
            except InvalidInput as refusal:
                if refusal.__cause__ and not self._hand_over:
                    self._failed(seat, refusal.__cause__)
                raise
        self._sheet.call_on(NOBODY)
        self._sheet.loading = False
        return makers

    def _play_moves(self) -> Forfeit | None:
        game, turns, active = self._game, 0, None
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            if view.get("active", seat) != active:
                turns, active = turns + 1, view.get("active", seat)
                if turns > MOST_TURNS:
                    break
            try:
                move = self._ask(seat, view)
            except BaseException as error:
                return self._failed(seat, error)
            try:
                self._make(move)
            except IllegalMove as refusal:
                detail = say("arena-illegal", {"move": quoted(move), "why": str(refusal)})
                return Forfeit(seat, "illegal", detail)
        return None

    def _ask(self, seat: int, view: Json) -> Any:
        # A user's bot is asked even so, since it may be keeping count of the game.
        if len(view["legal_moves"]) == 1 and self._entrants[seat].is_level:
            return view["legal_moves"][0]
        self._sheet.call_on(seat)
        began = perf_counter()
        move = self._bots[seat].choose(view, self._steps)
        self._sheet.add_decision(seat, perf_counter() - began)
        return move

    def _make(self, move: Any) -> None:
        if self._keeps_steps:
            self._steps.append(play_step(self._game, move))
        else:
            self._game.play(move)
        if self._hand_over and self._contest.keeps_records:
            self._sheet.add_move(move, self._hand_over)

    def _failed(self, seat: int, error: BaseException) -> Forfeit:
        entrant = self._entrants[seat]
        if isinstance(error, InvalidInput) and not entrant.source:
            raise error  # Such as weights for another game, with which no game can be played.
        if isinstance(error, Died) and entrant.program:
            return Forfeit(seat, "crashed", death_in_words(error.status))
        if self._hand_over:
            return Forfeit(seat, "raised", described(error))
        if isinstance(error, KeyboardInterrupt):
            raise error
        values = {"bot": entrant.name, "game": str(self._number + 1), "seed": str(self._contest.seed)}
        raise BotFailed(say("arena-bot-failed", values)) from error


@cache
def _keep_bots_off_standard_output() -> None:
    """What they print would spoil the JSON."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr
