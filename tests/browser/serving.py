"""A real server with the page, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.server.harness import UNRATIONED

LIMITS = ("bot_milliseconds=20", "bot_reaction_milliseconds=1", *UNRATIONED)
CLUB_HOST = "club.lan"
"""The browser maps it to loopback. It is not localhost, so a page there is not a secure context."""


class Site:
    def __init__(self, page, folder, *public_url, log=None):
        self.page, self.folder, self.port, self.public_url = page, folder, 0, public_url
        self.log = log
        self.start()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def start(self):
        launch = Path(__file__).with_name("launch.py")
        self.process = subprocess.Popen(
            [sys.executable, launch, self.page, str(self.port), *self.public_url],
            env={**os.environ, "KARIBU_DATA": str(self.folder), "LIMITS": " ".join(LIMITS)},
            stdout=subprocess.PIPE,
            stderr=self.log,
        )
        self.port = int(self.process.stdout.readline())

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def close(self):
        self.http.close()
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def open_to_the_club(self):
        self.kill()
        self.url = f"http://{CLUB_HOST}:{self.port}"
        self.public_url = [self.url]
        self.start()

    def table(self, game, *seats, **options):
        """A new table, as its host holds it."""
        made = self.http.post("/api/tables", json={"game": game, "seats": seats, **options})
        assert made.status_code == 201, made.text
        return Seat(self, **made.json())


class Seat:
    """One person's hold on a table, for what a test does or checks behind the page's back."""

    def __init__(self, site, id, token, invite=None):
        self.site, self.id, self.token, self.invite = site, id, token, invite
        self.link = f"{site.url}/t/{id}#token={token}"

    def call(self, method, path="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api/tables/{self.id}{path}"
        answer = self.site.http.request(method, url, json=body, params=query, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def look(self, **query):
        return self.call("GET", **query)

    def plays(self, *moves):
        for move in moves:
            table = self.call("POST", "/moves", {"version": self.look()["version"], "move": move})
        return table

    def invites(self, name):
        joined = self.call("POST", "/join", {"invite": self.invite, "name": name})
        return Seat(self.site, self.id, joined["token"])
