import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import karibu
from karibu.adapters.core.codec import codec_of
from karibu.adapters.core.episode import Episode
from karibu.adapters.gymnasium import SeatEnv, SeatVectorEnv
from karibu.bots.registry import bots_for
from karibu.drawing import as_picture, as_text
from karibu.drawing.pixels import pixels_of
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from tests.engine.subjects import decisions

IDS = ["karibu/Jambo-v1", "karibu/Livingstone-v1"]


def finished(env, seed, choose):
    """The last step's reward, terminated, truncated and info."""
    _, info = env.reset(seed=seed)
    while True:
        _, reward, terminated, truncated, info = env.step(choose(info["action_mask"].nonzero()[0]))
        if terminated or truncated:
            return reward, terminated, truncated, info
        assert reward == 0
        assert info["action_mask"].sum() > 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponent", ["random", "casual", "strong"])
@pytest.mark.parametrize("name", IDS)
def test_it_passes_gymnasiums_own_check(name, opponent):
    check_env(gymnasium.make(name, opponent=opponent).unwrapped)


@pytest.mark.parametrize(("game", "loss"), [("jambo", -1), ("livingstone", -1 / 3)])
def test_the_reward_is_the_seats_own_and_the_seat_is_drawn(game, loss):
    env, rewards, seats = SeatEnv(game), set(), set()
    for seed in range(24):
        reward, terminated, _, info = finished(env, seed, random.Random(seed).choice)
        assert terminated
        assert (reward > 0) == (info["seat"] in karibu.replay(env.game.record()).result.winners)
        rewards.add(reward)
        seats.add(info["seat"])
    assert {1, loss} <= rewards
    assert seats == set(range(env.game.players))


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_the_opponent_is_the_level_that_was_asked_for(game):
    env = SeatEnv(game, players=2, opponent="casual")
    assert sum(finished(env, seed, random.Random(seed).choice)[0] < 0 for seed in range(12)) >= 11


def test_any_bot_can_be_the_opponent_and_is_given_only_its_own_views():
    class Watcher:
        def choose(self, view):
            seats.add(view["seat"])
            assert "hand" not in view["players"][2]
            return view["legal_moves"][0]

    seats = set()
    finished(SeatEnv("livingstone", opponent=Watcher(), seat=2), 1, random.Random(1).choice)
    assert seats == {0, 1, 3}


def test_a_game_ends_when_the_opponent_fails():
    class Stubborn:
        def choose(self, view):
            return "keep"

    env = SeatEnv("jambo", opponent=Stubborn(), seat=0)
    env.reset(seed=1)
    with pytest.raises(karibu.IllegalMove):
        env.step(env.spaces.moves.index("end"))
    with pytest.raises(karibu.InvalidInput, match="reset"):
        env.step(env.spaces.moves.index("end"))


@pytest.mark.parametrize("level", ["novice", "casual"])
@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_the_opponents_that_are_given_no_view_do_not_peek(name, level):
    def choice(game):
        moves = Episode(codec_of(name), game, 1).legal_moves()
        return policy.choose(game._state, moves, Chance(seeded(1), None))

    policy = bots_for(name).policy(level)
    for game in decisions(name, 4):
        if game.to_move is not None:
            assert choice(game) == choice(karibu.from_view(game.view(game.to_move), game.move_count))


def test_the_observation_and_both_masks_are_the_seats():
    env = SeatEnv("livingstone", seat=3)
    observation, info = env.reset(seed=5)
    view = env.game.view(3)
    assert np.array_equal(observation, env.spaces.observation(view))
    assert np.array_equal(info["action_mask"], env.spaces.action_mask(view))
    assert np.array_equal(info["action_mask"], env.action_masks())


def test_an_illegal_action_forfeits():
    env = SeatEnv("jambo", seat=0)
    reward, terminated, truncated, info = finished(env, 1, lambda _: env.spaces.moves.index("keep"))
    assert (reward, terminated, truncated, info["forfeit"]) == (-1, True, False, True)
    assert info["action_mask"].all()
    assert env.action_masks().all()
    with pytest.raises(karibu.InvalidInput, match="reset"):
        env.step(0)


def test_a_game_with_no_real_choice_still_takes_a_step_and_is_truncated():
    cards = dict.fromkeys(karibu.games.registry.RULEBOOKS["jambo"].full_rules("standard")["cards"], 0)
    env = SeatEnv("jambo", rules={"cards": cards, "start_hand": 0, "goal_gold": 1000})
    assert finished(env, 1, min)[:3] == (0, False, True)


@pytest.mark.parametrize(
    ("name", "options", "seed"),
    [
        (IDS[0], {"opponent": "casual"}, 9),
        (IDS[1], {"opponent": "random"}, [7, 3, 7]),
        (IDS[1], {"max_episode_steps": 7, "render_mode": "ansi"}, 9),
    ],
)
def test_the_batch_plays_as_gymnasiums_own_vector_of_single_environments(name, options, seed):
    batch = gymnasium.make_vec(name, 3, **options)
    singles = gymnasium.make_vec(name, 3, "sync", **options)
    assert isinstance(batch, SeatVectorEnv)
    ours, theirs = batch.reset(seed=seed), singles.reset(seed=seed)
    dice, ends = random.Random(0), 0
    for step in range(250):
        masks = ours[-1]["action_mask"]
        assert data_equivalence(ours, theirs, exact=True)
        assert ours[0] in batch.observation_space
        actions = np.array([dice.choice(mask.nonzero()[0]) for mask in masks])
        if step == 5:
            actions[1] = masks[1].argmin()
        if step % 60 == 31:
            again = {"reset_mask": np.array([True, step > 100, False])}
            seen = [each.reset(seed=[step, None, 1], options=dict(again))[0] for each in (batch, singles)]
            assert np.array_equal(*seen)
        ours, theirs = batch.step(actions), singles.step(actions)
        ends += (ours[2] | ours[3]).sum()
        if batch.render_mode and step % 13 == 0:  # Drawing costs more than playing.
            assert batch.render() == singles.render()
    assert ends >= 3


def test_gymnasiums_vector_wrappers_fit_the_batch():
    batch = RecordEpisodeStatistics(SeatVectorEnv("jambo", 2, seat=0))
    batch.reset(seed=1)
    infos = batch.step(np.array([0, batch.unwrapped.spaces.moves.index("keep")]))[-1]
    assert infos["episode"]["r"].tolist() == [0, -1]


def midgame(moves=30):
    game = karibu.new_game("livingstone", seed=1)
    game.playout(seed=1, limit=moves)
    return game


def test_a_game_starts_at_a_position_and_the_next_is_dealt_as_usual():
    game, env = midgame(), SeatEnv("livingstone")
    options = {"position": game.position()}
    observation, info = env.reset(seed=1, options=options)
    assert (env.game.position(), info["seat"]) == (game.position(), game.to_move)
    assert (SeatVectorEnv("livingstone", 2).reset(options=options)[0] == observation).all()
    env.reset()
    assert "\nposition " not in env.game.record()
    with pytest.warns(UserWarning, match="postion"):
        env.reset(options={"postion": game.position()})


@pytest.mark.parametrize("name", IDS)
def test_it_renders_the_seats_own_table_in_frames_of_one_size(name):
    text, film = (gymnasium.make(name, seat=1, render_mode=mode) for mode in ("ansi", "rgb_array_list"))
    _, info = text.reset(seed=1)
    film.reset(seed=1)
    for _ in range(3):
        action = info["action_mask"].argmax()
        film.step(action)
        info = text.step(action)[-1]
    game, frames = text.unwrapped.game, film.render()
    assert text.render() == as_text(game, 1) != str(game)
    assert [(frame.shape, frame.dtype) for frame in frames] == [((528, 800, 3), np.uint8)] * 4
    assert np.array_equal(frames[-1], pixels_of(as_picture(game, 1)))
    assert not np.array_equal(frames[0], frames[-1])


class Listener:
    def __init__(self):
        self.events = []

    def observe(self, events):
        self.events += events

    def choose(self, view):
        return random.Random(len(self.events)).choice(view["legal_moves"])


def test_an_opponent_that_observes_hears_of_one_seat_in_one_game():
    class Checked(Listener):
        def choose(self, view):
            assert self.events == env.game.events(view["seat"])
            seats.add(view["seat"])
            return super().choose(view)

    env, seats = SeatEnv("livingstone", 3, opponent=Checked(), seat=0), set()
    for seed in (1, None):
        finished(env, seed, min)
    assert seats == {1, 2}


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("opponent", ["random", "casual", "strong", Listener()])
@pytest.mark.parametrize("mode", ["sync", "vector_entry_point"])
def test_a_copy_goes_on_with_its_game_and_those_after_it(mode, opponent, duplicate):
    env = gymnasium.make_vec(IDS[0], 2, mode, opponent=opponent, max_episode_steps=9)
    dice, ours, twin = random.Random(0), env.reset(seed=1), None
    for step in range(16):
        actions = np.array([dice.choice(mask.nonzero()[0]) for mask in ours[-1]["action_mask"]])
        if step == 5 and mode == "sync":  # Gymnasium's own vector does not pickle.
            twin = copy.deepcopy(env)
            twin.envs = duplicate(env.envs)
        elif step == 5:
            twin = duplicate(env)
        ours = env.step(actions)
        assert twin is None or data_equivalence(ours, twin.step(actions), exact=True)


def test_an_environment_that_the_release_pickled_still_loads():
    env = SeatEnv.__new__(SeatEnv)
    env.__setstate__(
        {"_ezpickle_args": ("jambo", None, "standard", "casual", 1, None), "_ezpickle_kwargs": {}}
    )
    assert env.reset(seed=1)[1]["seat"] == 1


def start_at_the_last_move():
    game = midgame(midgame(None).move_count - 1)
    SeatEnv("livingstone", seat=(game.to_move + 1) % 4).reset(seed=1, options={"position": game.position()})


def batch_step(actions):
    batch = SeatVectorEnv("jambo", 2)
    batch.reset()
    batch.step(actions)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: SeatEnv("jambo", opponent="expert"), "no bot"),
        (lambda: SeatEnv("jambo", opponent=None), "no bot"),
        (lambda: SeatEnv("jambo", seat=2), "seat must"),
        (lambda: SeatEnv("jambo").reset(seed=-1), "seed must"),
        (lambda: SeatEnv("jambo").step(0), "reset"),
        (lambda: SeatVectorEnv("jambo", 0), "num_envs must"),
        (lambda: SeatVectorEnv("jambo", 10**6), "num_envs must"),
        (lambda: SeatVectorEnv("jambo", 2).step([0, 0]), "reset"),
        (lambda: SeatVectorEnv("jambo", 2).reset(options={"reset_mask": [True, False]}), "No game"),
        (lambda: SeatVectorEnv("jambo", 2).reset(options={"reset_mask": [1, 0]}), "reset_mask must"),
        (lambda: SeatVectorEnv("jambo", 2).reset(seed=[1]), "one for each game"),
        (lambda: SeatVectorEnv("jambo", 2).reset(seed=[1, "2"]), "seed must"),
        (lambda: SeatVectorEnv("jambo", 2, max_episode_steps=0), "max_episode_steps must"),
        (lambda: SeatEnv("jambo").reset(options="position"), "must be a dict"),
        (lambda: SeatEnv("jambo").reset(options={"position": midgame().position()}), "must be of jambo"),
        (lambda: SeatEnv("livingstone", 3).reset(options={"position": midgame().position()}), "3 players"),
        (lambda: SeatEnv("livingstone").reset(options={"position": midgame(None).position()}), "not over"),
        (start_at_the_last_move, "ends before"),
        *[
            (lambda bad=bad: batch_step(bad), "actions must")
            for bad in ([0], [0, -1], [0, 527], [0.0, 1.0], None, [0, [1]])
        ],
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        call()
