"""What a player can look up during a game: the commands, the rules and the cards."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.games.starting import full_rules
from karibu.terminal.board import Board
from karibu.terminal.layout import NUMBER, QUIET, WARNING, grid, heading, words
from karibu.text import say
from karibu.text.catalogue import ids_in
from karibu.text.figures import standard_figures
from karibu.text.wording import card_name, folded

COMMANDS = ("help", "rules", "hand", "cards", "discards", "log", "table", "hint", "undo", "quit")
_STANDING_STYLES = {"summary": QUIET, "public": "cyan", "house": WARNING}


class _Paragraph(NamedTuple):
    section: str
    kind: str
    card: str | None
    text: str


def commands(game: str) -> list[RenderableType]:
    rows = [(Text(words(f"command-{name}"), NUMBER), words(f"about-{name}")) for name in COMMANDS[1:]]
    return [heading(words("help-title")), words("how-to-move"), words(f"{game}-how-to-read"), "", grid(rows)]


def rules(game: str, topic: str, figures: Json | None = None) -> list[RenderableType]:
    """All the rules, or the sections whose title has the topic, or else those that speak of it."""
    sections = [list(run) for _, run in groupby(_paragraphs(game, figures), key=lambda each: each.section)]
    found = [section for section in sections if folded(topic) in folded(section[0].text)] or [
        [section[0], *speaking]
        for section in sections
        if (speaking := [each for each in section[1:] if folded(topic) in folded(each.text)])
    ]
    if not found:
        raise InvalidInput("terminal-no-such-topic", typed=quoted(topic))
    parts: list[RenderableType] = []
    if not topic:
        legend = grid((_standing(kind), say(f"rules-about-{kind}")) for kind in _STANDING_STYLES)
        parts = [heading(say(f"{game}-title")), say(f"{game}-credit"), say("rules-standings"), legend]
    for section in found:
        parts += ["", heading(Text(section[0].text, "bold")), _with_standings(section[1:])]
    return parts


def card_list(board: Board, typed: str) -> list[RenderableType]:
    """The cards whose names have what was typed, with its rules if there is just one."""
    game = board.game
    deck = full_rules(board.view).get("cards", {})
    sought = _letters(typed)
    names = {card: (_letters(card), _letters(card_name(game, card))) for card in deck}
    found = [card for card in deck if sought in names[card]] or [
        card for card in deck if any(sought in name for name in names[card])
    ]
    if not found:
        raise InvalidInput("terminal-no-such-card", typed=quoted(typed))
    rows = [(board.card_title(card, deck[card]), board.card_effect(card)) for card in found]
    # The rule book has the standard amounts.
    changed = {name.rpartition("-")[0] for name, _ in board.figures.items() - standard_figures().items()}
    about = [each for each in _paragraphs(game) if [each.card] == found and each.card not in changed]
    return [grid(rows), _with_standings(about)]


def discards(board: Board) -> list[RenderableType]:
    pile = board.view.get("discard", [])
    return [words("discard-pile", count=len(pile)), board.named(pile)]


def _paragraphs(game: str, figures: Json | None = None) -> list[_Paragraph]:
    ids = sorted(ids_in("rules"))
    matches = (re.fullmatch(rf"rules-{game}-(\d+)-\d+-([a-z]+)(?:-(.+))?", name) for name in ids)
    return [_Paragraph(match[1], match[2], match[3], say(match[0], figures)) for match in matches if match]


def _with_standings(paragraphs: Sequence[_Paragraph]) -> RenderableType:
    return grid((_standing(each.kind), each.text) for each in paragraphs)


def _standing(kind: str) -> Text:
    widest = max(len(say(f"rules-standing-{each}")) for each in _STANDING_STYLES)
    return Text(say(f"rules-standing-{kind}").ljust(widest), _STANDING_STYLES[kind])


def _letters(name: str) -> str:
    return re.sub(r"[\s+-]", "", folded(name))
