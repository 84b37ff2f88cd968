"""Members find each other in the lobby, play, and see what that did to their ratings."""

import re

import pytest
from playwright.sync_api import expect

from karibu.games.registry import manifest_of
from tests.browser.checks import assert_accessible, assert_fits, assert_legible_on_a_phone, settled
from tests.browser.steps import button, dialog, from_menu, top_bar
from tests.server.club import PASSWORD, member, new_name, organiser
from tests.server.harness import ok
from tests.server.test_rated import rated_game, resigns


@pytest.fixture
def enter(new_page):
    """Opens an address of the club in a member's own browser."""

    def enter(who, path="/club", screen="desktop", **options):
        page = new_page(screen, **options)
        page.goto(f"{who.server.url}{path}#owner={who.key}")
        return page

    return enter


def panel(page, name):
    return page.get_by_role("region", name=name, exact=True)


def resign(page):
    from_menu(page, "Resign")
    button(dialog(page), "Resign").click()


def test_two_members_find_a_game_and_the_winner_climbs_the_ladder(own_site, enter):
    ana, bo = enter(member(own_site, "Ana")), enter(member(own_site, "<b>Bo"), screen="phone")
    button(ana, "Find a game").click()
    expect(ana.get_by_text("Looking for a game of Jambo")).to_be_visible()
    expect(panel(bo, "Open tables")).to_contain_text("A member is looking for a game")
    expect(panel(ana, "Who is here")).to_contain_text("<b>Bo")
    assert_accessible(ana)
    assert_fits(bo, tall=True)
    button(panel(bo, "Open tables"), "Play").click()
    for page in (ana, bo):
        page.wait_for_selector("main[data-state]")
    expect(button(ana, "Hint")).to_have_count(0)
    resign(bo)
    expect(ana.get_by_text("Your rating: 1581 +81")).to_be_visible()
    expect(bo.get_by_text("Your rating: 1419 \u221281")).to_be_visible()
    bo.get_by_role("link", name="Lobby").click()
    bo.get_by_role("link", name="Ladder").click()
    expect(bo.get_by_role("row", name="Ana")).to_contain_text("1581?")
    assert_fits(bo, tall=True)
    assert_accessible(bo)
    bo.get_by_role("link", name="Ana").click()
    expect(panel(bo, "Games")).to_contain_text(re.compile(r"Won\s+\+81\s+against\s+<b>Bo"))
    assert_fits(bo, tall=True)
    assert_accessible(bo)


def test_a_host_who_waits_is_shown_the_seat_that_the_draw_gives(own_site, enter):
    ana, bo = member(own_site, "Ana"), member(own_site, "Bo")
    host = enter(ana)
    for _ in range(40):  # Until the draw moves the host, which it does one time in two.
        button(host, "Open a table").click()
        button(host, "Make the table").click()
        expect(host.get_by_text("This game is rated.")).to_be_visible()
        [table] = ok(bo.get("/lobby"))["tables"]
        joined = ok(bo.at(table["id"]).post("/join"))
        expect(top_bar(host)).to_contain_text("Your turn" if joined["seat"] else "Waiting for Bo")
        expect(host.get_by_text("That is not your seat")).to_have_count(0)
        if joined["seat"] == 0:
            return
        host.go_back()
    pytest.fail("the host always went first")


def test_a_member_who_is_found_by_name_sees_the_challenge_at_home_and_both_go_to_their_table(own_site, enter):
    away = member(own_site, "Bo")
    ana = enter(member(own_site, "Ana"))
    button(ana, "Find a member").click()
    dialog(ana).get_by_label("Name").fill("bo")
    button(ana, "Open the profile").click()
    button(ana, "Challenge").click()
    button(ana, "Send the challenge").click()
    bo = enter(away, "/", screen="phone")
    expect(bo.get_by_text("Ana challenges you to Jambo.")).to_be_visible()
    button(bo, "Accept").click()
    for page in (ana, bo):
        page.wait_for_selector("main[data-state]")
    assert ana.url == bo.url


def test_the_lobby_offers_a_game_s_usual_rules_and_level(site, enter):
    page = enter(member(site))
    panel(page, "Play").get_by_text("Livingstone", exact=True).click()
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    panel(page, "Play").get_by_text("2", exact=True).click()
    expect(page.get_by_role("radio", name="Duel")).to_be_checked()
    button(page, "Play a bot").click()
    expect(dialog(page).get_by_role("combobox")).to_have_value(manifest_of("livingstone").usual_level)


def test_a_guest_who_is_invited_to_a_rated_table_joins_the_club_and_is_brought_back(site, new_page):
    made = ok(member(site).post("/tables", game="jambo", seats=["me", "friend"], rated=True))
    page = new_page("phone")
    page.goto(f"{site.url}/t/{made['id']}#invite={made['invite']}")
    button(page, "Sign in or join").click()
    page.get_by_text("I am new").click()
    page.get_by_label("Name", exact=True).fill(new_name())
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    button(page, "Join").click()
    button(page, "Sit down").click()
    page.wait_for_selector("main[data-state]")


def test_an_open_lobby_notices_that_its_sign_in_has_ended(site, enter):
    ana = member(site)
    page = enter(ana, allow="status of 4")
    expect(button(page, "Find a game")).to_be_visible()
    assert ana.post("/sign-out").is_success
    expect(button(page, "Sign in")).to_be_visible()


def test_an_organiser_voids_a_game_and_can_still_review_it_with_its_table_gone(own_site, enter):
    people = rated_game(member(own_site, "Ana"), member(own_site, "Bo"))
    resigns(people[1])
    assert all(each.call("DELETE").is_success for each in people)
    page = enter(organiser(own_site), "/club/members/Ana")
    expect(panel(page, "Jambo")).to_contain_text("1581?")
    button(page, "Void…").click()
    button(page, "Void the game").click()
    expect(panel(page, "Games").get_by_text("Void", exact=True)).to_be_visible()
    expect(panel(page, "Jambo")).to_have_count(0)
    button(page, "Review").click()
    assert settled(page) == "over"
    expect(top_bar(page).get_by_role("button", name="Review")).to_have_attribute("aria-expanded", "true")


@pytest.mark.parametrize("locale", ["es-ES", "it-IT"])
def test_the_lobby_the_ladder_and_a_profile_can_be_read_on_a_phone(site, enter, locale):
    ana, bo = member(site), member(site)
    resigns(rated_game(ana, bo)[0])
    ok(bo.post("/challenges", name=ana.name, terms={"game": "jambo"}))
    for path, shown in (
        ("/club", "input[type=radio]"),
        ("/club/ladder", "tbody a"),
        ("/club/members", "li a"),
    ):
        page = enter(ana, path, "phone", locale=locale)
        page.wait_for_selector(shown)
        page.wait_for_selector(".challenges b")
        assert_legible_on_a_phone(page)
        assert_fits(page, tall=True)
