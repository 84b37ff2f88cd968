"""How a table's game ends: played out, resigned, or stopped for its length."""

from karibu.server.tables import chat
from karibu.server.tables.state import Ending
from karibu.server.tables.table import Table

# A bot that finishes a resigned seat's game should neither throw it nor keep the others waiting.
STAND_IN = "novice"


def note_result(table: Table) -> None:
    result = table.game.result
    if result is None:
        return
    staying = _staying(table)
    winners = [seat for seat in result.winners if seat in staying]
    if result.winners and not winners:
        rest = [seat for seat in staying if seat not in result.eliminated] or staying
        best = max(result.scores[seat] for seat in rest)
        winners = [seat for seat in rest if result.scores[seat] == best]
    _end(table, Ending("played", tuple(winners)))


def resign(table: Table, person: int, number: int) -> None:
    seat = table.state.own_seat(person, number)
    if seat.resigned:
        return
    table.state.require_unfinished()
    seat.resigned = True
    table.state.undo_wish = None
    staying = _staying(table)
    if len(staying) == 1 or all(table.state.seats[other].person is None for other in staying):
        _end(table, Ending("resigned", tuple(staying)))
    else:
        seat.bot = STAND_IN
    table.advance()
    chat.announce(table, "server-notice-resigned", number)


def stop_as_too_long(table: Table) -> None:
    _end(table, Ending("too-long", ()))
    table.advance()


def _staying(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.state.seats) if not seat.resigned]


def _end(table: Table, ending: Ending) -> None:
    table.state.ending = ending
    table.state.undo_wish = None
