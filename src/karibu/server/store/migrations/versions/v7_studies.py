"""The analysis board's studies, and who may change each."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "studies",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("game", Text, nullable=False),
        Column("title", Text, nullable=False),
        Column("move_count", Integer, nullable=False),
        Column("kept", Boolean, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("tree", Text, nullable=False),
    )
    op.create_table(
        "study_owners",
        Column("study_id", Text, ForeignKey("studies.id", ondelete="CASCADE"), primary_key=True),
        Column("person_id", Text, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
