"""Looking at a table and playing at it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from karibu.server.cost import in_thread
from karibu.server.http.dependencies import (
    Anyone,
    Bearer,
    Member,
    SeatNumber,
    TableId,
    client_of,
    errors,
    json_response,
    services_of,
)
from karibu.server.http.disconnect import while_connected
from karibu.server.schemas.answers import History, Polled, TableState
from karibu.server.schemas.requests import ChatRead, Consent, Count, Move, Orders, Poll, Say, Undo, Wait
from karibu.server.services import chatting, coaching, showing
from karibu.server.store.stored_table import StoredTable
from karibu.table import ending, moves, projection, reactions, undo
from karibu.table.names import plain_text

router = APIRouter(prefix="/api/tables/{id}", tags=["play"], responses=errors(401, 403, 404, 409))

# More moves than these are made, or replayed for an undo, in a thread.
_MOVES_MADE_QUICKLY = 4
_MOVES_REPLAYED_QUICKLY = 100
_TEXT = {"text/plain": {"schema": {"type": "string"}}}


@router.get("", response_model=TableState)
async def get_table(asked: Anyone, wait: Annotated[float, Query(ge=0, le=60)] = 0) -> Response:
    """The table as my seat sees it. `wait` holds the answer, in seconds, until my turn or the end."""
    if wait:
        await asked.wait_for_turn(wait)
    return await asked.answer()


@router.post("/poll", response_model=Polled)
async def poll(request: Request, id: TableId, token: Bearer, body: Poll) -> Response:
    """The socket's next message, for a client that cannot open one. It is held for up to 20 seconds."""
    answer = services_of(request).polling.answer(id, client_of(request), token, body)
    return json_response(await while_connected(request, answer))


@router.post("/moves", response_model=TableState)
async def make_move(asked: Member, body: Move) -> Response:
    """Make a move, or several all or not at all. It is answered once it is stored durably."""
    asked.long = len(body.wanted) > _MOVES_MADE_QUICKLY
    return await asked.act(moves.submit, body.wanted, body.version)


@router.get("/history", response_model=History)
async def get_history(
    asked: Anyone,
    start: Annotated[Count, Query()] = 0,
    count: Annotated[int, Query(ge=1, le=100)] = 1,
) -> Response:
    """The game after `start` moves and after each of the next, `count` frames in all."""
    asked.services.rates.requests.spend(asked.client, count)
    person = asked.table.onlooker(asked.caller)
    return json_response(await showing.history(asked.table, person, asked.look.seat, start, count))


@router.get("/record", responses={200: {"content": _TEXT}})
async def get_record(asked: Anyone) -> Response:
    """The record: for anyone once the game is over, and for the host of a private table at any time."""
    saved_as = f'attachment; filename="{asked.table.state.game}-{asked.id}.karibu"'
    record = projection.record(asked.table, asked.table.holder(asked.caller))
    return PlainTextResponse(record, headers={"Content-Disposition": saved_as})


@router.get("/seats/{number}/record", responses={200: {"content": _TEXT}})
async def get_seat_record(asked: Member, number: SeatNumber) -> Response:
    """The game so far as my seat saw it, with `?` for the rest."""
    asked.services.rates.requests.spend(asked.client, coaching.REQUESTS_IN_A_REPLAY)
    table, person = asked.table.apart(), asked.table.person(asked.caller)
    saved_as = f'attachment; filename="{table.state.game}-{asked.id}-seat-{number}.karibu"'
    record = await in_thread(projection.seat_record, table, person, number)
    return PlainTextResponse(record, headers={"Content-Disposition": saved_as})


@router.post("/undo", response_model=TableState)
async def take_back(asked: Member, body: Undo) -> Response:
    """Take back moves, or ask the other people's consent to it."""
    asked.long = asked.table.state.move_count > _MOVES_REPLAYED_QUICKLY
    return await asked.act(undo.ask, body.version, body.to)


@router.post("/undo/consent", response_model=TableState)
async def answer_undo(asked: Member, body: Consent) -> Response:
    """Agree to the undo that is asked for, refuse it, or withdraw my own."""
    asked.long = asked.table.state.move_count > _MOVES_REPLAYED_QUICKLY
    return await asked.act(undo.answer, body.to, body.agree)


@router.post("/wait", response_model=TableState)
async def extend_clock(asked: Member, body: Wait) -> Response:
    """Take a minute over a timed reaction."""
    return await asked.act(reactions.extend, body.version)


@router.put("/seats/{number}/orders", response_model=TableState)
async def set_orders(asked: Member, number: SeatNumber, body: Orders) -> Response:
    """Set my private standing orders."""
    return await asked.act(reactions.set_orders, number, body.model_dump())


@router.post("/seats/{number}/resign", response_model=TableState)
async def resign(asked: Member, number: SeatNumber) -> Response:
    """Give up. If others play on, a bot finishes the seat's game and cannot win."""
    return await asked.act(ending.resign, number)


@router.post("/chat", response_model=TableState)
async def say(asked: Member, body: Say) -> Response:
    """Write a line of chat."""
    person = asked.table.person(asked.caller)
    asked.services.rates.chat.spend(f"{asked.id} {person}")
    text = plain_text(body.text, asked.services.settings.limits.chat_characters)
    hidden_from = await asked.services.store.database.read(lambda at: chatting.admit(at, asked.table, person))
    return await asked.act(StoredTable.say, asked.look.seat, text, body.id, hidden_from)


@router.post("/chat/read", response_model=TableState)
async def mark_chat_read(asked: Member, body: ChatRead) -> Response:
    """Say that I have read the chat up to a line."""
    return await asked.act(StoredTable.mark_read, body.number)
