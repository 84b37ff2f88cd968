"""The odds of Livingstone's next card and next stone."""

from collections import Counter

from karibu.engine.game import Game
from karibu.games.livingstone.pieces import GEM_NAMES
from karibu.games.starting import guide


def odds(game: Game, seat: int | None, next_cards: Counter[str]) -> dict[str, float]:
    """They are the same for every seat, since the bag is open and no hand can hold the Collapse."""
    view = game.view(None)
    found = {"page-analysis-odds-collapse": guide(view)["collapse_chance"]} if next_cards else {}
    bag: Counter[str] = Counter(view["bag"])
    if bag:
        found["page-analysis-odds-gem"] = sum(bag[gem] for gem in GEM_NAMES) / bag.total()
    return found
