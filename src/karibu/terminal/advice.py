"""How the coach's advice looks in the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from karibu.coach.shapes import Advice, Hint
from karibu.terminal.layout import NUMBER, QUIET, grid, heading, words
from karibu.terminal.phrasing import phrased
from karibu.text import say


def hint_sheet(game: str, hint: Hint) -> list[RenderableType]:
    return [heading(words("hint-title")), grid(advice_row(game, advice) for advice in hint["moves"])]


def advice_row(game: str, advice: Advice) -> tuple[Text, RenderableType]:
    """The chance, and beside it the move with its plan and its reasons."""
    move = Text(phrased(game, advice["move"]), "bold")
    if advice["plan"]:
        plan = ", ".join(phrased(game, each) for each in advice["plan"])
        move.append(f"  {words('plan', moves=plan)}", "not bold")
    reasons = " ".join(say(reason["code"], reason["values"]) for reason in advice["reasons"])
    return Text(percentage(advice["chance"]).rjust(5), NUMBER), Group(move, Text(reasons, QUIET))


def percentage(chance: float) -> str:
    return words("chance", percent=round(100 * chance))
