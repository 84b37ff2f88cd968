"""A hint that would never end holds up nobody else, and stops when its client leaves."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.lab.tasks import has_ended
from tests.server.harness import eventually, ok

ENDLESS = (Path(__file__).parents[1] / "coach/samples/endless-hint.karibu").read_text(encoding="utf-8")


def busy_children(server):
    command = ["ps", "-L", "--ppid", str(server.process.pid), "-o", "pid=,stat="]
    threads = map(str.split, subprocess.run(command, capture_output=True, text=True).stdout.splitlines())
    return {int(pid) for pid, state in threads if state.startswith("R")}


def hinted(person):
    return ok(person.post("/hint", version=person.look()["version"]))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="It uses the options of Linux's ps.")
def test_an_endless_hint_stops_no_bot_and_ends_when_its_client_leaves(serve):
    server = serve()
    easy, hard = (server.table("jambo", "me", "bot:novice", **start) for start in ({}, {"record": ENDLESS}))
    hinted(easy)
    eventually(lambda: not busy_children(server))
    with closing(HTTPConnection("127.0.0.1", server.http.base_url.port)) as client:
        headers = {"Authorization": f"Bearer {hard.token}", "Content-Type": "application/json"}
        body = json.dumps({"version": hard.look()["version"]})
        client.request("POST", f"/api/tables/{hard.id}/hint", body, headers)
        [coach] = eventually(lambda: busy_children(server))
        os.kill(coach, signal.SIGSTOP)  # So that it is endless on any machine.
        assert server.table("jambo", "bot:casual", "me").look(wait=20)["my_turn"]
        assert not has_ended(coach)
    eventually(lambda: has_ended(coach))
    assert hinted(easy)["moves"]
    assert not hard.look()["assisted"]
