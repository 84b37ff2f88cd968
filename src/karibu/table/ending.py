"""How a table's game ends: played out, resigned, lost on time, or stopped for its length."""

from karibu.engine.result import Result
from karibu.games.registry import manifest_of
from karibu.table import clocks
from karibu.table.state import Ending, State
from karibu.table.table import Table

# A bot that finishes a resigned seat's game should neither throw it nor keep the others waiting.
STAND_IN = "novice"


def played_out(result: Result, staying: list[int]) -> Ending:
    """Someone who has resigned cannot win: the best of the others does."""
    winners = [seat for seat in result.winners if seat in staying]
    if result.winners and staying and not winners:
        rest = [seat for seat in staying if seat not in result.eliminated] or staying
        best = max(result.scores[seat] for seat in rest)
        winners = [seat for seat in rest if result.scores[seat] == best]
    return Ending("played", tuple(winners))


def note_result(table: Table) -> None:
    if result := table.game.result:
        _end(table, played_out(result, _staying(table.state)))


def resign(table: Table, person: int, number: int, *, notice: str = "server-notice-resigned") -> None:
    state = table.state
    seat = state.own_seat(person, number)
    if seat.resigned:
        return
    state.require_unfinished()
    if state.fair:
        state.require_playing()
    staying = _put_out(table, number)
    if len(staying) == 1 or all(state.seats[other].person is None for other in staying):
        _end(table, Ending("resigned", tuple(staying)))
    else:
        seat.bot = stand_in_level(state.game)
    table.advance()
    table.announce(notice, number)


def lose_on_time(table: Table, number: int) -> None:
    """The last one left wins. Among more, a bot plays the seat to the end."""
    state, seat = table.state, table.state.seats[number]
    seat.out_of_time = True
    staying = _put_out(table, number)
    if len(staying) == 1:
        _end(table, Ending("time", tuple(staying)))
        # A game that one of two never came to says nothing of either's strength.
        state.rated &= not (len(state.seats) == 2 and clocks.is_no_show(state, number))
    else:
        seat.bot = stand_in_level(state.game)
    table.advance()
    table.announce("server-notice-out-of-time", number)


def stop_as_too_long(table: Table) -> None:
    _end(table, Ending("too-long", ()))
    table.advance()


def stand_in_level(game: str) -> str:
    return STAND_IN if manifest_of(game).has("bots") else "random"


def _put_out(table: Table, number: int) -> list[int]:
    """Says which seats stay in."""
    state = table.state
    state.seats[number].resigned = True
    table.drop_undo_wish()
    if not state.private:
        state.undo_floor = state.move_count
    return _staying(state)


def _staying(state: State) -> list[int]:
    return [number for number, seat in enumerate(state.seats) if not seat.resigned]


def _end(table: Table, ending: Ending) -> None:
    table.state.ending = ending
    table.drop_undo_wish()
