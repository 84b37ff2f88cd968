"""Checking a position that is being set up."""

from tests.server.harness import ok


def check(server, **body):
    return server.http.post("/api/positions", json=body)


def test_a_position_is_shown_as_its_seat_sees_it(server):
    position = {"game": "jambo", "players": [{"hand": ["guard"]}, {"hand_size": 3}], "rules": {"supply": 4}}
    seen = ok(check(server, position=position, seat=0))
    mine, theirs = seen["view"]["players"]
    assert (mine["hand"], theirs["hand_size"], "hand" in theirs) == (["guard"], 3, False)
    assert (seen["rules"]["supply"], seen["guide"]["goal_gold"]) == (4, 60)


def test_an_opening_has_the_players_and_rules_that_were_asked_for(server):
    seen = ok(check(server, opening={"game": "livingstone", "players": 3, "rules": {"start_coins": 7}}))
    assert [player["money"] for player in seen["view"]["players"]] == [7, 7, 7]


def test_what_is_impossible_says_why(server):
    crowded = {"game": "jambo", "players": [{"wares": {"tea": 6, "salt": 1}}, {}]}
    bodies = [{"position": crowded}, {}, {"opening": {"game": "jambo"}, "seat": 2}]
    answers = [check(server, **body) for body in bodies]
    assert [(answer.status_code, answer.json()["code"]) for answer in answers] == [
        (422, "jambo-too-many-wares"),
        (422, "missing-key"),
        (422, "not-in-range"),
    ]
