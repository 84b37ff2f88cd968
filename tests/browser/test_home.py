import gzip
import json
import re
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.steps import button, dialog, pair, played, set_up

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def home(site, new_page):
    page = new_page()
    page.goto(site.url)
    return page


def seats_asked_for(page, start="Start the game"):
    with page.expect_request("**/api/tables") as made:
        button(page, start).click()
    page.wait_for_selector("main[data-state]")
    return made.value.post_data_json


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_home_and_its_dialogs_fit_and_are_accessible(site, new_page, screen, theme):
    key = secrets.token_urlsafe(32)
    site.table("jambo", "me", "bot:random", owner_key=key)
    site.table("livingstone", "me", "friend", "bot:random", owner_key=key)
    site.table("jambo", "me", "bot:random", record=played("jambo").record(), owner_key=key)
    page = new_page(screen, color_scheme=theme)
    page.goto(f"{site.url}/#owner={key}")
    expect(page.get_by_role("region", name="Finished games").get_by_role("link")).to_have_count(1)
    assert_fits(page, tall=True)
    assert_accessible(page)
    for opening in ("Play with friends", "Rules and cards", "Settings"):
        button(page, opening).last.click()
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(button(page, opening).last).to_be_focused()


@pytest.mark.parametrize("game", ["Jambo", "Livingstone"])
@pytest.mark.parametrize(
    ("locale", "play", "start"),
    [
        ("en-GB", "Play", "Start the game"),
        ("es", "Jugar", "Empezar la partida"),
        ("it", "Gioca", "Inizia la partita"),
    ],
)
def test_two_clicks_and_under_250_kb_from_here_alone_bring_the_first_move(
    site, new_page, game, locale, play, start
):
    page, answers, pushed = new_page(locale=locale), [], []
    page.on("response", lambda answer: answers.append(answer))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: pushed.append(text)))
    page.goto(site.url)
    set_up(page, game, play)
    button(page, start).click()
    assert settled(page) == "mine"
    assert all(answer.url.startswith(site.url) for answer in answers)
    # An asset is cached for good, but Playwright can list it again when it comes from the cache.
    downloads = {answer.url if "/assets/" in answer.url else answer: answer for answer in reversed(answers)}
    weight = sum(answer.request.sizes()["responseBodySize"] for answer in downloads.values())
    weight += len(gzip.compress("".join(pushed).encode()))
    print(f"{game}, {locale}: {weight / 1000:.0f} kB before the first move")
    assert 50_000 < weight < 250_000


def test_livingstone_starts_with_four_seats_and_offers_two_people_a_third(home):
    set_up(home, "Livingstone")
    expect(dialog(home).get_by_role("listitem")).to_have_count(4)
    expect(dialog(home)).to_contain_text("house values")
    home.get_by_label("One device").check()
    button(home, "Remove seat 4").click()
    button(home, "Remove seat 3").click()
    expect(home.get_by_label("Duel (house rule)")).to_be_checked()
    home.get_by_label("Standard", exact=True).check()
    expect(dialog(home)).to_contain_text("whoever gives more to the Queen wins")
    assert_accessible(home)
    button(home, "Add a bot as a third player").click()
    home.get_by_label("Free tents").check()
    asked = seats_asked_for(home)
    assert sorted(asked["seats"]) == ["bot:skilled", "me", "me"]
    assert (asked["rules"], asked["reactions"]) == ("basic", "asked")


def test_the_first_player_is_drawn(home):
    firsts = []
    for luck in (0, 0.99):
        home.evaluate("(luck) => { Math.random = () => luck }", luck)
        set_up(home, "Jambo")
        firsts.append(seats_asked_for(home)["seats"][0])
        home.get_by_role("link", name="Home").click()
    assert firsts == ["me", "bot:casual"]


def test_the_owner_key_brings_my_games_to_another_browser_and_leaves_the_address(site, new_page):
    key = secrets.token_urlsafe(32)
    site.table("jambo", "me", "bot:random", owner_key=key)
    page = new_page()
    page.goto(site.url)
    set_up(page, "Livingstone")
    seats_asked_for(page)
    page.goto(f"{site.url}/#owner={key}")
    games = page.get_by_role("region", name="Games in progress").get_by_role("link")
    expect(games).to_have_count(2)
    assert key not in page.url
    for name in ("Jambo with Random bot", "Livingstone with 3 bots"):
        games.filter(has_text=name).click()
        assert settled(page) == "mine"
        page.go_back()


def test_a_strangers_owner_link_does_not_get_my_later_games(club, new_page):
    theirs = secrets.token_urlsafe(32)
    page = new_page()
    page.goto(club.url)
    button(page, "Play").first.wait_for()
    page.goto(f"{club.url}/#owner={theirs}")
    set_up(page, "Jambo")
    seats_asked_for(page)
    assert club.http.get("/api/tables", headers={"Karibu-Token": theirs}).json()["tables"] == []


def test_home_says_what_waits_for_me_above_newer_games_with_bots(club, new_page):
    key = secrets.token_urlsafe(32)
    north, south = pair(club, owner_key=key)
    north.plays("end")
    south.plays("draw")
    south.call("POST", "/undo", {"version": south.look()["version"]})
    south.call("POST", "/chat", {"text": "sorry"})
    away, _ = pair(club, "livingstone", owner_key=key)
    away.call("PUT", "/seats/0/bot", {"level": "random"})
    for _ in range(5):
        club.table("jambo", "me", "bot:random", owner_key=key)
    page = new_page("phone")
    page.goto(f"{club.url}/#owner={key}")
    waiting = page.get_by_role("region", name="Waiting for you").get_by_role("link")
    expect(waiting).to_contain_text([re.compile(r"Undo requested\s*New message"), "A bot has your seat"])
    expect(waiting.first).to_be_in_viewport()
    expect(page).to_have_title("(2) Waiting for you · Karibu")
    assert_accessible(page)


def test_a_damaged_table_spoils_no_other_and_can_be_deleted(own_site, new_page):
    key = secrets.token_urlsafe(32)
    damaged, _ = (
        own_site.table(game, "me", "bot:random", owner_key=key) for game in ("jambo", "livingstone")
    )
    own_site.kill()
    with closing(sqlite3.connect(own_site.folder / "tables.sqlite3")) as database, database:
        database.execute("UPDATE tables SET state = '{' WHERE id = ?", [damaged.id])
    own_site.start()
    page = new_page()
    page.goto(f"{own_site.url}/#owner={key}")
    expect(page.get_by_role("link", name="Livingstone with")).to_be_visible()
    listed = page.get_by_role("region", name="Damaged games")
    button(listed, "Delete the game").click()
    button(page, "Delete").click()
    expect(listed).to_have_count(0)


def test_all_that_the_first_release_kept_in_the_browser_is_still_there(own_site, new_page):
    """The first release's page and server wrote both samples: nine tables, under eight keys."""
    kept = json.loads((SAMPLES / "storage-1.json").read_text(encoding="utf-8"))
    own_site.kill()
    for file in own_site.folder.glob("tables.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(own_site.folder / "tables.sqlite3")) as database:
        database.executescript((SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    own_site.start()
    storage = [{"name": name, "value": value} for name, value in kept.items()]
    page = new_page(storage_state={"origins": [{"origin": own_site.url, "localStorage": storage}]})
    page.goto(own_site.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "Jugar").first.wait_for()

    page.goto(f"{own_site.url}/?lang=en")
    button(page, "Show all 9").click()
    assert page.evaluate("localStorage['karibu.keys']") == "[]"
    set_up(page, "Livingstone", "Play with friends")
    expect(page.get_by_label("My own values")).to_be_checked()
    expect(page.get_by_label("Your name")).to_have_value("Ana")
    page.get_by_label("Bots", exact=True).check()
    expect(page.get_by_label("Seat 2", exact=True)).to_have_value("bot:novice")
    assert seats_asked_for(page)["rules"] == {"gem_prices": {"red": 9}}

    [[table, invite]] = json.loads(kept["karibu.invitations"])
    page.goto(f"{own_site.url}/t/{table}")
    expect(page.get_by_label("Send this link")).to_have_value(f"{own_site.url}/t/{table}#invite={invite}")
    page.goto(f"{own_site.url}/learn/jambo")
    expect(page.get_by_role("link", name="Go on: Whole lots")).to_be_visible()


def test_a_game_is_deleted_only_after_asking(home):
    set_up(home, "Jambo")
    seats_asked_for(home)
    address = home.url
    home.go_back()
    button(home, "Delete the game").click()
    button(home, "Cancel").click()
    button(home, "Delete the game").click()
    button(home, "Delete").click()
    expect(home.get_by_role("region", name="Games in progress")).to_have_count(0)
    home.goto(address)
    expect(home.get_by_role("main")).to_contain_text("There is no such table")


def test_the_rules_are_searched_and_the_cards_shown(home):
    set_up(home, "Jambo", "Rules and cards")
    home.get_by_label("Search the rules").fill("auction merchant")
    expect(dialog(home).get_by_role("heading", level=3)).to_have_text(["Auctions", "People"])
    home.get_by_label("Cards", exact=True).check()
    expect(dialog(home)).to_contain_text("Leopard Statue")
    assert_accessible(home)


def test_the_theme_is_remembered(home):
    def brightness():
        return int(re.findall(r"\d+", home.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    button(home, "Settings").click()
    assert brightness() > 200
    home.get_by_label("Dark").check()
    home.reload()
    button(home, "Settings").wait_for()
    assert brightness() < 50


def test_a_game_is_started_by_keyboard_alone(home):
    button(home, "Play").first.wait_for()
    for key in ("Tab", "Tab", "Enter"):
        home.keyboard.press(key)
    expect(button(home, "Start the game")).to_be_focused()
    home.keyboard.press("Enter")
    assert settled(home) == "mine"
