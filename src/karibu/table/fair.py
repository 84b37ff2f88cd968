"""A fair table: one that members play on equal terms, and whose result is kept. Every rated table is one.

Its seats are drawn and its game is dealt only when it is full, so that nobody can pick a seat or a hand.
"""

import secrets

from karibu.games.starting import new_game_like
from karibu.table import clocks, ending
from karibu.table.errors import NotAllowed
from karibu.table.move_log import MoveLog
from karibu.table.state import State
from karibu.table.table import Table

AWAY_SECONDS = 86400.0
"""With no clock, a player may hold up the table for at least so long before the others can claim the game."""
ABANDONED_SECONDS = 14 * 86400.0
"""After so long it is forfeited unasked. A bot claims nothing, and walking away must not spare a loss."""


def refuse_if_fair(state: State, refusal: str) -> None:
    if state.fair:
        raise NotAllowed(refusal)


def start_if_full(table: Table) -> None:
    state = table.state
    if state.fair and state.status == "playing":
        secrets.SystemRandom().shuffle(state.seats)
        table.log = MoveLog.of(new_game_like(table.game), ())
        table.advance()
        clocks.hold(table, clocks.FIRST_SECONDS)


def take_up_rematch(table: Table, person: int) -> None:
    """Whoever asks for a fair rematch has agreed to it. The others agree by asking too, or by moving."""
    clocks.note_arrival(table, person)
    for seat in table.state.seats:
        if table.state.fair and not table.state.ending and seat.person == person and seat.may_decline:
            seat.may_decline = False
            table.publish()


def claim(table: Table, person: int, number: int) -> None:
    """Asked for in place of a stand-in, since no bot may earn a person a result."""
    if table.state.seats[number].person == person:
        raise NotAllowed("fair-no-stand-in")
    if not table.state.seats_of(person):
        raise NotAllowed("server-players-only")
    forfeit(table, number)


def forfeit(table: Table, number: int) -> None:
    """The seat's player has stayed away, which counts as resigning."""
    person = table.state.seats[number].contender
    if person is not None:
        ending.resign(table, person, number, notice="server-notice-forfeited")


def forfeit_if_abandoned(table: Table) -> None:
    state = table.state
    is_abandoned = table.now - state.waiting_since >= max(ABANDONED_SECONDS, state.away_seconds)
    if state.fair and state.time_control is None and state.to_move is not None and is_abandoned:
        forfeit(table, state.to_move)


def counts(state: State) -> bool:
    """Whether the table has a result to keep. A rematch has none unless everyone took it up."""
    return state.fair and state.ending is not None and not any(seat.may_decline for seat in state.seats)


def places(table: Table) -> list[int]:
    """Each seat's place in a finished game, from 1. Seats that share a place use up the next ones too."""
    standings = [_standing(table, number) for number in range(len(table.state.seats))]
    return [1 + sum(other > own for other in standings) for own in standings]


def _standing(table: Table, number: int) -> tuple[int, int]:
    """Higher is better: winners, the others by score, those who were put out, and those who gave up."""
    state, result = table.state, table.game.result
    if state.ending and number in state.ending.winners:
        return 3, 0
    if state.seats[number].resigned:
        return 0, 0
    if result is None:
        return 2, 0
    return 1 if number in result.eliminated else 2, result.scores[number]
