"""Replays the records of a file, and notes all that is measured of each."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.pasted import RecordText, split_records
from karibu.engine.record import MAX_RECORD_BYTES
from karibu.engine.recordlines import Header, split
from karibu.games.registry import manifest_of
from karibu.games.starting import replay, rules_of
from karibu.lab.arena.entrant import LONGEST_NAME
from karibu.lab.stats.topics import (
    SIDES,
    UNNAMED,
    GameStats,
    Items,
    Kind,
    Observation,
    Topic,
    shares,
    side_of,
)
from karibu.text.wording import printable

_OF_EVERY_GAME = {
    "seat": Topic(Kind.WINS, Items.NUMBERS),
    "player": Topic(Kind.WINS, Items.NAMES, (*LEVELS, UNNAMED)),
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


def stats_of(game: str) -> GameStats:
    stats: GameStats = manifest_of(game).load("stats")
    return stats


def topics_of(game: str) -> dict[str, Topic]:
    return _OF_EVERY_GAME | stats_of(game).topics


def observe_files(paths: list[str]) -> list[Observed | LeftOut]:
    return [game for path in paths for game in _observe_file(Path(path))]


def _observe_file(path: Path) -> Iterator[Observed | LeftOut]:
    try:
        with path.open("rb") as file:
            records = split_records(file.read(MAX_RECORD_BYTES + 1))
    except (InvalidInput, OSError) as error:
        yield LeftOut(path.name, "unreadable", error)
    else:
        yield from (_observe_record(path.name, record) for record in records)


def _observe_record(name: str, record: RecordText) -> Observed | LeftOut:
    try:
        game = replay(record)
    except InvalidInput as error:
        return LeftOut(name, "unreadable", error)
    header = split(record)[0]
    if not manifest_of(game.name).has("stats"):
        return LeftOut(name, "unsupported")
    # What that seat did not see has been dealt at random, and must not be counted as if it had happened.
    if "seat" in header.settings:
        return LeftOut(name, "seat")
    if game.result is None:
        return LeftOut(name, "unfinished")
    if "position" in header.settings:
        return LeftOut(name, "position")
    # The rules' winner may be the one who resigned, and a bot finished that seat's game.
    if "resigned" in header.tags or "out-of-time" in header.tags:
        return LeftOut(name, "resigned")
    rules = rules_of(game.position())
    setting = Setting(game.name, game.players, rules if isinstance(rules, str) else json.dumps(rules))
    return Observed(setting, _deal_of(game), list(_observations(game, header)))


def _deal_of(game: Game) -> int:
    """A number that games share if they began alike, as those of one of the arena's deals do."""
    return zlib.crc32(json.dumps(game.at(0).position()).encode())


def _observations(game: Game, header: Header) -> Iterator[Observation]:
    assert game.result is not None
    stats, events = stats_of(game.name), game.events(None)
    for seat, share in enumerate(shares(game)):
        yield Observation("seat", seat + 1, share)
        yield Observation("player", _bot_in(header, seat), share)
        yield Observation("score", side_of(share), game.result.scores[seat])
    turns = sum(event["code"] in stats.turn_endings for event in events)
    yield Observation("length", "turns", turns)
    yield Observation("length", "moves", game.move_count)
    yield Observation("turns", turns, 1)
    yield from stats.observe(game, events)


def _bot_in(header: Header, seat: int) -> str:
    """With its arguments, where the record has them."""
    player, full_name = header.tags.get(f"seat-{seat}"), header.tags.get(f"bot-{seat}")
    if player is None or not player.text.startswith("bot:"):
        return UNNAMED
    name = full_name.text if full_name else player.text.removeprefix("bot:")
    return printable(name.strip()[:LONGEST_NAME]) or UNNAMED
