"""A report, laid out for a person."""

from collections import defaultdict

from rich import box
from rich.console import Console
from rich.table import Column, Table

from karibu.engine.state import Json
from karibu.lab.arena.referee import MOST_TURNS
from karibu.text import say
from karibu.text.wording import numeral, printable

_FIGURES = ("wins", "interval", "rating", "score", "time", "longest")


def show(report: Json) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    if report["games"] < report["planned"]:
        console.print(say("arena-stopped", {"games": report["games"], "planned": report["planned"]}))
    if not report["games"]:
        return
    heading = {
        "games": report["games"],
        "rules": report["rules"] if isinstance(report["rules"], str) else say("arena-changed-rules"),
        "game": say(f"{report['game']}-title"),
        "seed": str(report["seed"]),
        "seconds": round(report["seconds"], 1),
        "par": numeral(report["par"], ".1%"),
    }
    console.print(say("arena-heading", heading))
    if len(report["bots"]) > len(report["seats"]):
        console.print(say("arena-round-robin", {"players": len(report["seats"])}))
    console.print(_standings(report["bots"]))
    console.print(_seats(report["seats"]))
    if report["draws"]:
        console.print(say("arena-draws", {"games": report["draws"], "turns": MOST_TURNS}))
    for line in _forfeits(report):
        console.print(line, soft_wrap=True)


def _standings(bots: list[Json]) -> Table:
    figures = [Column(say(f"arena-column-{name}"), justify="right", no_wrap=True) for name in _FIGURES]
    names = Column(say("arena-column-bot"), overflow="fold")
    table = Table("", names, *figures, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, bot in enumerate(bots, 1):
        table.add_row(
            str(number),
            printable(bot["name"]),
            *_wins(bot),
            f"{round(bot['rating']):+}",
            "-" if bot["mean_score"] is None else numeral(bot["mean_score"], ".1f"),
            *(_time(bot[key]) if bot["decisions"] else "-" for key in ("mean_seconds", "longest_seconds")),
        )
    return table


def _seats(seats: list[Json]) -> Table:
    columns = [Column(say(f"arena-column-{name}"), justify="right") for name in ("seat", "wins", "interval")]
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, seat in enumerate(seats, 1):
        table.add_row(str(number), *_wins(seat))
    return table


def _wins(figures: Json) -> tuple[str, str]:
    if figures["win_rate"] is None:
        return "-", "-"
    low, high = figures["interval"]
    interval = numeral(100 * low, ".1f") + "\N{EN DASH}" + numeral(high, ".1%")
    return numeral(figures["win_rate"], ".1%"), interval


def _time(seconds: float) -> str:
    if seconds < 0.001:
        return f"{numeral(1000 * seconds, '.3f')} ms"
    return f"{numeral(1000 * seconds, '.1f')} ms" if seconds < 0.1 else f"{numeral(seconds, '.2f')} s"


def _forfeits(report: Json) -> list[str]:
    """A line for each way in which each bot forfeited, with the first game in which it did."""
    alike = defaultdict(list)
    for forfeit in report["forfeits"]:
        alike[forfeit["entrant"], forfeit["cause"]].append(forfeit)
    return [
        say(
            f"arena-forfeit-{cause}",
            {"number": number, "bot": report["bots"][number - 1]["name"], "games": len(forfeits)}
            | {"first": str(forfeits[0]["game"]), "detail": forfeits[0]["detail"]},
        )
        for (number, cause), forfeits in sorted(alike.items())
    ]
