"""Looking at a table and playing at it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from karibu.server.http.dependencies import Anyone, Member, SeatNumber, errors
from karibu.server.http.schemas.answers import History, TableState
from karibu.server.http.schemas.requests import Consent, Count, Move, Orders, Say, Undo, Wait
from karibu.server.tables import chat, ending, moves, reactions, sight, undo

router = APIRouter(prefix="/api/tables/{id}", tags=["play"], responses=errors(401, 403, 404, 409))


@router.get("", response_model=TableState)
async def get_table(visit: Anyone, wait: Annotated[float, Query(ge=0, le=60)] = 0) -> Response:
    """The table as my seat sees it. `wait` holds the answer, in seconds, until my turn or the end."""
    if wait:
        await visit.wait_for_turn(wait)
    return visit.answer()


@router.post("/moves", response_model=TableState)
async def make_move(visit: Member, body: Move) -> Response:
    """Make a move. It is answered once it is stored durably."""
    return await visit.act(moves.submit, body.version, body.move)


@router.get("/history")
async def get_history(
    visit: Anyone,
    start: Annotated[Count, Query()] = 0,
    count: Annotated[int, Query(ge=1, le=100)] = 1,
) -> History:
    """The game after `start` moves and after each of the next, `count` frames in all."""
    visit.club.rates.requests.spend(visit.client, count)
    table = visit.table.apart()
    return await asyncio.to_thread(sight.history, table, visit.token, visit.look.seat, start, count)


@router.get("/record", responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}})
async def get_record(visit: Anyone) -> Response:
    """The record: for anyone once the game is over, and for the host of a private table at any time."""
    saved_as = f'attachment; filename="{visit.table.state.game}-{visit.id}.karibu"'
    return PlainTextResponse(
        sight.record(visit.table, visit.token), headers={"Content-Disposition": saved_as}
    )


@router.post("/undo", response_model=TableState)
async def take_back(visit: Member, body: Undo) -> Response:
    """Take back moves, or ask the other people's consent to it."""
    return await visit.act(undo.ask, body.version, body.to)


@router.post("/undo/consent", response_model=TableState)
async def answer_undo(visit: Member, body: Consent) -> Response:
    """Agree to the undo that is asked for, refuse it, or withdraw my own."""
    return await visit.act(undo.answer, body.to, body.agree)


@router.post("/wait", response_model=TableState)
async def extend_clock(visit: Member, body: Wait) -> Response:
    """Take a minute over a timed reaction."""
    return await visit.act(reactions.extend, body.version)


@router.put("/seats/{number}/orders", response_model=TableState)
async def set_orders(visit: Member, number: SeatNumber, body: Orders) -> Response:
    """Set my private standing orders."""
    return await visit.act(reactions.set_orders, number, body)


@router.post("/seats/{number}/resign", response_model=TableState)
async def resign(visit: Member, number: SeatNumber) -> Response:
    """Give up. If others play on, a bot finishes the seat's game and cannot win."""
    return await visit.act(ending.resign, number)


@router.post("/chat", response_model=TableState)
async def say(visit: Member, body: Say) -> Response:
    """Write a line of chat."""
    visit.club.rates.chat.spend(f"{visit.id} {visit.table.state.person_with(visit.token)}")
    return await visit.act(chat.say, body.text, visit.look.seat, visit.club.settings.limits)
