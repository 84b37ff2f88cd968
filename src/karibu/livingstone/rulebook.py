"""Livingstone, as the engine sees it."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.engine.chance import FACES, Chance
from karibu.engine.errors import IllegalMove
from karibu.engine.moves import Move, Moves
from karibu.engine.result import Result
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json, Rules, State
from karibu.livingstone import deal, guide, position, refusals, rounds, scoring, turn, view
from karibu.livingstone.events import NARRATOR
from karibu.livingstone.notation import NOTATION
from karibu.livingstone.pieces import CARD_NAMES, MOST_PLAYERS, STONE_NAMES
from karibu.livingstone.rules import PRESETS, LivingstoneRules
from karibu.livingstone.state import River


@final
class Livingstone(Rulebook):
    def set_up(self, rules: Rules, players: i64, chance: Chance) -> State:
        return rounds.set_up(cast(LivingstoneRules, rules), players, chance)

    def rules_of(self, state: State) -> Rules:
        return cast(River, state).rules

    def players_of(self, state: State) -> int:
        return cast(River, state).players()

    def list_moves(self, state: State, moves: Moves) -> None:
        turn.list_moves(cast(River, state), moves)

    def allows(self, state: State, move: Move, spare: Moves) -> bool:
        return turn.why_not(cast(River, state), move) is None

    def refusal(self, state: State, move: Move) -> IllegalMove:
        return refusals.refusal(cast(River, state), move)

    def apply(self, state: State, move: Move) -> None:
        turn.apply(cast(River, state), move)

    def result(self, state: State) -> Result:
        return scoring.result(cast(River, state))

    def view(self, state: State, seat: i64) -> Json:
        return view.view(cast(River, state), seat)

    def position(self, state: State) -> Json:
        return view.position(cast(River, state))

    def read_position(self, given: Json, chance: Chance) -> State:
        return position.read_position(given, chance)

    def deal(self, seen: Json, chance: Chance) -> Json:
        return deal.deal(seen, chance)

    def guide(self, state: State, seat: i64) -> Json:
        return guide.guide(cast(River, state), seat)


RULEBOOK: Final = Livingstone(
    "livingstone",
    range(2, MOST_PLAYERS + 1),
    4,
    PRESETS,
    NOTATION,
    NARRATOR,
    [CARD_NAMES, [str(face + 1) for face in range(FACES)], STONE_NAMES],
)
