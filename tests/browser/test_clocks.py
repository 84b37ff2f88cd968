"""Choosing a clock, watching it, and losing on time."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_legible, settled
from tests.browser.steps import button, dialog, log, set_up

pytestmark = pytest.mark.slow


def faces(page):
    return page.get_by_role("list", name="Clocks")


def test_the_set_up_offers_a_clock_that_suits_the_tempo(site, new_page):
    page = new_page("phone")
    page.goto(site.url)
    set_up(page, "Jambo")
    dialog(page).get_by_label("Clock").check()
    expect(dialog(page)).to_contain_text("Each player has 5 minutes, and gains 20 s after each turn.")
    dialog(page).get_by_label("Friends online").check()
    dialog(page).get_by_label("Over days").check()
    expect(dialog(page)).to_contain_text("Each player has 3 days for each turn.")
    dialog(page).get_by_label("Bots", exact=True).check()
    dialog(page).get_by_label("20+45").check()
    assert_accessible(page)
    button(page, "Start the game").click()
    settled(page)
    expect(faces(page).get_by_role("timer")).to_contain_text("19:")


@pytest.mark.parametrize(("game", "players"), [("jambo", 2), ("livingstone", 5)])
def test_the_clocks_fit_every_screen(site, sit, game, players):
    host = site.table(game, "me", *["friend"] * (players - 1), clock={"days": 14})
    for name in ["Bartholomew Longname", "Cy", "Di", "Eve"][: players - 1]:
        host.invites(name)
    page = sit(host, "phone")
    expect(faces(page).get_by_role("timer")).to_have_count(players)
    for width, height in (360, 640), (640, 360), (1366, 768):
        page.set_viewport_size({"width": width, "height": height})
        expect(faces(page).get_by_role("timer").last).to_be_in_viewport(ratio=1)
        assert_fits(page)
        assert_legible(page, except_in="main")
    assert_accessible(page)


def test_both_players_are_told_who_ran_out_of_time(site, sit):
    host = site.table("jambo", "me", "friend", names=["North", None], clock={"bank": 5})
    rival = sit(host.invites("South"))
    expect(rival.locator("main")).to_contain_text("North ran out of time.")
    expect(faces(rival).get_by_role("timer")).to_have_text(["0:00", "0:05.0"])
    page = sit(host, locale="es-ES")
    expect(page.locator("main")).to_contain_text("Te has quedado sin tiempo.")
    expect(log(rival)).to_contain_text("North ran out of time.")
