"""The analysis board: the ways to it, chosen chance, variations, knowledge, and a study's link and record."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, assert_fits, settled, wait_for_move
from tests.browser.livingstone import river
from tests.browser.steps import button, dialog, from_menu, played

pytestmark = pytest.mark.slow

RIVER = {"game": "livingstone", "players": [{}, {}], "dice": [1, 2, 3, 6]}
MARKET = {
    "game": "jambo",
    "players": [{"hand": ["parrot"], "wares": {"tea": 3}}, {"hand": ["guard"], "wares": {"silk": 1}}],
    "deck": ["well"],
}


def paste(page, site, text):
    page.goto(f"{site.url}/")
    page.get_by_role("link", name="Analysis board").click()
    button(page, "Open a record or position").click()
    page.get_by_role("textbox").fill(text)
    button(dialog(page), "Open").click()
    settled(page)


def tree(page):
    return page.get_by_role("region", name="Moves", exact=True).get_by_role("listitem")


def lines(page):
    return page.get_by_role("region", name="Analysis", exact=True).get_by_role("listitem")


def study_link(site, **source):
    """The address of a study that is someone else's."""
    made = site.http.post("/api/studies", json=source, headers={"Karibu-Token": secrets.token_hex(24)}).json()
    return f"{site.url}/analysis/{made['id']}#at={made['node']}"


def test_a_study_is_played_chosen_commented_saved_and_opened_again_from_its_file(site, new_page):
    page = new_page()
    paste(page, site, json.dumps(RIVER))
    page.get_by_role("switch", name="Analysis").uncheck()
    page.get_by_role("switch", name="Choose dice, stones and cards").check()
    river.tap(page, "Die 2", "Dig")
    button(dialog(page), "Red gem").click()
    button(dialog(page), "Blue gem").click()
    expect(tree(page)).to_have_text(["Start", re.compile("Player 1 .*(red.*blue|blue.*red)")])
    dig = tree(page).last.inner_text()

    button(page, "Comment").click()
    page.get_by_role("textbox").fill("Too <b>lucky</b> # to count")
    page.keyboard.press("Escape")
    expect(tree(page).last).to_contain_text("Too <b>lucky</b> # to count")
    page.keyboard.press("ArrowLeft")
    wait_for_move(page, 0)
    river.commit(page, "Die 6", "Take")
    button(page, "Promote").click()
    rows = ["Start", "Take coins with the 6", "Too <b>lucky</b>"]
    expect(tree(page)).to_contain_text(rows)
    assert_accessible(page)

    with page.expect_download() as download:
        from_menu(page, "Download")
    page.keyboard.press("ArrowDown")
    expect(page.locator("[aria-current=step]")).to_contain_text("Dig with the 2")
    button(page, "Cut").click()
    button(dialog(page), "Cut").click()
    expect(tree(page)).to_have_count(2)
    from_menu(page, "My studies")
    page.get_by_role("link", name="Livingstone study").click()
    expect(tree(page)).to_contain_text(rows[:2])

    page.goto(f"{site.url}/")
    button(page, "Open a saved game").click()
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(tree(page)).to_contain_text(rows)
    assert dig in tree(page).last.inner_text()


def test_the_analysis_deepens_and_follows_the_switch_of_knowledge(site, new_page):
    page = new_page()
    paste(page, site, json.dumps(MARKET))
    first = int(page.locator("[data-tries]").get_attribute("data-tries"))
    # The analysis has the lowest priority, so on a busy machine its next answer is slow to come.
    page.wait_for_function(
        "(first) => document.querySelector('[data-tries]').dataset.tries > first", arg=first, timeout=90_000
    )
    page.get_by_role("radio", name="Unseen").check()
    unseen = page.get_by_role("region", name="Unseen")
    expect(unseen).to_contain_text("Player 1 could sell the next card")
    expect(unseen).to_contain_text("Cards that Player 1 has not seen: 109")
    page.get_by_label("Knowledge").select_option("Every hand open")
    expect(unseen).to_contain_text("Cards unseen in the deck: 108")
    expect(button(page, "Player 2 holds 1, among them Guard")).to_be_visible()
    lines(page).filter(has_text=re.compile(r"^\s*\d+%\s*Play Parrot")).get_by_role("button").dispatch_event(
        "click"
    )
    wait_for_move(page, 1)
    expect(page.get_by_text("Chance that Player 2 wins")).to_be_visible()


def test_a_shared_study_opens_at_its_move_on_a_phone_and_a_change_makes_a_copy(site, new_page):
    link = study_link(site, position=MARKET, moves=["draw"])
    page = new_page("phone")
    page.goto(link)
    wait_for_move(page, 1)
    expect(page.get_by_text("Shared with you")).to_be_visible()
    assert_fits(page)
    button(page, "Change").click()
    page.get_by_label("Type a few letters").fill("drums")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Moves")).to_contain_text("Drums")
    expect(page).not_to_have_url(re.compile(link.partition("#")[0]))
    assert len(site.http.get(link.replace("/analysis/", "/api/studies/")).json()["nodes"]) == 2
    assert_accessible(page)

    from_menu(page, "Play from here")
    button(dialog(page), "Start the game").click()
    page.wait_for_url(re.compile("/t/"))
    assert settled(page) == "mine"
    expect(page.get_by_role("region", name="Between the stands")).to_contain_text("Drums")


def test_the_arrow_keys_walk_the_line_after_a_click_on_a_switch_or_a_tab(site, new_page):
    page = new_page()
    page.goto(study_link(site, position=RIVER, moves=["coins 1", "end"]))
    wait_for_move(page, 2)
    page.get_by_role("switch", name="Analysis").uncheck()
    page.keyboard.press("ArrowLeft")
    wait_for_move(page, 1)
    page.get_by_role("radio", name="Unseen").check()
    page.keyboard.press("ArrowLeft")
    wait_for_move(page, 0)
    expect(page.get_by_role("radio", name="Unseen")).to_be_checked()


def test_some_dice_are_chosen_and_the_rest_fall(site, new_page):
    page = new_page()
    page.goto(study_link(site, position=RIVER | {"dice": [2]}, moves=["coins 2", "end"]))
    button(page, "Change").click()
    for name in ("1", "6", "Put back: 1", "6"):
        button(dialog(page), name).click()
    button(page, "The rest at random").click()
    expect(page.get_by_text("This is now your own copy.")).to_be_visible()
    expect(page.locator("[aria-current=step]")).to_have_text(re.compile(r"End the turn\s+\d \d 6 6"))


def test_a_new_study_s_first_roll_is_chosen(site, new_page):
    page = new_page()
    page.goto(study_link(site, game="livingstone", players=2))
    button(page, "Change").click()
    for name in "6616":
        button(dialog(page), name).click()
    expect(tree(page)).to_have_text([re.compile(r"Start\s+1 6 6 6")])


def test_a_suggested_line_is_played_to_its_end(site, new_page):
    page = new_page()
    # What a search plans depends on how long it ran, so the page is given a line.
    labels = [{"code": f"livingstone-move-{name}", "values": {"die": 6}} for name in ("coins", "end")]
    line = {"move": "coins 6", "plan": ["end"], "labels": labels, "chance": 0.5, "reasons": []}
    analysis = {"seat": 0, "moves": [line], "tries": 1, "done": True}
    page.route("**/nodes/0/analysis", lambda route: route.fulfill(json=analysis))
    page.goto(study_link(site, position=RIVER))
    lines(page).get_by_role("button").click()
    wait_for_move(page, 2)
    expect(page.locator("[aria-current=step]")).to_contain_text("End the turn")


def test_a_finished_game_opens_at_the_move_on_show_and_a_running_one_not_at_all(site, open_table):
    game = played("livingstone", players=2)
    page, _ = open_table("livingstone", "me", "bot:random", record=game.record())
    page.keyboard.press("Home")
    wait_for_move(page, 0)
    page.keyboard.press("ArrowRight")
    wait_for_move(page, 1)
    from_menu(page, "Analyse")
    expect(page.locator("main[data-node]")).to_have_attribute("data-move", "1")
    page.keyboard.press("End")
    wait_for_move(page, game.move_count)
    expect(page.get_by_text("The game is over here.")).to_be_visible()

    page, _ = open_table("jambo", "me", "bot:random")
    button(page, "Menu").click()
    expect(button(dialog(page), "Settings")).to_be_visible()
    expect(button(dialog(page), "Analyse")).to_have_count(0)


def test_the_editor_starts_a_study_from_the_table_as_it_stands(site, new_page):
    page = new_page()
    link = study_link(site, position=RIVER, moves=["coins 6"])
    page.goto(link)
    wait_for_move(page, 1)
    from_menu(page, "Edit the position")
    button(page, "Done").click()
    expect(tree(page)).to_have_text(["Start"])
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    record = site.http.get(page.url.replace("/analysis/", "/api/studies/") + "/record").text
    assert karibu.replay(record).view(None)["dice"] == [1, 2, 3]


def test_its_screens_are_legible_on_a_phone(site, tour):
    tour.page.add_init_script("localStorage['karibu.analysis.on'] = 'false'")
    tour.page.goto(f"{site.url}/analysis")
    tour.page.get_by_role("radio", name="Livingstone").check()
    tour.look()
    tour.press("page-analysis-deal")
    settled(tour.page)
    tour.look_into("page-menu", "page-analysis-play")
    tour.look_into("page-menu", "page-share")
