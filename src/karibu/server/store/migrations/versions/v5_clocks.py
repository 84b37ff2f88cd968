"""When a server last ran, so that the players' clocks can leave its downtime out."""

from alembic import op
from sqlalchemy import Column, Double, Integer

revision = "5"
down_revision = "4"


def upgrade() -> None:
    uptime = op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seen_at", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "seen_at": 0, "downtime": 0}])
