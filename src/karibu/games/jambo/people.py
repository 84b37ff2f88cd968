"""The people, but for the Guard and the Rain Maker, who are reactions."""

from typing import Final, final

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
from karibu.games.jambo.question import ACTIVE, EITHER, RIVAL, Effect
from karibu.games.jambo.stands import give_to_supply, take_from_supply
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import CHOOSING, DISCARDING, GIVING_WARE, TAKING_CARD, TAKING_WARE
from karibu.games.jambo.trader import Trader

PSYCHIC_SIGHT: Final = 6
ELDER_DRAWS_TO: Final = 5
ELDER_CUTS_TO: Final = 3
PORTUGUESE_PRICE: Final = 2
BASKET_PRICE: Final = 2
AUCTIONED_WARES: Final = 2
AUCTIONED_CARDS: Final = 3
DANCER_WARES: Final = 3
CARRIED: Final = 2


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

    def why_not(self, market: JamboState, held: i64) -> Reason:
        for ware in range(i64(WARE_KINDS)):
            if self._can_swap(market, ware):
                return None
        return "no-shaman-swap" if market.active.wares else "needs-ware"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, GIVING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == TAKING_WARE:
            moves.add_pieces(TAKE_WARE, market.supply - all_of(market.supply, market.ware), market.amount)
            return
        for ware in range(i64(WARE_KINDS)):
            if self._can_swap(market, ware):
                moves.add(GIVE_WARE, ware)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader = market.active
        if verb == GIVE_WARE:
            market.ware = thing
            market.amount = count(trader.wares, thing)
            give_to_supply(market, trader, all_of(trader.wares, thing))
            market.ask(trader, TAKING_WARE)
        else:
            wares = market.amount * one(thing)
            market.supply -= wares
            trader.wares += wares
            market.note("take-wares", trader.seat, wares)

    def can_finish(self, market: JamboState) -> bool:
        if market.step == GIVING_WARE:
            return True
        return market.ware != NO_WARE and 0 < market.amount <= market.active.free_spaces()

    def _can_swap(self, market: JamboState, ware: i64) -> bool:
        owned = count(market.active.wares, ware)
        return owned > 0 and _has_alike(market.supply - all_of(market.supply, ware), owned)


@final
class Psychic(Effect):
    """Pick one of the top six cards, in secret."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "cards")}

    def begin(self, market: JamboState) -> None:
        turn_up(market, PSYCHIC_SIGHT, alone(market.active.seat))
        market.rival.foreseen = 0
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, turned_kinds(market))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        turned = clear_turned(market)
        taken: i64 = 0
        while i64(turned[taken]) != thing:
            taken += 1
        for place in range(i64(len(turned)) - 1, -1, -1):
            if place != taken:
                market.deck.put_on_top(i64(turned[place]))
        market.active.foreseen += len(turned) - 1
        market.active.gain(thing, False)
        market.note("pick", market.active.seat, thing, alone(market.active.seat))

    def can_finish(self, market: JamboState) -> bool:
        return market.rival.foreseen == 0


@final
class TribalElder(Effect):
    """Draw up to five cards, or cut the rival's hand to three."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (ACTIVE, ""), DISCARDING: (RIVAL, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if held < ELDER_DRAWS_TO or size(market.rival.hand) > ELDER_CUTS_TO else "no-elder-choice"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, CHOOSING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == CHOOSING and size(market.active.hand) < ELDER_DRAWS_TO:
            moves.add(CHOOSE, TO_DRAW)
        if size(market.rival.hand) <= ELDER_CUTS_TO:
            return
        if market.step == CHOOSING:
            moves.add(CHOOSE, TO_DISCARD)
        else:
            moves.add_cards(DISCARD, kinds(market.rival.hand))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(market, market.rival, thing)
        else:
            market.note("choose", market.active.seat, thing)
        if verb == CHOOSE and thing == TO_DRAW:
            draw_cards(market, market.active, ELDER_DRAWS_TO - size(market.active.hand))
        elif size(market.rival.hand) > ELDER_CUTS_TO:
            market.ask(market.rival, DISCARDING)


@final
class WiseMan(Effect):
    """Better prices for the rest of the turn."""

    def begin(self, market: JamboState) -> None:
        market.wise_men += 1


@final
class Portuguese(Effect):
    """Sell any wares, one at a time. `amount` counts those sold."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {GIVING_WARE: (ACTIVE, "amount")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.active.wares else "needs-ware"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, GIVING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(GIVE_WARE, market.active.wares, 1)
        if market.amount:
            moves.add(DONE, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == GIVE_WARE:
            give_to_supply(market, market.active, one(thing))
            earn(market, market.active, PORTUGUESE_PRICE)
            market.amount += 1
            market.ask(market.active, GIVING_WARE)

    def can_finish(self, market: JamboState) -> bool:
        return market.amount <= market.active.free_spaces()


@final
class BasketMaker(Effect):
    """Buy two alike."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if market.active.gold < BASKET_PRICE:
            return "needs-two-gold"
        return None if _has_alike(market.supply, 2) else "needs-pair-in-supply"

    def begin(self, market: JamboState) -> None:
        pay(market, market.active, BASKET_PRICE)
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, market.supply, 2)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        take_from_supply(market, market.active, 2 * one(thing))


@final
class TravelingMerchant(Effect):
    """Auction two wares from the supply."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "wares")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if total(market.supply) >= AUCTIONED_WARES else "needs-two-in-supply"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, market.supply, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        market.supply -= one(thing)
        market.loose += one(thing)
        market.note("put-up", market.active.seat, thing)
        if total(market.loose) < AUCTIONED_WARES:
            market.ask(market.active, TAKING_WARE)
        else:
            open_auction(market)

    def can_finish(self, market: JamboState) -> bool:
        return total(market.loose) < AUCTIONED_WARES <= total(market.loose + market.supply)


@final
class ArabianMerchant(Effect):
    """Auction the top three cards."""

    def begin(self, market: JamboState) -> None:
        turn_up(market, AUCTIONED_CARDS, EVERYONE)
        open_auction(market)


def dancer_cards(among: Kinds) -> Kinds:
    return among & WARE_CARDS & ~only(ALL_SIX)


@final
class Dancer(Effect):
    """Sell any three wares at a ware card's price. That card tops the discards; `amount` counts the wares."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, ""), GIVING_WARE: (ACTIVE, "amount")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if total(market.active.wares) < DANCER_WARES:
            return "needs-three-wares"
        return None if dancer_cards(kinds(market.active.hand)) else "needs-three-ware-card"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, DISCARDING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == DISCARDING:
            moves.add_cards(DISCARD, dancer_cards(kinds(market.active.hand)))
        else:
            moves.add_pieces(GIVE_WARE, market.active.wares, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(market, market.active, thing)
        else:
            give_to_supply(market, market.active, one(thing))
            market.amount += 1
        if market.amount < DANCER_WARES:
            market.ask(market.active, GIVING_WARE)
        else:
            earn(market, market.active, market.rules.selling_prices[market.deck.discard_at(0)])

    def can_finish(self, market: JamboState) -> bool:
        if not market.amount < DANCER_WARES <= market.amount + total(market.active.wares):
            return False
        deck = market.deck
        return market.step == DISCARDING or (
            deck.discards > 0 and dancer_cards(only(deck.discard_at(0))) != 0
        )


@final
class Carrier(Effect):
    """Two cards or two wares; the rival then gets the other."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (ACTIVE, ""), TAKING_WARE: (EITHER, "owed")}

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, CHOOSING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == CHOOSING:
            moves.add(CHOOSE, THE_WARES)
            moves.add(CHOOSE, THE_CARDS)
        else:
            moves.add_pieces(TAKE_WARE, market.supply, CARRIED)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == CHOOSE:
            market.note("choose", market.active.seat, thing)
            market.owed = THE_CARDS if thing == THE_WARES else THE_WARES
            self._deliver(market, market.active, thing)
        else:
            take_from_supply(market, market.chooser(), CARRIED * one(thing))

    def resume(self, market: JamboState) -> None:
        share = market.owed
        market.owed = NO_OPTION
        self._deliver(market, market.rival, share)

    def _deliver(self, market: JamboState, trader: Trader, share: i64) -> None:
        if share == THE_CARDS:
            draw_cards(market, trader, CARRIED)
        elif _has_alike(market.supply, CARRIED):
            market.ask(trader, TAKING_WARE)


@final
class Drummer(Effect):
    """Fetch a utility from the discards."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.deck.discarded_kinds() & UTILITIES else "needs-discarded-utility"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, market.deck.discarded_kinds() & UTILITIES)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        retrieve(market, market.active, thing)
