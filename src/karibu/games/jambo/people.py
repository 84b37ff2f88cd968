"""The people, but for the Guard and the Rain Maker, who are reactions."""

from typing import final

from mypy_extensions import i64

from karibu.engine.cardset import Kinds, kinds, only, size
from karibu.engine.moves import Moves, Reason
from karibu.engine.state import EVERYONE, alone
from karibu.engine.tally import Tally, all_of, count, one, total
from karibu.games.jambo.auction import open_auction
from karibu.games.jambo.cards import ALL_SIX, NO_WARE, UTILITIES, WARE_CARDS, WARE_KINDS
from karibu.games.jambo.handling import (
    clear_turned,
    discard,
    draw_cards,
    earn,
    pay,
    retrieve,
    turn_up,
    turned_kinds,
)
from karibu.games.jambo.notation import (
    CHOOSE,
    DISCARD,
    DONE,
    GIVE_WARE,
    NO_OPTION,
    NOTHING,
    TAKE_CARD,
    TAKE_WARE,
    THE_CARDS,
    THE_WARES,
    TO_DISCARD,
    TO_DRAW,
)
from karibu.games.jambo.question import ACTIVE, EITHER, FROM_DISCARDS, RIVAL, Effect
from karibu.games.jambo.stands import give_to_supply, take_from_supply
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import CHOOSING, DISCARDING, GIVING_WARE, TAKING_CARD, TAKING_WARE
from karibu.games.jambo.trader import Trader


def _has_alike(wares: Tally, wanted: i64) -> bool:
    for ware in range(i64(WARE_KINDS)):
        if count(wares, ware) >= wanted:
            return True
    return False


@final
class Shaman(Effect):
    """All of one ware becomes as many of another."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {GIVING_WARE: (ACTIVE, ""), TAKING_WARE: (ACTIVE, "ware amount")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        for ware in range(i64(WARE_KINDS)):
            if self._can_swap(state, ware):
                return None
        return "no-shaman-swap" if state.active.wares else "needs-ware"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, GIVING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == TAKING_WARE:
            moves.add_pieces(TAKE_WARE, state.supply - all_of(state.supply, state.ware), state.amount)
            return
        for ware in range(i64(WARE_KINDS)):
            if self._can_swap(state, ware):
                moves.add(GIVE_WARE, ware)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader = state.active
        if verb == GIVE_WARE:
            state.ware = thing
            state.amount = count(trader.wares, thing)
            give_to_supply(state, trader, all_of(trader.wares, thing))
            state.ask(trader, TAKING_WARE)
        else:
            wares = state.amount * one(thing)
            state.supply -= wares
            trader.wares += wares
            state.note("take-wares", trader.seat, wares)

    def can_finish(self, state: JamboState) -> bool:
        if state.step == GIVING_WARE:
            return True
        return state.ware != NO_WARE and 0 < state.amount <= state.active.free_spaces()

    def gives_whole_kind(self) -> bool:
        return True

    def _can_swap(self, state: JamboState, ware: i64) -> bool:
        owned = count(state.active.wares, ware)
        return owned > 0 and _has_alike(state.supply - all_of(state.supply, ware), owned)


@final
class Psychic(Effect):
    """Pick one of the top cards, in secret."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "cards")}

    def begin(self, state: JamboState) -> None:
        turn_up(state, state.rules.amounts.psychic_cards, alone(state.active.seat))
        state.rival.foreseen = 0
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, turned_kinds(state))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        turned = clear_turned(state)
        taken: i64 = 0
        while i64(turned[taken]) != thing:
            taken += 1
        for place in range(i64(len(turned)) - 1, -1, -1):
            if place != taken:
                state.deck.put_on_top(i64(turned[place]))
        state.active.foreseen += len(turned) - 1
        state.active.gain(thing, False)
        state.note("pick", state.active.seat, thing, alone(state.active.seat))

    def can_finish(self, state: JamboState) -> bool:
        return state.rival.foreseen == 0


@final
class TribalElder(Effect):
    """Fill one's own hand, or cut the rival's."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (ACTIVE, ""), DISCARDING: (RIVAL, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return (
            None
            if held < state.rules.amounts.elder_draws_to
            or size(state.rival.hand) > state.rules.amounts.elder_cuts_to
            else "no-elder-choice"
        )

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, CHOOSING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == CHOOSING and size(state.active.hand) < state.rules.amounts.elder_draws_to:
            moves.add(CHOOSE, TO_DRAW)
        if size(state.rival.hand) <= state.rules.amounts.elder_cuts_to:
            return
        if state.step == CHOOSING:
            moves.add(CHOOSE, TO_DISCARD)
        else:
            moves.add_cards(DISCARD, kinds(state.rival.hand))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(state, state.rival, thing)
        else:
            state.note("choose", state.active.seat, thing)
        if verb == CHOOSE and thing == TO_DRAW:
            draw_cards(state, state.active, state.rules.amounts.elder_draws_to - size(state.active.hand))
        elif size(state.rival.hand) > state.rules.amounts.elder_cuts_to:
            state.ask(state.rival, DISCARDING)


@final
class WiseMan(Effect):
    """Better prices for the rest of the turn."""

    def begin(self, state: JamboState) -> None:
        state.wise_men += 1


@final
class Portuguese(Effect):
    """Sell any wares, one at a time. `amount` counts those sold."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {GIVING_WARE: (ACTIVE, "amount")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.active.wares else "needs-ware"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, GIVING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(GIVE_WARE, state.active.wares, 1)
        if state.amount:
            moves.add(DONE, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == GIVE_WARE:
            give_to_supply(state, state.active, one(thing))
            earn(state, state.active, state.rules.amounts.portuguese_price)
            state.amount += 1
            state.ask(state.active, GIVING_WARE)

    def can_finish(self, state: JamboState) -> bool:
        return state.amount <= state.active.free_spaces()


@final
class BasketMaker(Effect):
    """Buy wares of one kind."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if state.active.gold < state.rules.amounts.basket_price:
            return "needs-two-gold"
        return None if _has_alike(state.supply, state.rules.amounts.basket_wares) else "needs-pair-in-supply"

    def begin(self, state: JamboState) -> None:
        pay(state, state.active, state.rules.amounts.basket_price)
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, state.supply, state.rules.amounts.basket_wares)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        take_from_supply(state, state.active, state.rules.amounts.basket_wares * one(thing))

    def purchase(self, state: JamboState) -> tuple[int, int]:
        return state.rules.amounts.basket_wares, state.rules.amounts.basket_price


@final
class TravelingMerchant(Effect):
    """Auction wares from the supply."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "wares")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if total(state.supply) >= state.rules.amounts.auctioned_wares else "needs-two-in-supply"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, state.supply, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        state.supply -= one(thing)
        state.loose += one(thing)
        state.note("put-up", state.active.seat, thing)
        if total(state.loose) < state.rules.amounts.auctioned_wares:
            state.ask(state.active, TAKING_WARE)
        else:
            open_auction(state)

    def can_finish(self, state: JamboState) -> bool:
        return total(state.loose) < state.rules.amounts.auctioned_wares <= total(state.loose + state.supply)

    def opens_auction(self) -> bool:
        return True


@final
class ArabianMerchant(Effect):
    """Auction the top cards."""

    def begin(self, state: JamboState) -> None:
        turn_up(state, state.rules.amounts.auctioned_cards, EVERYONE)
        open_auction(state)

    def opens_auction(self) -> bool:
        return True


def dancer_cards(among: Kinds) -> Kinds:
    return among & WARE_CARDS & ~only(ALL_SIX)


@final
class Dancer(Effect):
    """Sell any wares at a ware card's price. That card tops the discards; `amount` counts the wares."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, ""), GIVING_WARE: (ACTIVE, "amount")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if total(state.active.wares) < state.rules.amounts.dancer_wares:
            return "needs-three-wares"
        return None if dancer_cards(kinds(state.active.hand)) else "needs-three-ware-card"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, DISCARDING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == DISCARDING:
            moves.add_cards(DISCARD, dancer_cards(kinds(state.active.hand)))
        else:
            moves.add_pieces(GIVE_WARE, state.active.wares, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(state, state.active, thing)
        else:
            give_to_supply(state, state.active, one(thing))
            state.amount += 1
        if state.amount < state.rules.amounts.dancer_wares:
            state.ask(state.active, GIVING_WARE)
        else:
            earn(state, state.active, state.rules.selling_prices[state.deck.discard_at(0)])

    def can_finish(self, state: JamboState) -> bool:
        if not state.amount < state.rules.amounts.dancer_wares <= state.amount + total(state.active.wares):
            return False
        deck = state.deck
        return state.step == DISCARDING or (deck.discards > 0 and dancer_cards(only(deck.discard_at(0))) != 0)


@final
class Carrier(Effect):
    """Cards or wares; the rival then gets the other."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (ACTIVE, ""), TAKING_WARE: (EITHER, "owed")}

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, CHOOSING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == CHOOSING:
            moves.add(CHOOSE, THE_WARES)
            moves.add(CHOOSE, THE_CARDS)
        else:
            moves.add_pieces(TAKE_WARE, state.supply, state.rules.amounts.carried_wares)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == CHOOSE:
            state.note("choose", state.active.seat, thing)
            state.owed = THE_CARDS if thing == THE_WARES else THE_WARES
            self._deliver(state, state.active, thing)
        else:
            take_from_supply(state, state.chooser(), state.rules.amounts.carried_wares * one(thing))

    def resume(self, state: JamboState) -> None:
        share = state.owed
        state.owed = NO_OPTION
        self._deliver(state, state.rival, share)

    def _deliver(self, state: JamboState, trader: Trader, share: i64) -> None:
        if share == THE_CARDS:
            draw_cards(state, trader, state.rules.amounts.carried_cards)
        elif _has_alike(state.supply, state.rules.amounts.carried_wares):
            state.ask(trader, TAKING_WARE)


@final
class Drummer(Effect):
    """Fetch a utility from the discards."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.deck.discarded_kinds() & UTILITIES else "needs-discarded-utility"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, state.deck.discarded_kinds() & UTILITIES)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        retrieve(state, state.active, thing)

    def takes_from(self) -> str:
        return FROM_DISCARDS
