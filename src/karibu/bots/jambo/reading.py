"""Reads the rival's hand from their play: some cards stay in a hand longer, and a Guard is mostly played."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import cast

from karibu.engine.cardset import size
from karibu.engine.state import Json, State
from karibu.engine.tally import lacking, total
from karibu.games.jambo.cards import is_ware_card
from karibu.games.jambo.guide import family
from karibu.games.jambo.state import JamboState

# `benchmarks.hand_reading` counts these odds in games between nets.
ODDS_FILE = Path(__file__).with_name("hand_odds.json")
_ANSWERS = {"animal": "guard", "ware": "rain-maker"}
_MOST_LACKING = 3


def hand_odds(state: State, events: Sequence[Json]) -> list[float]:
    """For each kind of card, how much likelier than by chance a copy is to be in the rival's hand."""
    return [_counted().get(sort, 1.0) for sort in sorts(state, events)]


def sorts(state: State, events: Sequence[Json]) -> list[str]:
    """For each kind of card, the group whose odds it has. `events` are the latest that the mover saw."""
    jambo = cast(JamboState, state)
    rival, cards = jambo.other(jambo.chooser()), jambo.rules.cards
    hidden = max(size(rival.hand) - size(rival.shown), 1)
    gained = _gained_since_declining(events, rival.seat)
    found = []
    for card, name in enumerate(cards.names):
        if is_ware_card(card):
            lacks = min(total(lacking(rival.wares, cards.lots[card])), _MOST_LACKING)
            name = f"{total(cards.lots[card])} wares, lacking {lacks}"
        elif gained.get(name, hidden) < hidden:
            name = f"{name}, declined {'lately' if gained[name] else 'with this hand'}"
        found.append(name)
    return found


def _gained_since_declining(events: Sequence[Json], rival: int) -> dict[str, int]:
    """For each reaction that the rival has let pass, the unseen cards that they have gained since."""
    gained, since = 0, dict[str, int]()
    for event in reversed(events):
        if event["seat"] != rival:
            continue
        if event["code"] in ("keep", "pick", "draw"):
            gained += event.get("count", 1)
        elif event["code"] == "allow":
            since.setdefault(_ANSWERS[family(event["card"])], gained)
    return since


@cache
def _counted() -> Mapping[str, float]:
    odds: dict[str, float] = json.loads(ODDS_FILE.read_text(encoding="utf-8"))
    return odds
