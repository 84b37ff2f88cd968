"""An exhaustive search of one seat's moves, against every reply and every fall of what it cannot see."""

from collections.abc import Iterable

from karibu.coach.puzzles.quest import Quest, TooWide
from karibu.engine.game import Game

_UNBOUNDED = 1_000_000


class Prover:
    """It raises TooWide rather than look at more than `budget` positions.

    A bound of `need` or more is a margin that the seat can be sure of. A lower one is a margin that it can be
    held to. So `bound >= need` is exact, while the figure itself may be further out.
    """

    def __init__(
        self, quest: Quest, budget: int, need: int = 0, known: dict[bytes, int] | None = None
    ) -> None:
        self.quest = quest
        self.need = need
        self.positions = 0
        self._budget = budget
        self._bounds = {} if known is None else known

    def bound(self, game: Game) -> int:
        self.positions += 1
        if self.positions > self._budget:
            raise TooWide
        view = game.view(self.quest.seat)
        margin = self.quest.margin(view)
        if margin is not None:
            return margin
        key = self.quest.key(view)
        if key not in self._bounds:
            mine = view["to_move"] == self.quest.seat
            self._bounds[key] = (
                self._best(game, self.quest.options(view)) if mine else self._worst(self.quest.replies(game))
            )
        return self._bounds[key]

    def bound_after(self, game: Game, move: str) -> int:
        return self._worst(self.quest.outcomes(game, move))

    def holds(self, game: Game) -> bool:
        return self.bound(game) >= self.need

    def _best(self, game: Game, moves: list[str]) -> int:
        best = -_UNBOUNDED
        for move in moves:
            best = max(best, self.bound_after(game, move))
            if best >= self.need:
                break
        return best

    def _worst(self, games: Iterable[Game]) -> int:
        worst = _UNBOUNDED
        for game in games:
            worst = min(worst, self.bound(game))
            if worst < self.need:
                break
        return worst
