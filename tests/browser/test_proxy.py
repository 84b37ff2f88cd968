"""Play through nginx: at the root, under a path, behind a password and without WebSockets."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.checks import settled, wait_for_move
from tests.browser.proxying import MANUAL, PASSWORD, USER, behind_nginx
from tests.browser.serving import CLUB_HOST
from tests.browser.steps import (
    button,
    dialog,
    end_turn,
    from_menu,
    log,
    pair,
    set_up,
    sit_down,
    top_bar,
    write_in_chat,
)

NO_SOCKET = "WebSocket connection"


@pytest.fixture
def proxied(built_page, tmp_path):
    with ExitStack() as stack:
        yield lambda **how: stack.enter_context(behind_nginx(built_page, tmp_path, **how))


@pytest.fixture
def visit(proxied, new_page):
    """Opens a link in a browser of its own, which closes before the proxy does."""

    def visit(link, *, password=False, allow=None):
        page = new_page(allow=allow, ignore_https_errors=True)
        if password:
            # As if typed once. Playwright's `http_credentials` would hide it if the browser asked again.
            parts = urlsplit(link)
            page.goto(f"https://{USER}:{PASSWORD}@{parts.netloc}/karibu/")
        page.goto(link)
        return page

    return visit


def server_log(site):
    return (site.folder / "server.log").read_text()


def assert_stays_under(page, url):
    """Every link leads under the URL, and all that the page has fetched came from there."""
    addresses = page.evaluate(
        """async () => {
            await document.fonts.ready;
            const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
            return [location.href, ...[...document.links].map((link) => link.href), ...fetched];
        }"""
    )
    assert [address for address in addresses if not address.startswith(f"{url}/")] == []
    assert any(address.endswith(".woff2") for address in addresses)


@pytest.mark.parametrize("strips", [False, True], ids=["passed", "stripped"])
def test_friends_meet_and_play_under_a_path(proxied, visit, strips):
    site = proxied(path="/karibu", strips=strips)
    host = visit(site.url)
    requests = []
    host.on("request", lambda request: requests.append(request.url))
    host.evaluate("() => { Math.random = () => 0 }")
    set_up(host, "Jambo", "Play with friends")
    host.get_by_label("Your name").fill("North")
    button(host, "Make the table").click()
    link = host.get_by_label("Send this link").input_value()
    assert link.startswith(f"{site.url}/t/")

    friend = visit(link)
    sit_down(friend, "South")
    end_turn(host)
    assert settled(friend) == "mine"
    assert_stays_under(friend, site.url)
    from_menu(host, "Players and links")
    button(host, "Play on another device").click()
    assert host.get_by_label("Your personal link").input_value().startswith(f"{site.url}/t/")

    friend.get_by_role("link", name="Home").click()
    expect(friend.get_by_role("link", name="Jambo with North")).to_be_visible()
    assert_stays_under(friend, site.url)
    friend.go_back()
    assert settled(friend) == "mine"
    assert not [url for url in requests if url.endswith("/poll")]
    assert server_log(site) == ""


def test_the_lessons_and_the_api_s_page_work_under_a_path_and_behind_a_password(proxied, visit):
    site = proxied(path="/karibu", password=True)
    page = visit(f"{site.url}/learn/jambo", password=True)
    lesson = page.locator('a[href*="/lessons/"]').first
    expect(lesson).to_be_visible()
    assert_stays_under(page, site.url)
    lesson.click()
    page.reload()
    expect(page.locator("[data-piece]").first).to_be_visible()
    assert_stays_under(page, site.url)

    page.goto(f"{site.url}/docs")
    button(page, "Authorize").click()
    page.get_by_label("auth-bearer-value").fill("k" * 32)
    button(page, "Apply credentials").click()
    button(page, "Close").click()
    route = page.locator("#operations-tables-list_tables")
    route.locator(".opblock-summary-control").click()
    button(route, "Try it out").click()
    with page.expect_response(f"{site.url}/api/tables?*") as answer:
        button(route, "Execute").click()
    assert answer.value.json()["tables"] == []


def test_the_password_is_asked_for_once_even_if_a_link_is_dead(proxied, visit):
    site = proxied(path="/karibu", password=True)
    north, _ = pair(site)
    stranger = httpx.get(site.url.replace(CLUB_HOST, "127.0.0.1") + "/", verify=False, trust_env=False)
    assert stranger.status_code == 401
    page = visit(f"{site.url}/t/{north.id}#token=dead", password=True, allow="403")
    expect(top_bar(page)).to_contain_text("Waiting for North")
    page.goto(north.link)
    end_turn(page)
    expect(top_bar(page)).to_contain_text("Waiting for South")
    assert server_log(site) == ""


def test_without_websockets_play_goes_on_and_the_log_says_so_once(proxied, visit):
    site = proxied(path="/karibu", password=True, sockets=False)
    north, south = pair(site)
    host, friend = (visit(seat.link, password=True, allow=NO_SOCKET) for seat in (north, south))
    # A spectator's owner key has no seat here, and is refused.
    spectator = visit(f"{site.url}/t/{north.id}", password=True, allow=f"{NO_SOCKET}|403")
    expect(host.get_by_role("img", name="Connected", exact=True)).to_be_visible()
    expect(host.get_by_text("1 watching")).to_be_attached()

    write_in_chat(host, "jambo!")
    north.plays("draw")
    for page in (friend, spectator):
        expect(page.get_by_role("log")).to_contain_text("North jambo!")
        wait_for_move(page, 1)
    button(host, "Undo").click()
    dialog(host).get_by_role("button", name="Ask", exact=True).click()
    button(friend, "Agree").click()
    wait_for_move(spectator, 0)
    end_turn(host)
    end_turn(friend)
    expect(log(spectator)).to_contain_text("South ended the turn")
    friend.close()
    expect(host.get_by_role("img", name="Not connected")).to_be_visible()

    (line,) = server_log(site).splitlines()
    assert f"\n{line.partition('WARNING ')[2].partition('. ')[0]}.\n" in MANUAL


def test_a_page_that_polls_sees_a_bot_move_and_outlives_a_killed_server(proxied, visit):
    site = proxied(sockets=False)
    page = visit(site.table("jambo", "me", "bot:random").link, allow=f"{NO_SOCKET}|502")
    assert settled(page) == "mine"
    site.kill()
    expect(top_bar(page)).to_contain_text("Reconnecting")
    site.start()
    expect(top_bar(page)).to_contain_text("Your turn")
    end_turn(page)
    page.wait_for_function("() => document.querySelector('main').dataset.move > 1")
    assert settled(page) == "mine"
