"""A real server in a process of its own, and the people who use it."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import fields

import httpx
from websockets.sync.client import connect

from karibu.server.settings import Limits

PATIENCE = 30
# All tests are one client. On a server that they share, a fast one must not use up the next one's allowance.
UNRATIONED = [
    f"{limit.name}=100000000"
    for limit in fields(Limits)
    if re.search(r"_per_(ten_seconds|minute|hour)$|wrong_passwords_per_client", limit.name)
]


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def refusal(response):
    assert set(response.json()) == {"code", "values", "message"}
    return response.status_code, response.json()["code"].removeprefix("server-")


def ok(response):
    assert response.is_success, response.text
    return response.json()


def new_key():
    return secrets.token_urlsafe(32)


def karibu_command(folder, *arguments, **environment):
    return {
        "args": [sys.executable, "-m", "karibu", *arguments],
        "env": {**os.environ, "KARIBU_DATA": str(folder), **environment},
        "text": True,
    }


class Server:
    def __init__(self, folder, *arguments, **environment):
        self.folder = folder
        self.command = karibu_command(folder, *arguments, **environment)
        self.log = ""
        self.start()

    def start(self):
        # A pipe and not a file, which a test that fills the disk would fill too.
        self.process = subprocess.Popen(**self.command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        line = self.process.stdout.readline()
        address = re.search(r"is at (http://\S+)", line)
        assert address, line + self.process.stdout.read()
        os.set_blocking(self.process.stdout.fileno(), False)
        self.url = address[1]
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def output(self):
        if not self.process.stdout.closed:
            self.log += (self.process.stdout.buffer.read() or b"").decode()
        return self.log

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.output()
        self.process.stdout.close()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    def table(self, game, *seats, **options):
        """The host of a new table."""
        made = self.http.post("/api/tables", json={"game": game, "seats": seats, **options})
        assert made.status_code == 201, made.text
        return Person(self, *(made.json()[key] for key in ("id", "token", "invite")))

    def friends(self, game, count=2, **options):
        """The people at a new table of friends, in playing order."""
        host = self.table(game, "me", *["friend"] * (count - 1), **options)
        return [host, *(host.invites() for _ in range(count - 1))]


class Person:
    def __init__(self, server, id, token=None, invite=None):
        self.server, self.id, self.token, self.invite = server, id, token, invite

    def using(self, token):
        return Person(self.server, self.id, token)

    def through(self, server):
        return Person(server, self.id, self.token, self.invite)

    @property
    def spectator(self):
        return self.using(None)

    def call(self, method, path="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, json=body, params=query, headers=headers)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def look(self, **query):
        return ok(self.call("GET", **query))

    def tries(self, move):
        return self.post("/moves", version=self.look()["version"], move=move)

    def plays(self, *moves):
        return [ok(self.tries(move)) for move in moves][-1]

    def undoes(self, **body):
        return self.post("/undo", version=self.look()["version"], **body)

    def invites(self, **body):
        return self.using(ok(self.post("/join", invite=self.invite, **body))["token"])

    def notices(self):
        return [
            line["notice"].removeprefix("server-notice-") for line in self.look()["chat"] if line["notice"]
        ]

    @contextmanager
    def socket(self, origin=None, **hello):
        url = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.id}/live"
        with connect(url, origin=origin, proxy=None, max_size=None, max_queue=None) as connection:
            connection.send(json.dumps({"token": self.token, **hello}))
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def next(self):
        self.heard.append(json.loads(self.connection.recv(PATIENCE)))
        return self.heard[-1]

    def until(self, wanted):
        while not wanted(message := self.next()):
            assert message["type"] != "error", message
        return message


def play_out(people, choose, moves=100_000):
    """Play the people's moves, until the end or until so many are made, and return the table."""
    table = people[0].look()
    person, deadline = people[0], time.monotonic() + 4 * PATIENCE
    while table["status"] != "over" and moves:
        assert time.monotonic() < deadline, "the game is stuck"
        if table["my_turn"]:
            table = ok(person.post("/moves", version=table["version"], move=choose(table["view"])))
            moves -= 1
        else:
            person = people[(people.index(person) + 1) % len(people)]
            table = person.look(wait=PATIENCE / 2 if len(people) == 1 else 0)
    return table
