"""Opens fair tables for members who have agreed to play, as in a tournament or after a challenge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection

import karibu
from karibu.club.members import Member
from karibu.server.services import opening
from karibu.server.services.tables import Tables
from karibu.server.store import keys
from karibu.server.store.series import Holding, Series
from karibu.server.store.stored_table import StoredTable
from karibu.table import clocks
from karibu.table.opening import open_table
from karibu.table.state import Seat, State
from karibu.table.time_control import TimeControl

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Fixture:
    game: str
    players: Sequence[Member | str]
    """In playing order. A string is a bot's level."""
    rated: bool = True
    rules: str = "standard"
    clock: TimeControl | None = None
    arrival_seconds: float = 0
    """No clock runs for so long, while the players' pages take them to the table."""
    first_move_seconds: float | None = None
    """Whoever takes longer over their first move is a no-show, and loses."""
    spectators: bool = True
    event: str | None = None
    """Kept in the result, so that a tournament knows its own games."""
    id: str = field(default_factory=keys.new_id)


async def open_fair_tables(
    tables: Tables, plan: Callable[[Connection, Callable[[Fixture], str]], Answer]
) -> Answer:
    """Run `plan` in a writing transaction, with a function that opens a table and returns its id.

    The tables are stored along with all else that the plan writes, or not at all. They start at once.
    """
    opened: list[StoredTable] = []
    downtime = await tables.downtime.total()

    def write(connection: Connection) -> Answer:
        def open_one(fixture: Fixture) -> str:
            opened.append(_table_for(fixture, tables, downtime))
            tables.add_in(connection, opened[-1])
            return fixture.id

        return plan(connection, open_one)

    answer = await tables.store.database.write(write)
    for table in opened:
        tables.note_added(table)
    return answer


def _table_for(fixture: Fixture, tables: Tables, downtime: float) -> StoredTable:
    # The numbers start from 1, so that nobody is the host.
    people = {number: each for number, each in enumerate(fixture.players, 1) if isinstance(each, Member)}
    is_live = fixture.clock is not None and not fixture.clock.days
    state = State(
        game=fixture.game,
        seats=[
            Seat(number, each.name, member=each.person_id) if isinstance(each, Member) else Seat(bot=each)
            for number, each in enumerate(fixture.players, 1)
        ],
        private=False,
        reactions="quick" if len(people) == 1 else "timed" if is_live else "slow",
        time_control=fixture.clock,
        away_seconds=opening.SLOW_AWAY_SECONDS,
        created_at=tables.clock.now(),
        present=frozenset(people),
        fair=True,
        rated=fixture.rated,
        listed=True,
        spectators=fixture.spectators,
        event=fixture.event,
    )
    game = karibu.new_game(fixture.game, players=len(fixture.players), rules=fixture.rules)
    places = tuple(Holding(member.person_id, number) for number, member in people.items())
    series = Series(fixture.id, next_number=len(fixture.players) + 1, places=places)
    table = open_table(state, game, {})
    if fixture.first_move_seconds:
        clocks.limit_first_moves(table, fixture.first_move_seconds)
    clocks.hold(table, fixture.arrival_seconds)
    clocks.allow_for_downtime(table, downtime)
    return opening.stored(table, tables.limits, series, fixture.id)
