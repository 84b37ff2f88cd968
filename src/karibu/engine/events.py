"""Turns the notes that the rules leave into events, as one seat saw them."""

from collections.abc import Callable, Mapping
from typing import Any

from karibu.engine.state import EVERYONE, Json, Note


class Narrator:
    """A game's table of events.

    `shapes` names the values of each code's notes. A last value, `audience`, makes the first a secret.
    Neighbouring notes whose first value is `cards` carry one card each, and make one event.
    `revealing` lists the codes that show something that was hidden.
    """

    def __init__(
        self,
        shapes: Mapping[str, str],
        decoders: Mapping[str, Callable[[int], Any]],
        revealing: frozenset[str],
    ) -> None:
        self.shapes = {code: shape.split() for code, shape in shapes.items()}
        self._decoders = decoders
        self.revealing = revealing

    def reveals(self, notes: list[Note]) -> bool:
        """Whether a move showed something that was hidden."""
        return any(note[0] in self.revealing for note in notes)

    def events(self, notes: list[Note], move: int, viewer: int | None) -> list[Json]:
        """The events of one move."""
        events: list[Json] = []
        for code, seat, *numbers in notes:
            event: Json = {"code": code, "move": move, "seat": seat if seat >= 0 else None}
            values = dict(zip(self.shapes[code], numbers, strict=False))
            audience = values.pop("audience", EVERYONE)
            told = audience == EVERYONE or (viewer is not None and audience >> viewer & 1)
            if "cards" in values:
                if not (events and events[-1].items() >= event.items()):
                    events.append(event | {"count": 0, "cards": []})
                events[-1]["count"] += 1
                if told:
                    events[-1]["cards"].append(self._decoders["card"](values["cards"]))
                continue
            for key, number in list(values.items())[0 if told else 1 :]:
                event[key] = self._decoders.get(key, int)(number)
            events.append(event)
        return events
