"""Words and scales the figures, for the report and the terminal."""

import math
from dataclasses import dataclass

from karibu.lab.stats.differences import Comparison
from karibu.lab.stats.survey import MOST_NAMED, Survey
from karibu.lab.stats.topics import UNNAMED, Items, Kind, Topic
from karibu.lab.stats.totals import LARGEST_ITEM, Figure, Totals
from karibu.text import say
from karibu.text.system import cause_of
from karibu.text.wording import card_name, numeral


@dataclass(frozen=True)
class Row:
    """`places` are the value's and its interval's, in hundredths of the chart's width."""

    label: str
    series: str
    cases: str
    value: str
    interval: str
    places: tuple[float, float, float]
    stands_out: bool


@dataclass(frozen=True)
class Chart:
    title: str
    about: str
    rows: list[Row]
    par: float | None
    top: str


@dataclass(frozen=True)
class Difference:
    """It `stands_out` if its interval excludes 0."""

    label: str
    series: str
    value: str
    interval: str
    stands_out: bool


def heading(totals: Totals) -> str:
    game, players, rules = totals.setting
    named = say("stats-own-rules") if rules.startswith("{") else _rules_name(totals)
    return say(
        "stats-heading",
        {"game": say(f"{game}-title"), "players": players, "rules": named, "games": totals.games},
    )


def comparison_heading(comparison: Comparison) -> str:
    game, players, _ = comparison.base.setting
    rules = {"base": _rules_name(comparison.base), "other": _rules_name(comparison.other)}
    return say("stats-difference-heading", {"game": say(f"{game}-title"), "players": players} | rules)


def differences(comparison: Comparison, name: str) -> list[Difference]:
    topic = comparison.base.topics[name]
    return [
        Difference(
            _label(comparison.base.setting.game, topic, figure),
            figure.series and say(f"stats-item-{figure.series}"),
            _shown(topic, figure.estimate.value, "+"),
            " \N{HORIZONTAL ELLIPSIS} ".join(
                _shown(topic, end, "+") for end in figure.estimate.interval or ()
            ),
            bool(figure.estimate.interval and not _span(figure)[0] <= 0 <= _span(figure)[1]),
        )
        for figure in comparison.figures(name)
    ]


def omissions(survey: Survey) -> list[str]:
    """A line for each reason to leave records out, and for the first few that cannot be read."""
    lines = [say(f"stats-left-out-{why}", {"count": count}) for why, count in sorted(survey.left_out.items())]
    for name, _, error in survey.unreadable:
        cause = cause_of(error) if isinstance(error, OSError) else str(error)
        lines.append(say("stats-unreadable-file", {"name": name, "cause": cause}))
    if len(survey.unreadable) < survey.left_out["unreadable"]:
        lines.append(say("stats-first-named", {"count": MOST_NAMED}))
    return lines


def chart(totals: Totals, name: str) -> Chart:
    topic, figures = totals.topics[name], totals.figures(name)
    par = 1 / totals.setting.players if topic.kind is Kind.WINS else None
    top = _round_up(max([par or 0, *(_span(figure)[1] for figure in figures)]))
    rows = [
        Row(
            _label(totals.setting.game, topic, figure),
            figure.series and say(f"stats-item-{figure.series}"),
            numeral(figure.estimate.cases, ","),
            _shown(topic, figure.estimate.value),
            "\N{EN DASH}".join(_shown(topic, end) for end in figure.estimate.interval or ()),
            (100 * figure.estimate.value / top, 100 * _span(figure)[0] / top, 100 * _span(figure)[1] / top),
            bool(par and figure.estimate.interval and not _span(figure)[0] <= par <= _span(figure)[1]),
        )
        for figure in figures
    ]
    about = say(f"stats-about-{name}", {"par": _shown(topic, par or 0)})
    return Chart(say(f"stats-topic-{name}"), about, rows, par and 100 * par / top, _shown(topic, top))


def _rules_name(totals: Totals) -> str:
    game, _, rules = totals.setting
    return rules if rules.startswith("{") else say(f"{game}-preset-{rules}")


def _span(figure: Figure) -> tuple[float, float]:
    return figure.estimate.interval or (figure.estimate.value, figure.estimate.value)


def _round_up(number: float) -> float:
    if number <= 0:
        return 1
    step: float = 10 ** math.floor(math.log10(number))
    return math.ceil(number / step) * step


def _shown(topic: Topic, number: float, sign: str = "") -> str:
    return numeral(number, sign + ("z,.1f" if topic.kind is Kind.MEAN else "z.1%"))


def _label(game: str, topic: Topic, figure: Figure) -> str:
    if topic.items is Items.CARDS:
        return card_name(game, str(figure.item))
    if topic.items is Items.NAMES and figure.item != UNNAMED:
        return str(figure.item)
    if topic.items is not Items.NUMBERS:
        return say(f"stats-item-{figure.item}")
    if figure.item == LARGEST_ITEM:
        return f"{LARGEST_ITEM}+"
    return str(figure.item) if figure.item == figure.last else f"{figure.item}\N{EN DASH}{figure.last}"
