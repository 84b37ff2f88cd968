"""The animals. Each acts only once the rival has let it past."""

from typing import final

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
from karibu.games.jambo.question import (
    ACTIVE,
    EITHER,
    FROM_HAND,
    FROM_MIDDLE,
    FROM_STAND,
    FROM_UTILITIES,
    RIVAL,
    Effect,
)
from karibu.games.jambo.stands import store
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import CHOOSING, GIVING_CARD, SCRAPPING, TAKING_CARD, TAKING_WARE, USING
from karibu.games.jambo.trader import MOST_UTILITIES, Trader
from karibu.games.jambo.utilities import utility_effect


def why_not_use_borrowed(state: JamboState) -> Reason:
    if state.borrowed == MASK:
        return "borrowed-mask"
    return utility_effect(state.borrowed).why_not(state, size(state.active.hand))


@final
class Crocodile(Effect):
    """Take a utility of the rival's, and use it once. It is `borrowed` until the whole effect is over."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, ""), USING: (ACTIVE, "borrowed")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if size(state.rival.utilities) else "rival-has-no-utility"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == TAKING_CARD:
            moves.add_cards(TAKE_CARD, kinds(state.rival.utilities))
            return
        if why_not_use_borrowed(state) is None:
            moves.add(USE, state.borrowed)
        moves.add(DONE, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_CARD:
            state.rival.lose_utility(thing)
            state.borrowed = thing
            state.note("steal-card", state.active.seat, thing)
            state.ask(state.active, USING)
        elif verb == USE:
            state.card = thing
            state.note("use", state.active.seat, thing)
            utility_effect(thing).begin(state)

    def can_finish(self, state: JamboState) -> bool:
        return state.step == TAKING_CARD or state.borrowed != NO_CARD

    def takes_from(self) -> str:
        return FROM_UTILITIES


@final
class Parrot(Effect):
    """Take a ware of the rival's."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.rival.wares else "rival-has-no-ware"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, state.rival.wares, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        state.rival.wares -= one(thing)
        state.note("steal-ware", state.active.seat, thing)
        store(state, state.active, one(thing))

    def takes_from(self) -> str:
        return FROM_STAND

    def purchase(self, state: JamboState) -> tuple[int, int]:
        return 1, 0


@final
class Hyena(Effect):
    """See the rival's hand, take a card and give one back."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, ""), GIVING_CARD: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.rival.has_cards() else "rival-has-no-card"

    def begin(self, state: JamboState) -> None:
        rival = state.rival
        rival.shown = rival.hand
        left = kinds(rival.hand)
        while left:
            for _ in range(copies(rival.hand, first(left))):
                state.note("show-hand", rival.seat, first(left), audience(rival, True))
            left = rest(left)
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == TAKING_CARD:
            moves.add_cards(TAKE_CARD, kinds(state.rival.hand))
        else:
            moves.add_cards(GIVE_CARD, kinds(state.active.hand))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_CARD:
            state.rival.lose(thing)
            state.active.gain_openly(thing)
            state.note("steal-card", state.active.seat, thing)
            state.ask(state.active, GIVING_CARD)
        else:
            state.active.lose(thing)
            state.rival.gain_openly(thing)
            state.note("give-card", state.active.seat, thing)

    def can_finish(self, state: JamboState) -> bool:
        return state.step == GIVING_CARD or size(state.rival.shown) == size(state.rival.hand)

    def takes_from(self) -> str:
        return FROM_HAND


@final
class Snake(Effect):
    """Each player keeps only one utility."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {SCRAPPING: (EITHER, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if self._has_spare(state.active) or self._has_spare(state.rival) else "no-spare-utility"

    def begin(self, state: JamboState) -> None:
        if self._has_spare(state.active):
            state.ask(state.active, SCRAPPING)
        elif self._has_spare(state.rival):
            state.ask(state.rival, SCRAPPING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(SCRAP, kinds(state.chooser().utilities))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        scrap(state, state.chooser(), thing)
        self.begin(state)

    def can_finish(self, state: JamboState) -> bool:
        return self._has_spare(state.chooser())

    def _has_spare(self, trader: Trader) -> bool:
        return size(trader.utilities) > 1


@final
class Elephant(Effect):
    """Pool all wares, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (EITHER, "wares")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.active.wares or state.rival.wares else "nobody-has-ware"

    def begin(self, state: JamboState) -> None:
        state.loose = state.active.wares + state.rival.wares
        state.active.wares = 0
        state.rival.wares = 0
        state.note("pool-wares", state.active.seat, state.loose)
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, state.loose, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader = state.chooser()
        state.loose -= one(thing)
        trader.wares += one(thing)
        state.note("draft-ware", trader.seat, thing)
        if state.loose:
            other = state.other(trader)
            state.ask(other if other.free_spaces() else trader, TAKING_WARE)

    def can_finish(self, state: JamboState) -> bool:
        room = state.active.free_spaces() + state.rival.free_spaces()
        return state.chooser().free_spaces() > 0 and total(state.loose) <= room

    def takes_from(self) -> str:
        return FROM_MIDDLE


@final
class Ape(Effect):
    """Pool both hands face up, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (EITHER, "pool")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if held or state.rival.has_cards() else "nobody-has-card"

    def begin(self, state: JamboState) -> None:
        self._pool_hand(state, state.active)
        self._pool_hand(state, state.rival)
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, kinds(state.pool))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader = state.chooser()
        state.pool = without(state.pool, thing)
        trader.gain_openly(thing)
        state.note("draft-card", trader.seat, thing)
        if size(state.pool):
            state.ask(state.other(trader), TAKING_CARD)

    def _pool_hand(self, state: JamboState, trader: Trader) -> None:
        while trader.has_cards():
            card = first(kinds(trader.hand))
            trader.lose(card)
            state.pool = with_card(state.pool, card)
            state.note("pool-hand", trader.seat, card)


@final
class Lion(Effect):
    """Pool all utilities, and take them back in turn."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (EITHER, "pool used")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if size(state.active.utilities) + size(state.rival.utilities) else "nobody-has-utility"

    def begin(self, state: JamboState) -> None:
        self._pool_utilities(state, state.active)
        self._pool_utilities(state, state.rival)
        state.note("pool-utilities", state.active.seat)
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, kinds(state.pool))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader = state.chooser()
        if copies(state.pool, thing) == copies(state.pool_used, thing):
            state.pool_used = without(state.pool_used, thing)
            trader.used = with_card(trader.used, thing)
        state.pool = without(state.pool, thing)
        trader.utilities = with_card(trader.utilities, thing)
        state.note("draft-card", trader.seat, thing)
        if size(state.pool):
            state.ask(state.other(trader), TAKING_CARD)

    def can_finish(self, state: JamboState) -> bool:
        trader, left = state.chooser(), size(state.pool)
        return (
            kinds(state.pool) & ~UTILITIES == 0
            and size(trader.utilities) + (left + 1) // 2 <= MOST_UTILITIES
            and size(state.other(trader).utilities) + left // 2 <= MOST_UTILITIES
        )

    def _pool_utilities(self, state: JamboState, trader: Trader) -> None:
        state.pool = together(state.pool, trader.utilities)
        state.pool_used = together(state.pool_used, trader.used)
        trader.utilities = no_cards()
        trader.used = no_cards()


@final
class Cheetah(Effect):
    """The rival pays you, or lets you draw."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {CHOOSING: (RIVAL, "")}

    def begin(self, state: JamboState) -> None:
        state.ask(state.rival, CHOOSING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.rival.gold >= state.rules.amounts.cheetah_toll:
            moves.add(CHOOSE, TO_PAY)
        moves.add(CHOOSE, THE_CARDS)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if thing == TO_PAY:
            state.rival.gold -= state.rules.amounts.cheetah_toll
            state.active.gold += state.rules.amounts.cheetah_toll
            state.note("pay-rival", state.rival.seat, state.rules.amounts.cheetah_toll)
        else:
            state.note("let-draw", state.rival.seat)
            draw_cards(state, state.active, state.rules.amounts.cheetah_cards)
