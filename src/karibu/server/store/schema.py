"""The database's tables as they are now. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _series_id() -> Column[str]:
    return Column("series_id", Text, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True)


keys = Table(
    "keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    sqlite_with_rowid=False,
)

# A table and its rematches.
series = Table(
    "series",
    metadata,
    Column("id", Text, primary_key=True),
    Column("next_number", Integer, nullable=False),
    Column("revocations", Integer, nullable=False),
    sqlite_with_rowid=False,
)

places = Table(
    "places",
    metadata,
    _series_id(),
    Column("position", Integer, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("number", Integer, nullable=False),
    sqlite_with_rowid=False,
)

tokens = Table(
    "tokens",
    metadata,
    _series_id(),
    Column("position", Integer, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("number", Integer, nullable=False),
    sqlite_with_rowid=False,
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
    # When any process should step in, because a bot's move or a clock is late. Null if none is owed.
    Column("due_at", Double, index=True),
    Column("series_id", Text, ForeignKey("series.id", name="tables_series"), nullable=False, index=True),
    # Digests, with spaces between them.
    Column("invitations", Text, nullable=False),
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
    Column("mark", Text),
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

# Who has not left a table. Its state says so too, but a list must not depend on reading that.
present = Table(
    "present",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True),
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

studies = Table(
    "studies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("move_count", Integer, nullable=False),
    # False until its first change.
    Column("kept", Boolean, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("tree", Text, nullable=False),
)

study_owners = Table(
    "study_owners",
    metadata,
    Column("study_id", Text, ForeignKey("studies.id", ondelete="CASCADE"), primary_key=True),
    Column("person_id", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# Deleting an account deletes its row. What must outlive it holds the `person_id` with no foreign key.
members = Table(
    "members",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # The same for all names that look alike.
    Column("likeness", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("organiser", Boolean, nullable=False),
    Column("suspended", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
)


def _member_id(name: str = "person_id", *, primary_key: bool = False, index: bool = False) -> Column[str]:
    member = ForeignKey("members.person_id", ondelete="CASCADE")
    return Column(name, Text, member, nullable=False, primary_key=primary_key, index=index)


# A member's keys. Unlike a guest's, they can be ended.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("id", Text, nullable=False),
    _member_id(index=True),
    Column("device", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    _member_id(primary_key=True),
    _member_id("blocked_id", primary_key=True, index=True),
)

# Lessons and puzzles that a member has finished.
learnt = Table(
    "learnt",
    metadata,
    _member_id(primary_key=True),
    Column("exercise", Text, primary_key=True),
    Column("mark", Text, nullable=False),
)

# It has one row, once an organiser has set anything.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("joining", Text, nullable=False),
)

# Invitations, and one-time links to set a password.
club_links = Table(
    "club_links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("uses_left", Integer, nullable=False),
    Column("organiser_id", Text),
    Column("person_id", Text, ForeignKey("members.person_id", ondelete="CASCADE")),
)

organiser_log = Table(
    "organiser_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    # Null for a command on the server.
    Column("organiser_id", Text),
    Column("act", Text, nullable=False),
    # The member whom it concerns, if any.
    Column("person_id", Text),
    Column("detail", Text, nullable=False),
)

# One row. While a clock runs, each process sets `seen_at` every second, and adds a long gap to `downtime`.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

# One row: the private key with which all processes sign their notices.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

# The devices that have asked for notices.
subscriptions = Table(
    "subscriptions",
    metadata,
    # The digest of the endpoint.
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    # Null for a guest.
    Column("sign_in", Text, ForeignKey("sign_ins.digest", ondelete="CASCADE"), index=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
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

# A finished game at a fair table. Its `id` is the table's, which may be gone.
results = Table(
    "results",
    metadata,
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

result_players = Table(
    "result_players",
    metadata,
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

result_records = Table(
    "result_records",
    metadata,
    Column("number", Integer, ForeignKey("results.number", ondelete="CASCADE"), primary_key=True),
    Column("record", Text, nullable=False),
)

# A member's rating after each rated result.
rating_history = Table(
    "rating_history",
    metadata,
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

# The latest row of each history.
ratings = Table(
    "ratings",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("played_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

rivalries = Table(
    "rivalries",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    # A member's id, or a bot's level.
    Column("rival", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("ahead", Integer, nullable=False),
    Column("level", Integer, nullable=False),
    Column("behind", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# It has a row while ratings are being rebuilt.
rating_rebuild = Table(
    "rating_rebuild", metadata, Column("next_number", Integer, primary_key=True, autoincrement=False)
)

listings = Table(
    "listings",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, nullable=False),
    sqlite_with_rowid=False,
)

# When each member last looked at the lobby.
visits = Table(
    "visits",
    metadata,
    _member_id(primary_key=True),
    Column("seen_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

# Those who have asked the lobby to find them a game.
seeks = Table(
    "seeks",
    metadata,
    _member_id(primary_key=True),
    Column("terms", Text, nullable=False),
    Column("rating", Double, nullable=False),
    Column("since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("table_id", Text),
    sqlite_with_rowid=False,
)

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    _member_id("challenger_id", index=True),
    _member_id("challenged_id", index=True),
    Column("terms", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("declined", Boolean, nullable=False),
    Column("table_id", Text),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("stamp", Integer, nullable=False),
    Column("state", Text, nullable=False),
    # Copied from the state and the rounds, so that a list reads no rounds. The winners have spaces between.
    Column("closed", Boolean, nullable=False, index=True),
    Column("starts_at", Double, nullable=False),
    Column("round", Integer, nullable=False),
    Column("winners", Text, nullable=False),
)

tournament_rounds = Table(
    "tournament_rounds",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("state", Text, nullable=False),
)

# A row for each time that `karibu restore` replaced all the other rows.
restores = Table("restores", metadata, Column("restored_at", Double, primary_key=True))

LAST_RESTORE = "SELECT coalesce(max(restored_at), 0) FROM restores"
