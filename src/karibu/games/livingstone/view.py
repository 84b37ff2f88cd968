"""Writes a river out: as a seat's view, built up from nothing, or as the whole position."""

from mypy_extensions import i64

from karibu.engine.cardset import listed, size
from karibu.engine.chance import FACES
from karibu.engine.state import EDITION, NOBODY, Json
from karibu.engine.tally import Tally, count, named
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import BOAT_STAYS, CARD_NAMES, ROWS, STONE_NAMES
from karibu.games.livingstone.state import LivingstoneState


def view(river: LivingstoneState, seat: i64) -> Json:
    players: list[Json] = []
    for explorer in river.explorers:
        player = _open_camp(explorer)
        player["hand_size"] = size(explorer.hand)
        player["money"] = explorer.money()
        if explorer.seat == seat:
            player["hand"] = listed(explorer.hand, CARD_NAMES)
        if explorer.seat == seat or river.to_move == NOBODY:
            _add_money(player, explorer)
        players.append(player)
    seen = _open_table(river, players)
    seen["deck_size"] = river.deck.size
    seen["bag"] = named(river.bag, STONE_NAMES)
    return seen


def position(river: LivingstoneState) -> Json:
    players: list[Json] = []
    for explorer in river.explorers:
        player = _open_camp(explorer)
        player["hand"] = listed(explorer.hand, CARD_NAMES)
        _add_money(player, explorer)
        players.append(player)
    whole = _open_table(river, players)
    whole["deck"] = river.deck.top_names(river.deck.size, CARD_NAMES)
    return whole


def faces(dice: Tally) -> list[int]:
    rising: list[int] = []
    for kind in range(i64(FACES)):
        for _ in range(count(dice, kind)):
            rising.append(kind + 1)
    return rising


def _open_table(river: LivingstoneState, players: list[Json]) -> Json:
    """What anyone can see."""
    chests = [{"least": explorer.chest_least, "most": explorer.chest_most} for explorer in river.explorers]
    return {
        "game": "livingstone",
        "edition": EDITION,
        "rules": river.rules.brief(),
        "over": river.to_move == NOBODY,
        "boat": river.boat,
        "boat_stays": river.boat_stays,
        "starter": river.starter,
        "active": river.active.seat,
        "acted": river.acted,
        "must_act": river.must_act,
        "dice": faces(river.dice),
        "players": players,
        "tents": _tents(river),
        "aside": named(river.aside, STONE_NAMES),
        "discard": river.deck.discard_names(CARD_NAMES),
        "boxed": [CARD_NAMES[BOAT_STAYS]] * int(river.boxed),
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


def _tents(river: LivingstoneState) -> list[Json]:
    tents: list[Json] = []
    for column in range(i64(1), river.rules.columns + 1):
        for row in range(i64(1), i64(ROWS + 1)):
            owner = river.tent_owner(column, row)
            if owner != NOBODY:
                tents.append({"column": column, "row": row, "seat": owner})
    return tents
