"""The utilities: laying one, and what each does when it is used."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from karibu.engine.cardset import Card, holds, kinds, size, with_card, without
from karibu.engine.moves import Moves, Reason
from karibu.engine.state import EVERYONE, alone
from karibu.engine.tally import all_of, count, one
from karibu.games.jambo.cards import NO_WARE, WARE_KINDS, WELL, is_ware_card
from karibu.games.jambo.handling import (
    audience,
    can_draw,
    clear_turned,
    discard,
    draw_cards,
    earn,
    lift,
    pay,
    retrieve,
    scrap,
    turn_up,
    turned_kinds,
)
from karibu.games.jambo.notation import (
    CHOOSE,
    DISCARD,
    DONE,
    GIVE_WARE,
    NOTHING,
    SCRAP,
    TAKE_CARD,
    TAKE_WARE,
    TO_PAY,
)
from karibu.games.jambo.question import ACTIVE, FROM_STAND, Effect, Question
from karibu.games.jambo.stands import give_to_supply, take_from_supply
from karibu.games.jambo.state import START_PHASE, JamboState
from karibu.games.jambo.steps import DISCARDING, GIVING_WARE, MAKING_ROOM, PAYING, TAKING_CARD, TAKING_WARE
from karibu.games.jambo.trader import MOST_UTILITIES

WEIGHED_CARDS: Final = 2


def lay(state: JamboState, utility: Card) -> None:
    trader = state.active
    trader.utilities = with_card(trader.utilities, utility)
    state.note("lay", trader.seat, utility)
    if size(trader.utilities) > MOST_UTILITIES:
        state.ask(trader, MAKING_ROOM)


@final
class MakingRoom(Question):
    """A fourth utility replaces one of the three earlier ones."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {MAKING_ROOM: (ACTIVE, "")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(SCRAP, kinds(without(state.active.utilities, state.card)))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        scrap(state, state.active, thing)

    def can_finish(self, state: JamboState) -> bool:
        return size(state.active.utilities) > MOST_UTILITIES and holds(state.active.utilities, state.card)


@final
class Well(Effect):
    """Buy a card."""

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if state.active.gold < state.rules.amounts.well_price:
            return "needs-one-gold"
        return None if can_draw(state) else "needs-card-to-draw"

    def begin(self, state: JamboState) -> None:
        pay(state, state.active, state.rules.amounts.well_price)
        draw_cards(state, state.active, 1)


@final
class Drums(Effect):
    """A ware for a card."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {GIVING_WARE: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if not state.active.wares:
            return "needs-ware"
        return None if can_draw(state) else "needs-card-to-draw"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, GIVING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(GIVE_WARE, state.active.wares, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        give_to_supply(state, state.active, one(thing))
        draw_cards(state, state.active, 1)


@final
class Throne(Effect):
    """Swap a ware with the rival. `ware` is the rival's, which stays put until both are chosen."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, ""), GIVING_WARE: (ACTIVE, "ware")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        for ware in range(i64(WARE_KINDS)):
            if self._can_take(state, ware):
                return None
        return "no-throne-swap"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == GIVING_WARE:
            moves.add_pieces(GIVE_WARE, state.active.wares - all_of(state.active.wares, state.ware), 1)
            return
        for ware in range(i64(WARE_KINDS)):
            if self._can_take(state, ware):
                moves.add(TAKE_WARE, ware)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_WARE:
            state.ware = thing
            state.ask(state.active, GIVING_WARE)
        else:
            state.active.wares += one(state.ware) - one(thing)
            state.rival.wares += one(thing) - one(state.ware)
            state.note("swap-wares", state.active.seat, state.ware, thing)

    def can_finish(self, state: JamboState) -> bool:
        return state.step == TAKING_WARE or (state.ware != NO_WARE and self._can_take(state, state.ware))

    def takes_from(self) -> str:
        return FROM_STAND

    def _can_take(self, state: JamboState, ware: i64) -> bool:
        return count(state.rival.wares, ware) > 0 and state.active.wares != all_of(state.active.wares, ware)


@final
class Boat(Effect):
    """A card for a ware."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, ""), TAKING_WARE: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if held == 0:
            return "needs-card-in-hand"
        return None if state.supply else "needs-ware-in-supply"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, DISCARDING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.step == DISCARDING:
            moves.add_cards(DISCARD, kinds(state.active.hand))
        else:
            moves.add_pieces(TAKE_WARE, state.supply, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(state, state.active, thing)
            state.ask(state.active, TAKING_WARE)
        else:
            take_from_supply(state, state.active, one(thing))

    def can_finish(self, state: JamboState) -> bool:
        return state.supply != 0

    def purchase(self, state: JamboState) -> tuple[int, int]:
        return 1, 0


@final
class Scale(Effect):
    """One of the top two cards for each player."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "cards")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if state.deck.drawable() >= WEIGHED_CARDS else "needs-two-to-draw"

    def begin(self, state: JamboState) -> None:
        turn_up(state, WEIGHED_CARDS, alone(state.active.seat))
        state.ask(state.active, TAKING_CARD)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, turned_kinds(state))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        turned = clear_turned(state)
        other = i64(turned[1] if i64(turned[0]) == thing else turned[0])
        state.active.gain(thing, False)
        state.rival.gain(other, True)
        state.note("pick", state.active.seat, thing, alone(state.active.seat))
        state.note("receive", state.rival.seat, other, audience(state.rival, True))

    def can_finish(self, state: JamboState) -> bool:
        return len(state.turned) == WEIGHED_CARDS


@final
class Mask(Effect):
    """Before anything else in a turn, swap a card with the top discard."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if state.phase != START_PHASE:
            return "mask-too-late"
        if held == 0:
            return "needs-card-in-hand"
        return None if state.deck.discards else "needs-discard"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, DISCARDING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(state.active.hand))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        top = state.deck.discard_at(0)
        discard(state, state.active, thing)
        retrieve(state, state.active, top)

    def can_finish(self, state: JamboState) -> bool:
        return state.deck.discards > 0


@final
class Supplies(Effect):
    """Dig for the next ware card, and then pay with a coin or a card."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {PAYING: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if state.active.gold < state.rules.amounts.supplies_price and held == 0:
            return "needs-gold-or-card"
        return None if can_draw(state) else "needs-card-to-draw"

    def begin(self, state: JamboState) -> None:
        trader = state.active
        passed_over = vec[u8]()
        while can_draw(state):
            card = lift(state)
            state.note("reveal", trader.seat, card, EVERYONE)
            if is_ware_card(card):
                trader.gain_openly(card)
                state.note("take-cards", trader.seat, card)
                break
            passed_over = append(passed_over, u8(card))
        for unwanted in passed_over:
            state.deck.discard(i64(unwanted))
        state.ask(trader, PAYING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        if state.active.gold >= state.rules.amounts.supplies_price:
            moves.add(CHOOSE, TO_PAY)
        moves.add_cards(DISCARD, kinds(state.active.hand))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == CHOOSE:
            pay(state, state.active, state.rules.amounts.supplies_price)
        else:
            discard(state, state.active, thing)


@final
class Kettle(Effect):
    """Change some cards. `amount` counts those discarded."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "amount")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if held else "needs-card-in-hand"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, DISCARDING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(state.active.hand))
        if state.amount:
            moves.add(DONE, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(state, state.active, thing)
            state.amount += 1
        if verb == DISCARD and state.amount < state.rules.amounts.kettle_cards:
            state.ask(state.active, DISCARDING)
        else:
            draw_cards(state, state.active, state.amount)

    def can_finish(self, state: JamboState) -> bool:
        return state.amount < state.rules.amounts.kettle_cards


@final
class LeopardStatue(Effect):
    """Buy one ware."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        if state.active.gold < state.rules.amounts.statue_price:
            return "needs-two-gold"
        return None if state.supply else "needs-ware-in-supply"

    def begin(self, state: JamboState) -> None:
        pay(state, state.active, state.rules.amounts.statue_price)
        state.ask(state.active, TAKING_WARE)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, state.supply, 1)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        take_from_supply(state, state.active, one(thing))

    def purchase(self, state: JamboState) -> tuple[int, int]:
        return 1, state.rules.amounts.statue_price


@final
class Weapons(Effect):
    """A card for gold."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "")}

    def why_not(self, state: JamboState, held: i64) -> Reason:
        return None if held else "needs-card-in-hand"

    def begin(self, state: JamboState) -> None:
        state.ask(state.active, DISCARDING)

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(state.active.hand))

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        discard(state, state.active, thing)
        earn(state, state.active, state.rules.amounts.weapons_pay)


_IN_CARD_ORDER: Final = vec[Effect](
    [Well(), Drums(), Throne(), Boat(), Scale(), Mask(), Supplies(), Kettle(), LeopardStatue(), Weapons()]
)


def utility_effect(utility: Card) -> Effect:
    return _IN_CARD_ORDER[utility - WELL]
