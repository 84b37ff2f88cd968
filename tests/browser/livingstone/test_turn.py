"""The dice, the purse and the chest: what is lit, what says why not, and what a slip cannot do."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, move_shown, settled, wait_for_move
from tests.browser.livingstone.river import (
    FULL_HAND,
    assert_whole,
    button,
    commit,
    holdings,
    position,
    prompt,
    tap,
    wait_past,
)


def test_what_cannot_be_done_says_why_and_gems_can_pay_for_the_tent(sit_at):
    me = {"last_die": 2, "coins": 0, "gems": {"clear": 2, "blue": 1, "red": 1}}
    page, seat = sit_at(position(me, boat=6))
    button(page, "Die 1").click(force=True)
    expect(prompt(page)).to_have_text("Your last die this round was a 2, so the next must be higher.")
    tap(page, "Give to the Queen")
    expect(prompt(page)).to_have_text("Your purse is empty.")

    tap(page, "Die 5, which ends your round")
    expect(prompt(page)).to_contain_text("Taking it ends your round.")
    expect(button(page, "Dig 5")).to_contain_text("About 5.4 coins")
    expect(button(page, "Pitch for 4")).to_contain_text("costs 4; you have 0 in your purse")

    commit(page, "Sell gems: you have 2 clear", "Sell gems: you have 1 blue", "Sell for 4", moves=2)
    commit(page, "Pitch for 4")
    assert holdings(seat)["gems"] == {"clear": 1, "red": 1}
    expect(page.get_by_role("img", name="Tent: You")).to_be_visible()


def test_a_gift_is_one_control_and_the_chest_says_how_it_stands(sit_at):
    page, seat = sit_at(position({"coins": 9}))
    commit(page, "Give to the Queen", "Give one more", "Give 2")
    expect(button(page, "Give to the Queen")).to_contain_text("May be least")
    commit(page, "Give to the Queen", "All", "Give 7")
    expect(button(page, "Give to the Queen")).to_contain_text("Can be overtaken")
    assert holdings(seat)["donated"] == 9


def test_a_turn_by_keyboard_alone(sit_at):
    page, seat = sit_at(position())
    for key in ("3", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "End turn")).to_be_focused()
    assert holdings(seat)["coins"] == 6

    button(page, "Give to the Queen").press("Enter")
    expect(page.get_by_role("group", name="Give to the Queen")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Give to the Queen")).to_be_focused()

    before = move_shown(page)
    button(page, "End turn").press("Enter")
    wait_past(page, before)
    expect(page.get_by_role("group", name="Dice").locator(":focus")).to_have_count(1)


def test_the_fullest_table_fits_and_is_accessible(sit_at, screen):
    gems = {"clear": 3, "blue": 2, "red": 1}
    me = {"hand": FULL_HAND, "gems": gems, "coins": 24, "donated": 31, "score": 48, "last_die": 1}
    rivals = {"gems": gems, "coins": 20, "donated": 18, "score": 52}
    table = position(me, players=5, rivals=rivals, dice=[1, 2, 2, 3, 3, 4, 5, 5, 6, 6], boat=7)
    page, _ = sit_at(table, screen=screen, color_scheme="dark" if screen == "phone" else "light")
    for step in ("Die 6", "Use a card", "Sell gems", "Give to the Queen", "Sit out this round", "Die 4"):
        tap(page, step)
        assert_whole(page)
    assert_accessible(page)


def test_people_on_one_device_do_not_see_each_other_s_draw(open_table):
    page, _ = open_table("livingstone", "me", "me", "me", position=position(deck=["market"]))
    if settled(page) == "covered":
        page.locator("main").get_by_role("button").first.click()
    commit(page, "Die 5", "Draw")
    expect(page.locator("main")).to_contain_text("drew Market")
    tap(page, "End turn")
    page.locator('main[data-state="covered"]').get_by_role("button").first.click()
    expect(prompt(page)).to_have_text("Your turn: pick a die.")
    expect(page.locator("body")).not_to_contain_text("Market")


def test_a_tap_on_a_rival_or_the_bag_explains_it(sit_at):
    rivals = {"coins": 4, "donated": 2, "score": 7, "gems": {"blue": 2}}
    page, _ = sit_at(position(rivals=rivals, discard=["market"]), screen="phone")
    score = page.get_by_role("img", name="7 points").first.bounding_box()
    page.touchscreen.tap(score["x"] + 5, score["y"] + 5)
    expect(page.get_by_role("dialog")).to_contain_text("From 0 to 6 given to the Queen")
    expect(page.get_by_role("dialog")).to_contain_text("2 blue gems")
    page.keyboard.press("Escape")
    tap(page, "Look at the bag")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["Market"])


def test_a_spectator_sees_the_river_and_no_camp(site, new_page):
    seat = site.table("livingstone", "me", "bot:random", position=position(players=2))
    page = new_page()
    page.goto(f"{site.url}/t/{seat.id}")
    expect(button(page, "Die 5")).to_be_disabled()
    seat.plays("coins 5")
    expect(page.get_by_role("region", name="The turn")).to_contain_text("took a 5, for 5 coins.")
    expect(page.get_by_role("region", name="Your camp")).to_have_count(0)


def test_a_die_that_is_put_back_keeps_the_focus(sit_at):
    page, _ = sit_at(position())
    page.keyboard.press("3")
    expect(button(page, "Draw a card")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Die 1")).to_be_focused()


def test_a_held_key_picks_a_die_and_no_action(sit_at):
    page, seat = sit_at(position())
    button(page, "Die 3").focus()
    page.keyboard.down("Enter")
    expect(button(page, "Draw a card")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    commit(page, "Take 3 coins")
    assert [event["code"] for event in seat.look(since=0)["events"]] == ["coins"]


def test_lifting_the_cover_leads_the_keyboard_to_the_dice(open_table):
    page, _ = open_table("livingstone", "me", "me", "me", position=position())
    button(page, "I am Player 1").press("Enter")
    expect(button(page, "Die 1")).to_be_focused()


def test_digits_set_the_gift_and_the_row_and_spend_no_die(sit_at):
    page, seat = sit_at(position({"coins": 20, "hand": ["any-row"]}))
    tap(page, "Give to the Queen")
    page.keyboard.type("13")
    expect(button(page, "Give 13")).to_be_focused()
    page.keyboard.press("Enter")
    wait_past(page, 0)

    tap(page, "Die 5", "Use a card")
    page.keyboard.press("3")
    expect(button(page, "Pitch for 1")).to_be_focused()
    page.keyboard.press("Enter")
    wait_past(page, 1)
    view = seat.look()["view"]
    assert (holdings(seat)["donated"], view["dice"]) == (13, [1, 3, 3])
    assert view["tents"] == [{"column": 1, "row": 3, "seat": 0}]


def test_a_sale_of_several_gems_is_taken_back_whole(sit_at):
    page, seat = sit_at(position({"gems": {"clear": 2, "blue": 1}}))
    commit(page, "Sell gems: you have 2 clear", "Select all", "Sell for 5", moves=3)
    tap(page, "Take back")
    wait_for_move(page, 0)
    assert holdings(seat)["gems"] == {"clear": 2, "blue": 1}
