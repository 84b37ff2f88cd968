"""My reviewed mistakes, as puzzles."""

import pytest

from tests.server.endgames import LAST_GIFT, LAST_SALES, thrown_away
from tests.server.harness import eventually, new_key, ok, refusal

SALES = ["sell salt+salt+salt", "sell tea+tea+tea"]


def listed(server, key, game="jambo"):
    return ok(server.http.post(f"/api/learn/{game}/mistakes", json={"owner_keys": [key]}))["mistakes"]


def review(person):
    return eventually(lambda: ok(person.post("/review"))["review"])


@pytest.mark.slow
def test_a_mistake_is_listed_once_reviewed_and_either_winning_line_mends_it(server):
    key = new_key()
    me = server.table("jambo", "me", "bot:novice", record=thrown_away(LAST_SALES, "end"), owner_key=key)
    assert listed(server, key) == []
    assert refusal(me.post("/mistakes/0")) == (404, "learn-no-such-mistake")
    coachs = review(me)["verdicts"][0]["mistakes"][0]["better"]["move"]
    [mistake] = listed(server, key)
    assert (mistake["table"], mistake["at"], mistake["played"]["code"]) == (me.id, 0, "jambo-move-end")
    assert listed(server, key, "livingstone") == listed(server, new_key()) == []

    def tries(*moves):
        answer = ok(me.using(key).post("/mistakes/0", moves=moves))
        assert all("hand" not in frame["view"]["players"][1] for frame in answer["frames"])
        return answer["mistake"] and answer["mistake"]["code"], answer["done"]

    [other] = set(SALES) - {coachs}
    assert tries() == tries(other) == tries(other, coachs) == (None, False)
    assert tries(coachs) == tries(other, coachs, "end") == (None, True)
    assert tries("end") == ("page-mistake-again", False)
    assert tries(other, "end") == ("page-puzzle-best-loses", False)
    assert ok(me.post("/mistakes/0", moves=[other]))["suggested"] == [coachs]
    assert refusal(me.post("/mistakes/0", moves=[*SALES, "end", "end"])) == (422, "learn-already-done")
    assert refusal(me.post("/mistakes/1")) == (404, "learn-no-such-mistake")
    assert me.spectator.post("/mistakes/0").status_code == 401


@pytest.mark.slow
def test_a_gift_that_was_not_given_is_mended_only_by_one_that_is_large_enough(server):
    me = server.table(
        "livingstone", "me", "bot:novice", "bot:novice", record=thrown_away(LAST_GIFT, "coins 6", "end")
    )
    review(me)
    assert (
        ok(me.post("/mistakes/1", moves=["donate 2", "end"]))["mistake"]["code"] == "page-puzzle-best-loses"
    )
    assert ok(me.post("/mistakes/1", moves=["donate 6"]))["done"]
