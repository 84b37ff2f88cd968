"""From home through a lesson and a puzzle, and hints and the review at a table."""

import pytest
from playwright.sync_api import expect

from karibu.coach.lessons import lessons
from karibu.games.registry import RULEBOOKS
from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.livingstone import river
from tests.browser.steps import button, dialog, end_turn
from tests.server.endgames import LAST_SALES, thrown_away


def coach(page):
    return page.get_by_role("complementary", name="Coach")


def trade(page, card, words):
    settled(page)
    page.locator(f'[data-place="hand-0"] [data-piece="{card}"]').last.click()
    page.locator("main").get_by_role("button", name=words).click()


def test_home_leads_through_a_lesson_that_explains_a_wrong_move(site, new_page, screen):
    page = new_page(screen)
    page.goto(site.url)
    page.get_by_role("link", name="Learn Jambo").click()
    expect(page.get_by_role("region", name="My progress")).to_contain_text("Try next")
    assert_accessible(page)
    assert_fits(page, tall=True)
    page.get_by_role("link", name="Start the first lesson").click()
    trade(page, "tea+tea+tea", "Buy for 3")
    expect(coach(page)).to_contain_text("The tea is on your stand")
    page.reload()
    trade(page, "tea+tea+tea", "Buy for")
    expect(coach(page)).to_contain_text("Not played. You would have six teas")
    assert_accessible(page)
    assert_fits(page)
    page.reload()
    trade(page, "tea+tea+tea", "Sell for 10")
    expect(coach(page)).to_contain_text("That made 7 gold")
    end_turn(page)
    button(page, "Next lesson").click()
    expect(coach(page)).to_contain_text("A lot is traded whole")
    page.goto(f"{site.url}/learn/jambo")
    expect(page.get_by_role("link", name="Go on: Whole lots")).to_be_visible()


def test_a_livingstone_lesson_plays_the_rivals_part(site, new_page, screen):
    page = new_page(screen)
    page.goto(f"{site.url}/learn/livingstone/lessons/dice")
    settled(page)
    page.keyboard.press("3")
    river.commit(page, "Take 3 coins")
    river.commit(page, "End turn")
    expect(coach(page)).to_contain_text("Your turn again")
    assert_fits(page)


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_lesson_opens_and_a_puzzle_shows_its_first_move(site, new_page, game):
    page = new_page("phone")
    for name in lessons(game):
        page.goto(f"{site.url}/learn/{game}/lessons/{name}")
        assert settled(page) == "mine"
        assert_fits(page)
    page.goto(f"{site.url}/learn/{game}")
    page.get_by_role("link", name="Puzzle 1", exact=True).click()
    button(page, "Show me").click()
    expect(coach(page).locator(".shown")).to_be_visible()
    assert_accessible(page)


def test_a_hint_is_confirmed_once_and_gives_the_plan(open_table, screen):
    page, _ = open_table("jambo", "me", "bot:novice", screen=screen)
    settled(page)
    button(page, "Hint").click()
    button(dialog(page), "Show the hint").click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("radio").first).to_be_checked()
    expect(hint).to_contain_text("%")
    assert_accessible(page)
    assert_fits(page)


def test_a_review_finds_the_thrown_game_and_it_can_be_played_on(open_table, screen):
    page, seat = open_table("jambo", "me", "bot:novice", record=thrown_away(LAST_SALES, "end"), screen=screen)
    button(page, "Review").first.click()
    expect(page.get_by_text("1 clear mistake in 1 decision.")).to_be_visible(timeout=60_000)
    assert_accessible(page)
    page.get_by_role("button", name="Turn 1").click()
    expect(page.locator(".better-line").first).to_contain_text("Sell")
    page.locator(".better-line").get_by_role("button", name="Play on from here").click()
    page.wait_for_url(lambda url: seat.id not in url)
    trade(page, "tea+tea+tea", "Sell for 10")
