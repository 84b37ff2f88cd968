"""Measures a real `karibu serve` on loopback, on Linux.

From the repository's root: python -m benchmarks.load PART

live    500 tables and 1,000 sockets at 200 moves a second, beside a bare route that commits one row
length  a move at a game's start and at its end
stored  a move with 100 stored tables and with 100,000
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import orjson
import uvicorn
import uvloop
from fastapi import FastAPI
from sqlalchemy import insert, select, text
from websockets.asyncio.client import ClientConnection, connect

from karibu.bots import LEVELS
from karibu.server.store.database import Database
from karibu.server.store.schema import moves, places, present, series, tables, tokens
from scripts.postgresql import Cluster

GAMES = ("jambo", "livingstone")
chance = random.Random(1)


class Server:
    """A server's process, with a client light enough to share its machine."""

    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.port = int(re.findall(r":(\d+)", self.process.stdout.readline())[0])
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()

    async def post(self, path: str, body: object, token: str = "") -> tuple[Any, float]:
        """The answer, and the milliseconds that it took."""
        data = json.dumps(body)
        began = time.perf_counter()
        reader, writer = (
            self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        took = (time.perf_counter() - began) * 1000
        self._idle.append((reader, writer))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(answer)
        return orjson.loads(answer), took

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> tuple[float, float]:
        """The resident memory of the server, and of its bots' processes."""
        listing = subprocess.check_output(["ps", "-e", "-o", "pid=,ppid=,rss="], text=True)
        rows = [[int(field) for field in line.split()] for line in listing.splitlines()]
        own, bots = (sum(row[2] for row in rows if row[column] == self.process.pid) for column in (0, 1))
        return own / 1000, bots / 1000


def karibu_server(database: str) -> closing[Server]:
    return closing(Server("karibu", "serve", "--port", "0", "--database", database))


def serve_bare_route(url: str) -> None:
    """The yardstick: the same web stack and the same database settings, and one row for each request."""
    database, app = Database(url), FastAPI()
    with database.engine.begin() as connection:
        connection.execute(text("CREATE TABLE bare (line TEXT)"))
    add = text("INSERT INTO bare VALUES (:line)")

    @app.post("/bare")
    async def bare(row: dict[str, str]) -> None:
        await database.write(lambda connection: connection.execute(add, row))

    listener = socket.create_server(("127.0.0.1", 0))
    print(f":{listener.getsockname()[1]}", flush=True)
    gc.freeze()
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


class Friends:
    """Two people who play at random, each with a socket open as the page has."""

    def __init__(self, server: Server, path: str, tokens: list[str]) -> None:
        self.server, self.path, self.tokens = server, path, tokens
        self.pushed: list[str | bytes] = ["", ""]
        self.heard = asyncio.Event()
        self.moving = asyncio.Lock()
        self.version = self.to_move = 0
        self.over = False

    async def listen(self, seat: int, connection: ClientConnection) -> None:
        await connection.send(json.dumps({"token": self.tokens[seat], "since": 0, "frames": True}))
        async for message in connection:
            self.pushed[seat] = message
            self.heard.set()

    async def move(self) -> float:
        """If the server is so far behind that the last move is still unanswered, that wait counts too."""
        asked = time.perf_counter()
        async with self.moving:
            waited = (time.perf_counter() - asked) * 1000
            return waited + await self._move()

    async def _move(self) -> float:
        while (table := orjson.loads(self.pushed[self.to_move] or "{}")).get("version") != self.version:
            self.heard.clear()
            await self.heard.wait()
        move = {"version": self.version, "move": chance.choice(table["view"]["legal_moves"])}
        table, took = await self.server.post(f"{self.path}/moves", move, self.tokens[self.to_move])
        self.version, self.to_move, self.over = table["version"], table["to_move"], table["status"] == "over"
        return took


@asynccontextmanager
async def friends_at(server: Server, game: str) -> AsyncIterator[Friends]:
    made, _ = await server.post("/api/tables", {"game": game, "seats": ["me", "friend"]})
    path = f"/api/tables/{made['id']}"
    joined, _ = await server.post(f"{path}/join", {"invite": made["invite"], "name": "Friend"})
    friends = Friends(server, path, [made["token"], joined["token"]])
    url = f"ws://127.0.0.1:{server.port}{path}/live"
    async with (
        connect(url, proxy=None, ping_interval=None) as one,
        connect(url, proxy=None, ping_interval=None) as two,
    ):
        listening = [asyncio.create_task(friends.listen(*pair)) for pair in enumerate((one, two))]
        try:
            yield friends
        finally:
            for task in listening:
                task.cancel()


async def at_rate(request: Callable[[], Awaitable[float]], rate: int, seconds: int) -> list[float]:
    """Requests start on time, whether or not earlier ones have been answered."""
    began, started = time.perf_counter(), []
    for number in range(rate * seconds):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        started.append(asyncio.ensure_future(request()))
    return await asyncio.gather(*started)


def report(label: str, times: list[float], yardstick: list[float] | None = None) -> None:
    p99 = quantiles(times, n=100)[98]
    ratio = f"  p99 {p99 / quantiles(yardstick, n=100)[98]:.1f}x the bare route's" if yardstick else ""
    print(f"{label:34} n {len(times):6}  median {median(times):6.2f} ms  p99 {p99:6.2f} ms{ratio}")


async def live(new_database: Callable[[], str], options: argparse.Namespace) -> None:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(karibu_server(new_database()))
        bare = stack.enter_context(closing(Server("benchmarks.load", "bare", "--url", new_database())))
        seated = [
            await stack.enter_async_context(friends_at(server, GAMES[n % 2])) for n in range(options.tables)
        ]
        turns = cycle(seated)

        async def move() -> float:
            return await next(friends for friends in turns if not friends.over).move()

        async def commit() -> float:
            return (await bare.post("/bare", {"line": "0: draw"}))[1]

        async def side_by_side(label: str) -> None:
            yardstick, times, spent = [], [], 0.0
            for _ in range(4):  # By turns, so that both meet the same state of the machine.
                yardstick += await at_rate(commit, options.rate, options.seconds // 4)
                spent -= server.cpu_seconds()
                times += await at_rate(move, options.rate, options.seconds // 4)
                spent += server.cpu_seconds()
            report(f"bare route{label}", yardstick)
            report(f"move{label}", times, yardstick)
            print(f"  the server's CPU: {spent / len(times) * 1000:.1f} ms a move")

        for warm_up in (commit, move):
            await at_rate(warm_up, options.rate, 1)
        print(f"{options.tables} tables, {2 * options.tables} sockets, {options.rate} moves a second")
        await side_by_side("")
        bots = {"game": "livingstone", "seats": [f"bot:{LEVELS[-1]}"] * 5, "rules": {"tent_prices": [1] * 30}}
        matches = [(await server.post("/api/tables", bots))[0] for _ in range(options.bot_tables)]
        await side_by_side(f", {LEVELS[-1]} bots thinking")
        reached = [
            (await server.post(f"/api/tables/{m['id']}/chat", {"text": "?"}, m["token"]))[0] for m in matches
        ]
        running = sum(table["status"] == "playing" for table in reached)
        made = sum(table["move_count"] for table in reached)
        print(f"bots made {made} moves; {running} of their games still run")
        print("memory: server {:.0f} MB, bots' processes {:.0f} MB".format(*server.megabytes()))


async def length(new_database: Callable[[], str], _: argparse.Namespace) -> None:
    with karibu_server(new_database()) as server:
        for game, count in zip(GAMES, (3, 20), strict=True):
            first, last, lengths = [], [], []
            for _game in range(count):
                async with friends_at(server, game) as friends:
                    times: list[float] = []
                    while not friends.over and friends.version < 3000:
                        times.append(await friends.move())
                first += times[: len(times) // 10]
                last += times[-len(times) // 10 :]
                lengths.append(friends.version)
            print(f"{game}: {count} games of {median(lengths):.0f} moves")
            report("  first tenth", first)
            report("  last tenth", last)


async def stored(new_database: Callable[[], str], _: argparse.Namespace) -> None:
    async with AsyncExitStack() as stack:
        servers = {}
        for count in (100, 100_000):
            url = new_database()
            servers[count] = stack.enter_context(karibu_server(url))
            async with friends_at(servers[count], "livingstone") as friends:
                while friends.version < 20:
                    await friends.move()
            _multiply_the_table(url, count)
        seated = {
            count: [await stack.enter_async_context(friends_at(server, GAMES[n % 2])) for n in range(40)]
            for count, server in servers.items()
        }
        times: dict[int, list[float]] = {count: [] for count in servers}
        for number in range(2000):
            for count in servers:
                times[count].append(await seated[count][number % 40].move())
                await asyncio.sleep(0.002)  # Lets one server finish its pushes before the other is timed.
        for count in servers:
            report(f"{count:,} stored tables of 20 moves", times[count])


def _multiply_the_table(url: str, count: int) -> None:
    with closing(Database(url)) as database, database.engine.begin() as connection:
        if database.is_postgresql:
            connection.execute(text("SET LOCAL statement_timeout = 0"))
        ids = [secrets.token_hex(10) for _ in range(count - 1)]
        model = connection.execute(select(series)).one()._asdict()
        connection.execute(insert(series), [model | {"id": id} for id in ids])
        model = connection.execute(select(tables)).one()._asdict()
        connection.execute(insert(tables), [model | {"id": id, "series_id": id} for id in ids])
        for parent, children in ((series, (places, tokens)), (tables, (moves, present))):
            for child in children:
                parent_id, *others = child.c
                copies = select(parent.c.id, *others).join_from(parent, child, parent_id != parent.c.id)
                connection.execute(insert(child).from_select(list(child.c), copies))
    os.sync()


@contextmanager
def databases(postgresql: bool) -> Iterator[Callable[[], str]]:
    with ExitStack() as stack:
        if postgresql:
            yield stack.enter_context(Cluster()).new_database
        else:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            yield lambda: f"sqlite:///{folder}/{secrets.token_hex(4)}.sqlite3"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=["live", "length", "stored", "bare"], metavar="PART")
    parser.add_argument("--postgresql", action="store_true", help="on a throwaway PostgreSQL, not SQLite")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=20, help="for each figure")
    parser.add_argument("--bot-tables", type=int, default=20)
    parser.add_argument("--url", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.part == "bare":
        serve_bare_route(options.url)
        return
    gc.disable()  # A pause in the client would count against the server.
    part = {"live": live, "length": length, "stored": stored}[options.part]
    with databases(options.postgresql) as new_database:
        uvloop.run(part(new_database, options))


if __name__ == "__main__":
    main()
