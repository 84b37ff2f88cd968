"""An exhaustive search of one seat's moves, against every reply and every fall of what it cannot see."""

from collections import deque
from collections.abc import Iterable, Iterator

from karibu.coach.puzzles.goal import Goal, TooWide
from karibu.engine.game import Game

_UNBOUNDED = 1_000_000


class Prover:
    """It raises TooWide rather than look at more than `budget` positions.

    A bound of `need` or more is a margin that the seat can be sure of. A lower one is a margin that it can be
    held to. So `bound >= need` is exact, while the figure itself may be further out.
    """

    def __init__(self, goal: Goal, budget: int, need: int = 0, known: dict[bytes, int] | None = None) -> None:
        self.goal = goal
        self.need = need
        self.positions = 0
        self._budget = budget
        self._bounds = {} if known is None else known

    def bound(self, game: Game) -> int:
        self.positions += 1
        if self.positions > self._budget:
            raise TooWide
        view = game.view(self.goal.seat)
        margin = self.goal.margin(view)
        if margin is not None:
            return margin
        key = self.goal.key(view)
        if key not in self._bounds:
            mine = view["to_move"] == self.goal.seat
            self._bounds[key] = (
                self._best(game, self.goal.options(view)) if mine else self._worst(self.goal.replies(game))
            )
        return self._bounds[key]

    def bound_after(self, game: Game, move: str) -> int:
        return self._worst(self.goal.outcomes(game, move))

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


def follow(prover: Prover, game: Game, move: str) -> list[Game]:
    """The game after a sound move, and after each reply. What is hidden falls as badly as it can."""
    goal = prover.goal
    games = [min(goal.outcomes(game, move), key=prover.bound)]
    while is_open(prover, games[-1]) and games[-1].to_move != goal.seat:
        games.append(min(goal.replies(games[-1]), key=prover.bound))
    return games


def is_open(prover: Prover, game: Game) -> bool:
    return prover.goal.margin(game.view(prover.goal.seat)) is None


def sound_moves(prover: Prover, game: Game) -> Iterator[str]:
    """The moves after which the goal is still certain."""
    options = prover.goal.options(game.view(prover.goal.seat))
    return (move for move in options if prover.bound_after(game, move) >= prover.need)


def every_line(prover: Prover, start: Game) -> Iterator[tuple[list[str], Game]]:
    """Each position that sound moves lead to, with a shortest way there, the nearest first."""
    goal = prover.goal
    waiting: deque[tuple[list[str], Game]] = deque([([], start)])
    met = set()
    while waiting:
        line, game = waiting.popleft()
        yield line, game
        for move in sound_moves(prover, game) if is_open(prover, game) else ():
            later = follow(prover, game, move)[-1]
            key = goal.key(later.view(goal.seat))
            if key not in met:
                met.add(key)
                waiting.append(([*line, move], later))
