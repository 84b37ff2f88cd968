"""From home through a lesson and a puzzle, and hints and the review at a table."""

import pytest
from playwright.sync_api import expect

from karibu.coach.lessons import attempt_scene, lessons
from karibu.coach.puzzles.collection import puzzles
from karibu.games.registry import RULEBOOKS
from tests.browser.checks import (
    assert_accessible,
    assert_fits,
    assert_legible,
    assert_legible_on_a_phone,
    settled,
    wait_for_move,
)
from tests.browser.livingstone import river
from tests.browser.steps import button, dialog, end_turn, market
from tests.browser.words import say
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
    if screen == "phone":
        button(page, "Mistakes (1)").click(timeout=60_000)
    expect(page.get_by_text("1 clear mistake in 1 decision.")).to_be_visible(timeout=60_000)
    assert_accessible(page)
    page.get_by_role("button", name="Turn 1").click()
    expect(page.locator(".better-line").first).to_contain_text("Sell")
    page.locator(".better-line").get_by_role("button", name="Play on from here").click()
    page.wait_for_url(lambda url: seat.id not in url)
    trade(page, "tea+tea+tea", "Sell for 10")


def test_play_on_from_here_keeps_the_moves_of_the_better_line_that_are_shown(open_table):
    page, seat = open_table("jambo", "me", "bot:novice", record=thrown_away(LAST_SALES, "end"))
    button(page, "Review").first.click()
    page.get_by_role("button", name="Turn 1").click(timeout=60_000)
    button(page, "Show next move").click()
    wait_for_move(page, 2)
    page.locator(".better-line").get_by_role("button", name="Play on from here").click()
    page.wait_for_url(lambda url: seat.id not in url)
    settled(page)
    expect(page.locator('[data-place="hand-0"] [data-piece]')).to_have_count(1)


def test_show_me_points_at_each_of_the_dancers_wares_and_earns_no_tick(site, new_page):
    puzzle = puzzles("jambo")["ff40d019"]  # It has more wares than the Dancer takes.
    made = puzzle.solution.index("play dancer") + 2
    page = new_page("phone")
    open_at(page, site, f"/learn/jambo/puzzles/{puzzle.id}", puzzle.solution[:made])
    button(page, "Show me").click()
    expect(page.locator("main [data-suggested]")).to_have_count(3)
    assert coach(page).locator(".shown").inner_text().count("Give") == 3
    open_at(page, site, f"/learn/jambo/puzzles/{puzzle.id}", puzzle.solution, helped=True)
    expect(coach(page)).to_contain_text("Finished, but not ticked")
    expect(coach(page)).not_to_contain_text("Solved")


def test_the_learn_pages_change_language(site, new_page):
    page = new_page("phone")
    page.goto(f"{site.url}/learn/jambo")
    button(page, "Settings").click()
    dialog(page).get_by_label("Italiano").check()
    expect(dialog(page)).to_contain_text("Impostazioni")
    page.goto(f"{site.url}/learn/jambo/lessons/trade")
    button(page, "Impostazioni").click()
    dialog(page).get_by_label("Español").check()
    expect(dialog(page)).to_contain_text("Ajustes")
    expect(page.get_by_role("complementary", name="Entrenador")).to_be_attached()


def open_at(page, site, address, moves, **place):
    """A lesson or a puzzle, as a reload after these moves finds it."""
    if page.url == "about:blank":
        page.goto(f"{site.url}/learn")
    page.evaluate(
        "([name, place]) => sessionStorage[name] = JSON.stringify(place)",
        [f"karibu.{address}", {"moves": moves, **place}],
    )
    page.goto(site.url + address)
    settled(page)


def assert_told_whole(page):
    """Upright, the coach's words need no scrolling. The table has tests of its own."""
    assert_legible_on_a_phone(page, except_in="main")
    assert page.locator("aside").evaluate("box => box.scrollHeight <= box.clientHeight + 1")


@pytest.mark.parametrize("game", RULEBOOKS)
def test_each_lessons_title_and_closing_words_are_legible_on_a_phone(site, new_page, locale, game):
    page = new_page("phone", locale=locale)
    page.goto(f"{site.url}/learn/{game}")
    page.wait_for_selector("table")
    assert_legible_on_a_phone(page)
    for name, lesson in lessons(game).items():
        attempt = attempt_scene(lesson.scenes[-1], [])
        while not attempt.done:
            attempt = attempt_scene(lesson.scenes[-1], [*attempt.played, attempt.suggested[0]])
        open_at(page, site, f"/learn/{game}/lessons/{name}", attempt.played, scene=len(lesson.scenes) - 1)
        assert_told_whole(page)
    open_at(page, site, f"/learn/{game}/puzzles/{next(iter(puzzles(game)))}", [])
    assert_told_whole(page)


def test_on_a_phone_the_review_leaves_the_table_in_sight(open_table, locale):
    def press(code, **values):
        button(page, say(code, values, locale[:2])).first.click(timeout=60_000)

    record = thrown_away(LAST_SALES, "end")
    page, _ = open_table("jambo", "me", "bot:novice", record=record, screen="phone", locale=locale)
    press("page-coach-review")
    page.get_by_role("slider").fill("0", timeout=60_000)
    wait_for_move(page, 0)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.locator("main").bounding_box()["height"] >= 468
    assert_legible_on_a_phone(page, except_in="main")
    press("page-coach-see-mistakes", count=1)
    assert_legible(page)
    dialog(page).locator("[aria-expanded]").click()
    page.wait_for_selector('main[data-state="variation"]')
    assert_legible_on_a_phone(page, except_in="main")
    assert_fits(page)


def test_on_a_phone_a_hint_leaves_the_whole_hand_in_sight(open_table, locale):
    start = market("tea+tea+tea salt+salt+salt well guard parrot dancer", "lion") | {"phase": "play"}
    page, _ = open_table("jambo", "me", "bot:novice", position=start, screen="phone", locale=locale)
    settled(page)
    page.keyboard.press("h")
    button(page, say("page-coach-hint-yes", language=locale[:2])).click()
    expect(page.get_by_role("radio").first).to_be_checked(timeout=60_000)
    assert_legible_on_a_phone(page, except_in="main")
    for size in ({"width": 360, "height": 640}, {"width": 640, "height": 360}):
        page.set_viewport_size(size)
        for card in page.locator('[data-place="hand-0"] [data-piece]').all():
            expect(card).to_be_in_viewport(ratio=0.95)
        assert_fits(page)
