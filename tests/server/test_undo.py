import pytest

import karibu
from tests.server.harness import ok, play_out, refusal


def die(person):
    return person.look()["view"]["dice"][0]


def test_my_own_step_is_taken_back_at_once_and_the_version_still_rises(server):
    ana, ben = server.friends("livingstone")
    before = ana.look()
    assert before["undo"] is None
    assert ana.plays(f"coins {die(ana)}")["undo"] == {
        "to": 0,
        "seat": 0,
        "count": 1,
        "free": True,
        "needs_consent": False,
    }
    assert refusal(ben.undoes(to=0)) == (403, "undo-not-yours")
    after = ok(ana.undoes())
    assert (after["view"], after["version"], after["assisted"]) == (before["view"], 2, False)
    assert refusal(ana.undoes()) == (409, "nothing-to-undo")


def test_a_client_learns_how_much_of_its_log_an_undo_has_cut(server):
    me = server.table("livingstone", "me", "me")
    known = me.plays("donate 1", "donate 1")["version"]
    ok(me.undoes())
    me.plays("donate 2")
    table = me.look(since=known)
    assert (table["since_move"], {event["move"] for event in table["events"]}) == (1, {2})


def test_against_bots_an_undo_goes_back_past_their_moves(server):
    me = server.table("livingstone", "me", "bot:random")
    before = me.plays(f"coins {die(me)}")
    me.plays("end")
    table = me.look(wait=20)
    assert table["undo"] == {
        "to": 1,
        "seat": 0,
        "count": table["move_count"] - 1,
        "free": False,
        "needs_consent": False,
    }
    after = ok(me.undoes())
    assert (after["view"], after["assisted"]) == (before["view"], True)


@pytest.mark.slow
def test_an_undo_is_no_way_to_draw_again_even_across_a_restart(serve, new_database):
    server = serve(database=new_database())
    me = server.table(
        "livingstone", "me", "me", position={"game": "livingstone", "dice": [6], "players": [{}, {}]}
    )
    drawn = me.plays("mine 6")["view"]
    for _ in range(2):
        ok(me.undoes())
        server.restart()
        assert me.plays("mine 6")["view"] == drawn
    game = karibu.replay(me.call("GET", "/record").text)
    assert (game.view(0), game.assisted) == (drawn, True)


def test_an_undo_past_something_hidden_needs_everyone_s_consent(server):
    ana, ben, cy = server.friends("livingstone", 3)
    assert ana.plays(f"mine {die(ana)}")["undo"]["needs_consent"]
    assert ok(ana.undoes())["undo_request"] == {"seat": 0, "to": 0, "count": 1, "waiting_for": [1, 2]}
    assert ok(ana.post("/undo/consent", to=0, agree=True))["move_count"] == 1
    assert refusal(ben.post("/undo/consent", to=1, agree=True)) == (409, "no-undo-request")
    assert ok(ben.post("/undo/consent", to=0, agree=True))["undo_request"]["waiting_for"] == [2]
    table = ok(cy.post("/undo/consent", to=0, agree=True))
    assert (table["move_count"], table["undo_request"], table["assisted"]) == (0, None, True)


def test_a_refusal_or_a_move_ends_the_request(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw")
    ok(ana.undoes())
    table = ok(ben.post("/undo/consent", to=0, agree=False))
    assert (table["move_count"], table["undo_request"]) == (1, None)
    assert ana.notices()[-1] == "undo-refused"
    ok(ana.undoes())
    assert ana.plays("keep")["undo_request"] is None


def test_only_a_private_game_can_be_taken_up_again_after_its_end(server):
    choose = karibu.bot("random", seed=1).choose
    short = {"tent_prices": [1]}
    alone, friends = (
        server.table("livingstone", "me", "me", rules=short),
        server.friends("livingstone", rules=short),
    )
    play_out([alone], choose)
    play_out(friends, choose)
    table = ok(alone.undoes())
    assert (table["status"], table["outcome"]) == ("playing", None)
    assert refusal(friends[0].undoes(to=0)) == (409, "game-over")


@pytest.mark.slow
def test_a_friend_who_is_asked_for_a_reaction_must_agree_to_an_undo(server):
    tables = (server.friends("jambo", reactions="timed", reaction_seconds=60) for _ in range(20))
    ana, ben, purchase = next(
        (ana, ben, move)
        for ana, ben in tables
        for move in ana.look()["view"]["legal_moves"]
        if move.startswith("buy")
    )
    assert ana.plays(purchase)["undo"] == {
        "to": 0,
        "seat": 0,
        "count": 1,
        "free": False,
        "needs_consent": True,
    }
    assert ok(ana.undoes())["move_count"] == 1
    assert ben.look()["undo_request"]["waiting_for"] == [1]
