"""The gate for secrets. All that a person is shown of a table is built here, up from nothing."""

from dataclasses import asdict, dataclass

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.table import clocks, reactions, records, seating, undo
from karibu.table.chat import ChatLine, alerts
from karibu.table.errors import NotAllowed
from karibu.table.state import State
from karibu.table.table import Table

MOST_FRAMES = 60

# A position may give a player a fortune, and then each view lists as many bids or gifts.
_MOST_LISTED_MOVES = 50_000
_MOVES_TOLD_QUICKLY = 200


@dataclass(frozen=True, slots=True)
class Look:
    """What a client asks to see."""

    seat: int | None = None
    since: int | None = None
    frames: bool = False
    chat_after: int = 0


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is watching a table."""

    people: frozenset[int] = frozenset()
    spectators: int = 0


def viewpoint(state: State, person: int | None, wanted: int | None) -> int | None:
    """The seat whose view the person gets."""
    seats = state.seats_of(person)
    if wanted is None:
        return state.turn if state.turn in seats else min(seats, default=None)
    if wanted not in seats:
        raise NotAllowed("server-not-your-seat")
    return wanted


def view(table: Table, seat: int | None) -> Json:
    """The seat's view, with the table's winners in its result."""
    return _with_outcome(table.state, table.game.view(seat))


def events(table: Table, seat: int | None, since: int = 0, until: int | None = None) -> list[Json]:
    """What happened, as the seat saw it. It is the table's winners who are said to win."""
    told = table.log.events(seat, since, until)
    ending, result = table.state.ending, table.game.result
    if not (ending and result) or list(ending.winners) == result.winners:
        return told
    rest = [event for event in told if event["code"] != "win"]
    if len(rest) == len(told):
        return told
    wins = [("win", winner, result.scores[winner], 0, 0) for winner in ending.winners]
    return rest + table.log.moves[-1].step._replace(notes=wins).events(seat)


def summary(state: State, person: int | None, audience: Audience) -> Json:
    """What a list of tables shows. It needs no game."""
    wish, ending = state.undo_wish, state.ending
    return {
        "game": state.game,
        "version": state.version,
        "status": state.status,
        "seats": [
            {
                "kind": "empty" if seat.empty else "bot" if seat.person is None else "person",
                "name": seat.name,
                "bot": seat.bot,
                "mine": person is not None and seat.person == person,
                "host": seat.person == state.host,
                "connected": seat.person in audience.people,
                "resigned": seat.resigned,
                "out_of_time": seat.out_of_time,
                "host_link_at": seat.host_link_at,
            }
            for seat in state.seats
        ],
        "to_move": state.to_move,
        "my_turn": state.waits_for(person),
        "move_count": state.move_count,
        "scores": state.scores,
        "outcome": ending and {"reason": ending.reason, "winners": list(ending.winners)},
        "undo_request": wish
        and {
            "seat": wish.seat,
            "to": wish.to,
            "count": state.move_count - wish.to,
            "waiting_for": undo.waiting_for(state),
        },
        "unread_chat": 0 if person is None else state.unread.get(person, 0),
        "leaving": None if person is None else seating.leaving(state, person),
        "host": person == state.host,
        "private": state.private,
        "is_rematch": state.is_rematch,
        "fair": state.fair,
        "tournament": state.event,
        "rated": state.rated,
        "listed": state.listed,
        "open_to_spectators": state.spectators,
        "changed_rules": state.changed_rules,
        "reactions": state.reactions,
        "time_control": state.time_control and asdict(state.time_control),
        "out_of_time_at": clocks.deadline(state),
        "created_at": state.created_at,
        "updated_at": state.updated_at,
    }


def whole(
    table: Table,
    person: int | None,
    look: Look,
    audience: Audience,
    now: float,
    steady_since: float,
    downtime: float | None = None,
) -> Json:
    state, log = table.state, table.log
    seat = viewpoint(state, person, look.seat)
    offer = undo.offer(table, person)
    shown = summary(state, person, audience) | {
        "revision": state.revision,
        "seat": seat,
        "view": _with_outcome(state, log.view(seat)),
        "guide": log.guide(seat),
        "assisted": table.game.assisted,
        "hints": state.allows_hints,
        "guided": state.guided,
        "spectators": audience.spectators,
        "waited_seconds": 0.0 if state.to_move is None else max(0.0, now - state.waiting_since),
        "away_seconds": state.away_seconds,
        "clock": _clock(table, now, steady_since),
        "clocks": clocks.shown(state, now, downtime),
        "last_decision": log.last_decision([] if seat is None else [seat]),
        "undo": offer and vars(offer),
        "orders": reactions.orders_of(state, seat)
        if seat is not None and reactions.takes_orders(state)
        else None,
        "rematch": state.rematch,
        "chat": [
            _line(line)
            for line in table.chat
            if line.number > look.chat_after and person not in line.hidden_from
        ],
        "alerts": [_line(line) for line in alerts(table.chat)],
    }
    if look.since is not None:
        known = log.moves_known_at(look.since)
        shown |= {
            "since_move": known,
            "events": events(table, seat, known),
            "stand_in_moves": [step.number for step in log.marked("stand-in", known)],
            "missed_reactions": [step.number for step in log.marked("missed", known) if step.seat == seat],
        }
        if look.frames:
            shown["frames"] = _frames(table, seat, _framed(table, known))
    return shown


def is_long(table: Table, look: Look) -> bool:
    """Whether `whole` must tell of many moves, or replay the game."""
    if look.since is None:
        return False
    known = table.log.moves_known_at(look.since)
    replays = look.frames and not table.log.is_recent(_framed(table, known).start)
    return replays or table.state.move_count - known > _MOVES_TOLD_QUICKLY


def private_part(state: State, person: int | None) -> object:
    """What can change for the person although the revision does not."""
    if person is None:
        return None
    return [state.seats[seat].orders for seat in state.seats_of(person)], state.unread.get(person, 0)


def history(table: Table, person: int | None, wanted: int | None, start: int, count: int) -> Json:
    state = table.state
    numbers = range(start, min(start + count, state.move_count + 1))
    frames = _frames(table, viewpoint(state, person, wanted), numbers)
    return {"version": state.version, "move_count": state.move_count, "frames": frames}


def require_admitted(state: State, person: int | None) -> None:
    """Whoever is invited to a closed table must see it to sit down, so it closes when it starts."""
    if person is None and not state.spectators and (state.move_count or state.status != "waiting"):
        raise NotAllowed("lobby-no-spectators")


def record(table: Table, person: int | None) -> str:
    require_admitted(table.state, person)
    if not (table.state.ending or (table.state.private and person == table.state.host)):
        raise NotAllowed("server-record-is-secret")
    return records.record(table)


def seat_record(table: Table, person: int, number: int) -> str:
    """It holds only what the seat has seen, so its player may have it at any time."""
    table.state.own_seat(person, number)
    return records.seat_record(table, number)


def _with_outcome(state: State, seen: Json) -> Json:
    if state.ending is None or seen["result"] is None:
        return seen
    return seen | {"result": seen["result"] | {"winners": list(state.ending.winners)}}


def _framed(table: Table, known: int) -> range:
    count = table.state.move_count
    return range(max(known, count - MOST_FRAMES) + 1, count + 1)


def _frames(table: Table, seat: int | None, numbers: range) -> list[Json]:
    frames, listed = [], 0
    for game in table.log.looking_back(numbers):
        frames.append(_frame(table, seat, game))
        listed += len(frames[-1]["view"]["legal_moves"])
        if listed > _MOST_LISTED_MOVES:
            break
    return frames


def _frame(table: Table, seat: int | None, game: Game) -> Json:
    number, over = game.move_count, table.state.ending is not None
    step = table.log.moves[number - 1].step if number else None
    if game is table.game:
        seen, its_guide = table.log.view(seat), table.log.guide(seat)
    else:
        seen = game.view(seat)
        its_guide = guide(seen)
    return {
        "move_count": number,
        "mover": step.seat if step else None,
        "events": events(table, seat, number - 1, number) if step else [],
        "view": _with_outcome(table.state, seen),
        "guide": its_guide,
        "move": step.move if step and over else None,
        "position": game.position() if over else None,
    }


def _clock(table: Table, now: float, steady_since: float) -> Json | None:
    deadline = reactions.deadline(table)
    if deadline is None:
        return None
    seconds = reactions.span(table.state)
    # A request may come before `reactions.resume` has given the time back.
    interrupted = reactions.is_interrupted(table.state, steady_since, now)
    left = seconds if interrupted else min(seconds, max(0.0, deadline - now))
    return {"seconds_left": left, "seconds": seconds, "extended": table.state.clock_extended}


def _line(line: ChatLine) -> Json:
    return {
        "number": line.number,
        "time": line.time,
        "seat": line.seat,
        "name": line.name,
        "text": line.text,
        "notice": line.notice,
        "count": line.count,
    }
