"""`set`: changes one value of the position that the seat sees."""

from typing import Any

from karibu.cardboard.notebook import Notebook
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.terminal.follow.typing_in import names_among
from karibu.terminal.seats import SeatNames
from karibu.text.wording import folded

_FIXED = ("game", "edition", "rules", "players", "known", "deck", "over", "pending", "tents")
_LONGEST_NUMBER = 9


def changed_position(notebook: Notebook, seats: SeatNames, typed: str) -> Json:
    """As in `Ana gold 12`, `me hand guard well`, `me wares salt 2` or `boat 3`."""
    position, prompts = notebook.position(), notebook.prompts
    seat, words = _owner(typed.lower().split(), seats, notebook.setting.seat)
    table = position if seat is None else position["players"][seat]
    keys = [key for key in table if key not in _FIXED]
    key, rest = (words[0], " ".join(words[1:])) if words else ("", "")
    values = [_value(word) for word in rest.replace(",", " ").split()]
    if key in keys and key in prompts.card_lists:
        cards = notebook.setting.rules.full()["cards"]
        table[key] = names_among(prompts.game, "cards", rest, cards)
    elif key in keys and isinstance(table[key], list):
        table[key] = values
    elif key in keys and isinstance(table[key], dict) and len(values) == 2:
        counts = table[key] | {str(values[0]): values[1]}
        table[key] = {name: count for name, count in counts.items() if count}
    elif key in keys and len(values) == 1:
        table[key] = values[0]
    elif key in prompts.sites and len(values) == 2:
        site = {"column": values[0], "row": values[1]}
        pieces = [piece for piece in position[prompts.sites[key]] if piece != piece | site]
        position[prompts.sites[key]] = pieces if seat is None else [*pieces, site | {"seat": seat}]
    else:
        raise InvalidInput(
            "terminal-follow-bad-set", typed=quoted(typed), keys=", ".join([*keys, *prompts.sites])
        )
    prompts.settle(position)
    return position


def _owner(words: list[str], seats: SeatNames, mine: int) -> tuple[int | None, list[str]]:
    """The seat that the first words name, if any, and the words that are left."""
    named = {folded(letter): seat for seat, letter in enumerate(seats.letters)}
    named |= {folded(name): seat for seat, name in enumerate(seats.names)}
    named |= dict.fromkeys(("me", "yo", "io"), mine)
    for length in range(len(words), 0, -1):
        if (name := folded(" ".join(words[:length]))) in named:
            return named[name], words[length:]
    return None, words


def _value(word: str) -> Any:
    if word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER:
        return int(word)
    return {"true": True, "false": False, "null": None}.get(word, word)
