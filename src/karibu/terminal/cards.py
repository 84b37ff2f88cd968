"""A card as it is written on the screen: its name in its colour, and what it does."""

from collections import Counter
from collections.abc import Iterable

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.state import Json
from karibu.games.jambo.guide import family
from karibu.terminal.layout import grid, spaced, words
from karibu.text import say
from karibu.text.wording import card_name

WARE_STYLES = {
    "fruit": "red",
    "hides": "yellow",
    "salt": "cyan",
    "silk": "magenta",
    "tea": "green",
    "trinkets": "bright_blue",
}


def title(game: str, card: str, copies: int = 1) -> Text:
    name = card_name(game, card)
    text = Text(name, "bold")
    if "+" in card:
        wares = zip(name.split("+"), card.split("+"), strict=True)
        text = spaced((Text(word, WARE_STYLES[ware]) for word, ware in wares), "+")
    return spaced([text, f"\u00d7{copies}" if copies > 1 else ""], " ")


def effect(game: str, card: str, guide: Json) -> str:
    if card in guide.get("prices", ()):
        return words("jambo-prices", **guide["prices"][card])
    text = say(f"{game}-effect-{card}")
    is_utility = game == "jambo" and family(card) == "utility"
    return words("jambo-utility", effect=text) if is_utility else text


def described(game: str, cards: Iterable[str], guide: Json) -> RenderableType:
    return grid(
        (title(game, card, copies), effect(game, card, guide)) for card, copies in Counter(cards).items()
    )


def named(game: str, cards: Iterable[str]) -> Text:
    return spaced((title(game, card) for card in cards), ", ")


def counted(game: str, cards: Iterable[str]) -> Text:
    return spaced((title(game, card, copies) for card, copies in Counter(cards).items()), ", ")
