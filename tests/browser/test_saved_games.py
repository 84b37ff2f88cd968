"""Opening records and positions, from a file or pasted."""

import json
import re

import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, move_shown, settled
from tests.browser.steps import button, dialog, from_menu, market, played, top_bar


@pytest.fixture
def page(site, new_page):
    page = new_page(allow="422")
    page.goto(site.url)
    button(page, "Open a saved game").click()
    return page


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a file").click()
    chooser.value.set_files({"name": "game.karibu", "mimeType": "text/plain", "buffer": content.encode()})


def paste(page, text):
    page.get_by_label("Or paste").fill(text)
    button(page, "Open").click()


def seat(page, number):
    return page.get_by_label(f"Seat {number}", exact=True)


def test_a_record_is_opened_and_saved_again(page):
    game = played("jambo", moves=30)
    open_file(page, game.record())
    expect(dialog(page)).to_contain_text("30 moves old")
    expect(dialog(page)).to_contain_text("does not say who sat where")
    for number in (1, 2):
        seat(page, number).select_option("me")
    for number, name in enumerate(("Ana", "Bo"), 1):
        page.get_by_label(f"Name in seat {number}").fill(name)
    button(page, "Play on").click()
    page.get_by_role("button", name="I am").click()
    assert move_shown(page) == 30
    with page.expect_download() as download:
        from_menu(page, "Save the record")
    assert re.fullmatch(r"jambo-[\d-]+\.karibu", download.value.suggested_filename)
    saved = download.value.path().read_text(encoding="utf-8")
    assert karibu.replay(saved).position() == game.position()

    page.get_by_role("link", name="Home").click()
    button(page, "Open a saved game").click()
    paste(page, saved)
    expect(page.get_by_label("Name in seat 2")).to_have_value("Bo")
    button(page, "Play on").click()
    assert settled(page) == "covered"


def test_a_game_that_i_resigned_against_a_bot_that_began_comes_back_lost(site, page):
    mine = site.table("jambo", "bot:random", "me")
    mine.call("POST", "/seats/1/resign")
    key = {"Authorization": f"Bearer {mine.token}"}
    paste(page, site.http.get(f"/api/tables/{mine.id}/record", headers=key).text)
    expect(top_bar(page)).to_contain_text("Random bot won")


def test_one_of_several_old_games_is_chosen_and_then_my_seat_in_it(page):
    game = played("livingstone")
    short = played("jambo", moves=5).record()
    paste(page, f"Our games\n```\n{short}\n{short}0: dance\n\n{game.record()}```")
    expect(dialog(page)).to_contain_text(re.compile("3 games.*One of them cannot be read", re.S))
    assert_accessible(page)
    page.get_by_role("button", name="2. Livingstone").click()
    [winner] = game.result.winners
    expect(dialog(page).get_by_role("listitem").nth(winner)).to_contain_text("won")
    seat(page, winner + 1).select_option("me")
    assert_accessible(page)
    button(page, "Open").click()
    expect(top_bar(page)).to_contain_text("You won")
    assert move_shown(page) == game.move_count


def test_a_bad_text_is_refused_with_its_line_and_a_position_opens(page):
    record = played("jambo", moves=2).record() + "0: dance\n"
    paste(page, record)
    expect(dialog(page).get_by_role("alert")).to_contain_text(
        re.compile(f"line {len(record.splitlines())}", re.I)
    )
    paste(page, f"# Can I win from here?\n{json.dumps(market('well', ''))}")
    button(page, "Play on").click()
    assert settled(page) == "mine"
    expect(page.locator('[data-place="hand-0"] [data-piece="well"]')).to_be_visible()
