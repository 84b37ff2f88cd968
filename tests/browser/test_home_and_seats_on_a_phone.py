"""Home's lists, saved games and changes of seat, on a small phone both ways up, in each language."""

import secrets
from functools import partial

from playwright.sync_api import expect

from tests.browser.steps import dialog, played
from tests.browser.tour import Tour

LONG_NAMES = ["Massimiliano", "Maria Guadalupe"]


def test_homes_lists_and_saved_games_can_be_read(site, tour):
    key, page = secrets.token_urlsafe(32), tour.page
    north = site.table(
        "livingstone", "me", "friend", "bot:random", owner_key=key, rules={"gem_prices": {"red": 9}}
    )
    north.invites(LONG_NAMES[1]).call("POST", "/chat", {"text": "jambo"})
    north.call("PUT", "/seats/0/bot", {"level": "random"})
    finished = played("livingstone").record()
    site.table(
        "livingstone",
        "me",
        "me",
        "bot:random",
        "bot:random",
        record=finished,
        names=[*LONG_NAMES, None, None],
        owner_key=key,
    )
    page.goto(f"{site.url}/#owner={key}")
    page.locator("summary").click()
    tour.look()
    tour.look_into("page-delete-game")
    tour.press("page-open-record")
    page.get_by_role("textbox").fill(played("jambo", moves=5).record() + finished)
    tour.look()
    tour.press("page-paste-open")
    second = page.get_by_role("button", name="2. Livingstone")
    second.wait_for()
    tour.look()
    second.click()
    dialog(page).get_by_role("combobox").first.select_option("me")
    tour.look()


def test_joining_and_the_notices_about_seats_can_be_read(site, new_page, locale):
    # A link to another seat than the browser's own is found out by a 409.
    tour = Tour(partial(new_page, allow="409"), locale)
    north, page = site.table("jambo", "me", "friend", names=[LONG_NAMES[0], None]), tour.page
    page.goto(f"{site.url}/t/{north.id}#invite={north.invite}")
    page.get_by_role("textbox").fill(LONG_NAMES[1])
    tour.look()
    tour.press("page-sit-down")
    page.wait_for_selector("main[data-state]")
    token = north.call("POST", "/seats/1/link", {})["token"]
    expect(page.locator(".callout")).to_be_visible()
    page.reload()
    expect(page.locator(".callout")).to_be_visible()
    tour.look()
    page.goto(f"{site.url}/t/{north.id}#token={token}")
    tour.press("page-revoke-own-links")
    tour.look()
    page.keyboard.press("Escape")
    tour.look()
    page.goto(north.link)
    page.locator("main:not([data-state])").get_by_role("button").first.wait_for()
    tour.look()
