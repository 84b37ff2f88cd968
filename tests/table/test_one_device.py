"""A table as the terminal sits at it."""

import pytest

import karibu
from karibu.engine.recordlines import read_tags
from karibu.table import ending, moves, opening, projection, records, undo
from karibu.table.state import HOST, Ending, Seat

TEA = "tea+tea+tea"
ANA, BEN, CY, BOT = Seat(HOST, "Ana"), Seat(HOST, "Ben"), Seat(HOST, "Cy"), Seat(bot="novice")


def jambo(hand, rival_hand, seats=(ANA, BEN), **more):
    players = [{"hand": hand.split()}, {"hand": rival_hand.split()}]
    return opening.at_one_device(karibu.from_position({"game": "jambo", "players": players, **more}), seats)


def play(table, *step):
    moves.submit(table, HOST, step)
    moves.settle(table)


def made(table):
    return [move for _, move in table.game.history()]


def reopened(table):
    text = records.record(table)
    game, tags = karibu.replay(text), read_tags(text)
    return opening.at_one_device(game, records.seats_tagged(tags, game.players), tags)


def test_someone_alone_is_never_asked_for_a_forced_move():
    table = jambo(TEA, "well", seats=(BOT, BEN))
    moves.submit_for_bot(table, f"buy {TEA}")
    moves.settle(table)
    assert made(table) == [f"buy {TEA}", "pass"]


def test_among_people_a_move_is_made_unasked_only_if_all_can_see_that_it_is_forced():
    table = jambo(TEA, "well", phase="play", actions=1)
    play(table, f"buy {TEA}")
    assert table.state.to_move == 1
    play(table, "pass")
    assert made(table) == [f"buy {TEA}", "pass", "end"]


@pytest.mark.parametrize("rival_hand", ["well", "rain-maker"])
def test_whose_move_an_undo_takes_back_does_not_tell_who_could_have_reacted(rival_hand):
    table = jambo(TEA, rival_hand)
    play(table, f"buy {TEA}")
    play(table, "pass")
    for each in (table, reopened(table)):
        assert undo.offer(each, HOST) == undo.Offer(to=0, seat=0, count=2, free=False, needs_consent=False)


def test_a_step_is_made_whole_or_not_at_all_and_is_taken_back_whole():
    table = opening.at_one_device(karibu.new_game("livingstone", players=2, seed=1), (ANA, BEN))
    with pytest.raises(karibu.IllegalMove):
        play(table, "donate 1", "donate 99")
    assert (made(table), table.state.version) == ([], 0)
    play(table, "donate 1")
    play(table, "donate 1", "donate 1")
    undo.ask(table, HOST, to=2)
    assert made(table) == ["donate 1"]


def test_someone_who_has_resigned_wins_nowhere():
    players = [{"score": score, "last_die": 6, "donated": 1} for score in (5, 50, 9)]
    position = {"game": "livingstone", "boat": 10, "acted": True, "dice": [], "players": players}
    table = opening.at_one_device(karibu.from_position(position), (ANA, BEN, CY))
    ending.resign(table, HOST, 1)
    play(table, "end")
    assert table.game.result.winners == [1]
    for each in (table, reopened(table)):
        assert each.state.ending == Ending("played", (2,))
        assert projection.view(each, None)["result"]["winners"] == [2]
        wins = [event for event in projection.events(each, None) if event["code"] == "win"]
        assert wins == [{"code": "win", "move": 1, "seat": 2, "points": table.game.result.scores[2]}]


def test_a_record_keeps_its_seats_its_ending_and_other_people_s_tags():
    name = "Maria #1: " + "é" * 30
    table = opening.at_one_device(karibu.new_game("jambo"), (BOT, Seat(HOST, name)), {"event": "Club night"})
    ending.resign(table, HOST, 1)
    assert read_tags(records.record(reopened(table))) == {
        "event": "Club night",
        "seat-0": "bot:novice",
        "seat-1": f"person:{name}",
        "resigned": "1",
        "ending": "resigned",
    }
    assert reopened(table).state.ending == Ending("resigned", (0,))


@pytest.mark.parametrize(
    ("tag", "seat"),
    [
        ("person", Seat(HOST)),
        ("person:", Seat(HOST)),
        ("me", Seat(HOST)),
        ("Ana", ANA),
        ("Person: Ana", ANA),
        ("person:\x1b[2J", Seat(HOST)),
        ("novice", BOT),
        ("bot:novice", BOT),
        ("bot:cmd:rm -r", None),
        ("cmd:rm", None),
        ("Bots.py:Mine", None),
        ("novise", None),
    ],
)
def test_a_tag_seats_a_person_or_a_built_in_bot_and_nothing_else(tag, seat):
    assert records.seats_tagged({"seat-0": tag}, 2) == [seat, None]
