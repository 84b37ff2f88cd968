"""The end of a round and of the game: the warning, the ceremony and the explanation."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.livingstone.river import assert_whole, button, commit, holdings, position, prompt, tap

DONE = {"last_die": 6, "donated": 5, "score": 10}

# Notes each different state of some elements, so that a test need not catch a moment.
WATCH = """(selector) => {
  window.seen = [];
  const note = () => {
    const now = [...document.querySelectorAll(selector)].map((part) => part.textContent.trim()).join(" ");
    if (now && now !== seen.at(-1)) seen.push(now);
  };
  new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_a_round_is_scored_tent_by_tent_before_the_boat_moves(sit_at):
    tents = [{"column": 1, "row": 2, "seat": 1}, {"column": 1, "row": 4, "seat": 2}]
    page, _ = sit_at(position(rivals=DONE, dice=[5], tents=tents), speed="fast")
    commit(page, "Die 5", "Pitch for 1")
    page.evaluate(WATCH, ".explorer .score b, .progress")
    tap(page, "End turn")
    expect(page.get_by_text("Column 2 of 10", exact=True)).to_be_visible()
    assert page.evaluate("seen")[:5] == [
        "0 10 10 Column 1 of 10",
        "0 12 10 Column 1 of 10",
        "0 12 14 Column 1 of 10",
        "5 12 14 Column 1 of 10",
        "5 12 14 Column 2 of 10",
    ]


def test_sitting_out_in_the_last_column_warns_and_offers_the_purse(sit_at):
    page, seat = sit_at(position({"last_die": 2, "coins": 6}, rivals=DONE, boat=10))
    tap(page, "Sit out this round")
    expect(prompt(page)).to_contain_text("This may be your last turn.")
    commit(page, "Give 6 and sit out", moves=2)
    assert holdings(seat)["donated"] == 6
    expect(page.get_by_role("heading", name="You won with 0 points.")).to_be_visible()


def test_the_chests_open_one_by_one_and_the_scores_stay_explained(sit_at, screen):
    me = {"score": 20, "donated": 4, "gems": {"red": 2}, "hand": ["points-4"]}
    rivals = DONE | {"hand": ["points-3"]}
    tents = [{"column": 1, "row": 1, "seat": 0}, {"column": 10, "row": 6, "seat": 1}]
    page, _ = sit_at(position(me, rivals=rivals, dice=[1], boat=10, tents=tents), screen=screen, speed="fast")
    commit(page, "Die 1", "Take 1 coin")
    expect(prompt(page)).to_contain_text("This may be your last turn.")
    expect(button(page, "Give 4 and end turn")).to_be_visible()
    assert_whole(page)
    page.evaluate(WATCH, ".account .chest b, .fate")
    tap(page, "Keep 4 and end turn", "Keep them")

    final = page.get_by_role("region", name="Final scores")
    expect(final).to_contain_text("You gave the Queen least, and went out.")
    assert page.evaluate("seen") == ["? ? ?", "4 ? ?", "4 5 ?", "4 5 5", "4 Out 5 Winner 5"]

    parts = [str(points) for points in (20, 12, 2, 4, 16, 2, 0, 3, 10, 0, 0, 3)]
    expect(final.get_by_role("definition")).to_have_text(parts)
    page.reload()
    expect(final.get_by_role("definition")).to_have_text(parts)
    expect(final).to_contain_text("won with 21 points.")
    assert_accessible(page)


def test_keeping_coins_on_the_last_turn_asks_first(sit_at):
    page, seat = sit_at(position({"coins": 19, "donated": 2}, rivals=DONE, dice=[6], boat=10))
    commit(page, "Die 6", "Take 6 coins")
    tap(page, "Keep 25 and end turn")
    expect(page.get_by_role("dialog")).to_contain_text("You may have given the Queen least")
    tap(page, "Cancel")
    assert seat.look()["move_count"] == 1


@pytest.mark.parametrize(
    ("me", "label"),
    [({"coins": 0, "gems": {"red": 3}}, "End turn"), ({"coins": 3, "hand": ["coins-5"]}, "Give 3 and end")],
)
def test_ending_the_last_turn_with_money_in_gems_or_cards_asks_first(sit_at, me, label):
    page, seat = sit_at(position(me | {"last_die": 6}, rivals=DONE, dice=[1], boat=10, acted=True))
    tap(page, label)
    expect(page.get_by_role("dialog")).to_contain_text("You still hold gems or cards")
    assert seat.look()["move_count"] == 0
    page.get_by_role("dialog").get_by_role("button", name=label).click()
    expect(page.get_by_role("region", name="Final scores")).to_be_visible()


def test_giving_and_ending_is_whole_when_the_answer_is_lost(site, new_page):
    start = position({"coins": 19, "donated": 2}, rivals=DONE, dice=[6], boat=10)
    seat = site.table("livingstone", "me", "bot:random", "bot:random", position=start)
    seat.plays("coins 6")
    page = new_page(allow="ERR_FAILED")
    page.goto(seat.link)
    page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    tap(page, "Give 25 and end turn")
    expect(page.get_by_role("region", name="Final scores")).to_be_visible()
    assert holdings(seat)["donated"] == 27


def test_a_chest_is_not_called_safe_while_a_rival_can_still_sell_gems(sit_at):
    rivals = {"coins": 0, "donated": 5, "gems": {"red": 2}}
    page, _ = sit_at(position({"donated": 10}, rivals=rivals, boat=10))
    expect(button(page, "Give to the Queen")).to_contain_text("Can be overtaken")


def test_a_tent_counts_both_scorings_when_the_boat_stays(sit_at):
    page, _ = sit_at(position(boat_stays=True))
    tap(page, "Die 5")
    expect(button(page, "Pitch for 1")).to_contain_text("Scores 10 in row 5, in two rounds")


def test_a_leader_who_resigned_is_not_crowned(site, new_page):
    start = position(DONE | {"score": 50, "donated": 9}, dice=[1], boat=10)
    start["players"][1:] = [{"score": 20, "donated": 8}, DONE]
    start |= {"active": 1}
    seat = site.table("livingstone", "me", "me", "bot:random", position=start, names=["Ana", "Bo", None])
    seat.call("POST", "/seats/0/resign")
    seat.plays("coins 1", "end")
    page = new_page()
    page.goto(seat.link)
    final = page.get_by_role("region", name="Final scores")
    expect(final.get_by_role("heading", level=2)).to_have_text("Bo won with 20 points.")
    expect(final.locator(".fate")).to_have_text(["Resigned", "Winner", "Out"])


def test_under_a_favour_the_last_turn_and_the_account_speak_of_it(sit_at, screen):
    me = {"score": 5, "coins": 2, "donated": 9, "hand": ["points-9", "coins-12", "coins-1"]}
    rules = {"queen_favour": 7, "cards": {"points-9": 1, "coins-12": 1, "coins-1": 1}}
    rival = DONE | {"coins": 0}
    page, _ = sit_at(position(me, players=2, rivals=rival, dice=[1], boat=10, rules=rules), screen=screen)
    commit(page, "Die 1", "Take 1 coin")
    expect(prompt(page)).to_contain_text("Whoever gives the Queen most scores 7.")
    assert_whole(page)
    tap(page, "Keep 3 and end turn")
    expect(page.get_by_role("dialog")).to_contain_text("favour is yours, whatever your rivals give.")
    tap(page, "Keep them")
    final = page.get_by_role("region", name="Final scores")
    expect(final).to_contain_text("You won with 21 points.")
    expect(final).to_contain_text("favour, worth 7, goes to the largest gift.")
    parts = [str(points) for points in (5, 0, 0, 9, 7, 10, 0, 0, 0, 0)]
    expect(final.get_by_role("definition")).to_have_text(parts)
