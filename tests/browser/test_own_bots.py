"""The host's own bots, in the page."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.serving import Seat, Site
from tests.browser.steps import button, dialog, set_up

ROGUES = Path(__file__).parents[1] / "lab" / "arena" / "rogues.py"


def test_a_player_picks_the_hosts_bot_and_is_told_if_it_fails(built_page, tmp_path, monkeypatch, new_page):
    monkeypatch.setenv("OWN_BOTS", f"Camper@livingstone={ROGUES}:First\nFragile={ROGUES}:Stillborn")
    with closing(Site(built_page, tmp_path)) as site:
        page = new_page("phone")
        page.goto(site.url)
        set_up(page, "Jambo")
        rival = dialog(page).get_by_label("Seat 2", exact=True)
        rival.select_option(label="Fragile bot")
        expect(rival.get_by_role("option", name="Camper bot")).to_have_count(0)
        with page.expect_response("**/api/tables") as made:
            button(page, "Start the game").click()
        page.wait_for_selector("main[data-state]")
        if made.value.request.post_data_json["seats"][0] == "me":  # The playing order is drawn.
            table = made.value.json()
            Seat(site, table["id"], table["token"]).plays("end")
        expect(page.get_by_text("A bot failed, so another has taken its seat.")).to_be_visible()
        page.screenshot(path="/tmp/team/python-out/b.png")
        page.close()
