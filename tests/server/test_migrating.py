"""A migration of SQLite keeps every row, or changes nothing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from karibu.server.refusal import CannotStart
from karibu.server.store import migrate
from karibu.server.store.database import Database

SAMPLE = Path(__file__).parent / "samples" / "database-1.sql"
MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", {head!r}
def upgrade():
    with op.batch_alter_table("tables", recreate="always") as batch:
        batch.add_column(sa.Column("spare", sa.Integer))
    {more}
"""


@pytest.fixture
def released(tmp_path):
    file = tmp_path / "tables.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(SAMPLE.read_text())
    return file


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(more=""):
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        head = migrate.ScriptDirectory(folder).get_current_head()
        (folder / "versions" / "next.py").write_text(MIGRATION.format(head=head, more=more))
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    return add


def rows(file, query="SELECT table_id, number, lines FROM moves"):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(query).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


def test_rebuilding_a_table_keeps_every_move_and_a_copy_of_the_old_file(released, add_migration):
    moves, before = rows(released), dump(released)
    add_migration()
    with closing(Database(f"sqlite:///{released}")) as database, database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1
    assert rows(released, "SELECT spare FROM tables") == [(None,)]
    assert rows(released) == moves != []
    assert dump(f"{released}.version-1") == before


def test_a_migration_that_breaks_a_key_changes_nothing(released, add_migration):
    before = dump(released)
    add_migration('op.execute("DELETE FROM tables")')
    with pytest.raises(CannotStart, match="left untouched"):
        Database(f"sqlite:///{released}")
    assert dump(released) == before


def test_a_new_or_current_database_is_not_copied(tmp_path):
    for _ in range(2):
        Database(f"sqlite:///{tmp_path}/tables.sqlite3").close()
    assert [path.name for path in tmp_path.iterdir()] == ["tables.sqlite3"]
