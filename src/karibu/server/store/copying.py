"""Copies rows from one database to another, a few at a time."""

from collections.abc import Iterable

from sqlalchemy import Connection, Table

_ROWS_AT_ONCE = 2_000


def copy_rows(source: Connection, target: Connection, tables: Iterable[Table]) -> None:
    """The tables must be in both databases, and in an order that their foreign keys allow."""
    for table in tables:
        query = table.select().execution_options(yield_per=_ROWS_AT_ONCE)
        with source.execute(query) as found:
            for rows in found.partitions():
                target.execute(table.insert(), [row._asdict() for row in rows])
