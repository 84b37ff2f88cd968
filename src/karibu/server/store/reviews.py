"""Keeps each table's review, so that it is worked out once."""

from sqlalchemy import Connection, delete, insert, select

from karibu.server.store.database import Database
from karibu.server.store.schema import reviews, tables


async def find(database: Database, id: str, version: int) -> str | None:
    query = select(reviews.c.review).where(reviews.c.table_id == id, reviews.c.version == version)
    review: str | None = await database.read(lambda connection: connection.scalar(query))
    return review


async def first_of(database: Database, versions: dict[str, int], most: int) -> dict[str, str]:
    """The reviews of the first so many of these tables that have one at that version, in the same order."""

    def read(connection: Connection) -> dict[str, str]:
        query = select(reviews.c.table_id, reviews.c.version).where(reviews.c.table_id.in_(versions))
        reviewed = {id for id, version in connection.execute(query) if versions[id] == version}
        wanted = [id for id in versions if id in reviewed][:most]
        texts = select(reviews.c.table_id, reviews.c.review).where(reviews.c.table_id.in_(wanted))
        found = {row.table_id: row.review for row in connection.execute(texts)}
        return {id: found[id] for id in wanted if id in found}

    return await database.read(read)


async def keep(database: Database, id: str, version: int, review: str) -> None:
    def write(connection: Connection) -> None:
        # The lock keeps the table from being erased meanwhile, and another process from writing its review.
        if connection.scalar(select(tables.c.id).where(tables.c.id == id).with_for_update()):
            connection.execute(delete(reviews).where(reviews.c.table_id == id))
            connection.execute(insert(reviews), {"table_id": id, "version": version, "review": review})

    await database.write(write)
