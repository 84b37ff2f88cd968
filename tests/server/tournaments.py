"""A tournament on a test server."""

import time

from tests.server.club import Visitor, organiser, quick_member
from tests.server.harness import ok

LONG_CLOCK = {"clock": {"bank": 3600}, "no_show_seconds": 3600}


def plan(**changes):
    """Nothing in it happens by the clock: the organiser starts each round."""
    usual = {"name": "Friday Cup", "game": "jambo", "system": "swiss", "pause_seconds": 3600}
    return usual | LONG_CLOCK | {"starts_at": time.time() + 3600} | changes


class Cup:
    def __init__(self, server, players=4, **changes):
        """`players` is a number, or names."""
        self.server, self.organiser = server, organiser(server)
        self.id = ok(self.organiser.post("/tournaments", **plan(**changes)))["tournament"]["id"]
        self.path = f"/tournaments/{self.id}"
        self.players = {}
        for name in [None] * players if isinstance(players, int) else players:
            ok(self.enters(quick_member(server, name)))

    def enters(self, member):
        self.players[member.name] = member
        return member.call("PUT", f"{self.path}/entry")

    def look(self):
        return ok(Visitor(self.server).get(self.path))["tournament"]

    def standing(self, member):
        return next(each for each in self.look()["standings"] if each["name"] == member.name)

    def starts(self, number):
        """Each table's id and its members by seat."""
        matches = ok(self.organiser.post(f"{self.path}/start", round=number))["tournament"]["latest_round"]
        return [
            (match["table"], [self.players[seat["name"]] for seat in match["seats"]])
            for match in matches["matches"]
        ]

    def plays_round(self, number):
        """The first seats win."""
        tables = self.starts(number)
        for table, members in tables:
            first_seat_wins(table, members)
        return tables


def first_seat_wins(table, members):
    for seat in range(1, len(members)):
        ok(members[seat].at(table).post(f"/seats/{seat}/resign"))
