"""Following a game on the cardboard over HTTP, and a player's own record of a running game."""

import pytest

import karibu
from tests.server.harness import eventually, ok


def post(server, path="", **body):
    return server.http.post(f"/api/cardboard{path}", json=body)


def begun(server):
    state = ok(post(server, game="livingstone", names=[None, "<b>Ana</b>"], seat=0, rules={"start_coins": 9}))
    assert (state["question"]["word"], state["question"]["count"]) == ("roll", 4)
    return ok(post(server, "/change", record=state["record"], action="answer", names=list("1246")))


def test_the_client_keeps_the_record_and_the_server_checks_it(server):
    state = begun(server)
    assert (state["view"]["players"][0]["coins"], state["names"]) == (9, [None, "<b>Ana</b>"])
    refused = post(server, "/change", record=state["record"], action="enter", lines=["coins 3"])
    assert (refused.status_code, refused.json()["code"]) == (422, "livingstone-no-such-die")
    state = ok(post(server, "/change", record=state["record"], action="enter", lines=["coins 2", "end"]))
    assert [choice["die"] for choice in state["choices"] if choice["die"]] == [1, 4, 6]
    assert ok(post(server, "/look", record=state["record"], until=1))["view"]["dice"] == [1, 2, 4, 6]
    assert ok(server.http.post("/api/cardboard/file", content=state["record"].encode("utf-16"))) == state


def test_entries_that_wait_may_say_anything(server):
    record = begun(server)["record"] + "7: tent\ncards <i>\n0: sell 99999999999999999999\n"
    state = ok(post(server, "/look", record=record, with_entries=True))
    assert (state["place"], state["length"], len(state["entries"])) == (1, 3, 3)
    assert state["problem"]


def test_a_whole_record_cannot_be_followed(server):
    refused = post(server, "/look", record=karibu.new_game("jambo", seed=0).record())
    assert (refused.status_code, refused.json()["code"]) == (422, "cardboard-not-a-seats-record")


@pytest.mark.slow
def test_a_hint_marks_the_record(server):
    state = begun(server)
    hinted = ok(post(server, "/hint", record=state["record"]))
    assert hinted["hint"]["moves"][0]["move"] in state["view"]["legal_moves"]
    assert karibu.replay(hinted["record"]).assisted


@pytest.mark.slow
def test_my_decisions_are_reviewed_with_no_table(server):
    record = ok(post(server, "/change", record=begun(server)["record"], action="enter", lines=["coins 1"]))[
        "record"
    ]
    review = eventually(lambda: ok(post(server, "/review", record=record))["review"])
    assert [(verdict["seat"], verdict["decisions"]) for verdict in review["verdicts"]] == [(0, 1)]


def test_a_player_may_download_a_running_game_as_their_own_seat_saw_it(server):
    people = server.friends("jambo")
    for person in people:
        view = person.look()["view"]
        seat = view["seat"]
        text = person.call("GET", f"/seats/{seat}/record").text
        assert "shuffle" not in text
        assert "tag seat-1 person:" in text
        assert karibu.replay(text).view(seat) == view
        assert person.call("GET", f"/seats/{1 - seat}/record").status_code == 403
        assert person.spectator.call("GET", f"/seats/{seat}/record").status_code in (401, 403)
