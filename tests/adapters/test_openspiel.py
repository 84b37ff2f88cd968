import json
import pickle
import random
from collections import Counter

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation

import karibu
from karibu.adapters.openspiel import state_from_view
from karibu.games.registry import RULEBOOKS
from tests.engine.subjects import SUBJECTS

GAMES = ["karibu_jambo", "karibu_livingstone", "karibu_livingstone(players=2,rules=basic)"]


def walk(game, seed, most=10**6):
    """The one state, at each node of a random game."""
    state, dice = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal() and state.move_number() < most:
        yield state
        if state.is_chance_node():
            state.apply_action(dice.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(dice.choice(state.legal_actions()))
    yield state


def first_decision(name):
    return next(state for state in walk(pyspiel.load_game(name), 0) if not state.is_chance_node())


def odds_by_name(state):
    return {state.action_to_string(action).split()[1]: odds for action, odds in state.chance_outcomes()}


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize("seed", range(4))
def test_the_history_is_the_record_of_a_real_game_under_any_rules(name, seed):
    rules = SUBJECTS[name].random_rules(random.Random(seed))
    game = pyspiel.load_game(f"karibu_{name}", {"rules": json.dumps(rules)})
    state = next(
        state
        for state in walk(pyspiel.load_game(str(game)), seed)
        if state.is_terminal() or (state.move_number() > 2000 and not state.is_chance_node())
    )
    again, words = game.new_initial_state(), []
    for action in state.history():
        words.append(again.action_to_string(action).split()[-1])
        again.apply_action(action)
    replayed = karibu.replay(state.game.record())
    assert RULEBOOKS[name].full_rules(replayed.position()["rules"]) == RULEBOOKS[name].full_rules(rules)
    recorded = []
    for step in replayed._history.moves():
        recorded += [RULEBOOKS[name].notation.text(step.move).split()[-1]] if step.move >= 0 else []
        recorded += [
            RULEBOOKS[name].outcome_names[act.kind][item] for act in step.outcomes for item in act.items
        ]
    assert words == recorded


def test_a_shuffle_picks_among_the_cards_that_are_left():
    state = pyspiel.load_game("karibu_jambo").new_initial_state()
    assert odds_by_name(state)["guard"] == 6 / 110
    state.apply_action(state.string_to_action("shuffle guard"))
    state.apply_action(state.string_to_action("shuffle lion"))
    assert odds_by_name(state)["guard"] == 5 / 108
    assert "lion" not in odds_by_name(state)


def test_dice_are_fair_and_stones_are_not_put_back():
    nodes = walk(pyspiel.load_game("karibu_livingstone"), 0)
    rolls = [odds_by_name(state) for state in nodes if 27 <= state.move_number() < 35]
    assert rolls == [dict.fromkeys("123456", 1 / 6)] * 8
    state = first_decision("karibu_livingstone")
    state.apply_action(state.string_to_action(f"mine {max(state.game.view(0)['dice'])}"))
    assert odds_by_name(state)["white"] == 1 / 60
    state.apply_action(state.string_to_action("stones red"))
    assert odds_by_name(state)["red"] == 4 / 59


@pytest.mark.parametrize("name", GAMES[:2])
def test_the_information_state_is_the_view_and_resampling_keeps_it(name):
    game, sampler, changed = pyspiel.load_game(name), random.Random(0).random, Counter()
    for state in walk(game, 1, 400):
        if state.is_chance_node():
            continue
        seat = state.move_number() % game.num_players()
        text = state.information_state_string(seat)
        assert text == json.dumps(state.game.view(seat), sort_keys=True, separators=(",", ":"))
        other = state.resample_from_infostate(seat, sampler)
        assert other.information_state_string(seat) == other.observation_string(seat) == text
        assert other.observation_tensor(seat) == state.information_state_tensor(seat)
        assert other.current_player() == state.current_player()
        changed[str(other) != str(state)] += 1
    assert changed[True] > 10 * changed[False]


def test_a_game_is_a_draw_after_500_turns_even_if_it_is_resampled_on_the_way():
    state = first_decision("karibu_jambo(rules=%7B%22goal_gold%22%3A1000%7D)")
    for _ in range(500):
        assert not state.is_terminal()
        state = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
        state.apply_action(state.string_to_action("end"))
    assert state.is_terminal()
    assert state.returns() == [0, 0]


def test_the_winner_has_the_return():
    *_, state = walk(pyspiel.load_game("karibu_jambo"), 2)
    assert state.returns() == [1 if seat in state.game.result.winners else -1 for seat in (0, 1)]


def test_a_state_from_a_view_has_its_rules_and_pickles():
    view = karibu.new_game("livingstone", players=3, seed=1, rules={"tents": 2, "start_coins": 9}).view(0)
    state = state_from_view(view, seed=1)
    for each in (state, pickle.loads(pickle.dumps(state))):
        assert json.loads(each.information_state_string(0)) == view
    game = pickle.loads(pickle.dumps(state.get_game()))
    assert next(s.game for s in walk(game, 0) if s.game).view(0)["rules"] == view["rules"]


def test_openspiels_learning_environment_runs_it():
    environment = rl_environment.Environment("karibu_livingstone", players=2)
    step = environment.reset()
    while not step.last():
        step = environment.step(step.observations["legal_actions"][step.current_player()][:1])
    assert sum(step.rewards) == 0


def test_an_illegal_action_or_outcome_is_refused_and_changes_nothing():
    state = first_decision("karibu_jambo")
    before = (str(state), state.history())
    with pytest.raises(karibu.IllegalMove):
        state.apply_action(2)
    assert (str(state), state.history()) == before
    opening = state.get_game().new_initial_state()
    with pytest.raises(karibu.InvalidInput, match="cannot pick 51"):
        opening.apply_action(51)
    with pytest.raises(karibu.InvalidInput, match="chance node"):
        opening.resample_from_infostate(0, random.random)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"players": 6}, "players must"),
        ({"rules": "fancy"}, "no preset"),
        ({"rules": "{oops"}, "JSON"),
        ({"rules": '{"a":' * 10_000}, "JSON"),
        ({"rules": " " * 100_001}, "at most"),
    ],
)
def test_a_bad_parameter_is_named(parameters, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        pyspiel.load_game("karibu_livingstone", parameters)


def test_an_observer_of_anything_but_a_seats_view_is_refused():
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    with pytest.raises(karibu.InvalidInput, match="only observer"):
        make_observation(pyspiel.load_game("karibu_jambo"), public)


def test_perfect_recall_is_refused_and_information_states_still_work():
    state = first_decision("karibu_jambo")
    with pytest.raises(karibu.InvalidInput, match="perfect recall"):
        make_observation(state.get_game(), pyspiel.IIGObservationType(perfect_recall=True))
    observer = make_observation(state.get_game(), pyspiel.IIGObservationType(perfect_recall=False))
    assert observer.string_from(state, 0) == state.information_state_string(0)
