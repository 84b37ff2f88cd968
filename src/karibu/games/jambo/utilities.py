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
from karibu.games.jambo.question import ACTIVE, Effect, Question
from karibu.games.jambo.stands import give_to_supply, take_from_supply
from karibu.games.jambo.state import START_PHASE, JamboState
from karibu.games.jambo.steps import DISCARDING, GIVING_WARE, MAKING_ROOM, PAYING, TAKING_CARD, TAKING_WARE
from karibu.games.jambo.trader import MOST_UTILITIES

WELL_PRICE: Final = 1
WEIGHED_CARDS: Final = 2
SUPPLIES_PRICE: Final = 1
KETTLE_CARDS: Final = 2
STATUE_PRICE: Final = 2
WEAPONS_PAY: Final = 2


def lay(market: JamboState, utility: Card) -> None:
    trader = market.active
    trader.utilities = with_card(trader.utilities, utility)
    market.note("lay", trader.seat, utility)
    if size(trader.utilities) > MOST_UTILITIES:
        market.ask(trader, MAKING_ROOM)


@final
class MakingRoom(Question):
    """A fourth utility replaces one of the three earlier ones."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {MAKING_ROOM: (ACTIVE, "")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(SCRAP, kinds(without(market.active.utilities, market.card)))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        scrap(market, market.active, thing)

    def can_finish(self, market: JamboState) -> bool:
        return size(market.active.utilities) > MOST_UTILITIES and holds(market.active.utilities, market.card)


@final
class Well(Effect):
    """Buy a card."""

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if market.active.gold < WELL_PRICE:
            return "needs-one-gold"
        return None if can_draw(market) else "needs-card-to-draw"

    def begin(self, market: JamboState) -> None:
        pay(market, market.active, WELL_PRICE)
        draw_cards(market, market.active, 1)


@final
class Drums(Effect):
    """A ware for a card."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {GIVING_WARE: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if not market.active.wares:
            return "needs-ware"
        return None if can_draw(market) else "needs-card-to-draw"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, GIVING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(GIVE_WARE, market.active.wares, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        give_to_supply(market, market.active, one(thing))
        draw_cards(market, market.active, 1)


@final
class Throne(Effect):
    """Swap a ware with the rival. `ware` is the rival's, which stays put until both are chosen."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, ""), GIVING_WARE: (ACTIVE, "ware")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        for ware in range(i64(WARE_KINDS)):
            if self._can_take(market, ware):
                return None
        return "no-throne-swap"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == GIVING_WARE:
            moves.add_pieces(GIVE_WARE, market.active.wares - all_of(market.active.wares, market.ware), 1)
            return
        for ware in range(i64(WARE_KINDS)):
            if self._can_take(market, ware):
                moves.add(TAKE_WARE, ware)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == TAKE_WARE:
            market.ware = thing
            market.ask(market.active, GIVING_WARE)
        else:
            market.active.wares += one(market.ware) - one(thing)
            market.rival.wares += one(thing) - one(market.ware)
            market.note("swap-wares", market.active.seat, market.ware, thing)

    def can_finish(self, market: JamboState) -> bool:
        return market.step == TAKING_WARE or (market.ware != NO_WARE and self._can_take(market, market.ware))

    def _can_take(self, market: JamboState, ware: i64) -> bool:
        return count(market.rival.wares, ware) > 0 and market.active.wares != all_of(
            market.active.wares, ware
        )


@final
class Boat(Effect):
    """A card for a ware."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, ""), TAKING_WARE: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if held == 0:
            return "needs-card-in-hand"
        return None if market.supply else "needs-ware-in-supply"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, DISCARDING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.step == DISCARDING:
            moves.add_cards(DISCARD, kinds(market.active.hand))
        else:
            moves.add_pieces(TAKE_WARE, market.supply, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(market, market.active, thing)
            market.ask(market.active, TAKING_WARE)
        else:
            take_from_supply(market, market.active, one(thing))

    def can_finish(self, market: JamboState) -> bool:
        return market.supply != 0


@final
class Scale(Effect):
    """One of the top two cards for each player."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_CARD: (ACTIVE, "cards")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if market.deck.drawable() >= WEIGHED_CARDS else "needs-two-to-draw"

    def begin(self, market: JamboState) -> None:
        turn_up(market, WEIGHED_CARDS, alone(market.active.seat))
        market.ask(market.active, TAKING_CARD)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(TAKE_CARD, turned_kinds(market))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        turned = clear_turned(market)
        other = i64(turned[1] if i64(turned[0]) == thing else turned[0])
        market.active.gain(thing, False)
        market.rival.gain(other, True)
        market.note("pick", market.active.seat, thing, alone(market.active.seat))
        market.note("receive", market.rival.seat, other, audience(market.rival, True))

    def can_finish(self, market: JamboState) -> bool:
        return len(market.turned) == WEIGHED_CARDS


@final
class Mask(Effect):
    """Before anything else in a turn, swap a card with the top discard."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if market.phase != START_PHASE:
            return "mask-too-late"
        if held == 0:
            return "needs-card-in-hand"
        return None if market.deck.discards else "needs-discard"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, DISCARDING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(market.active.hand))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        top = market.deck.discard_at(0)
        discard(market, market.active, thing)
        retrieve(market, market.active, top)

    def can_finish(self, market: JamboState) -> bool:
        return market.deck.discards > 0


@final
class Supplies(Effect):
    """Dig for the next ware card, and then pay with a coin or a card."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {PAYING: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if market.active.gold < SUPPLIES_PRICE and held == 0:
            return "needs-gold-or-card"
        return None if can_draw(market) else "needs-card-to-draw"

    def begin(self, market: JamboState) -> None:
        trader = market.active
        passed_over = vec[u8]()
        while can_draw(market):
            card = lift(market)
            market.note("reveal", trader.seat, card, EVERYONE)
            if is_ware_card(card):
                trader.gain_openly(card)
                market.note("take-cards", trader.seat, card)
                break
            passed_over = append(passed_over, u8(card))
        for unwanted in passed_over:
            market.deck.discard(i64(unwanted))
        market.ask(trader, PAYING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        if market.active.gold >= SUPPLIES_PRICE:
            moves.add(CHOOSE, TO_PAY)
        moves.add_cards(DISCARD, kinds(market.active.hand))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == CHOOSE:
            pay(market, market.active, SUPPLIES_PRICE)
        else:
            discard(market, market.active, thing)


@final
class Kettle(Effect):
    """Change one or two cards. `amount` counts those discarded."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "amount")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if held else "needs-card-in-hand"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, DISCARDING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(market.active.hand))
        if market.amount:
            moves.add(DONE, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        if verb == DISCARD:
            discard(market, market.active, thing)
            market.amount += 1
        if verb == DISCARD and market.amount < KETTLE_CARDS:
            market.ask(market.active, DISCARDING)
        else:
            draw_cards(market, market.active, market.amount)

    def can_finish(self, market: JamboState) -> bool:
        return market.amount < KETTLE_CARDS


@final
class LeopardStatue(Effect):
    """Buy one ware."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {TAKING_WARE: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        if market.active.gold < STATUE_PRICE:
            return "needs-two-gold"
        return None if market.supply else "needs-ware-in-supply"

    def begin(self, market: JamboState) -> None:
        pay(market, market.active, STATUE_PRICE)
        market.ask(market.active, TAKING_WARE)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_pieces(TAKE_WARE, market.supply, 1)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        take_from_supply(market, market.active, one(thing))


@final
class Weapons(Effect):
    """A card for gold."""

    def steps(self) -> dict[int, tuple[str, str]]:
        return {DISCARDING: (ACTIVE, "")}

    def why_not(self, market: JamboState, held: i64) -> Reason:
        return None if held else "needs-card-in-hand"

    def begin(self, market: JamboState) -> None:
        market.ask(market.active, DISCARDING)

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add_cards(DISCARD, kinds(market.active.hand))

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        discard(market, market.active, thing)
        earn(market, market.active, WEAPONS_PAY)


_IN_CARD_ORDER: Final = vec[Effect](
    [Well(), Drums(), Throne(), Boat(), Scale(), Mask(), Supplies(), Kettle(), LeopardStatue(), Weapons()]
)


def utility_effect(utility: Card) -> Effect:
    return _IN_CARD_ORDER[utility - WELL]
