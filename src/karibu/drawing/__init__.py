"""Draws a game for a program's user: as text, as SVG for a notebook, or as pixels."""

import pkgutil

from karibu.drawing.picture import Picture
from karibu.drawing.svg import svg_of
from karibu.engine.game import Game
from karibu.games.registry import manifest_of


def as_text(game: Game, seat: int | None = None) -> str:
    """The table as a seat sees it in the terminal, without colour. With no seat, the open table."""
    if not manifest_of(game.name).has("screens"):
        return repr(game)
    # By name, as a manifest's parts are, since the terminal is built on all that calls this.
    table: str = pkgutil.resolve_name("karibu.terminal.printout:printout")(game.view(seat))
    return table


def as_picture(game: Game, seat: int | None = None) -> Picture:
    """Its size depends only on the game, and on whether a seat looks, so that pictures make a film."""
    picture: Picture = manifest_of(game.name).load("picture")(game.view(seat))
    return picture


def as_svg(game: Game) -> str | None:
    """None tells a notebook that the game has no picture."""
    return svg_of(as_picture(game)) if manifest_of(game.name).has("picture") else None
