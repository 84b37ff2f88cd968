"""Points for a column after each round, and the reckoning at the end."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.cardset import copies
from karibu.engine.result import Result
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, one, total
from karibu.games.livingstone.cards import points_of
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import POINTS_2, POINTS_4, ROWS
from karibu.games.livingstone.state import LivingstoneState

GEM_POINTS: Final = 1


def score_column(river: LivingstoneState) -> None:
    river.note("round-over", NOBODY, river.boat)
    for row in range(i64(1), i64(ROWS + 1)):
        owner = river.tent_owner(river.boat, row)
        if owner != NOBODY:
            river.explorers[owner].score += row
            river.note("score-tent", owner, river.boat, row, row)


def tents_in_row(river: LivingstoneState, row: i64) -> Tally:
    """Counted by seat."""
    tents: Tally = 0
    for column in range(i64(1), river.rules.columns + 1):
        owner = river.tent_owner(column, row)
        if owner != NOBODY:
            tents += one(owner)
    return tents


def majority_share(river: LivingstoneState, row: i64, tents: Tally, seat: i64) -> i64:
    """What a seat gets of a row's bonus."""
    own = count(tents, seat)
    if own == 0:
        return 0
    tied: i64 = 0
    for other in range(river.players()):
        if count(tents, other) > own:
            return 0
        if count(tents, other) == own:
            tied += 1
    return river.rules.row_bonuses[row - 1] // tied


def points_in_hand(explorer: Explorer) -> i64:
    points: i64 = 0
    for card in range(i64(POINTS_2), i64(POINTS_4 + 1)):
        points += copies(explorer.hand, card) * points_of(card)
    return points


def finish(river: LivingstoneState) -> None:
    river.to_move = NOBODY
    for row in range(i64(1), i64(ROWS + 1)):
        tents = tents_in_row(river, row)
        for explorer in river.explorers:
            share = majority_share(river, row, tents, explorer.seat)
            if share:
                explorer.score += share
                river.note("score-row", explorer.seat, row, count(tents, explorer.seat), share)
    for explorer in river.explorers:
        _score_holdings(river, explorer)
    for explorer in river.explorers:
        explorer.chest_least = explorer.donated
        explorer.chest_most = explorer.donated
        river.note("open-chest", explorer.seat, explorer.donated)
    for explorer in river.explorers:
        if is_out(river, explorer):
            river.note("out", explorer.seat, explorer.donated)
    for explorer in river.explorers:
        if wins(river, explorer):
            river.note("win", explorer.seat, explorer.score)


def _score_holdings(river: LivingstoneState, explorer: Explorer) -> None:
    for_gems, for_cards = GEM_POINTS * total(explorer.gems), points_in_hand(explorer)
    explorer.score += for_gems + for_cards
    if for_gems:
        river.note("score-gems", explorer.seat, explorer.gems, for_gems)
    if for_cards:
        river.note("score-cards", explorer.seat, for_cards)


def is_out(river: LivingstoneState, explorer: Explorer) -> bool:
    """Whoever gave least is out, unless nobody gave more."""
    outgiven = False
    for other in river.explorers:
        if other.donated < explorer.donated:
            return False
        if other.donated > explorer.donated:
            outgiven = True
    return outgiven


def wins(river: LivingstoneState, explorer: Explorer) -> bool:
    for other in river.explorers:
        if other.score > explorer.score and not is_out(river, other):
            return False
    return not is_out(river, explorer)


def result(river: LivingstoneState) -> Result:
    return Result(
        [int(explorer.seat) for explorer in river.explorers if wins(river, explorer)],
        [int(explorer.score) for explorer in river.explorers],
        [int(explorer.seat) for explorer in river.explorers if is_out(river, explorer)],
    )
