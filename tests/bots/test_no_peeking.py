"""The search's deals fit the view, and a net's verdict on a move never rests on the deal."""

from pathlib import Path

import pytest
from librt.vecs import vec

import karibu
from karibu.bots.net.kernel import net_of
from karibu.bots.net.weight_file import read
from karibu.bots.registry import bots_for
from karibu.engine.moves import Moves


def decisions(name):
    for seed in range(4):
        game = karibu.new_game(name, seed=seed)
        while game.to_move is not None and game.move_count < 400:
            yield game
            game.playout(limit=1)


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
@pytest.mark.parametrize("odds", [[], [1.0, 5.0] * 31])
def test_a_redeal_changes_only_what_the_seat_cannot_see(name, odds):
    evaluator, changed = bots_for(name).evaluator(), 0
    evaluator.hand_odds = vec[float](odds)
    for game in decisions(name):
        twin = game.copy()
        evaluator.redeal(twin._state)
        assert twin.view(game.to_move) == game.view(game.to_move)
        assert karibu.from_position(twin.position()).position() == twin.position()
        changed += twin.position() != game.position()
    assert changed > 500


@pytest.mark.parametrize(
    ("name", "moves"), [("jambo", ["draw", "use well"]), ("livingstone", ["card", "mine"])]
)
def test_a_move_that_draws_is_worth_the_same_whatever_it_would_draw(name, moves):
    evaluator, options = bots_for(name).evaluator(), Moves()
    net = net_of(read(Path(karibu.__file__).parent / "bots" / "weights" / f"{name}.npz")[1])
    weighed = 0
    for game in decisions(name):
        view = game.view(game.to_move)
        deals = [karibu.from_view(view, seed=seed)._state for seed in range(2)]
        evaluator.list_options(deals[0], options)
        for option in map(options.at, range(options.size)):
            if evaluator.rulebook.notation.text(option).startswith(tuple(moves)) and not view["known"].get(
                "deck"
            ):
                assert evaluator.evaluate(net, deals[0], option) == evaluator.evaluate(net, deals[1], option)
                weighed += 1
    assert weighed > 100
