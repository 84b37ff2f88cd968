"""Fuzzes the readers of records, positions, views and rules, and plays on from whatever they accept.

    python -m tests.fuzz.readers FIRST_SEED CASES

It prints each fault with its seed, and then a digest of all answers. The digest must be the same with
KARIBU_UNCOMPILED=1. Keep what it finds as a test.
"""

import copy
import hashlib
import json
import random
import sys
import traceback
from collections import Counter
from functools import cache

import karibu
from karibu.games.jambo.steps import STEP_NAMES
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import guide
from karibu.text.wording import event_text, printable
from tests.engine.subjects import SUBJECTS, decisions, full_rules, lively_move, viewers

ODD_VALUES = [
    *(None, True, False, "", "x", "\ud800", "\x1b[2J", [], {}, [[]], [None], {"": 0}, {1: 2}, (0, 0), b"tea"),
    *(
        -1,
        1.0,
        0.5,
        float("nan"),
        float("inf"),
        99,
        100,
        127,
        128,
        255,
        256,
        1000,
        50_000,
        2**31,
        2**63,
        10**30,
    ),
]
ODD_WORDS = ["", "#", ":", "0:", "+", "-1", "9" * 5000, "[" * 20, "{}", "null", "\0", "\ufeff", "²", "undone"]


class Corpus:
    """Real inputs of one game, with each kind of open choice as likely as any other."""

    def __init__(self, name):
        self.positions, self.views, self.records, self.values = {}, {}, [], {}
        for game in decisions(name, 16, most_moves=300):
            position = game.position()
            pending = position.get("pending") or {}
            kind = pending.get("step"), pending.get("card") if pending.get("step") != "rain-maker" else None
            kind = (*kind, "borrowed" in pending, position["over"], position.get("acted"))
            if len(self.positions.setdefault(kind, [])) < 4 or game.move_count % 40 == 0:
                self.positions[kind].append(position)
                self.views.setdefault(kind, []).extend(game.view(seat) for seat in viewers(game))
                for table, key in _places(position):
                    self.values.setdefault(key if isinstance(key, str) else "", []).append(table[key])
            if game.move_count % 70 == 10:
                later = karibu.from_position(position, seed=1)
                later.playout(limit=15)
                later.undo(later.move_count // 3)
                self.records += [game.record(), later.record()]
        self.names = [*full_rules(position)["cards"], *STEP_NAMES, "tea", "salt", "red", "cards", "wares"]


@cache
def corpus(name):
    return Corpus(name)


def _places(value):
    keys = value if isinstance(value, dict) else range(min(len(value), 4)) if isinstance(value, list) else []
    for key in keys:
        if key != "rules":
            yield from _places(value[key])
        yield value, key


def mutated(original, known, dice):
    value = copy.deepcopy(original)
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        if not value:
            break
        part = value.get("pending") if dice.random() < 0.4 else None
        table, key = dice.choice(list(_places(part)) or list(_places(value)))
        old, way = table[key], dice.randrange(7)
        if way == 0:
            del table[key]
        elif way == 1:
            table[key] = copy.deepcopy(dice.choice(ODD_VALUES))
        elif way == 2 and isinstance(table, dict):
            other = dice.choice(list(known.values))
            table[other] = copy.deepcopy(dice.choice(known.values[other]))
        elif way == 3 and key in known.values:
            table[key] = copy.deepcopy(dice.choice(known.values[key]))
        elif isinstance(old, bool):
            table[key] = not old
        elif isinstance(old, int):
            table[key] = dice.choice([0, 1, 2, 3, 6, old + 1, old - 1])
        elif isinstance(old, list):
            table[key] = dice.choice(
                [[], old[1:], old[::-1], old + old[:1], [*old, dice.choice(known.names)]]
            )
        else:
            table[key] = dice.choice(known.names)
    return value


def mutated_record(text, known, dice):
    lines = text.splitlines()
    for _ in range(dice.choice([1, 1, 2, 3])):
        place = dice.randrange(min(len(lines), dice.choice([16, 10_000])))
        words, way = lines[place].split(" "), dice.randrange(7)
        if way == 0 and len(lines) > 1:
            del lines[place]
        elif way == 1:
            lines.insert(place, dice.choice(dice.choice(known.records).splitlines()))
        elif way == 2:
            lines[place:] = [lines[place][: dice.randint(0, len(lines[place]))]]
        elif way == 3:
            lines.insert(place, "undone " + dice.choice(["roll", "roll 6 6", "stones white red", "shuffle"]))
        else:
            words[dice.randrange(len(words))] = dice.choice([*ODD_WORDS, *known.names, *words, *"0123456"])
            lines[place] = " ".join(words)
    text = "\n".join(lines)
    if dice.random() < 0.8:
        return text
    data = bytearray(text.encode(dice.choice(["utf-8", "utf-16", "utf-16-be", "utf-32"])))
    if data:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data[: len(data) - dice.randrange(2)])


def read_something(dice):
    name = dice.choice(list(RULEBOOKS))
    known, reader = corpus(name), dice.choice(["position", "position", "view", "record", "rules"])
    if reader == "record":
        return karibu.replay(mutated_record(dice.choice(known.records), known, dice), seed=1)
    if reader == "rules":
        return karibu.new_game(name, seed=1, rules=mutated(SUBJECTS[name].random_rules(dice), known, dice))
    kinds = known.views if reader == "view" else known.positions
    given = copy.deepcopy(dice.choice(dice.choice(list(kinds.values()))))
    if reader == "view":
        return karibu.from_view(mutated(given, known, dice), seed=1)
    if dice.random() < 0.6:
        # With less to account for, more changes are accepted.
        del given["deck"], given["known"]
    return karibu.from_position(mutated(given, known, dice), seed=1)


def play_on(game, dice):
    start = game.move_count
    for _ in range(12):
        position, seat = game.position(), dice.choice(viewers(game))
        SUBJECTS[game.name].check_pieces(game)
        assert karibu.from_position(position).position() == position
        assert karibu.from_view(game.view(seat), seed=1).view(seat) == game.view(seat)
        guide(game.view(seat))
        if game.to_move is None:
            break
        game.play(lively_move(game, dice))
    for event in game.events(seat, start):
        event_text(game.name, event, "Ada")
    game.playout(limit=200)
    assert game.legal_moves() or game.result
    game.undo(dice.randint(0, game.move_count))
    assert karibu.replay(game.record()).position() == game.position()
    return game.record()


def answer(seed):
    """Whether one case was accepted, and what came of it. A fault is raised."""
    dice = random.Random(seed)
    try:
        game = read_something(dice)
    except karibu.InvalidInput as error:
        reason = str(error)
    else:
        return "accepted", play_on(game, dice)
    assert printable(reason) == reason
    return "refused", reason


def main(first, cases):
    digest, counts = hashlib.sha256(), Counter()
    for seed in range(first, first + cases):
        try:
            verdict, detail = answer(seed)
        except Exception:
            verdict, detail = "faults", ""
            print(f"seed {seed}", traceback.format_exc(limit=-3))
        counts[verdict] += 1
        digest.update(json.dumps(detail).encode())
    print(dict(counts), digest.hexdigest())
    return bool(counts["faults"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))
