"""Setting up a position by touching the table."""

import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.steps import button, dialog
from tests.browser.words import say

pytestmark = pytest.mark.slow


def open_editor(page, site, game, name="Set up a position"):
    page.add_init_script("localStorage['karibu.analysis.on'] = 'false'")
    page.goto(f"{site.url}/analysis")
    page.get_by_role("radio", name=game).check()
    button(page, name).click()
    page.wait_for_selector("[data-checked=true]")


def close_sheet(page, screen):
    if screen == "phone":
        button(dialog(page), "Close").click()


def finished_position(page, site):
    button(page, "Done").click()
    settled(page)
    study = page.url.partition("#")[0].replace("/analysis/", "/api/studies/")
    return karibu.replay(site.http.get(f"{study}/record").text).position()


def test_jambo_takes_cards_by_letters_and_says_why_wares_do_not_fit(site, new_page, screen):
    page = new_page(screen, allow="422")
    open_editor(page, site, "Jambo")
    page.locator("[data-spot=hand-0]").click()
    button(page.get_by_role("group", name="Cards in hand"), "Add").click()
    dialog(page).get_by_role("textbox", name="Type a few letters").fill("gua")
    page.keyboard.press("Enter")
    button(dialog(page), "Tea+Tea+Tea").click()
    button(dialog(page), "That is all").click()
    expect(page.get_by_label("Unknown cards", exact=True)).to_have_value("3")
    close_sheet(page, screen)

    page.locator(".stands[data-spot=goods-1]").click()
    page.get_by_label("Tea", exact=True).fill("6")
    button(page, "Salt: one more").click()
    expect(page.locator(".problem[role=alert]")).to_contain_text(
        "Player 2 has more than the 6 wares that fit"
    )
    assert_accessible(page)
    button(page, "Small stands: one more").click()
    expect(page.locator(".problem[role=alert]")).to_have_count(0)
    close_sheet(page, screen)
    assert_fits(page)

    mine, theirs = finished_position(page, site)["players"]
    assert ({"guard", "tea+tea+tea"} <= set(mine["hand"]), len(mine["hand"])) == (True, 5)
    assert (theirs["wares"], theirs["stands"], len(theirs["hand"])) == ({"salt": 1, "tea": 6}, 1, 5)


def test_livingstones_sites_take_each_tent_in_turn_and_the_river_moves_the_boat(site, new_page, screen):
    page = new_page(screen)
    open_editor(page, site, "Livingstone")
    for spot in ("site-1-3", "site-2-4", "site-2-4", "river-3", "site-3-6"):
        page.locator(f"[data-spot={spot}]").click()
    button(page, "Undo").click()
    page.locator("li[data-spot=player-1]").click()
    button(page, "Red gem: one more").click()
    button(page, "Chest: one more").click()
    assert_accessible(page)
    close_sheet(page, screen)
    assert_fits(page)

    position = finished_position(page, site)
    assert position["tents"] == [{"column": 1, "row": 3, "seat": 0}, {"column": 2, "row": 4, "seat": 1}]
    rival = position["players"][1]
    assert (position["boat"], rival["gems"], rival["donated"]) == (3, {"red": 1}, 1)


@pytest.mark.parametrize("game", ["Jambo", "Livingstone"])
def test_its_forms_are_legible_on_a_phone(site, tour, game):
    open_editor(tour.page, site, game, say("page-analysis-set-up", language=tour.language))
    for part in tour.page.locator("aside button").all()[:2]:
        part.click()
        tour.look_into()


def test_back_and_home_ask_before_changes_are_dropped(site, new_page):
    page = new_page("phone")
    open_editor(page, site, "Livingstone")
    page.locator("[data-spot=site-1-3]").click()
    page.go_back()
    button(dialog(page), "Cancel").click()
    expect(button(page, "Undo")).to_be_enabled()
    page.get_by_role("link", name="Home").click()
    button(dialog(page), "Discard my changes").click()
    expect(page).to_have_url(f"{site.url}/")
