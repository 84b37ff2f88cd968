"""Jambo, as the engine sees it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, cast, final

from mypy_extensions import i64

from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove
from karibu.engine.fields import MOST_MONEY, MOST_MONEY_AT_START
from karibu.engine.moves import Move, Moves, thing_of, verb_of
from karibu.engine.result import Result
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json, Rules, State
from karibu.games.jambo import actions, auction, deal, guide, guide_types, position, refusals, turn, view
from karibu.games.jambo.card_list import list_named
from karibu.games.jambo.cards import CARD_NAMES
from karibu.games.jambo.events import narrator_for
from karibu.games.jambo.notation import BID
from karibu.games.jambo.reactions import REACTIONS
from karibu.games.jambo.rules import PRESETS, JamboRules
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, NO_STEP


@final
class Jambo(Rulebook):
    def __init__(self, names: tuple[str, ...]) -> None:
        cards = list_named(names)
        narrator = narrator_for(cards.names)
        super().__init__("jambo", range(2, 3), 2, PRESETS, cards.notation, narrator, [cards.names, [], []])
        self._cards = cards

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_cards, (tuple(self._cards.names),)

    def under(self, rules: Rules) -> Rulebook:
        cards = cast(JamboRules, rules).cards
        return self if cards is self._cards else _with_cards(tuple(cards.names))

    def set_up(self, rules: Rules, players: i64, chance: Chance) -> State:
        return turn.set_up(cast(JamboRules, rules), chance)

    def rules_of(self, state: State) -> Rules:
        return cast(JamboState, state).rules

    def players_of(self, state: State) -> int:
        return 2

    def list_moves(self, state: State, moves: Moves) -> None:
        turn.list_moves(cast(JamboState, state), moves)

    def allows(self, state: State, move: Move, spare: Moves) -> bool:
        jambo = cast(JamboState, state)
        if jambo.step == NO_STEP:
            return actions.why_not_act(jambo, verb_of(move), thing_of(move)) is None
        if jambo.step == BIDDING and verb_of(move) == BID:
            # Listing would take as long as the bidder is rich.
            return auction.why_not_bid(jambo, thing_of(move)) is None
        turn.list_moves(jambo, spare)
        return spare.includes(move)

    def refusal(self, state: State, move: Move) -> IllegalMove:
        return refusals.refusal(cast(JamboState, state), move)

    def apply(self, state: State, move: Move) -> None:
        turn.apply(cast(JamboState, state), move)

    def result(self, state: State) -> Result:
        return actions.result(cast(JamboState, state))

    def view(self, state: State, seat: i64) -> Json:
        return view.view(cast(JamboState, state), seat)

    def position(self, state: State) -> Json:
        return view.position(cast(JamboState, state))

    def read_position(self, given: Json, chance: Chance) -> State:
        return position.read_position(given, chance, MOST_MONEY)

    def read_start(self, given: Json, chance: Chance) -> State:
        return position.read_position(given, chance, MOST_MONEY_AT_START)

    def deal(self, seen: Json, chance: Chance) -> Json:
        return deal.deal(seen, chance)

    def guide(self, state: State, seat: i64) -> Json:
        return cast(Json, guide.guide(cast(JamboState, state), seat))

    def guide_type(self) -> type | None:
        return guide_types.JamboGuide

    def secrets(self) -> str | None:
        return "karibu.games.jambo.secrets:SECRETS"

    def reactions(self) -> list[str]:
        return list(REACTIONS)

    def is_reaction(self, view: Json) -> bool:
        # A reaction's step has the name of its card.
        return view["pending"] is not None and view["pending"]["step"] in REACTIONS

    def is_openly_forced(self, view: Json) -> bool:
        if view["pending"] is None:
            return bool(view["actions"] == 0)
        return view["pending"]["step"] in ("take-ware", "give-ware", "store", "scrap", "make-room", "bid")

    def public_scores(self, view: Json) -> list[int] | None:
        return [player["gold"] for player in view["players"]]


RULEBOOK: Final = Jambo(tuple(CARD_NAMES))
_other_rulebook: Final[Callable[[tuple[str, ...]], Jambo]] = lru_cache(maxsize=64)(Jambo)


def _with_cards(names: tuple[str, ...]) -> Jambo:
    return RULEBOOK if list(names) == CARD_NAMES else _other_rulebook(names)
