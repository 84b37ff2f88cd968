"""Plays the other seats in a search, on some deals by the net and on others by rules of thumb."""

import math
from typing import Final, final

from mypy_extensions import i64

from karibu.bots.judge import Judge, mixed
from karibu.bots.net.value_net import Net
from karibu.engine.moves import Move, Moves
from karibu.engine.state import State

_MOST_REMEMBERED: Final = 100_000


@final
class Rivals:
    def __init__(self, judge: Judge, net: Net, state: State) -> None:
        self._judge = judge
        self._net = net
        self._thumb = judge.rivals_thumb(state)
        self._thumb_share = judge.thumb_share(state)
        self._by_thumb = False
        self._options = Moves()
        self._favourites: dict[int, int] = {}

    def begin_deal(self, number: i64) -> None:
        """The two styles are spread evenly, so that any run of deals has its share of each."""
        so_far = 0.5 + self._thumb_share * float(number)
        self._by_thumb = math.floor(so_far + self._thumb_share) > math.floor(so_far)

    def move(self, state: State) -> None:
        judge, options = self._judge, self._options
        if self._by_thumb:
            judge.follow(self._thumb, state, options, judge.chance)
            return
        judge.list_options(state, options)
        judge.take(state, options.at(0) if options.size == 1 else self._favourite(state))

    def _favourite(self, state: State) -> Move:
        key = mixed(self._judge.decision_key(state, self._options), state.to_move)
        known = self._favourites.get(key)
        if known is not None:
            return known
        favourite = self._judge.favourite(self._net, state, self._options)
        if len(self._favourites) < _MOST_REMEMBERED:
            self._favourites[key] = favourite
        return favourite
