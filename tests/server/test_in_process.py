"""What is best seen from inside the process: the page's files, and what stays in memory."""

import asyncio
import re
from contextlib import closing

import httpx
import pytest

from karibu.server.app import create_app
from karibu.server.services.presence import Watch
from karibu.server.settings import Limits, Settings
from karibu.server.store.tables import Store
from karibu.server.wiring import Services
from tests.server.harness import ok, refusal


@pytest.fixture
def make_services(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/tables.sqlite3")) as store:
        yield lambda **limits: Services(Settings("", page=tmp_path / "page", limits=Limits(**limits)), store)


def call(services, path, body=None, **headers):
    async def request():
        transport = httpx.ASGITransport(create_app(services))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
            return await http.request("POST" if body else "GET", path, json=body, headers=headers)

    return asyncio.run(request())


@pytest.fixture
def services(make_services, tmp_path):
    (tmp_path / "page/assets").mkdir(parents=True)
    (tmp_path / "page/index.html").write_text("<h1>Karibu</h1>")
    (tmp_path / "page/assets/main-1a2b.js").write_text("start();" * 9000)
    return make_services()


def test_the_page_is_served_at_each_of_its_own_routes_and_checked_for_changes(services):
    answer = call(services, "/t/0123abcd")
    assert (answer.text, answer.headers["cache-control"]) == ("<h1>Karibu</h1>", "no-cache")
    assert call(services, "/", **{"if-none-match": answer.headers["etag"]}).status_code == 304


def test_assets_are_compressed_and_cached_for_good(services):
    answer = call(services, "/assets/main-1a2b.js")
    assert (
        answer.text
        == call(services, "/assets/main-1a2b.js", **{"accept-encoding": "identity"}).text
        == "start();" * 9000
    )
    assert answer.num_bytes_downloaded < 500
    assert answer.headers["content-type"] == "text/javascript; charset=utf-8"
    assert "immutable" in answer.headers["cache-control"]


@pytest.mark.parametrize(
    "path", ["/assets/gone.js", "/assets/", "/%2e%2e/tables.sqlite3", "/docs/%2e%2e/core.py", "/a%00.js"]
)
def test_nothing_else_on_the_disk_is_served(services, path):
    assert refusal(call(services, path)) == (404, "no-such-route")


@pytest.mark.parametrize("path", ["/karibu/api/health", "/health", "/healthz", "/ping", "/metrics"])
def test_a_monitor_with_a_wrong_address_is_not_told_that_all_is_well(services, path):
    assert call(services, path).status_code == 404


def test_a_page_that_is_not_built_says_so(make_services):
    assert refusal(call(make_services(), "/")) == (404, "page-not-built")


def test_the_api_s_page_needs_nothing_from_outside(services):
    needed = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', call(services, "/docs").text)
    assert [(path[:6], call(services, path).status_code) for path in needed] == [("/docs/", 200)] * 3
    assert "Hello" in ok(call(services, "/openapi.json"))["components"]["schemas"]


@pytest.mark.parametrize(
    ("limits", "kept"), [({"idle_seconds": 0}, [1]), ({"tables_in_memory": 2}, [1, 3]), ({}, [0, 1, 2, 3])]
)
def test_idle_tables_leave_memory_and_come_back_when_asked_for(make_services, limits, kept):
    services = make_services(**limits)
    ids = [
        ok(call(services, "/api/tables", {"game": "jambo", "seats": ["me", "me"]}))["id"] for _ in range(4)
    ]
    services.presence.enter(Watch(ids[1], "someone"))
    services.tables.forget_idle()
    assert [number for number, id in enumerate(ids) if services.tables.remembered(id)] == kept
    assert ok(call(services, f"/api/tables/{ids[0]}"))["version"] == 0
