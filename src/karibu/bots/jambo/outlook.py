"""What the large net is told of a Jambo position, after what the small one is. A change needs new weights."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.bots.net.value_net import Features
from karibu.engine.cardset import Card, Cards, copies, first, holds, kinds, rest, size, without
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, covers, lacking, total
from karibu.games.jambo import cards
from karibu.games.jambo.amounts import AMOUNTS_IN_BOX
from karibu.games.jambo.cards import ALL_SIX, SMALL_STAND, WARE_CARDS, WARE_KINDS, WEAPONS, is_ware_card
from karibu.games.jambo.people import dancer_cards
from karibu.games.jambo.rules import STANDARD, JamboRules
from karibu.games.jambo.stands import SIXTH_SPACE_FEE
from karibu.games.jambo.state import PLAY_PHASE, JamboState
from karibu.games.jambo.trader import Trader

_MOST_KINDS_PLANNED: Final = 8
_WATCHED: Final = vec[i64](
    [cards.PARROT, cards.HYENA, cards.SNAKE, cards.LION, cards.CHEETAH, cards.DANCER, cards.PORTUGUESE]
)


def _means(rules: JamboRules) -> list[float]:
    """The ware cards' mean buying and selling prices, and their number."""
    held = [card for card in rules.all_cards if is_ware_card(i64(card))] or [0]
    return [
        sum([int(rules.buying_prices[i64(card)]) for card in held]) / len(held),
        sum([int(rules.selling_prices[i64(card)]) for card in held]) / len(held),
        float(len(held)),
    ]


_STANDARD_RULES: Final = JamboRules(STANDARD, "standard")


def _differences(rules: JamboRules) -> list[float]:
    """From the standard values, so that those cost nothing to describe."""
    standard, own, usual = _STANDARD_RULES, _means(rules), _means(_STANDARD_RULES)
    return [
        *[float(rules.actions - standard.actions), float(min(rules.supply - standard.supply, i64(6)))],
        float(rules.goal_gold - standard.goal_gold) / 4.0,
        *[4.0 * (own[0] - usual[0]), 4.0 * (own[1] - usual[1]), own[2] - usual[2]],
        float(len(rules.all_cards) - len(standard.all_cards)),
        *[float(rules.amounts.table[name] - amount) for name, amount in AMOUNTS_IN_BOX.items()],
    ]


@final
class Outlook:
    def __init__(self) -> None:
        self._rules = _STANDARD_RULES
        self._differences = vec[float](_differences(_STANDARD_RULES))
        # What `_takings` leaves over.
        self._actions_left: i64 = 0
        self._wares_left: Tally = 0

    def describe(
        self, earlier: JamboState, state: JamboState, me: Trader, gone: Cards, out: Features
    ) -> None:
        """`gone` are the cards that can be neither in the deck nor in the rival's hand."""
        if state.rules is not self._rules:
            self._rules, self._differences = state.rules, vec[float](_differences(state.rules))
        for difference in self._differences:
            out.about(max(-20.0, min(difference, 20.0)))
        rival = state.other(me)
        unseen = max(len(state.deck.row) - size(gone) - size(me.utilities) - size(rival.utilities), i64(1))
        self._describe_plans(state, me, rival, out)
        _describe_draws(state, me, gone, unseen, out)
        _describe_helpers(state, me, rival, out)
        _describe_threats(state, me, rival, gone, unseen, out)
        _describe_shape(me.wares, out)
        _describe_shape(rival.wares, out)
        _describe_known_cards(earlier, state, me, rival, out)

    def _describe_plans(self, state: JamboState, me: Trader, rival: Trader, out: Features) -> None:
        """The gold that the cards in hand can raise: in the rest of this turn, and in a whole turn."""
        goal, own = state.rules.goal_gold, state.active is me
        now = self._takings(state, me, me.hand, state.actions if own else i64(0), state.wise_men)
        spare = self._actions_left
        out.amount(now)
        out.level(spare if own else i64(-1), -1, 5)
        out.amount(spare if own and state.phase != PLAY_PHASE else i64(0))
        out.flag(own and me.gold + now >= goal)
        out.amount(
            max(i64(-20), min(me.gold + now - rival.gold, i64(20))) if me.gold + now >= goal else i64(0)
        )
        chasing = state.closer == rival.seat
        out.level((me.gold + now - rival.gold) >> 1 if chasing else i64(-9), -9, 1)
        turn = self._takings(state, me, me.hand, state.rules.actions, 0)
        out.amount(turn)
        out.level(self._actions_left, 0, 5)
        out.amount(total(self._wares_left))
        out.level((goal - me.gold - turn + 2) // 3, -6, 12)
        out.level((me.gold + turn - rival.gold + 2) >> 2, -7, 8)
        theirs = self._takings(state, rival, rival.shown, state.rules.actions, 0)
        out.amount(theirs)
        out.amount(rival.gold + theirs - goal + 25 if rival.gold + theirs + 25 > goal else i64(0))
        out.level((me.gold - rival.gold - theirs + 1) >> 1 if state.closer == me.seat else i64(-2), -2, 14)
        near = state.closer == NOBODY and rival.gold + 14 >= goal
        out.amount(max(i64(-30), min(me.gold + turn - rival.gold - 12, i64(30))) if near else i64(0))

    def _takings(self, state: JamboState, trader: Trader, hand: Cards, actions: i64, wise_men: i64) -> i64:
        """Greedily: a sale, or else a purchase and then a sale, or else a Dancer, and so on."""
        rules, wares, gold = state.rules, trader.wares, trader.gold
        bonus = wise_men * rules.amounts.wise_man_bonus
        while actions > 0:
            sold = _dearest_sale(rules, wares, hand)
            if sold >= 0:
                gold, wares = gold + rules.selling_prices[sold] + bonus, wares - rules.lots[sold]
                hand, actions = without(hand, sold), actions - 1
                continue
            bought = _enabling_purchase(state, trader, wares, hand, gold) if actions > 1 else i64(-1)
            if bought >= 0:
                wares += rules.lots[bought]
                gold -= max(rules.buying_prices[bought] - bonus, i64(0))
                gold -= SIXTH_SPACE_FEE if total(wares) == trader.spaces() else i64(0)
                hand, actions = without(hand, bought), actions - 1
                continue
            danced = dancer_cards(kinds(hand))
            if not (danced and holds(hand, cards.DANCER) and total(wares) >= rules.amounts.dancer_wares):
                break
            gold += rules.selling_prices[first(danced)]
            wares = _less_any(wares, rules.amounts.dancer_wares)
            hand, actions = without(without(hand, first(danced)), cards.DANCER), actions - 1
        self._actions_left, self._wares_left = actions, wares
        return gold - trader.gold


def _dearest_sale(rules: JamboRules, wares: Tally, hand: Cards) -> Card:
    best: Card = -1
    left = kinds(hand) & WARE_CARDS
    while left:
        card = first(left)
        left = rest(left)
        if covers(wares, rules.lots[card]) and (
            best < 0 or rules.selling_prices[card] > rules.selling_prices[best]
        ):
            best = card
    return best


def _enabling_purchase(state: JamboState, trader: Trader, wares: Tally, hand: Cards, gold: i64) -> Card:
    rules, left = state.rules, kinds(hand) & WARE_CARDS
    best: Card = -1
    best_gain: i64 = 0
    for _each in range(i64(_MOST_KINDS_PLANNED)):
        if not left:
            break
        card = first(left)
        left = rest(left)
        lot = rules.lots[card]
        if total(wares + lot) > trader.spaces() or rules.buying_prices[card] > gold:
            continue
        sold = _dearest_sale(rules, wares + lot, without(hand, card))
        if sold >= 0 and covers(state.supply + trader.wares, wares + lot):
            gain = rules.selling_prices[sold] - rules.buying_prices[card]
            if gain > best_gain:
                best, best_gain = card, gain
    return best


def _less_any(wares: Tally, fewer: i64) -> Tally:
    for ware in range(i64(WARE_KINDS)):
        taken = min(count(wares, ware), fewer)
        wares, fewer = wares - (taken << (ware << 3)), fewer - taken
    return wares


def _describe_draws(state: JamboState, me: Trader, gone: Cards, unseen: i64, out: Features) -> None:
    """In 128ths, that the next card would sell, sell after a purchase, buy me a sale, or lack one ware."""
    rules, wares, room = state.rules, me.wares, me.free_spaces()
    sells: i64 = 0
    sells_later: i64 = 0
    enables: i64 = 0
    nearly: i64 = 0
    for card in rules.cards.ware_cards:
        left, lot = rules.copies[card] - copies(gone, card), rules.lots[card]
        if left <= 0:
            continue
        if covers(wares, lot):
            sells += left
            continue
        after_purchase, as_purchase = False, False
        held = kinds(me.hand) & WARE_CARDS
        while held:
            other = rules.lots[first(held)]
            held = rest(held)
            if covers(wares + other, lot) and total(other) <= room:
                after_purchase = True
            if covers(wares + lot, other) and total(lot) <= room and not covers(wares, other):
                as_purchase = True
        if as_purchase:
            enables += left
        elif after_purchase:
            sells_later += left
        elif total(lacking(wares, lot)) == 1:
            nearly += left
    useful = sells + sells_later + enables
    draws = state.actions if state.active is me and state.phase != PLAY_PHASE else i64(0)
    for share in (sells, sells_later, enables, nearly):
        out.amount(128 * share // unseen)
    out.amount(64 * useful * max(draws - 2, i64(0)) // unseen)
    out.amount(64 * useful // unseen if holds(me.hand, cards.PSYCHIC) else i64(0))
    diggers = copies(me.utilities, cards.WELL) + 2 * copies(me.utilities, cards.SUPPLIES)
    out.amount(64 * useful * (diggers + copies(me.utilities, cards.KETTLE)) // unseen)


def _describe_helpers(state: JamboState, me: Trader, rival: Trader, out: Features) -> None:
    """How well the people and utilities at hand suit the wares and the ware cards."""
    hand, lots = me.hand, state.rules.lots
    one_short: i64 = 0
    two_alike_short: i64 = 0
    stealable: i64 = 0
    wanted: Tally = 0
    left = kinds(hand) & WARE_CARDS
    while left:
        lot = lots[first(left)]
        left = rest(left)
        short = lacking(me.wares, lot)
        wanted += lacking(wanted, lot)
        if total(short) == 1:
            one_short += 1
            stealable += 1 if covers(rival.wares, short) else 0
        elif total(short) == 2 and rest(short) == 0:
            two_alike_short += 1
    idle = total(lacking(wanted, me.wares))
    fetchers = copies(me.utilities, cards.BOAT) + copies(me.utilities, cards.LEOPARD_STATUE)
    unlaid = copies(hand, cards.BOAT) + copies(hand, cards.LEOPARD_STATUE)
    pairs = (
        copies(hand, cards.BASKET_MAKER)
        + copies(hand, cards.CARRIER)
        + copies(hand, cards.TRAVELING_MERCHANT)
    )
    thieves = copies(hand, cards.PARROT) + copies(hand, cards.ELEPHANT) + copies(me.utilities, cards.THRONE)
    out.level(idle, 0, 6)
    out.amount(min(one_short, fetchers))
    out.amount(min(one_short, unlaid))
    out.amount(min(one_short + two_alike_short, pairs))
    out.amount(min(stealable, thieves))
    out.amount(min(one_short + two_alike_short, idle) if holds(hand, cards.SHAMAN) else i64(0))
    out.amount(idle if holds(hand, cards.PORTUGUESE) else i64(0))
    out.amount(min(idle, i64(4)) if holds(hand, cards.DANCER) else i64(0))
    out.amount(
        size(hand) if holds(me.utilities, cards.BOAT) or holds(me.utilities, cards.WEAPONS) else i64(0)
    )
    out.amount(size(rival.utilities) if holds(hand, cards.CROCODILE) else i64(0))
    out.amount(size(rival.utilities) - size(me.utilities) if holds(hand, cards.LION) else i64(0))
    out.amount(size(rival.utilities) - size(me.utilities) if holds(hand, cards.SNAKE) else i64(0))
    out.amount(total(rival.wares) - total(me.wares) if holds(hand, cards.ELEPHANT) else i64(0))
    out.amount(size(rival.hand) - size(hand) if holds(hand, cards.APE) else i64(0))
    out.amount(max(6 - size(hand), size(rival.hand) - 3) if holds(hand, cards.TRIBAL_ELDER) else i64(0))
    out.amount(size(me.utilities) if holds(hand, cards.GUARD) else i64(0))
    out.flag(holds(hand, ALL_SIX) and me.stands > 0)
    out.flag(me.free_spaces() <= 3 and holds(hand, SMALL_STAND))
    out.level(me.gold >> 1, 0, 6)
    out.level(rival.gold >> 1, 0, 6)


def _describe_threats(
    state: JamboState, me: Trader, rival: Trader, gone: Cards, unseen: i64, out: Features
) -> None:
    """In 64ths, roughly that the rival holds a card, and what it would then cost me."""
    hidden, guarded = size(rival.hand) - size(rival.shown), holds(me.hand, cards.GUARD)
    rules = state.rules
    out.amount(64 * hidden * (rules.copies[cards.GUARD] - copies(gone, cards.GUARD)) // unseen)
    crocodiles = rules.copies[cards.CROCODILE] - copies(gone, cards.CROCODILE)
    out.amount(i64(0) if guarded else crocodiles * min(size(me.utilities), i64(2)))
    for card in _WATCHED:
        out.amount(rules.copies[card] - copies(gone, card))
    to_go = max(i64(0), min(rules.goal_gold - max(me.gold, rival.gold), i64(48))) >> 2
    for held in (
        me.stands,
        rival.stands,
        size(me.hand),
        size(rival.hand),
        total(me.wares),
        total(rival.wares),
    ):
        out.amount(to_go * held >> 1)


def _describe_shape(wares: Tally, out: Features) -> None:
    """How many wares are held once, twice, and more often."""
    for alike in range(i64(1), i64(4)):
        sorts: i64 = 0
        for ware in range(i64(WARE_KINDS)):
            sorts += 1 if min(count(wares, ware), i64(3)) == alike else 0
        out.level(sorts, 0, 6 // alike)


def _describe_known_cards(
    earlier: JamboState, state: JamboState, me: Trader, rival: Trader, out: Features
) -> None:
    left = (kinds(rival.shown) & ~WARE_CARDS) >> SMALL_STAND
    while left:
        out.amount_at(first(left), 1)
        left = rest(left)
    out.skip(WEAPONS + 1 - SMALL_STAND)
    # A discard that the option itself turned up is not known yet.
    top = (
        state.deck.discard_at(0) if state.deck.discards and state.deck.size == earlier.deck.size else i64(-1)
    )
    for trader in (me, rival):
        lacks = total(lacking(trader.wares, state.rules.lots[top])) if is_ware_card(top) else i64(3)
        out.amount(max(3 - lacks, i64(0)) if holds(trader.utilities, cards.MASK) else i64(0))
