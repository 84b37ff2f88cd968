"""Measures how far one client, doing its worst within the limits, slows another table.

From the repository's root, on Linux: python -m benchmarks.stalls [LOAD ...]

Each load has a fresh server. Two people play there at 25 moves a second, first alone and then beside the
load, and a game of two bots runs. The client that makes the load is a process that yields to the server.
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import os
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import cache
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import uvloop
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import karibu
from benchmarks.load import Server, at_rate, databases, friends_at, karibu_server

INPUTS = Path(__file__).parent / "inputs"
RATE = 25
ENDLESS = {"goal_gold": 250, "actions": 1}
# A proxy on the server's machine would name the client so. Nothing is sent to this address.
FORWARDED = {"X-Forwarded-For": "192.0.2.1"}


class Hog:
    """The client. `statuses` counts its answers."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.statuses: Counter[int] = Counter()
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def ask(self, method: str, path: str, body: Any = None, token: str = "") -> bytes:
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Host": "localhost", "Content-Type": "application/json", "Content-Length": len(data)}
        headers |= FORWARDED | {"Accept-Encoding": "gzip" if method == "GET" else "identity"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        head = f"{method} {path} HTTP/1.1\r\n" + "".join(f"{k}: {v}\r\n" for k, v in headers.items())
        reader, writer = self._idle.pop() if self._idle else await self._connect()
        writer.write(head.encode() + b"\r\n" + data)
        lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().split("\r\n")
        status, fields = int(lines[0].split()[1]), dict(line.split(": ", 1) for line in lines[1:] if line)
        if "content-length" in fields:
            answer = await reader.readexactly(int(fields["content-length"]))
        else:
            answer = b""
            while size := int(await reader.readline(), 16):
                answer += (await reader.readexactly(size + 2))[:-2]
            await reader.readline()
        self._idle.append((reader, writer))
        self.statuses[status] += 1
        if status == 429:  # The client keeps within the limits.
            await asyncio.sleep(min(int(fields["retry-after"]), 5))
        return answer

    async def table(self, **request: Any) -> tuple[str, str]:
        made = json.loads(await self.ask("POST", "/api/tables", {"seats": ["me", "me"], **request}))
        return f"/api/tables/{made['id']}", made["token"]

    async def again_and_again(self, at_once: int, *request: Any) -> None:
        async def one() -> None:
            while True:
                await self.ask(*request)

        await asyncio.gather(*(one() for _ in range(at_once)))

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection("127.0.0.1", self.port)


@cache
def long_record() -> str:
    """A game of Jambo of nearly the most moves that a table may have."""
    game, chance = karibu.new_game("jambo", seed=1, rules=ENDLESS), random.Random(1)
    for _ in range(19_000):
        moves = game.legal_moves()
        game.play(chance.choice([move for move in moves if "sell" not in move] or moves))
    return game.record()


async def reads(hog: Hog) -> Awaitable[None]:
    path, _ = await hog.table(game="jambo")
    return hog.again_and_again(500, "GET", path)


async def frames(hog: Hog) -> Awaitable[None]:
    path, _ = await hog.table(game="jambo", record=long_record())
    return hog.again_and_again(20, "GET", f"{path}?since=0&frames=true")


async def history(hog: Hog) -> Awaitable[None]:
    path, token = await hog.table(game="jambo", record=long_record())
    return hog.again_and_again(20, "GET", f"{path}/history", None, token)


async def records(hog: Hog) -> Awaitable[None]:
    request = {"game": "jambo", "seats": ["me", "me"], "record": long_record()}
    return hog.again_and_again(20, "POST", "/api/tables", json.dumps(request).encode())


async def forced_moves(hog: Hog) -> Awaitable[None]:
    return hog.again_and_again(20, "POST", "/api/tables", (INPUTS / "forced-moves-request.json").read_bytes())


async def rules_files(hog: Hog) -> Awaitable[None]:
    file = ("# A comment.\n" * 4_000 + "start_gold = 21\n").encode()
    return hog.again_and_again(20, "POST", "/api/rules?game=jambo", file)


async def hints(hog: Hog) -> Awaitable[None]:
    record = (INPUTS / "endless-hint.karibu").read_text()
    path, token = await hog.table(game="jambo", record=record, hints=True)
    version = json.loads(await hog.ask("POST", f"{path}/chat", {"text": "?"}, token))["version"]
    return hog.again_and_again(20, "POST", f"{path}/hint", {"version": version}, token)


async def static_files(hog: Hog) -> Awaitable[None]:
    return hog.again_and_again(50, "GET", "/docs/swagger-ui-bundle.js")


async def sign_ins(hog: Hog) -> Awaitable[None]:
    """The right password, since wrong ones are soon refused without a hash."""
    member = {"name": "Hog", "password": "a long enough password"}
    await hog.ask("POST", "/api/members", member)
    return hog.again_and_again(50, "POST", "/api/sign-in", member)


async def spectators(hog: Hog) -> Awaitable[None]:
    path, token = await hog.table(game="jambo", rules=ENDLESS, reactions="asked")
    url = f"ws://127.0.0.1:{hog.port}{path}/live"

    async def watch() -> None:
        with suppress(WebSocketException):
            async with connect(url, proxy=None, additional_headers=FORWARDED, open_timeout=None) as socket:
                await socket.send(json.dumps({"since": 0, "frames": True}))
                async for _ in socket:
                    pass

    async def play() -> None:
        version = 0
        while True:
            move = {"version": version, "move": "end"}
            version = json.loads(await hog.ask("POST", f"{path}/moves", move, token)).get("version", version)

    async def both() -> None:
        await asyncio.gather(play(), *(watch() for _ in range(190)))

    return both()


LOADS: dict[str, Callable[[Hog], Awaitable[Awaitable[None]]]] = {
    load.__name__: load
    for load in (
        reads,
        frames,
        history,
        records,
        forced_moves,
        rules_files,
        hints,
        static_files,
        sign_ins,
        spectators,
    )
}


def make_load(name: str, port: int, pipe: Any) -> None:
    async def run() -> None:
        hog = Hog(port)
        load = await LOADS[name](hog)
        hog.statuses.clear()
        pipe.send("ready")
        pipe.recv()
        running = asyncio.ensure_future(load)
        await asyncio.to_thread(pipe.recv)
        pipe.send(repr(running.exception()) if running.done() else dict(hog.statuses))
        os._exit(0)

    os.nice(19)
    uvloop.run(run())


async def measure(server: Server, name: str, seconds: int) -> None:
    async with AsyncExitStack() as stack:
        turns = cycle([await stack.enter_async_context(friends_at(server, "jambo")) for _ in range(20)])
        bots = {"game": "jambo", "seats": ["bot:random", "bot:random"], "rules": ENDLESS}
        match, _ = await server.post("/api/tables", bots)

        async def move() -> float:
            return await next(friends for friends in turns if not friends.over).move()

        async def bots_moves() -> int:
            table, _ = await server.post(f"/api/tables/{match['id']}/chat", {"text": "?"}, match["token"])
            return int(table["move_count"])

        context = multiprocessing.get_context("spawn")
        pipe, far_end = context.Pipe()
        hog = context.Process(target=make_load, args=(name, server.port, far_end), daemon=True)
        hog.start()
        far_end.close()
        await asyncio.to_thread(pipe.recv)
        await at_rate(move, RATE, 2)
        counts = [await bots_moves()]
        quiet = await at_rate(move, RATE, seconds)
        counts.append(await bots_moves())
        pipe.send("start")
        loaded = await at_rate(move, RATE, seconds)
        counts.append(await bots_moves())
        pipe.send("stop")
        answers = await asyncio.to_thread(pipe.recv)
    before, after = (quantiles(times, n=100)[98] for times in (quiet, loaded))
    print(
        f"{name:13} median {median(quiet):4.1f} → {median(loaded):4.1f} ms",
        f"p99 {before:5.1f} → {after:5.1f} ms {after / before:4.1f}x",
        f"bots' moves {counts[1] - counts[0]} → {counts[2] - counts[1]}",
        f"answers {answers}",
        sep="  ",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=", ".join(LOADS))
    parser.add_argument("--seconds", type=int, default=20, help="for each figure")
    options = parser.parse_args()
    gc.disable()  # A pause in the client would count against the server.
    with databases(postgresql=False) as new_database:
        for name in options.loads or LOADS:
            with karibu_server(new_database()) as server:
                uvloop.run(measure(server, name, options.seconds))


if __name__ == "__main__":
    main()
