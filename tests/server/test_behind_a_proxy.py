"""The server under a path, and behind a password. tests/browser/test_proxy.py has a real nginx."""

import re

import pytest

from karibu.server.http import address
from karibu.server.refusal import CannotStart
from tests.server.harness import Server, eventually, ok, refusal

PUBLIC = "https://example.org/Games/karibu"


@pytest.fixture(scope="module")
def under_a_path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    browser = folder / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{folder}/opened"\n')
    browser.chmod(0o755)
    (folder / "opened").touch()
    arguments = ("serve", "--port", "0", "--open", "--public-url", f"{PUBLIC}/")
    server = Server(folder, *arguments, BROWSER=str(browser))
    server.origin = server.url.removesuffix("/Games/karibu")
    yield server
    server.kill()


@pytest.mark.slow
def test_links_and_the_page_that_is_opened_are_under_the_path(under_a_path):
    opened = eventually((under_a_path.folder / "opened").read_text)
    assert re.match(r"http://127\.0\.0\.1:\d+/Games/karibu/#owner=", opened)
    about = under_a_path.http.get("/api/server", headers={"Origin": "https://example.org"})
    assert ok(about)["url"] == PUBLIC


@pytest.mark.parametrize("start", ["/Games/karibu", "", "/"], ids=["passed", "stripped", "two slashes"])
def test_routes_answer_however_the_proxy_hands_the_path_on(under_a_path, start):
    http, url = under_a_path.http, under_a_path.origin + start
    assert http.head(f"{url}/api/health").headers["cache-control"] == "no-store"
    large = " " * 20_000 + '{"game": "jambo", "seats": ["me", "me"]}'
    ok(http.post(f"{url}/api/tables", content=large, headers={"Content-Type": "application/json"}))
    assert ok(http.get(f"{url}/openapi.json"))["servers"] == [{"url": "/Games/karibu"}]
    assert refusal(http.get(f"{url}/api/nothing")) == (404, "no-such-route")


def test_only_the_whole_path_is_stripped(under_a_path):
    assert under_a_path.http.post(f"{under_a_path.url}api/tables").status_code == 404


def test_the_socket_is_under_the_path(under_a_path):
    with under_a_path.table("jambo", "me", "me").socket(origin="https://example.org") as socket:
        assert socket.next()["seat"] == 0


@pytest.mark.parametrize(
    "path", ["/a b", '/"', "/é", "/a//b", "/..", "/a%2Fb", "/a?b", "/a#b", "/api", "/t/x"]
)
def test_a_path_that_could_be_misread_is_refused(path):
    with pytest.raises(CannotStart):
        address.public_url(f"https://example.org{path}")


def test_a_token_has_a_header_of_its_own_whose_refusal_is_not_a_401(server):
    me = server.table("jambo", "me", "me")

    def look(**headers):
        return server.http.get(f"/api/tables/{me.id}", auth=("club", "sesame"), headers=headers)

    assert ok(look())["seat"] is None
    assert ok(look(**{"Karibu-Token": me.token}))["seat"] == 0
    wrong = look(**{"Karibu-Token": "wrong"})
    assert (refusal(wrong), wrong.headers["www-authenticate"]) == ((403, "bad-token"), "Bearer")
