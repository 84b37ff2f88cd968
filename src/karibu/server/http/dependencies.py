"""What the routes share: who is asking, about which table, and how they are answered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Path, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from karibu.server.browser_key import meant_by
from karibu.server.http.proxy import TOKEN_HEADER
from karibu.server.schemas.answers import Error
from karibu.server.schemas.requests import Count
from karibu.server.services import showing
from karibu.server.services.presence import Watch
from karibu.server.services.watcher import Watcher
from karibu.server.store.series import Caller
from karibu.server.store.stored_table import StoredTable
from karibu.server.wiring import Services
from karibu.table.projection import Look, viewpoint

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Error} for status in statuses}


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def json_response(written: bytes) -> Response:
    return Response(written, media_type="application/json")


def client_of(connection: HTTPConnection) -> str:
    """The name under which the middleware counts this client's use."""
    client: str = connection.scope["karibu.client"]
    return client


async def costly(request: Request) -> None:
    """For a request that runs a search, replays a record or reads many games."""
    services_of(request).rates.costly.spend(client_of(request))


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        if TOKEN_HEADER in request.headers:
            return meant_by(request.headers[TOKEN_HEADER])
        header = request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        # Any other scheme is meant for a proxy in front, which may ask for a password of its own.
        return meant_by(token.strip()) if scheme.lower() == "bearer" else None


Bearer = Annotated[str | None, Depends(_Token(scheme_name="token"))]
TableId = Annotated[str, Path()]
SeatNumber = Annotated[Count, Path()]
SeatQuery = Annotated[Count | None, Query(description="Which of my seats to look from.")]
SinceQuery = Annotated[Count | None, Query(description="Adds the `events` since this version.")]
FramesQuery = Annotated[bool, Query(description="With `since`, adds a view for each new move.")]


@dataclass(slots=True)
class TableRequest:
    services: Services
    client: str
    table: StoredTable
    caller: Caller | None
    look: Look
    long: bool = False
    """Whether its change may take long, and is to be made in a thread."""

    @property
    def id(self) -> str:
        return self.table.id

    async def answer(self) -> Response:
        person, audience = self.table.onlooker(self.caller), self.services.presence.at(self.id)
        tables = self.services.tables
        return json_response(await showing.table_state(self.table, person, self.look, audience, tables))

    async def change(
        self,
        edit: Callable[Concatenate[StoredTable, int, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        def as_me(table: StoredTable) -> Result:
            person = table.person(self.caller)
            viewpoint(table.state, person, self.look.seat)  # A bad `seat` must not fail after the change.
            return edit(table, person, *args, **kwargs)

        self.table, result = await self.services.tables.change(self.id, as_me, long=self.long)
        return result

    async def act(
        self,
        edit: Callable[Concatenate[StoredTable, int, Arguments], None],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Response:
        await self.change(edit, *args, **kwargs)
        return await self.answer()

    async def wait_for_turn(self, seconds: float) -> None:
        with Watcher(self.services.tables, Watch(self.id, self.client)) as watcher:
            self.table = await watcher.until_turn(self.caller, seconds)


async def _anyone(
    request: Request,
    id: TableId,
    token: Bearer,
    seat: SeatQuery = None,
    since: SinceQuery = None,
    frames: FramesQuery = False,
) -> TableRequest:
    services = services_of(request)
    table = await services.tables.read(id)
    caller = await services.tables.caller(token, table)
    return TableRequest(services, client_of(request), table, caller, Look(seat, since, frames))


async def _member(
    request: Request,
    id: TableId,
    token: Bearer,
    seat: SeatQuery = None,
    since: SinceQuery = None,
    frames: FramesQuery = False,
) -> TableRequest:
    services = services_of(request)
    table = services.tables.remembered(id)
    caller = await services.tables.caller(token, table)
    # What is remembered will do for a change, because storing it fails if the table has moved on.
    if table is None or table.holder(caller) is None:
        table = await services.tables.read(id)
        table.person(caller)
    return TableRequest(services, client_of(request), table, caller, Look(seat, since, frames))


Anyone = Annotated[TableRequest, Depends(_anyone)]
Member = Annotated[TableRequest, Depends(_member)]
