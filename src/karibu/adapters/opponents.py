"""Seats a Gymnasium environment's opponent at its games."""

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

from karibu.adapters.core.single_agent import AgentGame
from karibu.bots import LEVELS, Bot, bot
from karibu.bots.registry import bots_for
from karibu.bots.seated import SeatedBot, observes
from karibu.engine.game import Game
from karibu.engine.spelling import unknown
from karibu.engine.steps import Step, past_steps

# These and `random` play inside the compiled loop, and need no view.
_BY_POLICY = ("novice", "casual")


class Opponent:
    """A level or a bot, which plays every other seat of the games."""

    def __init__(self, given: str | Bot, games: list[AgentGame]) -> None:
        if not callable(getattr(given, "choose", None)) and not (isinstance(given, str) and given in LEVELS):
            raise unknown("unknown-bot", given, list(LEVELS))
        self._given = given
        self._games = games
        self._set_policy()
        self.seat_at(games, None)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._set_policy()

    def seat_at(self, games: list[AgentGame], seed: int | None) -> None:
        player = self._given
        if isinstance(player, str):
            if player in ("random", *_BY_POLICY):
                return
            player = bot(player, None if seed is None else ~seed)
        for game in games:
            game.choose = _Observers(player) if observes(player) else partial(_from_view, player)

    def _set_policy(self) -> None:
        if isinstance(self._given, str) and self._given in _BY_POLICY:
            policy = bots_for(self._games[0].dealer.codec.rulebook.name).policy(self._given)
            for game in self._games:
                game.policy = policy


def _from_view(player: Bot, game: Game) -> str:
    return player.choose(game.view(game.to_move))


class _Observers:
    """A bot that observes must hear of one seat in one game, so each gets a copy of its own."""

    def __init__(self, original: Bot) -> None:
        self._make: Callable[[], Bot] = partial(copy.deepcopy, original)
        self._game: Game | None = None
        self._steps: list[Step] = []
        self._bots: dict[int | None, SeatedBot] = {}

    def __call__(self, game: Game) -> str:
        if game is not self._game:
            self._game, self._steps, self._bots = game, [], {}
        self._steps += past_steps(game, len(self._steps))
        seat = game.to_move
        if seat not in self._bots:
            self._bots[seat] = SeatedBot(self._make)
        return self._bots[seat].choose(game.view(seat), self._steps)
