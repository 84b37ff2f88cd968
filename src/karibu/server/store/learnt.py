"""The lessons and puzzles that each member has finished."""

from sqlalchemy import Connection, delete, insert, select

from karibu.server.refusal import Refusal
from karibu.server.schemas.accounts import Mark
from karibu.server.store import members
from karibu.server.store.schema import learnt

MOST = 20_000


def of(connection: Connection, person_id: str) -> dict[str, Mark]:
    query = select(learnt.c.exercise, learnt.c.mark).where(learnt.c.person_id == person_id)
    return {row.exercise: row.mark for row in connection.execute(query)}


def add(connection: Connection, person_id: str, marks: dict[str, Mark]) -> dict[str, Mark]:
    """All of the member's marks, with these. One that was earned without help stays."""
    members.lock(connection, person_id)
    known = of(connection, person_id)
    new = {exercise: mark for exercise, mark in marks.items() if known.get(exercise) not in (mark, "done")}
    if len(known | new) > MOST:
        raise Refusal(409, "club-too-many-marks", most=MOST)
    if new:
        connection.execute(delete(learnt).where(learnt.c.person_id == person_id, learnt.c.exercise.in_(new)))
        rows = [{"person_id": person_id, "exercise": each, "mark": mark} for each, mark in new.items()]
        connection.execute(insert(learnt), rows)
    return known | new
