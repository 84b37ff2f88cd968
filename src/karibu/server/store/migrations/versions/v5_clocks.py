"""The server's downtime, which clocks leave out, and the devices and the outbox for notices."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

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
    op.create_table(
        "push_key",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private_key", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("id", Text, primary_key=True),
        Column("person_id", Text, nullable=False, index=True),
        Column("sign_in", Text, ForeignKey("sign_ins.digest", ondelete="CASCADE"), index=True),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("renewed_at", Double, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("subscription_id", Text, ForeignKey("subscriptions.id", ondelete="CASCADE"), primary_key=True),
        Column("path", Text, primary_key=True),
        Column("id", Text, nullable=False, index=True),
        Column("kind", Text, nullable=False),
        Column("details", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("seconds", Double, nullable=False),
        Column("due_at", Double, nullable=False, index=True),
        Column("attempts", Integer, nullable=False),
    )
