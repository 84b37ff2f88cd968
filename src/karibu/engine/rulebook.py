"""The protocol that each game gives the engine."""

import pkgutil
from typing import Any

from mypy_extensions import i64

from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove
from karibu.engine.events import Narrator
from karibu.engine.moves import Move, Moves
from karibu.engine.notation import Notation
from karibu.engine.presets import Presets
from karibu.engine.result import Result
from karibu.engine.state import Json, Rules, State


class Rulebook:
    """One game. `outcome_names` words the items of a shuffle, a roll and a draw of stones in a record."""

    def __init__(
        self,
        name: str,
        seats: range,
        default_players: int,
        values: Presets,
        notation: Notation,
        narrator: Narrator,
        outcome_names: list[list[str]],
    ) -> None:
        self.name = name
        self.min_players = seats[0]
        self.max_players = seats[-1]
        self.default_players = default_players
        self.values = values
        self.presets = values.names
        self.notation = notation
        self.narrator = narrator
        self.outcome_names = outcome_names

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (f"{type(self).__module__}:RULEBOOK",)

    def under(self, rules: Rules) -> "Rulebook":
        """The rulebook to play these rules by. It is another only if they give cards other names."""
        return self

    def full_rules(self, rules: object) -> Json:
        """Every value of a preset, or of a table of changes."""
        return self.values.read(rules).full()

    def set_up(self, rules: Rules, players: i64, chance: Chance) -> State:
        raise NotImplementedError

    def rules_of(self, state: State) -> Rules:
        raise NotImplementedError

    def players_of(self, state: State) -> int:
        raise NotImplementedError

    def list_moves(self, state: State, moves: Moves) -> None:
        """Add the legal moves of a game that is not over."""
        raise NotImplementedError

    def allows(self, state: State, move: Move, spare: Moves) -> bool:
        raise NotImplementedError

    def refusal(self, state: State, move: Move) -> IllegalMove:
        """Why a move is not allowed."""
        raise NotImplementedError

    def apply(self, state: State, move: Move) -> None:
        """Make a legal move."""
        raise NotImplementedError

    def result(self, state: State) -> Result:
        """The result of a game that is over."""
        raise NotImplementedError

    def view(self, state: State, seat: i64) -> Json:
        """What a seat knows, or with NOBODY a spectator."""
        raise NotImplementedError

    def position(self, state: State) -> Json:
        raise NotImplementedError

    def read_position(self, given: Json, chance: Chance) -> State:
        raise NotImplementedError

    def read_start(self, given: Json, chance: Chance) -> State:
        """A position that someone starts a game from. Its limits may be tighter, to leave room for play."""
        return self.read_position(given, chance)

    def deal(self, seen: Json, chance: Chance) -> Json:
        """A position, at random among those that fit a view."""
        raise NotImplementedError

    def guide(self, state: State, seat: i64) -> Json:
        """What a client shows beside a seat's view: prices, odds, and why things cannot be done."""
        return {}

    def guide_type(self) -> type | None:
        """The TypedDict that describes a guide."""
        return None

    def secrets(self) -> str | None:
        """The dotted name of the game's `Secrets`, without which no seat's record can be written."""
        return None

    def never_held(self) -> list[str]:
        """The cards that act as they are drawn, and so are never in a hand."""
        return []

    def reactions(self) -> list[str]:
        """The cards that are played only in answer to a rival's move."""
        return []

    def is_reaction(self, view: Json) -> bool:
        """Whether the seat to move is asked only to play a reaction or to `pass`. Any seat's view tells."""
        return False

    def is_openly_forced(self, view: Json) -> bool:
        """Whether everyone can see if the seat to move has a choice, so that moving for it tells nothing."""
        return False

    def public_scores(self, view: Json) -> list[int] | None:
        """Each seat's score so far, as everyone sees it."""
        return None

    def ends_turn(self, move: str) -> bool:
        return move == "end"


def _named(name: str) -> Any:
    """Pickles of release 0.1 name this function."""
    return pkgutil.resolve_name(f"karibu.games.{name}.rulebook:RULEBOOK")
