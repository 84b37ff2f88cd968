"""Puts moves into words. A reason is a fact that the engine computed, and a new game adds one entry here."""

from itertools import islice

from karibu.coach.lines import Line
from karibu.coach.reasons import jambo, livingstone
from karibu.coach.shapes import Reason

_FACTS = {"jambo": jambo.facts, "livingstone": livingstone.facts}
_LABELS = {"jambo": jambo.label, "livingstone": livingstone.label}
_MOST_REASONS = 3


def reasons(line: Line) -> list[Reason]:
    """The most telling facts about a line's first move."""
    game = line.sights[0].view["game"]
    facts = islice(_FACTS[game](line), _MOST_REASONS)
    # A card's effect is worded once, with the card.
    return [
        {
            "code": f"{game}-{code}" if code.startswith("effect-") else f"{game}-reason-{code}",
            "values": values,
        }
        for code, values in facts
    ]


def label(game: str, move: str) -> Reason:
    """A move in words."""
    code, values = _LABELS[game](move)
    return {"code": f"{game}-move-{code}", "values": values}
