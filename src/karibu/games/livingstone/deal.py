"""Fills in what a view hides, at random."""

from karibu.engine.census import Census
from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import LONGEST_LIST, MOST_MONEY, Fields
from karibu.engine.state import Json
from karibu.games.livingstone.pieces import CARD_NAMES, CARDS, COLLAPSE, MOST_PLAYERS
from karibu.games.livingstone.rules import PRESETS, LivingstoneRules

_OPEN_KEYS = (
    *("edition", "rules", "over", "boat", "boat_stays", "starter", "active", "acted", "must_act"),
    *("dice", "tents", "aside", "discard", "boxed", "known"),
)
_OPEN_PLAYER_KEYS = ("score", "gems", "last_die", "passed", "coins", "donated", "hand")


def deal(view: Json, chance: Chance) -> Json:
    """A position that fits the view."""
    table = Fields(view, "view", None)
    players = table.parts("players", None, 2, MOST_PLAYERS)
    chests = table.part("known", None).parts("chests", None, len(players), len(players))
    unseen = _unseen(table, players)
    dealable = shuffled([card for card in unseen if card != COLLAPSE], chance)

    position = table.picked(_OPEN_KEYS)
    position["players"] = []
    for player, chest in zip(players, chests, strict=True):
        dealt = player.picked(_OPEN_PLAYER_KEYS)
        if not player.has("hand"):
            held = player.number("hand_size", 0, len(dealable))
            dealt["hand"] = [CARD_NAMES[dealable.pop()] for _ in range(held)]
        if not player.has("donated"):
            money = player.number("money", 0, MOST_MONEY)
            least = chest.number("least", 0, money)
            dealt["donated"] = least + chance.pick(chest.number("most", least, money) - least + 1)
            dealt["coins"] = money - dealt["donated"]
        position["players"].append(dealt)
    deck = shuffled(dealable + [COLLAPSE] * unseen.count(COLLAPSE), chance)
    if len(deck) != table.number("deck_size", 0, LONGEST_LIST):
        raise InvalidInput("view-does-not-add-up")
    position["deck"] = [CARD_NAMES[card] for card in deck]
    return position


def _unseen(table: Fields, players: list[Fields]) -> list[int]:
    rules = PRESETS.read(table.table.get("rules"))
    assert isinstance(rules, LivingstoneRules)
    census = Census(rules.copies, CARD_NAMES)
    census.counted(table.names("discard", CARDS) + table.names("boxed", CARDS))
    for player in players:
        census.counted(player.names("hand", CARDS))
    return census.unnamed()
