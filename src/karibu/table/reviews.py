"""Has the coach review a record, with what its tags say of the seats and of how the game ended."""

from collections.abc import Sequence

from karibu.coach import reviews
from karibu.coach.shapes import Review
from karibu.coach.story import Outcome
from karibu.engine.errors import InvalidInput
from karibu.engine.recordlines import read_seat, read_tags
from karibu.games.starting import replay
from karibu.table.records import ending_of, resigned_seats, seats_out_of_time, seats_tagged


def review(record: str | bytes, seat: int | None = None) -> Review:
    """The coach's review of a record, with a verdict on the seat, or else on each person's.

    A game that is not over needs a seat, since a review shows what the judged seats hold.
    """
    return review_record(record, None if seat is None else [seat])


def review_record(
    record: str | bytes, seats: Sequence[int] | None, progress: reviews.Progress | None = None
) -> Review:
    game, tags = replay(record, seed=0), read_tags(record)
    if (viewer := read_seat(record)) is not None:
        if seats is not None and list(seats) != [viewer]:
            raise InvalidInput("seat-record-reviews-its-seat", seat=viewer)
        seats = [viewer]
    ending, resigned = ending_of(game, tags), resigned_seats(tags, game.players)
    if seats is None:
        if ending is None:
            raise InvalidInput("review-needs-seat")
        tagged = enumerate(seats_tagged(tags, game.players))
        seats = [number for number, seat in tagged if not (seat and seat.bot)] or None
    late = seats_out_of_time(tags, game.players)
    outcome = Outcome(ending.winners, resigned, late) if ending and ending.winners and resigned else None
    return reviews.review(game, seats, progress, outcome)
