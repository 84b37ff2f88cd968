"""Keeps each table's review, so that it is worked out once."""

from sqlalchemy import Connection, delete, insert, select

from karibu.server.store.database import Database
from karibu.server.store.schema import reviews, tables


async def find(database: Database, id: str, version: int) -> str | None:
    query = select(reviews.c.review).where(reviews.c.table_id == id, reviews.c.version == version)
    review: str | None = await database.read(lambda connection: connection.scalar(query))
    return review


async def keep(database: Database, id: str, version: int, review: str) -> None:
    def write(connection: Connection) -> None:
        # The lock keeps the table from being erased meanwhile, and another process from writing its review.
        if connection.scalar(select(tables.c.id).where(tables.c.id == id).with_for_update()):
            connection.execute(delete(reviews).where(reviews.c.table_id == id))
            connection.execute(insert(reviews), {"table_id": id, "version": version, "review": review})

    await database.write(write)
