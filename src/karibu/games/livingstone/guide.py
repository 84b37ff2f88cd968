"""What a client shows beside a view, so that it needs no rule of its own."""

from math import comb

from karibu.engine.cardset import listed
from karibu.engine.errors import RefusedMove
from karibu.engine.moves import Moves, move_of, thing_of, verb_of
from karibu.engine.state import NOBODY
from karibu.engine.tally import count, from_kind, total
from karibu.games.livingstone.cards import play, points_of, why_not_play
from karibu.games.livingstone.guide_types import CardGain, DieOdds, LivingstoneGuide, Pitch, Site
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.notation import (
    CARD,
    COINS,
    DONATE,
    END,
    FREE,
    MINE,
    NOTATION,
    NOTHING,
    PASS,
    PLAY,
    TENT,
    die_of,
    other_row_of,
    row_of,
)
from karibu.games.livingstone.outlook import chest_standing, may_be_last_turn
from karibu.games.livingstone.pieces import (
    ANY_ROW,
    CARD_NAMES,
    CARDS_IN_BOX,
    COLLAPSE,
    FIRST_GEM,
    FREE_TENT,
    ROWS,
    STONE_NAMES,
    WHITE,
)
from karibu.games.livingstone.refusals import refusal
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import (
    GEM_POINTS,
    favour_share,
    is_out,
    majority_share,
    score_column,
    tents_in_row,
)
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price
from karibu.games.livingstone.turn import list_die_moves, why_not
from karibu.games.livingstone.view import faces


def guide(state: LivingstoneState, seat: int) -> LivingstoneGuide:
    rules, on_table = state.rules, sorted(set(faces(state.dice)))
    own_turn = seat >= 0 and seat == state.to_move
    return {
        "figures": {
            "market-points": rules.market_points,
            "collector-points": rules.collector_points,
            "queen_favour": rules.queen_favour,
        },
        "favours": [favour_share(state, each) if state.to_move == NOBODY else 0 for each in state.explorers],
        "tent_prices": list(rules.tent_prices),
        "row_bonuses": list(rules.row_bonuses),
        "gem_prices": dict(zip(STONE_NAMES[FIRST_GEM:], rules.stone_prices[FIRST_GEM:], strict=True)),
        "tents_left": [explorer.tents for explorer in state.explorers],
        "in_round": [state.can_take_die(explorer) for explorer in state.explorers],
        "majorities": [_majority(state, row) for row in range(1, ROWS + 1)],
        "last_round": is_last_round(state),
        "may_be_last_turn": own_turn and may_be_last_turn(state),
        "dice": {str(die): _die(state, die) for die in on_table},
        "refusals": _refusals(state, on_table) if own_turn else {},
        "gem_points": [GEM_POINTS * int(total(explorer.gems)) for explorer in state.explorers],
        "card_points": {
            name: int(points_of(card))
            for card, name in enumerate(CARD_NAMES)
            if name in CARDS_IN_BOX or rules.copies[card]
        },
        "collapse_chance": _collapse_chance(state),
        "sites": _sites(state) if own_turn else {},
        "pitches": _pitches(state) if own_turn and not state.acted else [],
        "card_gains": _card_gains(state) if own_turn else {},
        "chest": chest_standing(state, seat) if seat >= 0 else None,
        "queen": _standing_with_queen(state, seat, [rival.chest_most for rival in state.explorers]),
        "queen_with_purses": _standing_with_queen(state, seat, [rival.money() for rival in state.explorers]),
    }


def _majority(state: LivingstoneState, row: int) -> list[int]:
    """What each seat would get of the row's bonus, if the game ended now."""
    tents = tents_in_row(state, row)
    return [majority_share(state, row, tents, seat) for seat in range(state.players())]


def _die(state: LivingstoneState, die: int) -> DieOdds:
    stones, gems = int(total(state.bag)), int(total(from_kind(state.bag, FIRST_GEM)))
    drawn = min(die, stones)
    share = drawn / stones if stones else 0.0

    def chance_of_any(wanted: int) -> float:
        return round(1 - comb(stones - wanted, drawn) / comb(stones, drawn), 4)

    return {
        "ends_round": not state.dice_above(die),
        "stones": drawn,
        "mean_gems": round(share * gems, 2),
        "mean_coins": round(share * int(worth(state, state.bag)), 2),
        "gem_chance": chance_of_any(gems),
        "white_chance": chance_of_any(count(state.bag, WHITE)),
    }


def _collapse_chance(state: LivingstoneState) -> float:
    """Of the next card drawn. The Collapse is never in a hand, so everyone can work this out."""
    deck = state.deck
    pile = deck.top_names(deck.size, CARD_NAMES) or deck.discard_names(CARD_NAMES)
    return round(pile.count(CARD_NAMES[COLLAPSE]) / len(pile), 4) if pile else 0.0


def _sites(state: LivingstoneState) -> dict[str, Site]:
    """By empty row of the boat's column: what a tent there would score, and add to the row bonus."""
    seat, times = state.active.seat, 2 if state.boat_stays else 1
    sites: dict[str, Site] = {}
    without_tent = state.copy(state.chance)
    score_column(without_tent)
    for row in range(1, ROWS + 1):
        if state.tent_owner(state.boat, row) == NOBODY:
            trial = state.copy(state.chance)
            trial.place_tent(trial.active, trial.boat, row)
            score_column(trial)
            sites[str(row)] = {
                "points": times * (trial.active.score - without_tent.active.score),
                "times": times,
                "bonus": _majority(trial, row)[seat] - _majority(state, row)[seat],
            }
    return sites


def _pitches(state: LivingstoneState) -> list[Pitch]:
    moves = Moves()
    list_die_moves(state, state.active, moves)
    legal = [moves.at(place) for place in range(moves.size)]
    return [_pitch(state, move) for move in legal if verb_of(move) in (TENT, FREE)]


def _pitch(state: LivingstoneState, move: int) -> Pitch:
    site, free = thing_of(move), verb_of(move) == FREE
    return {
        "move": NOTATION.text(move),
        "die": die_of(site),
        "row": row_of(site),
        "price": 0 if free else tent_price(state),
        "spends": [
            CARD_NAMES[card] for card, spent in ((ANY_ROW, other_row_of(site)), (FREE_TENT, free)) if spent
        ],
    }


def _card_gains(state: LivingstoneState) -> dict[str, CardGain]:
    """The coins and points that each playable card would bring."""
    before = state.active
    gains: dict[str, CardGain] = {}
    for name in dict.fromkeys(listed(before.hand, CARD_NAMES)):
        card = CARD_NAMES.index(name)
        if why_not_play(state, before, card) is None:
            trial = state.copy(state.chance)
            after = trial.active
            play(trial, after, card)
            gains[name] = {"coins": after.coins - before.coins, "points": after.score - before.score}
    return gains


def _standing_with_queen(state: LivingstoneState, seat: int, most_given: list[int]) -> str | None:
    """Whether the seat would be `out`, `safe` or is `unsure`, if each rival gives no more than that."""
    if seat < 0:
        return None
    stingy, generous = state.copy(state.chance), state.copy(state.chance)
    for rival in range(state.players()):
        if rival != seat:
            stingy.explorers[rival].donated = state.explorers[rival].chest_least
            generous.explorers[rival].donated = most_given[rival]
    if is_out(stingy, stingy.explorers[seat]):
        return "out"
    return "unsure" if is_out(generous, generous.explorers[seat]) else "safe"


def _refusals(state: LivingstoneState, on_table: list[int]) -> dict[str, RefusedMove]:
    """Why each move that the player might try is not allowed."""
    tries = [move_of(verb, die) for die in on_table for verb in (CARD, COINS, MINE, TENT)]
    tries += [move_of(PLAY, CARD_NAMES.index(name)) for name in listed(state.active.hand, CARD_NAMES)]
    tries += [move_of(END, NOTHING), move_of(PASS, NOTHING), move_of(DONATE, 1)]
    errors = {NOTATION.text(move): refusal(state, move) for move in tries if why_not(state, move)}
    return {text: {"code": error.code, "values": error.values} for text, error in errors.items()}
