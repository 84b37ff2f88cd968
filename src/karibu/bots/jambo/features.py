"""Describes a Jambo position to the net, from one player's side. Released weights depend on it."""

from typing import Final, final

from mypy_extensions import i64

from karibu.bots.jambo.appraisal import Appraisal
from karibu.bots.jambo.heuristic_weights import HeuristicWeights
from karibu.bots.net.value_net import Features
from karibu.engine.cardset import (
    NO_CARD,
    Card,
    Cards,
    copies,
    first,
    holds,
    kinds,
    no_cards,
    rest,
    size,
    together,
    with_card,
    without,
)
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, covers, lacking, total
from karibu.games.jambo import cards
from karibu.games.jambo.cards import (
    SMALL_STAND,
    WARE_CARDS,
    WARE_KINDS,
    WEAPONS,
    WELL,
    is_animal,
    is_ware_card,
)
from karibu.games.jambo.state import PLAY_PHASE, JamboState
from karibu.games.jambo.steps import BIDDING, NO_STEP
from karibu.games.jambo.trade import stand_price
from karibu.games.jambo.trader import Trader

_OTHER_KINDS: Final = WEAPONS + 1 - SMALL_STAND
_UTILITY_KINDS: Final = WEAPONS + 1 - WELL


@final
class Unknowns:
    """What an option leaves open."""

    def __init__(self) -> None:
        self.unseen_cards: i64 = 0
        self.blind = False  # Cards were just turned, which the player could not have foreseen.
        self.at_risk: Card = NO_CARD  # The rival may yet react to this card.


def describe(
    earlier: JamboState,
    state: JamboState,
    me: Trader,
    unknowns: Unknowns,
    weights: HeuristicWeights,
    out: Features,
) -> Cards:
    """`state` is a scratch copy, and is changed. It returns the cards whose place the player knows."""
    rival = state.other(me)
    out.flag(True)
    _describe_choice(state, me, unknowns, out)
    _describe_turn(state, me, out)
    _describe_race(state, me, rival, weights, out)
    _describe_hand(state, me, out)
    gone = _gone(earlier, me.seat)
    _describe_stand(state, me, gone, out)
    _describe_stand(state, rival, gone, out)
    out.level(size(rival.hand), 0, 9)
    out.amount(size(rival.hand))
    out.amount(size(rival.shown))
    out.flag(holds(rival.shown, cards.GUARD))
    out.flag(holds(rival.shown, cards.RAIN_MAKER))
    _describe_sales(state, rival.wares, rival.shown, out)
    for card in (
        cards.GUARD,
        cards.RAIN_MAKER,
        cards.CROCODILE,
        cards.ELEPHANT,
        cards.APE,
        cards.TRIBAL_ELDER,
    ):
        out.amount(state.rules.copies[card] - copies(gone, card))
    out.amount(earlier.deck.size >> 3)
    out.amount(min(me.foreseen, earlier.trader(me.seat).foreseen))
    _describe_odds(state, me, rival, gone, out)
    return gone


def _describe_odds(state: JamboState, me: Trader, rival: Trader, gone: Cards, out: Features) -> None:
    """In 64ths: that an unseen card is a ware card, that I could sell it, and what else it would suit."""
    unseen = max(len(state.deck.row) - size(gone) - size(me.utilities) - size(rival.utilities), i64(1))
    ware_cards: i64 = 0
    my_sellers: i64 = 0
    their_sellers: i64 = 0
    partners: i64 = 0
    held = kinds(me.hand) & WARE_CARDS
    for card in state.rules.cards.ware_cards:
        left = state.rules.copies[card] - copies(gone, card)
        ware_cards += left
        my_sellers += left if covers(me.wares, state.rules.lots[card]) else i64(0)
        their_sellers += left if covers(rival.wares, state.rules.lots[card]) else i64(0)
        partners += left if held >> card & 1 else i64(0)
    out.amount(64 * ware_cards // unseen)
    out.amount(64 * my_sellers // unseen)
    out.amount(64 * their_sellers // unseen)
    out.amount(64 * partners // unseen)
    out.amount(16 * their_sellers * (size(rival.hand) - size(rival.shown)) // unseen)
    out.amount(
        64
        * my_sellers
        * (state.actions if state.active is me and state.phase != PLAY_PHASE else i64(0))
        // unseen
    )
    prices: i64 = 0
    overlaps: i64 = 0
    while held:
        card = first(held)
        held = rest(held)
        prices += state.rules.buying_prices[card] * copies(me.hand, card) if card != cards.ALL_SIX else i64(0)
        others = held
        while others:
            if total(lacking(state.rules.lots[card], state.rules.lots[first(others)])) < 2:
                overlaps += 1
            others = rest(others)
    out.amount(prices)
    out.amount(overlaps)
    scarcest: i64 = 6
    for ware in range(i64(WARE_KINDS)):
        scarcest = min(scarcest, count(state.supply, ware))
    out.amount(6 - scarcest)
    out.amount(size(me.shown))


def _describe_choice(state: JamboState, me: Trader, unknowns: Unknowns, out: Features) -> None:
    """An auction is described as if the last to bid had won it."""
    own = state.active is me
    out.amount(unknowns.unseen_cards)
    out.flag(unknowns.blind and state.card == NO_CARD)
    out.flag(is_ware_card(unknowns.at_risk))
    out.flag(is_animal(unknowns.at_risk))
    if is_animal(unknowns.at_risk):
        out.amount_at(unknowns.at_risk - cards.CROCODILE, 1)
    out.skip(WELL - cards.CROCODILE)
    if state.step != NO_STEP and SMALL_STAND <= state.card <= WEAPONS:
        out.amount_at(state.card - SMALL_STAND + (i64(0) if own else _OTHER_KINDS), 1)
    out.skip(2 * _OTHER_KINDS)
    bidding = state.step == BIDDING and not unknowns.blind
    out.flag(bidding and state.amount > 0)
    out.flag(bidding and state.amount == 0 and state.to_move == me.seat)
    out.flag(bidding and state.amount == 0 and state.to_move != me.seat)
    out.amount(state.amount if bidding else i64(0))
    if bidding and (state.amount > 0 or state.to_move == me.seat):
        me.gold -= state.amount
        if total(state.loose) <= me.free_spaces():
            me.wares += state.loose
        for card in state.turned:
            me.hand = with_card(me.hand, i64(card))


def _describe_turn(state: JamboState, me: Trader, out: Features) -> None:
    own = state.active is me
    out.level(state.actions if own else i64(-1), -1, 5)
    out.level(i64(-1) if own else state.actions, -1, 5)
    out.amount(state.actions if own else i64(0))
    out.level(state.phase + (0 if own else 3), 0, 5)
    out.amount(state.wise_men if own else i64(0))
    out.amount(i64(0) if own else state.wise_men)
    out.flag(state.closer == me.seat)
    out.flag(state.closer != me.seat and state.closer != NOBODY)
    out.amount(stand_price(state))


def _describe_race(
    state: JamboState, me: Trader, rival: Trader, weights: HeuristicWeights, out: Features
) -> None:
    goal = state.rules.goal_gold
    for gold in (me.gold, rival.gold):
        out.amount(max(i64(-20), min(goal - gold, i64(70))) - 25)
        out.level((goal - gold + 2) // 3, -2, 18)
        out.amount(max(10 - gold, i64(0)))
    lead = max(i64(-45), min(me.gold - rival.gold, i64(45)))
    out.amount(lead)
    out.amount(max(i64(-4), min(lead, i64(4))) if state.closer != NOBODY else i64(0))
    out.flag(state.closer == rival.seat and lead + (1 if state.actions > 1 else 0) >= 0)
    appraisal = Appraisal(state, me, weights)
    worth = min(i64(int(2.0 * appraisal.now)), i64(120))
    out.amount(worth - 20)
    out.amount(i64(int(appraisal.future * float(2 * size(me.utilities)))))
    out.amount(i64(int(appraisal.future * float(2 * size(rival.utilities)))))
    out.amount(max(i64(-12), min(me.gold + (worth >> 1) - goal, i64(12))) + 12)
    out.amount(i64(int(4.0 * appraisal.best_purchase)))
    out.amount(
        i64(int(appraisal.future * float(2 * lead + worth - 4 * total(rival.wares) - 4 * size(rival.hand))))
    )


def _describe_hand(state: JamboState, me: Trader, out: Features) -> None:
    hand = me.hand
    _describe_cards(hand, SMALL_STAND, _OTHER_KINDS, out)
    ware_cards: i64 = 0
    buyable: i64 = 0
    pairs: i64 = 0
    left = kinds(hand) & WARE_CARDS
    while left:
        card = first(left)
        left = rest(left)
        ware_cards += copies(hand, card)
        lot = state.rules.lots[card]
        if total(lot) <= me.free_spaces() and covers(state.supply, lot):
            buyable += 1
        if copies(hand, card) > 1:
            pairs += 1
    out.amount(ware_cards)
    out.level(ware_cards, 0, 6)
    out.amount(buyable)
    out.amount(pairs)
    out.amount(copies(hand, cards.ALL_SIX))
    out.level(size(hand), 0, 9)
    _describe_sales(state, me.wares, hand, out)
    _describe_cards(me.used, WELL, _UTILITY_KINDS, out)


def _describe_sales(state: JamboState, wares: Tally, hand: Cards, out: Features) -> None:
    """The lots that are whole, then one ware short, then two, with no ware counted twice."""
    for missing in range(i64(3)):
        lots: i64 = 0
        gold: i64 = 0
        left = kinds(hand) & WARE_CARDS
        while left and wares:
            card = first(left)
            short = lacking(wares, state.rules.lots[card])
            if total(short) == missing and holds(hand, card):
                lots += 1
                gold += state.rules.selling_prices[card]
                wares -= state.rules.lots[card] - short
                hand = without(hand, card)
            else:
                left = rest(left)
        out.amount(lots)
        out.amount(gold)
    out.amount(total(wares) if size(hand) else i64(0))


def _describe_stand(state: JamboState, trader: Trader, gone: Cards, out: Features) -> None:
    wares = trader.wares
    out.amount(total(wares))
    out.level(total(wares), 0, 9)
    out.level(trader.free_spaces(), 0, 7)
    out.amount(trader.stands)
    sorts: i64 = 0
    most: i64 = 0
    for ware in range(i64(WARE_KINDS)):
        sorts += min(count(wares, ware), i64(1))
        most = max(most, count(wares, ware))
    out.amount(sorts)
    out.amount(most)
    sellers: i64 = 0
    near_sellers: i64 = 0
    if wares:
        for card in state.rules.cards.ware_cards:
            missing = total(lacking(wares, state.rules.lots[card]))
            if missing < 2:
                unseen = state.rules.copies[card] - copies(gone, card)
                sellers += i64(0) if missing else unseen
                near_sellers += unseen if missing else i64(0)
    out.amount(sellers)
    out.amount(near_sellers)
    out.amount(size(trader.utilities))
    _describe_cards(trader.utilities, WELL, _UTILITY_KINDS, out)


def _describe_cards(held: Cards, lowest: Card, places: i64, out: Features) -> None:
    left = (kinds(held) & ~WARE_CARDS) >> lowest
    while left:
        out.amount_at(first(left), copies(held, lowest + first(left)))
        left = rest(left)
    out.skip(places)


def _gone(state: JamboState, seat: i64) -> Cards:
    """The cards that can be neither in the deck nor in the rival's hand."""
    gone = no_cards()
    for depth in range(state.deck.discards):
        gone = with_card(gone, state.deck.discard_at(depth))
    return together(gone, state.trader(seat).hand)
