"""The values of someone's own copy of a game: their ranges, and rules files."""

from fastapi import APIRouter, Request

from karibu.games.registry import rulebook_named
from karibu.rulesfile import commented, rules_in
from karibu.rulesfile.ranges import Range, additions, ranges
from karibu.server.cost import in_thread
from karibu.server.http.dependencies import client_of, services_of
from karibu.server.http.routes.lobby import FILE_BODY
from karibu.server.schemas.answers import Answer, Json
from karibu.server.schemas.requests import Word

router = APIRouter(prefix="/api", tags=["rules"])


class Ranges(Answer):
    ranges: dict[str, Range]
    """For each key of the rules table."""
    additions: dict[str, dict[str, Json]]
    """For a key such as `cards`, each name that may be added to it, with the values that it then brings."""


class CheckedRules(Answer):
    rules: str | Json
    """A preset's name, or the values that differ from the standard ones."""
    file: str
    """Every value, as commented TOML."""


@router.get("/rules")
async def list_ranges(game: Word) -> Ranges:
    """What each of a game's values may be."""
    return Ranges(ranges=ranges(game), additions=additions(rulebook_named(game).name))


@router.post("/rules", openapi_extra={"requestBody": FILE_BODY})
async def check_rules(request: Request, game: Word) -> CheckedRules:
    """Check a rules file, in TOML or JSON, and say what it holds. Nothing is stored."""
    services_of(request).rates.tables.spend(client_of(request))
    return await in_thread(_checked, game, await request.body())


def _checked(game: str, data: bytes) -> CheckedRules:
    rules = rules_in(game, data)
    return CheckedRules(rules=rules, file=commented(game, rules))
