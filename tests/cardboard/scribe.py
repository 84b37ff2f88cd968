"""Someone who watches a real game from one seat, and enters it with the keys that the companion offers."""

from karibu.cardboard.notebook import Notebook
from karibu.engine.recordlines import split
from karibu.engine.seatrecord.entries import Missing, entries_in


def seen(game, seat):
    return entries_in(game._rulebook, split(game.record(seat=seat))[1], 0)


def keys_for(choices, entries):
    """The taps that enter the next of these entries, and the lines that they enter."""
    lines = [line.rpartition(": ")[2] for entry in entries[:2] for line in entry.text().splitlines()]
    lines = [line for line in lines if line == "cards collapse" or not line.startswith("cards ")]
    found = []
    for choice in choices:
        if choice.then and (inner := keys_for(choice.then, entries)):
            found.append((inner[0] + 1, inner[1]))
        elif choice.lines and list(choice.lines) == lines[: len(choice.lines)]:
            found.append((1, choice.lines))
    return max(found, key=lambda keys: len(keys[1]), default=None)


def followed(game, seat, rules=None):
    """The notebook, and how many taps each entry took."""
    wanted = seen(game, seat)
    notebook, taps = Notebook.new(game.name, [None] * game.players, seat, rules), [0] * len(wanted)
    while True:
        entries, view, stop = notebook.entries, notebook.view(), notebook.stop
        differing = (
            at for at, pair in enumerate(zip(entries, wanted, strict=False)) if pair[0].move != pair[1].move
        )
        if (at := next(differing, None)) is not None:
            assumption = notebook.assumption()
            assert assumption.place == at
            taps[at], lines = keys_for(
                notebook.prompts.choices(assumption.view, assumption.others), wanted[at:]
            )
            notebook.enter(lines, at, replacing=True)
        elif isinstance(stop, Missing):
            names = wanted[notebook.place].facts[stop.word]
            # A first hand is asked for without the places of the rivals' cards.
            names = [name for name in names if name != "?"] if view is None else names
            names, asked = names[len(stop.given) :][: stop.count], notebook.prompts.asked(view, stop)
            assert set(names) <= set(asked.options)
            taps[notebook.place] += 1 if list(names) in asked.likely else len(names)
            notebook.answer(names)
        elif (at := notebook.place) == len(wanted):
            return notebook, taps
        elif view["to_move"] == seat:
            notebook.enter([wanted[at].move])
        else:
            taps[at], lines = keys_for(notebook.prompts.choices(view, notebook.options()), wanted[at:])
            notebook.enter(lines)
