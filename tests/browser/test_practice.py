"""Measured puzzles, the next for me, today's, and my own mistakes."""

from playwright.sync_api import expect

from karibu.coach.puzzles.collection import puzzles
from tests.browser.checks import assert_accessible, assert_fits, assert_legible_on_a_phone, settled
from tests.browser.steps import button, end_turn
from tests.browser.test_learning import coach, open_at, trade
from tests.server.endgames import LAST_SALES, thrown_away


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_measured_puzzle_tells_what_a_wrong_move_costs_and_why_the_best_is_best(site, new_page):
    measured = (each for each in puzzles("jambo").values() if not each.proved)
    puzzle = next(each for each in measured if each.solution == ["draw"] and "end" in each.losses[0])
    page = new_page("phone")
    page.goto(f"{site.url}/learn/jambo/puzzles/{puzzle.id}")
    settled(page)
    end_turn(page)
    expect(coach(page)).to_contain_text(f"costs about {round(100 * puzzle.losses[0]['end'])} points")
    page.locator('[data-place="deck"]').click()
    expect(coach(page)).to_contain_text(f"The coach gives you about {round(100 * puzzle.chance)}%")
    expect(coach(page)).to_contain_text("Finished, but not ticked")
    # Upright, the latest moves are only read out.
    assert_legible_on_a_phone(page, except_in="main, .news")
    button(page, "Next puzzle").click()
    page.wait_for_url(lambda url: puzzle.id not in url)
    assert settled(page) == "mine"


def test_solving_leads_to_harder_ones_and_an_earlier_releases_tick_is_kept(site, new_page):
    listed = [each for each in puzzles("livingstone").values() if not each.retired]
    retired = next(each for each in puzzles("livingstone").values() if each.retired)
    page = new_page("phone")
    page.goto(f"{site.url}/learn/livingstone")
    expect(link(page, "Next for me")).to_have_attribute("href", f"/learn/livingstone/puzzles/{listed[0].id}")
    marks = {f"livingstone/puzzles/{each.id}": "done" for each in [retired, *listed[:10]]}
    page.evaluate("(marks) => localStorage['karibu.learnt'] = JSON.stringify(marks)", marks)
    page.reload()
    offered = link(page, "Next for me").get_attribute("href").rpartition("/")[2]
    assert [each.id for each in listed].index(offered) > 20
    expect(page.get_by_text("From the earlier collection")).to_contain_text("1 of 1")
    assert_accessible(page)
    assert_fits(page, tall=True)
    link(page, "Today’s puzzle").or_(link(page, "Today’s puzzle: solved")).click()  # noqa: RUF001
    assert settled(page) == "mine"
    open_at(page, site, f"/learn/livingstone/puzzles/{retired.id}", retired.solution)
    expect(coach(page)).to_contain_text("Solved")


def test_a_review_leads_to_my_mistake_and_the_learn_page_remembers_that_i_mended_it(site, open_table):
    one_sale = [LAST_SALES["players"][0] | {"gold": 55, "hand": ["tea+tea+tea"]}, LAST_SALES["players"][1]]
    record = thrown_away(LAST_SALES | {"players": one_sale}, "end")
    page, _ = open_table("jambo", "me", "bot:novice", record=record)
    button(page, "Review").first.click()
    link(page, "Learn from my mistakes").click(timeout=60_000)
    expect(coach(page)).to_contain_text("In your game, the move here was “End")
    page.reload()
    trade(page, "tea+tea+tea", "Sell for 10")
    expect(coach(page)).to_contain_text("That is the coach")
    button(page, "All lessons and puzzles").click()
    expect(page.get_by_role("region", name="Learn from my mistakes")).to_contain_text("Solved")
