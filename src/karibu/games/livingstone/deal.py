"""Deals what a seat cannot see, at random: into a view, or anew in a state."""

from librt.vecs import append
from mypy_extensions import i64, u8

from karibu.engine.card_counter import CardCounter
from karibu.engine.cardset import first, kinds, no_cards, size, with_card, without
from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import LONGEST_LIST, MOST_MONEY, Fields
from karibu.engine.state import Json
from karibu.games.livingstone.pieces import CARD_NAMES, CARDS, COLLAPSE, MOST_PLAYERS
from karibu.games.livingstone.rules import PRESETS, LivingstoneRules
from karibu.games.livingstone.state import LivingstoneState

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


def redeal(state: LivingstoneState) -> None:
    """Shuffle the rivals' hands into the deck, and deal them out again. The Collapse is never in a hand."""
    deck = state.deck
    pool = deck.row[: deck.size]
    for rival in state.explorers:
        held = no_cards() if rival is state.active else rival.hand
        while size(held):
            pool = append(pool, u8(first(kinds(held))))
            held = without(held, first(kinds(held)))
    state.chance.shuffle(pool, len(pool))
    deck.size = 0
    for rival in state.explorers:
        if rival is not state.active:
            hand = no_cards()
            place: i64 = len(pool)
            while size(hand) < size(rival.hand):
                place -= 1
                if i64(pool[place]) != COLLAPSE:
                    hand = with_card(hand, i64(pool[place]))
                    pool[place] = pool[len(pool) - 1]
                    pool = pool[: len(pool) - 1]
            rival.hand = hand
    for card in pool:
        deck.put_on_top(i64(card))
    deck.shuffle(state.chance)


def _unseen(table: Fields, players: list[Fields]) -> list[int]:
    rules = PRESETS.of(table.table, table.where)
    assert isinstance(rules, LivingstoneRules)
    counter = CardCounter(rules.copies, CARD_NAMES)
    counter.counted(table.names("discard", CARDS) + table.names("boxed", CARDS))
    for player in players:
        counter.counted(player.names("hand", CARDS))
    return counter.unnamed()
