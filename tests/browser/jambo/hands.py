"""A player's hands at Jambo's table: they touch pieces and press labelled buttons."""

import karibu
from tests.browser.boards import out_of_sight
from tests.browser.checks import move_shown

PLACES = {
    "hand": "hand-0",
    "utilities": "utilities-0",
    "their-utilities": "utilities-1",
    "supply": "supply",
    "mat": "mat",
}
STANDS = {"stand": ".stands.seat-0", "their-stand": ".stands.seat-1"}


def position(*moves, rival=None, table=None, **mine):
    """The position after those moves. I sit at seat 0."""
    start = {"game": "jambo", "players": [mine, rival or {}], **(table or {})}
    game = karibu.from_position(start, seed=1)
    for move in moves:
        game.play(move)
    return game.position()


def pieces(page, place, name=None):
    box = STANDS.get(place) or f'[data-place="{PLACES[place]}"]'
    return page.locator(f'{box} [data-piece="{name}"]' if name else f"{box} [data-piece]")


def prompt(page):
    return page.get_by_role("region", name="What to do")


def button(page, label):
    return page.locator("main").get_by_role("button", name=label, exact=True)


def press(target):
    """With a finger on a phone, and with the mouse on a desktop."""
    target.tap() if target.page.viewport_size["width"] < 600 else target.click()


def touch(page, place, name):
    """Touch one more of that kind."""
    alike = pieces(page, place, name)
    press(alike if place == "supply" else alike.and_(page.locator('[aria-pressed="false"]')).first)


def commit(target):
    """Press a button that makes a move, and wait until the move is shown."""
    before = move_shown(target.page)
    # Taps that follow this fast on one spot would count as a double tap, which the table ignores.
    target.click()
    target.page.wait_for_selector(f'main[data-move]:not([data-move="{before}"])')


def assert_in_sight(page):
    """The prompt, the hand, my gold and all that can be picked show whole, and nothing covers them."""
    wanted = '[data-prompt], [data-commit], [data-pickable], [data-place="hand-0"] li, [data-place="gold-0"]'
    assert not out_of_sight(page, wanted)
