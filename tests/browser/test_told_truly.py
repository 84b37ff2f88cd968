"""What the frame says of a table is so, and nothing that befalls a player goes untold."""

import re

from playwright.sync_api import expect

from tests.browser.checks import settled, wait_for_move
from tests.browser.steps import button, dialog, log, market, top_bar

LOST = "net::ERR_|409"


def notices(page):
    return page.get_by_role("complementary")


def with_a_guard(site, seconds):
    """North can play a Hyena, and South holds Guards."""
    deck = dict.fromkeys(site.http.get("/api/games").json()["games"][0]["presets"]["standard"]["cards"], 0)
    rules = {"cards": deck | {"guard": 15, "hyena": 15}, "start_hand": 7}
    options = {"names": ["North", None], "reactions": "timed", "reaction_seconds": seconds, "rules": rules}
    while True:
        north = site.table("jambo", "me", "friend", **options)
        south = north.invites("South")
        hand = south.look()["view"]["players"][1]["hand"]
        if "play hyena" in north.look()["view"]["legal_moves"] and "guard" in hand:
            return north, south


def test_the_end_is_not_given_away_while_the_last_moves_are_played_out(open_table):
    position = market("", "well drums boat")
    position["players"][0]["gold"] = 70
    page, seat = open_table("jambo", "me", "bot:random", position=position, speed="slow")
    page.evaluate(
        """() => {
            window.shown = [];
            const { body } = document;
            const look = () => shown.push([+body.querySelector("main").dataset.move, body.innerText]);
            new MutationObserver(look).observe(body, { subtree: true, childList: true, characterData: true });
        }"""
    )
    seat.plays("end")
    last = seat.look(wait=20)["move_count"]
    expect(top_bar(page)).to_contain_text("You won")
    early = [text for move, text in page.evaluate("shown") if move < last]
    assert early
    assert not [text for text in early if re.search("game is over|won|Review", text)]


def test_undoing_a_finished_game_asks_first(open_table):
    position = market("", "")
    position["players"][0]["gold"] = 70
    page, seat = open_table("jambo", "me", "bot:random", position=position)
    seat.plays("end")
    expect(top_bar(page)).to_contain_text("You won")
    button(top_bar(page), "Undo").click()
    expect(dialog(page)).to_contain_text("no longer be over")
    assert seat.look()["status"] == "over"
    button(dialog(page), "Undo").click()
    wait_for_move(page, 0)


def test_a_timed_guard_closes_the_chat_and_gets_through_a_short_cut(site, new_page):
    north, south = with_a_guard(site, 60)
    page = new_page("phone", allow=LOST)
    page.goto(south.link)
    button(page, "Log and chat").click()
    north.plays("play hyena")
    expect(dialog(page)).to_be_hidden()

    cut = []
    page.route("**/moves?*", lambda route: (cut.append(route), route.abort()), times=2)
    page.locator("main").get_by_role("button", name=re.compile("^(Play|Stop).*Guard")).click()
    wait_for_move(page, 2)
    assert len(cut) == 2
    assert south.look(since=0)["events"][-1]["code"] == "guard"


def test_a_guard_that_comes_after_the_clock_is_told(site, new_page):
    north, south = with_a_guard(site, 3)
    page, held = new_page(allow=LOST), []
    page.goto(south.link)
    page.route("**/moves?*", lambda route: held.append(route))
    expect(top_bar(page)).to_contain_text("Waiting for North")
    page.evaluate(
        """() => new MutationObserver((_, watch) => {
            const buttons = [...document.querySelectorAll("main .button")];
            const guard = buttons.find(({ innerText }) => /Guard/.test(innerText));
            if (guard) watch.disconnect(), guard.click();
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    north.plays("play hyena")
    expect(log(page)).to_contain_text("Time ran out, so you did not react.")
    held[0].continue_()
    expect(page.get_by_role("alert")).to_have_text("Your move arrived too late, and was not made.")


def test_a_stand_ins_turn_and_moves_are_not_called_mine(site, new_page):
    north = site.table("jambo", "me", "friend", names=["North", None], reactions="slow")
    north.invites("South")
    north.call("PUT", "/seats/0/bot", {"level": "novice"})
    page = new_page(speed="slow")
    page.goto(north.link)
    expect(log(page)).to_contain_text("Your bot ")
    button(page, "To the start").click()
    wait_for_move(page, 0)
    assert "Your turn" not in page.locator("body").inner_text() + page.title()


def test_a_resignation_among_three_is_told(site, new_page):
    north = site.table("livingstone", "me", "friend", "friend", names=["North", None, None])
    south, east = north.invites("South"), north.invites("East")
    page = new_page()
    page.goto(north.link)
    settled(page)
    south.call("POST", "/seats/1/resign")
    expect(notices(page)).to_contain_text("South resigned. A bot plays on in that seat")
    east.call("POST", "/seats/2/resign")
    expect(log(page)).to_contain_text("South resigned. East resigned. You won.")


def test_the_tabs_title_shows_unread_chat_and_an_undo_request(site, new_page):
    north = site.table("jambo", "me", "friend", names=["North", None])
    south = north.invites("South")
    page = new_page("phone")
    page.goto(south.link)
    north.call("POST", "/chat", {"text": "Oops"})
    expect(page).to_have_title("(1 message) Jambo · Karibu")
    north.call("POST", "/undo", {"version": north.plays("draw")["version"]})
    expect(page).to_have_title("(1 message) Undo request! Jambo · Karibu")
