"""One seat's episodes against bots, alone or many at a time."""

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from karibu.adapters.core.dealer import Dealer
from karibu.adapters.core.episode import Episode
from karibu.adapters.core.sheet import Sheet
from karibu.bots.policy import Policy
from karibu.engine.chance import Chance
from karibu.engine.moves import Move, Moves
from karibu.engine.state import NOBODY, Json

ANY_SEAT: Final = -1

# How an episode stands.
GOING_ON: Final = 0
FINISHED: Final = 1
FORFEITED: Final = 2
STOPPED: Final = 3


@final
class Solo:
    """The rivals play by `choose` if it is set, else by `policy`, else at random."""

    def __init__(self, dealer: Dealer, wanted_seat: i64) -> None:
        self.dealer = dealer
        self.policy: Policy | None = None
        self.choose: Callable[[Json], object] | None = None
        self._wanted_seat: i64 = wanted_seat
        self._chance = Chance(dealer.side_generator(), None)
        self.episode: Episode = dealer.deal()
        self.seat: i64 = 0
        self.standing: i64 = FINISHED
        self.reward = 0.0

    def restart(self) -> None:
        self._chance.generator = self.dealer.side_generator()
        self.episode = self.dealer.deal()
        drawn = self._chance.pick(self.dealer.players)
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
            return game._checked(self.choose(game.view(game.to_move)))
        if self.policy is not None:
            return self.policy.choose(game._state, moves, self._chance)
        return moves.at(self._chance.pick(moves.size))


@final
class Batch:
    """Each call gives a row for each game, end to end."""

    def __init__(self, solos: list[Solo]) -> None:
        self.solos = solos
        codec = solos[0].dealer.codec
        self._codec = codec
        self._blank_observations: vec[i16] = vec[i16]([0] * (len(solos) * codec.width()))
        self._blank_masks: vec[u8] = vec[u8]([0] * (len(solos) * len(codec.moves)))

    def step(self, actions: list[int]) -> None:
        """A game that has ended starts anew, whatever its action."""
        for place, solo in enumerate(self.solos):
            if solo.standing == GOING_ON:
                solo.step(actions[place])
            else:
                solo.restart()

    def observations(self) -> vec[i16]:
        sheet = Sheet(self._blank_observations[:])
        for solo in self.solos:
            self._codec.write(solo.episode.game._state, solo.seat, sheet)
        return sheet.cells

    def masks(self) -> vec[u8]:
        """A game that has ended allows every action, so that a masked policy can always pick one."""
        masks = self._blank_masks[:]
        actions, start = len(self._codec.moves), i64(0)
        for solo in self.solos:
            if solo.standing == GOING_ON:
                solo.episode.mark_legal_actions(masks, start)
            else:
                for action in range(start, start + actions):
                    masks[action] = 1
            start += actions
        return masks

    def rewards(self) -> vec[float]:
        return vec[float]([solo.reward for solo in self.solos])

    def standings(self) -> vec[i64]:
        return vec[i64]([solo.standing for solo in self.solos])

    def seats(self) -> vec[i64]:
        return vec[i64]([solo.seat for solo in self.solos])
