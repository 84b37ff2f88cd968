"""Every screen round a game, on a small phone both ways up, in each language."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import SIZES, out_of_sight, resize
from tests.browser.checks import assert_fits, illegible, settled
from tests.browser.serving import Seat
from tests.browser.steps import button, dialog, from_menu, market, played, top_bar
from tests.browser.words import say


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p style='width: 30px; overflow: hidden'>Livingstone</p>", "is cut by p"),
        ("<p style='width: 30px; height: 20px; overflow: hidden'>a b c d e f</p>", "is cut by p"),
        ("<p style='margin-left: 320px'>Livingstone</p>", "runs off the screen"),
        ("<p class='button' style='width: 30px'>Livingstone</p>", "spills out of its button"),
        ("<p>Gold</p><i style='position: fixed; inset: 0; background: red; pointer-events: none'>", "by i"),
        ("<p>Gold</p><p style='position: fixed; inset: 0; background: red'>", "is covered by p"),
        ("<p>38<b style='margin-left: -8px'>Rows</b></p>", "runs into “38”"),
    ],
)
def test_the_check_finds_text_that_cannot_be_read(new_page, html, fault):
    page = new_page(viewport={"width": 360, "height": 640})
    page.set_content("<p style='height: 20px; width: 30px; overflow: auto'>a b c d e f</p>")
    assert illegible(page) == []
    page.set_content(html)
    assert fault in illegible(page)[0]


def test_back_closes_a_sheet_and_only_then_leaves_the_table(site, new_page):
    seat = site.table("jambo", "me", "bot:random", position=market("well", ""))
    page = new_page("phone")
    page.goto(seat.link)
    settled(page)
    page.get_by_role("link", name="Home").click()
    page.locator(f'a[href="/t/{seat.id}"]').click()
    from_menu(page, "Settings")
    page.go_back()
    expect(dialog(page)).to_be_hidden()
    assert settled(page) == "mine"

    button(page, "Hint").click()
    button(dialog(page), "Show the hint").click()
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_be_visible()
    page.go_back()
    expect(hint).to_be_hidden()

    button(page, "Log").click()
    button(dialog(page), "Close").click()
    page.go_back()
    expect(page.get_by_role("heading", name="Karibu")).to_be_visible()


@pytest.mark.parametrize("section", ["t", "learn", "learn/jambo/lessons"])
def test_a_long_address_leads_to_a_message_and_a_way_on(site, new_page, section):
    page = new_page("phone", allow="status of 4")
    page.goto(f"{site.url}/{section}/{'n' * 2800}")
    expect(page.locator("main").get_by_role("link")).to_be_visible()
    assert_fits(page)


def test_a_table_with_bots_and_its_sheets_can_be_read(site, tour):
    seat = site.table("jambo", "me", "bot:casual", rules={"goal_gold": 50})
    seat.plays("draw")
    tour.sit(seat)
    tour.look()
    tour.look_into("page-menu")
    tour.look_into("page-log")
    for item in ("page-settings", "page-rules-and-cards", "page-undo-last", "page-resign"):
        tour.look_into("page-menu", item)
    tour.press("page-menu")
    tour.press("page-step-through")
    tour.look()
    seat.call("POST", "/seats/0/resign")
    tour.page.keyboard.press("End")
    button(tour.page, say("page-rematch", language=tour.language)).first.wait_for()
    tour.look()


def test_one_device_can_be_read(site, tour):
    names = ["Maria Guadalupe", "Massimiliano"]
    game = played("livingstone", moves=30, players=2)
    tour.sit(site.table("livingstone", "me", "me", record=game.record(), names=names))
    tour.look()
    tour.press("page-cover-lift", name=names[game.to_move])
    expect(top_bar(tour.page)).to_contain_text(names[game.to_move])
    tour.look()
    tour.look_into("page-menu")


def test_a_table_with_friends_and_its_notices_can_be_read(site, tour):
    north = site.table("jambo", "me", "friend", names=["Massimiliano", None], reactions="slow")
    tour.page.goto(north.link)
    tour.page.get_by_role("textbox").first.wait_for()
    tour.look()
    south = north.invites("Maria Guadalupe")
    north.plays("end")
    south.call("POST", "/undo", {"version": south.plays("draw")["version"]})
    button(tour.page, say("page-undo-agree", language=tour.language)).wait_for()
    tour.look()
    tour.look_into("page-log-and-chat")
    for item in ("page-players-and-links", "page-orders"):
        tour.look_into("page-menu", item)


@pytest.mark.parametrize(("game", "gold"), [("jambo", ".purse"), ("livingstone", ".explorer")])
def test_many_notices_hide_neither_the_question_nor_the_gold(site, sit, game, gold):
    north = site.table(game, "me", "friend", names=["Maria Guadalupe", None])
    south = north.invites("Massimiliano")
    for seat in (south, north):
        while seat.look()["my_turn"]:
            seat.plays(seat.look()["view"]["legal_moves"][-1])
    table = south.plays(south.look()["view"]["legal_moves"][0])
    north.call("POST", "/undo", {"version": table["version"]})
    south = Seat(site, north.id, north.call("POST", "/seats/1/link", {})["token"])
    page = sit(south, "phone", locale="es-ES", reduced_motion="reduce")
    button(page, say("page-undo-agree", language="es")).wait_for()
    for size in SIZES[:2]:
        resize(page, *size)
        expect(page.locator("aside [data-more-above]")).to_be_visible()
        assert not out_of_sight(page, f".callout .primary, {gold}")


def test_a_long_name_ends_in_an_ellipsis_in_the_top_bar(site, sit):
    north = site.table("jambo", "me", "friend", names=["Massimiliano", None])
    north.invites("Maria Guadalupe de los Santos Hernández")
    north.plays("end")
    status = sit(north, "phone", locale="es-ES").locator(".standing")
    expect(status).to_contain_text("Maria Guadalupe")
    lines = status.evaluate("(box) => box.clientHeight / parseFloat(getComputedStyle(box).lineHeight)")
    assert lines == pytest.approx(2, abs=0.1)


def test_a_toast_hides_no_status_gold_or_button(open_table):
    page, seat = open_table("jambo", "me", "bot:random", screen="phone", position=market("well", ""))
    seat.plays("draw")  # It shows a card, so undo asks first.
    from_menu(page, say("page-undo-last"))
    button(dialog(page), "Undo").click()
    expect(page.get_by_role("alert")).to_contain_text("undone")
    page.get_by_role("alert").locator("p").evaluate("(toast) => (toast.style.pointerEvents = 'auto')")
    for size in SIZES[:2]:
        resize(page, *size)
        assert not out_of_sight(page, ".standing, .purse, button:enabled")


def test_home_and_its_forms_can_be_read(site, tour):
    tour.page.goto(site.url)
    tour.page.wait_for_load_state("networkidle")
    tour.look()
    for way in ("page-play", "page-play-with-friends"):
        tour.look_into(way)
