"""Words the parts of a record."""

import json
from collections.abc import Mapping

from karibu.engine.history import ChanceOutcome, PastMove
from karibu.engine.rulebook import Rulebook
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.state import State

FORMAT_VERSION = 1
FIRST_WORD = "karibu-record"
SETTINGS = ("game", "edition", "players", "position", "assisted")
HEADER_WORDS = (*SETTINGS, "rule", "tag", "undone")


def settings_text(rulebook: Rulebook, state: State, start: State | None, tags: Mapping[str, str]) -> str:
    """The lines of a header that stay the same all through a game."""
    rules = rulebook.rules_of(state)
    lines = [f"{FIRST_WORD} {FORMAT_VERSION}", f"game {rulebook.name}", f"edition {rules.edition}"]
    lines.append(f"players {rulebook.players_of(state)}")
    lines += [
        f"rule {key} {json.dumps(value)}" for key, value in rules.full().items() if key not in rules.implied
    ]
    if start is not None:
        position = rulebook.position(start)
        del position["game"], position["edition"], position["rules"]
        lines.append(f"position {json.dumps(position)}")
    lines += [" ".join(f"tag {key} {text}".split()) for key, text in tags.items()]
    return "\n".join(lines) + "\n"


def undo_text(rulebook: Rulebook, assisted: bool, undone: list[ChanceOutcome]) -> str:
    """The lines of a header that undos and hints change."""
    return ("assisted\n" if assisted else "") + outcomes_text(rulebook, undone, "undone ")


def move_text(rulebook: Rulebook, made: PastMove) -> str:
    line = f"{made.seat}: {rulebook.notation.text(made.move)}\n"
    return line + outcomes_text(rulebook, made.outcomes) if made.outcomes else line


def outcomes_text(rulebook: Rulebook, outcomes: list[ChanceOutcome], prefix: str = "") -> str:
    lines = []
    for outcome in outcomes:
        names = rulebook.outcome_names[outcome.kind]
        words = [OUTCOME_WORDS[outcome.kind], *[names[item] for item in outcome.items]]
        lines.append(prefix + " ".join(words) + "\n")
    return "".join(lines)
