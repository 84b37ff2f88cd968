"""When the database was restored from a backup, so that running servers can notice."""

from alembic import op
from sqlalchemy import Column, Double

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table("restores", Column("restored_at", Double, primary_key=True))
