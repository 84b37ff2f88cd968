import re

import pytest
from playwright.sync_api import expect

from karibu.text.wording import event_text
from tests.browser.checks import assert_accessible, assert_fits, move_shown, settled, wait_for_move
from tests.browser.steps import button, buy_tea, dialog, end_turn, from_menu, log, market, played, top_bar

WATCH_FRAMES = """() => {
    window.frames_shown = [];
    const stage = document.querySelector("main[data-move]");
    new MutationObserver(() => frames_shown.push(+stage.dataset.move))
        .observe(stage, { attributeFilter: ["data-move"] });
}"""

WITH_LOTS_AS_STARS = """(lines) => lines.map((line) => {
    for (const lot of line.querySelectorAll(".lot"))
        lot.textContent = "*".repeat(lot.querySelectorAll("img").length);
    return line.innerText;
})"""


def take_coins_and_end(seat):
    coins = next(move for move in seat.look()["view"]["legal_moves"] if "coins" in move)
    seat.plays(coins, "end")


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_the_log_words_a_whole_game_as_the_terminal_does(open_table, game):
    finished = played(game)
    page, _ = open_table(game, *["me"] * finished.players, record=finished.record())
    lines = [
        event_text(game, event, f"Player {(event.get('seat') or 0) + 1}")
        for event in finished.events(0)
        if event["code"] != "allow"
    ]
    # Where the terminal names a lot, the page draws its wares.
    shown = log(page).get_by_role("button").evaluate_all(WITH_LOTS_AS_STARS)
    assert shown == [re.sub(r"\w+(\+\w+)+", lambda lot: "*" * len(lot[0].split("+")), line) for line in lines]


def test_others_moves_are_shown_one_after_another(open_table):
    page, seat = open_table("livingstone", "me", "bot:random", "bot:random", speed="fast")
    page.evaluate(WATCH_FRAMES)
    take_coins_and_end(seat)
    last = seat.look(wait=20)["move_count"]
    wait_for_move(page, last)
    assert page.evaluate("frames_shown") == list(range(1, last + 1))
    expect(page.get_by_role("region", name="Latest moves")).to_contain_text("Your turn")


def test_others_moves_can_be_skipped_and_replayed(open_table):
    page, seat = open_table("livingstone", "me", *["bot:random"] * 4, speed="slow")
    take_coins_and_end(seat)
    table = seat.look(wait=20)
    button(top_bar(page), "Skip").click()
    wait_for_move(page, table["move_count"])
    page.evaluate(WATCH_FRAMES)
    button(log(page), "Replay").click()
    start = table["last_decision"]
    page.wait_for_function("() => frames_shown.length > 1")
    assert page.evaluate("frames_shown")[:2] == [start, start + 1]


def test_bots_that_go_first_are_seen_to_move(site, new_page):
    seat = site.table("livingstone", "bot:random", "bot:random", "me")
    last = seat.look(wait=20)["move_count"]
    page = new_page(speed="slow")
    page.goto(seat.link)
    assert move_shown(page) < last


def test_arrow_keys_step_through_a_running_game_with_the_rivals_hand_hidden(open_table):
    page, _ = open_table("jambo", "me", "bot:random", position=market("tea+tea+tea", "lion"))
    buy_tea(page)
    wait_for_move(page, 2)
    for key, number in [("ArrowLeft", 1), ("Home", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        wait_for_move(page, number)
        expect(top_bar(page)).to_contain_text(f"{number} of 2")
        assert "Lion" not in page.content()
    page.keyboard.press("End")
    assert settled(page) == "mine"


def test_a_resigned_game_is_looked_back_on_with_all_hands_open(open_table, screen):
    position = market("tea+tea+tea", "lion")
    page, _ = open_table("jambo", "me", "bot:random", position=position, screen=screen)
    buy_tea(page)
    wait_for_move(page, 2)
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Resign").click()
    button(dialog(page), "Resign").click()
    expect(top_bar(page)).to_contain_text("Random bot won")
    assert_accessible(page)
    button(page, "Look back").click()
    wait_for_move(page, 0)
    expect(page.get_by_role("button", name="Lion")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


def test_a_rematch_is_begun_by_the_next_seat(open_table, site):
    page, seat = open_table("jambo", "me", "bot:random")
    seat.call("POST", "/seats/0/resign")
    button(page, "Rematch").click()
    page.wait_for_url(lambda url: seat.id not in url)
    assert settled(page) == "mine"
    seat.id = seat.look()["rematch"]
    assert seat.id in page.url
    assert [place["kind"] for place in seat.look()["seats"]] == ["bot", "person"]


def test_undo_goes_back_past_a_bots_turn(open_table):
    page, seat = open_table("jambo", "me", "bot:random", position=market("", ""))
    end_turn(page)
    expect(log(page)).to_contain_text("Random bot ended the turn")
    button(page, "Undo").click()
    expect(dialog(page)).to_contain_text("will be marked as assisted")
    button(dialog(page), "Undo").click()
    wait_for_move(page, 0)
    expect(page.get_by_role("alert")).to_contain_text("moves were undone")
    expect(log(page)).not_to_contain_text("ended the turn")
    assert seat.look()["move_count"] == 0


def test_play_goes_on_from_a_move_that_i_stepped_back_to(open_table):
    page, seat = open_table("jambo", "me", "bot:random", position=market("well drums boat", ""))
    seat.plays("play well", "play drums", "play boat")
    log(page).get_by_text("You laid out the Well").click()
    from_menu(page, "Play on from here")
    button(dialog(page), "Undo").click()
    assert settled(page) == "mine"
    assert seat.look()["view"]["players"][0]["utilities"] == ["well"]


def test_a_phone_steps_from_the_log(open_table):
    page, seat = open_table("jambo", "me", "bot:random", position=market("well drums", ""), screen="phone")
    seat.plays("play well", "play drums")
    button(page, "Log").click()
    assert_accessible(page)
    log(page).get_by_text("You laid out the Well").click()
    wait_for_move(page, 1)
    assert_fits(page)
    assert_accessible(page)
    button(page, "To the latest move").click()
    assert settled(page) == "mine"


def test_a_double_click_and_a_second_tab_play_once(site, new_page):
    seat = site.table("jambo", "me", "me", position=market("", ""))
    first = new_page(allow="409", real_presses=True)
    second = first.context.new_page()
    held = []
    for tab in (first, second):
        tab.goto(seat.link)
        tab.get_by_role("button", name="I am").click()
        tab.route("**/moves?*", lambda route: held.append(route))
        tab.get_by_role("button", name="End turn").dblclick()
    assert len(held) == 2
    for route in held:
        route.continue_()
    for tab in (first, second):
        expect(tab.get_by_role("heading", name="Pass to Player 2")).to_be_visible()
    assert seat.look()["move_count"] == 1


def test_the_game_is_deleted_from_its_table(open_table, site):
    page, seat = open_table("jambo", "me", "bot:random")
    from_menu(page, "Delete the game")
    button(page, "Delete").click()
    expect(page.get_by_role("heading", name="Karibu")).to_be_visible()
    assert site.http.get(f"/api/tables/{seat.id}").status_code == 404


def test_sounds_play_only_once_they_are_asked_for(open_table):
    page, seat = open_table("jambo", "me", "bot:random", position=market("well drums", ""))
    page.evaluate("() => { window.notes = 0; OscillatorNode.prototype.stop = () => notes++ }")
    seat.plays("play well")
    wait_for_move(page, 1)
    assert page.evaluate("notes") == 0
    from_menu(page, "Settings")
    page.get_by_label("Quiet sounds").check()
    sample = page.evaluate("notes")
    seat.plays("play drums")
    wait_for_move(page, 2)
    assert page.evaluate("notes") > sample > 0


def test_the_winner_is_not_named_while_the_chests_are_being_opened(open_table):
    finished = played("livingstone")
    last_seat, last_move = finished.history()[-1]
    before = played("livingstone", moves=finished.move_count - 1)
    seats = ["me" if seat == last_seat else "bot:random" for seat in range(finished.players)]
    page, seat = open_table("livingstone", *seats, position=before.position(), speed="slow")
    seat.plays(last_move)
    expect(top_bar(page)).to_contain_text("Final scoring")
    assert " won with " not in log(page).inner_text()
    expect(page.get_by_role("region", name="Latest moves")).not_to_contain_text(" won with ")
    button(top_bar(page), "Skip").click()
    expect(top_bar(page)).to_contain_text(re.compile("won|shared the win"))
    expect(log(page)).to_contain_text(" won with ")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_those_who_ask_for_less_motion(site, new_page, motion, moves):
    seat = site.table("jambo", "me", "bot:random", position=market("tea+tea+tea", ""))
    page = new_page(speed="slow", reduced_motion=motion)
    page.goto(seat.link)
    settled(page)
    page.evaluate(
        """() => {
            window.moving = new Promise((tell) => {
                const lasts = (animation) => animation.effect.getTiming().duration > 1;
                const look = () => tell(document.getAnimations().some(lasts));
                new MutationObserver(() => requestAnimationFrame(look))
                    .observe(document.querySelector("main"), { attributeFilter: ["data-move"] });
            });
        }"""
    )
    seat.plays("buy tea+tea+tea")
    assert page.evaluate("moving") == moves


def test_a_phones_log_opens_at_the_latest_move(open_table):
    page, _ = open_table("jambo", "me", "me", record=played("jambo").record(), screen="phone")
    button(page, "Log").click()
    expect(log(page).get_by_text(" won with ")).to_be_in_viewport()


def test_the_menu_gives_the_level_of_each_bot(open_table):
    page, _ = open_table("livingstone", "me", "bot:random", "bot:novice")
    button(page, "Menu").click()
    expect(dialog(page)).to_contain_text("Heron (Random bot) and Ibis (Novice bot)")
