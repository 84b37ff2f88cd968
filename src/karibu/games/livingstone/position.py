"""Reads a position, and refuses an impossible one."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.card_counter import CardCounter
from karibu.engine.cardset import gathered, holds, with_card
from karibu.engine.chance import FACES, Chance
from karibu.engine.deck import stacked
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import POSITION_KEYS, Fields, Names, whole_number
from karibu.engine.state import NOBODY, Json
from karibu.engine.tally import Tally, covers, lacking, nth, one
from karibu.engine.unknown_cards import deal_unknown, unknown_count
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import (
    BOAT_STAYS,
    CARD_NAMES,
    CARDS,
    COLLAPSE,
    DICE_EACH,
    FIRST_GEM,
    GEM_NAMES,
    MOST_PLAYERS,
    ROWS,
    STONE_NAMES,
)
from karibu.games.livingstone.rounds import roll
from karibu.games.livingstone.rules import PRESETS, LivingstoneRules
from karibu.games.livingstone.state import LivingstoneState

_KEYS: Final = [
    *POSITION_KEYS,
    *("boat", "boat_stays", "starter", "acted", "must_act", "dice", "tents", "aside", "boxed"),
]
_PLAYER_KEYS: Final = ["coins", "donated", "score", "gems", "hand", "hand_size", "last_die", "passed"]
_BOXABLE: Final = Names([CARD_NAMES[BOAT_STAYS]])


def read_position(position: Json, chance: Chance, most_money: int) -> LivingstoneState:
    table = Fields(position, "position", _KEYS)
    rules = PRESETS.of(position)
    assert isinstance(rules, LivingstoneRules)
    counter = CardCounter(rules.copies, CARD_NAMES)
    table.needed("players")
    players = table.parts("players", _PLAYER_KEYS, 2, MOST_PLAYERS)
    explorers = [
        _read_explorer(player, seat, rules, counter, most_money) for seat, player in enumerate(players)
    ]
    boxed = counter.counted([BOAT_STAYS] * len(table.names("boxed", _BOXABLE)))
    top = counter.counted(table.names("deck", CARDS))
    discards = counter.counted(table.names("discard", CARDS))
    counts = [unknown_count(player) for player in players]
    dealt, rest = deal_unknown(counts, counter.unnamed(), [COLLAPSE], chance)
    for explorer in explorers:
        for card in dealt[explorer.seat]:
            explorer.hand = with_card(explorer.hand, card)
    deck = stacked(top + rest, discards, len(rules.all_cards))

    state = LivingstoneState(rules, chance, deck, vec[Explorer](explorers))
    state.boxed = len(boxed)
    state.boat = table.number("boat", 1, rules.columns, 1)
    state.boat_stays = table.flag("boat_stays")
    _read_tents(table, state)
    _read_stones(table, state)
    _read_chests(table.part("known", ["chests"]), state)
    _read_turn(table, state)
    return state


def _read_explorer(
    player: Fields, seat: int, rules: LivingstoneRules, counter: CardCounter, most: int
) -> Explorer:
    explorer = Explorer(seat, player.number("coins", 0, most, rules.start_coins), rules.tents)
    explorer.donated = player.number("donated", 0, most - explorer.coins, 0)
    explorer.score = player.number("score", 0, most, 0)
    explorer.gems = player.tally("gems", GEM_NAMES) * one(FIRST_GEM)
    explorer.hand = gathered(counter.counted(player.names("hand", CARDS)))
    explorer.last_die = player.number("last_die", 0, FACES, 0)
    explorer.passed = player.flag("passed")
    if holds(explorer.hand, COLLAPSE):
        raise InvalidInput("livingstone-collapse-in-hand", where=player.path("hand"))
    return explorer


def _read_tents(table: Fields, state: LivingstoneState) -> None:
    rules = state.rules
    for tent in table.parts("tents", ["column", "row", "seat"], 0, rules.columns * ROWS):
        column, row = tent.number("column", 1, rules.columns), tent.number("row", 1, ROWS)
        explorer = state.explorers[tent.number("seat", 0, state.players() - 1)]
        if state.tent_owner(column, row) != NOBODY:
            raise InvalidInput("livingstone-two-tents", column=column, row=row)
        if explorer.tents == 0:
            raise InvalidInput("livingstone-too-many-tents", owner=explorer.seat, most=rules.tents)
        state.place_tent(explorer, column, row)


def _read_stones(table: Fields, state: LivingstoneState) -> None:
    state.aside = table.tally("aside", STONE_NAMES)
    _take_from_bag(state, state.aside)
    for explorer in state.explorers:
        _take_from_bag(state, explorer.gems)


def _take_from_bag(state: LivingstoneState, stones: Tally) -> None:
    if not covers(state.bag, stones):
        name = STONE_NAMES[nth(lacking(state.bag, stones), 0)]
        raise InvalidInput("too-many-copies", name=name, most=state.rules.full()["stones"][name])
    state.bag -= stones


def _read_chests(known: Fields, state: LivingstoneState) -> None:
    players = int(state.players())
    chests = known.parts("chests", ["least", "most"], players, players) if known.has("chests") else []
    for explorer in state.explorers:
        explorer.chest_most = explorer.money()
        if chests:
            chest = chests[explorer.seat]
            explorer.chest_least = chest.number("least", 0, explorer.donated, 0)
            explorer.chest_most = chest.number("most", explorer.donated, explorer.money(), explorer.money())


def _read_turn(table: Fields, state: LivingstoneState) -> None:
    state.starter = table.number("starter", 0, state.players() - 1, 0)
    state.begin_turn(table.number("active", 0, state.players() - 1, 0))
    state.acted = table.flag("acted")
    state.must_act = table.flag("must_act")
    if table.has("dice"):
        for face in table.row("dice", 0, DICE_EACH * state.players()):
            state.dice += one(i64(whole_number(face, table.path("dice"), 1, FACES)) - 1)
    else:
        roll(state)
    if state.acted and state.must_act:
        raise InvalidInput("livingstone-acted-and-must-act")
    if table.flag("over"):
        state.to_move = NOBODY
    elif not state.acted and not state.can_take_die(state.active):
        raise InvalidInput("livingstone-no-die-to-take", owner=state.active.seat)
