import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import karibu
from karibu.adapters.pettingzoo import env
from karibu.drawing import as_picture
from karibu.drawing.pixels import pixels_of

TABLES = [("jambo", 2), ("livingstone", 2), ("livingstone", 5)]


def begun(game="jambo", seed=1, **options):
    table = env(game, **options)
    table.reset(seed=seed)
    return table


def played_out(table, choose):
    """What each agent is told last: its reward, and whether it was terminated or truncated."""
    ends = {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            assert not seen["action_mask"].any()
            ends[agent] = (reward, terminated, truncated)
        table.step(None if agent in ends else choose(seen["action_mask"].nonzero()[0]))
    return [ends[agent] for agent in table.possible_agents]


# PettingZoo gives these two for any masked environment that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:reset.. has no option")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_it_passes_pettingzoos_own_tests(game, players):
    api_test(env(game, players=players), num_cycles=1000)
    seed_test(lambda: env(game, players=players))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_seed_gives_the_librarys_game_and_its_winners_are_rewarded(game, players):
    table = begun(game, seed=7, players=players)
    ends = played_out(table, random.Random(0).choice)
    twin = karibu.new_game(game, players=players, seed=7)
    for _, move in table.game.history():
        twin.play(move)
    assert twin.record() == table.game.record()
    rewards = [reward for reward, _, _ in ends]
    assert [seat for seat, reward in enumerate(rewards) if reward > 0] == twin.result.winners
    assert sum(rewards) == pytest.approx(0)
    assert {end[1:] for end in ends} == {(True, False)}


def test_a_shared_win_is_split():
    rules = {"tent_prices": [0], "tents": 0}
    table = begun("livingstone", players=3, rules=rules)
    moves = table.spaces.moves

    def coins_and_a_gift_from_two(actions):
        gives = table.agent_selection != "player_2" and not table.game.view(table.game.to_move)["acted"]
        gives = gives and table.game.position()["players"][table.game.to_move]["donated"] == 0
        return next(a for a in actions if moves[a].startswith("donate" if gives else ("end", "coins")))

    assert [end[0] for end in played_out(table, coins_and_a_gift_from_two)] == [0.25, 0.25, -0.5]


def test_a_game_is_truncated_as_a_draw_after_500_turns():
    table = begun(rules={"goal_gold": 1000})
    assert played_out(table, lambda _: table.spaces.moves.index("end")) == [(0, False, True)] * 2
    assert table.game.move_count == 500


def test_a_seed_governs_the_games_after_it_and_they_differ():
    def deals():
        table = begun(seed=3)
        return [table.reset() or table.game.record() for _ in range(20)]

    assert deals() == deals()
    assert len(set(deals())) == 20


def test_only_the_agent_to_move_has_actions():
    table = begun()
    assert table.observe("player_0")["action_mask"].any()
    assert not table.observe("player_1")["action_mask"].any()


def test_an_illegal_action_says_why_and_changes_nothing():
    table = begun()
    with pytest.raises(karibu.IllegalMove) as refusal:
        table.step(table.spaces.moves.index("keep"))
    assert refusal.value.code == "jambo-no-choice-open"
    for action in (-1, len(table.spaces.moves), None, 1.0, "draw", True):
        with pytest.raises(karibu.InvalidInput, match="action must be a whole number from 0 to 526"):
            table.step(action)
    assert table.game.move_count == 0


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_on_as_the_original_does(duplicate):
    table = begun("livingstone", rules={"tents": 3})
    table.step(table.observe("player_0")["action_mask"].argmax())
    twin = duplicate(table)
    for each in (table, twin):
        played_out(each, random.Random(0).choice)
    assert twin.game.record() == table.game.record()
    assert (twin.reset() or twin.game.record()) == (table.reset() or table.game.record())


def test_it_renders_what_a_spectator_sees(capsys):
    table = begun(render_mode="ansi")
    assert table.render() == str(table.game)
    begun(render_mode="human")
    assert capsys.readouterr().out.strip() == table.render()
    assert np.array_equal(begun(render_mode="rgb_array").render(), pixels_of(as_picture(table.game)))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: env("chess"), "no game"),
        (lambda: env("jambo", players=3), "players must be 2"),
        (lambda: env("jambo", rules={"gold": 1}), "unknown key"),
        (lambda: env("jambo", render_mode="video"), "render_mode"),
        (lambda: env("jambo").step(0), "reset"),
        (lambda: env("jambo").last(), "reset"),
        (lambda: env("jambo").agent_iter(), "reset"),
        (lambda: env("jambo").reset(seed="one"), "seed"),
        (lambda: begun().observe("player_2"), "player_2"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        call()


def test_a_game_starts_at_a_position_and_its_state_is_what_all_seats_see():
    game, table = karibu.new_game("livingstone", 3, seed=2), env("livingstone", players=3)
    game.playout(seed=2, limit=25)
    table.reset(seed=1, options={"position": game.position()})
    assert (table.game.position(), table.agent_selection) == (game.position(), f"player_{game.to_move}")
    assert table.state() in table.state_space
    seen = [table.spaces.observation(game.view(seat)).tolist() for seat in range(3)]
    assert table.state().reshape(3, -1).tolist() == seen
