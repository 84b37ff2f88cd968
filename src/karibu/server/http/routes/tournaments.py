"""Tournaments: anyone may follow one, members enter it, and organisers run it."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from karibu.server.http.dependencies import client_of, errors, json_response, services_of
from karibu.server.http.disconnect import while_connected
from karibu.server.http.membership import InGoodStanding, Organiser, SignedIn, Visitor
from karibu.server.schemas.requests import Count
from karibu.server.schemas.tournaments import (
    MyTournaments,
    RoundToStart,
    TournamentChoices,
    TournamentList,
    TournamentPlan,
    TournamentRound,
    WatchedTournament,
)
from karibu.server.services import tournament_views

router = APIRouter(prefix="/api/tournaments", tags=["tournaments"], responses=errors(401, 404, 409))

After = Annotated[
    str | None, Query(max_length=100, description="An answer's `mark`. Waits up to 20 seconds for a change.")
]


class _Csv(Response):
    media_type = "text/csv"


async def _shown(request: Request, id: str, status: int = 200) -> Response:
    response = json_response(await services_of(request).tournament_watching.state(id, client_of(request)))
    response.status_code = status
    return response


@router.get("")
async def list_tournaments(
    request: Request, me: Visitor, offset: Annotated[Count, Query()] = 0
) -> TournamentList:
    """Those to come or under way, and then the latest that are over."""
    return await services_of(request).tournament_watching.listed(me, offset)


@router.post("", status_code=201, response_model=WatchedTournament)
async def announce_tournament(request: Request, organiser: Organiser, body: TournamentPlan) -> Response:
    """Open a tournament for sign-up."""
    return await _shown(request, await services_of(request).tournaments.announce(organiser, body), 201)


@router.get("/choices")
async def tournament_choices() -> TournamentChoices:
    """The rules that a tournament can have."""
    return tournament_views.choices()


@router.get("/mine")
async def my_tournaments(request: Request, me: Visitor, after: After = None) -> MyTournaments:
    """The tournaments that I am playing in, each with my table. Only a member has any."""
    watching = services_of(request).tournament_watching
    return await while_connected(request, watching.mine(me, client_of(request), after))


@router.get("/{id}", response_model=WatchedTournament)
async def watch_tournament(request: Request, id: str, after: After = None) -> Response:
    """The standings and the latest round."""
    watching = services_of(request).tournament_watching
    return json_response(await while_connected(request, watching.state(id, client_of(request), after)))


@router.put("/{id}", response_model=WatchedTournament)
async def replan_tournament(
    request: Request, organiser: Organiser, id: str, body: TournamentPlan
) -> Response:
    """Change a tournament that has not begun."""
    await services_of(request).tournaments.replan(organiser, id, body)
    return await _shown(request, id)


@router.get("/{id}/rounds/{number}")
async def tournament_round(request: Request, id: str, number: Annotated[Count, Path()]) -> TournamentRound:
    """One round's tables and results. Rounds count from 1."""
    return await services_of(request).tournament_watching.one_round(id, number)


@router.get("/{id}/standings.csv", responses={200: {"content": {"text/csv": {}}}})
async def tournament_csv(request: Request, id: str) -> _Csv:
    """The standings, with every round's points, for a spreadsheet."""
    text = await services_of(request).tournament_watching.csv(id)
    return _Csv(text, headers={"Content-Disposition": 'attachment; filename="standings.csv"'})


@router.put("/{id}/entry", response_model=WatchedTournament)
async def enter_tournament(request: Request, me: InGoodStanding, id: str) -> Response:
    """Sign up, enter late, or come back."""
    await services_of(request).tournaments.enter(me, id)
    return await _shown(request, id)


@router.delete("/{id}/entry", response_model=WatchedTournament)
async def leave_tournament(request: Request, me: SignedIn, id: str) -> Response:
    """Be paired no more. A game under way goes on."""
    await services_of(request).tournaments.withdraw(me, id)
    return await _shown(request, id)


@router.delete("/{id}/players/{name}", response_model=WatchedTournament)
async def withdraw_player(request: Request, organiser: Organiser, id: str, name: str) -> Response:
    """Withdraw someone else, such as a player who has gone home."""
    await services_of(request).tournaments.remove(organiser, id, name)
    return await _shown(request, id)


@router.post("/{id}/start", response_model=WatchedTournament)
async def start_round(request: Request, organiser: Organiser, id: str, body: RoundToStart) -> Response:
    """Begin the next round without waiting for its time."""
    await services_of(request).tournaments.hurry(organiser, id, body.round)
    return await _shown(request, id)


@router.post("/{id}/end", response_model=WatchedTournament)
async def end_tournament(request: Request, organiser: Organiser, id: str) -> Response:
    """Begin no more rounds. Before the first, this cancels the tournament."""
    await services_of(request).tournaments.cut_short(organiser, id)
    return await _shown(request, id)
