"""The club: its settings and links, its members with what is theirs, and the organisers' log."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "4"
down_revision = "3"


def _member_id(name: str = "person_id", *, primary_key: bool = False, index: bool = False) -> Column[str]:
    member = ForeignKey("members.person_id", ondelete="CASCADE")
    return Column(name, Text, member, nullable=False, primary_key=primary_key, index=index)


def upgrade() -> None:
    op.create_table(
        "members",
        Column("person_id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("likeness", Text, nullable=False, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("joined_at", Double, nullable=False),
        Column("organiser", Boolean, nullable=False),
        Column("suspended", Boolean, nullable=False),
        Column("muted", Boolean, nullable=False),
    )
    op.create_table(
        "sign_ins",
        Column("digest", Text, primary_key=True),
        Column("id", Text, nullable=False),
        _member_id(index=True),
        Column("device", Text, nullable=False),
        Column("started_at", Double, nullable=False),
        Column("used_at", Double, nullable=False),
    )
    op.create_table(
        "blocks", _member_id(primary_key=True), _member_id("blocked_id", primary_key=True, index=True)
    )
    op.create_table(
        "learnt",
        _member_id(primary_key=True),
        Column("exercise", Text, primary_key=True),
        Column("mark", Text, nullable=False),
    )
    op.create_table(
        "club",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("name", Text),
        Column("joining", Text, nullable=False),
    )
    op.create_table(
        "club_links",
        Column("digest", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("uses_left", Integer, nullable=False),
        Column("organiser_id", Text),
        Column("person_id", Text, ForeignKey("members.person_id", ondelete="CASCADE")),
    )
    op.create_table(
        "organiser_log",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False, index=True),
        Column("organiser_id", Text),
        Column("act", Text, nullable=False),
        Column("person_id", Text),
        Column("detail", Text, nullable=False),
    )
