"""Finds a view's screens, and shows how a game came out."""

from rich.console import RenderableType

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.terminal.board import Board
from karibu.terminal.jambo import JamboBoard
from karibu.terminal.layout import heading, words
from karibu.terminal.livingstone import LivingstoneBoard
from karibu.terminal.seats import Company

_BOARDS: dict[str, type[Board]] = {"jambo": JamboBoard, "livingstone": LivingstoneBoard}


def board_of(view: Json, company: Company) -> Board:
    return _BOARDS[view["game"]](view, company)


def final_score(game: Game, company: Company) -> list[RenderableType]:
    sheet = board_of(game.view(None), company).reckoning(game.at(0).view(None), game.events(None))
    return [heading(words("final-score")), *sheet, *([words("assisted")] if game.assisted else [])]
