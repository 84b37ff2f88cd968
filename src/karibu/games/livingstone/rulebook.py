"""Livingstone, as the engine sees it."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.engine.chance import FACES, Chance
from karibu.engine.errors import IllegalMove
from karibu.engine.fields import MOST_MONEY, MOST_MONEY_AT_START
from karibu.engine.moves import Move, Moves
from karibu.engine.result import Result
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json, Rules, State
from karibu.games.livingstone import deal, guide, guide_types, position, refusals, rounds, scoring, turn, view
from karibu.games.livingstone.events import NARRATOR
from karibu.games.livingstone.notation import NOTATION
from karibu.games.livingstone.pieces import CARD_NAMES, COLLAPSE, MOST_PLAYERS, STONE_NAMES
from karibu.games.livingstone.rules import PRESETS, LivingstoneRules
from karibu.games.livingstone.state import LivingstoneState


@final
class Livingstone(Rulebook):
    def set_up(self, rules: Rules, players: i64, chance: Chance) -> State:
        return rounds.set_up(cast(LivingstoneRules, rules), players, chance)

    def rules_of(self, state: State) -> Rules:
        return cast(LivingstoneState, state).rules

    def players_of(self, state: State) -> int:
        return cast(LivingstoneState, state).players()

    def list_moves(self, state: State, moves: Moves) -> None:
        turn.list_moves(cast(LivingstoneState, state), moves)

    def allows(self, state: State, move: Move, spare: Moves) -> bool:
        return turn.why_not(cast(LivingstoneState, state), move) is None

    def refusal(self, state: State, move: Move) -> IllegalMove:
        return refusals.refusal(cast(LivingstoneState, state), move)

    def apply(self, state: State, move: Move) -> None:
        turn.apply(cast(LivingstoneState, state), move)

    def result(self, state: State) -> Result:
        return scoring.result(cast(LivingstoneState, state))

    def view(self, state: State, seat: i64) -> Json:
        return view.view(cast(LivingstoneState, state), seat)

    def position(self, state: State) -> Json:
        return view.position(cast(LivingstoneState, state))

    def read_position(self, given: Json, chance: Chance) -> State:
        return position.read_position(given, chance, MOST_MONEY)

    def read_start(self, given: Json, chance: Chance) -> State:
        return position.read_position(given, chance, MOST_MONEY_AT_START)

    def deal(self, seen: Json, chance: Chance) -> Json:
        return deal.deal(seen, chance)

    def guide(self, state: State, seat: i64) -> Json:
        return cast(Json, guide.guide(cast(LivingstoneState, state), seat))

    def guide_type(self) -> type | None:
        return guide_types.LivingstoneGuide

    def public_scores(self, view: Json) -> list[int] | None:
        return [player["score"] for player in view["players"]]

    def secrets(self) -> str | None:
        return "karibu.games.livingstone.secrets:SECRETS"

    def never_held(self) -> list[str]:
        return [CARD_NAMES[COLLAPSE]]

    def ends_turn(self, move: str) -> bool:
        return move in ("end", "pass")


RULEBOOK: Final = Livingstone(
    "livingstone",
    range(2, MOST_PLAYERS + 1),
    4,
    PRESETS,
    NOTATION,
    NARRATOR,
    [CARD_NAMES, [str(face + 1) for face in range(FACES)], STONE_NAMES],
)
