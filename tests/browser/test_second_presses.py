"""A second press does nothing, whatever has come to lie under it, and a deliberate one is taken."""

import random

import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import settled, wait_for_move
from tests.browser.steps import button, dialog, market, top_bar

SHORT_GAMES = {"jambo": {"goal_gold": 26}, "livingstone": {"tent_prices": [1, 2, 3]}}
WANDERING_PRESSES = 70

# Every control in sight that changes the game or leads to one that does.
CONTROLS = """() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
    const idle = ':disabled, [aria-disabled="true"], [data-repeats] *';
    return [...root.querySelectorAll("button")].flatMap((control) => {
        const box = control.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (control.matches(idle) || !control.contains(document.elementFromPoint(x, y))) return [];
        const leads = control.matches(".primary, [data-next], [data-pickable], [data-commit]");
        return { x, y, leads, name: control.innerText.trim() };
    });
}"""
AT_REST = """() => !document.documentElement.hasAttribute("data-waiting")
    && !document.querySelector('[data-pressed], main:is([data-state="behind"], [data-state="theirs"])')"""


def rest(page):
    page.wait_for_function(AT_REST)
    page.evaluate("new Promise(requestAnimationFrame)")


def press(page, way, x, y, *, again=False):
    if way == "key":
        if not again:
            page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').focus()", [x, y])
        page.keyboard.press("Enter")
    elif way == "touch":
        # A finger never comes down on quite the same spot.
        page.touchscreen.tap(x + 5 * again, y - 4 * again)
    else:
        page.mouse.click(x, y)


def wander(page, luck):
    """Play to the end by pressing what comes, and give the presses."""
    presses = []
    while settled(page) != "over":
        assert len(presses) < 600
        controls = page.evaluate(CONTROLS)
        leading = [control for control in controls if control["leads"]]
        ending = [control for control in controls if control["name"].startswith("End ")]
        if len(presses) > WANDERING_PRESSES and ending:
            controls = ending
        elif leading and luck.random() < 0.7:
            controls = leading
        control = luck.choice(controls)
        presses.append((luck.choice(["touch", "mouse", "key"]), control["x"], control["y"]))
        press(page, *presses[-1])
        rest(page)
    return presses


def game_at(seat):
    answer = seat.site.http.get(
        f"/api/tables/{seat.id}/record", headers={"Authorization": f"Bearer {seat.token}"}
    )
    return karibu.replay(answer.text)


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_whole_game_with_every_press_made_twice_has_the_record_of_single_presses(site, new_page, game):
    def sit_down(start):
        seat = site.table(game, "me", "me", record=start.record(), reactions="asked")
        page = new_page("phone", reduced_motion="reduce")
        page.goto(seat.link)
        settled(page)
        page.evaluate("document.fonts.ready")
        return page, seat

    luck = random.Random(1)
    page, seat = sit_down(karibu.new_game(game, players=2, seed=1, rules=SHORT_GAMES[game]))
    presses = wander(page, luck)
    once = game_at(seat)

    # After an undo, the dice and the cards fall as they did.
    start = once.copy()
    start.undo(start.move_count)
    page, seat = sit_down(start)
    for way, x, y in presses:
        press(page, way, x, y)
        if luck.random() < 0.75:
            rest(page)
        page.evaluate("(gap) => (window.pressGap = gap)", luck.randint(100, 600))
        press(page, way, x, y, again=True)
        page.evaluate("window.pressGap = 60_000")
        rest(page)
    twice = game_at(seat)
    assert twice.history() == once.history()
    assert twice.position() == once.position()
    assert settled(page) == "over"
    expect(dialog(page)).to_be_hidden()


def test_undo_pressed_twice_takes_back_one_move_and_stepping_is_not_held_up(site, new_page):
    seat = site.table("jambo", "me", "bot:random", position=market("well drums boat", ""))
    seat.plays("play well", "play drums", "play boat")
    page = new_page()
    page.goto(seat.link)
    button(top_bar(page), "Undo").click()
    wait_for_move(page, 2)
    rest(page)
    page.evaluate("window.pressGap = 500")
    button(top_bar(page), "Undo").click()
    page.evaluate("window.pressGap = 100")
    button(page, "One move back").click()
    button(page, "One move back").click()
    wait_for_move(page, 0)
    assert seat.look()["move_count"] == 2


def test_on_a_slow_line_a_press_shows_that_it_was_taken_and_makes_one_guided_game(site, new_page):
    page, held = new_page(real_presses=True), []
    page.goto(f"{site.url}/learn/jambo")
    page.route("**/api/tables", lambda route: held.append(route))
    start = button(page, "Play a guided game")
    start.click()
    expect(start).to_have_attribute("data-pressed", "")
    page.wait_for_timeout(800)
    start.click(position={"x": 8, "y": 8})
    page.evaluate("new Promise(requestAnimationFrame)")
    assert len(held) == 1
    held[0].continue_()
    assert settled(page) == "mine"
    expect(page.locator("html")).not_to_have_attribute("data-waiting", "")


def test_on_a_slow_line_jambos_button_stays_pressed(open_table):
    page, _ = open_table("jambo", "me", "bot:random", position=market("well", ""))
    held = []
    page.route("**/moves?*", lambda route: held.append(route))
    button(page, "Draw a card").click()
    expect(page.locator("main [data-pressed]")).to_have_text("Draw a card")
    held[0].continue_()
    wait_for_move(page, 1)
    expect(page.locator("main [data-pressed]")).to_have_count(0)
