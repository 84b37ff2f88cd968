"""Writes a study as a record, and reads one from a record or a position."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from karibu.engine.annotations import CARDS, CLOSE, NOTE, OPEN, TITLE, Variation, in_quotes, text_in
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game
from karibu.engine.history import ChanceOutcome
from karibu.engine.line import Line
from karibu.engine.pasted import read_position
from karibu.engine.record import header_text
from karibu.engine.recordbody import moves_in, spelt
from karibu.engine.recordlines import split
from karibu.engine.recordwriter import FIRST_WORD, move_text
from karibu.games.registry import manifest_of
from karibu.games.starting import from_position, replay
from karibu.study.tree import START, Node, Study
from karibu.study.walk import Fall, Walk, recorded_falls

_FORMAT = 2
_DEEPEST_INDENT = 8


def study_of(game: Game, tags: Mapping[str, str] = {}) -> Study:
    """A study whose main line is the game so far. Of a record's tags it keeps who sat where."""
    manifest_of(game.name).require("coach")
    start = game.at(0)
    seats = [f"seat-{seat}" for seat in range(game.players)]
    study = Study(start.record(), game.name, game.players, {key: tags[key] for key in seats if key in tags})
    walk, at = Walk(start), START
    for (_, move), made in zip(game.history(), game._history.moves()[1:], strict=True):
        at = study.add(at, walk, move, recorded_falls(game, made.outcomes))
    return study


def read_study(text: str | bytes) -> Study:
    """From a position, or from a record with all its notes and variations."""
    if (position := read_position(text)) is not None:
        return study_of(from_position(position))
    game = replay(text)
    header, body = split(text)
    study = study_of(game, {key: line.text for key, line in header.tags.items()})
    annotated = header.annotated
    if annotated and (annotated.remarks or annotated.variations):
        numbers = [line.number for line, _ in moves_in(game._rulebook, body) if line]
        _annotate(study, annotated, numbers)
    return study


def is_study(record: str) -> bool:
    """Whether a record holds more than its main line. If so, all of that is checked."""
    annotated = split(record)[0].annotated
    if not annotated or not (annotated.remarks or annotated.variations):
        return False
    read_study(record)
    return True


def write_study(study: Study) -> str:
    """A record of the main line. It has format 2 if the study holds any more than that."""
    line = study.main_line()
    game = study.walk_to(line[-1].id).settled()
    header = header_text(game, study.seat_tags)
    moves = [move_text(game._rulebook, made) for made in game._history.moves()[1:]]
    plain = header + "".join(moves)
    first_line, _, settings = header.partition("\n")
    title = f"{TITLE} {in_quotes(study.title)}\n" if study.title else ""
    rest = title + settings + _note(line[0], "")
    for node, lines in zip(line[1:], moves, strict=True):
        rest += lines + _note(node, "") + "".join(_variations(study, node))
    return plain if f"{first_line}\n{rest}" == plain else f"{FIRST_WORD} {_FORMAT}\n{rest}"


def line_record(study: Study, id: int) -> str:
    """An ordinary record of the moves that lead to a node."""
    return study.walk_to(id).settled().record()


def _variations(study: Study, main: Node) -> Iterator[str]:
    """The lines of all that could have been played in the place of a move of the main line."""
    # A stack, since variations may lie deeper in one another than Python's calls can.
    waiting = _bracketed(study, main, 0)
    while waiting:
        entry, depth = waiting.pop()
        indent = "  " * min(depth, _DEEPEST_INDENT)
        if isinstance(entry, str):
            yield f"{indent}{entry}\n"
            continue
        assert entry.play is not None
        yield f"{indent}{entry.play.seat}: {entry.play.move}\n"
        yield from (f"{indent}{kind} {' '.join(items)}\n" for kind, items in entry.play.falls)
        yield _note(entry, indent)
        waiting += [(study.nodes[id], depth) for id in entry.children[:1]] + _bracketed(study, entry, depth)


def _bracketed(study: Study, node: Node, depth: int) -> list[tuple[Node | str, int]]:
    """The variations on a move that is the first of its siblings, last first."""
    assert node.parent is not None
    first, *others = study.nodes[node.parent].children
    entries: list[tuple[Node | str, int]] = []
    for id in reversed(others if first == node.id else []):
        entries += [(CLOSE, depth), (study.nodes[id], depth + 1), (OPEN, depth)]
    return entries


def _note(node: Node, indent: str) -> str:
    return f"{indent}{NOTE} {in_quotes(node.comment)}\n" if node.comment else ""


def _annotate(study: Study, main: Variation, numbers: list[int]) -> None:
    """`numbers` are the lines on which the moves of the main line stand."""
    walk, line = Walk(replay(study.start)), study.main_line()
    walks = []
    for node in line[1:]:
        assert node.play is not None
        walks.append(walk.copy())
        walk.along([node.play])
    waiting = [(main, numbers, [node.id for node in line], walks)]
    while waiting:
        # `ids` starts with the node before the first move, and `walks` stand before each move.
        variation, numbers, ids, walks = waiting.pop()
        for remark in variation.remarks:
            with _blaming(remark.number):
                _take_remark(study, ids[bisect_left(numbers, remark.number)], remark)
        for inner in variation.variations:
            place = bisect_left(numbers, inner.first_line) - 1
            if place < 0:
                raise InvalidInput("study-variation-too-soon").at_line(inner.first_line)
            waiting.append((inner, *_played(study, inner, ids[place], walks[place].copy())))


def _take_remark(study: Study, id: int, remark: Line) -> None:
    if remark.word == TITLE:
        study.rename(text_in(remark))
    elif remark.word == NOTE:
        study.comment(id, f"{study.nodes[id].comment}\n{text_in(remark)}".strip())


def _played(
    study: Study, variation: Variation, at: int, walk: Walk
) -> tuple[list[int], list[int], list[Walk]]:
    """Add a variation's own moves. Gives their lines' numbers, their nodes, and the walk before each."""
    (_, early), *found = moves_in(walk.game._rulebook, variation.lines)
    moves: list[tuple[Line, list[ChanceOutcome]]] = [(line, outcomes) for line, outcomes in found if line]
    numbers = [line.number for line, _ in moves]
    cards: dict[int, list[Fall]] = {}
    for remark in variation.remarks:
        if remark.word == CARDS:
            drawn = Fall(CARDS, tuple(remark.rest().text.lower().split()))
            cards.setdefault(bisect_left(numbers, remark.number) - 1, []).append(drawn)
    if early or not moves or -1 in cards:
        raise InvalidInput("study-variation-without-move").at_line(variation.first_line)
    ids, walks = [at], []
    for place, (line, outcomes) in enumerate(moves):
        game = walk.game
        seat, colon, move = line.text.rpartition(":")
        with _blaming(line.number):
            if colon and game.to_move is not None and seat.strip() != str(game.to_move):
                raise InvalidInput("record-wrong-seat", due=game.to_move)
            walks.append(walk.copy())
            falls = recorded_falls(game, outcomes) + cards.get(place, [])
            ids.append(study.add(ids[-1], walk, spelt(game._rulebook, move.strip()), falls))
    return numbers, ids, walks


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, InvalidInput) as error:
        raise InvalidInput(error.code, **error.values).at_line(line) from None
