"""A player's results against bots, from the tables that their keys hold."""

from karibu.bots import LEVELS
from karibu.bots.levels import LATEST_GAMES, RANKED_LEVELS, next_level
from karibu.server.schemas.learning import LevelResults, Progress
from karibu.server.store.tables import Store
from karibu.table.state import State

MOST_TABLES = 2_000
"""For each key, the latest so many are read."""


async def progress(store: Store, game: str, owner_keys: list[str]) -> Progress:
    # By id, since two keys can hold the same table.
    tables: dict[str, State] = {}
    for key in set(owner_keys):
        if person_id := await store.people.find(key):
            tables |= {
                id: state for id, _, state in await store.tables_of(person_id, 0, MOST_TABLES) if state
            }
    results: dict[str, list[bool]] = {level: [] for level in LEVELS}
    for state in sorted(tables.values(), key=lambda state: -state.updated_at):
        if state.game == game and (result := _result(state)):
            results[result[0]].append(result[1])
    levels = [
        LevelResults(level=level, played=len(wins), won=sum(wins), latest=wins[:LATEST_GAMES])
        for level, wins in results.items()
        if wins or level in RANKED_LEVELS
    ]
    return Progress(levels=levels, next_level=next_level(results))


def _result(state: State) -> tuple[str, bool] | None:
    """The weakest bot's level and whether I won, if I finished this game alone against bots, without help."""
    people = [number for number, seat in enumerate(state.seats) if seat.person is not None]
    bots = [seat.bot for seat in state.seats if seat.person is None and seat.bot]
    if state.ending is None or state.assisted or len(people) != 1 or not bots:
        return None
    if not set(bots) <= set(LEVELS):  # Nobody knows how strong the host's own bots are.
        return None
    return min(bots, key=LEVELS.index), people[0] in state.ending.winners
