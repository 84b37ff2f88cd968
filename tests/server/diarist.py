"""A bot that notes in a file who it is and what it is told. Run as a program, it is a `cmd:` bot."""

import json
import os
import sys
import uuid
from pathlib import Path


class Diarist:
    def __init__(self, file):
        self.file, self.life, self.events = Path(file), uuid.uuid4().hex, []

    def observe(self, events):
        self.events += events

    def choose(self, view):
        with self.file.open("a") as diary:
            entry = {"pid": os.getpid(), "life": self.life, "view": view, "events": self.events}
            print(json.dumps(entry), file=diary)
        return next(move for move in ("end", "pass", *view["legal_moves"]) if move in view["legal_moves"])


if __name__ == "__main__":
    diarist = Diarist(sys.argv[1])
    for line in map(json.loads, sys.stdin):
        diarist.observe(line["events"])
        print(diarist.choose(line["view"]), flush=True)
