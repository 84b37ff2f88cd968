"""What lessons and puzzles share: a learner's attempt, as the page is told of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from karibu.coach.shapes import Reason
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named


@dataclass(frozen=True)
class Frame:
    """The table after one move, as the learner sees it."""

    view: Json
    events: list[Json]
    mover: int | None


@dataclass
class Attempt:
    """`played` has the learner's moves that were accepted, and `mistake` says why the next one was not."""

    seat: int
    task: Reason
    frames: list[Frame]
    played: list[str] = field(default_factory=list)
    mistake: Reason | None = None
    forgiven: bool = False
    """The mistake is no wrong answer, and costs no tick."""
    suggested: list[str] = field(default_factory=list)
    line: list[str] = field(default_factory=list)
    """The first of `suggested`, and the picks of the same kind that go with it."""
    quiz: bool = True
    step: int = 0
    done: bool = False
    reasons: list[Reason] = field(default_factory=list)
    """Once it is done, what speaks for the solution."""
    plan: list[Reason] = field(default_factory=list)
    """And the coach's moves that those words lead up to."""

    @classmethod
    def at(cls, game: Game, seat: int, task: Reason) -> "Attempt":
        return cls(seat, task, [Frame(game.view(seat), [], None)])

    def watch(self, game: Game) -> None:
        """Take in the move that has just been made."""
        events = game.events(self.seat, game.move_count - 1)
        # A puzzle deals the hidden cards afresh as it goes, and each deal counts its moves from 0.
        numbered = [event | {"move": len(self.frames)} for event in events]
        self.frames.append(Frame(game.view(self.seat), numbered, game.history()[-1][0]))

    def play_unopposed(self, game: Game, move: str) -> None:
        """Make a move of the learner's, and pass for each rival who is asked to react."""
        game.play(move)
        self.played.append(move)
        self.watch(game)
        while game.to_move not in (self.seat, None) and rulebook_named(game.name).is_reaction(
            game.view(None)
        ):
            game.play("pass")
            self.watch(game)


def first_run(line: Iterator[str]) -> list[str]:
    """The first move, and those straight after it that have the same verb."""
    return list(next(groupby(line, key=lambda move: move.partition(" ")[0]))[1])


def in_steps(moves: list[str], together: int) -> list[list[str]]:
    """Each move on its own, but for the last `together`, which were confirmed with one button."""
    single = max(0, len(moves) - together)
    return [[move] for move in moves[:single]] + ([moves[single:]] if moves[single:] else [])


def after(game: Game, move: str) -> Game:
    """A copy with the move made. An illegal one raises IllegalMove."""
    later = game.copy()
    later.play(move)
    return later


def spelt(game: Game, move: str) -> str:
    """A move as `legal_moves` spells it. An illegal one raises IllegalMove."""
    return after(game, move).history()[-1][1]
