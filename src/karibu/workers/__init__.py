"""Runs many tasks at once: in this process, on this machine's cores, or on a Ray cluster."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from karibu.engine.arguments import bounded
from karibu.workers.cluster import ClusterPool
from karibu.workers.pool import InProcess, Pool
from karibu.workers.processes import ProcessPool
from karibu.workers.resources import cores

__all__ = ["Pool", "workers"]

MOST_JOBS = 1024


@contextmanager
def workers(jobs: int | None = None, ray_address: str | None = None) -> Iterator[Pool]:
    """A pool that runs `jobs` tasks at once, or one a core. Leaving it stops whatever still runs."""
    if jobs is not None:
        bounded(jobs, "--jobs", 1, MOST_JOBS)
    pool: Pool
    if ray_address is not None:
        pool = ClusterPool(ray_address, jobs)
    else:
        pool = InProcess() if jobs == 1 else ProcessPool(jobs or cores())
    with closing(pool):
        yield pool
