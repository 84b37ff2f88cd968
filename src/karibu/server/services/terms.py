"""The terms on which members look for a game, and the table that is opened on them."""

import secrets
from collections.abc import Sequence

import karibu
from karibu.club.members import Member
from karibu.server.schemas.meeting import Terms
from karibu.server.schemas.requests import ClockSetting
from karibu.server.services.fair_tables import Fixture

ARRIVAL_SECONDS = 8.0
"""The others learn of the table only when their pages next ask."""


def checked(terms: Terms) -> str:
    """As they are stored: the same text for the same terms."""
    game = karibu.new_game(terms.game, players=terms.players, rules=terms.rules)
    clock = terms.clock and ClockSetting.model_validate(terms.clock.control, from_attributes=True)
    return terms.model_copy(update={"clock": clock, "game": game.name}).model_dump_json()


def read(text: str) -> Terms:
    return Terms.model_validate_json(text)


def is_live(terms: Terms) -> bool:
    """Whether a player who is not there when the game starts would soon lose it."""
    return terms.clock is not None and terms.clock.bank is not None


def fixture(terms: Terms, players: Sequence[Member | str]) -> Fixture:
    """With its seats drawn."""
    return Fixture(
        terms.game,
        secrets.SystemRandom().sample(players, len(players)),
        rated=terms.rated,
        rules=terms.rules,
        clock=terms.clock.control if terms.clock else None,
        arrival_seconds=ARRIVAL_SECONDS,
        spectators=terms.spectators,
    )
