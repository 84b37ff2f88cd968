"""The waiting room, links, owner keys, stand-ins, resigning, rematches and chat."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import karibu
from tests.server.harness import Person, eventually, new_key, ok, play_out, refusal


def listed(server, key):
    answer = ok(server.http.get("/api/tables", headers={"Authorization": f"Bearer {key}"}))
    return [table["id"] for table in answer["tables"]]


def test_the_waiting_room_shows_who_has_come_and_the_host_may_start_with_bots(server):
    host = server.table("livingstone", "me", "friend", "friend", names=["Ana", None, None])
    ben = host.invites(name=" Ben  B. ")
    room = host.look()
    assert [(seat["kind"], seat["name"]) for seat in room["seats"]] == [
        ("person", "Ana"),
        ("person", "Ben B."),
        ("empty", None),
    ]
    assert (room["status"], room["my_turn"]) == ("waiting", False)
    assert refusal(ben.post("/start", level="novice")) == (403, "host-only")
    assert ok(host.post("/start", level="novice"))["status"] == "playing"
    assert ok(ben.call("PATCH", "/seats/1", {"name": "Benedetta"}))["seats"][1]["name"] == "Benedetta"
    assert refusal(ben.call("PATCH", "/seats/0", {"name": "Loser"})) == (403, "not-your-seat")


def test_joining_twice_with_one_owner_key_takes_one_seat(server):
    host, key = server.table("livingstone", "me", "friend", "friend"), new_key()
    assert [host.invites(owner_key=key).look()["seat"] for _ in range(2)] == [1, 1]
    assert host.look()["status"] == "waiting"


def test_a_new_invitation_may_revoke_the_old(server):
    host = server.table("livingstone", "me", "friend", "friend")
    ok(host.post("/invite"))
    ben = host.invites()
    assert refusal(ben.post("/invite")) == (403, "host-only")
    invite = ok(host.post("/invite", revoke=True))["invite"]
    assert refusal(host.post("/join", invite=host.invite)) == (403, "bad-invitation")
    assert ok(host.post("/join", invite=invite))["seat"] == 2


def test_an_owner_key_lists_its_tables_with_those_that_wait_for_it_first(server):
    key = new_key()
    mine = server.table("jambo", "me", "bot:random", owner_key=key)
    finished = server.table("jambo", "me", "bot:random", owner_key=key)
    joined = server.table("jambo", "me", "friend").invites(owner_key=key)
    ok(finished.post("/seats/0/resign"))
    assert listed(server, key) == [mine.id, joined.id, finished.id]
    assert joined.using(key).look()["seat"] == 1


def test_a_stranger_cannot_list_tables(server):
    host = server.table("jambo", "me", "me", owner_key=new_key())
    assert refusal(server.http.get("/api/tables")) == (401, "needs-owner-key")
    assert listed(server, new_key()) == listed(server, host.token) == []


def test_a_personal_link_moves_my_seat_to_another_device(server):
    _, ben = server.friends("jambo")
    phone, key = ben.using(ok(ben.post("/seats/1/link"))["token"]), new_key()
    ok(phone.post("/claim", owner_key=key))
    assert listed(server, key) == [ben.id]
    assert ben.look()["seat"] == 1
    ok(ben.using(key).post("/seats/1/link", revoke=True))
    assert [person.call("GET").status_code for person in (ben, phone, ben.using(key))] == [401, 401, 200]


def test_many_links_displace_the_oldest_but_never_the_token_in_use(server):
    me = server.table("jambo", "me", "me")
    links = [me.using(ok(me.post("/seats/0/link"))["token"]) for _ in range(9)]
    assert [person.call("GET").status_code for person in (me, *links)] == [200, 401] + [200] * 8


def test_the_host_can_issue_a_link_anew_but_not_in_secret(server):
    ana, key = server.table("jambo", "me", "friend", owner_key=(anas_key := new_key())), new_key()
    ben = ana.invites(owner_key=key)
    assert refusal(ben.post("/seats/0/link")) == (403, "host-only")
    anew = ben.using(ok(ana.post("/seats/1/link"))["token"])
    assert (ben.call("GET").status_code, listed(server, key)) == (401, [])
    assert anew.look()["seat"] == 1
    assert anew.notices() == ["joined", "new-link"]
    assert refusal(anew.post("/claim", owner_key=anas_key)) == (409, "key-has-a-seat")


def test_a_freed_seat_stops_the_game_until_it_is_taken(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw")
    assert refusal(ben.call("DELETE", "/seats/0")) == (403, "host-only")
    assert refusal(ana.call("DELETE", "/seats/0")) == (409, "not-a-friend")
    assert refusal(ana.call("DELETE", "/seats/2")) == (404, "no-such-seat")
    ok(ana.call("DELETE", "/seats/1"))
    assert refusal(ana.tries("keep")) == (409, "seats-empty")
    assert refusal(ana.post("/join", invite=ana.invite)) == (403, "bad-invitation")
    ana.invite = ok(ana.post("/invite"))["invite"]
    ana.invites()
    ana.plays("keep")
    assert ben.call("GET").status_code == 401


def test_a_private_table_can_never_gain_a_friend(server):
    host = server.table("jambo", "me", "bot:random")
    assert {host.call("DELETE", f"/seats/{seat}").status_code for seat in (0, 1)} == {409}
    assert refusal(host.post("/join", invite=host.invite)) == (409, "table-full")


def test_i_can_hand_my_seat_to_a_bot_and_take_it_back(server):
    ana, ben = server.friends("livingstone")
    ok(ana.call("PUT", "/seats/0/bot", {"level": "random"}))
    assert ben.look(wait=20)["my_turn"]
    assert refusal(ben.call("DELETE", "/seats/0/bot")) == (403, "not-your-seat")
    assert ok(ana.call("DELETE", "/seats/0/bot"))["seats"][0]["bot"] is None
    assert ana.notices() == ["joined", "bot-stands-in", "back"]


def test_others_may_bring_in_a_bot_only_for_someone_who_has_held_up_the_table(server):
    _, patient = server.friends("jambo")
    assert refusal(patient.call("PUT", "/seats/0/bot", {"level": "novice"})) == (403, "not-away")
    ana, ben = server.friends("jambo", away_seconds=1)
    eventually(lambda: ben.look()["waited_seconds"] > 1)
    assert refusal(ana.call("PUT", "/seats/1/bot", {"level": "novice"})) == (403, "not-away")
    ok(ben.call("PUT", "/seats/0/bot", {"level": "novice"}))
    assert ben.look(wait=20)["my_turn"]


def test_resigning_a_game_of_two_ends_it_and_opens_the_record(server):
    ana, ben = server.friends("jambo")
    assert refusal(ben.post("/seats/0/resign")) == (403, "not-your-seat")
    table = ok(ben.post("/seats/1/resign"))
    assert (table["outcome"], table["version"]) == ({"reason": "resigned", "winners": [0]}, 1)
    assert refusal(ana.tries("draw")) == (409, "game-over")
    assert ana.call("GET", "/record").status_code == 200


def test_a_bot_finishes_for_someone_who_resigns_from_a_larger_game_and_cannot_win(server):
    players = [{"score": score, "last_die": 6, "donated": 1} for score in (5, 50, 9)]
    position = {"game": "livingstone", "boat": 10, "acted": True, "dice": [], "players": players}
    me = server.table("livingstone", "me", "me", "me", position=position)
    assert ok(me.post("/seats/1/resign"))["status"] == "playing"
    assert refusal(me.call("DELETE", "/seats/1/bot")) == (409, "seat-resigned")
    table = me.plays("end")
    assert (table["view"]["result"]["winners"], table["outcome"]["winners"]) == ([2], [2])


def test_a_rematch_keeps_people_and_rules_and_is_begun_by_the_next_seat(server):
    ana = server.table("livingstone", "me", "friend", "bot:random", rules="basic")
    ben = ana.invites(name="Ben", owner_key=(key := new_key()))
    assert refusal(ana.post("/rematch")) == (409, "game-not-over")
    play_out([ana, ben], karibu.bot("random", seed=1).choose)
    with ThreadPoolExecutor() as both:
        (id,) = set(both.map(lambda person: ok(person.post("/rematch"))["id"], (ana, ben, ana, ben)))
    assert ana.look()["rematch"] == id
    assert listed(server, key) == [id, ana.id]
    table = Person(server, id, ben.token).look()
    assert (table["seat"], table["view"]["rules"], table["private"]) == (0, "basic", False)
    assert [(seat["name"], seat["bot"], seat["host"]) for seat in table["seats"]] == [
        ("Ben", None, False),
        (None, "random", False),
        (None, None, True),
    ]


def test_a_table_is_erased_only_when_everyone_has_deleted_it(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw")
    assert refusal(ana.call("DELETE")) == (409, "resign-first")
    ok(ana.post("/seats/0/resign"))
    assert ana.call("DELETE").status_code == 204
    assert ben.look()["outcome"]["winners"] == [1]
    assert ben.call("DELETE").status_code == 204
    assert refusal(ben.spectator.call("GET")) == (404, "no-such-table")


def test_a_friend_who_leaves_before_the_first_move_frees_the_seat(server):
    ana, ben = server.friends("jambo")
    assert ben.call("DELETE").status_code == 204
    assert ana.look()["seats"][1]["kind"] == "empty"


def test_a_game_against_bots_can_be_deleted_at_any_time(server):
    me = server.table("jambo", "me", "bot:random", owner_key=(key := new_key()))
    me.plays("end")
    assert me.call("DELETE").status_code == 204
    assert (me.call("GET").status_code, listed(server, key)) == (404, [])


@pytest.mark.parametrize(
    "text", ["a\nb", "\x1b[2J", "nul\0", "\x9b1m", "\u202eevil", " ", "\u200b", "x" * 501], ids=ascii
)
def test_names_and_chat_are_one_line_of_plain_text(server, text):
    host = server.table("jambo", "me", "friend")
    assert refusal(host.post("/join", invite=host.invite, name=text))[0] == 422
    assert refusal(host.post("/chat", text=text))[0] == 422


def test_names_in_any_script_are_kept_as_written(server):
    name = "Zoë 李 👩\u200d🌾 '); DROP TABLE--"
    host = server.table("jambo", "me", "friend")
    assert host.invites(name=name).look()["seats"][1]["name"] == name


def test_spectators_cannot_chat(server):
    assert refusal(server.table("jambo", "me", "me").spectator.post("/chat", text="Hi")) == (401, "bad-token")


@pytest.mark.slow
def test_only_the_latest_chat_is_kept(serve, new_database):
    server = serve(database=new_database(), chat_lines_per_minute=200)
    me = server.table("jambo", "me", "me")
    for number in range(105):
        ok(me.post("/chat", text=str(number)))
    server.restart()
    assert [line["text"] for line in me.look()["chat"]] == [str(number) for number in range(5, 105)]
