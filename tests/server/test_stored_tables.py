"""Keys, damaged rows, the released database, and work that must stay bounded."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, Table, create_engine, make_url

import karibu
from karibu.server.store.migrate import MIGRATIONS
from tests.server.harness import Person, new_key, ok, refusal


def listing(server, key):
    return ok(server.http.get("/api/tables", headers={"Authorization": f"Bearer {key}"}))


def test_a_key_adopts_another_s_seats_and_both_work(server):
    old, new = new_key(), new_key()
    me = server.table("jambo", "me", "me", owner_key=old)
    adopted = server.http.post(
        "/api/keys/adopt", json={"keys": [old]}, headers={"Authorization": f"Bearer {new}"}
    )
    assert ok(adopted) == {"more": False}
    assert [me.using(key).look()["seat"] for key in (old, new)] == [0, 0]
    assert [table["id"] for table in listing(server, new)["tables"]] == [me.id]


def test_links_and_revocations_hold_at_a_rematch(server):
    ana, ben = server.friends("jambo")
    ok(ana.post("/seats/0/resign"))
    again, key = ok(ana.post("/rematch"))["id"], new_key()
    link = ok(ben.post("/seats/1/link", revoke=True, owner_key=key))["token"]
    statuses = [Person(server, again, secret).call("GET").status_code for secret in (ben.token, link, key)]
    assert statuses == [401, 200, 200]
    ok(ana.post("/seats/1/link"))
    assert Person(server, again).notices() == ["new-link"]


def test_a_line_sent_twice_is_posted_once_and_is_unread_until_read(server):
    ana, ben = server.friends("jambo")
    chat = [ok(ana.post("/chat", text="Hi", id="1"))["chat"] for _ in range(2)][-1]
    assert ([line["text"] for line in chat], ben.look()["unread_chat"]) == ([None, "Hi"], 1)
    assert ok(ben.post("/chat/read", number=2))["unread_chat"] == 0


def test_a_file_of_several_games_says_who_sat_where_and_how_each_ended(server):
    me = server.table("jambo", "me", "me", names=["Ana", "Ana"])
    ok(me.post("/seats/0/resign"))
    text = karibu.new_game("livingstone", seed=1).record() + me.call("GET", "/record").text
    saved = ok(server.http.post("/api/files?number=1", content=text))
    assert [game["game"] for game in saved["games"]] == ["livingstone", "jambo"]
    assert [seat["name"] for seat in saved["seats"]] == ["Ana", "Ana 2"]
    reopened = server.table("jambo", "me", "me", record=saved["record"]).look()
    assert reopened["outcome"] == saved["outcome"] == {"reason": "resigned", "winners": [1]}


def test_rules_that_force_every_move_make_only_a_few_at_once(server):
    cards = dict.fromkeys(ok(server.http.get("/api/games"))["games"][0]["presets"]["standard"]["cards"], 0)
    me = server.table(
        "jambo", "me", "me", reactions="slow", rules={"actions": 1, "start_hand": 0, "cards": cards}
    )
    assert me.look()["move_count"] == 20


def test_a_damaged_table_is_named_in_the_log_spoils_no_list_and_can_be_deleted(serve, tmp_path):
    file, key = tmp_path / "tables.sqlite3", "sample-owner-key-" + "0" * 16
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((Path(__file__).parent / "samples/database-1.sql").read_text())
    server = serve()
    (released,) = listing(server, key)["tables"]
    assert Person(server, released["id"], key).look()["move_count"] == 1
    me = server.table("jambo", "me", "me", owner_key=key)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE tables SET state = '{', stamp = 9 WHERE id = ?", [me.id])
    assert listing(server, key) == {"tables": [released], "damaged": [me.id], "more": False}
    assert refusal(me.call("GET")) == (409, "table-damaged")
    assert me.id in server.output()
    assert me.using(key).call("DELETE").status_code == 204
    assert listing(server, key)["damaged"] == []


def test_released_tables_keep_the_promises_about_rematches_and_undo(serve, tmp_path):
    """Ben has resigned from Livingstone after his turn, and has begun a rematch of Jambo with Ana."""
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as connection:
        connection.executescript((Path(__file__).parent / "samples/database-1-rematch.sql").read_text())
    server, ana, ben = serve(), "a" * 32, "b" * 32
    running = {table["game"]: table["id"] for table in listing(server, ana)["tables"] if not table["outcome"]}
    assert [Person(server, running["jambo"], key).look()["leaving"] for key in (ana, ben)] == [
        "vacate",
        "refused",
    ]
    assert refusal(Person(server, running["livingstone"], ana).undoes(to=0)) == (409, "undo-too-far")


def test_a_table_with_text_for_a_number_is_damaged_and_can_be_deleted(serve, tmp_path):
    server = serve()
    first, second = tables = [server.table("jambo", "me", "me") for _ in range(2)]
    second.plays("draw")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as connection, connection:
        connection.execute("UPDATE tables SET stamp = 'x' WHERE id = ?", [first.id])
        connection.execute("UPDATE tables SET stamp = 9 WHERE id = ?", [second.id])
        connection.execute("UPDATE moves SET version = 'x'")
    for version, (me, move) in enumerate(zip(tables, ("draw", "keep"), strict=True)):
        assert refusal(me.post("/moves", version=version, move=move)) == (409, "table-damaged")
        assert me.call("DELETE").status_code == 204


@pytest.mark.slow
def test_the_released_sample_is_migrated_on_postgresql_too(serve, postgresql):
    url, key = postgresql.new_database(), "sample-owner-key-" + "0" * 16
    sample, engine = (
        create_engine("sqlite://"),
        create_engine(make_url(url).set(drivername="postgresql+psycopg")),
    )
    with sample.connect() as source, engine.begin() as target:
        source.connection.executescript((Path(__file__).parent / "samples/database-1.sql").read_text())
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "1")
        for name in ("tables", "moves", "chat", "owners"):
            table = Table(name, MetaData(), autoload_with=target)
            target.execute(table.insert(), [row._asdict() for row in source.execute(table.select())])
    sample.dispose()
    engine.dispose()
    server = serve(database=url)
    (listed,) = listing(server, key)["tables"]
    assert Person(server, listed["id"], key).plays("keep")["move_count"] == 2
