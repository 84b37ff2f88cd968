"""Runs the real command: through pipes, or at a terminal."""

import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import karibu

KARIBU = [sys.executable, "-m", "karibu"]
PATIENCE = 60


def run(*arguments, typing=(), **environment):
    return subprocess.run(
        [*KARIBU, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typing),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        timeout=PATIENCE,
        check=False,
    )


def shown(*arguments, **options):
    """What a command that succeeds prints."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    return done.stderr


def prose(text):
    """Text as it reads, wherever its lines broke."""
    return " ".join(text.split())


def saved(path="game"):
    return karibu.replay(Path(path).read_bytes())


def moves(path="game"):
    return [move for _, move in saved(path).history()]


def lay_out(game, *players, **position):
    """Save a game that starts from a position, in the file `game`."""
    record = karibu.from_position({"game": game, "players": list(players), **position}, seed=1).record()
    Path("game").write_text(record, encoding="utf-8")


class Terminal:
    """The command at a terminal 80 columns wide. `raw` is all that it has written."""

    def __init__(self, *arguments, rows=24, **environment):
        # Windows has neither, and can run the rest of this file.
        import pty
        import termios

        self._near, far = pty.openpty()
        termios.tcsetwinsize(far, (rows, 80))
        self.process = subprocess.Popen(
            [*KARIBU, *arguments], stdin=far, stdout=far, stderr=far, env=os.environ | environment
        )
        os.close(far)
        self._bytes, self._rows = b"", rows

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._near)

    @property
    def raw(self):
        return self._bytes.decode(errors="replace")

    @property
    def within_reach(self):
        """What is on the screen, or can be scrolled back to."""
        return _plain(self.raw.rpartition("\x1b[3J")[2])

    @property
    def in_sight(self):
        """The last rows that were written since the screen was cleared."""
        return _plain("\n".join(self.raw.rpartition("\x1b[2J")[2].split("\n")[-self._rows :]))

    def until(self, wanted):
        """What is written from now until some words are."""
        start, deadline = len(self._bytes), time.monotonic() + PATIENCE
        while wanted not in (text := _plain(self._bytes[start:].decode(errors="replace"))):
            ready = select.select([self._near], [], [], max(0, deadline - time.monotonic()))[0]
            assert ready, f"No {wanted!r} in {text!r}"
            self._bytes += os.read(self._near, 65536)
        return text

    def interrupt(self):
        # Python's readline misses a signal that comes in the instant after its prompt, so it is repeated.
        for _ in range(3):
            self.process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                return self.process.wait(5)
        return None

    def type(self, line, until):
        os.write(self._near, f"{line}\n".encode())
        return self.until(until)


def _plain(text):
    return prose(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text))
