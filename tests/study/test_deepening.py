"""The analysis deepens, and rests on no more than the knowledge that it is asked to judge from."""

import time

import pytest

import karibu
from karibu.study.deepening import Deepening


def jambo(theirs):
    mine = {"hand": ["parrot", "tea+tea+tea"], "wares": {"tea": 2}, "gold": 50}
    players = [mine, {"hand": [theirs], "wares": {"tea": 1}, "gold": 55}]
    return karibu.from_position({"game": "jambo", "players": players}, seed=1)


def last_turn(their_gift):
    """Seat 0 leads by far, and wins unless it has given least."""
    players = [{"coins": 0, "donated": 5, "score": 60}, {"coins": 10 - their_gift, "donated": their_gift}]
    position = {"game": "livingstone", "players": players, "boat": 10, "dice": [], "acted": True}
    return karibu.from_position(position, seed=1)


def chances(game, knower, tries=150):
    return {
        advice["move"]: advice["chance"] for advice in Deepening(game, knower).deepen(tries=tries)["moves"]
    }


def test_each_look_goes_on_from_the_last():
    deepening = Deepening(jambo("well"), 0)
    first, second = deepening.deepen(tries=40), deepening.deepen(tries=40)
    assert (first["tries"], second["tries"], second["done"]) == (40, 80, False)
    found = [advice["chance"] for advice in second["moves"]]
    assert found == sorted(found, reverse=True)
    parrot = next(advice for advice in second["moves"] if advice["move"] == "play parrot")
    assert parrot["plan"][:2] == ["take tea", "sell tea+tea+tea"]


def test_it_goes_on_after_its_time_has_run_out_in_the_middle_of_a_try(monkeypatch):
    deepening = Deepening(karibu.new_game("jambo", seed=1), 0)
    with monkeypatch.context() as patch:
        # Time is work here, and it runs out just before the search reads the clock within a try.
        patch.setattr(time, "perf_counter", lambda: float(deepening._analyst.evaluator.work))
        tries = [deepening.deepen(7140)["tries"] for _ in range(20)]
    assert tries == sorted(set(tries))


@pytest.mark.slow
def test_a_hidden_guard_counts_only_for_those_who_know_of_it():
    guarded, bare = jambo("guard"), jambo("well")
    assert chances(guarded, 0) == chances(bare, 0)
    for knower in (None, 1):
        assert chances(guarded, knower, 40)["play parrot"] < chances(bare, knower, 40)["play parrot"] - 0.1


def test_a_hidden_chest_counts_only_with_every_chest_open():
    assert chances(last_turn(2), 0, 5) == chances(last_turn(9), 0, 5)
    assert chances(last_turn(2), None, 5) == {"end": 0.999}
    assert chances(last_turn(9), None, 5) == {"end": 0.001}
