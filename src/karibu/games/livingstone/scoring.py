"""Points for a column after each round, and the reckoning at the end."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.result import Result
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, one, total
from karibu.games.livingstone.cards import points_in_hand
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import ROWS
from karibu.games.livingstone.state import LivingstoneState

GEM_POINTS: Final = 1


def score_column(state: LivingstoneState) -> None:
    state.note("round-over", NOBODY, state.boat)
    for row in range(i64(1), i64(ROWS + 1)):
        owner = state.tent_owner(state.boat, row)
        if owner != NOBODY:
            state.explorers[owner].score += row
            state.note("score-tent", owner, state.boat, row, row)


def tents_in_row(state: LivingstoneState, row: i64) -> Tally:
    """Counted by seat."""
    tents: Tally = 0
    for column in range(i64(1), state.rules.columns + 1):
        owner = state.tent_owner(column, row)
        if owner != NOBODY:
            tents += one(owner)
    return tents


def majority_share(state: LivingstoneState, row: i64, tents: Tally, seat: i64) -> i64:
    """What a seat gets of a row's bonus."""
    own = count(tents, seat)
    if own == 0:
        return 0
    tied: i64 = 0
    for other in range(state.players()):
        if count(tents, other) > own:
            return 0
        if count(tents, other) == own:
            tied += 1
    return state.rules.row_bonuses[row - 1] // tied


def finish(state: LivingstoneState) -> None:
    state.to_move = NOBODY
    for row in range(i64(1), i64(ROWS + 1)):
        tents = tents_in_row(state, row)
        for explorer in state.explorers:
            share = majority_share(state, row, tents, explorer.seat)
            if share:
                explorer.score += share
                state.note("score-row", explorer.seat, row, count(tents, explorer.seat), share)
    for explorer in state.explorers:
        _score_holdings(state, explorer)
    for explorer in state.explorers:
        explorer.chest_least = explorer.donated
        explorer.chest_most = explorer.donated
        state.note("open-chest", explorer.seat, explorer.donated)
    for explorer in state.explorers:
        favour = favour_share(state, explorer)
        if favour:
            explorer.score += favour
            state.note("score-favour", explorer.seat, favour)
    for explorer in state.explorers:
        if is_out(state, explorer):
            state.note("out", explorer.seat, explorer.donated)
    for explorer in state.explorers:
        if wins(state, explorer):
            state.note("win", explorer.seat, explorer.score)


def _score_holdings(state: LivingstoneState, explorer: Explorer) -> None:
    for_gems, for_cards = GEM_POINTS * total(explorer.gems), points_in_hand(explorer)
    explorer.score += for_gems + for_cards
    if for_gems:
        state.note("score-gems", explorer.seat, explorer.gems, for_gems)
    if for_cards:
        state.note("score-cards", explorer.seat, for_cards)


def favour_share(state: LivingstoneState, explorer: Explorer) -> i64:
    """A house rule: whoever gave most scores the Queen's favour, and those who tie share it."""
    if explorer.donated == 0:
        return 0
    tied: i64 = 0
    for other in state.explorers:
        if other.donated > explorer.donated:
            return 0
        if other.donated == explorer.donated:
            tied += 1
    return state.rules.queen_favour // tied


def is_out(state: LivingstoneState, explorer: Explorer) -> bool:
    """Whoever gave least is out, unless nobody gave more, or the Queen gives her favour instead."""
    if state.rules.queen_favour:
        return False
    outgiven = False
    for other in state.explorers:
        if other.donated < explorer.donated:
            return False
        if other.donated > explorer.donated:
            outgiven = True
    return outgiven


def wins(state: LivingstoneState, explorer: Explorer) -> bool:
    for other in state.explorers:
        if other.score > explorer.score and not is_out(state, other):
            return False
    return not is_out(state, explorer)


def result(state: LivingstoneState) -> Result:
    return Result(
        [int(explorer.seat) for explorer in state.explorers if wins(state, explorer)],
        [int(explorer.score) for explorer in state.explorers],
        [int(explorer.seat) for explorer in state.explorers if is_out(state, explorer)],
    )
