"""Jambo's table on small phones: nothing is cut, covered or out of sight without a sign."""

import pytest
from playwright.sync_api import expect

from karibu.games.jambo.cards import CARD_NAMES
from tests.browser.boards import SIZES, Screen, faults_on_phones, out_of_sight, resize, show
from tests.browser.jambo.hands import assert_in_sight, pieces, position
from tests.browser.steps import button, dialog

LONG_NAMES = ["traveling-merchant", "portuguese", "crocodile", "leopard-statue", "drummer", "rain-maker"]
HAND = [*LONG_NAMES, "tea+tea+tea", "all-six", "salt+salt+trinkets"]
WARES = {"tea": 3, "salt": 2}
RIVAL = {"stands": 1, "wares": {"silk": 3, "fruit": 4}, "utilities": ["scale", "well"], "hand": ["ape"]}
LOTS = [card for card in CARD_NAMES if "+" in card and card != "tea+tea+tea"][:13]
DRAFT = position(
    "play ape", "pass", hand=["ape", *CARD_NAMES[:12]], rival={"hand": [*LONG_NAMES, *CARD_NAMES[12:18]]}
)


def in_hand(card):
    return f'[data-place="hand-0"] [data-piece="{card}"]'


SCREENS = {
    "full hand": Screen(position(hand=HAND, wares=WARES, rival=RIVAL), (in_hand("all-six"),)),
    "close-up": Screen(position(hand=HAND[:7], wares=WARES, rival=RIVAL), (in_hand("traveling-merchant"),)),
    "trail": Screen(
        position(hand=["wise-man", *HAND[4:]], wares={"tea": 3}, rival={"gold": 62}, table={"closer": 1}),
        (in_hand("wise-man"), "[data-commit]", in_hand("tea+tea+tea"), '[data-commit="sell"]'),
    ),
    "options": Screen(position("play tribal-elder", hand=["tribal-elder", "well"])),
    "auction": Screen(
        position("play traveling-merchant", "take tea", "take silk", hand=HAND[:5], wares=WARES)
    ),
    "draft": Screen(DRAFT),
    "ending": Screen(position(gold=55, rival={"gold": 62}, table={"closer": 1}), (".end",)),
    "resigned": Screen(position(hand=HAND[:5]), resigns=True),
}


def test_no_text_is_cut_or_covered(site, new_page, locale):
    page = new_page("phone", locale=locale, reduced_motion="reduce")
    assert not faults_on_phones(site, page, SCREENS, except_in=".fan")


@pytest.mark.parametrize("count", [7, 15])
def test_every_card_in_hand_shows_with_its_name(site, new_page, count):
    page = new_page("phone", reduced_motion="reduce")
    hand = [*LONG_NAMES, *CARD_NAMES[: count - len(LONG_NAMES)]]
    show(site, page, Screen(position(hand=hand, wares=WARES, rival=RIVAL)))
    # The last is what a hint of the greatest height leaves.
    for size in (*SIZES[:2], (360, 486)):
        resize(page, *size)
        assert_in_sight(page)
        expect(pieces(page, "hand").locator(".name:visible")).to_have_count(len(LONG_NAMES))
        expect(pieces(page, "hand").locator(".held").first).to_be_visible()
        expect(pieces(page, "hand").locator(".tick:visible")).to_have_count(0)


def test_a_hint_hides_neither_its_card_nor_the_gold(site, new_page):
    page = new_page("landscape", reduced_motion="reduce")
    rival = RIVAL | {"hand": [], "gold": 60}
    # The Portuguese wins the game, and is sorted behind the ware cards.
    start = position(gold=52, hand=[*LOTS, "portuguese"], wares={"tea": 5}, rival=rival, table={"closer": 1})
    show(site, page, Screen(start))
    assert not out_of_sight(page, ".purse")
    button(page, "Hint").click()
    button(dialog(page), "Show the hint").click()
    page.locator(f"{in_hand('portuguese')}[data-suggested]").wait_for()
    for size in SIZES[:2]:
        resize(page, *size)
        assert not out_of_sight(page, ".purse, .plate h2, [data-suggested]")
        name = page.locator(".far h2").bounding_box()
        assert name["width"] > 2 * name["height"]


def test_a_big_draft_shows_which_way_it_scrolls(site, new_page):
    page = new_page("landscape", reduced_motion="reduce")
    show(site, page, Screen(DRAFT))
    above, below = (page.locator(f'[data-place="mat"] [data-more-{way}]') for way in ("above", "below"))
    assert out_of_sight(page, "[data-pickable]")
    expect(below).to_have_count(1)
    expect(above).to_have_count(0)
    pieces(page, "mat").last.evaluate("card => card.closest('.scroller').scrollTo(0, 9999)")
    expect(above).to_have_count(1)
    expect(below).to_have_count(0)
