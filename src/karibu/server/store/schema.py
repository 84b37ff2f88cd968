"""The database's tables as they are now. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

metadata = MetaData()


def _table_id(*, index: bool = False) -> Column[str]:
    return Column(
        "table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=index
    )


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("stamp", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("header", Text, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("updated_at", Double, nullable=False),
    # When any process should step in, because a bot's move or a timed pass is late. Null if none is owed.
    Column("due_at", Double, index=True),
)

moves = Table(
    "moves",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("chosen", Boolean, nullable=False),
    Column("lines", Text, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
    Column("line", Text, nullable=False),
    sqlite_with_rowid=False,
)

owners = Table(
    "owners",
    metadata,
    Column("key_digest", Text, primary_key=True),
    _table_id(index=True),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    # The table's version when it was reviewed: an undo after the end makes the review stale.
    Column("version", Integer, nullable=False),
    Column("review", Text, nullable=False),
)
