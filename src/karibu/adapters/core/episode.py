"""A game that is played by numbered actions, for rewards, and is stopped if it goes on too long."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from karibu.adapters.core.codec import NO_ACTION, Codec
from karibu.engine.arguments import bounded
from karibu.engine.game import Game
from karibu.engine.generator import Generator
from karibu.engine.moves import Move, Moves
from karibu.engine.state import NOBODY

# As in the arena.
MOST_TURNS: Final = 500


@final
class Episode:
    def __init__(self, codec: Codec, game: Game, turn: i64) -> None:
        self.codec = codec
        self.game = game
        self.turn: i64 = turn

    def __reduce__(self) -> tuple[Any, ...]:
        return Episode, (self.codec, self.game, self.turn)

    def copy(self) -> "Episode":
        return Episode(self.codec, self.game.copy(), self.turn)

    def is_stopped(self) -> bool:
        return self.turn > MOST_TURNS

    def to_move(self) -> i64:
        """NOBODY once the game is over, or stopped."""
        return i64(NOBODY) if self.is_stopped() else self.game._state.to_move

    def observation(self, seat: i64) -> vec[i16]:
        return self.codec.observation(self.game._state, seat)

    def legal_moves(self) -> Moves:
        """The list is used again by the next call."""
        moves = self.game._cleared_moves()
        if self.to_move() != NOBODY:
            self.codec.rulebook.list_moves(self.game._state, moves)
        return moves

    def legal_actions(self) -> list[int]:
        moves = self.legal_moves()
        actions = [int(self.codec.action_of(moves.at(place))) for place in range(moves.size)]
        return sorted([action for action in actions if action != NO_ACTION])

    def mark_legal_actions(self, mask: vec[u8], start: i64) -> None:
        moves = self.legal_moves()
        for place in range(moves.size):
            action = self.codec.action_of(moves.at(place))
            if action != NO_ACTION:
                mask[start + action] = 1

    def mask(self, seat: i64) -> vec[u8]:
        mask = self.codec.blank_mask[:]
        if seat == self.to_move():
            self.mark_legal_actions(mask, 0)
        return mask

    def allows(self, move: Move) -> bool:
        return self.codec.rulebook.allows(self.game._state, move, self.game._cleared_moves())

    def checked(self, action: object) -> Move:
        """The move of a legal action. Any other raises an error that says why."""
        return self.game._checked(self.codec.texts[bounded(action, "action", 0, len(self.codec.moves) - 1)])

    def make(self, move: Move) -> None:
        """Make a legal move."""
        state = self.game._state
        active = self.codec.active(state)
        self.game._make(move)
        if state.to_move != NOBODY and self.codec.active(state) != active:
            self.turn += 1

    def play_out(self, generator: Generator) -> None:
        """Uniformly random moves, to the end."""
        chance = self.game._state.chance
        chance.generator = generator
        while self.to_move() != NOBODY:
            moves = self.legal_moves()
            self.make(moves.at(chance.pick(moves.size)))

    def rewards(self) -> list[float]:
        """They sum to zero, and a lone winner has 1. All are zero unless the game has reached its end."""
        players, result = self.game.players, self.game.result
        if result is None:
            return [0.0] * players
        win = (players / len(result.winners) - 1) / (players - 1)
        return [win if seat in result.winners else self.loss() for seat in range(players)]

    def loss(self) -> float:
        return -1 / (self.game.players - 1)
