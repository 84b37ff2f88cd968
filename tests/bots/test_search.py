"""How the search compares its options, and what it takes the rivals to be."""

import random

import pytest
from librt.vecs import vec

import karibu
from karibu.bots.registry import bots_for
from karibu.bots.search.race import Race
from karibu.bots.search.tree import Branch, Node
from karibu.engine.generator import seeded
from karibu.engine.moves import Moves


def raced(priors, outcome, tries):
    """The root after a race in which `outcome(option, deal)` is what each try comes to."""
    root = Node(vec[Branch]([Branch(option, prior, 2.0) for option, prior in enumerate(priors)]))
    race = Race(root)
    for _ in range(tries):
        branch = race.next_to_try()
        branch.total += outcome(branch.option, branch.tries)
        branch.tries += 1
        root.visits += 1
        race.count_try(branch)
        yield root


@pytest.mark.parametrize("seed", range(10))
def test_a_small_edge_shows_through_luck_that_the_options_share(seed):
    luck = random.Random(seed)
    deals = [luck.uniform(0.1, 0.9) for _ in range(100)]
    *_, root = raced([0.5, 0.495, 0.49], lambda option, deal: deals[deal] + 0.01 * (option == 2), 100)
    assert root.best().option == 2


def test_an_untried_option_gains_nothing_from_the_nets_being_too_hopeful():
    *_, root = raced([0.8, 0.78, 0.5], lambda option, _: 0.3 - 0.02 * option, 40)
    assert [branch.tries for branch in root.branches] == [20, 20, 0]
    assert root.best().option == 0


def test_a_win_that_took_many_tries_to_find_is_not_credited_to_a_little_tried_option():
    def outcome(option, deal):
        return [0.5 + 0.5 * (deal > 20), 0.5, 0.9 if deal == 0 else 0.4][option]

    for root in raced([0.5, 0.5, 0.46], outcome, 2000):
        assert 2 * root.best().tries >= max(branch.tries for branch in root.branches) - 1
    assert root.best().option == 0


def heuristic_share(*players, **position):
    game = karibu.from_position({"game": "livingstone", "players": list(players)} | position, seed=1)
    return bots_for("livingstone").evaluator().heuristic_share(game._state)


@pytest.mark.parametrize("rivals", [2, 3, 4])
def test_rivals_who_hoard_are_taken_to_play_by_rules_of_thumb_and_those_who_score_like_the_net(rivals):
    scorers = [{"coins": 12, "score": 18, "hand": [card]} for card in ("market", "collector") * 2]
    assert heuristic_share({}, *scorers[:rivals], boat=6) < 0.25
    assert heuristic_share({}, *[{"coins": 35, "score": 8}] * rivals, boat=6) > 0.75


def test_reading_the_rivals_style_uses_nothing_hidden():
    def share(coins, card):
        return heuristic_share({}, {"coins": coins, "donated": 20 - coins, "hand": [card]}, {}, boat=5)

    assert 0 < share(20, "coins-5") == share(3, "market") < 1


@pytest.mark.parametrize(("rival", "share"), [({"coins": 10_000}, 1), ({"score": 10_000}, 0)])
def test_rivals_far_outside_the_usual_still_have_a_style(rival, share):
    assert heuristic_share({}, *[rival] * 4, boat=2) == pytest.approx(share, abs=1e-6)


def test_a_deal_has_the_same_next_dice_whatever_was_done_with_the_last_die():
    evaluator, position = bots_for("livingstone").evaluator(), {"game": "livingstone", "players": [{}] * 4}

    def next_dice(move, deal):
        state = karibu.from_position(position | {"dice": [5]}, seed=1)._state
        for text in (move, "end"):
            evaluator.fix_luck(state, seeded(deal))
            evaluator.take(state, evaluator.rulebook.notation.parse(text))
        return state.dice

    assert next_dice("mine 5", 1) == next_dice("coins 5", 1) != next_dice("coins 5", 2)


@pytest.mark.parametrize(("tents", "spends"), [(0, False), (4, True)])
def test_rivals_who_have_pitched_nothing_are_not_expected_to_start(tents, spends):
    evaluator = bots_for("livingstone").evaluator()
    players = [{"coins": 40}, {"coins": 40}, {"coins": 68}]
    table = {"game": "livingstone", "boat": 8, "dice": [4, 4, 4], "players": players}
    pitched = [{"column": 1 + tent, "row": 6, "seat": 1} for tent in range(tents)]
    heuristic = evaluator.rivals_heuristic(karibu.from_position(table | {"tents": pitched}, seed=1)._state)
    rival = karibu.from_position(table | {"active": 2}, seed=1)._state
    evaluator.follow(heuristic, rival, Moves(), evaluator.chance)
    assert (rival.tent_owner(8, 4) == 2) == spends
