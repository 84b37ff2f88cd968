"""Roll as often as you dare, and hold to bank what you rolled. A 1 loses it. The first to the goal wins."""

from karibu.engine.errors import IllegalMove
from karibu.engine.events import Narrator
from karibu.engine.fields import Fields
from karibu.engine.moves import move_of, verb_of
from karibu.engine.notation import Notation
from karibu.engine.presets import Presets
from karibu.engine.result import Result
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import NOBODY, Rules, State
from karibu.engine.tally import nth

ROLL, HOLD, NO_AMOUNT = range(3)
PRESETS = Presets({"goal": 30}, {}, lambda table: {"goal": table.number("goal", 1, 100)}, Rules)


class PigState(State):
    def __init__(self, rules, chance, scores, pot=0, to_move=0):
        super().__init__(chance)
        self.rules, self.scores, self.pot, self.to_move = rules, list(scores), pot, to_move

    def copy(self, chance):
        return PigState(self.rules, chance, self.scores, self.pot, self.to_move)


def why_not(state, move):
    if verb_of(move) == NO_AMOUNT:
        return "pig-no-such-move"
    return "pig-nothing-to-hold" if verb_of(move) == HOLD and not state.pot else None


class Pig(Rulebook):
    def set_up(self, rules, players, chance):
        return PigState(rules, chance, [0] * players)

    def rules_of(self, state):
        return state.rules

    def players_of(self, state):
        return len(state.scores)

    def list_moves(self, state, moves):
        for verb in (ROLL, HOLD):
            if not why_not(state, move_of(verb, 0)):
                moves.add(verb, 0)

    def allows(self, state, move, spare):
        return not why_not(state, move)

    def refusal(self, state, move):
        return IllegalMove(why_not(state, move))

    def apply(self, state, move):
        seat = state.to_move
        if verb_of(move) == ROLL:
            face = nth(state.chance.roll(1), 0) + 1
            state.note("roll", seat, face)
            if face > 1:
                state.pot += face
                return
        else:
            state.scores[seat] += state.pot
            state.note("hold", seat, state.pot)
        won = state.scores[seat] >= state.rules.full()["goal"]
        state.pot, state.to_move = 0, NOBODY if won else (seat + 1) % len(state.scores)

    def result(self, state):
        return Result([state.scores.index(max(state.scores))], list(state.scores), [])

    def view(self, state, seat):
        return self.position(state)  # Pig has no secrets.

    def position(self, state):
        return {
            "game": "pig",
            "edition": state.rules.edition,
            "rules": state.rules.brief(),
            "players": [{"score": score} for score in state.scores],
            "pot": state.pot,
            "active": state.to_move,
        }

    def read_position(self, given, chance):
        table = Fields(given, "position", None)
        scores = [player.number("score", 0, 1000, 0) for player in table.parts("players", ["score"], 2, 4)]
        active = table.number("active", NOBODY, len(scores) - 1, 0)
        return PigState(PRESETS.of(given), chance, scores, table.number("pot", 0, 1000, 0), active)

    def deal(self, seen, chance):
        return seen


RULEBOOK = Pig(
    "pig",
    range(2, 5),
    2,
    PRESETS,
    Notation({move_of(ROLL, 0): "throw", move_of(HOLD, 0): "hold"}, NO_AMOUNT, "stake"),
    Narrator({"roll": "face", "hold": "points"}, {}, frozenset({"roll"})),
    [[], list("123456"), []],
)
