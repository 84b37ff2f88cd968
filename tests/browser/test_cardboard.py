"""Following a game on the cardboard, on a phone."""

import pytest
from playwright.sync_api import expect

import karibu
from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.slow


class Companion:
    def __init__(self, page):
        self.page = page
        self.panel = page.get_by_role("region", name="What happens on the table")

    def tap(self, *names):
        for name in names:
            self.panel.get_by_role("button", name=name, exact=True).last.click()
            self.page.wait_for_selector('[data-busy="false"]')

    def pick(self, *cards):
        for card in cards:
            self.panel.locator(f'[data-card="{card}"]').click()
            self.page.wait_for_selector('[data-busy="false"]')

    def asks(self, question):
        expect(self.panel.get_by_role("heading", name=question)).to_be_visible()

    def saved(self):
        self.page.get_by_role("button", name="More", exact=True).click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Save the record").click()
        return karibu.replay(download.value.path().read_bytes())


def test_jambo_is_followed_from_home_and_lasts_through_a_reload(site, new_page):
    page = new_page("phone")
    page.goto(site.url)
    page.get_by_role("link", name="Follow a game on the cardboard").click()
    page.get_by_role("radio", name="I am player 2").check()
    page.get_by_role("textbox", name="Player 1").fill("Ana")
    assert_accessible(page)
    page.get_by_role("button", name="Start the game").click()
    me = Companion(page)
    me.asks("Which 5 cards are in your hand?")
    me.pick("guard", "well", "psychic", "salt+salt+salt")
    me.panel.get_by_role("textbox").fill("wis")
    page.keyboard.press("Enter")
    me.asks("What does Ana do?")
    me.tap("Draw, discard")
    me.pick("ape")
    me.tap("Draw, keep", "Buy")
    me.pick("tea+tea+tea")
    assert_accessible(page)
    assert_fits(page)
    page.reload()
    me.tap("End turn")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-suggested]").first).to_be_visible()
    page.get_by_role("button", name="Draw a card", exact=True).click()
    me.asks("Which card came off the deck?")
    me.pick("lion")
    game = me.saved()
    assert game.view(1)["pending"]["cards"] == ["lion"]
    view = game.view(1)
    assert (view["players"][0]["wares"], view["discard"]) == ({"tea": 3}, ["tea+tea+tea", "ape"])
    assert game.assisted


def test_livingstone_is_mended_set_right_and_scored(site, new_page, tmp_path):
    record = (
        "karibu-record 2\nseat 1\ngame livingstone\nplayers 2\nrule tent_prices [1]\ntag seat-0 person:Ana\n"
    )
    (tmp_path / "game.txt").write_text(record)
    page = new_page("phone")
    page.goto(f"{site.url}/cardboard")
    page.locator("input[type=file]").set_input_files(tmp_path / "game.txt")
    me = Companion(page)
    me.tap("2", "2", "3", "6", "The 2", "Dig", "1 rubble and 1 red gem", "Gift")
    assert_accessible(page)

    page.get_by_role("button", name="Entries").click()
    page.get_by_role("button", name="Ana: Dig with the 2").click()
    page.get_by_role("button", name="Change the move").click()
    me.tap("The 3", "Coins")
    assert [move.split()[0] for _, move in me.saved().history()] == ["coins", "donate", "end"]

    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Set the table right").click()
    page.locator("li[data-spot=player-1]").click()
    page.get_by_role("button", name="Points: one more").click()
    expect(page.get_by_label("Unknown cards", exact=True)).to_have_count(0)
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Done").click()
    page.wait_for_selector('[data-place="5"]')
    assert me.saved().view(1)["players"][1]["score"] == 1
    page.get_by_role("button", name="Undo").click()
    page.wait_for_selector('[data-place="4"]')

    (tmp_path / "game.txt").write_text(
        record + "roll 2 2 3 6\n0: card 3\n0: donate ?\n0: end\n1: donate 3\n1: coins 6\n1: end\n"
    )
    page.goto(f"{site.url}/cardboard")
    page.locator("input[type=file]").set_input_files(tmp_path / "game.txt")
    me.asks("How many coins are in Ana\u2019s chest?")
    me.tap("2")
    me.asks("How many points are on the cards")
    me.tap("4")
    expect(page.locator(".account", has_text="Ana").locator("dd").last).to_have_text("4")
    assert me.saved().result.winners == [1]
    page.get_by_role("button", name="Review my decisions").click()
    expect(page.get_by_role("dialog")).to_contain_text("decisions. Each is judged", timeout=60_000)

    page.keyboard.press("Escape")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("button", name="Set the table right").click()
    page.get_by_role("button", name="Done").click()
    expect(
        page.get_by_role("button", name="End turn").or_(page.get_by_role("button", name="and end")).first
    ).to_be_visible()


def test_a_player_saves_a_running_game_as_they_have_seen_it(open_table):
    page, seat = open_table("jambo", "me", "bot:random")
    page.get_by_role("button", name="Menu", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save what I have seen").click()
    record = download.value.path().read_text(encoding="utf-8")
    assert "? ? ? ? ?" in record
    assert karibu.replay(record).view(0) == seat.look()["view"]
