"""The actions and the observations have a place only for the cards of the standard box."""

from karibu.engine.errors import InvalidInput
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.games.starting import full_rules


def require_standard_cards(view: Json) -> None:
    rules = full_rules(view)
    for group, names in rulebook_named(view["game"]).values.optional.items():
        for name in names:
            if name in rules[group]:
                raise InvalidInput("adapters-other-cards", name=name)
