"""`karibu`, `karibu serve` and the remote bot's example."""

import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

import karibu
from karibu.cli.serve import USUAL_PORT
from tests.server.harness import Server, eventually, karibu_command, ok, play_out

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_bot.py"


def test_the_bare_command_opens_the_page_with_a_key_that_outlasts_a_change_of_port(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)

    def start(stack):
        opened.write_text("")
        server = Server(tmp_path / "100%25 mine? #1", BROWSER=str(browser))
        stack.callback(server.kill)
        url, key = eventually(opened.read_text).strip().split("/#owner=")
        assert url == server.url
        assert key not in server.output()
        return server, key

    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        first, key = start(stack)
        me = first.table("jambo", "me", "me", owner_key=key)
        second, same_key = start(stack)
        assert len({first.url, second.url, f"http://127.0.0.1:{USUAL_PORT}"}) == 3
        listed = ok(second.http.get("/api/tables", headers={"Authorization": f"Bearer {same_key}"}))
        assert [table["id"] for table in listed["tables"]] == [me.id]
        assert {file.stat().st_mode & 0o077 for file in (tmp_path / "100%25 mine? #1").iterdir()} == {0}


def test_the_bare_command_says_when_it_is_uncompiled(tmp_path):
    command = karibu_command(tmp_path, BROWSER="false", KARIBU_UNCOMPILED="1")
    with subprocess.Popen(**command, stdout=subprocess.PIPE) as server:
        _address, notice = server.stdout.readline(), server.stdout.readline()
        server.terminate()
    assert notice.startswith("The engines are not compiled")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_server_that_is_in_use_stops_quietly_and_leaves_one_file(serve, stop):
    server = serve()
    me = server.table("livingstone", "bot:random", "me")
    me.look(wait=20)
    with me.socket() as live, ThreadPoolExecutor() as background:
        live.next()
        held = background.submit(me.spectator.look, wait=60)
        time.sleep(0.5)
        server.process.send_signal(stop)
        assert server.process.wait(20) == 0
        assert held.result()["status"] == "playing"
    assert server.output() == ""
    assert [file.name for file in server.folder.iterdir()] == ["tables.sqlite3"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--database mysql://localhost/karibu", "must be given as"),
        ("--database nonsense", "must be given as"),
        ("--database sqlite:///{folder}/no/such/folder", "unable to open"),
        ("--database postgresql://ana:hunter2@127.0.0.1:{closed}/karibu", "Cannot use the database"),
        ("--database postgresql://ana@127.0.0.1:{closed}/karibu?password=hunter2", "Cannot use the database"),
        ("--database postgresql://ana:me@hunter2@127.0.0.1:{closed}/karibu", "must be written %40"),
        ("--database postgresql:///karibu?host=127.0.0.1&port=many", "must be given as"),
        ("--port {taken}", "is in use"),
        ("--public-url games.example.org/karibu", "public URL must be like"),
        ("--public-url https://example.org/a/../b", "public URL must be like"),
        ("--public-url https://example.org/learn/karibu", "cannot start with /learn"),
        ("--metrics 127.0.0.1", "needs a port"),
        ("--metrics {taken}", "Cannot serve --metrics on 127.0.0.1"),
        ("--limit speed=3", "no limit called"),
        ("--limit sockets=many", "needs a whole number"),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, arguments, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        filled = arguments.format(
            folder=tmp_path, taken=taken.getsockname()[1], closed=closed.getsockname()[1]
        )
        command = karibu_command(tmp_path, "serve", "--port", "0", *filled.split())
        done = subprocess.run(**command, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert "hunter2" not in done.stderr


def test_the_remote_bot_joins_by_invitation_and_plays_to_the_end(serve):
    assert EXAMPLE.read_text().count("\n") < 40
    host = serve().table("livingstone", "me", "friend", rules={"tent_prices": [1, 2, 3]})
    link = f"{host.server.url}/t/{host.id}#invite={host.invite}"
    with subprocess.Popen([sys.executable, EXAMPLE, link], stdout=subprocess.PIPE, text=True) as bot:
        try:
            table = play_out([host], karibu.bot("random", seed=1).choose)
            said, _ = bot.communicate(timeout=30)
        finally:
            bot.kill()
    assert said == ("I won.\n" if 1 in table["outcome"]["winners"] else "I did not win.\n")
