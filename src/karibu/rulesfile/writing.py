"""Writes a rules file to be edited: every value, with what it means, its range and its standing."""

import json
import re
import textwrap
from typing import Any

from karibu.engine.rulebook import Rulebook
from karibu.engine.state import Json
from karibu.games.registry import rulebook_named
from karibu.rulesfile.ranges import Range, ranges
from karibu.text import say

_WIDTH = 78
_STANDINGS = ("summary", "public", "house")


def commented(game: str, rules: str | Json = "standard") -> str:
    """The rules in full, as TOML."""
    rulebook = rulebook_named(game)
    chosen = rulebook.values.read(rules)
    values, standard = chosen.full(), rulebook.values.read(None, chosen.edition).full()
    legend = [
        say("rulesfile-legend", {"standing": _name_of(kind), "about": say(f"rules-about-{kind}")})
        for kind in _STANDINGS
    ]
    opening = say("rulesfile-opening", {"title": say(f"{rulebook.name}-title"), "game": rulebook.name})
    blocks = [
        _comment(*opening.splitlines(), "", say("rules-standings"), *legend),
        [*_comment(say("rulesfile-edition")), f"edition = {chosen.edition}"],
    ]
    allowed = ranges(game)
    # TOML wants plain values above the first heading.
    for key in sorted(values, key=lambda key: isinstance(values[key], dict)):
        blocks.append(_block(rulebook, key, values[key], standard[key], allowed[key]))
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _block(rulebook: Rulebook, key: str, value: Any, standard: Any, allowed: Range) -> list[str]:
    about = f"rulesfile-{rulebook.name}-{key.replace('_', '-')}"
    more = [say(f"{about}-more")] if key in rulebook.values.optional else []
    notes = _comment(say(about), *more, _in_words(allowed, value), say(f"{about}-standing"))
    if isinstance(value, dict):
        return [*notes, f"[{key}]", *(_line(name, item, standard.get(name)) for name, item in value.items())]
    return [*notes, _line(key, value, standard)]


def _in_words(allowed: Range, value: Any) -> str:
    # As text: a file takes no thousands separator.
    bounds = {name: str(bound) for name, bound in vars(allowed).items()}
    if isinstance(value, list):
        return say(
            "rulesfile-range-row" if allowed.fewest == allowed.longest else "rulesfile-range-list", bounds
        )
    return say("rulesfile-range-each" if isinstance(value, dict) else "rulesfile-range", bounds)


def _line(key: str, value: Any, standard: Any) -> str:
    name = key if re.fullmatch(r"[\w-]+", key) else json.dumps(key)
    line = f"{name} = {_toml(value)}"
    if standard is None:
        return f"{line}  # {say('rulesfile-added')}"
    return (
        line if standard == value else f"{line}  # {say('rulesfile-changed', {'standard': _toml(standard)})}"
    )


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {item}" for key, item in value.items()) + " }"
    return json.dumps(value)


def _name_of(standing: str) -> str:
    return say(f"rules-standing-{standing}")


def _comment(*paragraphs: str) -> list[str]:
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, _WIDTH) or [""]]
    return [f"# {line}".rstrip() for line in lines]
