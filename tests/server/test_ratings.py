"""Results, ratings, the ladder and profiles, over HTTP."""

import subprocess

import pytest

import karibu
from karibu.club import bot_ratings
from karibu.engine.recordlines import read_tags
from tests.server.club import PASSWORD, Visitor, member, organiser, quick_member
from tests.server.harness import karibu_command, ok, play_out, refusal
from tests.server.test_rated import rated_game, rated_table, resigns, seat_of


def profile(who, asker=None):
    return ok((asker or Visitor(who.server)).get(f"/members/{who.name}"))


def beats(winner, loser, **options):
    won, lost = rated_game(winner, loser, **options)
    resigns(lost)
    return won, lost


def test_a_rated_game_moves_both_ratings_once(server):
    ana, bo = quick_member(server), quick_member(server)
    assert profile(ana)["ratings"] == {}
    won, lost = beats(ana, bo)
    resigns(lost)
    ok(won.post("/chat", text="Thanks"))
    anas, bos = profile(ana, bo), profile(bo)
    assert anas["ratings"] == {
        "jambo": {"rating": 1581, "provisional": True, "games": 1, "wins": 1, "rank": None}
    }
    assert (bos["ratings"]["jambo"]["rating"], bos["ratings"]["jambo"]["games"]) == (1419, 1)
    assert [point["rating"] for point in anas["charts"]["jambo"]] == [1500, 1581]
    assert anas["against_me"]["jambo"] == {"name": bo.name, "bot": None, "ahead": 1, "level": 0, "behind": 0}
    assert [(rival["name"], rival["behind"]) for rival in bos["rivals"]["jambo"]] == [(ana.name, 1)]
    assert refusal(ana.get("/members/nobody at all")) == (404, "club-no-such-member")


def test_a_friendly_game_is_not_rated(server):
    ana = quick_member(server)
    me = ana.at(ok(ana.post("/tables", game="jambo", seats=["me", "bot:random"], owner_key=ana.key))["id"])
    resigns(me)
    assert profile(ana)["ratings"] == {}


def test_a_result_and_its_record_outlive_the_table_and_an_account(server):
    ana, bo = quick_member(server), member(server)
    won, _ = beats(ana, bo)
    seat = seat_of(won)
    assert won.call("DELETE").is_success
    assert bo.post("/account/delete", password=PASSWORD).is_success
    assert won.spectator.call("GET").status_code == 404
    [result] = ok(ana.get(f"/members/{ana.name}/results"))["results"]
    assert not result["has_table"]
    assert {(each["name"], each["place"], each["change"]) for each in result["seats"]} == {
        (ana.name, 1, 81),
        (None, 2, -81),
    }
    record = ana.get(f"/results/{won.id}/record").text
    assert karibu.replay(record).name == "jambo"
    assert read_tags(record)[f"seat-{seat}"] == f"person:{ana.name}"
    assert bo.name not in record
    assert [each["id"] for each in ok(ana.get("/account/data"))["results"]] == [won.id]


def test_a_closed_table_s_record_is_for_its_players(server):
    ana, bo = quick_member(server), quick_member(server)
    won, _ = beats(ana, bo, spectators=False)
    assert refusal(quick_member(server).get(f"/results/{won.id}/record")) == (403, "lobby-no-spectators")
    assert bo.get(f"/results/{won.id}/record").is_success
    assert [ok(each.get(f"/results/{won.id}"))["has_table"] for each in (bo, Visitor(server))] == [
        True,
        False,
    ]


def test_whoever_resigns_comes_last_and_a_game_that_is_played_out_ranks_the_rest(server):
    people = rated_game(quick_member(server), quick_member(server), quick_member(server), game="livingstone")
    resigns(people[0])
    table = play_out(people[1:], karibu.bot("novice", seed=1).choose)
    seats = ok(Visitor(server).get(f"/results/{table['id']}"))["seats"]
    assert seats[seat_of(people[0])]["place"] == 3
    assert [n for n, seat in enumerate(seats) if seat["place"] == 1] == table["outcome"]["winners"]
    assert [seat["score"] for seat in seats] == table["view"]["result"]["scores"]


def test_a_bot_s_rating_is_fixed_and_a_loss_to_a_weak_one_costs_more(server):
    after = {}
    for level in ("novice", "master"):
        ana = quick_member(server)
        me = rated_table(ana, seats=["me", f"bot:{level}"])
        resigns(me)
        after[level] = profile(ana)["ratings"]["jambo"]["rating"]
        [bot] = [seat for seat in ok(ana.get(f"/results/{me.id}"))["seats"] if seat["bot"]]
        assert (bot["rating"], bot["change"]) == (bot_ratings.of_game("jambo")[level], None)
    assert after["novice"] < after["master"] < 1500


def test_a_rematch_counts_only_if_both_take_it_up(server):
    ana, bo = quick_member(server), quick_member(server)
    won, _ = beats(ana, bo)
    declined = ok(won.post("/rematch"))["id"]
    assert refusal(ana.at(declined).call("DELETE")) == (409, "resign-first")
    assert bo.at(declined).call("DELETE").is_success
    ignored = ok(won.post("/rematch"))["id"]
    resigns(ana.at(ignored))
    assert profile(ana)["ratings"]["jambo"]["games"] == 1
    agreed = ok(ana.at(ignored).post("/rematch"))["id"]
    assert ok(bo.at(ignored).post("/rematch"))["id"] == agreed
    assert refusal(bo.at(agreed).call("DELETE")) == (409, "resign-first")
    resigns(bo.at(agreed))
    assert profile(ana)["ratings"]["jambo"]["games"] == 2


@pytest.mark.slow
def test_the_ladder_a_void_game_and_a_rebuild(serve):
    server = serve()
    ana, bo, cy = (quick_member(server, name) for name in ("Ana", "Bo", "Cy"))
    first, _ = beats(bo, ana)
    for number in range(20):
        beats(*((bo, ana) if number % 3 == 0 else (ana, bo)))
    lucky, _ = beats(cy, ana)

    def ladder():
        return ok(ana.get("/ladders/jambo"))["members"]

    assert ladder()[-1]["rating"] > ladder()[0]["rating"], "a newcomer does not top the ladder"
    assert [rung["rank"] for rung in ladder()] == [1, 2, None]
    assert [profile(each)["ratings"]["jambo"]["rank"] for each in (ana, bo)] == [
        next(rung["rank"] for rung in ladder() if rung["name"] == each.name) for each in (ana, bo)
    ]
    page = ok(ana.get("/members/Ana/results"))
    rest = ok(ana.get("/members/Ana/results", before=page["results"][-1]["number"]))
    assert (page["more"], rest["more"], len(rest["results"]), rest["results"][-1]["id"]) == (
        True,
        False,
        2,
        first.id,
    )

    assert refusal(ana.post(f"/results/{lucky.id}/void")) == (403, "club-organisers-only")
    chief = organiser(server)
    for voided in (lucky, lucky, first):
        assert chief.post(f"/results/{voided.id}/void", reason="A test").status_code == 204
    assert [(rung["name"], rung["games"]) for rung in ladder()] == [("Ana", 20), ("Bo", 20)]
    assert ok(cy.get(f"/results/{lucky.id}"))["void"]
    assert [entry["act"] for entry in ok(cy.get("/account"))["acts"]] == ["void"]

    before = ladder()
    done = subprocess.run(**karibu_command(server.folder, "rebuild-ratings"), capture_output=True)
    assert (done.stdout, ladder()) == ("The ratings have been rebuilt from 22 results.\n", before)
