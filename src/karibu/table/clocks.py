"""The players' clocks: whose runs, what it is charged and what it gains.

All that moves a clock is open to everyone, so a clock tells nothing of a hand.
"""

from dataclasses import replace
from typing import Any

from karibu.engine.state import Json
from karibu.table import reactions
from karibu.table.state import Reactions, State
from karibu.table.table import Table
from karibu.table.time_control import Running, TimeControl

FIRST_SECONDS = 2.0
"""For a page to open the table."""
MOVE_SECONDS = 1.0
"""For a page to show another seat's move."""
REVEAL_SECONDS = 0.5
"""For a page to show each event of a move that turns something up, such as a card or a new round's dice."""
MOST_SHOWING_SECONDS = 20.0
MOST_RECORDED_TURNS = 200


def reactions_for(control: TimeControl | None, wanted: Reactions | None, *, private: bool) -> Reactions:
    """A bank that stopped only when the rival held a reaction would show the card."""
    if control is None or private:
        return wanted or "quick"
    if control.days:
        return wanted or "slow"
    return "asked" if wanted == "asked" else "timed"


def left(state: State, seat: int, now: float) -> float:
    running = _charged(state)
    spent = max(0.0, now - running.since) if running and running.seat == seat else 0.0
    return max(0.0, state.clocks[seat].left - spent)


def deadline(state: State) -> float | None:
    """When the running clock is out of time."""
    running = state.running
    return None if running is None else running.since + state.clocks[running.seat].left


def allow_for_downtime(table: Table, downtime: float) -> None:
    """`downtime` is all the seconds for which the server has ever been away. No clock ran during them."""
    state = table.state
    if state.time_control is None or state.downtime == downtime:
        return
    lost = 0.0 if state.downtime is None else downtime - state.downtime
    state.downtime = downtime
    state.clocks = tuple(replace(clock, shown_at=clock.shown_at + lost) for clock in state.clocks)
    if state.running and lost:
        state.running = replace(state.running, since=state.running.since + lost)
        state.revision += 1  # Pages must hear of it, but nobody has done anything at the table.


def note_move(table: Table) -> None:
    """Charge and pay for the move that has just been made."""
    state, step = table.state, table.log.moves[-1].step
    control = state.time_control
    if control is None:
        return
    has_come = state.running is not None and state.running.seat == step.seat
    _stop(table)
    own = state.clocks[step.seat]
    if has_come and own.reserve is not None:
        _set(state, step.seat, left=own.left + own.reserve, reserve=None)
    reveal = REVEAL_SECONDS * len(step.events(None)) if step.revealing else 0.0
    for seat, clock in enumerate(state.clocks):
        start = table.now if seat == step.seat else max(clock.shown_at, table.now) + MOVE_SECONDS
        _set(state, seat, shown_at=min(start + reveal, table.now + MOST_SHOWING_SECONDS))
    if state.seats[step.seat].out_of_time:  # The bot that plays on earns that seat no time.
        return
    ends_turn = step.rulebook.ends_turn(step.move)
    if ends_turn:
        _end_turn(state, step.seat, control.increment or 0)
    if control.days and (ends_turn or state.turn != step.seat):
        _set(state, step.seat, left=control.seconds)


def note_undo(table: Table, to: int) -> None:
    """Call it before the log is cut. Time that was spent stays spent, and no turn is paid for twice."""
    state = table.state
    if state.time_control is None:
        return
    # Whoever was thinking about a position that now goes has thought in vain, and is not charged.
    if state.running and state.running.seat == table.log.moves[to].step.seat:
        _stop(table)
    state.running = None
    for _, step in table.log.moves[to:]:
        if step.rulebook.ends_turn(step.move):
            clock = state.clocks[step.seat]
            _set(state, step.seat, turns=clock.turns[:-1], unearned=clock.unearned + 1)


def refill(table: Table, seat: int) -> None:
    """For a seat whose person never came, and whose clock is running."""
    state = table.state
    if state.time_control:
        state.running = None
        _set(state, seat, left=state.time_control.seconds)


def hold(table: Table, seconds: float) -> None:
    """No clock runs for so long, while the players are brought to a game that has just been dealt."""
    for seat in range(len(table.state.clocks)):
        _set(table.state, seat, shown_at=table.now + seconds)


def note_arrival(table: Table, person: int) -> None:
    """The person has accepted a rematch. The time that they took over it is not charged."""
    state = table.state
    for number in state.seats_of(person):
        if state.seats[number].awaited and not state.ending:
            if state.running and state.running.seat == number:
                state.running = None
            state.seats[number].awaited = False
            table.publish()


def limit_first_moves(table: Table, seconds: float) -> None:
    """So that nobody waits out the whole bank of a player who is not coming."""
    state = table.state
    for seat, clock in enumerate(state.clocks):
        _set(state, seat, left=min(clock.left, seconds), reserve=max(0.0, clock.left - seconds))


def is_no_show(state: State, seat: int) -> bool:
    """Whether the seat ran out of the time for its first move."""
    return state.seats[seat].out_of_time and state.clocks[seat].reserve is not None


def run_the_right_one(table: Table) -> None:
    """Only the clock of a person whom the table waits for runs. This follows every change."""
    state = table.state
    if state.time_control is None:
        return
    seat = state.to_move
    if seat is not None and (state.seats[seat].bot or reactions.deadline(table) is not None):
        seat = None
    awaited = [number for number, each in enumerate(state.seats) if each.awaited and each.player is not None]
    if awaited and seat not in awaited:
        seat = None
    if seat != (state.running.seat if state.running else None):
        _stop(table)
        if seat is not None:
            state.running = Running(seat, max(state.clocks[seat].shown_at, table.now + _free_seconds(table)))


def shown(state: State, now: float, downtime: float | None) -> Json | None:
    """With `downtime` unknown, as just after a restart, the running clock has not yet been charged."""
    if state.time_control is None:
        return None
    running, pause = _charged(state), 0.0
    if running and (downtime is None or state.downtime is None):
        now = min(now, running.since)
    elif running:
        now -= (downtime or 0) - (state.downtime or 0)
    if running:
        pause = max(0.0, running.since - now)
    return {
        "seconds_left": [round(left(state, seat, now), 3) for seat in range(len(state.seats))],
        "running": running.seat if running else None,
        "starts_in": round(pause, 3),
    }


def _charged(state: State) -> Running | None:
    """An awaited seat is not charged. Its clock only measures how long the offer of a rematch stands."""
    running = state.running
    return None if running is None or state.seats[running.seat].awaited else running


def _free_seconds(table: Table) -> float:
    """How long the seat to move may take before its clock runs."""
    state = table.state
    if reactions.is_reaction(table):
        return reactions.EXTENDED_SECONDS
    is_untouched = not state.begun and state.version == state.move_count
    return FIRST_SECONDS if is_untouched else 0.0


def _end_turn(state: State, seat: int, increment: float) -> None:
    clock = state.clocks[seat]
    _set(state, seat, turns=(*clock.turns, round(clock.left, 1))[:MOST_RECORDED_TURNS])
    if clock.unearned:
        _set(state, seat, unearned=clock.unearned - 1)
    else:
        _set(state, seat, left=clock.left + increment)


def _stop(table: Table) -> None:
    state = table.state
    if running := state.running:
        _set(state, running.seat, left=left(state, running.seat, table.now))
        state.running = None


def _set(state: State, seat: int, **changes: Any) -> None:
    clocks = state.clocks
    state.clocks = (*clocks[:seat], replace(clocks[seat], **changes), *clocks[seat + 1 :])
