"""A quick policy: it rates each legal move by rules of thumb, and picks the best."""

from mypy_extensions import i64

from karibu.engine.chance import Chance
from karibu.engine.moves import Move, Moves
from karibu.engine.state import State


class Policy:
    """It is given a whole state, for speed, but reads only what the seat to move knows."""

    def choose(self, state: State, moves: Moves, chance: Chance) -> Move:
        if moves.size == 1:
            return moves.at(0)
        self.prepare(state)
        best = moves.at(0)
        best_rating = self.rate(best)
        tied: i64 = 1
        for place in range(1, moves.size):
            move = moves.at(place)
            rating = self.rate(move)
            if rating > best_rating:
                best, best_rating, tied = move, rating, 1
            elif rating == best_rating:
                tied += 1
                if chance.pick(tied) == 0:
                    best = move
        return best

    def prepare(self, state: State) -> None:
        """Take in the decision, before its moves are rated."""
        raise NotImplementedError

    def rate(self, move: Move) -> float:
        raise NotImplementedError
