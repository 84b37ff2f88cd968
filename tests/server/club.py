"""The people who use a test server's club."""

import secrets
import time
from contextlib import closing

from karibu.club.members import Member
from karibu.server.services import organising
from karibu.server.store import keys, members, sign_ins
from karibu.server.store.database import open_backend
from tests.server.harness import Person, ok

PASSWORD = "a long enough password"


class Visitor:
    """Someone with a key, or a stranger with none. `address` is the client that they count as."""

    def __init__(self, server, key=None, name=None, address=None):
        self.server, self.key, self.name, self.address = server, key, name, address

    def call(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        if self.address:
            headers["X-Forwarded-For"] = self.address
        self.server.http.cookies.clear()  # Visitors share one HTTP client.
        return self.server.http.request(method, f"/api{path}", json=body, params=query, headers=headers)

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def patch(self, path, **body):
        return self.call("PATCH", path, body)

    def at(self, table_id):
        return Person(self.server, table_id, self.key)

    def on_another_device(self, password=PASSWORD):
        signed_in = Visitor(self.server).post("/sign-in", name=self.name, password=password)
        return Visitor(self.server, ok(signed_in)["key"], self.name)


def new_name(start="Ana"):
    """The shared server keeps its members from test to test."""
    return f"{start} {secrets.token_hex(5)}"


def member(server, name=None, **more):
    name = name or new_name()
    joined = Visitor(server).post("/members", name=name, password=PASSWORD, **more)
    return Visitor(server, ok(joined)["key"], name)


def quick_member(server, name=None):
    """One with no password, which spares a test the time of a hash."""
    made = Member(keys.new_id(), name or new_name(), time.time())

    def add(connection):
        members.add(connection, made, "")
        return sign_ins.start(connection, made.person_id, "", made.joined_at)

    return Visitor(server, in_database(server, add), made.name)


def organiser(server, name=None):
    made = quick_member(server, name or new_name("Olga"))
    in_database(server, lambda at: organising.appoint(at, time.time(), made.name, with_link=False))
    return made


def database_of(server):
    arguments = getattr(server, "command", {}).get("args", [])
    if "--database" in arguments:
        return arguments[arguments.index("--database") + 1]
    return f"sqlite:///{server.folder}/tables.sqlite3"


def in_database(server, job):
    with closing(open_backend(database_of(server))) as backend:
        backend.prepare()
        with backend.transaction(30, writing=True) as connection:
            return job(connection)


def game_of(*people, game="jambo"):
    """Their seats at a new table of friends, each held by their key."""
    first, *others = people
    seats, names = ["me", *["friend"] * len(others)], [first.name, *[None] * len(others)]
    host = first.server.table(game, *seats, names=names, owner_key=first.key)
    for other in others:
        host.invites(owner_key=other.key, name=other.name)
    return [person.at(host.id) for person in people]
