"""What a process may take of the machine: cores, processor time, priority, open files and lifetime."""

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

COUNTS_PROCESSOR_TIME = sys.platform != "win32"

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processor_limit(seconds: float | None) -> Iterator[None]:
    """The kernel ends this process once it has used so much, even in compiled code. Windows cannot."""
    if sys.platform == "win32" or seconds is None:
        yield
        return
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def ran_out_of_time(status: int) -> bool:
    """Whether `processor_limit` ended the process that has this exit status."""
    return sys.platform != "win32" and status == -signal.SIGPROF


def signal_at_parents_death() -> None:
    """Only Linux can: the kernel kills this process when the thread that started it ends."""
    if _prctl is not None:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def lower_priority(pid: int, niceness: int) -> None:
    if sys.platform != "win32" and niceness:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, os.getpriority(os.PRIO_PROCESS, 0) + niceness)


def use_idle_time_only(pid: int = 0) -> None:
    """By default for the calling thread. It cannot be undone, and only Linux has it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def allow_open_files(count: int) -> None:
    """As far as the system lets us. A process starts with 1,024 on Linux, and 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(hard, count)
        with suppress(ValueError, OSError):
            if soft != resource.RLIM_INFINITY and soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
