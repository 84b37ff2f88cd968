"""One seat's episodes against bots, alone or many at a time."""

from collections.abc import Callable
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from karibu.adapters.core.dealer import Dealer, Start
from karibu.adapters.core.episode import Episode
from karibu.adapters.core.observation import ObservationWriter
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.game import Game
from karibu.engine.moves import Move, Moves
from karibu.engine.state import NOBODY

ANY_SEAT: Final = -1

# How an episode stands.
GOING_ON: Final = 0
FINISHED: Final = 1
FORFEITED: Final = 2
STOPPED: Final = 3


@final
class AgentGame:
    """The rivals play by `choose` if it is set, else by `policy`, else at random.

    A pickle leaves the policy out.
    """

    def __init__(self, dealer: Dealer, wanted_seat: i64, episode: Episode) -> None:
        self.dealer = dealer
        self.policy: Policy | None = None
        self.choose: Callable[[Game], object] | None = None
        self._wanted_seat: i64 = wanted_seat
        self._chance = Chance(dealer.side_generator(), None)
        self.episode: Episode = episode
        self.seat: i64 = 0
        self.standing: i64 = FINISHED
        self.reward = 0.0

    def __reduce__(self) -> tuple[Any, ...]:
        state = (self.choose, self._chance.generator, self.seat, self.standing, self.reward)
        return AgentGame, (self.dealer, self._wanted_seat, self.episode), state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.choose, self._chance.generator, self.seat, self.standing, self.reward = state

    def restart(self, start: Start | None = None) -> None:
        self._chance.generator = self.dealer.side_generator()
        self.episode = self.dealer.deal(start)
        drawn = self._chance.pick(self.dealer.players) if start is None else self.episode.to_move()
        self.seat = drawn if self._wanted_seat == ANY_SEAT else self._wanted_seat
        self.reward = 0.0
        # A forced first move is left to the agent, or some rules would give it no step at all.
        self._play_on(False)

    def step(self, action: i64) -> None:
        move = self.episode.codec.moves[action]
        if self.episode.allows(move):
            self.episode.make(move)
            self._play_on(True)
        else:
            self.standing, self.reward = FORFEITED, self.episode.loss()

    def mask(self) -> vec[u8]:
        mask = self.episode.codec.blank_mask[:]
        self.mark_actions(mask, 0)
        return mask

    def mark_actions(self, mask: vec[u8], start: i64) -> None:
        """A game that has ended allows every action, since an autoreset still asks the policy for one."""
        if self.standing == GOING_ON:
            self.episode.mark_legal_actions(mask, start)
        else:
            for action in range(start, start + len(self.episode.codec.moves)):
                mask[action] = 1

    def _play_on(self, through_forced_moves: bool) -> None:
        episode = self.episode
        # If a rival's bot raises, the agent must not go on in its place.
        self.standing = STOPPED
        while episode.to_move() != NOBODY:
            moves = episode.legal_moves()
            if episode.to_move() != self.seat:
                episode.make(self._rivals_move(moves))
            elif through_forced_moves and moves.size == 1:
                episode.make(moves.at(0))
            else:
                self.standing = GOING_ON
                return
        self.standing = STOPPED if episode.is_stopped() else FINISHED
        self.reward = episode.rewards()[self.seat]

    def _rivals_move(self, moves: Moves) -> Move:
        game = self.episode.game
        if self.choose is not None:
            return game._checked(self.choose(game))
        if self.policy is not None:
            return self.policy.choose(game._state, moves, self._chance)
        return moves.at(self._chance.pick(moves.size))


@final
class Batch:
    """Each call gives a row for each game, end to end."""

    def __init__(self, games: list[AgentGame]) -> None:
        self.games = games
        codec = games[0].dealer.codec
        self._codec = codec
        self._blank_observations: vec[i16] = vec[i16]([0] * (len(games) * codec.width()))
        self._blank_masks: vec[u8] = vec[u8]([0] * (len(games) * len(codec.moves)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.games,)

    def step(self, actions: list[int]) -> None:
        """A game that has ended starts anew, whatever its action."""
        for place, game in enumerate(self.games):
            if game.standing == GOING_ON:
                game.step(actions[place])
            else:
                game.restart()

    def observations(self) -> vec[i16]:
        writer = ObservationWriter(self._blank_observations[:])
        for game in self.games:
            self._codec.write(game.episode.game._state, game.seat, writer)
        return writer.cells

    def masks(self) -> vec[u8]:
        masks = self._blank_masks[:]
        actions, start = len(self._codec.moves), i64(0)
        for game in self.games:
            game.mark_actions(masks, start)
            start += actions
        return masks

    def rewards(self) -> vec[float]:
        return vec[float]([game.reward for game in self.games])

    def standings(self) -> vec[i64]:
        return vec[i64]([game.standing for game in self.games])

    def seats(self) -> vec[i64]:
        return vec[i64]([game.seat for game in self.games])
