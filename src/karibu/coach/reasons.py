"""Puts moves into words. A reason is a fact that the engine computed."""

from collections import Counter
from itertools import islice

from karibu.coach.lines import Line
from karibu.coach.registry import coach_for
from karibu.coach.shapes import Reason
from karibu.engine.state import Json
from karibu.games.starting import from_view

MOST_REASONS = 3


def reasons(line: Line) -> list[Reason]:
    """The most telling facts about a line's first move."""
    game = line.snapshots[0].view["game"]
    # A card's effect is worded once, with the card.
    return [
        {
            "code": f"{game}-{code}" if code.startswith("effect-") else f"{game}-reason-{code}",
            "values": values,
        }
        for code, values in islice(coach_for(game).facts(line), MOST_REASONS)
    ]


def label(view: Json, move: str) -> Reason:
    """A move in words."""
    code, values = coach_for(view["game"]).label(move, view)
    return {"code": f"{view['game']}-move-{code}", "values": values}


def percent(share: float) -> int:
    """Only what is certain is 0 or 100."""
    return min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)


def unseen_cards(view: Json) -> Counter[str]:
    """The deck and the rivals' hands together, which are the same however they are dealt."""
    position = from_view(view, seed=0).position()
    hands = [player["hand"] for seat, player in enumerate(position["players"]) if seat != view["seat"]]
    return Counter(card for pile in [position["deck"], *hands] for card in pile)
