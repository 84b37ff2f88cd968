import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.steps import button, buy_tea, end_turn, log, market, top_bar

PEOPLE = {"names": ["North", "South"], "reactions": "asked"}


def test_the_cover_hides_each_hand_from_the_other_player(open_table, screen):
    page, _ = open_table("jambo", "me", "me", position=market("lion", "ape"), screen=screen, **PEOPLE)
    assert settled(page) == "covered"
    assert_fits(page)
    assert_accessible(page)
    button(page, "I am North").click()
    expect(page.locator('[data-piece="lion"]')).to_be_visible()
    expect(top_bar(page)).to_contain_text("North\N{RIGHT SINGLE QUOTATION MARK}s turn")
    end_turn(page)
    button(page, "I am South").wait_for()
    assert "Lion" not in page.content()
    page.reload()
    button(page, "I am South").click()
    expect(page.locator('[data-piece="ape"]')).to_be_visible()
    assert "Lion" not in page.content()


@pytest.mark.parametrize("held", ["rain-maker", "ape"])
def test_the_cover_comes_for_a_reaction_whatever_the_hand(open_table, held):
    page, _ = open_table("jambo", "me", "me", position=market("tea+tea+tea", held), **PEOPLE)
    button(page, "I am North").click()
    buy_tea(page)
    expect(button(page, "I am South")).to_be_visible()


def test_each_player_reads_only_their_own_log(open_table):
    position = market("", "") | {"deck": ["lion"]}
    page, seat = open_table("jambo", "me", "me", position=position, **PEOPLE)
    button(page, "I am North").click()
    seat.plays("draw", "keep")
    expect(log(page)).to_contain_text("North kept Lion.")
    end_turn(page)
    button(page, "I am South").click()
    expect(log(page)).to_contain_text("North kept it.")
    assert "Lion" not in page.content()


def test_a_slip_is_taken_back_from_the_cover(open_table):
    page, seat = open_table("jambo", "me", "me", position=market("lion", "ape"), **PEOPLE)
    button(page, "I am North").click()
    end_turn(page)
    button(page, "Wait, take back my last step").click()
    expect(page.locator('[data-piece="lion"]')).to_be_visible()
    assert seat.look()["move_count"] == 0
