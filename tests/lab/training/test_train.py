"""`karibu train`, run as a user would, on a short river so that it learns in seconds."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import karibu
from karibu.bots.net.weight_file import is_large, read
from karibu.lab.training.checkpoint import Checkpoint, Plan
from karibu.lab.training.learner import Learner
from karibu.lab.training.tasks import Task, match
from karibu.rulesfile import read_rules
from tests.cli.keyboard import run
from tests.lab.limited import run_with_small_files

RELEASED_CHECKPOINT = Path(__file__).with_name("samples") / "livingstone-100-games.npz"
SMALL_NET = str(Path(__file__).parents[2] / "bots" / "samples" / "livingstone-1.npz")
SHORT_RIVER = "tent_prices = [1, 2, 3]\n"


def command(folder, games, *options):
    (folder / "short.toml").write_text(SHORT_RIVER)
    sizes = ["--games", str(games), "--rules", str(folder / "short.toml"), "--out", str(folder / "run")]
    return [sys.executable, "-m", "karibu", "train", "livingstone", *sizes, *options]


def train(folder, games, *options):
    return subprocess.run(
        command(folder, games, *options), capture_output=True, encoding="utf-8", timeout=600
    )


def weights(folder):
    return read(folder / "run" / "livingstone.npz")[1]


@pytest.mark.slow
def test_a_tiny_training_learns_and_its_weights_play(tmp_path):
    done = train(tmp_path, 12_000, "--jobs", "1", "--small")
    wins = [int(share) for share in re.findall(r"[#.]{20} +(\d+)%", done.stdout)]
    assert len(wins) == 8
    assert np.mean(wins[-3:]) >= wins[0] + 10
    assert "<polyline" in (tmp_path / "run" / "curve.svg").read_text()

    bot = karibu.bot("strong", weights=tmp_path / "run" / "livingstone.npz")
    view = karibu.new_game("livingstone", seed=1).view(0)
    assert bot.choose(view) in view["legal_moves"]
    with pytest.raises(karibu.InvalidInput, match="trained for livingstone, not jambo"):
        bot.choose(karibu.new_game("jambo", seed=1).view(0))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "checkpoint"),
    [(["--small"], "checkpoint.npz"), (["--start", SMALL_NET], "large-checkpoint.npz")],
)
def test_a_killed_run_goes_on_to_the_same_net_whatever_the_jobs(tmp_path, options, checkpoint):
    whole, killed = tmp_path / "whole", tmp_path / "killed"
    whole.mkdir()
    killed.mkdir()
    assert train(whole, 1600, "--jobs", "1", *options).returncode == 0
    with subprocess.Popen(
        command(killed, 1600, "--jobs", "1", *options), stdout=subprocess.DEVNULL
    ) as process:
        while not (killed / "run" / checkpoint).exists() and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    assert train(killed, 1600, "--jobs", "2", *options).returncode == 0
    assert all(np.array_equal(array, weights(killed)[name]) for name, array in weights(whole).items())


@pytest.mark.slow
def test_with_the_extra_the_small_net_grows_into_the_large_one(tmp_path):
    done = train(tmp_path, 400, "--jobs", "1")
    assert re.findall(r"Training the (\w+) net", done.stdout) == ["small", "large"]
    assert is_large(weights(tmp_path))
    assert not is_large(read(tmp_path / "run" / "livingstone-small.npz")[1])


@pytest.mark.slow
def test_the_large_net_learns_values_that_its_small_start_never_saw(tmp_path):
    (tmp_path / "odd.toml").write_text(SHORT_RIVER + "queen_favour = 100")
    options = ["--rules", str(tmp_path / "odd.toml"), "--start", SMALL_NET, "--exploit", "--jobs", "1"]
    assert train(tmp_path, 12_000, *options).returncode == 0
    task = Task("livingstone", read_rules("livingstone", options[1]), weights(tmp_path), 1, 1000)
    assert match(task, read(Path(SMALL_NET))[1]) > 0.35


def test_without_the_extra_the_small_net_is_trained_and_the_extra_named(tmp_path):
    without_jax = "import sys; sys.modules['jax'] = None; from karibu.cli import main; main()"
    start = [sys.executable, "-c", without_jax, *command(tmp_path, 100, "--jobs", "1")[3:]]
    done = subprocess.run(start, capture_output=True, encoding="utf-8")
    assert (done.returncode, 'pip install "karibu[train]"' in done.stdout) == (0, True)
    assert not is_large(weights(tmp_path))
    refused = subprocess.run([*start, "--exploit"], capture_output=True, encoding="utf-8")
    assert (refused.returncode, "need the train extra" in refused.stderr) == (2, True)


def test_another_run_s_folder_is_left_alone(tmp_path):
    train(tmp_path, 100, "--jobs", "1", "--small")
    before = (tmp_path / "run" / "checkpoint.npz").read_bytes()
    refused = train(tmp_path, 200, "--jobs", "1", "--small")
    assert (refused.returncode, "holds a run with another" in refused.stderr) == (2, True)
    assert (tmp_path / "run" / "checkpoint.npz").read_bytes() == before


def test_a_finished_run_of_the_release_writes_its_deleted_weights_again(tmp_path):
    shutil.copy(RELEASED_CHECKPOINT, tmp_path / "checkpoint.npz")
    done = run("train", "livingstone", "--games", 100, "--small", "--jobs", 1, "--out", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    with np.load(RELEASED_CHECKPOINT) as saved:
        written = read(tmp_path / "livingstone.npz")[1]
        assert all(np.array_equal(array, saved[f"champion.{name}"]) for name, array in written.items())
    assert "<polyline" in (tmp_path / "curve.svg").read_text()


def test_weights_that_cannot_be_written_are_told_and_cost_no_file(tmp_path):
    shutil.copy(RELEASED_CHECKPOINT, tmp_path / "checkpoint.npz")
    (tmp_path / "livingstone.npz").write_text("Old.")
    done = run_with_small_files(
        "train", "livingstone", "--games", 100, "--small", "--jobs", 1, "--out", tmp_path
    )
    assert (done.returncode, "livingstone.npz" in done.stderr, "weights are in" in done.stdout) == (
        2,
        True,
        False,
    )
    assert (tmp_path / "livingstone.npz").read_text() == "Old."
    assert (tmp_path / "checkpoint.npz").read_bytes() == RELEASED_CHECKPOINT.read_bytes()


def test_a_damaged_checkpoint_is_refused_or_read_whole(tmp_path):
    whole, path = RELEASED_CHECKPOINT.read_bytes(), tmp_path / "checkpoint.npz"
    plan, refused = Plan("livingstone", "standard", 100, 0), 0
    arrays = Checkpoint.load(RELEASED_CHECKPOINT, plan, 1, Learner.restored).learner.arrays
    # The archive's index is at its end.
    for place in range(len(whole) - 1500, len(whole), 11):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        try:
            loaded = Checkpoint.load(path, plan, 1, Learner.restored).learner.arrays
        except karibu.InvalidInput:
            refused += 1
        else:
            assert all(np.array_equal(array, loaded[name]) for name, array in arrays.items())
    assert refused
