"""The analysis board: studies, their variations, and the analysis of any node."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

import orjson
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from karibu.engine.state import Json
from karibu.server.http.dependencies import Bearer, client_of, errors, json_response, services_of
from karibu.server.schemas.requests import Count
from karibu.server.schemas.studies import (
    AnalysisWanted,
    ChanceChoice,
    NewStudy,
    Promotion,
    StudyAnalysis,
    StudyComment,
    StudyList,
    StudyMoves,
    StudyPlace,
    StudyState,
    StudyTitle,
    Whose,
)
from karibu.server.services import studies
from karibu.server.wiring import Services
from karibu.study.records import line_record, write_study
from karibu.study.tree import START, Study
from karibu.study.walk import Fall

router = APIRouter(prefix="/api/studies", tags=["analysis"], responses=errors(401, 404, 409))

Result = TypeVar("Result")
NodeId = Annotated[Count, Path()]
_TEXT = {"text/plain": {"schema": {"type": "string"}}}
ANYONE: dict[str, object] = {"security": [{}]}


@dataclass(frozen=True)
class StudyRequest:
    services: Services
    id: str
    key: str | None
    client: str

    async def read(self, reader: Callable[[Study], Result]) -> Result:
        return await self.services.studies.read(self.id, self.client, reader)

    async def change(self, edit: Callable[[Study], int | None], node: int = START) -> Response:
        return _answer(await self.services.studies.change(self.id, self.key, self.client, edit, node))


async def _asked(request: Request, id: Annotated[str, Path()], key: Bearer) -> StudyRequest:
    return StudyRequest(services_of(request), id, key, client_of(request))


Asked = Annotated[StudyRequest, Depends(_asked)]


@router.post("", status_code=201, response_model=StudyState)
async def open_study(request: Request, key: Bearer, body: NewStudy) -> Response:
    """Open the analysis board. The owner key that is given as the token may change the study."""
    answer = _answer(await services_of(request).studies.open(body, key, client_of(request)))
    answer.status_code = 201
    return answer


@router.get("", response_model=StudyList)
async def list_studies(request: Request, key: Bearer) -> Response:
    """The studies that the owner key has changed, the latest first."""
    return _answer({"studies": await services_of(request).studies.of_owner(key)})


@router.get("/{id}", response_model=StudyState, openapi_extra=ANYONE)
async def get_study(asked: Asked) -> Response:
    """A study's tree of moves."""
    return _answer(await asked.services.studies.show(asked.id, asked.key, asked.client))


@router.delete("/{id}", status_code=204)
async def delete_study(asked: Asked) -> None:
    """Erase my study. Its link stops working."""
    await asked.services.studies.erase(asked.id, asked.key, asked.client)


@router.post("/{id}/title", response_model=StudyState)
async def name_study(asked: Asked, body: StudyTitle) -> Response:
    """Give my study a title, or with an empty one just keep it."""
    return await asked.change(lambda study: study.rename(body.title))


@router.get("/{id}/record", responses={200: {"content": _TEXT}}, openapi_extra=ANYONE)
async def get_study_record(asked: Asked, node: Annotated[Count | None, Query()] = None) -> Response:
    """The study as a record, with its comments and variations. With `node`, only the moves up to it."""
    return PlainTextResponse(await asked.read(write_study if node is None else partial(line_record, id=node)))


@router.get("/{id}/nodes/{node}", response_model=StudyPlace, openapi_extra=ANYONE)
async def get_node(asked: Asked, node: NodeId, knowledge: Annotated[Whose, Query()] = "mover") -> Response:
    """The table at a node. `knowledge` is a seat's number, `mover`, or `all` for open hands."""
    return _answer(await asked.read(partial(studies.place, node, knowledge)))


@router.delete("/{id}/nodes/{node}", response_model=StudyState)
async def cut_node(asked: Asked, node: NodeId) -> Response:
    """Take away a move and all that follows it."""
    return await asked.change(lambda study: study.cut(node))


@router.post("/{id}/nodes/{node}/moves", response_model=StudyState)
async def play_from_node(asked: Asked, node: NodeId, body: StudyMoves) -> Response:
    """Make moves for whichever seat is to move. Chance falls, unless the tree has that move already."""
    return await asked.change(lambda study: study.play(node, body.moves, unopposed=body.unopposed))


@router.post("/{id}/nodes/{node}/chance", response_model=StudyState)
async def choose_chance(asked: Asked, node: NodeId, body: ChanceChoice) -> Response:
    """Add the node's move once more, with the dice, stones or cards that I choose."""
    wanted = [Fall(each.kind, tuple(each.items)) for each in body.chance]
    return await asked.change(lambda study: study.choose(node, wanted, replace=body.replace))


@router.post("/{id}/nodes/{node}/promotion", response_model=StudyState)
async def promote_node(asked: Asked, node: NodeId, body: Promotion) -> Response:
    """Let the node's variation take the place of the line that it left."""
    return await asked.change(lambda study: study.promote(node, to_main_line=body.to_main_line), node)


@router.post("/{id}/nodes/{node}/comment", response_model=StudyState)
async def comment_on_node(asked: Asked, node: NodeId, body: StudyComment) -> Response:
    """Replace the node's comment."""
    return await asked.change(lambda study: study.comment(node, body.text), node)


@router.post("/{id}/nodes/{node}/analysis", response_model=StudyAnalysis, openapi_extra=ANYONE)
async def analyse_node(asked: Asked, node: NodeId, body: AnalysisWanted) -> Response:
    """Every sensible move with its chance and its line. Ask again for a deeper answer, until it is `done`."""
    asked.services.rates.analyses.spend(asked.client)
    record, knower = await asked.read(partial(studies.to_analyse, node, body.knowledge))
    return _answer(dict(await asked.services.analyses.deepen(record, knower, asked.client)))


def _answer(shown: Json) -> Response:
    # A tree of thousands of moves takes Pydantic several times as long.
    return json_response(orjson.dumps(shown, default=list, option=orjson.OPT_NON_STR_KEYS))
