"""Reads a position, and refuses an impossible one."""

from typing import Final

from mypy_extensions import i64

from karibu.engine.card_counter import CardCounter, part_of
from karibu.engine.cardset import MOST_COPIES, gathered, kinds, only, size, with_card
from karibu.engine.chance import Chance
from karibu.engine.deck import Deck, stacked
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import POSITION_KEYS, Fields, Names, name_list
from karibu.engine.state import NOBODY, Json
from karibu.engine.tally import count
from karibu.engine.unknown_cards import deal_unknown, unknown_count
from karibu.games.jambo.cards import (
    DANCER,
    SMALL_STAND,
    WARE_KINDS,
    WARE_NAMES,
    is_utility,
)
from karibu.games.jambo.pending import check_pending, read_pending
from karibu.games.jambo.people import dancer_cards
from karibu.games.jambo.rules import PRESETS, JamboRules
from karibu.games.jambo.state import PHASE_NAMES, START_PHASE, JamboState
from karibu.games.jambo.steps import DISCARDING, MAKING_ROOM, NO_STEP
from karibu.games.jambo.trader import MOST_UTILITIES, Trader

_KEYS: Final = [*POSITION_KEYS, "actions", "phase", "wise_men", "closer", "pending"]
_PLAYER_KEYS: Final = ["gold", "wares", "stands", "hand", "hand_size", "utilities", "used"]
_PHASES: Final = Names(PHASE_NAMES)


def read_position(position: Json, chance: Chance, most_money: int) -> JamboState:
    table = Fields(position, "position", _KEYS)
    rules = PRESETS.of(position)
    assert isinstance(rules, JamboRules)
    counter = CardCounter(rules.copies, rules.cards.names)
    table.needed("players")
    players = table.parts("players", _PLAYER_KEYS, 2, 2)
    traders = [_read_trader(players[seat], seat, rules, counter, most_money) for seat in (0, 1)]
    active = table.number("active", 0, 1, 0)
    state = JamboState(rules, chance, Deck(rules.all_cards, 0, 0), traders[active], traders[1 - active])
    state.to_move = active
    state.actions = table.number("actions", 0, rules.actions, rules.actions)
    state.phase = table.name("phase", _PHASES, START_PHASE)
    # Each further Wise Man costs an action, so play never leaves this range.
    state.wise_men = table.number("wise_men", 0, MOST_COPIES + rules.actions - state.actions, 0)
    state.closer = table.number("closer", 0, 1) if table.has("closer") else NOBODY
    if table.has("pending"):
        read_pending(table.part("pending", None), state, counter)
    deck = counter.counted(table.names("deck", rules.cards.numbers))
    discards = counter.counted(table.names("discard", rules.cards.numbers))
    # Before the deal, since nobody can know a card that is left to chance.
    _read_known(table.part("known", ["hands", "public", "deck"]), state, deck)
    state.deck = stacked(deck + _deal_unknown(players, state, counter), discards, len(rules.all_cards))
    _count_wares(state)
    _check_utilities(state)
    if state.step != NO_STEP:
        check_pending(state)
    if table.flag("over"):
        if state.closer == NOBODY or state.step != NO_STEP:
            raise InvalidInput("jambo-not-over")
        state.to_move = NOBODY
    return state


def _read_trader(player: Fields, seat: int, rules: JamboRules, counter: CardCounter, most: int) -> Trader:
    trader = Trader(seat, player.number("gold", 0, most, rules.start_gold))
    trader.stands = player.number("stands", 0, rules.copies[SMALL_STAND], 0)
    counter.counted([SMALL_STAND] * int(trader.stands))
    trader.wares = player.tally("wares", WARE_NAMES)
    if trader.free_spaces() < 0:
        raise InvalidInput("jambo-too-many-wares", where=player.path("wares"), most=trader.spaces())
    trader.hand = gathered(counter.counted(player.names("hand", rules.cards.numbers)))
    utilities = counter.counted(player.names("utilities", rules.cards.numbers))
    for card in utilities:
        if not is_utility(card):
            raise InvalidInput(
                "jambo-not-a-utility", where=player.path("utilities"), name=rules.cards.names[card]
            )
    trader.utilities = gathered(utilities)
    trader.used = part_of(
        player.names("used", rules.cards.numbers), trader.utilities, player.path("used"), "utilities"
    )
    return trader


def _deal_unknown(players: list[Fields], state: JamboState, counter: CardCounter) -> list[int]:
    """Fill the hands up to their `hand_size`, and give the unnamed cards that are left."""
    counts = [unknown_count(player) for player in players]
    active = state.active
    owes_ware_card = state.step == DISCARDING and state.card == DANCER
    if owes_ware_card and counts[active.seat] and not dancer_cards(kinds(active.hand)):
        # Whoever has just played a Dancer holds a card for it.
        suitable = [card for card in counter.unnamed() if dancer_cards(only(card))]
        if suitable:
            picked = counter.counted([suitable[state.chance.pick(len(suitable))]])
            active.hand = with_card(active.hand, picked[0])
            counts[active.seat] -= 1
    dealt, rest = deal_unknown(counts, counter.unnamed(), [], state.chance)
    for seat in (0, 1):
        trader = state.trader(seat)
        for card in dealt[seat]:
            trader.hand = with_card(trader.hand, card)
    return rest


def _read_known(known: Fields, state: JamboState, deck: list[int]) -> None:
    for seat in (0, 1):
        trader = state.trader(seat)
        trader.shown = part_of(
            _of_seat(state, known, "hands", seat), trader.hand, known.path("hands"), "hand"
        )
        trader.public = part_of(
            _of_seat(state, known, "public", seat), trader.shown, known.path("public"), "hands"
        )
        top = _of_seat(state, known, "deck", seat)
        if top != deck[: len(top)]:
            raise InvalidInput("not-a-part", where=known.path("deck"), whole="deck")
        trader.foreseen = len(top)


def _of_seat(state: JamboState, known: Fields, key: str, seat: int) -> list[int]:
    names = known.row(key, 2, 2)[seat] if known.has(key) else []
    return name_list(names, known.path(key), state.rules.cards.numbers)


def _count_wares(state: JamboState) -> None:
    for ware in range(i64(WARE_KINDS)):
        out = count(state.active.wares, ware) + count(state.rival.wares, ware) + count(state.loose, ware)
        if out > state.rules.supply:
            raise InvalidInput("too-many-copies", name=WARE_NAMES[ware], most=state.rules.supply)
    state.supply -= state.active.wares + state.rival.wares + state.loose


def _check_utilities(state: JamboState) -> None:
    for trader in (state.active, state.rival):
        making_room = state.step == MAKING_ROOM and trader is state.active
        if size(trader.utilities) > MOST_UTILITIES + int(making_room):
            where = f"position.players.{trader.seat}.utilities"
            raise InvalidInput("jambo-too-many-utilities", where=where, most=MOST_UTILITIES)
