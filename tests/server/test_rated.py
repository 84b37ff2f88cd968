"""A rated game is fair, and its result is kept."""

import pytest

from tests.server.club import Visitor, organiser, quick_member
from tests.server.endgames import LAST_SALES
from tests.server.harness import Person, new_key, ok, refusal


def rated_table(host, game="jambo", seats=("me", "friend"), **options):
    made = ok(host.post("/tables", game=game, seats=seats, rated=True, **options))
    return Person(host.server, made["id"], host.key, made["invite"])


def rated_game(*members, game="jambo", **options):
    """Each member at the table, with the host first."""
    host = rated_table(members[0], game, ["me", *["friend"] * (len(members) - 1)], **options)
    for other in members[1:]:
        ok(other.at(host.id).post("/join", invite=host.invite))
    return [host, *(other.at(host.id) for other in members[1:])]


def seat_of(person):
    return person.look()["seat"]


def hand_of(person):
    seen = person.look()
    return seen["view"]["players"][seen["seat"]]["hand"]


def resigns(person):
    return ok(person.post(f"/seats/{seat_of(person)}/resign"))


def to_move(people):
    return next(person for person in people if person.look()["my_turn"])


def test_only_members_play_rated_games(server):
    guest = Visitor(server, new_key())
    asked = guest.post("/tables", game="jambo", seats=["me", "friend"], rated=True)
    assert refusal(asked) == (401, "fair-members-only")
    host = rated_table(quick_member(server))
    assert refusal(guest.at(host.id).post("/join", invite=host.invite)) == (401, "fair-members-only")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"hints": True}, "fair-no-hints"),
        ({"seats": ["me", "bot:novice"], "guided": True}, "fair-no-hints"),
        ({"rules": {"actions": 6}}, "fair-needs-preset"),
        ({"seats": ["me", "bot:novice"], "position": LAST_SALES}, "fair-needs-preset"),
        ({"seats": ["me", "me"]}, "fair-one-seat"),
        ({"seats": ["friend", "friend"]}, "fair-one-seat"),
    ],
)
def test_a_rated_table_takes_no_unfair_setting(server, options, code):
    body = {"game": "jambo", "seats": ["me", "friend"], "rated": True} | options
    assert refusal(quick_member(server).post("/tables", **body)) == (422, code)


def test_seats_are_drawn_and_cards_are_dealt_when_the_table_is_full(server):
    ana, bo = quick_member(server), quick_member(server)
    seats, kept_hand = set(), True
    for _ in range(60):  # The odds against one seat every time are 2 to the 59th.
        host = rated_table(ana)
        hand = hand_of(host)
        joined = ok(bo.at(host.id).post("/join", invite=host.invite, name="Someone else"))
        seen = host.look()
        assert seen["seat"] == 1 - joined["seat"]
        assert seen["seats"][joined["seat"]]["name"] == bo.name
        seats.add(seen["seat"])
        kept_hand &= hand in (hand_of(host), hand_of(bo.at(host.id)))
        if len(seats) == 2 and not kept_hand:
            return
    pytest.fail("the seats or the hands never changed")


def test_a_member_cannot_take_two_seats(server):
    ana = quick_member(server)
    host = rated_table(ana)
    ok(host.post("/seats/0/link", revoke=True, owner_key=new_key()))
    assert ok(host.post("/join", invite=host.invite))["seat"] == 0
    assert host.look()["status"] == "waiting"


def test_the_host_has_no_power_over_another_s_seat(server):
    host, rival = rated_game(quick_member(server), quick_member(server), away_seconds=1, reaction_seconds=0.1)
    theirs = f"/seats/{seat_of(rival)}"
    assert refusal(host.post(f"{theirs}/link")) == (403, "fair-seat-is-theirs")
    assert refusal(host.call("DELETE", theirs)) == (403, "fair-seat-is-theirs")
    assert refusal(host.call("PUT", f"{theirs}/bot", {"level": "random"})) == (403, "not-away")
    assert refusal(host.call("DELETE")) == (409, "resign-first")
    assert host.look()["away_seconds"] == 86400


def test_the_host_seats_bots_only_while_nobody_else_has_sat_down(server):
    ana, bo = quick_member(server), quick_member(server)
    host, alone = (rated_table(ana, "livingstone", ["me", "friend", "friend"]) for _ in range(2))
    ok(bo.at(host.id).post("/join", invite=host.invite))
    assert refusal(host.post("/start", level="novice")) == (403, "fair-no-late-bots")
    assert host.look()["status"] == "waiting"
    assert ok(alone.post("/start", level="novice"))["status"] == "playing"


def test_nobody_is_helped_even_alone_against_a_bot(server):
    me = rated_table(quick_member(server), seats=["me", "bot:random"])
    seen = me.look(wait=20)
    mine = f"/seats/{seen['seat']}"
    assert not seen["hints"]
    assert refusal(me.post("/hint", version=seen["version"])) == (403, "hints-off")
    assert refusal(me.call("GET", "/record")) == (403, "record-is-secret")
    assert refusal(me.call("PUT", f"{mine}/bot", {"level": "master"})) == (403, "fair-no-stand-in")
    assert refusal(me.call("PATCH", mine, {"name": "Bo"})) == (403, "fair-own-name")
    assert refusal(me.call("DELETE")) == (409, "resign-first")


def test_a_drawn_card_cannot_be_taken_back_even_with_consent(server):
    first = to_move(rated_game(quick_member(server), quick_member(server)))
    assert first.plays("draw")["undo"] is None
    assert refusal(first.undoes(to=0)) == (403, "fair-no-undo")
    assert first.plays("keep")["undo"]["free"]
    assert ok(first.undoes())["move_count"] == 1


def test_nobody_resigns_from_a_table_that_is_not_full(server):
    assert refusal(rated_table(quick_member(server)).post("/seats/0/resign")) == (409, "seats-empty")


def test_a_table_may_be_closed_to_spectators(server):
    host, _ = rated_game(quick_member(server), quick_member(server), spectators=False)
    resigns(host)
    for method, path in (("GET", ""), ("GET", "/history"), ("GET", "/record"), ("POST", "/review")):
        assert refusal(host.spectator.call(method, path)) == (403, "lobby-no-spectators")
    with host.spectator.socket() as socket:
        assert socket.next()["code"] == "lobby-no-spectators"
    assert host.call("GET", "/record").is_success


def test_a_block_or_a_suspension_holds_for_a_rematch(server):
    ana, bo = quick_member(server), quick_member(server)
    anas, bos = rated_game(ana, bo)
    resigns(bos)
    ok(ana.call("PUT", f"/account/blocks/{bo.name}"))
    assert refusal(bos.post("/rematch")) == (403, "lobby-blocked")
    ok(ana.call("DELETE", f"/account/blocks/{bo.name}"))
    ok(organiser(server).patch(f"/organiser/members/{bo.name}", suspended=True))
    assert refusal(bos.post("/rematch")) == (403, "club-suspended")
    assert refusal(anas.post("/rematch")) == (403, "lobby-blocked")
