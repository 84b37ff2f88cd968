"""A browser's key is in a cookie, which no other site can use."""

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from karibu.server.browser_key import PLACEHOLDER
from tests.server.club import quick_member
from tests.server.harness import PATIENCE, Socket, new_key, ok, refusal

MINE = {"Karibu-Token": PLACEHOLDER}
TABLE = {"game": "jambo", "seats": ["me", "friend"], "owner_key": PLACEHOLDER}


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=f"{server.url}/api", timeout=PATIENCE, trust_env=False) as client:
        yield client


def offer(browser, key, **more):
    return ok(browser.post("/keys/cookie", json={"key": key, **more}))


def held(browser):
    [key] = browser.cookies.values()
    return key


def test_the_placeholder_stands_for_the_key_in_the_cookie(server, browser):
    assert refusal(browser.post("/tables", json=TABLE)) == (401, "club-no-cookie")
    key = new_key()
    assert [offer(browser, each)["came"] for each in (key, key, new_key())] == ["none", "same", "other"]
    id = ok(browser.post("/tables", json=TABLE))["id"]
    for headers in (MINE, {"Authorization": f"Bearer {key}"}):
        assert [table["id"] for table in ok(browser.get("/tables", headers=headers))["tables"]] == [id]


def test_the_cookie_is_kept_from_scripts_other_sites_and_other_clubs(serve):
    server = serve("--public-url", "https://example.org:8443/games")
    headers = {"Origin": "https://example.org:8443"}
    answer = server.http.post("/api/keys/cookie", json={"key": (key := new_key())}, headers=headers)
    assert set(answer.headers["set-cookie"].split("; ")) == {
        f"karibu-key-8443-games={key}",
        *("HttpOnly", "Max-Age=34560000", "Path=/games/", "SameSite=strict", "Secure"),
    }


def test_a_member_s_key_gives_way_only_to_another_member_s(server, browser):
    ana, bo = quick_member(server), quick_member(server)
    offer(browser, new_key())
    assert offer(browser, ana.key, replace=True)["member"] == ana.name
    assert offer(browser, new_key(), replace=True)["member"] == ana.name
    assert offer(browser, bo.key, replace=True)["member"] == bo.name
    assert ana.get("/account").status_code == 401, "nobody holds that sign-in any more"
    bo.post("/sign-out")
    assert offer(browser, guest := new_key()) == {"came": "none", "ended": False, "member": None}
    assert held(browser) == guest


def test_the_cookie_alone_does_nothing(server, browser):
    """This is all that a link, an image or a form on another site can have a browser send."""
    ana = quick_member(server)
    offer(browser, ana.key)
    assert refusal(browser.post("/sign-out")) == (401, "club-members-only")
    assert refusal(browser.get("/account/data")) == (401, "club-members-only")
    form = {
        "content": httpx.Request("POST", "/", json=TABLE).content,
        "headers": {"Content-Type": "text/plain"},
    }
    assert refusal(browser.post("/tables", **form)) == (422, "not-json")
    assert ok(ana.get("/tables"))["tables"] == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_site_cannot_ask_for_the_cookie(server, browser, headers):
    ana = quick_member(server)
    offer(browser, ana.key)
    assert browser.post("/sign-out", headers=MINE | headers).status_code == 403
    assert browser.post("/tables", json=TABLE, headers=headers).status_code in (401, 403)
    preflight = browser.options("/sign-out", headers={"Access-Control-Request-Method": "POST", **headers})
    assert not [name for name in preflight.headers if name.startswith("access-control")]
    assert ok(ana.get("/tables"))["tables"] == []


def test_only_the_page_s_own_socket_gets_the_cookie_s_seat(server, browser):
    offer(browser, new_key())
    id = ok(browser.post("/tables", json=TABLE))["id"]
    url = f"{server.url.replace('http', 'ws')}/api/tables/{id}/live"
    cookie = {"Cookie": "=".join(*browser.cookies.items())}
    with connect(url, origin=server.url, additional_headers=cookie, proxy=None) as socket:
        socket.send(f'{{"token": "{PLACEHOLDER}"}}')
        assert Socket(socket).next()["seat"] == 0
    with pytest.raises(InvalidStatus):
        connect(url, origin="https://elsewhere.example", additional_headers=cookie, proxy=None)
