"""Nothing is lost: not to a crash, a full disk, a lost database or a new release."""

import asyncio
import os
import random
import resource
import shutil
import socket
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import make_url, text

import karibu
from karibu.server.store.bus import Bus
from karibu.server.store.database import Database
from karibu.server.store.schema import metadata
from scripts.postgresql import Cluster
from tests.server.harness import Person, eventually, karibu_command, ok, refusal

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parent / "samples"


def history(person):
    return [move for _, move in karibu.replay(person.call("GET", "/record").text).history()]


def test_every_answered_move_survives_a_kill_at_any_moment(serve, new_database):
    server, chance = serve(database=new_database()), random.Random(1)
    tables = {server.table("jambo", "me", "me", reactions="asked"): [] for _ in range(4)}

    def play_until_killed(me):
        with httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {me.token}"}) as http:
            table = me.look()
            with suppress(httpx.TransportError):
                while table["my_turn"]:
                    move = chance.choice(table["view"]["legal_moves"])
                    table = ok(
                        http.post(
                            f"/api/tables/{me.id}/moves", json={"version": table["version"], "move": move}
                        )
                    )
                    tables[me].append(move)

    for _ in range(3):
        before = {me: len(answered) for me, answered in tables.items()}
        with ThreadPoolExecutor(len(tables)) as players:
            playing = [players.submit(play_until_killed, me) for me in tables]
            eventually(lambda before=before: all(len(tables[me]) > before[me] for me in tables))
            time.sleep(chance.random() / 5)
            server.process.kill()
        [player.result() for player in playing]
        server.restart()
        for me, answered in tables.items():
            stored = history(me)
            assert stored[: len(answered)] == answered
            assert len(stored) <= len(answered) + 1
            answered[:] = stored


def test_a_long_game_is_stored_whole_though_it_is_written_in_parts(serve, new_database):
    game = karibu.new_game("jambo", seed=1, rules={"goal_gold": 250, "actions": 1})
    for _ in range(1001):
        game.play("end")
    server = serve(database=new_database())
    me = server.table("jambo", "me", "me", record=game.record())
    server.restart()
    assert history(me) == ["end"] * 1001


def test_a_bot_whose_turn_it_was_goes_on_unasked_and_no_worker_is_left_behind(serve, new_database):
    url = new_database()
    server = serve(database=url, bot_reaction_milliseconds=60_000)
    position = {"game": "jambo", "players": [{"hand": ["all-six"]}, {"hand": ["well"]}]}
    me = server.table("jambo", "me", "bot:random", position=position)
    me.plays("buy all-six")
    workers = eventually(lambda: children_of(server.process.pid))
    server.kill()
    eventually(lambda: not any(map(is_running, workers)))
    me = me.through(serve(database=url))
    assert me.look(wait=20)["my_turn"]
    assert history(me) == ["buy all-six", "pass"]


def test_bots_go_on_when_their_process_is_killed(serve):
    server = serve()
    me = server.table("livingstone", "bot:random", "me")
    assert me.look(wait=20)["my_turn"]
    for worker in children_of(server.process.pid, running="spawn_main"):
        os.kill(worker, 9)
    assert server.table("livingstone", "bot:random", "me").look(wait=20)["my_turn"]
    assert server.output() == ""


def children_of(parent, running=""):
    listing = subprocess.run(["ps", "-eww", "-o", "pid=,ppid=,args="], capture_output=True, text=True).stdout
    rows = [line.split(None, 2) for line in listing.splitlines()]
    return [int(pid) for pid, ppid, command in rows if int(ppid) == parent and running in command]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_a_full_disk_is_a_503_that_changes_nothing_and_heals(serve):
    server = serve()
    me = server.table("jambo", "me", "me")
    before = me.plays("draw")
    # From now on, no file of the server's can grow.
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    assert refusal(me.tries("keep")) == (503, "database-unavailable")
    assert server.http.post("/api/tables", json={"game": "jambo", "seats": ["me", "me"]}).status_code == 503
    assert (me.look()["version"], me.look()["view"]) == (1, before["view"])
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    me.plays("keep")
    server.restart()
    assert history(me) == ["draw", "keep"]


def test_a_sqlite_file_that_is_gone_is_a_503_until_it_is_back(serve, tmp_path):
    server, file = serve(), tmp_path / "tables.sqlite3"
    me = server.table("jambo", "me", "me")
    moved = file.rename(tmp_path / "elsewhere")
    assert refusal(me.post("/moves", version=0, move="draw")) == (503, "database-unavailable")
    assert server.http.get("/api/health").status_code == 503
    assert f"{file} is gone. Do not stop the server" in server.output()
    file.touch()
    assert refusal(me.post("/moves", version=0, move="draw")) == (503, "database-unavailable")
    moved.replace(file)
    me.plays("draw")
    server.restart()
    assert history(me) == ["draw"]


@pytest.mark.parametrize("deleted", ["tables.sqlite3", "tables.sqlite3*"])
def test_a_sqlite_file_that_was_deleted_needs_only_a_copy_put_back(serve, tmp_path, deleted):
    server, file = serve(), tmp_path / "tables.sqlite3"
    me = server.table("jambo", "me", "me")
    copy = file.read_bytes()
    me.plays("draw")
    for path in tmp_path.glob(deleted):
        path.unlink()
    assert refusal(me.post("/moves", version=1, move="keep")) == (503, "database-unavailable")
    file.write_bytes(copy)
    me.plays("keep")
    server.restart()
    assert history(me) == ["draw", "keep"]
    assert (tmp_path / "tables.sqlite3.put-back").read_bytes() == copy


def test_two_servers_on_one_sqlite_file_both_go_on_when_it_is_put_back(serve, tmp_path):
    one, two, file = serve(), serve(), tmp_path / "tables.sqlite3"
    me = one.table("jambo", "me", "me")
    shutil.copy(file, tmp_path / "copy").replace(file)
    me.plays("draw")
    me.through(two).plays("keep")
    assert history(me) == ["draw", "keep"]


def test_a_lost_database_is_a_503_and_sockets_and_bots_go_on_when_it_is_back(serve):
    with Cluster() as cluster:
        server = serve(database=cluster.new_database(), bot_reaction_milliseconds=1500)
        position = {"game": "jambo", "players": [{"hand": ["all-six"]}, {"hand": ["well"]}]}
        me, other = (
            server.table("jambo", "me", "bot:random", position=position),
            server.table("jambo", "me", "me"),
        )
        with me.socket() as socket:
            socket.next()
            me.plays("buy all-six")
            cluster.crash()
            assert refusal(other.post("/moves", version=0, move="draw")) == (503, "database-unavailable")
            assert server.http.get("/api/health").status_code == 503
            time.sleep(2)  # The bot's move is made meanwhile, and cannot be stored.
            cluster.start()
            assert socket.until(lambda table: table["version"] == 2)["my_turn"]
        assert ok(other.post("/moves", version=0, move="draw"))["version"] == 1


def test_a_database_that_hangs_is_a_503_and_the_move_is_not_made_later(serve, new_database):
    url = new_database()
    me = serve(database=url).table("jambo", "me", "me")
    with closing(Database(url)) as database, database.engine.connect() as hog:
        if not database.is_postgresql:
            hog.exec_driver_sql("BEGIN")
        hog.execute(text("UPDATE tables SET stamp = stamp"))
        assert refusal(me.tries("draw")) == (503, "database-unavailable")
    assert me.plays("end")["move_count"] == 1


def test_moves_behind_a_locked_database_wait_once_and_a_stop_changes_no_answer(serve, tmp_path):
    server = serve()
    me = server.table("jambo", "me", "me")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as hog, ThreadPoolExecutor() as players:
        hog.execute("BEGIN IMMEDIATE")
        moves = [players.submit(me.post, "/moves", version=0, move="draw") for _ in range(3)]
        time.sleep(0.5)
        assert me.look()["version"] == 0
        assert not any(move.done() for move in moves), "the read waited behind a move"
        # Moves that each waited in full would outlast the time that a stopping server gives them.
        server.process.terminate()
        assert [refusal(move.result()) for move in moves] == [(503, "database-unavailable")] * 3
    server.process.wait()
    server.restart()
    assert history(me) == []


def test_a_request_that_outlasts_a_stop_is_a_503(serve):
    server = serve()
    with socket.create_connection(("127.0.0.1", server.http.base_url.port), timeout=30) as slow:
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        ok(server.http.get("/api/health"))
        server.process.terminate()
        assert slow.recv(12) == b"HTTP/1.1 503"
    server.process.wait()


def test_the_migrations_make_the_schema(new_database):
    with closing(Database(new_database())) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_processes_may_migrate_at_once(postgresql, serve):
    url = postgresql.new_database()
    with ThreadPoolExecutor() as starts:
        servers = list(starts.map(lambda _: serve(database=url), range(2)))
    assert [server.http.get("/api/health").status_code for server in servers] == [200, 200]


def refuses_to_start(folder, url):
    done = subprocess.run(
        **karibu_command(folder, "serve", "--port", "0", "--database", url), capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_postgresql_database_that_cannot_hold_every_name_is_refused(postgresql, tmp_path):
    url = postgresql.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
    latin = make_url(url).set(database="latin").render_as_string(hide_password=False)
    assert "encoded as LATIN1" in refuses_to_start(tmp_path, latin)


@pytest.mark.parametrize(
    "form",
    [
        "karibu:two%20words@127.0.0.1:{port}/{name}?options=-c%20work_mem%3D8MB",
        "karibu@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}&target_session_attrs=read-write",
        "karibu@/{name}?host=127.0.0.1,127.0.0.1&port={closed},{port}",
        "karibu:two words@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
    ],
)
def test_news_is_heard_whatever_options_and_hosts_the_url_has(postgresql, request, form):
    request.addfinalizer((closed := socket.socket()).close)
    closed.bind(("127.0.0.1", 0))
    name = make_url(postgresql.new_database()).database
    url = "postgresql://" + form.format(port=postgresql.port, closed=closed.getsockname()[1], name=name)

    async def first_news(bus):
        heard = asyncio.Queue()
        bus.listen(heard.put_nowait)
        return await asyncio.wait_for(heard.get(), 20)

    with closing(Database(url)) as database, closing(Bus(database)) as bus:
        assert asyncio.run(first_news(bus)) == {"kind": "listening"}


def test_a_database_from_a_newer_release_is_refused(new_database, tmp_path):
    url = new_database()
    with closing(Database(url)) as database:
        with database.engine.begin() as connection:
            connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
        assert "newer release" in refuses_to_start(tmp_path, url)
        with database.engine.connect() as connection:
            assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "future"


@pytest.mark.parametrize("newer", [True, False])
def test_a_file_that_is_refused_is_left_untouched(tmp_path, newer):
    file = tmp_path / "tables.sqlite3"
    if newer:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(
                "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('future')"
            )
    else:
        file.write_text("Not a database, but somebody's novel. " * 99)
    before = file.read_bytes()
    refuses_to_start(tmp_path, f"sqlite:///{file}")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_a_database_of_the_first_release_still_plays(serve, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as connection:
        connection.executescript((SAMPLES / "database-1.sql").read_text())
    server, key = serve(), "sample-owner-key-" + "0" * 16
    (listed,) = ok(server.http.get("/api/tables", headers={"Authorization": f"Bearer {key}"}))["tables"]
    me = Person(server, listed["id"], key)
    table = me.look()
    assert (table["seats"][1]["name"], table["chat"][-1]["text"]) == ("Ben", "Jambo!")
    assert (table["orders"]["guard"], table["undo_request"]["to"]) == ("always", 0)
    assert me.plays("keep")["move_count"] == 2


def test_a_backup_of_sqlite_taken_while_the_server_runs_restores(serve, tmp_path):
    me = serve().table("jambo", "me", "me")
    me.plays("draw")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as connection:
        connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.sqlite3")])
    assert history(me.through(serve(database=f"sqlite:///{tmp_path}/backup.sqlite3"))) == ["draw"]


def test_a_backup_of_postgresql_restores(serve, postgresql):
    url, restored = postgresql.new_database(), postgresql.new_database()
    me = serve(database=url).table("jambo", "me", "me")
    me.plays("draw")
    postgresql.run("pg_dump", "--format=custom", "--file=karibu.dump", url)
    postgresql.run("pg_restore", "--dbname", restored, "karibu.dump")
    assert history(me.through(serve(database=restored))) == ["draw"]
