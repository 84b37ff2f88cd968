"""A whole game of each against bots, played by clicking alone."""

from itertools import count, cycle

from selenium.webdriver import Keys

import karibu
from tests.browser.jambo.test_whole_game import BUTTONS

PROMPT = '[aria-label="What to do"] button'
# Cards overlap in a hand, by design.
FANNED = ".fan"


def pick_and_confirm(window, view, player):
    """Pick what the bot would, for as long as the same thing is asked, and confirm once."""
    game = karibu.from_view(view, seed=1)
    preselected = window.all('[data-pickable][aria-pressed="true"]')
    while not preselected and game.to_move == 0:
        now = game.view(0)
        if (now["pending"] or {}).get("step") != view["pending"]["step"]:
            break
        move = player.choose(now)
        if move == "choose pay":
            return window.commit(PROMPT, BUTTONS[move])
        if move != "done":
            lit = f'[data-pickable][data-piece="{move.split()[1]}"]'
            window.click(f'{lit}:is([aria-pressed="false"], [data-place])')
        game.play(move)
    return window.commit("[data-commit]", which=-1)


def make(window, view, move):
    verb, _, thing = move.partition(" ")
    if verb == "choose":
        return window.commit(f'[data-option="{thing}"]')
    if verb == "bid":
        window.find("[data-bid]").send_keys(Keys.CONTROL, "a", Keys.NULL, thing)
        return window.commit("main button", f"^Bid {thing}$")
    if thing and not view["pending"]:
        place = "utilities-0" if verb == "use" else "hand-0"
        window.click(f'[data-place="{place}"] [data-piece="{thing}"]', which=-1 if verb == "use" else 0)
    return window.commit(PROMPT, BUTTONS[verb])


def test_jambo(site, window):
    seat = site.table("jambo", "me", "bot:casual")
    window.open(site, seat.link)
    player = karibu.bot("casual", seed=1, iterations=20)
    decisions = count()
    while window.my_turn():
        if next(decisions) == 40:
            window.inspect("jambo", except_in=FANNED)
        table = seat.look()
        if table["guide"]["batches"]:
            pick_and_confirm(window, table["view"], player)
        else:
            make(window, table["view"], player.choose(table["view"]))

    result = seat.look()["view"]["result"]
    assert max(result["scores"]) >= 60
    window.find('[data-place="mat"]', "You win!" if result["winners"] == [0] else "wins")
    window.find(PROMPT, "Rematch")
    window.inspect("jambo-end", except_in=FANNED)


def end_turn(window):
    """A turn that may be the last asks about unsold gems."""
    moved = window.next_move()
    window.click("main button", r"^(End turn|Give \d+ and end turn)")
    window.find(f"{moved}, dialog[open]")
    if window.all("dialog[open]"):
        window.click("dialog[open] button", which=-1)
    window.find(moved)


def test_livingstone(site, window):
    seat = site.table("livingstone", "me", "bot:random", "bot:random")
    window.open(site, seat.link)
    actions = '[aria-label="Actions"] [aria-disabled="false"]'
    wishes = cycle(["Pitch for", "Dig", "Take", "Draw"])
    turns = 0
    while window.my_turn():
        window.click('[aria-label="Dice"] [aria-disabled="false"]', which=-1)
        window.find(actions, "^Take")
        if turns == 7:
            window.inspect("livingstone")
        wish = f"^{next(wishes)}"
        window.commit(actions, wish if window.all(actions, wish) else r"^Take \d")
        window.my_turn()
        end_turn(window)
        turns += 1

    result = seat.look()["view"]["result"]
    assert turns >= 10
    window.until(
        lambda: f"won with {result['scores'][result['winners'][0]]} point" in window.find("main").text
    )
    window.inspect("livingstone-end")


def test_setting_up(site, window):
    """From the home page to a table, and the keyboard's focus shows on a choice."""
    window.open(site, site.url)
    window.find("button", "^Play$")
    window.inspect("home")
    window.click("button", "^Play$")
    window.find("dialog input[type=radio]")
    window.inspect("set-up")
    window.find("dialog select").send_keys(Keys.SHIFT, Keys.TAB)
    ring = window.find("[type=radio]:focus + .focus-ring")
    window.photograph("focus")
    assert ring.value_of_css_property("outline-style") == "solid"
    window.click("dialog button[type=submit]")
    assert window.my_turn()
