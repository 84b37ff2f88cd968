"""A small tournament, from its announcement to its winner."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, assert_legible
from tests.browser.steps import button, dialog
from tests.server.club import PASSWORD, Visitor, organiser, quick_member
from tests.server.harness import ok
from tests.server.tournaments import Cup


def signed_in(new_page, site, member, screen="desktop", **options):
    page = new_page(screen, **options)
    page.goto(f"{site.url}/club/tournaments#owner={member.key}")
    expect(page.get_by_role("banner")).to_contain_text(member.name)
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


def looks_right(page):
    assert_fits(page, tall=True)
    assert_legible(page)
    assert_accessible(page)


def announce(page, name):
    """With times so long that nothing in the test happens by the clock."""
    button(page, "New tournament").click()
    form = dialog(page)
    form.get_by_label("Name").fill(name)
    form.get_by_role("combobox", name="Rounds", exact=True).select_option("2")
    form.get_by_label("20+45").check()
    form.get_by_text("More settings").click()
    form.get_by_label("Pause between rounds").select_option("3600")
    form.get_by_label("Time for a first move").select_option("600")
    assert_accessible(page)
    button(form, "Announce").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    return page.url.partition("/club")[2]


def test_a_tournament_runs_from_sign_up_to_the_winner(own_site, new_page):
    site = own_site
    desk = signed_in(new_page, site, organiser(site, "Olga"))
    path = announce(desk, "Friday Cup")
    others = {name: quick_member(site, name) for name in ("<b>Bo", "=Cy", "Dee")}
    best_first = ["Ana", *others]

    phone = new_page("phone")
    phone.goto(f"{site.url}/club/tournaments")
    link(phone, "Friday Cup").click()
    button(phone, "Sign in to enter").click()
    phone.get_by_role("radio").last.check()
    phone.get_by_label("Name", exact=True).fill("Ana")
    phone.get_by_label("Password", exact=True).fill(PASSWORD)
    phone.keyboard.press("Enter")
    expect(phone.get_by_text("You are in.")).to_be_visible()
    for other in others.values():
        ok(other.call("PUT", f"{path}/entry"))
    expect(desk.get_by_role("region", name="Signed up").get_by_role("link", name="<b>Bo")).to_be_visible()
    looks_right(phone)
    phone.goto(site.url)

    # The first round takes Ana from the home page, and the second from the game that she has just won.
    for number in (1, 2):
        button(desk, f"Start round {number} now").click()
        button(dialog(desk), "Start").click()
        expect(desk.get_by_text(f"Round {number} of 2 · 2 games left")).to_be_visible()
        for match in ok(Visitor(site).get(f"{path}/rounds/{number}"))["matches"]:
            names = [seat["name"] for seat in match["seats"]]
            if "Ana" in names:
                expect(phone).to_have_url(f"{site.url}/t/{match['table']}")
                phone.wait_for_selector('main[data-state]:not([data-state="over"])')
            loser = max(names, key=best_first.index)
            ok(others[loser].at(match["table"]).post(f"/seats/{names.index(loser)}/resign"))
        expect(phone.get_by_text("Round 2 starts in" if number == 1 else "Winner: Ana")).to_be_visible()

    link(phone, "To the tournament").click()
    expect(phone.get_by_text("has begun.")).to_have_count(0)
    for page in (phone, desk):
        expect(page.get_by_text("Winner: Ana")).to_be_visible()
        expect(page.get_by_role("row").nth(1)).to_contain_text("Ana")
        looks_right(page)
    with desk.expect_download() as download:
        button(desk, "CSV").click()
    saved = download.value.path().read_text(encoding="utf-8")
    assert re.match(r"\ufeffrank,name,points,.*\n1,Ana,2,", saved)
    assert ",'=Cy," in saved


def test_the_projector_shows_forty_players_at_once_and_follows_the_results(own_site, new_page):
    cup = Cup(own_site, [f"Player {number}" for number in range(40)])
    table, (first, second) = cup.starts(1)[-1]
    page = new_page(locale="es-ES")
    page.goto(f"{own_site.url}/club{cup.path}/projector")
    rows = dialog(page).get_by_role("listitem")
    expect(rows).to_have_count(40)
    ok(first.at(table).post("/seats/0/resign"))
    expect(rows.first).to_contain_text(second.name)
    expect(dialog(page)).to_contain_text("quedan 19 partidas")
    expect(rows.last).to_be_in_viewport(ratio=0.99)
    looks_right(page)


def test_a_round_does_not_pull_a_player_out_of_another_game(own_site, new_page):
    cup = Cup(own_site)
    player = next(iter(cup.players.values()))
    page = signed_in(new_page, own_site, player, "phone")
    link(page, "Friday Cup").click()
    expect(page.get_by_text("You are in.")).to_be_visible()
    casual = own_site.table("jambo", "me", "bot:random", owner_key=player.key)
    page.goto(f"{own_site.url}/t/{casual.id}")
    page.wait_for_selector("main[data-state]")
    table = next(table for table, members in cup.starts(1) if player in members)
    expect(page.get_by_text("Round 1 of Friday Cup has begun.")).to_be_visible()
    assert casual.id in page.url
    button(page, "Go to my table").click()
    expect(page).to_have_url(f"{own_site.url}/t/{table}")


def test_the_home_page_of_a_member_who_signed_up_elsewhere_tells_of_a_bye(own_site, new_page):
    cup = Cup(own_site, 5)
    cup.starts(1)
    [name] = cup.look()["latest_round"]["byes"]
    page = new_page("phone")
    page.goto(f"{own_site.url}/#owner={cup.players[name].key}")
    expect(page.get_by_text("You have a bye in round 1 of Friday Cup.")).to_be_visible()
    button(page, "To the tournament").click()
    expect(page.get_by_text("You have a bye in this round.")).to_be_visible()
