"""Nobody is sent what they may not know."""

import json
import random
import re
from contextlib import ExitStack

import pytest
from sqlalchemy import select

import karibu
from karibu.games.starting import guide
from karibu.server.store.database import Database
from karibu.server.store.schema import metadata
from tests.server.harness import new_key, ok, play_out

GAME_PARTS = {"view", "guide", "events", "frames"}


def wander(seed):
    choice = random.Random(seed).choice
    return lambda view: choice(view["legal_moves"])


def words_in(value):
    return set(re.findall(r"[a-z][a-z0-9+_-]*", json.dumps(value)))


@pytest.mark.parametrize(
    ("name", "long"), [("jambo", {"goal_gold": 200}), ("livingstone", {"tent_prices": [1] * 30})]
)
def test_all_that_is_sent_during_a_game_is_the_receiver_s_own_view(server, name, long):
    """Records every answer and push, and afterwards compares them with what the engine lets each seat see."""
    people = server.friends(name, reactions="asked", rules=long)
    watchers = {0: people[0], 1: people[1], None: people[0].spectator}
    sent = {seat: [] for seat in watchers}
    choose = wander(1)
    with ExitStack() as stack:
        sockets = {
            seat: stack.enter_context(who.socket(since=0, frames=True)) for seat, who in watchers.items()
        }
        table = people[0].look()
        while table["move_count"] < 120:
            seat, version = table["to_move"], table["version"]
            move = {"version": version, "move": choose(people[seat].look()["view"])}
            table = ok(people[seat].call("POST", "/moves", move, since=version, frames=True))
            sent[seat].append(table)
        for seat, who in watchers.items():
            sockets[seat].until(lambda pushed: pushed["version"] == table["version"])
            sent[seat] += [*sockets[seat].heard, who.look(since=0, frames=True)]
            sent[seat].append(ok(who.call("GET", "/history", count=100)))
    ok(people[0].post("/seats/0/resign"))
    game = karibu.replay(people[0].call("GET", "/record").text)
    past = [game.at(count) for count in range(game.move_count + 1)]
    cards = {*past[0].position()["deck"]}

    for seat, answers in sent.items():
        events = game.events(seat)
        for answer in answers:
            count = answer["move_count"]
            for shown in [*answer["frames"], *([answer] if "view" in answer else [])]:
                assert shown["view"] == past[shown["move_count"]].view(seat)
                assert shown["guide"] == guide(shown["view"])
                assert all(event in events and event["move"] <= count for event in shown["events"])
                rest = {key: value for key, value in shown.items() if key not in GAME_PARTS}
                assert not words_in(rest) & {*cards, "seed", "deck", "hand", "donated", "coins"}
                assert shown.get("move") is shown.get("position") is None


def everything_seen(server, position, moves):
    """What a spectator, and the seat that is not moving, are sent while the first seat makes the moves."""
    me = server.table(position["game"], "me", "me", position=position, reactions="asked")
    me.plays(*moves)
    seen = [me.spectator.look(since=0, frames=True), ok(me.spectator.call("GET", "/history", count=9))]
    seen += [me.look(seat=1, since=0, frames=True), ok(me.call("GET", "/history", count=9, seat=1))]
    varying = {"id", "created_at", "updated_at", "waited_seconds", "undo"}
    return [{key: value for key, value in answer.items() if key not in varying} for answer in seen]


def test_jambo_games_that_differ_only_in_secrets_look_the_same(server):
    def seen(hand, deck):
        position = {"game": "jambo", "players": [{"hand": hand}, {"hand": ["boat"]}], "deck": deck}
        return everything_seen(server, position, ["draw", "keep"])

    assert seen(["guard", "well"], ["parrot", "ape"]) == seen(["lion", "mask"], ["drums", "snake"])


def test_livingstone_games_that_differ_only_in_secrets_look_the_same(server):
    def seen(card, gift):
        position = {"game": "livingstone", "dice": [2, 4], "players": [{"coins": 9}, {}], "deck": [card]}
        return everything_seen(server, position, ["card 2", f"donate {gift}"])

    assert seen("market", 1) == seen("points-4", 9)


def test_secrets_are_in_neither_the_database_nor_the_log_nor_another_s_answer(serve, new_database):
    url = new_database()
    server, keys = serve(database=url), [new_key(), new_key()]
    ana = server.table("jambo", "me", "friend", owner_key=keys[0])
    ben = ana.invites(owner_key=keys[1])
    link = ok(ben.post("/seats/1/link"))["token"]
    play_out([ana, ben], wander(1), moves=5)
    with ben.socket() as socket:
        answers = [socket.next(), ana.look(), ana.spectator.look(token=ana.token)]
    answers.append(ana.post("/join", invite=[ana.invite]).json())
    database = Database(url)
    with database.engine.connect() as connection:
        stored = [connection.execute(select(table)).all() for table in metadata.tables.values()]
    database.close()
    everything = f"{[tuple(row) for rows in stored for row in rows]} {server.output()} {answers}"
    assert ana.id in everything
    assert not [secret for secret in (ana.token, ana.invite, ben.token, link, *keys) if secret in everything]
    assert not re.search("[0-9a-f]{64}", str(answers))
