"""Joining the club, signing in and out, and a member's own account."""

import pytest

from karibu.server.http.devices import device_name
from karibu.server.store import sign_ins
from karibu.server.store.members import named
from tests.server.club import PASSWORD, Visitor, game_of, in_database, member, new_name, quick_member
from tests.server.harness import new_key, ok, refusal


def listed(visitor):
    return {table["id"] for table in ok(visitor.get("/tables"))["tables"]}


def said(seat):
    return [line["text"] for line in seat.look()["chat"] if line["text"]]


def test_a_member_s_tables_follow_them_until_they_sign_out(server):
    ana = member(server)
    table = server.table("jambo", "me", "friend", owner_key=ana.key)
    phone = ana.on_another_device()
    assert listed(phone) == {table.id}
    assert ok(phone.get("/club"))["me"]["name"] == ana.name

    assert phone.post("/sign-out").status_code == 204
    assert refusal(phone.at(table.id).call("GET")) == (401, "club-signed-out")
    as_a_guest = phone.post("/tables", game="jambo", seats=["me", "friend"], owner_key=phone.key)
    assert refusal(as_a_guest) == (401, "club-signed-out")
    assert ana.at(table.id).look()["id"] == table.id


def test_joining_and_signing_in_keep_a_guest_s_games(server):
    laptop, phone, name = Visitor(server, new_key()), Visitor(server, new_key()), new_name()
    # More than are passed on in one transaction.
    before = {server.table("jambo", "me", "friend", owner_key=laptop.key).id for _ in range(11)}
    later = server.table("jambo", "me", "friend", owner_key=phone.key).id
    ana = Visitor(server, ok(laptop.post("/members", name=name, password=PASSWORD))["key"])
    assert listed(ana) == before
    ok(phone.post("/sign-in", name=name, password=PASSWORD))
    assert listed(ana) == {*before, later}
    assert (listed(laptop), ok(laptop.get("/club"))["me"]) == (before, None)


def test_a_member_s_seats_pass_to_no_other_key(server):
    ana, guest = quick_member(server), Visitor(server, new_key())
    server.table("jambo", "me", "friend", owner_key=ana.key)
    ok(guest.post("/keys/adopt", keys=[ana.key]))
    assert listed(guest) == set()


def test_a_name_that_looks_like_a_member_s_is_taken(server):
    name = quick_member(server).name
    again = Visitor(server).post("/members", name=name.upper().replace("A", "\u0410"), password=PASSWORD)
    assert refusal(again) == (409, "club-name-taken")


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("a/b", PASSWORD, "club-bad-name"),
        ("..", PASSWORD, "club-bad-name"),
        ("A\x00na", PASSWORD, "text-not-plain"),
        ("a" * 41, PASSWORD, "text-too-long"),
        ("Bo", "short", "club-password-length"),
        ("Bartholomew", "bartholomew", "club-password-is-name"),
    ],
)
def test_a_bad_name_or_password_is_refused_with_its_cause(server, name, password, code):
    assert refusal(Visitor(server).post("/members", name=name, password=password)) == (422, code)


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(server):
    for name in (member(server).name, "nobody\x00"):
        tried = Visitor(server).post("/sign-in", name=name, password="not the password")
        assert refusal(tried) == (401, "club-wrong-password")


def test_a_new_password_ends_the_other_sign_ins(server):
    ana = member(server)
    phone = ana.on_another_device()
    wrong = ana.post("/account/password", password="forgotten", new_password="caf\u00e9 con leche")
    assert refusal(wrong) == (403, "club-not-your-password")
    assert ana.post("/account/password", password=PASSWORD, new_password="caf\u00e9 con leche").is_success
    assert (ana.get("/account").status_code, phone.get("/account").status_code) == (200, 401)
    assert Visitor(server).post("/sign-in", name=ana.name, password=PASSWORD).status_code == 401
    assert ana.on_another_device("cafe\u0301 con leche").get("/account").is_success


def test_a_sign_in_that_is_ended_sees_no_more_of_a_game(server):
    ana, bo = member(server), quick_member(server)
    phone = ana.on_another_device()
    seat, _ = game_of(ana, bo)
    [other] = [each["id"] for each in ok(ana.get("/account"))["sign_ins"] if not each["current"]]
    bo.call("DELETE", f"/account/sign-ins/{other}")
    with phone.at(seat.id).socket() as socket:
        assert socket.next()["seat"] == 0
        assert ana.call("DELETE", f"/account/sign-ins/{other}").status_code == 204
        seat.plays("draw")
        assert socket.until(lambda heard: heard.get("version") != 0)["code"] == "club-signed-out"


def test_the_sign_in_that_was_unused_for_longest_makes_room(server):
    ana = quick_member(server)

    def sign_in_often(at):
        made = named(at, ana.name)
        return [sign_ins.start(at, made.person_id, "", made.joined_at + 1) for _ in range(sign_ins.MOST)]

    newest = Visitor(server, in_database(server, sign_in_often)[-1])
    assert ana.get("/account").status_code == 401
    assert len(ok(newest.get("/account"))["sign_ins"]) == sign_ins.MOST
    newest.call("DELETE", "/account/sign-ins")
    assert [each["current"] for each in ok(newest.get("/account"))["sign_ins"]] == [True]


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Safari/537.36", "Chrome, Android"),
        (
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1",
            "Safari, iPhone",
        ),
        ("curl/8.5.0", ""),
    ],
)
def test_a_sign_in_is_named_for_its_device(agent, name):
    assert device_name(agent) == name


def test_a_lesson_that_was_done_without_help_stays_done(server):
    ana, trade, dice = quick_member(server), "jambo/lessons/trade", "livingstone/lessons/dice"
    ok(ana.post("/account/learnt", marks={trade: "done", dice: "helped"}))
    ok(ana.post("/account/learnt", marks={trade: "helped", dice: "done"}))
    assert ok(ana.get("/account/learnt")) == {"marks": {trade: "done", dice: "done"}}


def test_i_do_not_get_the_chat_of_a_member_whom_i_block(server):
    people = ana, bo, _ = [quick_member(server) for _ in range(3)]
    mine, blocked, other = game_of(*people, game="livingstone")
    assert ok(ana.call("PUT", f"/account/blocks/{bo.name}")) == {"blocked": [bo.name]}
    by_link = blocked.using(ok(blocked.post("/seats/1/link"))["token"])
    ok(by_link.post("/chat", text="boo"))
    assert (said(mine), mine.look()["unread_chat"], said(blocked), said(other)) == ([], 0, ["boo"], ["boo"])
    assert ok(ana.call("DELETE", f"/account/blocks/{bo.name}")) == {"blocked": []}
    ok(blocked.post("/chat", text="sorry"))
    assert said(mine) == ["sorry"]
    assert refusal(ana.call("PUT", f"/account/blocks/{ana.name}")) == (409, "club-blocking-oneself")


def test_my_data_has_my_games_and_words_and_no_secret(server):
    ana, bo = member(server), quick_member(server)
    running, theirs = game_of(ana, bo)
    over, _ = game_of(ana, bo)
    ok(running.post("/chat", text="hello"))
    ok(theirs.post("/chat", text="their words"))
    ok(over.post("/seats/0/resign"))
    answer = ana.get("/account/data")
    tables = {table["id"]: table for table in ok(answer)["tables"]}
    assert answer.json()["account"]["name"] == ana.name
    assert [line["text"] for line in tables[running.id]["my_chat"]] == ["hello"]
    assert tables[running.id]["record"] is None, "it would show the rival's hand"
    assert tables[over.id]["record"] == over.call("GET", "/record").text
    assert not [secret for secret in (ana.key, "argon2", "their words") if secret in answer.text]


def test_deleting_my_account_leaves_the_others_their_games(server):
    ana, bo = member(server), quick_member(server)
    mine, theirs = game_of(ana, bo)
    alone = server.table("jambo", "me", "bot:random", owner_key=ana.key)
    mine.plays("end")
    theirs.plays("draw")
    ok(mine.post("/chat", text="my address"))
    ok(theirs.post("/chat", text="thanks"))
    assert refusal(ana.post("/account/delete", password="wrong")) == (403, "club-not-your-password")
    assert ana.post("/account/delete", password=PASSWORD).status_code == 204

    table = theirs.look()
    assert (table["outcome"]["winners"], table["move_count"], said(theirs)) == ([1], 2, ["…", "thanks"])
    assert (listed(bo), alone.call("GET").status_code) == ({theirs.id}, 404)
    assert ana.get("/account").status_code == 401
    assert listed(member(server, ana.name)) == set()
