"""A notebook's entries, as a person reads them. Those that wait are unchecked, and may say anything."""

from karibu.cardboard.notebook import Notebook
from karibu.coach.shapes import Reason
from karibu.engine.history import ROLL, SHUFFLE, STONES
from karibu.engine.moves import NO_MOVE
from karibu.engine.seatrecord.entries import UNSEEN
from karibu.engine.spelling import quoted

_KINDS = {"cards": SHUFFLE, "shows": SHUFFLE, "roll": ROLL, "stones": STONES}


def mover_of(notebook: Notebook, place: int) -> int | None:
    seat = notebook.entries[place].seat
    return seat if seat in range(notebook.setting.players) else None


def words_of(notebook: Notebook, place: int) -> Reason:
    entry, notation = notebook.entries[place], notebook.setting.rulebook.notation
    if not entry.move:
        return {"code": "page-follow-set-up" if entry.view is None else "page-follow-table-set", "values": {}}
    if entry.move in notebook.prompts.secret_moves:
        return notebook.prompts.label(entry.move)
    if (move := notation.parse(entry.move)) != NO_MOVE:
        return notebook.prompts.label(notation.text(move))
    return {"code": "page-follow-as-typed", "values": {"typed": quoted(entry.move)}}


def facts_of(notebook: Notebook, place: int) -> dict[str, list[str]]:
    """What was seen with an entry. Unseen cards, and names that the game does not know, are left out."""
    known = notebook.setting.rulebook.outcome_names
    facts = {
        word: [name for name in names if (name in known[_KINDS[word]] if word in _KINDS else name != UNSEEN)]
        for word, names in notebook.entries[place].facts.items()
    }
    return {word: names for word, names in facts.items() if names}
