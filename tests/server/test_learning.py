"""Lessons, puzzles and my progress."""

import karibu
from karibu.bots.levels import next_level
from karibu.coach.puzzles.collection import puzzles
from tests.server.endgames import LAST_SALES
from tests.server.harness import new_key, ok, refusal


def tries(server, path, **body):
    return server.http.post(f"/api/learn/jambo/{path}", json=body)


def test_a_lesson_plays_a_right_move_and_explains_a_wrong_one(server):
    first = ok(server.http.get("/api/learn/jambo"))["lessons"][0]["name"]
    answer = ok(tries(server, f"lessons/{first}", moves=["BUY tea+tea+tea", "end"]))
    assert (answer["played"], answer["mistake"]["code"]) == (
        ["buy tea+tea+tea"],
        "page-lesson-jambo-wrong-end",
    )
    assert answer["suggested"] == ["sell tea+tea+tea"]
    assert tries(server, f"lessons/{first}", moves=["dance"]).status_code == 422
    assert refusal(tries(server, f"lessons/{first}", scene=9)) == (404, "learn-no-such-lesson")
    assert refusal(server.http.get("/api/learn/chess")) == (404, "no-such-route")


def test_a_puzzle_is_solved_without_showing_the_rivals_hand(server):
    puzzle = next(iter(puzzles("jambo").values()))
    answer = ok(tries(server, f"puzzles/{puzzle.id}", moves=puzzle.solution))
    assert answer["done"]
    assert "hand" not in answer["frames"][0]["view"]["players"][1 - answer["seat"]]
    assert refusal(tries(server, "puzzles/none")) == (404, "learn-no-such-puzzle")


def test_progress_counts_my_unassisted_games_by_level(server):
    key = new_key()
    server.table("jambo", "me", "bot:novice", owner_key=key)  # It is not finished.
    for level, options in (
        ("novice", {}),
        ("casual", {"guided": True}),
        ("strong", {"position": LAST_SALES}),
    ):
        ok(server.table("jambo", "me", f"bot:{level}", owner_key=key, **options).post("/seats/0/resign"))
    ok(server.table("jambo", "me", "bot:master", owner_key=new_key()).post("/seats/0/resign"))
    progress = ok(tries(server, "progress", owner_keys=[key]))
    assert [(row["level"], row["played"], row["won"]) for row in progress["levels"]] == [
        ("gentle", 0, 0),
        ("beginner", 0, 0),
        ("novice", 1, 0),
        ("learner", 0, 0),
        ("apprentice", 0, 0),
        ("casual", 0, 0),
        ("skilled", 0, 0),
        ("strong", 0, 0),
        ("master", 0, 0),
    ]
    assert progress["next_level"] == "gentle"


def test_an_opened_record_is_no_result_whether_or_not_it_was_finished(server):
    key = new_key()
    played = server.table("jambo", "me", "bot:novice")
    ok(played.post("/seats/0/resign"))
    finished = server.table(
        "jambo", "me", "bot:novice", owner_key=key, record=played.call("GET", "/record").text
    )
    assert finished.look()["status"] == "over"
    seen = karibu.new_game("jambo", seed=1).record(seat=0)
    ok(server.table("jambo", "me", "bot:novice", owner_key=key, record=seen).post("/seats/0/resign"))
    assert not any(row["played"] for row in ok(tries(server, "progress", owner_keys=[key]))["levels"])


def test_two_wins_in_the_last_five_suggest_the_next_level():
    assert next_level({"novice": [True, False, False, False, True]}) == "learner"
    assert next_level({"novice": [True, False, False, False, False, True]}) == "gentle"
    assert next_level({"strong": [True, True], "master": [True, True]}) == "master"
