"""What Jambo's table shows and says, and that it serves small screens, keyboards and screen readers."""

import pytest
from playwright.sync_api import expect

from karibu.games.jambo.cards import CARD_NAMES
from karibu.games.jambo.guide import family
from tests.browser.checks import assert_accessible, assert_fits, settled, wait_for_move
from tests.browser.jambo.hands import assert_in_sight, button, commit, pieces, position, prompt, touch

FIFTEEN = [*CARD_NAMES[:6], *CARD_NAMES[19:45:3]]


def sit(open_table, start, **options):
    page, seat = open_table("jambo", "me", "bot:random", position=start, **options)
    settled(page)
    return page, seat


def names(cards):
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.piece)")


@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_a_crowded_table_shows_whole(open_table, screen, theme):
    start = position(
        hand=FIFTEEN,
        stands=2,
        wares={"tea": 4, "salt": 4, "silk": 3},
        utilities=["well", "kettle", "boat"],
        used=["well"],
        rival={"stands": 1, "hand": ["guard"] * 5, "utilities": ["scale"]},
        table={"discard": ["snake"]},
    )
    page, _ = sit(open_table, start, screen=screen, color_scheme=theme)
    expect(pieces(page, "hand")).to_have_count(15)
    touch(page, "hand", "all-six")
    assert_in_sight(page)
    assert_fits(page)
    assert_accessible(page)


def test_a_phone_on_its_side_or_with_little_height_keeps_all_in_sight(open_table):
    start = position("play psychic", hand=["psychic", *FIFTEEN[:6]], stands=1, rival={"stands": 1})
    page, _ = sit(open_table, start, screen="phone")
    for width, height in ((740, 360), (360, 600)):
        page.set_viewport_size({"width": width, "height": height})
        page.reload()
        settled(page)
        assert_in_sight(page)
        assert_fits(page)


def test_the_hand_is_sorted_and_lit_and_a_refusal_says_why(open_table):
    hand = ["guard", "all-six", "salt+salt+salt", "tea+tea+tea", "well"]
    page, _ = sit(open_table, position(hand=hand, gold=4, wares={"tea": 3}, stands=1))
    assert names(pieces(page, "hand")) == ["tea+tea+tea", "salt+salt+salt", "all-six", "well", "guard"]
    assert names(page.locator("[data-lit]")) == ["tea+tea+tea", "salt+salt+salt", "well"]
    touch(page, "hand", "all-six")
    expect(prompt(page)).to_contain_text("Buying this lot costs 12 (10, and 2 for the sixth space)")
    expect(button(page, "Sell for 18")).to_be_disabled()
    expect(page.locator('[data-place="mat"]')).to_contain_text("You hold 1 of its 6 wares.")
    touch(page, "hand", "well")
    expect(prompt(page)).to_contain_text("Playing a card ends your drawing")


def test_cards_that_i_may_remember_show_and_the_discards_open(open_table):
    moves = ["play psychic", "take ape", "play hyena", "pass", "take boat", "give ape"]
    deck = ["ape", "lion", "well", "mask", "snake", "drums"]
    start = position(
        *moves, hand=["psychic", "hyena"], rival={"hand": ["boat", "scale"]}, table={"deck": deck}
    )
    page, _ = sit(open_table, start)
    expect(page.get_by_role("button", name="holds 2, among them Ape and Scale")).to_be_visible()
    expect(button(page, "Next in the deck: Lion, Well, Mask, Snake and Drums")).to_be_visible()
    expect(pieces(page, "hand", "boat")).to_contain_text("Your rival knows")
    button(page, "Browse the discards: 2, with Hyena on top").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["Hyena", "Psychic"])
    assert_accessible(page)


def test_closing_and_the_last_turn_are_announced(open_table):
    page, _ = sit(open_table, position(gold=59))
    expect(prompt(page)).to_contain_text("Ending now closes the game.")
    page, _ = sit(open_table, position(gold=61, hand=["all-six"], rival={"gold": 62}, table={"closer": 1}))
    expect(pieces(page, "hand").locator(".tag")).to_have_text("Buy")
    expect(page.locator('[data-place="mat"]')).to_contain_text("closed the game with 62 gold")
    commit(button(page, "End the game, +1 gold"))
    page.mouse.move(0, 0)
    expect(page.locator('[data-place="mat"]')).to_contain_text("You win!")
    expect(page.locator('[data-place="mat"]')).to_contain_text("You drew level in the last turn")
    expect(pieces(page, "hand").locator(".tag")).to_have_count(0)


def test_a_step_is_taken_back(open_table):
    page, _ = sit(open_table, position(hand=["basket-maker"]))
    touch(page, "hand", "basket-maker")
    commit(button(page, "Play the Basket Maker"))
    commit(button(page, "Take back"))
    expect(pieces(page, "hand", "basket-maker")).to_be_visible()


@pytest.mark.parametrize(
    ("start", "picks", "label"),
    [
        (
            position("play portuguese", hand=["portuguese"], wares={"tea": 4}),
            [("stand", "tea")] * 3,
            "Sell 3 for 6 gold",
        ),
        (
            position(
                "play dancer",
                "discard tea+tea+tea",
                hand=["dancer", "tea+tea+tea"],
                wares={"tea": 2, "salt": 2},
            ),
            [("stand", "tea"), ("stand", "tea"), ("stand", "salt")],
            "Sell 3 for",
        ),
    ],
    ids=["portuguese", "dancer"],
)
def test_several_picks_are_taken_back_together(open_table, start, picks, label):
    page, seat = sit(open_table, start)
    for pick in picks:
        touch(page, *pick)
    commit(prompt(page).get_by_role("button", name=label))
    settled(page)
    button(page, "Take back").click()
    wait_for_move(page, 0)
    assert seat.look()["view"]["players"][0]["wares"] == start["players"][0]["wares"]


def test_a_wise_man_does_not_raise_the_price_that_the_dancer_shows(open_table):
    hand = ["wise-man", "dancer", "tea+tea+tea", "silk+tea+tea"]
    page, _ = sit(open_table, position("play wise-man", "play dancer", hand=hand, wares={"salt": 3}))
    expect(pieces(page, "hand", "tea+tea+tea").locator(".prices .sell")).to_have_text("Sell10")


def test_wares_that_could_not_be_stored_are_warned_of_before_paying(open_table):
    page, _ = sit(open_table, position(hand=["basket-maker"], wares={"silk": 5}))
    touch(page, "hand", "basket-maker")
    expect(prompt(page)).to_contain_text("You would lose 1 ware that you cannot store.")


def test_a_bid_is_typed_at_once(open_table):
    start = position("play traveling-merchant", "take tea", "take silk", hand=["traveling-merchant"])
    page, seat = sit(open_table, start)
    page.keyboard.type("12")
    expect(button(page, "Bid 12")).to_be_visible()
    page.keyboard.press("Enter")
    page.wait_for_selector('main[data-move]:not([data-move="0"])')
    assert seat.look(since=0)["events"][0]["gold"] == 12


def test_picking_a_ware_on_a_stand_leads_the_keyboard_to_the_button(open_table):
    start = position("play parrot", hand=["parrot"], rival={"wares": {"silk": 3, "tea": 2}})
    page, _ = sit(open_table, start)
    pieces(page, "their-stand", "silk").first.press("Enter")
    expect(page.locator("[data-commit]")).to_be_focused()


def test_the_keyboard_is_led_from_piece_to_button(open_table):
    page, seat = sit(open_table, position(hand=["basket-maker"]))
    pieces(page, "hand", "basket-maker").focus()
    page.keyboard.press("Enter")
    expect(button(page, "Play the Basket Maker")).to_be_focused()
    page.keyboard.press("Escape")
    expect(pieces(page, "hand", "basket-maker")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Play the Basket Maker")).to_be_focused()
    page.keyboard.press("Enter")
    expect(pieces(page, "supply", "fruit")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(button(page, "Take hides")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    wait_for_move(page, 2)
    expect(page.locator("[data-prompt]")).to_be_focused()
    assert seat.look()["view"]["players"][0]["wares"] == {"hides": 2}


def test_pieces_fly_and_then_are_gone(open_table):
    page, _ = sit(open_table, position(hand=["tea+tea+tea"]), speed="slow")
    touch(page, "hand", "tea+tea+tea")
    page.evaluate(
        """new MutationObserver(() => window.flown ||= document.querySelectorAll(".flight").length)
            .observe(document.body, { childList: true, subtree: true })"""
    )
    commit(button(page, "Buy for 3"))
    expect(page.locator(".flight")).to_have_count(0)
    assert page.evaluate("window.flown") == 1 + 3 + 3
    expect(page.locator(".stands.seat-0").get_by_alt_text("tea")).to_have_count(3)


def test_a_spectator_sees_backs_and_can_commit_nothing(site, new_page):
    seat = site.table("jambo", "me", "bot:random")
    seat.plays("draw")
    page = new_page()
    page.goto(f"{site.url}/t/{seat.id}")
    expect(page.get_by_role("img", name="A card, face down")).to_have_count(5 + 1)
    expect(page.locator("[data-lit], [data-commit]")).to_have_count(0)


def test_the_card_list_has_every_card_in_the_engines_family(open_table):
    page, _ = sit(open_table, position())
    page.get_by_role("button", name="Rules").first.click()
    page.get_by_role("dialog").get_by_text("Cards", exact=True).first.click()
    cards = page.get_by_role("dialog").locator("li .card")
    expect(cards).to_have_count(len(CARD_NAMES))
    shown = cards.evaluate_all("cards => cards.map((card) => card.classList[1])")
    assert sorted(shown) == sorted(map(family, CARD_NAMES))


def test_a_held_key_picks_a_card_and_does_not_play_it(open_table):
    page, seat = sit(open_table, position(hand=["tea+tea+tea"]))
    pieces(page, "hand").focus()
    page.keyboard.down("Enter")
    expect(button(page, "Buy for 3")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("Escape")
    commit(button(page, "Draw a card"))
    assert [event["code"] for event in seat.look(since=0)["events"]] == ["look"]


def test_lifting_the_cover_leads_the_keyboard_to_the_prompt(open_table):
    page, _ = open_table("jambo", "me", "me", position=position())
    button(page, "I am Player 1").press("Enter")
    expect(page.locator("[data-prompt]")).to_be_focused()


def test_a_refusal_is_a_warning_only_if_the_card_is_of_no_use(open_table):
    page, _ = sit(open_table, position(hand=["tea+tea+tea", "all-six"], gold=4))
    touch(page, "hand", "tea+tea+tea")
    expect(prompt(page)).to_contain_text("you lack 3 tea")
    expect(prompt(page).locator(".warns")).to_have_count(0)
    touch(page, "hand", "all-six")
    expect(prompt(page).locator(".warns")).to_have_count(2)


def test_an_earlier_move_asks_for_nothing(open_table):
    page, _ = sit(open_table, position())
    commit(button(page, "Draw a card"))
    page.keyboard.press("ArrowLeft")
    expect(prompt(page)).to_contain_text("Go to the latest move to play on.")
    expect(page.locator("main")).not_to_contain_text("Your turn")
    expect(page.locator("[data-lit], [data-commit]")).to_have_count(0)


def test_the_turns_cards_stay_on_the_mat_through_a_pick_that_causes_no_event(open_table):
    start = position(utilities=["throne"], wares={"tea": 1}, rival={"wares": {"salt": 1}})
    page, _ = sit(open_table, start)
    touch(page, "utilities", "throne")
    commit(button(page, "Use the Throne"))
    commit(button(page, "Take salt"))
    commit(button(page, "Give tea"))
    page.mouse.move(0, 0)
    expect(page.get_by_role("list", name="This turn so far").get_by_role("listitem")).to_contain_text(
        ["Throne"]
    )
