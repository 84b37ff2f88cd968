"""Hints, reviews, variations and playing on."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import create_engine, text

import karibu
from karibu.coach.hints import hint
from karibu.coach.reviews import review
from tests.server.endgames import LAST_SALES, thrown_away
from tests.server.harness import Person, eventually, ok, refusal


def asks_hint(person):
    return person.post("/hint", version=person.look()["version"])


def reviewed(person):
    return eventually(lambda: ok(person.post("/review"))["review"])


def lost_game(server):
    return server.table("jambo", "me", "bot:novice", record=thrown_away(LAST_SALES, "end"))


def long_game(server):
    game = karibu.new_game("jambo", seed=1, rules={"goal_gold": 1000})
    game.playout(seed=1, limit=1500)
    host = server.table("jambo", "me", "me", record=game.record())
    ok(host.post("/seats/0/resign"))
    return host


@pytest.mark.slow
def test_a_hint_is_that_of_the_asker_s_view_and_marks_the_record(server):
    host = server.table("jambo", "me", "bot:novice")
    before = host.look()
    assert ok(asks_hint(host)) == hint(before["view"])
    after = host.look()
    assert (before["assisted"], after["assisted"], after["version"]) == (False, True, before["version"])
    assert host.plays("draw")["assisted"]
    assert karibu.replay(host.call("GET", "/record").text).assisted


@pytest.mark.slow
def test_with_other_people_hints_are_off_unless_the_table_was_made_with_them(server):
    for host in (server.friends("jambo")[0], server.table("jambo", "me", "me")):
        assert refusal(asks_hint(host)) == (403, "hints-off")
        assert not host.look()["hints"]
        assert not host.look()["assisted"]
    host, friend = server.friends("jambo", hints=True)
    assert refusal(asks_hint(friend)) == (403, "not-your-turn")
    assert refusal(asks_hint(host.spectator)) == (401, "bad-token")
    assert refusal(host.post("/hint", version=99)) == (409, "stale-version")
    assert not friend.look()["assisted"]
    ok(asks_hint(host))
    assert friend.look()["assisted"]
    ok(host.post("/seats/0/resign"))
    again = Person(server, ok(host.post("/rematch"))["id"], host.token).look()
    assert (again["hints"], again["assisted"]) == (True, False)


def test_a_friend_who_leaves_does_not_turn_hints_on(server):
    host, friend = server.friends("jambo")
    ok(friend.call("PUT", "/seats/1/bot", {"level": "novice"}))
    assert refusal(asks_hint(host)) == (403, "hints-off")


def test_a_guided_game_is_for_one_person_and_is_assisted(server):
    table = server.table("jambo", "me", "bot:novice", guided=True).look()
    assert (table["guided"], table["hints"], table["assisted"]) == (True, True, True)
    crowded = {"game": "jambo", "seats": ["me", "friend"], "guided": True}
    assert refusal(server.http.post("/api/tables", json=crowded)) == (422, "guided-alone")


def test_nothing_that_opens_hands_works_while_the_game_runs(server):
    host, _ = server.friends("jambo", hints=True)
    for path, body in {"/review": {}, "/variation": {"at": 0, "moves": []}, "/branch": {"at": 0}}.items():
        assert refusal(host.post(path, **body)) == (409, "review-after-game")


def test_a_review_is_the_coach_s_and_is_worked_out_once(server):
    host = lost_game(server)
    assert ok(host.post("/review")) == {"progress": 0, "ahead": 0, "review": None}
    expected = review(karibu.replay(host.call("GET", "/record").text), seats=[0])
    assert reviewed(host) == expected
    assert [mistake["played"]["move"] for mistake in expected["verdicts"][0]["mistakes"]] == ["end"]
    assert ok(host.spectator.post("/review")) == {"progress": 1, "ahead": 0, "review": expected}
    assert host.call("DELETE").status_code == 204


@pytest.mark.slow
def test_a_stored_review_outlives_the_server_but_not_an_undo_or_its_format(serve, tmp_path):
    database = f"sqlite:///{tmp_path}/reviews.sqlite3"
    server = serve(database=database)
    host = lost_game(server)
    first = reviewed(host)
    server.restart()
    assert ok(host.post("/review"))["review"] == first

    engine = create_engine(database)
    with engine.begin() as connection:
        connection.execute(text("UPDATE reviews SET review = :old"), {"old": json.dumps({"format": 0})})
    engine.dispose()
    assert reviewed(host) == first

    ok(host.undoes(to=0))
    host.plays("sell tea+tea+tea")
    host.look(wait=20)
    host.plays("end")
    assert reviewed(host)["moments"][-1]["at"] == 3


def test_a_variation_shows_the_mover_s_view_and_changes_nothing(server):
    host = lost_game(server)
    before = host.look()["revision"]
    frame = ok(host.spectator.post("/variation", at=0, moves=["sell tea+tea+tea"]))
    mine, theirs = frame["view"]["players"]
    assert (frame["view"]["to_move"], mine["gold"], "hand" in theirs) == (0, 55, False)
    won = ok(host.post("/variation", at=0, moves=["sell tea+tea+tea", "sell salt+salt+salt", "end"]))
    assert won["view"]["result"]["winners"] == [0]
    assert host.look()["revision"] == before
    assert host.post("/variation", at=0, moves=["play lion"]).status_code == 422
    assert refusal(host.post("/variation", at=0, moves=["end", "end"])) == (422, "variation-over")
    for at in (1, 2):
        assert refusal(host.post("/variation", at=at, moves=[])) == (422, "no-decision-there")


def test_playing_on_makes_an_assisted_table_with_bots_for_the_other_people(server):
    host, friend = server.friends("jambo")
    host.plays("end")
    before = friend.look()["view"]
    friend.plays("draw")
    ok(friend.post("/seats/1/resign"))
    assert refusal(host.spectator.post("/branch", at=1)) == (401, "bad-token")
    table = Person(server, **ok(friend.post("/branch", at=1))).look()
    assert [seat["bot"] for seat in table["seats"]] == ["strong", None]
    assert (table["view"], table["assisted"], table["private"]) == (before, True, True)
    assert friend.look()["status"] == "over"


def test_playing_on_from_a_variation_keeps_its_moves(server):
    host, line = lost_game(server), ["sell tea+tea+tea", "sell salt+salt+salt", "end"]
    shown = ok(host.post("/variation", at=0, moves=line[:1]))
    assert Person(server, **ok(host.post("/branch", at=0, moves=line[:1]))).look()["view"] == shown["view"]
    assert refusal(host.post("/branch", at=0, moves=line)) == (422, "no-decision-there")


@pytest.mark.slow
def test_hints_have_limits(serve):
    server = serve(hints_per_minute=2, hint_queue=1)
    host = server.table("jambo", "me", "bot:novice")
    with ThreadPoolExecutor(2) as pool:
        answers = sorted(pool.map(asks_hint, [host] * 2), key=lambda answer: answer.status_code)
    ok(answers[0])
    assert refusal(answers[1]) == (429, "coach-busy")
    assert refusal(asks_hint(host)) == (429, "too-many-hints")


@pytest.mark.slow
def test_reviews_have_limits(serve):
    server = serve(review_queue=2, reviews_per_hour=2, review_seconds=1)
    slow, waiting, late = long_game(server), lost_game(server), lost_game(server)
    assert [ok(host.post("/review"))["ahead"] for host in (slow, waiting)] == [0, 1]
    assert refusal(late.post("/review")) == (429, "coach-busy")
    ended = eventually(lambda: (answer := slow.post("/review")).is_error and [answer])[0]
    assert refusal(ended) == (422, "review-too-slow")
    assert refusal(late.post("/review")) == (429, "too-many-reviews")
