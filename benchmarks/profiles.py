"""What a ladder and a profile cost, with few results and with many.

python -m benchmarks.profiles [--database URL] [COUNT…]

Forty members play each other at random. The database must be empty, and is a temporary file by default.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from statistics import median

from sqlalchemy import Connection, insert

from karibu.club.members import Member
from karibu.club.results import Finisher
from karibu.server.services import corrections, profiles
from karibu.server.store import members, results, schema
from karibu.server.store.tables import Store

GAME = "jambo"
PAGES: dict[str, Callable[[Connection], object]] = {
    "ladder": lambda at: profiles.ladder(at, GAME, 0),
    "profile": lambda at: profiles.profile(at, "Member 0", Member("person1", "Member 1", 0)),
    "results": lambda at: profiles.results_of(at, "Member 0", None, None),
}


def add_members(connection: Connection, count: int) -> None:
    for number in range(count):
        members.add(connection, Member(f"person{number}", f"Member {number}", 0), "")


def add_results(connection: Connection, total: int, people: int) -> None:
    """Until there are so many. They are not yet rated."""
    chance, numbers = random.Random(total), range(results.last_number(connection) + 1, total + 1)
    alike = {
        "game": GAME,
        "rules": "standard",
        "rated": True,
        "reason": "played",
        "spectators": True,
        "void": False,
    }
    connection.execute(
        insert(schema.results), [{"number": n, "id": f"{n:020}", "ended_at": n, **alike} for n in numbers]
    )
    players = [
        {"number": number, "seat": seat}
        | Finisher(f"person{person}", None, None, seat + 1, 60, False)._asdict()
        for number in numbers
        for seat, person in enumerate(chance.sample(range(people), 2))
    ]
    connection.execute(insert(schema.result_players), players)


async def measure(store: Store, counts: list[int]) -> None:
    with store.database.engine.begin() as connection:
        add_members(connection, 40)
    print(f"| results | {' | '.join(PAGES)} | a whole rebuild |")
    for count in counts:
        with store.database.engine.begin() as connection:
            add_results(connection, count, 40)
        began = time.perf_counter()
        await corrections.rebuild(store)
        rebuilding, cells = time.perf_counter() - began, []
        for page in PAGES.values():
            seconds = []
            for _ in range(200):
                began = time.perf_counter()
                await store.database.read(page)
                seconds.append(time.perf_counter() - began)
            cells.append(f"{1000 * median(seconds):.1f} ms")
        print(f"| {count:,} | {' | '.join(cells)} | {rebuilding:.1f} s |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[100, 10_000, 100_000], metavar="COUNT")
    parser.add_argument("--database")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Store(asked.database or f"sqlite:///{folder}/club.sqlite3")) as store,
    ):
        asyncio.run(measure(store, sorted(asked.counts)))


if __name__ == "__main__":
    main()
