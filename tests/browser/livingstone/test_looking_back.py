"""Stepping through a game: the table tells of the move that is shown, and asks for nothing."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, wait_for_move
from tests.browser.livingstone.river import assert_whole, button, commit, position, prompt
from tests.browser.steps import dialog, from_menu


def test_a_step_back_does_not_tell_of_the_move_after_it(sit_at):
    page, _ = sit_at(position(players=2, dice=[1, 2, 3, 4]))
    commit(page, "Die 1", "Take 1 coin")
    commit(page, "End turn")
    turn = page.get_by_role("region", name="The turn")
    page.keyboard.press("Home")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    wait_for_move(page, 3)
    expect(turn.locator(".news")).to_contain_text("Random bot")
    page.keyboard.press("ArrowLeft")
    expect(turn.locator(".news")).to_have_text("You ended the turn.")
    page.keyboard.press("Home")
    wait_for_move(page, 0)
    expect(prompt(page)).to_have_text("This is how the table stood. Go to the latest move to play on.")


def test_all_hands_lie_open_once_the_game_is_over(sit_at, screen):
    cards = ("market", "any-row", "free-tent", "collector", "second-die")
    start = position() | {"players": [{"hand": [card]} for card in cards]}
    page, _ = sit_at(start, screen=screen)
    hands = page.get_by_role("region", name="All hands")
    expect(hands).to_have_count(0)
    from_menu(page, "Resign")
    dialog(page).get_by_role("button", name="Resign", exact=True).click()
    expect(hands.get_by_role("listitem")).to_have_text(
        ["Market", "Any Row", "Free Tent", "Collector", "Second Die"]
    )
    expect(page.get_by_role("region", name="Final scores")).to_contain_text("You resigned.")
    expect(button(page, "Give to the Queen")).to_have_count(0)
    assert_whole(page)
    assert_accessible(page)
