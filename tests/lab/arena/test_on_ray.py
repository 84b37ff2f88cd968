"""The pool and the arena on a real Ray cluster. They share one, since it takes seconds to start."""

import os

import pytest

from karibu import InvalidInput, KaribuError
from karibu.workers import workers
from tests.lab.arena.contests import reported, rogue
from tests.lab.cluster import local_cluster
from tests.lab.tasks import killed_once, refuse, spin

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def address():
    with local_cluster() as address:
        yield address


def test_the_pool_keeps_its_order_and_its_errors_and_outlives_a_worker(address, tmp_path):
    tasks = [(tmp_path / "killed" if value == 2 else None, value) for value in range(9)]
    with workers(None, address) as pool:
        assert pool.size == 2
        assert list(pool.map(killed_once, tasks)) == list(range(9))
        assert (tmp_path / "killed").exists()
        assert list(pool.map(os.getenv, [("OMP_NUM_THREADS",)])) == ["1"]
        with pytest.raises(InvalidInput, match="x must be 2"):
            list(pool.map(refuse, [()]))


def test_a_task_past_its_deadline_is_stopped(address):
    with workers(None, address) as pool, pytest.raises(KaribuError, match="could not run a task"):
        list(pool.map(spin, [()], seconds=0.05))


def test_the_arena_gives_the_same_result_though_a_worker_is_killed_in_mid_run(address, tmp_path):
    bot = rogue(f"Mortal:marker={tmp_path}/killed,victim=worker")
    arguments = "livingstone", "casual", bot, rogue("Chatty"), "--games", 18, "--seed", 3
    on_ray = reported(*arguments, "--ray", address)
    assert (tmp_path / "killed").exists()
    assert on_ray == reported(*arguments, "--jobs", 1)
    assert (on_ray["games"], on_ray["forfeits"]) == (18, [])
