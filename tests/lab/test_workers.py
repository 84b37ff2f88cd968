"""Pools in this process and on this machine. Those on Ray are in arena/test_on_ray.py."""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import closing
from itertools import count, islice
from unittest import mock

import pytest

from karibu import InvalidInput, KaribuError
from karibu.workers import workers
from karibu.workers.child import Overdue
from karibu.workers.processes import ProcessPool
from tests.lab.cluster import ROOT
from tests.lab.tasks import (
    after,
    count_to,
    eventually,
    has_ended,
    killed_once,
    meeting,
    pid_in,
    refuse,
    spin,
    stuck_in_c,
)


@pytest.fixture(scope="module", params=[1, 2])
def pool(request):
    with workers(request.param, None) as pool:
        yield pool


def test_results_come_in_the_order_of_their_tasks(pool):
    assert list(pool.map(after, [(0.3, "a"), (0, "b"), (0, "c"), (0, None)])) == ["a", "b", "c", None]
    assert list(pool.map(after, [])) == []


def test_tasks_are_drawn_only_as_they_are_needed(pool):
    assert list(islice(pool.map(pow, ((2, power) for power in count())), 4)) == [1, 2, 4, 8]


def test_a_tasks_error_is_raised_as_it_was_and_the_pool_goes_on(pool):
    with pytest.raises(InvalidInput, match="x must be 2"):
        list(pool.map(refuse, [(), ()]))
    assert list(pool.map(abs, [(-1,), (-2,), (-3,)])) == [1, 2, 3]


def test_one_job_runs_in_this_process():
    with workers(1, None) as pool:
        assert list(pool.map(os.getpid, [()])) == [os.getpid()]


def test_workers_have_one_blas_thread_and_end_with_the_pool(monkeypatch, tmp_path):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with workers(2, None) as pool:
        assert list(pool.map(os.getenv, [("OPENBLAS_NUM_THREADS",)])) == ["1"]
        pids = set(pool.map(meeting, [(tmp_path, 2)] * 2))
    assert os.environ["OPENBLAS_NUM_THREADS"] == "8"
    assert len(pids) == 2
    assert all(map(has_ended, pids))


def test_a_killed_workers_task_is_run_again(tmp_path):
    tasks = [(tmp_path / "killed" if value == 2 else None, value) for value in range(6)]
    with workers(2, None) as pool:
        assert list(pool.map(killed_once, tasks)) == list(range(6))
    assert (tmp_path / "killed").exists()


def test_a_task_that_kills_every_worker_is_given_up():
    with workers(2, None) as pool, pytest.raises(KaribuError, match=r"died 4 times.*status 7"):
        list(pool.map(os._exit, [(7,)]))


@pytest.mark.parametrize("job", [(spin,), (after, 600, None)], ids=["working", "waiting"])
def test_a_job_is_stopped_at_its_deadline_and_the_pool_goes_on(job):
    with closing(ProcessPool(1)) as pool:
        with pytest.raises(Overdue):
            asyncio.run(pool.run(*job, seconds=0.05))
        with pytest.raises(KaribuError, match=r"more than 0\.05 s"):
            list(pool.map(job[0], [job[1:]], seconds=0.05))
        assert asyncio.run(pool.run(abs, -1, seconds=60)) == 1


def test_cancelling_a_job_kills_its_process_and_no_other_job(tmp_path):
    async def cancel(pool):
        stuck = asyncio.create_task(pool.run(stuck_in_c, tmp_path / "pid", seconds=600))
        heard = []
        waiting = asyncio.create_task(pool.run(count_to, 3, seconds=60, on_progress=heard.append))
        worker = await asyncio.to_thread(pid_in, tmp_path / "pid")
        stuck.cancel()
        assert (await waiting, heard, has_ended(worker)) == (3, [0, 1, 2], True)

    with closing(ProcessPool(1)) as pool:
        asyncio.run(cancel(pool))


@pytest.mark.slow
def test_more_jobs_run_at_once_than_windows_can_wait_for_or_the_first_limit_of_files_allows(tmp_path):
    program = (
        f"from karibu.workers import workers; from {meeting.__module__} import meeting, Path\n"
        f"with workers(65) as pool: print(len(set(pool.map(meeting, [(Path({str(tmp_path)!r}), 65)] * 65))))"
    )
    command = ["sh", "-c", 'ulimit -Sn 100; exec "$@"', "sh", sys.executable, "-c", program]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "65\n"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can tie a process to its parent.")
def test_a_worker_that_is_stuck_does_not_outlive_a_killed_parent(tmp_path):
    marker = tmp_path / "pid"
    program = (
        f"from karibu.workers import workers; from {stuck_in_c.__module__} import stuck_in_c\n"
        f"with workers(2, None) as pool: list(pool.map(stuck_in_c, [({str(marker)!r},)]))"
    )
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT) as parent:
        worker = pid_in(marker)
        parent.kill()
    assert eventually(lambda: has_ended(worker))


@pytest.mark.parametrize("address", ["", "local", "auto", "head", "head:port", "head:0", "ray://head:1", "["])
def test_an_address_needs_a_host_and_a_port_so_that_no_cluster_is_ever_started(address):
    with pytest.raises(InvalidInput, match="HOST:PORT"), workers(None, address):
        pass


@pytest.fixture
def closed_port():
    with socket.socket() as bound, mock.patch.dict(os.environ):
        bound.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{bound.getsockname()[1]}"


def test_a_missing_ray_is_explained(monkeypatch, closed_port):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(InvalidInput, match=r"pip install .*\[ray\]"), workers(None, closed_port):
        pass


def test_an_address_where_nothing_listens_is_refused(closed_port):
    with pytest.raises(InvalidInput, match=r"Cannot join .* refused"), workers(None, closed_port):
        pass
