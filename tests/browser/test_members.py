"""Joining, signing in, one's own account and running the club, in a browser."""

import json
import secrets

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_legible, settled
from tests.browser.steps import button, dialog, set_up
from tests.server.club import PASSWORD, Visitor, member, new_name, organiser, quick_member
from tests.server.harness import ok

REFUSED = "status of 4"
TRADE = {"jambo/lessons/trade": "done"}


def stored(site, **values):
    storage = [{"name": f"karibu.{name}", "value": json.dumps(value)} for name, value in values.items()]
    return {"origins": [{"origin": site.url, "localStorage": storage}]}


def games(page):
    return page.get_by_role("region", name="Games in progress").get_by_role("link")


def enter(page, name, action, password=PASSWORD):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    button(page, action).click()


def signed_in(page, name):
    expect(page.get_by_role("banner").get_by_role("link", name=name)).to_be_visible()


def looks_right(page):
    assert_fits(page, tall=True)
    assert_legible(page)
    assert_accessible(page)


def test_the_released_key_moves_into_a_cookie_that_outlives_the_storage(club, new_page):
    key = secrets.token_urlsafe(32)
    club.table("jambo", "me", "bot:random", owner_key=key)
    page = new_page(storage_state=stored(club, key=key))
    page.goto(club.url)
    expect(games(page)).to_have_count(1)
    assert [(each["value"], each["httpOnly"]) for each in page.context.cookies()] == [(key, True)]
    assert key not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    page.evaluate("localStorage.clear()")
    page.reload()
    games(page).click()
    assert settled(page) == "mine"


def test_a_guest_s_games_and_lessons_follow_them_once_they_join(club, new_page):
    name = new_name()
    laptop = new_page(storage_state=stored(club, learnt=TRADE))
    laptop.goto(club.url)
    set_up(laptop, "Jambo")
    button(laptop, "Start the game").click()
    settled(laptop)
    laptop.goto(f"{club.url}/club/join")
    enter(laptop, name, "Join")
    signed_in(laptop, name)

    phone = new_page("phone", allow=REFUSED)
    phone.goto(club.url)
    phone.get_by_role("link", name="Club", exact=True).click()
    phone.get_by_role("banner").get_by_role("link", name="Sign in").click()
    enter(phone, name, "Sign in", "not the password")
    expect(phone.get_by_text("The name or the password is wrong.")).to_be_visible()
    looks_right(phone)
    enter(phone, name, "Sign in")
    signed_in(phone, name)
    phone.goto(f"{club.url}/learn/jambo")
    expect(phone.get_by_role("link", name="Go on: Whole lots")).to_be_visible()
    phone.goto(club.url)
    expect(games(phone)).to_have_count(1)

    phone.goto(f"{club.url}/club/account")
    button(phone, "Sign out").click()
    expect(button(phone, "Sign in")).to_be_visible()
    phone.get_by_role("link", name="Home").click()
    button(phone, "Play").first.wait_for()
    expect(games(phone)).to_have_count(0)
    assert phone.evaluate("localStorage['karibu.learnt']") == "{}"


def test_a_browser_that_is_signed_out_from_elsewhere_plays_on_as_a_guest(club, new_page):
    ana = quick_member(club)
    page = new_page(allow=REFUSED)
    page.goto(f"{club.url}/#owner={ana.key}")
    set_up(page, "Jambo")
    ana.post("/sign-out")
    button(page, "Start the game").click()
    expect(page.get_by_text("This sign-in has ended")).to_be_visible()
    button(page, "Start the game").click()
    assert settled(page) == "mine"


def test_a_member_looks_after_their_account(club, new_page):
    ana, bo = member(club), quick_member(club)
    ana.on_another_device()
    page = new_page("phone")
    page.goto(f"{club.url}/club/account#owner={ana.key}")
    button(page, "Block someone").click()
    page.get_by_label("Name", exact=True).fill(bo.name)
    button(page, "Block").click()
    expect(page.get_by_role("region", name="Blocked members")).to_contain_text(bo.name)
    looks_right(page)

    button(page, "Change my password").click()
    page.get_by_label("Present password").fill(PASSWORD)
    page.get_by_label("New password").fill("another long password")
    button(page, "Set the password").click()
    expect(page.get_by_role("region", name="Where I am signed in").get_by_role("listitem")).to_have_count(1)

    with page.expect_download() as download:
        button(page, "Download my data").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8"))["blocked"] == [bo.name]

    button(page, "Delete my account").click()
    dialog(page).get_by_label("Password", exact=True).fill("another long password")
    button(page, "Delete it for good").click()
    expect(button(page, "Sign in")).to_be_visible()
    assert Visitor(club).get(f"/members/{ana.name}").status_code == 404


def test_an_organiser_invites_a_member_mutes_them_and_replaces_their_password(own_site, new_page):
    olga = organiser(own_site, "Olga")
    page = new_page()
    page.goto(f"{own_site.url}/club/organise#owner={olga.key}")
    page.get_by_label("The club\u2019s name").fill("Fridays")
    button(page, "Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fridays")
    page.get_by_label("By invitation").check()
    button(page, "Make an invitation").click()

    phone = new_page("phone")
    phone.goto(page.get_by_label("The invitation").input_value())
    enter(phone, "<i>Bo", "Join")
    signed_in(phone, "<i>Bo")

    page.get_by_label("Find by name").fill("bo")
    button(page, "Manage <i>Bo").click()
    page.get_by_role("switch", name="Mute").check()
    page.get_by_label("Reason").fill("Insults")
    button(dialog(page), "Save").click()
    expect(page.get_by_role("region", name="Log")).to_contain_text("Olga muted <i>Bo.")
    looks_right(page)

    button(page, "Manage <i>Bo").click()
    button(page, "Make a link for a lost password").click()
    phone.goto(page.get_by_label("The link to set a new password").input_value())
    phone.get_by_label("New password").fill("another long password")
    button(phone, "Set the password").click()
    expect(phone).to_have_url(f"{own_site.url}/club")
    phone.get_by_role("banner").get_by_role("link", name="<i>Bo").click()
    expect(phone.get_by_role("region", name="What organisers have done")).to_contain_text("Insults")
    ok(Visitor(own_site).post("/sign-in", name="<i>Bo", password="another long password"))
