"""What the routes share: who is asking, about which table, and how they are answered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Path, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from karibu.server.http.schemas.answers import Error
from karibu.server.http.schemas.requests import Count
from karibu.server.services.club import Club
from karibu.server.services.refusal import Refusal
from karibu.server.services.watcher import Watcher
from karibu.server.tables import sight
from karibu.server.tables.table import Table

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Error} for status in statuses}


def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def client_of(connection: HTTPConnection) -> str:
    """The name under which the guard counts this client's use."""
    client: str = connection.scope["karibu.client"]
    return client


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        # Any other scheme is meant for a proxy in front, which may ask for a password of its own.
        return token.strip() if scheme.lower() == "bearer" else None


Bearer = Annotated[str | None, Depends(_Token(scheme_name="token"))]
TableId = Annotated[str, Path()]
SeatNumber = Annotated[Count, Path()]
SeatQuery = Annotated[Count | None, Query(description="Which of my seats to look from.")]
SinceQuery = Annotated[Count | None, Query(description="Adds the `events` since this version.")]
FramesQuery = Annotated[bool, Query(description="With `since`, adds a view for each new move.")]


@dataclass(slots=True)
class Visit:
    club: Club
    client: str
    table: Table
    token: str | None
    look: sight.Look

    @property
    def id(self) -> str:
        return self.table.id

    def answer(self) -> Response:
        state = sight.state(self.table, self.token, self.look, self.club.presence.at(self.id))
        return Response(state, media_type="application/json")

    async def change(
        self,
        edit: Callable[Concatenate[Table, int, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        def as_me(table: Table) -> Result:
            person = table.state.person_with(self.token)
            sight.viewpoint(table, person, self.look.seat)  # A bad `seat` must not fail after the change.
            return edit(table, person, *args, **kwargs)

        self.table, result = await self.club.change(self.id, as_me)
        return result

    async def act(
        self,
        edit: Callable[Concatenate[Table, int, Arguments], None],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Response:
        await self.change(edit, *args, **kwargs)
        return self.answer()

    async def wait_for_turn(self, seconds: float) -> None:
        with Watcher(self.club, self.id, self.client) as watcher:
            self.table = await watcher.until_turn(self.token, seconds)


async def _anyone(
    request: Request,
    id: TableId,
    token: Bearer,
    seat: SeatQuery = None,
    since: SinceQuery = None,
    frames: FramesQuery = False,
) -> Visit:
    club = club_of(request)
    return Visit(club, client_of(request), await club.read(id), token, sight.Look(seat, since, frames))


async def _member(
    request: Request,
    id: TableId,
    token: Bearer,
    seat: SeatQuery = None,
    since: SinceQuery = None,
    frames: FramesQuery = False,
) -> Visit:
    club = club_of(request)
    table = club.remembered(id)
    # What is remembered will do for a change, because storing it fails if the table has moved on.
    if table is None or not table.state.admits(token):
        table = await club.read(id)
        if not table.state.admits(token):
            raise Refusal(401, "server-bad-token")
    return Visit(club, client_of(request), table, token, sight.Look(seat, since, frames))


Anyone = Annotated[Visit, Depends(_anyone)]
Member = Annotated[Visit, Depends(_member)]
