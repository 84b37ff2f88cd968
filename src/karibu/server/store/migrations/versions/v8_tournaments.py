"""Tournaments and their rounds."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("stamp", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("closed", Boolean, nullable=False, index=True),
        Column("starts_at", Double, nullable=False),
        Column("round", Integer, nullable=False),
        Column("winners", Text, nullable=False),
    )
    op.create_table(
        "tournament_rounds",
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("state", Text, nullable=False),
    )
