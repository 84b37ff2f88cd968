"""Replays one record, and notes all that is measured of it."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.record import MAX_RECORD_BYTES, decode
from karibu.engine.recordlines import Header, split
from karibu.games.starting import replay
from karibu.lab.stats import jambo, livingstone
from karibu.lab.stats.topics import SIDES, Items, Kind, Observation, Topic, shares, side_of

_SUBJECTS = {"jambo": jambo.SUBJECT, "livingstone": livingstone.SUBJECT}
_OF_EVERY_GAME = {
    "seat": Topic(Kind.WINS, Items.NUMBERS),
    "player": Topic(Kind.WINS, Items.WORDS, (*LEVELS, "unknown")),
    "length": Topic(Kind.MEAN, Items.WORDS, ("turns", "moves")),
    "score": Topic(Kind.MEAN, Items.WORDS, SIDES),
    "turns": Topic(Kind.SPREAD, Items.NUMBERS),
}


class Setting(NamedTuple):
    """Only games that agree in these are counted together. `rules` is a preset's name, or changes as JSON."""

    game: str
    players: int
    rules: str


class Observed(NamedTuple):
    setting: Setting
    deal: int
    observations: list[Observation]


class LeftOut(NamedTuple):
    name: str
    why: str
    error: InvalidInput | OSError | None = None


def topics_of(game: str) -> dict[str, Topic]:
    return _OF_EVERY_GAME | _SUBJECTS[game].topics


def observe_files(paths: list[str]) -> list[Observed | LeftOut]:
    return [_observe_file(Path(path)) for path in paths]


def _observe_file(path: Path) -> Observed | LeftOut:
    try:
        with path.open("rb") as file:
            text = decode(file.read(MAX_RECORD_BYTES + 1))
        game = replay(text)
    except (InvalidInput, OSError) as error:
        return LeftOut(path.name, "unreadable", error)
    header = split(text)[0]
    if game.result is None:
        return LeftOut(path.name, "unfinished")
    if "position" in header.settings:
        return LeftOut(path.name, "position")
    rules = game.position()["rules"]
    setting = Setting(game.name, game.players, rules if isinstance(rules, str) else json.dumps(rules))
    return Observed(setting, _deal_of(game), list(_observations(game, header)))


def _deal_of(game: Game) -> int:
    """A number that games share if they began alike, as those of one of the arena's deals do."""
    return zlib.crc32(json.dumps(game.at(0).position()).encode())


def _observations(game: Game, header: Header) -> Iterator[Observation]:
    assert game.result is not None
    subject, events = _SUBJECTS[game.name], game.events(None)
    for seat, share in enumerate(shares(game)):
        yield Observation("seat", seat + 1, share)
        yield Observation("player", _level_in(header, seat), share)
        yield Observation("score", side_of(share), game.result.scores[seat])
    turns = sum(event["code"] in subject.turn_endings for event in events)
    yield Observation("length", "turns", turns)
    yield Observation("length", "moves", game.move_count)
    yield Observation("turns", turns, 1)
    yield from subject.observe(game, events)


def _level_in(header: Header, seat: int) -> str:
    tag = header.tags.get(f"seat-{seat}")
    return next((level for level in LEVELS if tag and tag.text == f"bot:{level}"), "unknown")
