"""The host's own bots, in the page."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.serving import Site
from tests.browser.steps import button, dialog, set_up

ROGUES = Path(__file__).parents[1] / "lab" / "arena" / "rogues.py"


def test_a_player_picks_the_hosts_bot_and_is_told_if_it_fails(built_page, tmp_path, monkeypatch, new_page):
    monkeypatch.setenv("OWN_BOTS", f"Camper@livingstone={ROGUES}:First\nFragile={ROGUES}:Stillborn")
    with closing(Site(built_page, tmp_path)) as site:
        page = new_page("phone")
        page.add_init_script("Math.random = () => 0.99")  # The bot is drawn to play first.
        page.goto(site.url)
        set_up(page, "Jambo")
        rival = dialog(page).get_by_label("Seat 2", exact=True)
        rival.select_option(label="Fragile bot")
        expect(rival.get_by_role("option", name="Camper bot")).to_have_count(0)
        button(page, "Start the game").click()
        expect(page.get_by_text("A bot failed, so another has taken its seat.")).to_be_visible()
        page.close()
