"""The routes that outside programs are written against."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import karibu
from tests.server.harness import Person, eventually, ok, play_out, refusal


def test_health(server):
    assert ok(server.http.get("/api/health")) == {"status": "ok"}


@pytest.mark.parametrize(("game", "bots"), [("jambo", 1), ("livingstone", 3)])
def test_a_whole_game_against_bots_leaves_a_record_that_replays(server, game, bots):
    me = server.table(game, "me", *["bot:novice"] * bots)
    table = play_out([me], karibu.bot("novice", seed=1).choose)
    replayed = karibu.replay(me.spectator.call("GET", "/record").text)
    assert replayed.view(0) == table["view"]
    assert replayed.events(0) == me.look(since=0)["events"]
    assert table["outcome"] == {"reason": "played", "winners": replayed.result.winners}
    assert refusal(me.tries("end")) == (409, "game-over")


def test_friends_take_the_free_seats_in_order(server):
    host = server.table("livingstone", "friend", "me", "bot:random", "friend")
    assert [ok(host.post("/join", invite=host.invite))["seat"] for _ in range(2)] == [0, 3]
    assert refusal(host.post("/join", invite=host.invite)) == (409, "table-full")
    assert refusal(host.post("/join", invite=host.token)) == (403, "bad-invitation")


def test_a_move_is_checked_in_the_documented_order(server):
    host = server.table("jambo", "friend", "me")
    bad = {"version": 7, "move": "fly"}
    assert refusal(Person(server, "0" * 20).post("/moves", **bad)) == (404, "no-such-table")
    assert refusal(host.spectator.post("/moves", **bad)) == (401, "bad-token")
    assert refusal(host.using(host.invite).post("/moves", **bad)) == (401, "bad-token")
    assert refusal(host.tries("fly")) == (409, "seats-empty")
    friend = host.invites()
    assert refusal(host.post("/moves", **bad)) == (409, "stale-version")
    assert refusal(host.tries("fly")) == (403, "not-your-turn")
    assert refusal(friend.tries("fly")) == (422, "unknown-move")
    assert friend.look()["version"] == 0
    assert friend.plays("  DRAW ")["version"] == 1


def test_a_token_works_at_its_own_table_only(server):
    one, other = server.table("jambo", "me", "me"), server.table("jambo", "me", "me")
    assert refusal(one.using(other.token).call("GET")) == (401, "bad-token")


def test_of_several_seats_the_view_is_the_one_asked_for_else_the_one_to_move_else_the_lowest(server):
    host = server.table("livingstone", "friend", "me", "me")
    friend = host.invites()
    assert host.look()["view"]["seat"] == 1
    assert host.look(seat=2)["view"]["seat"] == 2
    assert refusal(host.call("GET", seat=0)) == (403, "not-your-seat")
    assert refusal(host.spectator.call("GET", seat=0)) == (403, "not-your-seat")
    assert host.spectator.look()["view"]["seat"] is None
    for person in (friend, host):
        person.plays(f"coins {person.look()['view']['dice'][0]}", "end")
    assert host.look()["view"]["seat"] == 2


def test_a_move_with_a_wrong_seat_in_its_query_is_not_made(server):
    ana, _ = server.friends("jambo")
    assert ana.call("POST", "/moves", {"version": 0, "move": "draw"}, seat=1).status_code == 403
    assert ana.look()["version"] == 0


def test_since_adds_the_events_after_that_version(server):
    me = server.table("jambo", "me", "me")
    me.plays("draw", "keep")
    game = karibu.replay(me.call("GET", "/record").text)
    assert "events" not in me.look()
    assert [me.look(since=since)["events"] for since in (0, 1, 2, 99)] == [
        game.events(0),
        game.events(0, 1),
        [],
        [],
    ]


def test_a_double_click_plays_once(server):
    me = server.table("jambo", "me", "me")
    with ThreadPoolExecutor(8) as clicks:
        answers = clicks.map(lambda _: me.post("/moves", version=0, move="end").status_code, range(8))
    assert sorted(answers) == [200] + [409] * 7
    assert me.look()["move_count"] == 1


def test_the_record_of_a_running_game_is_only_for_the_host_of_a_private_table(server):
    alone = server.table("jambo", "me", "bot:random")
    assert alone.call("GET", "/record").headers["content-type"] == "text/plain; charset=utf-8"
    host = server.table("jambo", "me", "friend")
    ok(host.post("/start", level="random"))
    for person in (alone.spectator, alone.using("wrong"), host, *server.friends("jambo")):
        assert refusal(person.call("GET", "/record")) == (403, "record-is-secret")


def test_rules_are_a_preset_or_a_table(server):
    assert server.table("livingstone", "me", "me", rules="basic").look()["view"]["rules"] == "basic"
    assert (
        server.table("jambo", "me", "me", rules={"start_gold": 33}).look()["view"]["players"][0]["gold"] == 33
    )


@pytest.mark.parametrize(
    "change",
    [
        {"game": "chess"},
        {"seats": ["me"]},
        {"seats": ["me", "me", "me"]},
        {"seats": ["me", "you"]},
        {"seats": ["me", "bot:genius"]},
        {"seats": ["me", "friend"], "seed": 7},
        {"rules": "turbo"},
        {"rules": {"start_gold": -1}},
        {"rules": {"cards": [[[[[[[[[[]]]]]]]]]]}},
        {"names": ["Ana"]},
        {"reactions": "never"},
        {"owner_key": "short"},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_made_is_refused(server, change):
    answer = server.http.post("/api/tables", json={"game": "jambo", "seats": ["me", "me"], **change})
    assert refusal(answer)[0] == 422


def test_bots_alone_play_to_the_end(server):
    host = server.table("livingstone", "bot:random", "bot:novice")
    assert host.look()["seat"] is None
    eventually(lambda: host.look(wait=5)["status"] == "over")


def test_waiting_is_answered_when_my_turn_comes(server):
    ana, ben = server.friends("jambo")
    assert not ben.look(wait=0.05)["my_turn"]
    with ThreadPoolExecutor() as background:
        held = background.submit(ben.look, wait=20)
        ana.plays("draw", "keep", "end")
        assert held.result()["my_turn"]


def test_the_catalogue_has_every_value_of_every_preset(server):
    catalogue = ok(server.http.get("/api/games"))
    livingstone = next(game for game in catalogue["games"] if game["name"] == "livingstone")
    assert livingstone["presets"]["basic"]["row_bonuses"] == [0] * 6
    assert livingstone["editions"][-1] == livingstone["presets"]
    assert (livingstone["min_players"], livingstone["max_players"]) == (2, 5)
    assert catalogue["games"][0]["guide"]["families"]["parrot"] == "animal"
    assert catalogue["bots"][:3] == ["random", "gentle", "beginner"]
    assert (livingstone["usual_level"], livingstone["preset_for_two"]) == ("skilled", "duel")


@pytest.mark.slow
def test_a_game_that_goes_on_for_too_long_is_stopped(serve):
    me = serve(moves_per_table=5).table("jambo", "me", "me")
    table = play_out([me], lambda view: random.Random(1).choice(view["legal_moves"]))
    assert (table["move_count"], table["outcome"]) == (5, {"reason": "too-long", "winners": []})
