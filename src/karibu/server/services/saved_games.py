"""Says what a saved file holds: a position, or the records of one game or several."""

from typing import NamedTuple

import karibu
from karibu import Game, InvalidInput
from karibu.engine.pasted import read_position, split_records
from karibu.engine.record import header_text, moves_text
from karibu.engine.recordlines import read_seat, read_tags
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import hands_left_out, hands_partly_unknown
from karibu.server.refusal import Refusal
from karibu.server.schemas.answers import Outcome, SavedGame, SavedSeat, SavedSummary
from karibu.study.records import is_study
from karibu.table import records

MOST_GAMES = 200


class _Saved(NamedTuple):
    game: Game
    tags: dict[str, str]
    hands_left_out: tuple[int, ...] = ()
    study: str | None = None
    """The record as it is, if it has the notes or variations of a study."""
    partly_dealt: bool = False


def read_file(data: bytes, number: int) -> SavedGame:
    """`number` counts the games that can be read, from 0."""
    found, unreadable = _games_in(data)
    if number >= len(found):
        raise Refusal(422, "server-no-such-game-in-file", count=len(found))
    game, tags, left_out, study, partly_dealt = found[number]
    ending = records.ending_of(game, tags)
    scores = game.result.scores if game.result else RULEBOOKS[game.name].public_scores(game.view(None))
    return SavedGame(
        **vars(_summary(found[number])),
        record=study or header_text(game, tags) + moves_text(game),
        is_study=study is not None,
        scores=scores or [0] * game.players,
        to_move=None if ending else game.to_move,
        resigned=records.resigned_seats(tags, game.players),
        outcome=Outcome(reason=ending.reason, winners=list(ending.winners)) if ending else None,
        games=[_summary(saved) for saved in found],
        unreadable=[str(error) for error in unreadable],
        hands_left_out=list(left_out),
        partly_dealt=partly_dealt,
    )


def _games_in(data: bytes) -> tuple[list[_Saved], list[InvalidInput]]:
    if (position := read_position(data)) is not None:
        game, left_out = karibu.from_position(position), tuple(hands_left_out(position))
        return [_Saved(game, {}, left_out, partly_dealt=bool(hands_partly_unknown(position)))], []
    texts = split_records(data)
    if len(texts) > MOST_GAMES:
        raise Refusal(413, "server-too-many-games-in-file", most=MOST_GAMES)
    found, unreadable = [], []
    for text in texts:
        try:
            game, study = karibu.replay(text), text if is_study(text) else None
            found.append(_Saved(game, read_tags(text), study=study, partly_dealt=read_seat(text) is not None))
        except InvalidInput as error:
            unreadable.append(error)
    if not found:
        raise unreadable[0]
    return found, unreadable


def _summary(saved: _Saved) -> SavedSummary:
    game, tags = saved.game, saved.tags
    return SavedSummary(
        game=game.name,
        players=game.players,
        move_count=game.move_count,
        over=records.ending_of(game, tags) is not None,
        seats=[
            SavedSeat(kind="bot" if seat.bot else "person", name=seat.name, bot=seat.bot) if seat else None
            for seat in records.seats_tagged(tags, game.players)
        ],
    )
