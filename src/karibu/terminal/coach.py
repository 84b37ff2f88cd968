"""How the coach's hints and reviews look in the terminal."""

from shutil import get_terminal_size

from rich.console import Group, RenderableType
from rich.text import Text

from karibu.coach.reasons import percent
from karibu.coach.shapes import Advice, Hint, Mistake, Review, Verdict
from karibu.engine.state import Json
from karibu.terminal.chart import chart
from karibu.terminal.layout import NUMBER, QUIET, SEAT_STYLES, WARNING, grid, heading, percentage, words
from karibu.terminal.phrasing import phrased
from karibu.terminal.screen import WIDTH
from karibu.terminal.seats import SeatNames
from karibu.text import say

_NARROWEST_CHART = 40


def hint_sheet(game: str, hint: Hint) -> list[RenderableType]:
    return [heading(words("hint-title")), grid(_advice(game, advice) for advice in hint["moves"])]


def analysis_sheet(view: Json, analysis: Hint) -> list[RenderableType]:
    moves = grid(_advice(view["game"], advice) for advice in analysis["moves"])
    return [heading(words("analysis-title", seat=analysis["seat"])), moves, *doubts(view["rules"])]


def doubts(rules: str | Json) -> list[RenderableType]:
    """What the coach owns up to under those rules."""
    return [] if rules == "standard" else [Text(say("coach-changed-values"), QUIET)]


def review_sheet(review: Review, seats: SeatNames) -> list[RenderableType]:
    return [part for each in review["verdicts"] for part in _verdict(review, each, seats.names[each["seat"]])]


def decisions_sheet(game: str, verdict: Verdict) -> list[RenderableType]:
    """The part of a review that rests on the seat's own views alone."""
    title = words("review-mistakes", count=verdict["mistake_count"], decisions=verdict["decisions"])
    return [heading(title), *(part for mistake in verdict["mistakes"] for part in _mistake(game, mistake))]


def _advice(game: str, advice: Advice) -> tuple[Text, RenderableType]:
    """The chance, and beside it the move with its plan and its reasons."""
    move = Text(phrased(game, advice["move"]), "bold")
    if advice["plan"]:
        plan = ", ".join(phrased(game, each) for each in advice["plan"])
        move.append(f"  {words('plan', moves=plan)}", "not bold")
    reasons = " ".join(say(reason["code"], reason["values"]) for reason in advice["reasons"])
    return Text(percentage(advice["chance"]).rjust(5), NUMBER), Group(move, Text(reasons, QUIET))


def _verdict(review: Review, verdict: Verdict, name: str) -> list[RenderableType]:
    seat = verdict["seat"]
    chances = [moment["chances"][seat] for moment in review["moments"]]
    turns = [mistake["turn"] for mistake in verdict["mistakes"]]
    width = max(_NARROWEST_CHART, min(WIDTH, get_terminal_size().columns))
    return [
        heading(words("review-chart", player=name)),
        *chart(chances, turns, width, SEAT_STYLES[seat]),
        "",
        heading(words("review-story", player=name)),
        *_story(verdict),
        "",
        heading(words("review-mistakes", count=verdict["mistake_count"], decisions=verdict["decisions"])),
        *(part for mistake in verdict["mistakes"] for part in _mistake(review["game"], mistake)),
    ]


def _story(verdict: Verdict) -> list[RenderableType]:
    figures = {"luck": f"{round(100 * verdict['draw_luck']):+}"}
    if verdict["accuracy"] is not None:
        figures = {"accuracy": percentage(verdict["accuracy"])} | figures
    rows = [
        (say(f"review-{key}"), Text(figure.rjust(4), "bold"), Text(say(f"review-{key}-about"), QUIET))
        for key, figure in figures.items()
    ]
    return [*(Text(say(**sentence)) for sentence in verdict["story"]), grid(rows)]


def _mistake(game: str, mistake: Mistake) -> list[RenderableType]:
    loss = percent(mistake["better"]["chance"]) - percent(mistake["played"]["chance"])
    noise = round(100 * mistake["noise"])
    # The move's number is text, since it is to be typed, with no thousands separator.
    title = words("review-mistake", turn=mistake["turn"], move=str(mistake["at"] + 1), loss=loss, noise=noise)
    rows = [
        (Text(words(f"review-{key}"), QUIET), *_advice(game, mistake[key])) for key in ("played", "better")
    ]
    return [Text(title, WARNING), grid(rows, gap=1), ""]
