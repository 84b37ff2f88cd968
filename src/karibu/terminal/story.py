"""Events, told as paragraphs: one for each run of a player's doings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.terminal.layout import QUIET, SEAT_STYLES, grid
from karibu.terminal.seats import Company
from karibu.text.wording import event_text


def paragraphs(
    game: str, events: Sequence[Json], company: Company, *, everything: bool = False
) -> RenderableType:
    rows = []
    told = events if everything else filter(is_news, events)
    for seat, run in groupby(told, key=lambda event: event["seat"]):
        name = "" if seat is None else company.names[seat]
        mark = Text("·", QUIET) if seat is None else Text("\u203a", SEAT_STYLES[seat])
        sentences: list[str] = []
        for event in _with_sales_joined(run):
            sentence = event_text(game, event, name)
            # Gifts of unknown size are told once a paragraph.
            if not (event["code"] == "donate" and "coins" not in event and sentence in sentences):
                sentences.append(sentence)
        rows.append((mark, Text(" ".join(sentences))))
    return grid(rows, gap=1)


def open_events(game: Game) -> list[Json]:
    """Each event as its own player saw it, which is for when the game is over."""
    versions = [game.events(seat) for seat in range(game.players)]
    return [seen[seen[0]["seat"] or 0] for seen in zip(*versions, strict=True)]


def _with_sales_joined(events: Iterable[Json]) -> list[Json]:
    """Gems are sold one at a time, but told together."""
    joined: list[Json] = []
    for event in events:
        if joined and "stones" in event and event["code"] == joined[-1]["code"] == "sell":
            last = joined.pop()
            stones: Counter[str] = Counter(last["stones"]) + Counter(event["stones"])
            event = event | {"stones": stones, "coins": last["coins"] + event["coins"]}
        joined.append(event)
    return joined


def is_news(event: Json) -> bool:
    """That a player did not react, or merely ended a turn, shows in what happens next."""
    return not (event["code"] == "allow" or (event["code"] == "end" and not event.get("bonus")))
