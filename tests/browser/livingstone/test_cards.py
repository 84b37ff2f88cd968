"""Every card is played through its own control."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.livingstone.river import assert_whole, button, commit, holdings, position, prompt, tap


def test_each_card_is_shown_first_and_its_button_says_what_it_brings(sit_at, screen):
    hand = ["points-2", "points-3", "points-4", "coins-5", "market", "boat-stays", "collector"]
    page, seat = sit_at(position({"hand": hand, "gems": {"blue": 1, "red": 1}}), screen=screen)
    tap(page, "Market")
    expect(page.get_by_role("group", name="Market")).to_contain_text("Sell all your gems")
    assert seat.look()["move_count"] == 0
    assert_whole(page)

    commit(page, "Sell for 8 and score 2")
    for points in (2, 3, 4):
        commit(page, f"{points} Points", f"Score {points}")
    commit(page, "5 Coins", "Take 5 coins")
    commit(page, "Boat Stays", "Play Boat Stays")
    expect(page.get_by_text("Column 1 of 10: the boat stays")).to_be_visible()
    assert (holdings(seat)["score"], holdings(seat)["coins"]) == (11, 16)

    tap(page, "Collector")
    expect(page.get_by_role("group", name="Collector")).to_contain_text("needs a gem; you have none")


def test_the_collector_and_a_second_die(sit_at):
    page, seat = sit_at(position({"hand": ["collector", "second-die"], "gems": {"clear": 3}}))
    commit(page, "Collector", "Score 6")
    commit(page, "Die 3", "Take 3 coins")
    commit(page, "Second Die", "Play Second Die")
    expect(prompt(page)).to_have_text("Second Die: pick one higher than your 3.")
    expect(button(page, "(End turn|Sit out)")).to_have_count(0)
    commit(page, "Die 5", "Take 5 coins")
    assert (holdings(seat)["score"], holdings(seat)["coins"]) == (6, 11)


def test_any_row_is_chosen_on_the_board_and_a_free_tent_pays(sit_at, screen):
    page, seat = sit_at(position({"hand": ["any-row", "free-tent"]}), screen=screen)
    tap(page, "Die 1", "Choose row 6")
    expect(page.get_by_role("group", name="Pitch a tent")).to_contain_text("Spends Any Row")
    assert_whole(page)
    assert_accessible(page)
    commit(page, "Spend Free Tent")
    assert seat.look()["view"]["tents"] == [{"column": 1, "row": 6, "seat": 0}]
    assert (holdings(seat)["coins"], holdings(seat)["hand"]) == (3, [])


def test_tent_cards_are_kept_unless_they_are_chosen(sit_at):
    page, seat = sit_at(position({"hand": ["any-row", "free-tent"]}))
    commit(page, "Die 3", "Pitch for 1")
    assert len(holdings(seat)["hand"]) == 2
    tap(page, "Take back")
    expect(prompt(page)).to_have_text("Your turn: pick a die.")
    commit(page, "Die 3", "Any Row", "Row 4", "Pitch for 1")
    assert seat.look()["view"]["tents"] == [{"column": 1, "row": 4, "seat": 0}]
    assert holdings(seat)["hand"] == ["free-tent"]


def test_an_empty_purse_is_led_to_the_free_tent(sit_at):
    page, seat = sit_at(position({"hand": ["free-tent"], "coins": 0}))
    commit(page, "Die 5", "Pitch with a card", "Spend Free Tent")
    assert seat.look()["view"]["tents"] == [{"column": 1, "row": 5, "seat": 0}]


def test_the_collapse_is_foretold_and_takes_the_gems(sit_at):
    page, _ = sit_at(position({"gems": {"red": 2}}, deck=["collapse"]))
    tap(page, "Die 1")
    expect(button(page, "Draw")).to_contain_text("Collapse risk: 4%")
    commit(page, "Draw")
    expect(page.get_by_role("region", name="The turn")).to_contain_text("drew the Collapse!")
    expect(button(page, "Sell gems: you have 0 red")).to_be_disabled()


def test_every_card_can_be_looked_up_at_the_table(sit_at):
    page, _ = sit_at(position())
    page.get_by_role("button", name="Rules").click()
    lookup = page.get_by_role("dialog")
    lookup.get_by_text("Cards", exact=True).first.click()
    expect(lookup.get_by_text("in the game")).to_have_count(11)
    expect(lookup.get_by_role("listitem").filter(has_text="5 Coins")).to_contain_text("4 in the game")
