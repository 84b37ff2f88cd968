"""How a table waits for Jambo's reactions."""

import asyncio

import pytest

import karibu
from karibu.server.jobs import bot_queue
from karibu.server.settings import Limits
from tests.server.harness import eventually, ok, refusal

TEA = "tea+tea+tea"
NEVER = {"guard": "never", "rain_maker": [], "bid_up_to": 0}


def position(hand, rival_hand):
    return {"game": "jambo", "players": [{"hand": hand.split()}, {"hand": rival_hand.split()}]}


def jambo(server, hand, rival_hand, rival="me", **options):
    return server.table("jambo", "me", rival, position=position(hand, rival_hand), **options)


def orders(person, **changes):
    return person.call("PUT", "/seats/1/orders", {**NEVER, **changes}, seat=1)


def moves(person):
    return [move for _, move in karibu.replay(person.call("GET", "/record").text).history()]


def test_a_quick_table_makes_a_forced_pass_along_with_the_move(server):
    table = jambo(server, TEA, "well").plays(f"buy {TEA}")
    assert (table["to_move"], table["move_count"]) == (0, 2)


def test_a_quick_table_asks_someone_who_could_react(server):
    table = jambo(server, TEA, "rain-maker").plays(f"buy {TEA}")
    assert (table["to_move"], table["clock"]) == (1, None)


def test_an_asked_table_asks_everyone_with_no_clock(server):
    table = jambo(server, TEA, "well", reactions="asked").plays(f"buy {TEA}")
    assert (table["view"]["legal_moves"], table["clock"]) == (["pass"], None)


@pytest.mark.parametrize("rival_hand", ["well", "rain-maker"])
def test_at_a_timed_table_everyone_is_asked_and_silence_is_a_pass(server, rival_hand):
    me = jambo(server, TEA, rival_hand, reactions="timed", reaction_seconds=0.3)
    table = me.plays(f"buy {TEA}")
    assert (table["to_move"], table["clock"]["seconds"]) == (1, 0.3)
    eventually(lambda: moves(me) == [f"buy {TEA}", "pass"])


def test_wait_stops_the_short_clock(server):
    me = jambo(server, TEA, "rain-maker", reactions="timed", reaction_seconds=1)
    assert refusal(me.post("/wait", version=0)) == (409, "no-clock")
    me.plays(f"buy {TEA}")
    assert ok(me.post("/wait", version=1))["clock"]["extended"]
    eventually(lambda: me.look()["clock"]["seconds_left"] < 58.7)
    assert ok(me.post("/wait", version=1))["clock"]["seconds_left"] < 58.7
    me.plays("play rain-maker")


def test_a_bid_is_not_timed(server):
    assert (
        jambo(server, "arabian-merchant", "", reactions="timed").plays("play arabian-merchant")["clock"]
        is None
    )


@pytest.mark.slow
def test_a_clock_goes_on_after_a_restart(serve, new_database):
    server = serve(database=new_database())
    me = jambo(server, TEA, "well", reactions="timed", reaction_seconds=1)
    me.plays(f"buy {TEA}")
    server.restart()
    eventually(lambda: moves(me) == [f"buy {TEA}", "pass"])


def test_with_orders_a_turn_of_trades_and_animals_never_waits_for_the_rival(server):
    me = jambo(server, f"{TEA} salt+salt+salt cheetah", "guard rain-maker well", reactions="slow")
    assert ok(orders(me, guard="always", rain_maker=[TEA]))["orders"]["rain_maker"] == [TEA]
    me.plays("buy salt+salt+salt", f"buy {TEA}", "play cheetah")
    assert moves(me)[1::2] == ["pass", "play rain-maker", "play guard"]


@pytest.mark.parametrize(
    ("guard", "rival_hand", "made"), [("never", "guard", 2), ("ask", "guard", 1), ("ask", "well", 2)]
)
def test_ask_waits_only_for_someone_who_holds_the_card(server, guard, rival_hand, made):
    me = jambo(server, "cheetah", rival_hand, reactions="slow")
    ok(orders(me, guard=guard))
    assert me.plays("play cheetah")["move_count"] == made


def test_a_standing_bid_outbids_by_one_up_to_its_limit(server):
    # With the Well to play, `end` is not forced, whichever cards are won.
    me = jambo(server, "arabian-merchant well", "", reactions="slow")
    ok(orders(me, bid_up_to=4))
    me.plays("play arabian-merchant", "pass", "bid 3", "bid 5")
    assert moves(me)[1:] == ["pass", "bid 1", "bid 3", "bid 4", "bid 5", "pass"]


def test_an_order_answers_the_question_that_is_open(server):
    me = jambo(server, "cheetah", "guard", reactions="slow")
    me.plays("play cheetah")
    ok(orders(me, guard="always"))
    assert moves(me)[:2] == ["play cheetah", "play guard"]


def test_a_slow_table_makes_forced_moves_and_an_undo_goes_back_past_them(server):
    me = server.table("jambo", "me", "me", reactions="slow", position=position("", "") | {"actions": 1})
    assert me.plays("draw", "keep")["undo"]["to"] == 1
    assert moves(me) == ["draw", "keep", "end"]


def test_a_slow_table_does_not_give_away_an_empty_purse(server):
    me = server.table("livingstone", "me", "me", reactions="slow")
    die = me.look()["view"]["dice"][0]
    assert me.plays(f"coins {die}", f"donate {die + 3}")["view"]["legal_moves"] == ["end"]


def test_orders_are_private_and_changing_them_shows_nothing(server):
    ana, ben = server.friends("jambo", reactions="slow")
    with ana.socket() as socket:
        before = socket.next()
        ok(orders(ben, guard="always"))
        after = ok(ana.post("/chat", text="Ready?"))
        assert socket.next()["revision"] == after["revision"] == before["revision"] + 1
    assert after["orders"] == {"guard": "ask", "rain_maker": None, "bid_up_to": None}
    assert refusal(ana.call("PUT", "/seats/1/orders", NEVER)) == (403, "not-your-seat")
    assert refusal(orders(ben, rain_maker=["well"])) == (422, "not-a-ware-card")
    assert refusal(orders(server.friends("jambo")[1])) == (409, "no-orders")


def test_a_bot_s_forced_pass_is_not_made_at_once(server):
    table = jambo(server, TEA, "well", rival="bot:novice").plays(f"buy {TEA}")
    assert (table["to_move"], table["move_count"]) == (1, 1)


@pytest.mark.parametrize("spent", [0.0, 0.1])
def test_a_bot_rests_for_whatever_part_of_a_reaction_it_did_not_think(monkeypatch, spent):
    rests = []

    async def think(*_):
        return "pass", spent

    async def rest(seconds):
        rests.append(seconds)

    monkeypatch.setattr(bot_queue.BotQueue, "_decide", think)
    monkeypatch.setattr(bot_queue.asyncio, "sleep", rest)
    bots = bot_queue.BotQueue(Limits(bot_reaction_milliseconds=300))
    asyncio.run(bots.choose("casual", {}, [], steadily=True, background=False))
    assert spent + sum(rests) == pytest.approx(0.3)
