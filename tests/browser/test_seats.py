"""The table's promises about seats and links, as the page keeps them."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, settled
from tests.browser.steps import button, dialog, from_menu, pair, sit_down, top_bar


def test_shutting_out_on_a_device_that_came_by_a_link_keeps_that_device_alone(club, sit):
    north, _ = pair(club)
    desk, phone = sit(north), sit(north, "phone")
    from_menu(phone, "Players and links")
    button(phone, "Shut out my other devices").click()
    button(phone, "Shut them out").click()
    expect(phone.get_by_text("You keep your seat here")).to_be_visible()
    expect(desk.get_by_text("no longer holds your seat")).to_be_visible()
    phone.reload()
    assert settled(phone) == "mine"
    by_link = club.http.get(f"/api/tables/{north.id}", headers={"Authorization": f"Bearer {north.token}"})
    assert by_link.is_client_error


def test_a_host_who_opens_a_friends_link_is_asked_first(club, sit):
    north, south = pair(club)
    page = sit(north, allow="409")
    page.goto(south.link)
    button(page, "Stay in my own seat").click()
    assert settled(page) == "mine"


def test_no_flood_of_notices_hides_that_the_host_made_a_link_to_my_seat(club, sit, new_page):
    north, south = pair(club)
    south.token = north.call("POST", "/seats/1/link", {})["token"]
    for _ in range(51):
        south.call("PUT", "/seats/1/bot", {"level": "random"})
        south.call("DELETE", "/seats/1/bot")
    page = new_page("phone")
    page.goto(f"{club.url}/t/{south.id}#token={south.token}")
    expect(page.get_by_text("The host made a new link to South")).to_be_visible()
    assert_accessible(page)
    button(page, "Dismiss").click()
    from_menu(page, "Players and links")
    expect(dialog(page)).to_contain_text("The host made a new link to South")


def test_a_late_friend_gets_a_bots_seat_and_meanwhile_nobody_is_trapped(club, sit, new_page):
    north = club.table("livingstone", "me", "friend", "bot:random", names=["North", None, None])
    south = north.invites("South")
    north.plays(north.look()["view"]["legal_moves"][0])
    host, guest, late = sit(north), sit(south, "phone"), new_page()
    from_menu(host, "Players and links")
    button(host, "Give the seat of Random bot to a friend").click()
    button(host, "Give it to a friend").click()
    expect(guest.get_by_text("The game is paused")).to_be_visible()
    button(guest, "Menu").click()
    expect(button(guest, "Resign")).to_be_visible()
    expect(button(guest, "Leave the table")).to_be_visible()
    late.goto(host.get_by_label("Send this link to your friends").input_value())
    sit_down(late, "East")
    expect(top_bar(late)).to_contain_text("Waiting for North")


def test_a_host_is_told_that_leaving_an_unbegun_game_erases_it_for_all(club, sit):
    north, _ = pair(club)
    page = sit(north)
    from_menu(page, "Delete the game")
    expect(dialog(page)).to_contain_text("gone for good, for South too")
    button(page, "Delete").click()
    button(page, "Open a saved game").wait_for()
    assert club.http.get(f"/api/tables/{north.id}").status_code == 404


def test_a_rematch_is_declined_at_no_cost(club, sit):
    north, south = pair(club)
    north.call("POST", "/seats/0/resign")
    page = sit(south)
    north.id = north.call("POST", "/rematch")["id"]
    page.get_by_role("link", name="Home").click()
    button(page, "Decline the rematch").click()
    expect(dialog(page)).to_contain_text("does not count as a loss")
    button(page, "Decline").click()
    expect(button(page, "Decline the rematch")).to_have_count(0)
    assert (north.look()["status"], north.look()["outcome"]) == ("waiting", None)
