"""A review as the terminal shows it, and the match that plays on from one of its moves."""

from collections.abc import Callable
from shutil import get_terminal_size

from rich.console import RenderableType
from rich.text import Text

from karibu.coach.reviews import review
from karibu.coach.shapes import Mistake, Review, Verdict
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.record import decode
from karibu.engine.recordlines import read_tags
from karibu.games.starting import replay
from karibu.terminal.advice import advice_row, percentage
from karibu.terminal.chart import chart
from karibu.terminal.layout import QUIET, SEAT_STYLES, WARNING, grid, heading, words
from karibu.terminal.match import Match
from karibu.terminal.saves import SaveFile
from karibu.terminal.screen import WIDTH
from karibu.terminal.seats import Company, Seat, seats_tagged

# Who plays the others' seats, if the record does not say, or if a person takes over a bot's.
_SPARRING_PARTNER = "strong"
_NARROWEST_CHART = 40


class Debrief:
    def __init__(self, record: bytes) -> None:
        text = decode(record)
        self._game = game = replay(text)
        self._tagged = seats_tagged(read_tags(text), game.players)
        self._company = Company(self._tagged or [Seat()] * game.players)

    def review(self, seat: int | None, progress: Callable[[float], None]) -> Review:
        """Of that seat, or else of the people's, or else of all."""
        if seat is None and self._game.result is None:
            raise InvalidInput("terminal-review-unfinished")
        if seat is None:
            return review(self._game, self._company.people or None, progress)
        return review(self._game, [bounded(seat, "--seat", 0, self._game.players - 1)], progress)

    def sheet(self, found: Review) -> list[RenderableType]:
        return [part for verdict in found["verdicts"] for part in self._verdict(found, verdict)]

    def match_from(self, move: int) -> Match:
        """The game just before a move, counted from 1, with a person in that move's seat."""
        if not self._game.move_count:
            raise InvalidInput("terminal-nothing-to-play-from")
        game = self._game.at(bounded(move, "--play-from", 1, self._game.move_count) - 1)
        game.assisted = True
        seats = list(self._tagged or [Seat(_SPARRING_PARTNER)] * game.players)
        assert game.to_move is not None
        if seats[game.to_move].level:
            seats = [Seat(seat.level or _SPARRING_PARTNER) for seat in seats]
            seats[game.to_move] = Seat()
        match = Match(game, Company(seats), SaveFile.in_data_folder(game.name), {})
        match.seat_bots(None, None)
        match.save()
        return match

    def _verdict(self, found: Review, verdict: Verdict) -> list[RenderableType]:
        seat, name = verdict["seat"], self._company.names[verdict["seat"]]
        chances = [moment["chances"][seat] for moment in found["moments"]]
        turns = [mistake["turn"] for mistake in verdict["mistakes"]]
        width = max(_NARROWEST_CHART, min(WIDTH, get_terminal_size().columns))
        return [
            heading(words("review-chart", player=name)),
            *chart(chances, turns, width, SEAT_STYLES[seat]),
            "",
            heading(words("review-balance", player=name)),
            _balance(verdict),
            "",
            heading(words("review-mistakes", count=verdict["mistake_count"], decisions=verdict["decisions"])),
            *(part for mistake in verdict["mistakes"] for part in _mistake(found["game"], mistake)),
        ]


def _balance(verdict: Verdict) -> RenderableType:
    start, skill, rivals, end = (round(100 * verdict[key]) for key in ("start", "skill", "rivals", "end"))
    figures = {
        "start": percentage(verdict["start"]),
        "skill": f"{skill:+}",
        "rivals": f"{rivals:+}",
        # From the rounded figures, so that the column adds up.
        "luck": f"{end - start - skill - rivals:+}",
        "end": percentage(verdict["end"]),
    }
    return grid((Text(figure.rjust(5), "bold"), words(f"review-{key}")) for key, figure in figures.items())


def _mistake(game: str, mistake: Mistake) -> list[RenderableType]:
    loss = round(100 * mistake["better"]["chance"]) - round(100 * mistake["played"]["chance"])
    noise = round(100 * mistake["noise"])
    # The move's number is text, since it is to be typed, with no thousands separator.
    title = words("review-mistake", turn=mistake["turn"], move=str(mistake["at"] + 1), loss=loss, noise=noise)
    rows = [
        (Text(words(f"review-{key}"), QUIET), *advice_row(game, mistake[key])) for key in ("played", "better")
    ]
    return [Text(title, WARNING), grid(rows, gap=1), ""]
