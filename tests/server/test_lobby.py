"""Listed tables, finding a game and challenges."""

import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.club import Visitor, organiser, quick_member
from tests.server.harness import eventually, new_key, ok, refusal
from tests.server.test_rated import resigns, seat_of


def listed(visitor, kind="tables"):
    return {table["id"]: table for table in ok(visitor.get("/lobby"))[kind]}


def own_terms(**more):
    """With a clock that no other test on the shared server asks for."""
    return {"game": "jambo", "clock": {"bank": 3600 + secrets.randbelow(10**7) / 1000}} | more


def seeks(who, terms=None):
    return ok(who.call("PUT", "/lobby/seek", terms) if terms else who.call("PATCH", "/lobby/seek"))


def challenges(who):
    return ok(who.get("/lobby"))["challenges"]


def test_a_listed_table_is_open_and_then_watched_and_then_gone(server):
    ana, bo, stranger = quick_member(server), quick_member(server), Visitor(server)
    table = {"game": "jambo", "seats": ["me", "friend"]}
    hidden, id = (ok(ana.post("/tables", **table, **more))["id"] for more in ({}, {"listed": True}))
    assert [seat["name"] for seat in listed(stranger)[id]["seats"]] == [ana.name, None]
    assert hidden not in listed(stranger)
    assert refusal(bo.at(hidden).post("/join")) == (403, "bad-invitation")
    assert refusal(Visitor(server, new_key()).at(id).post("/join")) == (401, "club-members-only")
    ok(bo.at(id).post("/join"))
    assert refusal(quick_member(server).at(id).post("/join")) == (409, "table-full")
    assert (id in listed(stranger), id in listed(stranger, "watch")) == (False, True)
    resigns(bo.at(id))
    assert id not in listed(stranger, "watch")


def test_a_table_that_was_left_open_does_not_start_while_its_host_is_suspended(server):
    ana, bo, olga = quick_member(server), quick_member(server), organiser(server)
    id = ok(ana.post("/tables", game="jambo", seats=["me", "friend"], rated=True, listed=True))["id"]
    ok(olga.patch(f"/organiser/members/{ana.name}", suspended=True))
    assert id not in listed(bo)
    assert refusal(bo.at(id).post("/join")) == (403, "lobby-blocked")
    assert refusal(ana.at(id).post("/start", level="random")) == (403, "club-suspended")
    ok(olga.patch(f"/organiser/members/{ana.name}", suspended=False))
    assert id in listed(bo)
    ok(bo.at(id).post("/join"))


def test_a_guest_puts_no_table_in_the_lobby(server):
    asked = Visitor(server).post("/tables", game="jambo", seats=["me", "friend"], listed=True)
    assert refusal(asked) == (401, "club-members-only")


def test_a_closed_table_can_be_joined_but_not_watched(server):
    ana, bo = quick_member(server), quick_member(server)
    id = ok(ana.post("/tables", game="jambo", seats=["me", "friend"], listed=True, spectators=False))["id"]
    with bo.at(id).spectator.socket() as socket:
        assert socket.next()["status"] == "waiting"
        ok(bo.call("POST", f"/tables/{id}/join", {}))
        assert socket.next()["code"] == "lobby-no-spectators"
    assert id not in listed(bo, "watch")


def test_only_members_are_told_who_is_here(server):
    ana, bo = quick_member(server), quick_member(server)
    ok(ana.get("/lobby"))
    assert {ana.name, bo.name} <= {each["name"] for each in ok(bo.get("/lobby"))["here"]}
    assert ok(Visitor(server).get("/lobby"))["here"] == []


def test_those_who_want_the_same_game_are_seated_at_one_rated_table(server):
    ana, bo, cy, terms = quick_member(server), quick_member(server), quick_member(server), own_terms()
    assert seeks(ana, terms)["table"] is None
    assert seeks(cy, own_terms())["table"] is None
    wanted = [each["terms"] for each in ok(bo.get("/lobby"))["wanted"]]
    id = seeks(
        bo, next(each for each in wanted if (each["clock"] or {}).get("bank") == terms["clock"]["bank"])
    )["table"]
    assert (
        id
        == seeks(ana)["table"]
        == seeks(bo, terms)["table"]
        == ok(ana.call("DELETE", "/lobby/seek"))["table"]
    )
    table = ana.at(id).look()
    assert (table["status"], table["rated"], table["host"]) == ("playing", True, False)
    assert {seat["name"] for seat in table["seats"]} == {ana.name, bo.name}
    resigns(bo.at(id))
    assert seeks(bo, terms)["table"] is None


@pytest.mark.parametrize(
    "change", [{"game": "chess"}, {"players": 3}, {"rules": "mine"}, {"clock": {"bank": 1}}]
)
def test_terms_that_make_no_game_are_refused(server, change):
    assert quick_member(server).call("PUT", "/lobby/seek", own_terms(**change)).status_code == 422


@pytest.mark.slow
def test_a_bot_of_my_strength_is_offered_after_a_wait(serve):
    ana = quick_member(serve(bot_offer_seconds=1))
    assert seeks(ana, {"game": "livingstone", "players": 4})["bot"] is None
    assert eventually(lambda: seeks(ana)["bot"]) == "casual"
    id = ok(ana.post("/lobby/seek/bot"))["table"]
    assert ok(ana.post("/lobby/seek/bot"))["table"] == id
    assert [seat["bot"] for seat in ana.at(id).look()["seats"]].count("casual") == 3


def test_a_challenge_is_accepted_once_by_the_one_it_is_for(server):
    ana, bo = quick_member(server), quick_member(server)
    ok(ana.post("/challenges", name=bo.name, terms=own_terms()))
    id = ok(ana.post("/challenges", name=bo.name, terms=own_terms(rated=False)))["id"]
    other = ok(ana.post("/challenges", name=quick_member(server).name, terms=own_terms()))["id"]
    assert [(each["id"], each["name"], each["mine"]) for each in challenges(bo)] == [(id, ana.name, False)]
    for wrong in (ana, quick_member(server)):
        assert refusal(wrong.post(f"/challenges/{id}/accept")) == (404, "lobby-no-such-challenge")
    table = ok(bo.post(f"/challenges/{id}/accept"))["table"]
    assert ok(bo.post(f"/challenges/{id}/accept"))["table"] == table
    assert [(each["status"], each["table"]) for each in challenges(ana)] == [("accepted", table)], other
    assert challenges(bo) == []
    resigns(ana.at(table))
    assert not ok(ana.get(f"/results/{table}"))["rated"]
    assert ok(ana.get(f"/members/{ana.name}"))["ratings"] == {}


def test_a_challenge_that_is_declined_or_withdrawn_starts_nothing(server):
    ana, bo = quick_member(server), quick_member(server)
    for who, left in ((bo, ["declined"]), (ana, [])):
        id = ok(ana.post("/challenges", name=bo.name, terms=own_terms()))["id"]
        assert who.call("DELETE", f"/challenges/{id}").is_success
        assert [each["status"] for each in challenges(ana)] == left
        assert refusal(bo.post(f"/challenges/{id}/accept")) == (404, "lobby-no-such-challenge")
    assert refusal(ana.post("/challenges", name=ana.name, terms=own_terms())) == (422, "lobby-not-yourself")


def test_a_block_keeps_two_members_apart(server):
    ana, bo, terms = quick_member(server), quick_member(server), own_terms()
    earlier = ok(bo.post("/challenges", name=ana.name, terms=terms))["id"]
    ok(ana.call("PUT", f"/account/blocks/{bo.name}"))
    assert challenges(ana) == []
    assert refusal(ana.post(f"/challenges/{earlier}/accept")) == (403, "lobby-blocked")
    assert refusal(bo.post("/challenges", name=ana.name, terms=terms)) == (403, "lobby-blocked")
    id = ok(ana.post("/tables", game="jambo", seats=["me", "friend"], listed=True, rated=True))["id"]
    assert id not in listed(bo)
    assert refusal(bo.at(id).post("/join")) == (403, "lobby-blocked")
    assert [seeks(each, terms)["table"] for each in (ana, bo)] == [None, None]


def test_members_who_ask_and_resign_all_at_once_are_each_seated_and_rated_once(server):
    people, terms = [quick_member(server) for _ in range(6)], own_terms()
    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(lambda each: seeks(each, terms), people))
        ids = [seeks(each)["table"] for each in people]
        assert sorted(Counter(ids).values()) == [2, 2, 2]
        list(
            threads.map(
                lambda each, id: each.at(id).post(f"/seats/{seat_of(each.at(id))}/resign"), people, ids
            )
        )
    ratings = [ok(each.get(f"/members/{each.name}"))["ratings"]["jambo"] for each in people]
    assert sorted((each["games"], each["rating"]) for each in ratings) == [(1, 1419)] * 3 + [(1, 1581)] * 3
