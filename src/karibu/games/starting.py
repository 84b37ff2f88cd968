"""The ways to start a game: new, or from a position, a view or a record."""

from collections.abc import Iterator
from typing import Any

from karibu.engine.arguments import bounded
from karibu.engine.chance import Chance
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.game import Game, resumed, set_up
from karibu.engine.generator import freshly_seeded, seeded
from karibu.engine.pasted import read_position, split_records
from karibu.engine.replay import replayed
from karibu.engine.rulebook import Rulebook
from karibu.engine.state import NOBODY, Json, State
from karibu.games.registry import rulebook_named


def new_game(
    name: str, players: int | None = None, seed: int | None = None, rules: str | Json | None = "standard"
) -> Game:
    """A new game. `rules` is a preset's name, or a table of the values that differ from `standard`."""
    rulebook = rulebook_named(name)
    seats = rulebook.default_players if players is None else players
    seats = bounded(seats, "players", rulebook.min_players, rulebook.max_players)
    return set_up(rulebook, rulebook.values.read(rules), seats, seeded(seed), None)


def new_game_like(game: Game) -> Game:
    """A new game for as many players, under the same rules of the same edition."""
    return set_up(game._rulebook, game._rulebook.rules_of(game._state), game.players, seeded(None), None)


def from_position(position: Json | str | bytes, seed: int | None = None) -> Game:
    """The game at a position, given as a dict or as JSON text. An impossible one raises InvalidInput."""
    table: Any = position
    if isinstance(position, str | bytes) and (table := read_position(position)) is None:
        raise InvalidInput("position-not-found")
    rulebook, chance = _rulebook_of(table, "position"), Chance(seeded(seed), None)
    start = rulebook.read_start(table, chance)
    return resumed(rulebook, start, chance.generator)


def hands_left_out(position: Json) -> list[int]:
    """The seats of a valid position that have neither `hand` nor `hand_size`, and so hold no card."""
    players = enumerate(position["players"])
    return [seat for seat, player in players if "hand" not in player and player.get("hand_size") is None]


def hands_partly_unknown(position: Json) -> list[int]:
    """The seats of a valid position that hold unknown cards, which are dealt at random."""
    players = enumerate(position["players"])
    return [seat for seat, each in players if (each.get("hand_size") or 0) > len(each.get("hand") or ())]


def from_view(view: Json, seed: int | None = None) -> Game:
    """A game dealt at random among those that fit a view."""
    chance = Chance(seeded(seed), None)
    rulebook, start = dealt(view, chance)
    return resumed(rulebook, start, chance.generator)


def replay(text: str | bytes, seed: int | None = None) -> Game:
    """The game that a record holds. The seed governs only what follows."""
    return replayed(text, rulebook_named, seeded(seed))


def replay_all(text: str | bytes) -> Iterator[Game]:
    """The games of all the records in a text or in a file's bytes. A bad one raises when its turn comes."""
    return map(replay, split_records(text))


def dealt(view: Json, chance: Chance) -> tuple[Rulebook, State]:
    """A bare state that fits a view, for those who need no history."""
    rulebook = _rulebook_of(view, "view")
    state = rulebook.read_position(rulebook.deal(view, chance), chance)
    return rulebook.under(rulebook.rules_of(state)), state


def guide(view: Json) -> Json:
    """Prices, odds and refusals to show beside a view. It comes from the view, so it leaks nothing."""
    rulebook, state = dealt(view, Chance(freshly_seeded(), None))
    return rulebook.guide(state, NOBODY if view["seat"] is None else view["seat"])


def rules_of(holder: Json) -> str | Json:
    """The `rules` with which `new_game` starts a game like that of a view or a position, edition included."""
    values = _rulebook_of(holder, "view").values
    return values.standalone(values.of(holder))


def full_rules(view: Json) -> Json:
    """Every price, bonus and count of the rules of a view or a position, as a rules table."""
    return _rulebook_of(view, "view").values.of(view).full()


def _rulebook_of(given: Any, where: str) -> Rulebook:
    table = Fields(given, where, None)
    rulebook = rulebook_named(table.needed("game"))
    rulebook.values.edition_of(table)
    return rulebook
