"""Brings a database up to this release, or refuses one that is ahead of it."""

from pathlib import Path
from typing import NamedTuple

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from karibu.server.refusal import CannotStart

MIGRATIONS = Path(__file__).parent / "migrations"


class Version(NamedTuple):
    name: str | None
    """None for an empty database."""
    is_current: bool


def version_of(connection: Connection) -> Version:
    scripts = ScriptDirectory(MIGRATIONS)
    found = MigrationContext.configure(connection).get_current_heads()
    if not {script.revision for script in scripts.walk_revisions()}.issuperset(found):
        raise CannotStart("server-database-newer")
    return Version(found[0] if found else None, scripts.get_current_head() in found)


def count_tables(connection: Connection) -> int | None:
    """How many games a database of any known version holds. None if it is empty, or not Karibu's."""
    if not inspect(connection).has_table("moves") or version_of(connection).name is None:
        return None
    count: int = connection.exec_driver_sql("SELECT count(*) FROM tables").scalar_one()
    return count


def upgrade(connection: Connection, version: str = "head") -> None:
    """Call it in a writing transaction, so that it is done whole or not at all."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, version)
