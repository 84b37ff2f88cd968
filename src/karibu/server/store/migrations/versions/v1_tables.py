"""Tables, their moves, their chat, their owners and their reviews."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("stamp", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("header", Text, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("due_at", Double),
    )
    op.create_index("ix_tables_due_at", "tables", ["due_at"])
    op.create_table(
        "moves",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("chosen", Boolean, nullable=False),
        Column("lines", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "chat",
        _table_id(),
        Column("number", Integer, primary_key=True),
        Column("line", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "owners", Column("key_digest", Text, primary_key=True), _table_id(), sqlite_with_rowid=False
    )
    op.create_index("ix_owners_table_id", "owners", ["table_id"])
    op.create_table(
        "reviews",
        _table_id(),
        Column("version", Integer, nullable=False),
        Column("review", Text, nullable=False),
    )
