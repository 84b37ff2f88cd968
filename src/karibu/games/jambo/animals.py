"""The animals. Each acts only once the rival has let it past."""

from typing import Final, final

from mypy_extensions import i64

from karibu.engine.cardset import (
    NO_CARD,
    copies,
    first,
    kinds,
    no_cards,
    rest,
    size,
    together,
    with_card,
    without,
)
from karibu.engine.moves import Moves, Reason
from karibu.engine.tally import one, total
from karibu.games.jambo.cards import MASK, UTILITIES
from karibu.games.jambo.handling import audience, draw_cards, scrap
from karibu.games.jambo.notation import (
    CHOOSE,
    DONE,
    GIVE_CARD,
    NOTHING,
    SCRAP,
    TAKE_CARD,
    TAKE_WARE,
    THE_CARDS,
    TO_PAY,
    USE,
)
from karibu.games.jambo.question import ACTIVE, EITHER, RIVAL, Effect
from karibu.games.jambo.stands import store
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import CHOOSING, GIVING_CARD, SCRAPPING, TAKING_CARD, TAKING_WARE, USING
from karibu.games.jambo.trader import MOST_UTILITIES, Trader
from karibu.games.jambo.utilities import utility_effect

CHEETAH_TOLL: Final = 2
CHEETAH_CARDS: Final = 2


def why_not_use_borrowed(market: JamboState) -> Reason:
    if market.borrowed == MASK:
        return "borrowed-mask"
    return utility_effect(market.borrowed).why_not(market, size(market.active.hand))


@final
class Crocodile(Effect):
    """Take a utility of the rival's, and use it once. It is `borrowed` until the whole effect is over."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, ""), USING: (ACTIVE, "borrowed")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if size(market.rival.utilities) else "rival-has-no-utility"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == TAKING_CARD:
            moves.add_cards(TAKE_CARD, kinds(market.rival.utilities))
            return
        if why_not_use_borrowed(market) is None:
            moves.add(USE, market.borrowed)
        moves.add(DONE, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_CARD:
            market.rival.lose_utility(thing)
            market.borrowed = thing
            market.note("steal-card", market.active.seat, thing)
            market.ask(market.active, USING)
        elif verb == USE:
            market.card = thing
            market.note("use", market.active.seat, thing)
            utility_effect(thing).begin(market)

    def can_finish(self, market: JamboState) -> bool:
        return market.step == TAKING_CARD or market.borrowed != NO_CARD


@final
class Parrot(Effect):
    """Take a ware of the rival's."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.rival.wares else "rival-has-no-ware"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, market.rival.wares, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        market.rival.wares -= one(thing)
        market.note("steal-ware", market.active.seat, thing)
        store(market, market.active, one(thing))


@final
class Hyena(Effect):
    """See the rival's hand, take a card and give one back."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, ""), GIVING_CARD: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.rival.has_cards() else "rival-has-no-card"

    def begin(self, market: JamboState) -> None:
        rival = market.rival
        rival.shown = rival.hand
        left = kinds(rival.hand)
        while left:
            for _ in range(copies(rival.hand, first(left))):
                market.note("show-hand", rival.seat, first(left), audience(rival, True))
            left = rest(left)
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == TAKING_CARD:
            moves.add_cards(TAKE_CARD, kinds(market.rival.hand))
        else:
            moves.add_cards(GIVE_CARD, kinds(market.active.hand))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_CARD:
            market.rival.lose(thing)
            market.active.gain_openly(thing)
            market.note("steal-card", market.active.seat, thing)
            market.ask(market.active, GIVING_CARD)
        else:
            market.active.lose(thing)
            market.rival.gain_openly(thing)
            market.note("give-card", market.active.seat, thing)

    def can_finish(self, market: JamboState) -> bool:
        return market.step == GIVING_CARD or size(market.rival.shown) == size(market.rival.hand)


@final
class Snake(Effect):
    """Each player keeps only one utility."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {SCRAPPING: (EITHER, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if self._has_spare(market.active) or self._has_spare(market.rival) else "no-spare-utility"

    def begin(self, market: JamboState) -> None:
        if self._has_spare(market.active):
            market.ask(market.active, SCRAPPING)
        elif self._has_spare(market.rival):
            market.ask(market.rival, SCRAPPING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(SCRAP, kinds(market.chooser().utilities))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        scrap(market, market.chooser(), thing)
        self.begin(market)

    def can_finish(self, market: JamboState) -> bool:
        return self._has_spare(market.chooser())

    def _has_spare(self, trader: Trader) -> bool:
        return size(trader.utilities) > 1


@final
class Elephant(Effect):
    """Pool all wares, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (EITHER, "wares")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.active.wares or market.rival.wares else "nobody-has-ware"

    def begin(self, market: JamboState) -> None:
        market.loose = market.active.wares + market.rival.wares
        market.active.wares = 0
        market.rival.wares = 0
        market.note("pool-wares", market.active.seat, market.loose)
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, market.loose, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader = market.chooser()
        market.loose -= one(thing)
        trader.wares += one(thing)
        market.note("draft-ware", trader.seat, thing)
        if market.loose:
            other = market.other(trader)
            market.ask(other if other.free_spaces() else trader, TAKING_WARE)

    def can_finish(self, market: JamboState) -> bool:
        room = market.active.free_spaces() + market.rival.free_spaces()
        return market.chooser().free_spaces() > 0 and total(market.loose) <= room


@final
class Ape(Effect):
    """Pool both hands face up, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (EITHER, "pool")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if held or market.rival.has_cards() else "nobody-has-card"

    def begin(self, market: JamboState) -> None:
        self._pool_hand(market, market.active)
        self._pool_hand(market, market.rival)
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, kinds(market.pool))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader = market.chooser()
        market.pool = without(market.pool, thing)
        trader.gain_openly(thing)
        market.note("draft-card", trader.seat, thing)
        if size(market.pool):
            market.ask(market.other(trader), TAKING_CARD)

    def _pool_hand(self, market: JamboState, trader: Trader) -> None:
        while trader.has_cards():
            card = first(kinds(trader.hand))
            trader.lose(card)
            market.pool = with_card(market.pool, card)
            market.note("pool-hand", trader.seat, card)


@final
class Lion(Effect):
    """Pool all utilities, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (EITHER, "pool used")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if size(market.active.utilities) + size(market.rival.utilities) else "nobody-has-utility"

    def begin(self, market: JamboState) -> None:
        self._pool_utilities(market, market.active)
        self._pool_utilities(market, market.rival)
        market.note("pool-utilities", market.active.seat)
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, kinds(market.pool))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader = market.chooser()
        if copies(market.pool, thing) == copies(market.pool_used, thing):
            market.pool_used = without(market.pool_used, thing)
            trader.used = with_card(trader.used, thing)
        market.pool = without(market.pool, thing)
        trader.utilities = with_card(trader.utilities, thing)
        market.note("draft-card", trader.seat, thing)
        if size(market.pool):
            market.ask(market.other(trader), TAKING_CARD)

    def can_finish(self, market: JamboState) -> bool:
        trader, left = market.chooser(), size(market.pool)
        return (
            kinds(market.pool) & ~UTILITIES == 0
            and size(trader.utilities) + (left + 1) // 2 <= MOST_UTILITIES
            and size(market.other(trader).utilities) + left // 2 <= MOST_UTILITIES
        )

    def _pool_utilities(self, market: JamboState, trader: Trader) -> None:
        market.pool = together(market.pool, trader.utilities)
        market.pool_used = together(market.pool_used, trader.used)
        trader.utilities = no_cards()
        trader.used = no_cards()


@final
class Cheetah(Effect):
    """The rival pays you, or lets you draw."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (RIVAL, "")}

    def begin(self, market: JamboState) -> None:
        market.ask(market.rival, CHOOSING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.rival.gold >= CHEETAH_TOLL:
            moves.add(CHOOSE, TO_PAY)
        moves.add(CHOOSE, THE_CARDS)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if thing == TO_PAY:
            market.rival.gold -= CHEETAH_TOLL
            market.active.gold += CHEETAH_TOLL
            market.note("pay-rival", market.rival.seat, CHEETAH_TOLL)
        else:
            market.note("let-draw", market.rival.seat)
            draw_cards(market, market.active, CHEETAH_CARDS)
