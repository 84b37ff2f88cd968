"""Tasks for workers, which must be able to import them, and a way to see that a process has gone."""

import ctypes
import os
import signal
import subprocess
import time
from pathlib import Path

from karibu import InvalidInput


def after(seconds, value):
    time.sleep(seconds)
    return value


def killed_once(marker, value):
    """The first worker to be given the marker is killed in mid-task."""
    if marker and not marker.exists():
        marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return value


def meeting(folder, count):
    """Returns its process's id once so many tasks are running at the same time."""
    (folder / str(os.getpid())).touch()
    eventually(lambda: len(list(folder.iterdir())) >= count)
    return os.getpid()


def spin():
    """Uses processor time, and holds the interpreter's lock."""
    return sum(range(10**15))


def count_to(last, progress):
    for number in range(last):
        progress(number)
    return last


def refuse():
    raise InvalidInput("not-this-number", where="x", least=2)


def stuck_in_c(marker):
    """Holds the interpreter's lock, as compiled code does, so that no thread or signal handler runs."""
    draft = Path(f"{marker}.part")
    draft.write_text(str(os.getpid()))
    draft.replace(marker)
    while True:
        ctypes.PyDLL(None).sleep(60)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def pid_in(marker):
    eventually(marker.exists)
    return int(marker.read_text())


def has_ended(pid):
    stat = Path(f"/proc/{pid}/stat")
    if Path("/proc/self").exists():
        try:
            return stat.read_text().rpartition(")")[2].split()[0] == "Z"
        except OSError:
            return True
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")
