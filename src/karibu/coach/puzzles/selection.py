"""Makes a collection of the puzzles that were found: varied, with no repeats, and graded."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import groupby

from karibu.coach.puzzles.collection import Puzzle, goal_type
from karibu.coach.puzzles.difficulty import failure_rate

GRADES = 3
FEWEST_IDEAS = 5


def collected(found: Sequence[Puzzle], count: int, kept: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """Up to `count` puzzles, the easiest first. All of `kept` stay, but one that is a repeat is retired."""
    riddles: set[Hashable] = set()

    def is_new(puzzle: Puzzle) -> bool:
        riddle, before = riddle_of(puzzle), len(riddles)
        riddles.add(riddle)
        return len(riddles) > before

    old = [replace(puzzle, retired=puzzle.retired or not is_new(puzzle)) for puzzle in map(_described, kept)]
    ids = {puzzle.id for puzzle in kept}
    new = [puzzle for puzzle in map(_described, found) if puzzle.id not in ids and is_new(puzzle)]
    old, new = ([replace(each, difficulty=failure_rate(each)) for each in some] for some in (old, new))
    offered = _varied([puzzle for puzzle in old if not puzzle.retired], new, count)
    return _graded(offered + [puzzle for puzzle in old if puzzle.retired])


def most_of_an_idea(count: int) -> int:
    return max(1, count // FEWEST_IDEAS)


def riddle_of(puzzle: Puzzle) -> Hashable:
    """The same for two puzzles of which one repeats the other.

    Proved ones do if they make the same kinds of move in the same order with the same cards. Measured ones do
    if they have the same solution and the same runner-up at the same stage of the game.
    """
    if puzzle.proved:
        verbs = groupby(move.partition(" ")[0] for move in puzzle.solution)
        return tuple(puzzle.themes), tuple(verb for verb, _ in verbs)
    losses = puzzle.losses[0]
    return puzzle.stage, tuple(puzzle.solution), min(losses, key=lambda move: losses[move], default=None)


def _described(puzzle: Puzzle) -> Puzzle:
    game = puzzle.opening()
    goal, view = goal_type(game.name), game.view(game.to_move)
    return replace(puzzle, idea=goal.idea(view, puzzle.solution), stage=goal.stage(view))


def _varied(chosen: list[Puzzle], candidates: list[Puzzle], count: int) -> list[Puzzle]:
    """Prefers the rarest idea so far, then its rarest goal and stage, and then the rarest difficulty."""
    used: Counter[Hashable] = Counter()

    def marks(puzzle: Puzzle) -> list[Hashable]:
        return [puzzle.idea, (puzzle.idea, puzzle.goal, puzzle.stage), round(4 * puzzle.difficulty)]

    for puzzle in chosen:
        used.update(marks(puzzle))
    most, kept = most_of_an_idea(count), len(chosen)
    while len(chosen) < count and (candidates := [each for each in candidates if used[each.idea] < most]):
        best = min(candidates, key=lambda each: [*(used[mark] for mark in marks(each)), -len(each.solution)])
        candidates.remove(best)
        chosen.append(best)
        used.update(marks(best))
    # If too few were found, the commonest ideas are over their share, and they were the last to be added.
    while len(chosen) > kept and _is_lopsided(chosen):
        chosen.pop()
    return chosen


def _is_lopsided(puzzles: list[Puzzle]) -> bool:
    ideas = Counter(puzzle.idea for puzzle in puzzles)
    return len(ideas) >= FEWEST_IDEAS and max(ideas.values()) > most_of_an_idea(len(puzzles))


def _graded(puzzles: list[Puzzle]) -> list[Puzzle]:
    """In equal parts. Where the bots fail equally often, a longer solution or a narrower lead is harder."""

    def hardness(puzzle: Puzzle) -> tuple[float, int, float, str]:
        lead = 0 if puzzle.proved else min(puzzle.losses[0].values())
        return puzzle.difficulty, len(puzzle.solution), -lead, puzzle.id

    ordered = sorted(puzzles, key=hardness)
    return [replace(each, grade=1 + GRADES * place // len(ordered)) for place, each in enumerate(ordered)]
