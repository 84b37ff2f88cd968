"""A whole game against a bot, played by clicking or tapping alone."""

import re

from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, assert_fits, settled
from tests.browser.jambo.hands import button, commit, pieces, press, prompt, touch

BUTTONS = {
    "draw": "^Draw a card",
    "keep": "^Keep",
    "discard": "^Discard",
    "end": "End t",
    "pass": "^(Pass|Let it happen)",
    "choose pay": "^Pay 1 gold",
    "buy": "^Buy for",
    "sell": "^Sell for",
    "play": "^(Play|Lay out|Build)",
    "use": "^Use the",
    "done": "^Discard it unused",
}


def labelled(page, pattern):
    return prompt(page).get_by_role("button", name=re.compile(pattern))


def pick_and_confirm(page, view, player):
    """Pick what the bot would, for as long as the same thing is asked, and confirm once."""
    game = karibu.from_view(view, seed=1)
    preselected = page.locator('[data-pickable][aria-pressed="true"]').count()
    while not preselected and game.to_move == 0:
        now = game.view(0)
        if (now["pending"] or {}).get("step") != view["pending"]["step"]:
            break
        move = player.choose(now)
        if move == "choose pay":
            return commit(labelled(page, BUTTONS[move]))
        if move != "done":
            lit = f'[data-pickable][data-piece="{move.split()[1]}"]'
            press(page.locator(f'{lit}:is([aria-pressed="false"], [data-place])').first)
        game.play(move)
    return commit(page.locator("[data-commit]").last)


def make(page, view, move):
    verb, _, thing = move.partition(" ")
    if verb == "choose":
        return commit(page.locator(f'[data-option="{thing}"]'))
    if verb == "bid":
        page.get_by_label("Your bid").fill(thing)
        return commit(button(page, f"Bid {thing}"))
    if thing and not view["pending"]:
        if verb == "use":
            press(pieces(page, "utilities", thing).last)
        else:
            touch(page, "hand", thing)
    return commit(labelled(page, BUTTONS[verb]))


def test_a_whole_game_is_played_by_touch(open_table, screen):
    rules = "standard" if screen == "desktop" else {"goal_gold": 45}
    page, seat = open_table("jambo", "me", "bot:casual", screen=screen, rules=rules)
    page.emulate_media(reduced_motion="reduce")
    player = karibu.bot("casual", seed=1, iterations=20)
    while settled(page) == "mine":
        table = seat.look()
        if table["guide"]["batches"]:
            pick_and_confirm(page, table["view"], player)
        else:
            make(page, table["view"], player.choose(table["view"]))

    result = seat.look()["view"]["result"]
    page.mouse.move(0, 0)
    mat = page.locator('[data-place="mat"]')
    expect(mat).to_contain_text("You win!" if result["winners"] == [0] else "wins")
    expect(mat).to_contain_text(str(min(result["scores"])))
    expect(prompt(page).get_by_role("button", name="Rematch")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
