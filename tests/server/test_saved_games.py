"""Opening records and positions, and stepping through a game."""

import json

import pytest

import karibu
from tests.server.harness import ok, refusal


@pytest.fixture
def game():
    game = karibu.new_game("livingstone", players=3, seed=5)
    game.playout(limit=70)
    return game


def untagged(record):
    return "".join(line for line in record.splitlines(keepends=True) if not line.startswith("tag "))


def history(person, **query):
    return ok(person.call("GET", "/history", **query))["frames"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_record_opens_where_it_stopped(server, game, encoding):
    saved = ok(server.http.post("/api/files", content=game.record().replace("\n", "\r\n").encode(encoding)))
    assert {key: saved[key] for key in ("game", "players", "move_count", "over", "record")} == {
        "game": "livingstone",
        "players": 3,
        "move_count": 70,
        "over": False,
        "record": game.record(),
    }
    me = server.table("livingstone", "me", "me", "me", record=saved["record"])
    table = me.look(since=0)
    assert (table["view"], table["events"]) == (game.view(game.to_move), game.events(game.to_move))
    assert untagged(me.call("GET", "/record").text) == game.record()
    ok(me.undoes(to=20))
    game.undo(50)
    assert untagged(me.call("GET", "/record").text) == game.record()


def test_a_position_s_file_opens_too(server, game):
    saved = ok(server.http.post("/api/files", content=json.dumps(game.position())))
    assert karibu.replay(saved["record"]).position() == game.position()
    assert saved["hands_left_out"] == []
    bare = {"game": "jambo", "players": [{"hand_size": 2}, {}]}
    assert ok(server.http.post("/api/files", content=json.dumps(bare)))["hands_left_out"] == [1]


def test_a_file_says_whether_some_of_it_was_dealt_at_random(server, game):
    unknown = {"game": "jambo", "players": [{"hand": ["guard"]}, {"hand": ["well"], "hand_size": 2}]}
    files = [game.record(), json.dumps(game.position()), game.record(seat=0), json.dumps(unknown)]
    dealt = [ok(server.http.post("/api/files", content=file))["partly_dealt"] for file in files]
    assert dealt == [False, False, True, True]


def test_a_new_table_says_whether_some_of_it_was_dealt_at_random(server):
    game = karibu.new_game("jambo", seed=1)
    unknown = {"game": "jambo", "players": [{"hand": ["guard"]}, {"hand_size": 2}]}
    sources = [{}, {"record": game.record()}, {"record": game.record(seat=0)}, {"position": unknown}]
    tables = [{"game": "jambo", "seats": ["me", "me"], **source} for source in sources]
    dealt = [ok(server.http.post("/api/tables", json=table)).get("partly_dealt") for table in tables]
    assert dealt == [None, None, True, True]


def test_a_bad_file_is_refused_with_its_line(server, game):
    answer = server.http.post("/api/files", content=game.record() + f"{game.to_move}: fly away\n")
    assert (answer.status_code, answer.json()["values"]["line"]) == (422, game.record().count("\n") + 1)
    for content in (b"", b"{", b'{"a":' * 100_000, b"\xff\xfe\x00", b'{"game": "jambo", "players": 7}'):
        assert refusal(server.http.post("/api/files", content=content))[0] == 422


@pytest.mark.parametrize("source", ["record", "position"])
def test_a_game_from_a_file_seats_no_friend_and_must_fit_its_table(server, game, source):
    def opening(*seats, **more):
        body = {"game": "livingstone", "seats": seats, source: getattr(game, source)(), **more}
        return refusal(server.http.post("/api/tables", json=body))

    assert opening("me", "me", "friend") == (422, "file-with-friends")
    assert opening("me", "me") == (422, "file-mismatch")
    assert opening("me", "me", "me", rules="basic") == (422, "one-source")


def test_a_running_game_is_stepped_through_from_my_own_view(server, game):
    me = server.table("livingstone", "me", "me", "me", record=game.record())
    frames = history(me, start=0, count=100, seat=1)
    assert [frame["view"] for frame in frames] == [game.at(n).view(1) for n in range(71)]
    assert [event for frame in frames for event in frame["events"]] == game.events(1)
    assert {(frame["move"], frame["position"]) for frame in frames} == {(None, None)}
    assert history(me, start=30, count=2, seat=1) == frames[30:32]
    assert history(me, start=71) == []


def test_a_finished_game_is_stepped_through_with_all_hands_open(server, game):
    game.playout()
    spectator = server.table("livingstone", "me", "me", "me", record=game.record()).spectator
    (frame,) = history(spectator, start=40)
    assert (frame["mover"], frame["move"]) == game.history()[39]
    assert frame["position"] == game.at(40).position()


def test_the_last_decision_marks_what_is_new(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw", "keep", "end")
    ben.plays("draw", "keep")
    assert [person.look()["last_decision"] for person in (ana, ben, ana.spectator)] == [3, 5, 0]
