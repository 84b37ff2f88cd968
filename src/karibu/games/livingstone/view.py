"""Writes a state out: as a seat's view, built up from nothing, or as the whole position."""

from mypy_extensions import i64

from karibu.engine.cardset import listed, size
from karibu.engine.chance import FACES
from karibu.engine.state import NOBODY, Json
from karibu.engine.tally import Tally, count, named
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import BOAT_STAYS, CARD_NAMES, ROWS, STONE_NAMES
from karibu.games.livingstone.state import LivingstoneState


def view(state: LivingstoneState, seat: i64) -> Json:
    players: list[Json] = []
    for explorer in state.explorers:
        player = _open_camp(explorer)
        player["hand_size"] = size(explorer.hand)
        player["money"] = explorer.money()
        if explorer.seat == seat:
            player["hand"] = listed(explorer.hand, CARD_NAMES)
        if explorer.seat == seat or state.to_move == NOBODY:
            _add_money(player, explorer)
        players.append(player)
    seen = _open_table(state, players)
    seen["deck_size"] = state.deck.size
    seen["bag"] = named(state.bag, STONE_NAMES)
    return seen


def position(state: LivingstoneState) -> Json:
    players: list[Json] = []
    for explorer in state.explorers:
        player = _open_camp(explorer)
        player["hand"] = listed(explorer.hand, CARD_NAMES)
        _add_money(player, explorer)
        players.append(player)
    whole = _open_table(state, players)
    whole["deck"] = state.deck.top_names(state.deck.size, CARD_NAMES)
    return whole


def faces(dice: Tally) -> list[int]:
    rising: list[int] = []
    for kind in range(i64(FACES)):
        for _ in range(count(dice, kind)):
            rising.append(kind + 1)
    return rising


def _open_table(state: LivingstoneState, players: list[Json]) -> Json:
    """What anyone can see."""
    chests = [{"least": explorer.chest_least, "most": explorer.chest_most} for explorer in state.explorers]
    return {
        "game": "livingstone",
        "edition": state.rules.edition,
        "rules": state.rules.brief(),
        "over": state.to_move == NOBODY,
        "boat": state.boat,
        "boat_stays": state.boat_stays,
        "starter": state.starter,
        "active": state.active.seat,
        "acted": state.acted,
        "must_act": state.must_act,
        "dice": faces(state.dice),
        "players": players,
        "tents": _tents(state),
        "aside": named(state.aside, STONE_NAMES),
        "discard": state.deck.discard_names(CARD_NAMES),
        "boxed": [CARD_NAMES[BOAT_STAYS]] * int(state.boxed),
        "known": {"chests": chests},
    }


def _open_camp(explorer: Explorer) -> Json:
    return {
        "score": explorer.score,
        "gems": named(explorer.gems, STONE_NAMES),
        "last_die": explorer.last_die,
        "passed": explorer.passed,
    }


def _add_money(player: Json, explorer: Explorer) -> None:
    player["coins"] = explorer.coins
    player["donated"] = explorer.donated


def _tents(state: LivingstoneState) -> list[Json]:
    tents: list[Json] = []
    for column in range(i64(1), state.rules.columns + 1):
        for row in range(i64(1), i64(ROWS + 1)):
            owner = state.tent_owner(column, row)
            if owner != NOBODY:
                tents.append({"column": column, "row": row, "seat": owner})
    return tents
