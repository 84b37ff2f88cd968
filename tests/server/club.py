"""The people who use a test server's club."""

import secrets

from tests.server.harness import Person, ok

PASSWORD = "a long enough password"


class Visitor:
    """Someone with a key, or a stranger with none."""

    def __init__(self, server, key=None, name=None):
        self.server, self.key, self.name = server, key, name

    def call(self, method, path, body=None, **query):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return self.server.http.request(method, f"/api{path}", json=body, params=query, headers=headers)

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def at(self, table_id):
        return Person(self.server, table_id, self.key)


def new_name(start="Ana"):
    """The shared server keeps its members from test to test."""
    return f"{start} {secrets.token_hex(5)}"


def member(server, name=None, **more):
    name = name or new_name()
    joined = Visitor(server).post("/members", name=name, password=PASSWORD, **more)
    return Visitor(server, ok(joined)["key"], name)
