"""The form for the values of one's own copy, and the table that shows them."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_legible_on_a_phone
from tests.browser.steps import button, dialog, set_up
from tests.browser.words import say

REFUSED = "status of 422"


def open_form(page, site, game):
    page.goto(site.url)
    set_up(page, game)
    button(page, "Change values").click()


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def open_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": content})


def test_changed_values_reach_the_table_which_lists_them_and_are_remembered(site, new_page):
    page = new_page()
    open_form(page, site, "Livingstone")
    field(page, "Gem prices: Red gem").fill("9")
    button(page, "Remove the last column").click()
    expect(dialog(page).get_by_role("status")).to_have_text("2 values differ from the standard.")
    button(page, "Use these values").click()
    expect(page.get_by_label("My own values")).to_be_checked()
    with page.expect_request("**/api/tables") as made:
        button(page, "Start the game").click()
    changes = {"tent_prices": [1, 2, 2, 3, 3, 4, 4, 5, 5], "gem_prices": {"red": 9}}
    assert made.value.post_data_json["rules"] == changes
    button(page, "Rules").click()
    expect(page.get_by_role("row").last.locator("th, td")).to_have_text(["Gem prices: Red gem", "9", "5"])
    assert_accessible(page)
    open_form(page, site, "Livingstone")
    expect(field(page, "Gem prices: Red gem")).to_have_value("9")
    button(page, "Back to standard").click()
    button(page, "Use these values").click()
    expect(page.get_by_label("Standard", exact=True)).to_be_checked()


@pytest.mark.parametrize(
    ("game", "size", "theme"), [("Jambo", "phone", "dark"), ("Livingstone", "desktop", "light")]
)
def test_a_value_out_of_range_is_named_and_the_form_fits_and_is_accessible(site, new_page, game, size, theme):
    page = new_page(size, color_scheme=theme)
    open_form(page, site, game)
    name = {"Jambo": "Starting gold", "Livingstone": "Starting coins"}[game]
    field(page, name).fill("1.000")
    expect(dialog(page).get_by_role("alert")).to_be_in_viewport()
    button(page, "Use these values").click()
    expect(dialog(page).get_by_role("alert")).to_have_text(f"{name} must be a whole number from 0 to 1,000.")
    expect(field(page, name)).to_be_focused()
    assert_fits(page, tall=True)
    assert dialog(page).locator(".content").evaluate("box => box.scrollWidth <= box.clientWidth")
    assert_accessible(page)


def test_a_file_fills_the_form_which_outlasts_escape_and_saves_as_a_file(site, new_page):
    page = new_page(allow=REFUSED)
    open_form(page, site, "Jambo")
    open_file(page, b"start_gol = 30")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Did you mean “start_gold”?")
    open_file(page, "Start Gold: 30\r\n".encode("utf-16"))
    expect(field(page, "Starting gold")).to_have_value("30")
    field(page, "Prices: All Six: Sell").fill("20")
    page.keyboard.press("Escape")
    button(page, "Change values").click()
    with page.expect_download() as saved:
        button(page, "Save as a file").click()
    values = tomllib.loads(saved.value.path().read_text(encoding="utf-8"))
    assert (values["start_gold"], values["prices"]["all-six"]) == (30, {"buy": 10, "sell": 20})


def test_edits_outlast_a_reload_and_stored_values_are_replaced_only_when_i_agree(site, new_page):
    page = new_page("phone")
    open_form(page, site, "Jambo")
    field(page, "Goal").fill("70")
    open_form(page, site, "Jambo")
    expect(field(page, "Goal")).to_have_value("70")
    button(page, "Use these values").click()
    page.get_by_label("Standard", exact=True).check()
    button(page, "Change values").click()
    field(page, "Starting gold").fill("5")
    button(page, "Use these values").click()
    expect(dialog(page)).to_contain_text("You would lose: Goal (70).")
    button(page, "Cancel").click()
    assert page.evaluate("localStorage['karibu.own-values.jambo']") == '{"goal_gold":70}'
    button(page, "Use these values").click()
    button(page, "Replace them").click()
    expect(page.get_by_text("Changed: starting gold.")).to_be_visible()


@pytest.mark.parametrize("game", ["Jambo", "Livingstone"])
def test_the_form_is_legible_on_a_phone(site, new_page, locale, game):
    page = new_page("phone", locale=locale)
    page.goto(site.url)
    page.get_by_role("region", name=game, exact=True).get_by_role("button").first.click()
    button(page, say("page-values-change", language=locale[:2])).click()
    page.wait_for_selector("#own-values input")
    assert_legible_on_a_phone(page)


@pytest.mark.parametrize(
    ("game", "card", "amount", "text"),
    [
        ("Jambo", "Fruit+Salt+Silk", "Psychic: cards", "See the top 7 cards"),
        ("Livingstone", "5 Points", "Collector: points a gem", "for 7 points each"),
    ],
)
def test_an_added_card_and_a_changed_amount_reach_the_cards_faces(site, new_page, game, card, amount, text):
    page = new_page()
    open_form(page, site, game)
    page.get_by_label("Add a card…").select_option(label=card)
    expect(field(page, f"Cards: {card}")).to_be_focused()
    field(page, f"Cards: {card}").fill("15")
    field(page, f"Amounts on cards: {amount}").fill("7")
    button(page, "Use these values").click()
    button(page, "Start the game").click()
    button(page, "Changed values").click()
    expect(dialog(page).get_by_role("row", name=f"Cards: {card} 15")).to_be_visible()
    dialog(page).get_by_text("Cards", exact=True).first.click()
    expect(dialog(page)).to_contain_text(text)
    expect(dialog(page)).to_contain_text("15 copies" if game == "Jambo" else "Score 5 points")


def test_two_players_are_offered_the_duel_first_and_its_table_speaks_of_the_favour(site, new_page):
    page = new_page("phone")
    page.goto(site.url)
    set_up(page, "Livingstone")
    expect(page.get_by_label("Standard", exact=True)).to_be_checked()
    expect(page.get_by_role("combobox").first).to_have_value("bot:skilled")
    for number in (4, 3):
        button(page, say("page-remove-seat", {"number": number})).click()
    expect(page.get_by_label("Duel (house rule)")).to_be_checked()
    expect(dialog(page)).to_contain_text("nobody is out")
    button(page, "Start the game").click()
    expect(page.get_by_text("No favour yet")).to_be_visible()
    button(page, "Changed values").click()
    expect(dialog(page)).to_contain_text("This table has a house rule, the Queen\u2019s favour")


def test_own_values_that_start_from_the_duel_say_so_at_any_table(site, new_page):
    page = new_page("phone")
    page.goto(site.url)
    set_up(page, "Livingstone")
    page.get_by_text("Duel (house rule)").click()
    button(page, "Change values").click()
    expect(page.get_by_text("These values start from “Duel (house rule)”")).to_be_visible()
    field(page, "Starting coins").fill("5")
    button(page, "Use these values").click()
    expect(page.get_by_label("My own values")).to_be_checked()
    expect(dialog(page)).to_contain_text("is a house rule: nobody is out")
