"""Tournaments over HTTP, and where they meet the rest of the club."""

import csv
import io
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from sqlalchemy import delete, select, update

from karibu.server.store import schema
from tests.server.club import PASSWORD, Visitor, in_database, member, new_name, organiser, quick_member
from tests.server.harness import eventually, ok, refusal
from tests.server.tournaments import Cup, first_seat_wins, plan


def my_part(player):
    return ok(player.get("/tournaments/mine"))["tournaments"][0]


def my_table(player):
    return [each["table"] for each in ok(player.get("/tournaments/mine"))["tournaments"]]


def test_a_tournament_starts_by_itself_when_the_fourth_player_signs_up_and_runs_to_a_winner(server):
    cup = Cup(server, 3, system="round-robin", starts_at=0, pause_seconds=0)
    assert (cup.look()["status"], cup.look()["next_round_at"]) == ("sign-up", None)
    assert refusal(cup.organiser.post(f"{cup.path}/start", round=1)) == (409, "tournament-too-few")
    ok(cup.enters(quick_member(server)))
    order = list(cup.players.values())
    for number in (1, 2, 3):
        eventually(lambda number=number: cup.look()["round"] == number)
        for match in cup.look()["latest_round"]["matches"]:
            seats = [cup.players[seat["name"]] for seat in match["seats"]]
            later = max(seats, key=order.index)
            seen = ok(later.at(match["table"]).post(f"/seats/{seats.index(later)}/resign"))
            assert (seen["tournament"], seen["rated"]) == (cup.id, True)
    ended = cup.look()
    assert (ended["status"], ended["winners"]) == ("over", [order[0].name])
    assert [(each["name"], each["points"]) for each in ended["standings"]] == [
        (player.name, 3 - place) for place, player in enumerate(order)
    ]
    listed = next(each for each in ok(order[0].get("/tournaments"))["tournaments"] if each["id"] == cup.id)
    assert (listed["winners"], listed["entered"], my_table(order[0])) == ([order[0].name], True, [])
    assert refusal(cup.enters(quick_member(server))) == (409, "tournament-is-over")
    [downloaded] = ok(order[1].get("/account/data"))["tournaments"]
    assert (downloaded["name"], downloaded["rank"], downloaded["points"]) == ("Friday Cup", 2, 2)


def test_players_sit_in_the_seats_that_were_announced_at_tables_of_three_and_four(server):
    tables = Cup(server, 7, game="livingstone", clock={"days": 3}).starts(1)
    assert sorted(len(members) for _, members in tables) == [3, 4]
    for table, members in tables:
        assert [each.at(table).look()["seat"] for each in members] == list(range(len(members)))
        assert refusal(members[0].at(table).call("DELETE")) == (409, "resign-first")


def test_a_held_request_is_answered_when_a_round_begins_or_a_result_comes(server):
    cup = Cup(server)
    player = next(iter(cup.players.values()))
    with ThreadPoolExecutor() as threads:
        mark = ok(player.get("/tournaments/mine"))["mark"]
        held = threads.submit(Visitor(server, player.key).get, "/tournaments/mine", after=mark)
        tables = cup.starts(1)
        assert ok(held.result())["tournaments"][0]["round"] == 1
        held = threads.submit(Visitor(server).get, cup.path, after=ok(player.get(cup.path))["mark"])
        first_seat_wins(*tables[0])
        assert ok(held.result())["tournament"]["standings"][0]["points"] == 1


def test_a_second_tap_starts_no_second_round_and_is_logged_once(server):
    cup = Cup(server)
    tables = cup.plays_round(1)
    assert [table for table, _ in cup.starts(1)] == [table for table, _ in tables]
    log = schema.organiser_log.c
    who = select(schema.members.c.person_id).where(schema.members.c.name == cup.organiser.name)
    acts = select(log.act).where(log.organiser_id.in_(who)).order_by(log.at)
    assert in_database(server, lambda at: at.scalars(acts).all()) == [
        "tournament-announced",
        "tournament-hurried",
    ]


def test_a_late_entry_is_paired_next_and_a_withdrawn_player_finishes_their_game(server):
    cup = Cup(server, rounds=3)
    tables = cup.starts(1)
    late, (table, (leaver, _)) = quick_member(server), tables[0]
    ok(cup.enters(late))
    ok(leaver.call("DELETE", f"{cup.path}/entry"))
    assert (my_table(leaver), my_table(late)) == ([table], [None])
    for each in tables:
        first_seat_wins(*each)
    assert my_table(leaver) == []
    playing = [player for _, members in cup.starts(2) for player in members]
    assert late in playing
    assert leaver not in playing
    assert (cup.standing(leaver)["points"], cup.standing(late)["points"]) == (1, 0.5)
    assert refusal(cup.enters(quick_member(server))) == (409, "tournament-too-late")


@pytest.mark.slow
def test_a_no_show_loses_unrated_and_is_withdrawn_until_they_come_back(serve):
    server = serve()
    cup = Cup(server, no_show_seconds=5)
    table, (absent, rival) = cup.starts(1)[0]
    eventually(lambda: cup.standing(absent)["withdrawn"] == "no-show")
    seen = rival.at(table).look()
    assert (seen["outcome"]["reason"], seen["rated"], cup.standing(rival)["points"]) == ("time", False, 1)
    assert not in_database(server, lambda at: at.execute(select(schema.ratings)).all())
    assert (my_part(absent)["missed_table"], my_part(rival)["missed_table"]) == (table, None)
    ok(cup.enters(absent))
    assert (cup.standing(absent)["withdrawn"], my_part(absent)["missed_table"]) == (None, None)


def test_a_player_hears_of_their_bye_while_that_round_is_played(server):
    cup = Cup(server, 5)
    tables = cup.starts(1)
    told = [name for name, player in cup.players.items() if my_part(player)["bye"]]
    assert told == cup.look()["latest_round"]["byes"] != []
    for table in tables:
        first_seat_wins(*table)
    assert not my_part(cup.players[told[0]])["bye"]


def test_suspended_and_deleted_members_are_not_paired_and_a_new_name_shows(server):
    cup = Cup(server, 5)
    leaver = member(server)
    ok(cup.enters(leaver))
    tables = cup.starts(1)
    assert leaver.post("/account/delete", password=PASSWORD).is_success
    for table, members in tables:
        if leaver not in members:
            first_seat_wins(table, members)
    suspended, renamed, *_ = cup.players.values()
    ok(cup.organiser.patch(f"/organiser/members/{quote(suspended.name)}", suspended=True))
    ok(cup.organiser.patch(f"/organiser/members/{quote(renamed.name)}", name=(name := new_name())))
    renamed.name, cup.players[name] = name, renamed
    playing = {player for _, members in cup.starts(2) for player in members}
    assert playing == set(cup.players.values()) - {leaver, suspended}
    gone = {each["name"]: each["withdrawn"] for each in cup.look()["standings"] if each["withdrawn"]}
    assert gone == {None: "removed", suspended.name: "removed"}
    assert refusal(cup.enters(suspended)) == (403, "club-suspended")


def test_a_voided_game_gives_no_points_even_after_the_end(server):
    cup = Cup(server, rounds=1)
    (table, (winner, _)), (_, (other, _)) = cup.plays_round(1)
    assert set(cup.look()["winners"]) == {winner.name, other.name}
    assert cup.organiser.post(f"/results/{table}/void").is_success
    assert cup.look()["winners"] == [other.name]
    assert cup.standing(winner)["scores"] == [{"kind": "void", "points": 0, "table": table}]


@pytest.mark.slow
def test_a_table_that_is_erased_does_not_hold_up_its_round(serve):
    server = serve()
    cup = Cup(server, rounds=1)
    (lost, _), played = cup.starts(1)
    first_seat_wins(*played)
    in_database(server, lambda at: at.execute(delete(schema.tables).where(schema.tables.c.id == lost)))
    eventually(lambda: cup.look()["status"] == "over")
    assert cup.look()["winners"] == [played[1][0].name]


def test_a_damaged_tournament_holds_up_neither_its_games_nor_other_tournaments(server):
    cup = Cup(server)
    table, members = cup.starts(1)[0]
    damage = update(schema.tournaments).filter_by(id=cup.id).values(state="{", stamp=1000)
    in_database(server, lambda at: at.execute(damage))
    assert refusal(members[0].get(cup.path)) == (409, "tournament-damaged")
    first_seat_wins(table, members)
    other = Cup(server, starts_at=0)
    eventually(lambda: other.look()["round"])
    assert other.id in [each["id"] for each in ok(members[0].get("/tournaments"))["tournaments"]]


def test_the_organiser_changes_the_plan_withdraws_a_player_and_ends_it_early(server):
    cup = Cup(server, 5)
    changed = plan(name="Spring Cup", rounds=5, rated=False)
    assert ok(cup.organiser.call("PUT", cup.path, changed))["tournament"]["rounds"] == 5
    assert refusal(cup.organiser.call("PUT", cup.path, plan(most_players=4))) == (
        409,
        "tournament-more-entered",
    )
    gone = next(iter(cup.players))
    assert ok(cup.organiser.call("DELETE", f"{cup.path}/players/{quote(gone)}"))["tournament"]["players"] == 4
    tables = cup.starts(1)
    assert not tables[0][1][0].at(tables[0][0]).look()["rated"]
    assert refusal(cup.organiser.call("PUT", cup.path, changed)) == (409, "tournament-has-begun")
    assert ok(cup.organiser.post(f"{cup.path}/end"))["tournament"]["status"] == "playing"
    for each in tables:
        first_seat_wins(*each)
    assert cup.look()["status"] == "over"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"rules": "mine"}, "unknown-preset"),
        ({"name": "x" * 61}, "text-too-long"),
        ({"name": " "}, "text-empty"),
        ({"system": "round-robin", "rounds": 3}, "tournament-rounds-are-swiss"),
        ({"starts_at": time.time() + 400 * 86_400}, "tournament-too-far-off"),
        ({"most_players": 201}, "bad-field"),
        ({"clock": None}, "bad-field"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(server, changes, code):
    assert refusal(organiser(server).post("/tournaments", **plan(**changes))) == (422, code)


@pytest.mark.parametrize("id", ["0" * 20, "%00", "%FF", "é"])
def test_an_unknown_tournament_is_not_found(server, id):
    assert refusal(Visitor(server).get(f"/tournaments/{id}")) == (404, "tournament-unknown")


def test_the_csv_has_every_round_and_keeps_a_name_as_text(server):
    names = [new_name(start) for start in ("=SUM(A1)", 'Zoë, "Z"', "@home", "a;+1")]
    cup = Cup(server, names, rounds=2)
    (_, (winner, _)), _ = cup.plays_round(1)
    answer = Visitor(server).get(f"{cup.path}/standings.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b"\xef\xbb\xbfrank,name,points,buchholz,")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {
        f"'{names[0]}",
        names[1],
        f"'{names[2]}",
        names[3].replace(";", ";'"),
    }
    assert [row["round_1"] for row in rows] == ["1", "1", "0", "0"]
    assert ok(winner.get(f"{cup.path}/rounds/1"))["matches"][0]["seats"][0]["points"] == 1
    assert refusal(winner.get(f"{cup.path}/rounds/2")) == (404, "tournament-no-such-round")
