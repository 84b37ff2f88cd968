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
        jambo = cast(JamboState, state)
        observer = jambo.trader(seat)
        sheet.player = 0
        _write_trader(jambo, observer, sheet)
        sheet.player = 1
        _write_trader(jambo, jambo.other(observer), sheet)
        sheet.player = NO_PLAYER
        sheet.cards("hand", observer.hand, 0, _CARD_KINDS)
        start = sheet.field("known_deck", _KNOWN_PLACES * _CARD_KINDS)
        for depth in range(min(observer.foreseen, i64(_KNOWN_PLACES))):
            sheet.add_one(start + depth * _CARD_KINDS + jambo.deck.at(depth))
        _write_table(jambo, sheet)
        _write_choice(jambo, seat, sheet)


def _write_trader(jambo: JamboState, trader: Trader, sheet: Sheet) -> None:
    sheet.flag("active", trader is jambo.active)
    sheet.flag("to_move", trader.seat == jambo.to_move)
    sheet.flag("closer", trader.seat == jambo.closer)
    sheet.number("gold", trader.gold)
    sheet.number("stands", trader.stands)
    sheet.number("hand_size", size(trader.hand))
    sheet.pieces("wares", trader.wares, 0, WARE_KINDS)
    sheet.cards("utilities", trader.utilities, _FIRST_UTILITY, _CARD_KINDS)
    sheet.cards("used", trader.used, _FIRST_UTILITY, _CARD_KINDS)
    sheet.cards("known_hand", trader.shown, 0, _CARD_KINDS)


def _write_table(jambo: JamboState, sheet: Sheet) -> None:
    sheet.flag("over", jambo.to_move == NOBODY)
    sheet.number("actions", jambo.actions)
    sheet.number("wise_men", jambo.wise_men)
    sheet.number("deck_size", jambo.deck.size)
    sheet.one_of("phase", jambo.phase, len(PHASE_NAMES))
    sheet.pieces("supply", jambo.supply, 0, WARE_KINDS)
    sheet.discards("discard", jambo.deck, _CARD_KINDS)


def _write_choice(jambo: JamboState, seat: i64, sheet: Sheet) -> None:
    sheet.one_of("pending.step", jambo.step, len(STEP_NAMES))
    sheet.one_of("pending.card", jambo.card, _CARD_KINDS)
    sheet.number("pending.amount", jambo.amount)
    sheet.flag("pending.rival_knows", jambo.rival_knows)
    sheet.number("pending.cards_size", len(jambo.turned))
    start = sheet.field("pending.cards", _CARD_KINDS)
    if jambo.step == BIDDING or seat == jambo.to_move or jambo.rival_knows:
        for card in jambo.turned:
            sheet.add_one(start + i64(card))
    sheet.cards("pending.pool", jambo.pool, 0, _CARD_KINDS)
    sheet.cards("pending.used", jambo.pool_used, _FIRST_UTILITY, _CARD_KINDS)
    sheet.one_of("pending.borrowed", jambo.borrowed - _FIRST_UTILITY, _CARD_KINDS - _FIRST_UTILITY)
    sheet.pieces("pending.wares", jambo.loose, 0, WARE_KINDS)
    sheet.one_of("pending.ware", jambo.ware, WARE_KINDS)
    sheet.one_of("pending.owed", jambo.owed, len(OPTION_NAMES))


CODEC: Final = JamboCodec(RULEBOOK, _texts())
