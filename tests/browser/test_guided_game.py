import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, assert_fits, move_shown, settled
from tests.browser.livingstone import river
from tests.browser.steps import button, buy_tea, dialog, from_menu, market


def explains(page, card, *words):
    expect(dialog(page).get_by_role("heading")).to_have_text(card)
    for some in words:
        expect(dialog(page)).to_contain_text(some)


def test_each_card_is_explained_once_when_it_first_matters(open_table, screen):
    start = market("tea+tea+tea salt+salt+salt well guard", "")
    page, _ = open_table("jambo", "me", "bot:novice", position=start, guided=True, screen=screen)
    explains(page, "A guided game", "Reaching 60 gold")
    page.keyboard.press("Enter")
    explains(page, "Salt+Salt+Salt", "You can use this card now.", "It is all or nothing")
    assert_accessible(page)
    assert_fits(page)
    button(page, "Next (1 more)").click()
    explains(page, "Well", "Draw a card for 1 gold", "You have room for three")
    button(page, "Got it").click()
    page.reload()
    buy_tea(page)
    assert settled(page) == "mine"
    # Neither the second ware card nor the Guard, which has nothing to answer.
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_table_waits_while_a_rivals_card_is_explained(site, new_page):
    game = karibu.from_position(market("", "wise-man") | {"active": 1})
    for move in ("play wise-man", "end"):
        game.play(move)
    page = new_page(speed="fast")
    page.goto(site.table("jambo", "me", "bot:novice", record=game.record(), guided=True).link)
    expect(button(page, "Begin")).to_be_visible()
    assert move_shown(page) == 0
    button(page, "Begin").click()
    explains(page, "Wise Man", "played the Wise Man.", "acts once, and is discarded")
    page.wait_for_timeout(600)
    assert move_shown(page) == 1
    page.keyboard.press("Escape")
    page.wait_for_function("() => document.querySelector('main').dataset.move > 1")


def test_explaining_can_be_stopped_and_taken_up_again(open_table):
    start = river.position({"hand": ["market"]})
    page, _ = open_table("livingstone", "me", "bot:novice", "bot:novice", position=start, guided=True)
    button(page, "Begin").click()
    explains(page, "Market", "This card is now in your hand.", "House")
    button(page, "Stop explaining cards").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    from_menu(page, "Explain new cards")
    explains(page, "Market")


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_every_card_has_its_explanation(open_table, site, game):
    listed = next(info for info in site.http.get("/api/games").json()["games"] if info["name"] == game)
    cards = [card for card in listed["presets"]["standard"]["cards"] if card != "collapse"]
    start = river.position({"hand": cards})
    if game == "jambo":  # The Hyena shows the rival's whole hand.
        dealt = karibu.from_position(market("hyena", " ".join(cards)))
        dealt.play("play hyena")
        dealt.play("pass")
        start = dealt.position()
    rivals = ["bot:novice"] * (len(start["players"]) - 1)
    page, _ = open_table(game, "me", *rivals, position=start, guided=True)
    titles = set()
    while page.get_by_role("dialog").count():
        titles.add(dialog(page).get_by_role("heading").inner_text())
        page.keyboard.press("Enter")
    lots = [card for card in cards if "+" in card]
    assert len(titles - {"A guided game"}) == len(cards) - len(lots) + bool(lots)


def test_closing_a_dialog_marks_no_card_as_explained_that_was_not_shown(open_table):
    start = market("tea+tea+tea well", "")
    page, _ = open_table("jambo", "me", "bot:novice", position=start, guided=True)
    explains(page, "A guided game")
    page.keyboard.press("Escape")
    explains(page, "Tea+Tea+Tea")
    page.keyboard.press("Escape")
    buy_tea(page)
    explains(page, "Well")


def test_a_double_tap_on_learn_makes_one_guided_game_with_my_own_values(site, new_page):
    page, made = new_page("phone", real_presses=True), []
    page.add_init_script(
        """localStorage["karibu.own-values.jambo"] = '{"goal_gold":70}';
        localStorage["karibu.plays-own-values.jambo"] = "true" """
    )
    page.on("request", lambda sent: sent.url.endswith("/api/tables") and made.append(sent.post_data_json))
    page.goto(f"{site.url}/learn/jambo")
    expect(page.get_by_text("use your own values")).to_be_visible()
    button(page, "Play a guided game").dblclick()
    explains(page, "A guided game", "values of its own")
    assert [table["rules"] for table in made] == [{"goal_gold": 70}]
