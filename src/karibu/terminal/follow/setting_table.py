"""`set`: changes one value of the position that the seat sees."""

from typing import Any

from karibu.cardboard.notebook import Notebook
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.terminal.seats import SeatNames
from karibu.text.wording import folded

_FIXED = ("game", "edition", "rules", "players", "known", "deck", "over", "pending", "tents")
_LONGEST_NUMBER = 9


def changed_position(notebook: Notebook, seats: SeatNames, typed: str) -> Json:
    """As in `Ana gold 12`, `me hand guard well`, `me wares salt 2` or `boat 3`."""
    position = notebook.position()
    words = typed.lower().replace(",", " ").split()
    named = {folded(name): seat for seat, name in enumerate(seats.names)}
    named |= {
        letter.lower(): seat for seat, letter in enumerate(seats.letters) if letter.lower() not in named
    }
    named |= dict.fromkeys(("me", "yo", "io"), notebook.setting.seat)
    table = position
    if words and folded(words[0]) in named:
        table = position["players"][named[folded(words.pop(0))]]
    keys = [key for key in table if key not in _FIXED]
    key, values = (words[0], [_value(word) for word in words[1:]]) if words else ("", [])
    if key in keys and isinstance(table[key], list):
        table[key] = values
    elif key in keys and isinstance(table[key], dict) and len(values) == 2:
        table[key] = {name: count for name, count in (table[key] | {words[1]: values[1]}).items() if count}
    elif key in keys and len(values) == 1:
        table[key] = values[0]
    else:
        raise InvalidInput("terminal-follow-bad-set", typed=quoted(typed), keys=", ".join(keys))
    notebook.prompts.settle(position)
    return position


def _value(word: str) -> Any:
    if word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER:
        return int(word)
    return {"true": True, "false": False, "null": None}.get(word, word)
