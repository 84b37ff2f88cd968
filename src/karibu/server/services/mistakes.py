"""A player's reviewed mistakes, as puzzles."""

from collections.abc import Iterator

import orjson

import karibu
from karibu.coach.puzzles.mistakes import attempt_mistake, shown_cost
from karibu.coach.shapes import REVIEW_FORMAT, Mistake, Review
from karibu.server.cost import in_thread
from karibu.server.refusal import Refusal
from karibu.server.schemas.learning import MistakeInfo, Mistakes, Practice, PuzzleTry
from karibu.server.services.learning import practice_of
from karibu.server.services.progress import MOST_TABLES
from karibu.server.store import reviews
from karibu.server.store.database import Database
from karibu.server.store.tables import Store
from karibu.table.state import State
from karibu.table.table import Table

MOST_REVIEWS = 100


async def listed(store: Store, game: str, owner_keys: list[str]) -> Mistakes:
    """Those of the latest reviewed games first, and a game's worst first."""
    mine: dict[str, tuple[int, State]] = {}
    for key in set(owner_keys):
        if person_id := await store.people.find(key):
            for id, person, state in await store.tables_of(person_id, 0, MOST_TABLES):
                if state and state.game == game and state.ending:
                    mine[id] = person, state
    latest = sorted(mine, key=lambda id: -mine[id][1].updated_at)
    stored = await reviews.first_of(store.database, {id: mine[id][1].version for id in latest}, MOST_REVIEWS)
    return await in_thread(_listing, mine, stored)


async def tried(database: Database, table: Table, id: str, person: int, at: int, body: PuzzleTry) -> Practice:
    state = table.state
    stored = await reviews.find(database, id, state.version) if state.ending else None
    for seat, mistake in _mistakes(stored, state.seats_of(person)) if stored else ():
        if mistake["at"] == at:
            return await in_thread(_practice, table.log.header + table.log.lines(), seat, mistake, body)
    raise Refusal(404, "learn-no-such-mistake")


def _listing(mine: dict[str, tuple[int, State]], stored: dict[str, str]) -> Mistakes:
    found = []
    for id, review in stored.items():
        person, state = mine[id]
        found += [
            MistakeInfo(
                table=id,
                at=mistake["at"],
                turn=mistake["turn"],
                loss=shown_cost(mistake) / 100,
                played=mistake["played"]["labels"][0],
                ended_at=state.updated_at,
            )
            for _, mistake in _mistakes(review, state.seats_of(person))
        ]
    return Mistakes(mistakes=found)


def _mistakes(stored: str, seats: list[int]) -> Iterator[tuple[int, Mistake]]:
    """An earlier coach's review will do, since each try is measured anew."""
    review: Review = orjson.loads(stored)
    for verdict in review["verdicts"] if review["format"] == REVIEW_FORMAT else ():
        if verdict["seat"] in seats:
            yield from ((verdict["seat"], mistake) for mistake in verdict["mistakes"])


def _practice(record: str, seat: int, mistake: Mistake, body: PuzzleTry) -> Practice:
    view = karibu.replay(record).at(mistake["at"]).view(seat)
    return practice_of(attempt_mistake(view, mistake, body.moves, body.together), body.since)
