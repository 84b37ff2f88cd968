"""A game from the first roll to the Queen's verdict, by clicking alone."""

from itertools import cycle

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, move_shown, settled
from tests.browser.livingstone.river import assert_whole, commit, tap, wait_past
from tests.browser.steps import dialog


def test_a_whole_game_takes_three_taps_a_turn(open_table, screen):
    page, seat = open_table("livingstone", "me", "bot:random", "bot:random", screen=screen)
    dice = page.get_by_role("group", name="Dice").locator('[aria-disabled="false"]')
    actions = page.get_by_role("group", name="Actions")
    wishes = cycle(["Pitch for", "Dig", "Take", "Draw"])
    turns = 0
    while settled(page) == "mine":
        dice.last.click()
        wish = next(wishes)
        lit = actions.locator('[aria-disabled="false"]', has_text=wish).count()
        commit(page, wish if lit else "Take \\d")
        before = move_shown(page)
        tap(page, "(End turn|Give \\d+ and end turn)")
        # A turn that may be the last asks about unsold gems.
        if dialog(page).count():
            dialog(page).get_by_role("button").last.click()
        wait_past(page, before)
        turns += 1

    result = seat.look()["view"]["result"]
    assert turns >= 10
    verdict = page.get_by_role("region", name="Final scores")
    expect(verdict).to_contain_text(f"won with {result['scores'][result['winners'][0]]} point")
    expect(verdict.get_by_text("Out", exact=True)).to_have_count(len(result["eliminated"]))
    assert_whole(page)
    assert_accessible(page)
