"""`karibu backup` and `karibu restore`, on both kinds of database and under running servers."""

import asyncio
import shutil
import socket
import sqlite3
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import URL, MetaData, event, select, text
from websockets.exceptions import ConnectionClosed

import karibu
from karibu.server.store import data_folder
from karibu.server.store import restore as restoring
from karibu.server.store.backup import BackupError, back_up, write_backup
from karibu.server.store.database import Database, open_backend
from karibu.server.store.migrate import upgrade, version_of
from karibu.server.store.restore import restore
from karibu.server.store.schema import metadata, restores
from tests.server.harness import Person, eventually, karibu_command, new_key, ok, refusal

SAMPLE = Path(__file__).parent / "samples" / "database-1.sql"
SAMPLE_KEY = "sample-owner-key-" + "0" * 16


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KARIBU_DATA", str(tmp_path))


@pytest.fixture
def released(tmp_path):
    """A database of version 1 with one table, which is also what a backup was then."""
    file = tmp_path / "released.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(SAMPLE.read_text())
    return file


def command(folder, *arguments, **options):
    done = subprocess.run(**karibu_command(folder, *map(str, arguments)), capture_output=True, **options)
    assert (done.returncode, done.stderr.count("\n")) in [(0, 0), (2, 1)], done.stderr
    return done.stdout + done.stderr


def rows(url):
    with closing(open_backend(url)) as backend, backend.engine.connect() as connection:
        tables = [table for table in metadata.sorted_tables if table is not restores]
        return {table.name: set(connection.execute(select(table))) for table in tables}


def history(person):
    return [move for _, move in karibu.replay(person.call("GET", "/record").text).history()]


def listed(server, key):
    answer = server.http.get("/api/tables", headers={"Authorization": f"Bearer {key}"})
    return [table["id"] for table in ok(answer)["tables"]]


def started_afresh(server):
    eventually(lambda: "starts afresh" in server.output())


@pytest.mark.slow
def test_the_commands_carry_the_games_and_the_owner_key_to_a_new_machine(serve, tmp_path):
    key = data_folder.owner_key()
    new = tmp_path / ("new#%41 machine" if sys.platform == "win32" else "new?#%41 machine")
    me = serve().table("jambo", "me", "me", owner_key=key)
    me.plays("draw")
    said = command(tmp_path, "backup", f"{tmp_path}/backups/")
    (file,) = (tmp_path / "backups").iterdir()
    assert said == f"Saved one table to {file}\nThe database is {data_folder.database_url()}\n"
    assert stat.S_IMODE(file.stat().st_mode) == (0o666 if sys.platform == "win32" else 0o600)
    new_url = URL.create("sqlite", database=str(new / "tables.sqlite3")).render_as_string()
    assert command(new, "restore", file) == f"Restored one table.\nThe database is {new_url}\n"
    assert sorted(path.name for path in new.iterdir()) == ["owner-key", "tables.sqlite3"]
    assert (new / "owner-key").read_text().strip() == key
    assert key.encode() not in (new / "tables.sqlite3").read_bytes()
    assert rows(f"sqlite:///{shutil.copy(new / 'tables.sqlite3', tmp_path / 'new')}") == rows(
        data_folder.database_url()
    )
    assert "already has one table" in command(new, "restore", file)
    assert f"saved in {new / 'before-restore-'}" in command(new, "restore", file, "--replace")
    command(tmp_path, "backup", tmp_path / "backups")  # A folder that exists needs no slash.
    assert len(list((tmp_path / "backups").iterdir())) == 2


def test_a_club_moves_to_postgresql_and_back_with_every_row(serve, postgresql, tmp_path):
    ana, ben = serve().friends("jambo", owner_key=new_key())
    ana.plays("draw")
    ok(ben.post("/chat", text="Karibu, señor 🦒"))
    first, there, back = data_folder.database_url(), postgresql.new_database(), f"sqlite:///{tmp_path}/back"
    for number, (source, target) in enumerate([(first, there), (there, back)]):
        back_up(source, tmp_path / f"backup-{number}")
        restore(tmp_path / f"backup-{number}", target, replace=False)
        assert rows(target) == rows(first)
    assert ana.through(serve(database=there)).plays("keep")["chat"][-1]["text"] == "Karibu, señor 🦒"


def test_a_backup_of_postgresql_is_of_one_moment(postgresql, released, tmp_path):
    url = postgresql.new_database()
    restore(released, url, replace=False)
    before = rows(url)
    with closing(open_backend(url)) as backend, closing(Database(url)) as server:

        @event.listens_for(backend.engine, "before_cursor_execute")
        def erase_halfway(connection, cursor, statement, *_):
            if "FROM moves" in statement:
                with server.engine.begin() as other:
                    other.execute(text("DELETE FROM tables"))

        write_backup(backend, tmp_path / "backup")
    assert rows(f"sqlite:///{tmp_path}/backup") == before != rows(url)


@pytest.mark.slow
def test_a_running_server_goes_on_from_the_backup_and_never_from_its_memory(serve, new_database, tmp_path):
    url, late_key = new_database(), new_key()
    server = serve(database=url)
    me = server.table("jambo", "me", "me")
    me.plays("end")
    back_up(url, tmp_path / "ended")
    ok(me.undoes())
    late = server.table("jambo", "me", "me", owner_key=late_key)
    with me.socket() as watching:
        watching.next()
        replaced = restore(tmp_path / "ended", url, replace=True).replaced
        with pytest.raises(ConnectionClosed):
            [watching.next() for _ in range(2)]
    started_afresh(server)
    assert history(me) == ["end"]
    assert refusal(late.call("GET")) == (404, "no-such-table")
    # The key was first seen after the backup, so the server must store it again.
    again = server.table("jambo", "me", "me", owner_key=late_key)
    assert len(rows(url)["keys"]) == 1
    assert listed(server, late_key) == [again.id]
    assert {row.id for row in rows(f"sqlite:///{replaced}")["tables"]} == {me.id, late.id}


def test_what_was_read_before_a_restore_is_never_written_after_it(new_database, released):
    url = new_database()
    with closing(Database(url)) as database:
        restore(released, url, replace=False)
        with pytest.raises(karibu.KaribuError, match="just been restored"):
            asyncio.run(database.write(lambda connection: connection.execute(text("DELETE FROM tables"))))
    assert len(rows(url)["tables"]) == 1


@pytest.mark.slow
def test_every_move_answered_during_a_restore_is_in_what_it_saves(serve, new_database, released):
    url, answered, moving = new_database(), [], threading.Event()
    me = serve(database=url).table("jambo", "me", "me")

    def play_until_refused():
        while (answer := me.post("/moves", version=len(answered), move="end")).is_success:
            answered.append(answer)
            moving.set()
        return answer.status_code

    with ThreadPoolExecutor() as player:
        playing = player.submit(play_until_refused)
        assert moving.wait(30)
        replaced = restore(released, url, replace=True).replaced
        assert playing.result() == 503
    assert len(rows(f"sqlite:///{replaced}")["moves"]) == len(answered)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
def test_a_server_whose_file_was_deleted_does_not_undo_the_restore(serve, tmp_path):
    server, url = serve(), data_folder.database_url()
    me = server.table("jambo", "me", "me")
    me.plays("draw")
    back_up(url, tmp_path / "backup")
    me.plays("keep")
    (tmp_path / "tables.sqlite3").unlink()
    restore(tmp_path / "backup", url, replace=False)
    started_afresh(server)
    assert history(me) == ["draw"]
    me.plays("discard")
    (kept,) = tmp_path.glob("tables.sqlite3.before-restore-*")
    assert len(rows(f"sqlite:///{kept}")["moves"]) == 2


def test_a_database_of_version_1_is_backed_up_unchanged_and_restores(new_database, released, tmp_path):
    url, target = new_database(), new_database()
    with closing(open_backend(url)) as old, closing(open_backend(f"sqlite:///{released}")) as sample:
        with old.engine.begin() as connection, sample.engine.connect() as source:
            upgrade(connection, "1")
            (schema := MetaData()).reflect(source, only=["tables", "moves", "chat", "owners"])
            restoring.copy_rows(source, connection, schema.sorted_tables)
        data_folder.keep_owner_key(SAMPLE_KEY)
        assert back_up(url, tmp_path / "backup") == 1
        with pytest.raises(BackupError, match="already has one table"):
            restore(tmp_path / "backup", url, replace=False)
        with old.engine.connect() as connection:
            assert version_of(connection).name == "1"
    before = (tmp_path / "backup").read_bytes()
    (tmp_path / "owner-key").unlink()
    restore(tmp_path / "backup", target, replace=False)
    assert (len(rows(target)["places"]), len(rows(target)["moves"])) == (1, 1)
    assert (data_folder.owner_key(), (tmp_path / "backup").read_bytes()) == (SAMPLE_KEY, before)


def test_a_machine_with_another_owner_key_keeps_it_and_both_open_the_games(serve, released, tmp_path):
    data_folder.keep_owner_key(SAMPLE_KEY)
    back_up(f"sqlite:///{released}", tmp_path / "backup")
    data_folder.keep_owner_key(own := new_key())
    restore(tmp_path / "backup", data_folder.database_url(), replace=False)
    server = serve()
    (id,) = listed(server, SAMPLE_KEY)
    assert (listed(server, own), data_folder.owner_key()) == ([id], own)
    assert Person(server, id, own).plays("keep")["move_count"] == 2


def test_a_backup_leaves_out_the_owner_key_of_another_database(released, tmp_path):
    key = data_folder.owner_key()
    back_up(f"sqlite:///{released}", tmp_path / "backup")
    assert key.encode() not in (tmp_path / "backup").read_bytes()


def changed_by(sql):
    def change(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "Cannot read"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_text("Somebody's novel. " * 999), "not a backup"),
        (changed_by("DROP TABLE moves; UPDATE alembic_version SET version_num = 'theirs'"), "not a backup"),
        (changed_by("UPDATE alembic_version SET version_num = 'future'"), "newer release"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-8192] + bytes(8192)), "damaged"),
    ],
)
def test_a_bad_file_changes_nothing(released, tmp_path, spoil, cause):
    url = data_folder.database_url()
    restore(released, url, replace=False)
    before = rows(url)
    spoil(released)
    with pytest.raises(BackupError, match=cause):
        restore(released, url, replace=True)
    assert rows(url) == before
    assert {path.name for path in tmp_path.iterdir()} - {released.name} == {"tables.sqlite3"}


def test_a_restore_that_fails_halfway_changes_nothing(new_database, released, monkeypatch):
    url, copy_rows = new_database(), restoring.copy_rows
    restore(released, url, replace=False)
    before = rows(url)
    monkeypatch.setattr(restoring, "copy_rows", lambda *arguments: [copy_rows(*arguments) for _ in range(2)])
    with pytest.raises(BackupError, match="Cannot restore into"):
        restore(released, url, replace=True)
    assert rows(url) == before


def test_a_damaged_database_is_left_for_its_owner_to_move_away(released, tmp_path):
    (file := tmp_path / "tables.sqlite3").write_bytes(cut := released.read_bytes()[:-4096])
    with pytest.raises(BackupError, match="Move its file elsewhere"):
        restore(released, data_folder.database_url(), replace=True)
    assert file.read_bytes() == cut


def test_a_backup_overwrites_no_file_and_makes_no_database(released, tmp_path):
    with pytest.raises(BackupError, match="already exists"):
        back_up(f"sqlite:///{released}", released)
    with pytest.raises(BackupError, match="nothing to back up"):
        back_up(data_folder.database_url(), tmp_path / "backup")
    with pytest.raises(karibu.KaribuError, match="No such file"):
        back_up(f"sqlite:///{released}", tmp_path / "no" / "folder")
    assert list(tmp_path.iterdir()) == [released]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's file sizes")
def test_a_full_disk_leaves_no_part_of_a_backup(new_database, released, tmp_path):
    import resource

    url = new_database()
    restore(released, url, replace=False)

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))

    said = command(tmp_path, "backup", tmp_path / "backup", "--database", url, preexec_fn=fill_disk)
    assert "Cannot back up" in said
    assert list(tmp_path.iterdir()) == [released]


def test_no_password_is_printed(released, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://ana:hunter2@127.0.0.1:{closed.getsockname()[1]}/karibu?password=hunter2"
        for attempt in (lambda: back_up(url, tmp_path / "new"), lambda: restore(released, url, replace=True)):
            with pytest.raises(BackupError, match="refused") as failure:
                attempt()
            assert "hunter2" not in str(failure.value)
