"""The page in Spanish and Italian."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fits, settled
from tests.browser.steps import button, dialog


def test_the_page_follows_the_browser_until_a_language_is_chosen(site, new_page):
    page = new_page(locale="es-MX")
    page.goto(site.url)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    button(page, "Ajustes").click()
    dialog(page).get_by_label("Italiano").check()
    expect(dialog(page)).to_contain_text("Impostazioni")
    page.reload()
    expect(button(page, "Gioca con gli amici")).to_have_count(2)
    expect(page.locator("html")).to_have_attribute("lang", "it")
    page.goto(f"{site.url}/?lang=en")
    expect(button(page, "Play with friends")).to_have_count(2)


def test_two_players_at_one_table_each_read_their_own_language(site, new_page):
    north = site.table("jambo", "me", "friend", names=["North", None])
    south = north.invites("South")
    spanish, italian = new_page(locale="es-ES"), new_page(locale="it-IT")
    spanish.goto(north.link)
    italian.goto(south.link)
    assert settled(spanish) == "mine"
    button(spanish, "Terminar, +1 moneda").click()
    assert settled(italian) == "mine"
    expect(spanish.get_by_role("region", name="Jugadas", exact=True)).to_contain_text(
        "Has terminado el turno"
    )
    expect(italian.get_by_role("region", name="Mosse", exact=True)).to_contain_text(
        "North ha finito il turno"
    )
    assert_fits(spanish)
    assert_fits(italian)
