"""The analysis board over HTTP: who may open, read and change a study, and that it lasts."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import karibu
from tests.server.club import PASSWORD, member
from tests.server.harness import new_key, ok, refusal

POSITION = {"game": "livingstone", "players": [{}, {}], "dice": [1, 2, 3, 6]}


class Analyst:
    """One owner key, at one study."""

    def __init__(self, server, id=None, key=None):
        self.server, self.id, self.key = server, id, key or new_key()

    def ask(self, method, path="", body=None, **query):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.server.http.request(
            method, f"/api/studies{path}", json=body, params=query, headers=headers
        )

    def opens(self, **source):
        opened = ok(self.ask("POST", body=source))
        self.id = opened["id"]
        return opened

    def get(self, path="", **query):
        return self.ask("GET", f"/{self.id}{path}", **query)

    def at(self, node, action, **body):
        return self.ask("POST", f"/{self.id}/nodes/{node}/{action}", body)

    def listed(self):
        return [study["id"] for study in ok(self.ask("GET"))["studies"]]


def test_a_study_is_saved_from_its_first_change_and_reads_back_from_its_record(server):
    me = Analyst(server)
    me.opens(position=POSITION)
    assert me.listed() == []
    dug = ok(me.at(0, "moves", moves=["mine 2"]))["node"]
    red = ok(me.at(dug, "chance", chance=[{"kind": "stones", "items": ["red", "red"]}], replace=True))["node"]
    ok(me.at(red, "comment", text="Two <b>reds</b> # at once"))
    safe = ok(me.at(0, "moves", moves=["coins 6", "end"]))["node"]
    saved = ok(me.at(safe, "promotion"))
    assert [node["move"] for node in saved["nodes"]] == [None, "coins 6", "end", "mine 2"]
    assert me.listed() == [me.id]
    assert ok(me.get(f"/nodes/{red}"))["view"]["players"][0]["gems"] == {"red": 2}

    text = me.get("/record").text
    read = ok(server.http.post("/api/files", content=text.encode("utf-16")))
    assert (read["is_study"], read["move_count"]) == (True, 2)
    assert me.opens(record=read["record"])["nodes"][-1]["comment"] == "Two <b>reds</b> # at once"
    assert me.get("/record").text == text


def test_whoever_has_the_link_may_read_and_copy_but_not_change(server):
    me = Analyst(server)
    me.opens(game="jambo")
    drawn = ok(me.at(0, "moves", moves=["draw"]))["node"]
    friend = Analyst(server, me.id)
    assert (ok(me.get())["mine"], ok(friend.get())["mine"]) == (True, False)
    assert refusal(friend.at(0, "moves", moves=["end"])) == (403, "study-not-yours")
    assert refusal(friend.ask("DELETE", f"/{me.id}")) == (403, "study-not-yours")
    assert friend.opens(study=me.id)["nodes"] == ok(me.get())["nodes"]
    ok(friend.ask("DELETE", f"/{friend.id}/nodes/{drawn}"))
    assert len(ok(me.get())["nodes"]) == 2
    assert me.ask("DELETE", f"/{me.id}").status_code == 204
    assert refusal(me.get()) == (404, "study-not-found")


def test_a_running_game_opens_for_nobody_and_a_finished_one_at_any_move(server):
    host, friend = server.friends("jambo")
    host.plays("draw", "keep")
    me = Analyst(server, key=host.token)
    assert refusal(me.ask("POST", body={"table": host.id})) == (409, "study-game-not-over")
    ok(friend.post("/seats/1/resign"))
    opened = me.opens(table=host.id, at=1, moves=["discard"])
    assert [node["move"] for node in opened["nodes"]][:3] == [None, "draw", "keep"]
    assert karibu.replay(me.get("/record", node=opened["node"]).text).history() == [
        (0, "draw"),
        (0, "discard"),
    ]
    assert refusal(me.ask("POST", body={"table": host.id, "at": 99})) == (422, "study-no-such-move")


def test_a_game_without_spectators_opens_only_for_its_players(server):
    host, friend = server.friends("jambo", spectators=False)
    ok(friend.post("/seats/1/resign"))
    me = Analyst(server)
    assert refusal(me.ask("POST", body={"table": host.id})) == (403, "lobby-no-spectators")
    assert me.opens(table=host.id, token=friend.token)["game"] == "jambo"


def test_a_members_studies_are_in_their_data_and_go_with_their_account(server):
    ana = member(server)
    me = Analyst(server, key=ana.key)
    me.opens(position=POSITION)
    ok(me.at(0, "comment", text="Mine"))
    assert [study["record"] for study in ok(ana.get("/account/data"))["studies"]] == [me.get("/record").text]
    assert ana.post("/account/delete", password=PASSWORD).status_code == 204
    assert refusal(Analyst(server, me.id).get()) == (404, "study-not-found")


def test_a_key_that_adopts_another_gets_its_studies(server):
    old, new = Analyst(server), Analyst(server)
    old.opens(position=POSITION)
    ok(old.at(0, "comment", text="Mine"))
    for _ in range(2):
        headers = {"Authorization": f"Bearer {new.key}"}
        ok(server.http.post("/api/keys/adopt", json={"keys": [old.key]}, headers=headers))
    assert new.listed() == old.listed() == [old.id]


def test_changes_from_several_windows_at_once_are_all_kept(server):
    me = Analyst(server)
    me.opens(position=POSITION)
    moves = [f"coins {die}" for die in POSITION["dice"]] * 2
    with ThreadPoolExecutor(len(moves)) as windows:
        list(windows.map(lambda move: ok(me.at(0, "moves", moves=[move])), moves))
    assert sorted(node["move"] for node in ok(me.get())["nodes"][1:]) == sorted(set(moves))


def test_bad_input_is_refused_and_changes_nothing(server):
    me = Analyst(server)
    before = me.opens(position=POSITION, moves=["mine 1"])
    for refused, code in [
        (me.at(0, "moves", moves=["coins 6", "coins 5"]), "livingstone-"),
        (me.at(7, "moves", moves=["end"]), "study-no-such-move"),
        (me.at(0, "chance", chance=[{"kind": "roll", "items": ["1"]}]), "study-at-start"),
        (me.at(1, "chance", chance=[{"kind": "roll", "items": ["1"]}]), "record-spare-outcome"),
        (me.at(1, "chance", chance=[{"kind": "stones", "items": ["gold"]}]), "unknown-name"),
        (me.at(1, "comment", text="x" * 2001), "text-too-long"),
        (me.at(1, "comment", text="\0"), "text-not-plain"),
        (me.at(1, "analysis", knowledge="2"), ""),
        (me.ask("POST", body={"game": "jambo", "record": "x"}), "bad-field"),
    ]:
        assert refusal(refused)[0] == 422
        assert refusal(refused)[1].startswith(code)
    assert ok(me.get()) == before | {"node": 0}


@pytest.mark.slow
def test_studies_last_through_a_restart_within_their_limits_and_are_analysed(serve):
    server = serve(studies_per_person=1, analysis_milliseconds=30)
    me = Analyst(server)
    kept = me.opens(position=POSITION)["id"]
    ok(me.at(0, "comment", text="Kept"))
    drafts = [me.opens(position=POSITION)["id"] for _ in range(11)]
    assert refusal(me.at(0, "comment", text="One too many")) == (409, "study-too-many-studies")
    server.restart()
    assert [me.ask("GET", f"/{id}").status_code for id in (kept, *drafts[:2])] == [200, 404, 200]
    first, second = (ok(me.at(0, "analysis", knowledge="all")) for _ in range(2))
    assert "coins 6" in [advice["move"] for advice in first["moves"]]
    assert 0 < first["tries"] < second["tries"]
