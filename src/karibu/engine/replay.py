"""Plays a record through, checking every line against the rules."""

import copyreg
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.fields import Fields, whole_number
from karibu.engine.game import Game, resumed, set_up
from karibu.engine.generator import UNSEEDED
from karibu.engine.history import ChanceOutcome, History
from karibu.engine.line import Line
from karibu.engine.pasted import RecordText
from karibu.engine.presets import FIRST_EDITION
from karibu.engine.recordbody import is_move, moves_in, outcome_in, spelt
from karibu.engine.recordlines import Header, split, split_lines
from karibu.engine.rulebook import Rulebook
from karibu.engine.seatrecord.entries import Entry, Setting, entries_in
from karibu.engine.seatrecord.follower import followed
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.engine.spelling import quoted
from karibu.engine.state import Rules


def replayed(text: str | bytes, find_rulebook: Callable[[str], Rulebook], generator: int) -> Game:
    header, body = split(text)
    if "game" not in header.settings:
        raise InvalidInput("record-no-game").at_line(header.last_line)
    with _blaming(header.settings["game"].number):
        rulebook = find_rulebook(header.settings["game"].text.lower())
    if "seat" in header.settings:
        return followed(*seat_entries(rulebook, header, body), generator)
    rulebook = rulebook.under(_rules(rulebook, header))
    for line in header.wrapped_ends if "position" in header.settings else ():
        if is_move(rulebook, line.text):
            raise line.error("record-move-or-remark", typed=quoted(line.text))
    for line in header.outside:
        if is_move(rulebook, line.text.partition("#")[0].partition(":")[2].strip()):
            raise line.error("record-move-outside", typed=quoted(line.text))
    moves = moves_in(rulebook, body)
    game = _opened(rulebook, header, next(moves)[1], generator)
    for move, outcomes in moves:
        _play(game, move, outcomes)
    _read_undos(game, header)
    return game


def seat_entries(rulebook: Rulebook, header: Header, body: list[Line]) -> tuple[Setting, list[Entry]]:
    """The parts of a seat's record, not yet checked against the rules."""
    for spare in [header.settings.get("position"), *(lines[0] for lines in header.undone)]:
        if spare:
            raise spare.error("seat-record-tells-secret")
    rules, players, seat = _rules(rulebook, header), _players(rulebook, header), header.settings["seat"]
    with _blaming(seat.number):
        viewer = whole_number(seat.value(), "seat", 0, players - 1)
    tags = {key: line.text for key, line in header.tags.items()}
    setting = Setting(rulebook.under(rules), rules, players, viewer, tags, "assisted" in header.settings)
    return setting, entries_in(setting.rulebook, body, header.last_line)


def extend(game: Game, lines: str, header: str) -> None:
    """Make the moves of some record lines. `header` is the record's header as it stood after them."""
    for move, outcomes in list(moves_in(game._rulebook, list(split_lines(RecordText(lines)))))[1:]:
        _play(game, move, outcomes)
    _read_undos(game, split(header)[0])


def unpickled(rulebook: Rulebook, text: str, generator: int) -> Game:
    return replayed(text, lambda _: rulebook, generator)


def _pickled(game: Game) -> tuple[Any, ...]:
    return unpickled, (game._rulebook, game.record(), game._state.chance.generator)


copyreg.pickle(Game, _pickled)


def _read_undos(game: Game, header: Header) -> None:
    game.assisted = "assisted" in header.settings
    game._await([outcome_in(game._rulebook, lines) for lines in header.undone])


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise error.at_line(line) from None


def _opened(rulebook: Rulebook, header: Header, opening: list[ChanceOutcome], generator: int) -> Game:
    rules = _rules(rulebook, header)
    players, seats = _players(rulebook, header), header.settings.get("players")
    position = header.settings.get("position")
    if position is None:
        with _blaming(header.last_line):
            return set_up(rulebook, rules, players, generator, opening)
    if opening:
        raise InvalidInput("record-spare-outcome", word=OUTCOME_WORDS[opening[0].kind]).at_line(
            opening[0].line
        )
    with _blaming(position.number):
        game = _at_position(rulebook, rules, position, generator)
    if seats and game.players != players:
        raise seats.error("record-wrong-players", players=game.players)
    return game


def _players(rulebook: Rulebook, header: Header) -> int:
    if (seats := header.settings.get("players")) is None:
        return rulebook.default_players
    with _blaming(seats.number):
        return whole_number(seats.value(), "players", rulebook.min_players, rulebook.max_players)


def _rules(rulebook: Rulebook, header: Header) -> Rules:
    edition = FIRST_EDITION
    if given := header.settings.get("edition"):
        with _blaming(given.number):
            edition = rulebook.values.edition_of(Fields({"edition": given.value()}, "record", None))
    values = {key: line.value() for key, line in header.rules.items()}
    try:
        return rulebook.values.read(values, edition)
    except InvalidInput as error:
        path = [*error.values.get("where", "rules").split("."), error.values.get("typed")]
        line = header.rules.get(str(path[1]))
        raise error.at_line(line.number if line else header.last_line) from None


def _at_position(rulebook: Rulebook, rules: Rules, line: Line, generator: int) -> Game:
    given = Fields(line.value(), "position", None)
    if rulebook.values.edition_of(given, rules.edition) != rules.edition:
        raise InvalidInput("record-position-disagrees", key="edition")
    if given.has("game") and given.table["game"] != rulebook.name:
        raise InvalidInput("record-position-disagrees", key="game")
    if (
        given.has("rules")
        and rulebook.values.read(given.table["rules"], rules.edition).full() != rules.full()
    ):
        raise InvalidInput("record-position-disagrees", key="rules")
    position = given.table | {"game": rulebook.name, "edition": rules.edition, "rules": rules.brief()}
    # A record replays the same every time, so its position may leave nothing to chance.
    watched = History(None, 0, 0)
    start = rulebook.read_start(position, Chance(UNSEEDED, watched))
    if any(outcome.items for outcome in watched.opening()):
        raise InvalidInput("record-position-incomplete")
    return resumed(rulebook, start, generator)


def _play(game: Game, line: Line | None, outcomes: list[ChanceOutcome]) -> None:
    assert line is not None
    seat, colon, text = line.text.rpartition(":")
    try:
        if colon and game.to_move is not None and seat.strip() != str(game.to_move):
            raise InvalidInput("record-wrong-seat", due=game.to_move)
        game._make_as_recorded(game._checked(spelt(game._rulebook, text.strip())), outcomes)
    except IllegalMove as error:
        raise InvalidInput(error.code, **error.values).at_line(line.number) from None
    except InvalidInput as error:
        raise error.at_line(line.number) from None
