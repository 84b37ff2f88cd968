"""The results of fair games, the ratings that follow from them, and the lobby."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Text

revision = "6"
down_revision = "5"


def _member_id(name: str = "person_id", *, primary_key: bool = False, index: bool = False) -> Column[str]:
    member = ForeignKey("members.person_id", ondelete="CASCADE")
    return Column(name, Text, member, nullable=False, primary_key=primary_key, index=index)


def upgrade() -> None:
    op.create_table(
        "results",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("id", Text, nullable=False, unique=True),
        Column("game", Text, nullable=False),
        Column("rules", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("event", Text, index=True),
        Column("reason", Text, nullable=False),
        Column("ended_at", Double, nullable=False),
        Column("spectators", Boolean, nullable=False),
        Column("void", Boolean, nullable=False),
    )
    op.create_table(
        "result_players",
        Column("number", Integer, ForeignKey("results.number", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("person_id", Text),
        Column("bot", Text),
        Column("bot_rating", Integer),
        Column("place", Integer, nullable=False),
        Column("score", Integer),
        Column("gave_up", Boolean, nullable=False),
        Index("result_players_by_person", "person_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "result_records",
        Column("number", Integer, ForeignKey("results.number", ondelete="CASCADE"), primary_key=True),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "rating_history",
        Column("person_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("number", Integer, primary_key=True, index=True),
        Column("change", Integer, nullable=False),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("played_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        Column("person_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("played_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rivalries",
        Column("person_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("rival", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        Column("ahead", Integer, nullable=False),
        Column("level", Integer, nullable=False),
        Column("behind", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("rating_rebuild", Column("next_number", Integer, primary_key=True, autoincrement=False))
    op.create_table(
        "listings",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("kind", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visits",
        _member_id(primary_key=True),
        Column("seen_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seeks",
        _member_id(primary_key=True),
        Column("terms", Text, nullable=False),
        Column("rating", Double, nullable=False),
        Column("since", Double, nullable=False),
        Column("seen_at", Double, nullable=False),
        Column("table_id", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "challenges",
        Column("id", Text, primary_key=True),
        _member_id("challenger_id", index=True),
        _member_id("challenged_id", index=True),
        Column("terms", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
        Column("declined", Boolean, nullable=False),
        Column("table_id", Text),
    )
