"""Bots as users might write them, faults and all."""

import ctypes
import json
import os
import random
import signal
import sys
from pathlib import Path


class First:
    def choose(self, view):
        return view["legal_moves"][0]


class Idle:
    """In Jambo it leaves no action spare, and so never earns a coin."""

    def choose(self, view):
        return next(move for move in ("draw", "discard", "end") if move in view["legal_moves"])


class Chatty:
    """It also takes its luck from the shared generator, and from the order of a set."""

    def choose(self, view):
        print("Hmm.")
        os.write(1, b"Well.\n")
        return random.choice(list(set(view["legal_moves"])))


class Faulty(First):
    """It fails at its fifth decision, in seat 0 only."""

    def __init__(self, fault, at=5):
        self.fault, self.at, self.decisions = fault, at, 0

    def choose(self, view):
        self.decisions += 1
        if self.decisions == self.at and view["seat"] == 0:
            return getattr(self, self.fault)(view)
        return super().choose(view)

    def raises(self, view):
        return view["\x1b[2Jnothing"]

    def shouts(self, view):
        raise ValueError("\x1b[2J[bold]" + "aaaa" + "\u200b" * 10_000)

    def exits(self, view):
        sys.exit(3)

    def interrupts(self, view):
        raise KeyboardInterrupt

    def asks(self, view):
        return input()

    def forgets(self, view):
        return None

    def cheats(self, view):
        view["legal_moves"].append("bid 99")
        return "bid 99"

    def loops(self, view):
        while True:
            pass

    def sticks_in_c(self, view):
        ctypes.PyDLL(None).sleep(600)

    def quits(self, view):
        os._exit(0)

    def segfaults(self, view):
        ctypes.string_at(0)


class Stillborn(First):
    def __init__(self):
        raise RuntimeError("No model.")


class Telltale(First):
    def __init__(self, seed, iterations=None, depth=None, style=None):
        self.given = iterations, depth, style

    def choose(self, view):
        raise RuntimeError(self.given)


class Mortal(First):
    """Its process, or the worker that watches it, is killed in mid-game: once, when the marker is new."""

    def __init__(self, marker, victim="referee"):
        self.marker, self.victim, self.decisions = Path(marker), victim, 0

    def choose(self, view):
        self.decisions += 1
        if self.decisions == 5 and not self.marker.exists():
            self.marker.touch()
            os.kill(os.getppid() if self.victim == "worker" else os.getpid(), signal.SIGKILL)
        return super().choose(view)


class Tiring(First):
    """In its process's third game it leaves its process's id in the marker, and never answers."""

    games = 0

    def __init__(self, marker):
        self.marker = Path(marker)
        Tiring.games += 1

    def choose(self, view):
        if Tiring.games == 3:
            draft = self.marker.with_suffix(f".{os.getpid()}")
            draft.write_text(str(os.getpid()))
            draft.replace(self.marker)
            ctypes.PyDLL(None).sleep(600)
        return super().choose(view)


class Observer(First):
    """It notes each call in a file."""

    def __init__(self, file):
        self.file, self.events = Path(file), None

    def observe(self, events):
        assert self.events is None
        self.events = events

    def choose(self, view):
        with self.file.open("a") as notes:
            print(json.dumps({"view": view, "events": self.events}), file=notes)
        self.events = None
        return super().choose(view)


class Debugged(First):
    def choose(self, view):
        breakpoint()
        return Path("no-such-model").read_text()
