"""What an organiser can do, and cannot."""

import re
import subprocess
from contextlib import contextmanager

import pytest

from karibu.server.refusal import Refusal
from karibu.server.store import club_links
from karibu.server.store.backup import BackupError, back_up
from karibu.server.store.restore import restore
from tests.server.club import (
    PASSWORD,
    Visitor,
    database_of,
    game_of,
    in_database,
    member,
    new_name,
    organiser,
    quick_member,
)
from tests.server.harness import karibu_command, ok, refusal


@pytest.fixture
def olga(server):
    return organiser(server)


def logged(olga, about):
    entries = ok(olga.get("/organiser/log"))["entries"]
    return [(each["act"], each["organiser"], each["detail"]) for each in entries if each["member"] == about]


@contextmanager
def by_invitation(olga):
    assert olga.patch("/organiser/club", joining="invited").is_success
    try:
        yield
    finally:
        olga.patch("/organiser/club", joining="open")


@pytest.mark.slow
def test_the_command_makes_an_organiser_who_chooses_a_password_by_its_link(server):
    def command(*arguments):
        arguments = "organiser", name, "--database", database_of(server), *arguments
        done = subprocess.run(**karibu_command(server.folder, *arguments), capture_output=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    name, stranger = new_name("Olga"), Visitor(server)
    printed = command("--public-url", "https://example.org/games")
    [link] = re.findall(r"https://example.org/games/club/password#link=(\w+)", printed)
    assert stranger.post("/sign-in", name=name, password="").status_code == 401
    olga = Visitor(server, ok(stranger.post("/password-reset", link=link, password=PASSWORD))["key"])
    assert logged(olga, name) == [(act, None, "") for act in ("link-used", "appointed", "link-printed")]
    assert command("--remove") == f"{name} is a member, and not an organiser.\n"
    assert refusal(olga.get("/organiser/log")) == (403, "club-organisers-only")


def test_the_club_is_named(olga):
    name = new_name("Friday <b>")
    assert olga.patch("/organiser/club", name=name).is_success
    assert ok(Visitor(olga.server).get("/club")) == {"name": name, "joining": "open", "me": None}
    assert logged(olga, None)[0] == ("club-named", olga.name, name)


def test_an_invitation_admits_as_many_as_it_says(server, olga):
    def joins(invitation, name=None):
        return Visitor(server).post("/members", name=name or new_name(), password=PASSWORD, **invitation)

    with by_invitation(olga):
        for_two, withdrawn = (ok(olga.post("/organiser/invitations", uses=2)) for _ in range(2))
        olga.call("DELETE", f"/organiser/invitations/{withdrawn['id']}")
        assert refusal(joins({})) == (403, "club-by-invitation")
        assert refusal(joins({"invitation": withdrawn["secret"]})) == (403, "club-dead-link")
        assert joins({"invitation": for_two["secret"]}, olga.name).status_code == 409
        assert [joins({"invitation": for_two["secret"]}).status_code for _ in range(3)] == [201, 201, 403]
        assert ok(olga.get("/organiser/invitations")) == {"invitations": []}


def test_a_password_link_works_once_and_ends_every_sign_in(server, olga):
    ana, stranger = quick_member(server), Visitor(server)
    old, new = (ok(olga.post(f"/organiser/members/{ana.name}/password-link")) for _ in range(2))
    assert refusal(stranger.post("/password-link", link=old["secret"])) == (403, "club-dead-link")
    assert ok(stranger.post("/password-link", link=new["secret"])) == {"name": ana.name}
    with pytest.raises(Refusal):
        in_database(server, lambda at: club_links.find(at, "password", new["secret"], new["expires_at"]))

    reset = {"link": new["secret"], "password": PASSWORD}
    back = Visitor(server, ok(stranger.post("/password-reset", **reset))["key"])
    assert refusal(stranger.post("/password-reset", **reset)) == (403, "club-dead-link")
    assert ana.get("/account").status_code == 401
    assert [each["act"] for each in ok(back.get("/account"))["acts"]] == ["link-used", *["link-issued"] * 2]


def test_an_organiser_sees_no_hand(server, olga):
    seat, _ = game_of(quick_member(server), quick_member(server))
    assert refusal(olga.at(seat.id).call("GET")) == (401, "bad-token")
    assert refusal(olga.at(seat.id).call("GET", "/record")) == (403, "record-is-secret")


def test_no_password_link_opens_a_rival_s_hand(server, olga):
    ana = quick_member(server)
    issue = f"/organiser/members/{ana.name}/password-link"
    reset = {"link": ok(olga.post(issue))["secret"], "password": PASSWORD}
    seat, _ = game_of(ana, olga)
    assert refusal(olga.post(issue)) == (409, "club-link-from-a-rival")
    assert refusal(Visitor(server).post("/password-reset", **reset)) == (409, "club-link-from-a-rival")
    ok(seat.post("/seats/0/resign"))
    ok(Visitor(server).post("/password-reset", **reset))


@pytest.mark.parametrize(("state", "lifted"), [("muted", "unmuted"), ("suspended", "reinstated")])
def test_a_muted_or_suspended_member_plays_on_in_silence(server, olga, state, lifted):
    ana = quick_member(server)
    seat, _ = game_of(ana, quick_member(server))
    by_link = seat.using(ok(seat.post("/seats/0/link"))["token"])
    assert ok(olga.patch(f"/organiser/members/{ana.name}", **{state: True}, reason="Insults"))[state]
    assert {refusal(each.post("/chat", text="hi")) for each in (seat, by_link)} == {(403, f"club-{state}")}
    seat.plays("draw")
    ok(olga.patch(f"/organiser/members/{ana.name}", **{state: False}))
    ok(seat.post("/chat", text="hi"))
    assert logged(olga, ana.name) == [(lifted, olga.name, ""), (state, olga.name, "Insults")]


def test_a_new_name_replaces_the_old_one_at_the_member_s_tables(server, olga):
    rude, bo, polite = member(server), quick_member(server), new_name()
    seat, other = game_of(rude, bo)
    ok(seat.post("/chat", text="hi"))
    assert olga.patch(f"/organiser/members/{rude.name}", name=bo.name, muted=True).status_code == 409
    ok(olga.patch(f"/organiser/members/{rude.name}", name=polite))
    assert rude.name not in other.call("GET").text
    assert other.look()["seats"][0]["name"] == other.look()["chat"][-1]["name"] == polite
    assert logged(olga, polite) == [("renamed", olga.name, rude.name)]
    assert [each["name"] for each in ok(olga.get("/organiser/members", search=polite))["members"]] == [polite]
    Visitor(server, name=polite).on_another_device()


def test_one_organiser_has_no_power_over_another(server, olga):
    path = f"/organiser/members/{organiser(server).name}"
    tried = [olga.patch(path, suspended=True), olga.patch(path, name="X"), olga.post(f"{path}/password-link")]
    assert {refusal(each) for each in tried} == {(403, "club-not-an-organiser")}


@pytest.mark.slow
def test_the_club_survives_a_backup_and_is_not_restored_over_unasked(
    serve, new_database, tmp_path, monkeypatch
):
    monkeypatch.setenv("KARIBU_DATA", str(tmp_path))
    server = serve(database=new_database())
    olga, ana = organiser(server), member(server)
    olga.patch("/organiser/club", name="Fridays", joining="invited")
    ok(ana.call("PUT", f"/account/blocks/{olga.name}"))
    back_up(database_of(server), tmp_path / "backup")
    with pytest.raises(BackupError, match="already has members"):
        restore(tmp_path / "backup", database_of(server), replace=False)

    restore(tmp_path / "backup", elsewhere := new_database(), replace=False)
    moved = Visitor(serve(database=elsewhere), name=ana.name).on_another_device()
    assert ok(moved.get("/club"))["name"] == "Fridays"
    assert ok(moved.get("/account"))["blocked"] == [olga.name]
