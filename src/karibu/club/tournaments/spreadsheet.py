"""The standings as CSV."""

import csv
import io
import re
from collections.abc import Mapping

from karibu.club.tournaments.standings import Score, standings, tie_breaks_of
from karibu.club.tournaments.state import Tournament

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
_READ_AS_A_VALUE = re.compile(rf"true|false|({_MONTH})\W*\d[\W\d]*", re.IGNORECASE)


def standings_csv(tournament: Tournament, names: Mapping[str, str]) -> str:
    """A player who is not in `names` has an empty cell. The first character tells Excel that it is UTF-8."""
    tie_breaks = [name.replace("-", "_") for name in tie_breaks_of(tournament.plan)]
    rounds = [f"round_{number}" for number in range(1, len(tournament.rounds) + 1)]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "name", "points", *tie_breaks, "withdrawn", "walkovers", *rounds])
    for each in standings(tournament):
        name, withdrawn = as_text(names.get(each.player, "")), tournament.entries[each.player].withdrawn
        figures = [_figure(figure) for figure in (each.points, *each.tie_breaks)]
        writer.writerow([each.rank, name, *figures, withdrawn, each.walkovers, *map(_cell, each.scores)])
    return "\ufeff" + text.getvalue()


def as_text(name: str) -> str:
    """With `'` before whatever a spreadsheet would take for a formula, a number or a date.

    In many languages a spreadsheet starts a new cell at a semicolon, even between quotes.
    """
    parts = name.split(";")
    return ";".join(f"'{part}" if part and _is_not_text(part) else part for part in parts)


def _is_not_text(cell: str) -> bool:
    return not cell[0].isalpha() or bool(_READ_AS_A_VALUE.fullmatch(cell))


def _cell(score: Score) -> str:
    return _figure(score.points) if score.kind in ("played", "bye", "late") else score.kind


def _figure(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")
