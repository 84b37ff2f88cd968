"""Another program, which answers each line that it is sent with a line."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from karibu.workers.child import Died
from karibu.workers.resources import signal_at_parents_death

LONGEST_ANSWER = 1000
_SECONDS_TO_END = 1


class Program:
    """No shell reads the command. It has no deadline of its own, so use it in a `Child`."""

    def __init__(self, command: str, folder: Path, environment: dict[str, str]) -> None:
        is_windows = sys.platform == "win32"
        self._process = subprocess.Popen(
            command if is_windows else shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env=os.environ | environment,
            start_new_session=True,  # So that whatever it starts can be killed with it.
            preexec_fn=None if is_windows else signal_at_parents_death,
        )
        self.pid = self._process.pid

    def ask(self, line: bytes) -> str:
        """Its answer, cut at LONGEST_ANSWER bytes. It raises Died if there is none."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError):
            self._process.stdin.write(line + b"\n")
            self._process.stdin.flush()
            if answer := self._process.stdout.readline(LONGEST_ANSWER):
                return answer.decode("utf-8-sig", errors="replace").strip()
        self.close()
        raise Died(self._process.returncode)

    def close(self) -> None:
        """It is told by the end of its input, and has a moment to finish."""
        for pipe in (self._process.stdin, self._process.stdout):
            if pipe:
                with suppress(OSError):
                    pipe.close()
        if self._process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_END)
            kill_program(self.pid)
            self._process.wait()


def kill_program(pid: int) -> None:
    """With all that it started, except on Windows."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)
