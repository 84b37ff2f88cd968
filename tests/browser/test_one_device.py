import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.steps import button, buy_tea, dialog, end_turn, from_menu, log, market, top_bar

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
    button(page, "I am North").wait_for()
    assert "Lion" not in page.content()
    button(page, "I am North").click()
    expect(page.locator('[data-piece="lion"]')).to_be_visible()
    assert seat.look()["move_count"] == 0


def test_the_next_player_is_told_what_happened_meanwhile(open_table):
    page, seat = open_table("jambo", "me", "me", position=market("well", ""), speed="fast", **PEOPLE)
    button(page, "I am North").click()
    seat.plays("play well", "end")
    button(page, "I am South").click()
    news = page.get_by_role("region", name="Since your last decision")
    expect(news).to_contain_text("North laid out the Well.")
    assert settled(page) == "mine"
    assert_accessible(page)


def test_undo_names_the_other_person_whose_move_it_is_and_covers_the_table(open_table):
    page, seat = open_table("jambo", "me", "me", position=market("lion", "ape"), **PEOPLE)
    seat.plays("end")
    button(page, "I am South").click()
    from_menu(page, "Undo North\N{RIGHT SINGLE QUOTATION MARK}s last move")
    button(dialog(page), "Undo").click()
    button(page, "I am North").wait_for()
    expect(page.get_by_role("alert")).to_have_text("One move was undone.")
    assert "Lion" not in page.content()


def test_the_ending_names_the_winner_and_undoing_it_brings_the_cover_back(open_table):
    position = market("", "")
    position["players"][0]["gold"] = 70
    page, seat = open_table("jambo", "me", "me", position=position, **PEOPLE)
    seat.plays("end")
    button(page, "I am South").click()
    page.get_by_role("button", name="End the game").click()
    expect(top_bar(page)).to_contain_text("North won")
    expect(page.locator("main")).to_contain_text("North wins")
    from_menu(page, "Undo South\N{RIGHT SINGLE QUOTATION MARK}s last move")
    button(dialog(page), "Undo").click()
    expect(button(page, "I am South")).to_be_visible()
