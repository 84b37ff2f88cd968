"""Jambo's actions and observations."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.adapters.core.codec import Codec, with_amounts, with_each
from karibu.adapters.core.sheet import NO_PLAYER, Sheet
from karibu.engine.cardset import size
from karibu.engine.state import NOBODY, State
from karibu.games.jambo.cards import CARD_NAMES, SMALL_STAND, WARE_KINDS, WARE_NAMES, WEAPONS, WELL
from karibu.games.jambo.notation import OPTION_NAMES
from karibu.games.jambo.rulebook import RULEBOOK
from karibu.games.jambo.state import PHASE_NAMES, JamboState
from karibu.games.jambo.steps import BIDDING, STEP_NAMES
from karibu.games.jambo.trader import Trader

_CARD_KINDS: Final = WEAPONS + 1
_FIRST_UTILITY: Final = WELL
# A Psychic leaves five.
_KNOWN_PLACES: Final = 5


def _texts() -> list[str]:
    ware_cards, utilities = CARD_NAMES[:SMALL_STAND], CARD_NAMES[_FIRST_UTILITY:]
    texts = ["draw", "end", "keep", "discard", "pass", "done"]
    for verb, things in (
        ("buy", ware_cards),
        ("sell", ware_cards),
        ("play", CARD_NAMES[SMALL_STAND:]),
        ("use", utilities),
        ("scrap", utilities),
        ("discard", CARD_NAMES),
        ("take", CARD_NAMES + WARE_NAMES),
        ("give", CARD_NAMES + WARE_NAMES),
        ("store", WARE_NAMES),
        ("choose", OPTION_NAMES),
    ):
        texts += with_each(verb, things)
    return texts + with_amounts("bid")


@final
class JamboCodec(Codec):
    def active(self, state: State) -> i64:
        return cast(JamboState, state).active.seat

    def write(self, state: State, seat: i64, sheet: Sheet) -> None:
        market = cast(JamboState, state)
        observer = market.trader(seat)
        sheet.player = 0
        _write_trader(market, observer, sheet)
        sheet.player = 1
        _write_trader(market, market.other(observer), sheet)
        sheet.player = NO_PLAYER
        sheet.cards("hand", observer.hand, 0, _CARD_KINDS)
        start = sheet.field("known_deck", _KNOWN_PLACES * _CARD_KINDS)
        for depth in range(min(observer.foreseen, i64(_KNOWN_PLACES))):
            sheet.add_one(start + depth * _CARD_KINDS + market.deck.at(depth))
        _write_table(market, sheet)
        _write_choice(market, seat, sheet)


def _write_trader(market: JamboState, trader: Trader, sheet: Sheet) -> None:
    sheet.flag("active", trader is market.active)
    sheet.flag("to_move", trader.seat == market.to_move)
    sheet.flag("closer", trader.seat == market.closer)
    sheet.number("gold", trader.gold)
    sheet.number("stands", trader.stands)
    sheet.number("hand_size", size(trader.hand))
    sheet.pieces("wares", trader.wares, 0, WARE_KINDS)
    sheet.cards("utilities", trader.utilities, _FIRST_UTILITY, _CARD_KINDS)
    sheet.cards("used", trader.used, _FIRST_UTILITY, _CARD_KINDS)
    sheet.cards("known_hand", trader.shown, 0, _CARD_KINDS)


def _write_table(market: JamboState, sheet: Sheet) -> None:
    sheet.flag("over", market.to_move == NOBODY)
    sheet.number("actions", market.actions)
    sheet.number("wise_men", market.wise_men)
    sheet.number("deck_size", market.deck.size)
    sheet.one_of("phase", market.phase, len(PHASE_NAMES))
    sheet.pieces("supply", market.supply, 0, WARE_KINDS)
    sheet.discards("discard", market.deck, _CARD_KINDS)


def _write_choice(market: JamboState, seat: i64, sheet: Sheet) -> None:
    sheet.one_of("pending.step", market.step, len(STEP_NAMES))
    sheet.one_of("pending.card", market.card, _CARD_KINDS)
    sheet.number("pending.amount", market.amount)
    sheet.flag("pending.rival_knows", market.rival_knows)
    sheet.number("pending.cards_size", len(market.turned))
    start = sheet.field("pending.cards", _CARD_KINDS)
    if market.step == BIDDING or seat == market.to_move or market.rival_knows:
        for card in market.turned:
            sheet.add_one(start + i64(card))
    sheet.cards("pending.pool", market.pool, 0, _CARD_KINDS)
    sheet.cards("pending.used", market.pool_used, _FIRST_UTILITY, _CARD_KINDS)
    sheet.one_of("pending.borrowed", market.borrowed - _FIRST_UTILITY, _CARD_KINDS - _FIRST_UTILITY)
    sheet.pieces("pending.wares", market.loose, 0, WARE_KINDS)
    sheet.one_of("pending.ware", market.ware, WARE_KINDS)
    sheet.one_of("pending.owed", market.owed, len(OPTION_NAMES))


CODEC: Final = JamboCodec(RULEBOOK, _texts())
