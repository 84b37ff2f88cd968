"""Livingstone's table on small phones: nothing is cut, and the turn covers no part of the board."""

from playwright.sync_api import expect

from tests.browser.boards import SIZES, Screen, faults_on_phones, out_of_sight, resize, show
from tests.browser.checks import assert_legible, settled
from tests.browser.livingstone.river import FULL_HAND, position

GEMS = {"clear": 3, "blue": 2, "red": 1}
ME = {"hand": FULL_HAND, "gems": GEMS, "coins": 24, "donated": 31, "score": 48, "last_die": 1}
RIVAL = {"gems": GEMS, "coins": 20, "donated": 18, "score": 52}
FULLEST = position(ME, players=5, rivals=RIVAL, dice=[1, 2, 2, 3, 3, 4, 5, 5, 6, 6], boat=7)
USUAL = position({"hand": ["any-row", "free-tent", "market"], "gems": GEMS, "coins": 12}, boat_stays=True)
LAST = position(ME | {"donated": 2}, players=5, rivals=RIVAL | {"last_die": 6}, dice=[6], boat=10)
LONG_RIVER = position(boat=17, rules={"tent_prices": [*range(1, 31)]})

DIE, DIG = ".dice button:last-child", ".actions > :nth-child(3)"
SCREENS = {
    "fullest": Screen(FULLEST, (DIE,)),
    "actions": Screen(USUAL, (DIE,)),
    "row": Screen(USUAL, (DIE, ".split > button:last-child")),
    "gift": Screen(USUAL, (".camp > button",)),
    "sale": Screen(USUAL, (".camp .gems button",)),
    "card": Screen(USUAL, (".camp .hand button:last-child",)),
    "last turn": Screen(LAST, (DIE, DIG)),
    "final scores": Screen(LAST, (DIE, DIG, "[data-next]")),
    "resigned": Screen(USUAL, resigns=True),
    "30 columns": Screen(LONG_RIVER),
}
BOARD = ".row .points, .row .bonus, .price, .boat img"


def test_no_text_is_cut_or_covered(site, new_page, locale):
    page = new_page("phone", locale=locale, reduced_motion="reduce")
    assert not faults_on_phones(site, page, SCREENS)


def test_a_lesson_shows_the_rows_the_prices_and_the_boat_beside_the_actions(site, new_page):
    page = new_page("phone", locale="es-ES", reduced_motion="reduce")
    page.goto(f"{site.url}/learn/livingstone/lessons/tents")
    settled(page)
    page.locator(DIE).click()
    for size in SIZES[:2]:
        resize(page, *size)
        assert not out_of_sight(page, f"{BOARD}, .action")


def test_open_hands_do_not_stretch_the_board_off_the_screen(site, new_page):
    page = new_page("landscape", reduced_motion="reduce")
    show(site, page, Screen(position({"hand": FULL_HAND[2:]}, rivals={"hand": ["points-2"]}), resigns=True))
    expect(page.locator("[data-more-below]")).to_be_visible()
    assert not out_of_sight(page, BOARD)


def test_thirty_prices_do_not_overlap_on_any_screen(site, new_page, screen):
    page = new_page(screen)
    show(site, page, Screen(LONG_RIVER))
    resize(page, *page.viewport_size.values())
    assert page.locator(".price").count() == 30
    assert not out_of_sight(page, ".price")
    assert_legible(page)
