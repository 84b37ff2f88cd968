"""The games in which puzzles are looked for. Their bots go by rules of thumb, and use no net."""

from collections.abc import Iterator

from karibu.bots.registry import bots_for
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves
from karibu.engine.state import NOBODY, State
from karibu.games.registry import RULEBOOKS

_LEVEL = "casual"
_MOST_MOVES_IN_A_GAME = 5_000


def decisions(name: str, seed: int) -> Iterator[State]:
    """One state, as it stands before each move of a game."""
    rulebook, chance, moves = RULEBOOKS[name], Chance(seeded(seed), None), Moves()
    policy = bots_for(name).policy(_LEVEL)
    seats = range(min(3, rulebook.default_players), rulebook.default_players + 1)
    state = rulebook.set_up(rulebook.values.read(None), seats[seed % len(seats)], chance)
    for _ in range(_MOST_MOVES_IN_A_GAME):
        if state.to_move == NOBODY:
            return
        yield state
        moves.clear()
        rulebook.list_moves(state, moves)
        rulebook.apply(state, policy.choose(state, moves, chance))
