"""Every route, tried by a stranger, a guest, a member, a suspended member and an organiser.

None of them has a seat at the table, or owns the study, that is asked about.
A new route needs a line in `ROUTES`.
"""

import re
from contextlib import closing
from typing import NamedTuple

import pytest
from fastapi.routing import iter_route_contexts

from karibu.server.app import create_app
from karibu.server.settings import Settings
from karibu.server.store.tables import Store
from karibu.server.wiring import Services
from tests.server.club import PASSWORD, Visitor, game_of, organiser, quick_member
from tests.server.harness import new_key, ok

ROLES = ("stranger", "guest", "suspended", "member", "organiser")
ANYONE = ROLES
KEY_HOLDERS = ROLES[1:]
SIGNED_IN = ROLES[2:]
IN_GOOD_STANDING = ROLES[3:]
ORGANISERS = ROLES[4:]
NOBODY = ()
SPECTATORS = ROLES[:1]
"""A key that has no seat is a wrong secret. Its holder watches by sending none."""


class Route(NamedTuple):
    lets_in: tuple[str, ...]
    answer: int | str | None = None
    """What they get: a status, or the code of a refusal that comes after the check of who they are."""
    body: dict | None = None


KEY = "k" * 32
TERMS = {"game": "jambo"}
PLAN = {"name": "Cup", "game": "jambo", "system": "swiss", "starts_at": 2**40, "clock": {"bank": 60}}
DEVICE = {"endpoint": "http://127.0.0.1:9/", "keys": {"p256dh": "a" * 16, "auth": "a" * 16}}
NO_BODY = "server-bad-field"
UNKNOWN_TOURNAMENT = "tournament-unknown"

ROUTES = {
    "GET /openapi.json": Route(ANYONE, 200),
    "HEAD /openapi.json": Route(ANYONE, 200),
    "GET /health": Route(ANYONE, 200),
    "HEAD /health": Route(ANYONE, 200),
    "GET /games": Route(ANYONE, 200),
    "GET /server": Route(ANYONE, 200),
    "GET /rules": Route(ANYONE, NO_BODY),
    "POST /rules": Route(ANYONE, NO_BODY),
    "POST /files": Route(ANYONE, 422),
    "POST /positions": Route(ANYONE, NO_BODY),
    # Learning
    "GET /learn/{game}": Route(ANYONE, 200),
    "POST /learn/{game}/lessons/{name}": Route(ANYONE, 404, {}),
    "POST /learn/{game}/puzzles/{puzzle}": Route(ANYONE, 404, {}),
    "POST /learn/{game}/progress": Route(ANYONE, 200, {"owner_keys": [KEY]}),
    "POST /learn/{game}/mistakes": Route(ANYONE, 200, {"owner_keys": [KEY]}),
    # The companion for the cardboard, which stores nothing
    "POST /cardboard": Route(ANYONE, NO_BODY),
    "POST /cardboard/file": Route(ANYONE, 422),
    "POST /cardboard/look": Route(ANYONE, NO_BODY),
    "POST /cardboard/change": Route(ANYONE, NO_BODY),
    "POST /cardboard/hint": Route(ANYONE, NO_BODY),
    "POST /cardboard/review": Route(ANYONE, NO_BODY),
    # Tables
    "POST /tables": Route(ANYONE, 201, {"game": "jambo", "seats": ["me", "friend"]}),
    "GET /tables": Route(KEY_HOLDERS, 200),
    "POST /keys/adopt": Route(KEY_HOLDERS, 200, {"keys": [KEY]}),
    "POST /keys/cookie": Route(ANYONE, 200, {"key": KEY}),
    "GET /tables/{id}": Route(SPECTATORS, 200),
    "WS /tables/{id}/live": Route(SPECTATORS, 200),
    "POST /tables/{id}/poll": Route(SPECTATORS, 200, {"watcher": "w"}),
    "GET /tables/{id}/history": Route(SPECTATORS, 200),
    "GET /tables/{id}/record": Route(ANYONE, "server-record-is-secret"),
    "POST /tables/{id}/join": Route(ANYONE, "server-bad-invitation", {"invite": "guess"}),
    "POST /tables/{id}/review": Route(SPECTATORS, 409),
    "POST /tables/{id}/variation": Route(SPECTATORS, 409, {"at": 0, "moves": []}),
    "POST /tables/{id}/branch": Route(NOBODY, body={"at": 0}),
    "POST /tables/{id}/hint": Route(NOBODY, body={"version": 0}),
    "DELETE /tables/{id}": Route(NOBODY),
    "POST /tables/{id}/rematch": Route(NOBODY),
    "POST /tables/{id}/moves": Route(NOBODY),
    "POST /tables/{id}/undo": Route(NOBODY),
    "POST /tables/{id}/undo/consent": Route(NOBODY),
    "POST /tables/{id}/wait": Route(NOBODY),
    "POST /tables/{id}/chat": Route(NOBODY),
    "POST /tables/{id}/chat/read": Route(NOBODY),
    "POST /tables/{id}/claim": Route(NOBODY),
    "POST /tables/{id}/invite": Route(NOBODY),
    "POST /tables/{id}/start": Route(NOBODY),
    "PATCH /tables/{id}/seats/{number}": Route(NOBODY),
    "DELETE /tables/{id}/seats/{number}": Route(NOBODY),
    "POST /tables/{id}/seats/{number}/link": Route(NOBODY),
    "PUT /tables/{id}/seats/{number}/bot": Route(NOBODY),
    "DELETE /tables/{id}/seats/{number}/bot": Route(NOBODY),
    "PUT /tables/{id}/seats/{number}/orders": Route(NOBODY),
    "POST /tables/{id}/seats/{number}/resign": Route(NOBODY),
    "GET /tables/{id}/seats/{number}/record": Route(NOBODY),
    "POST /tables/{id}/mistakes/{at}": Route(NOBODY),
    # Studies
    "GET /studies": Route(KEY_HOLDERS, 200),
    "POST /studies": Route(KEY_HOLDERS, 201, {"game": "jambo"}),
    "GET /studies/{id}": Route(ANYONE, 200),
    "GET /studies/{id}/record": Route(ANYONE, 200),
    "GET /studies/{id}/nodes/{node}": Route(ANYONE, 200),
    "POST /studies/{id}/nodes/{node}/analysis": Route(ANYONE, NO_BODY),
    "DELETE /studies/{id}": Route(NOBODY),
    "POST /studies/{id}/title": Route(NOBODY, body={"title": "Mine"}),
    "DELETE /studies/{id}/nodes/{node}": Route(NOBODY),
    "POST /studies/{id}/nodes/{node}/moves": Route(NOBODY, body={"moves": ["draw"]}),
    "POST /studies/{id}/nodes/{node}/chance": Route(
        NOBODY, body={"chance": [{"kind": "cards", "items": ["well"]}]}
    ),
    "POST /studies/{id}/nodes/{node}/promotion": Route(NOBODY, body={}),
    "POST /studies/{id}/nodes/{node}/comment": Route(NOBODY, body={"text": "Hm"}),
    # Members
    "GET /club": Route(ANYONE, 200),
    "POST /members": Route(ANYONE, "club-password-length", {"name": "Eve", "password": ""}),
    "POST /sign-in": Route(ANYONE, "club-wrong-password", {"name": "nobody", "password": PASSWORD}),
    "POST /password-link": Route(ANYONE, "club-dead-link", {"link": "guess"}),
    "POST /password-reset": Route(ANYONE, "club-dead-link", {"link": "guess", "password": PASSWORD}),
    "GET /account": Route(SIGNED_IN, 200),
    "POST /account/password": Route(
        SIGNED_IN, "club-not-your-password", {"password": "", "new_password": PASSWORD}
    ),
    "DELETE /account/sign-ins": Route(SIGNED_IN, 204),
    "DELETE /account/sign-ins/{id}": Route(SIGNED_IN, 204),
    "PUT /account/blocks/{name}": Route(SIGNED_IN, 200),
    "DELETE /account/blocks/{name}": Route(SIGNED_IN, 200),
    "GET /account/learnt": Route(SIGNED_IN, 200),
    "POST /account/learnt": Route(SIGNED_IN, 200, {"marks": {}}),
    "GET /account/data": Route(SIGNED_IN, 200),
    "POST /account/delete": Route(SIGNED_IN, "club-not-your-password", {"password": ""}),
    # Organising
    "PATCH /organiser/club": Route(ORGANISERS, 204, {}),
    "GET /organiser/members": Route(ORGANISERS, 200),
    "PATCH /organiser/members/{name}": Route(ORGANISERS, 200, {}),
    "POST /organiser/members/{name}/password-link": Route(ORGANISERS, 201),
    "GET /organiser/invitations": Route(ORGANISERS, 200),
    "POST /organiser/invitations": Route(ORGANISERS, NO_BODY),
    "DELETE /organiser/invitations/{id}": Route(ORGANISERS, 204),
    "GET /organiser/log": Route(ORGANISERS, 200),
    # The lobby, and ratings
    "GET /lobby": Route(ANYONE, 200),
    "PUT /lobby/seek": Route(IN_GOOD_STANDING, NO_BODY),
    "PATCH /lobby/seek": Route(IN_GOOD_STANDING, 404),
    "POST /lobby/seek/bot": Route(IN_GOOD_STANDING, 404),
    "DELETE /lobby/seek": Route(IN_GOOD_STANDING, 404),
    "POST /challenges": Route(IN_GOOD_STANDING, "club-no-such-member", {"name": "nobody", "terms": TERMS}),
    "POST /challenges/{id}/accept": Route(IN_GOOD_STANDING, 404),
    "DELETE /challenges/{id}": Route(IN_GOOD_STANDING, 404),
    "GET /ladders/{game}": Route(ANYONE, 200),
    "GET /members/{name}": Route(ANYONE, 200),
    "GET /members/{name}/results": Route(ANYONE, 200),
    "GET /results/{id}": Route(ANYONE, 404),
    "GET /results/{id}/record": Route(ANYONE, 404),
    "POST /results/{id}/void": Route(ORGANISERS, 404, {}),
    # Tournaments
    "GET /tournaments": Route(ANYONE, 200),
    "GET /tournaments/choices": Route(ANYONE, 200),
    "GET /tournaments/mine": Route(ANYONE, 200),
    "GET /tournaments/{id}": Route(ANYONE, UNKNOWN_TOURNAMENT),
    "GET /tournaments/{id}/rounds/{number}": Route(ANYONE, UNKNOWN_TOURNAMENT),
    "GET /tournaments/{id}/standings.csv": Route(ANYONE, UNKNOWN_TOURNAMENT),
    "PUT /tournaments/{id}/entry": Route(IN_GOOD_STANDING, UNKNOWN_TOURNAMENT),
    "DELETE /tournaments/{id}/entry": Route(SIGNED_IN, UNKNOWN_TOURNAMENT),
    "POST /tournaments": Route(ORGANISERS, "tournament-too-far-off", PLAN),
    "PUT /tournaments/{id}": Route(ORGANISERS, "tournament-too-far-off", PLAN),
    "DELETE /tournaments/{id}/players/{name}": Route(ORGANISERS, UNKNOWN_TOURNAMENT),
    "POST /tournaments/{id}/start": Route(ORGANISERS, UNKNOWN_TOURNAMENT, {"round": 1}),
    "POST /tournaments/{id}/end": Route(ORGANISERS, UNKNOWN_TOURNAMENT),
    # Notices
    "GET /notices": Route(ANYONE, 200),
    "POST /notices/subscribe": Route(KEY_HOLDERS, "push-unknown-service", DEVICE),
    "POST /notices/unsubscribe": Route(ANYONE, 204, DEVICE),
    # Last, since it ends their keys.
    "POST /sign-out": Route(SIGNED_IN, 204),
}

SHUT_OUT = {
    "club-members-only",
    "club-organisers-only",
    "club-suspended",
    "server-bad-token",
    "server-needs-owner-key",
    "study-not-yours",
}


def test_every_route_of_the_server_is_known_here(tmp_path):
    settings = Settings(f"sqlite:///{tmp_path}/tables.sqlite3")
    with closing(Store(settings.database)) as store:
        routes = iter_route_contexts(create_app(Services(settings, store)).routes)
        served = {
            f"{method} {(route.path or route.original_route.path).removeprefix('/api')}"
            for route in routes
            for method in route.methods or ["WS"]
        }
    assert served == set(ROUTES)


@pytest.mark.slow
def test_each_route_lets_in_just_those_whom_it_is_for(server):
    people = {
        "stranger": Visitor(server),
        "guest": Visitor(server, new_key()),
        "suspended": quick_member(server),
        "member": quick_member(server),
        "organiser": organiser(server),
    }
    ok(people["organiser"].patch(f"/organiser/members/{people['suspended'].name}", suspended=True))
    owner = quick_member(server)
    seat, _ = game_of(owner, quick_member(server))
    study = ok(owner.post("/studies", game="jambo"))["id"]
    values = {"game": "jambo", "name": owner.name, "puzzle": "none", "number": 1, "node": 0, "at": 0}
    before = seat.look()["revision"], ok(owner.get(f"/studies/{study}"))

    def ask(person, name, body):
        method, path = name.split()
        if method == "WS":
            with person.at(seat.id).socket() as socket:
                code = socket.next().get("code")
                return 401 if code else 200, code
        path = path.format(id=study if path.startswith("/studies") else seat.id, **values)
        answer = person.call(method, re.sub("^/openapi", "/../openapi", path), body)
        return answer.status_code, None if answer.is_success else answer.json()["code"]

    wrong = []
    for name, route in ROUTES.items():
        for role, person in people.items():
            status, code = ask(person, name, route.body)
            is_shut_out = status in (401, 403) and code in SHUT_OUT
            if not (route.answer in (status, code) if role in route.lets_in else is_shut_out):
                wrong.append(f"{name}: the {role} gets {status} {code}")
    assert not wrong, "\n".join(wrong)
    assert (seat.look()["revision"], ok(owner.get(f"/studies/{study}"))) == before
