"""Jambo's actions and observations."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.adapters.core.codec import Codec, with_amounts, with_each
from karibu.adapters.core.observation import NO_PLAYER, ObservationWriter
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

    def write(self, state: State, seat: i64, writer: ObservationWriter) -> None:
        jambo = cast(JamboState, state)
        observer = jambo.trader(seat)
        writer.player = 0
        _write_trader(jambo, observer, writer)
        writer.player = 1
        _write_trader(jambo, jambo.other(observer), writer)
        writer.player = NO_PLAYER
        writer.cards("hand", observer.hand, 0, _CARD_KINDS)
        start = writer.field("known_deck", _KNOWN_PLACES * _CARD_KINDS)
        for depth in range(min(observer.foreseen, i64(_KNOWN_PLACES))):
            writer.add_one(start + depth * _CARD_KINDS + jambo.deck.at(depth))
        _write_table(jambo, writer)
        _write_choice(jambo, seat, writer)


def _write_trader(jambo: JamboState, trader: Trader, writer: ObservationWriter) -> None:
    writer.flag("active", trader is jambo.active)
    writer.flag("to_move", trader.seat == jambo.to_move)
    writer.flag("closer", trader.seat == jambo.closer)
    writer.number("gold", trader.gold)
    writer.number("stands", trader.stands)
    writer.number("hand_size", size(trader.hand))
    writer.pieces("wares", trader.wares, 0, WARE_KINDS)
    writer.cards("utilities", trader.utilities, _FIRST_UTILITY, _CARD_KINDS)
    writer.cards("used", trader.used, _FIRST_UTILITY, _CARD_KINDS)
    writer.cards("known_hand", trader.shown, 0, _CARD_KINDS)


def _write_table(jambo: JamboState, writer: ObservationWriter) -> None:
    writer.flag("over", jambo.to_move == NOBODY)
    writer.number("actions", jambo.actions)
    writer.number("wise_men", jambo.wise_men)
    writer.number("deck_size", jambo.deck.size)
    writer.one_of("phase", jambo.phase, len(PHASE_NAMES))
    writer.pieces("supply", jambo.supply, 0, WARE_KINDS)
    writer.discards("discard", jambo.deck, _CARD_KINDS)


def _write_choice(jambo: JamboState, seat: i64, writer: ObservationWriter) -> None:
    writer.one_of("pending.step", jambo.step, len(STEP_NAMES))
    writer.one_of("pending.card", jambo.card, _CARD_KINDS)
    writer.number("pending.amount", jambo.amount)
    writer.flag("pending.rival_knows", jambo.rival_knows)
    writer.number("pending.cards_size", len(jambo.turned))
    start = writer.field("pending.cards", _CARD_KINDS)
    if jambo.step == BIDDING or seat == jambo.to_move or jambo.rival_knows:
        for card in jambo.turned:
            writer.add_one(start + i64(card))
    writer.cards("pending.pool", jambo.pool, 0, _CARD_KINDS)
    writer.cards("pending.used", jambo.pool_used, _FIRST_UTILITY, _CARD_KINDS)
    writer.one_of("pending.borrowed", jambo.borrowed - _FIRST_UTILITY, _CARD_KINDS - _FIRST_UTILITY)
    writer.pieces("pending.wares", jambo.loose, 0, WARE_KINDS)
    writer.one_of("pending.ware", jambo.ware, WARE_KINDS)
    writer.one_of("pending.owed", jambo.owed, len(OPTION_NAMES))


CODEC: Final = JamboCodec(RULEBOOK, _texts())
