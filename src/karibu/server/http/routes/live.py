"""The socket that pushes a table's changes."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from karibu import KaribuError
from karibu.server.http.dependencies import client_of, services_of
from karibu.server.http.errors import error_json, invalid, status_of
from karibu.server.schemas.answers import Pong
from karibu.server.schemas.requests import Hello, Ping
from karibu.server.services.presence import Watch
from karibu.server.services.watcher import Watcher

HELLO_SECONDS = 3.0
"""A client that says nothing for this long is taken for a spectator."""

_MESSAGE: TypeAdapter[Hello | Ping] = TypeAdapter(Annotated[Hello | Ping, Field(union_mode="left_to_right")])

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with Watcher(services_of(socket).tables, Watch(id, client_of(socket))) as watcher:
                await _converse(socket, watcher)
        except KaribuError as refusal:
            await socket.send_text(error_json(refusal, type="error"))
            await socket.close(4000 + status_of(refusal))


async def _converse(socket: WebSocket, watcher: Watcher) -> None:
    try:
        first = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
    except TimeoutError:
        first = Hello()
    await _answer(socket, watcher, first)
    tasks = [asyncio.create_task(side(socket, watcher)) for side in (_listen, _push)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await (tasks[0] if tasks[0] in done else tasks[1])
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _push(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await socket.send_text(await watcher.next_message())


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await _answer(socket, watcher, await _receive(socket))


async def _answer(socket: WebSocket, watcher: Watcher, message: Hello | Ping) -> None:
    if isinstance(message, Ping):
        await socket.send_text(Pong(type="pong").model_dump_json())
    else:
        await watcher.greet(message)


async def _receive(socket: WebSocket) -> Hello | Ping:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    services_of(socket).rates.requests.spend(client_of(socket))
    try:
        return _MESSAGE.validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError as error:
        raise invalid(error.errors()[0]) from None
