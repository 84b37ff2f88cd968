"""Deals what a seat cannot see, at random: into a view, or anew in a state."""

from mypy_extensions import i64, u8

from karibu.engine.card_counter import CardCounter
from karibu.engine.cardset import beyond, first, kinds, only, size, with_card, without
from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import LONGEST_LIST, Fields, name_list
from karibu.engine.state import Json
from karibu.games.jambo.cards import CARD_NAMES, CARDS, SMALL_STAND
from karibu.games.jambo.people import dancer_cards
from karibu.games.jambo.rules import PRESETS, JamboRules
from karibu.games.jambo.state import JamboState

_OPEN_KEYS = ("edition", "rules", "over", "active", "actions", "phase", "wise_men", "closer", "discard")
_OPEN_PLAYER_KEYS = ("gold", "wares", "stands", "utilities", "used")


def deal(view: Json, chance: Chance) -> Json:
    """A position that fits the view."""
    table = Fields(view, "view", None)
    seat = table.number("seat", 0, 1) if table.has("seat") else None
    players, known = table.parts("players", None, 2, 2), table.part("known", None)
    choice = table.part("pending", None)
    shown = [name_list(hand, known.path("hands"), CARDS) for hand in known.row("hands", 2, 2)]
    hands = [players[owner].names("hand", CARDS) if owner == seat else shown[owner] for owner in (0, 1)]
    top, turned = known.names("deck", CARDS), choice.names("cards", CARDS)

    unseen = shuffled(_unseen(table, players, choice, hands[0] + hands[1] + top + turned), chance)
    if (choice.table.get("card"), choice.table.get("step")) == ("dancer", "discard"):
        _deal_dancer_card(hands[table.number("active", 0, 1)], unseen)
    position = table.picked(_OPEN_KEYS)
    position["players"] = [
        player.picked(_OPEN_PLAYER_KEYS) | {"hand": _filled(hands[owner], player, "hand_size", unseen)}
        for owner, player in enumerate(players)
    ]
    if table.has("pending"):
        position["pending"] = {key: value for key, value in choice.table.items() if key != "cards_size"}
        if choice.has("cards_size"):
            position["pending"]["cards"] = _filled(turned, choice, "cards_size", unseen)
    position["deck"] = _filled(top, table, "deck_size", unseen)
    if unseen:
        raise InvalidInput("view-does-not-add-up")
    position["known"] = _knowledge(position, known, seat)
    return position


def redeal(state: JamboState) -> None:
    """Shuffle together the cards whose place the seat to move does not know, and deal them out again."""
    me, row = state.chooser(), state.deck.row
    rival = state.other(me)
    buried = state.deck.size - me.foreseen
    hidden = beyond(rival.hand, rival.shown)
    pool = row[: buried + size(hidden)]
    for place in range(buried, i64(len(pool))):
        pool[place] = u8(first(kinds(hidden)))
        hidden = without(hidden, first(kinds(hidden)))
    state.chance.shuffle(pool, len(pool))
    for place in range(buried):
        row[place] = pool[place]
    hand = rival.shown
    for place in range(buried, i64(len(pool))):
        hand = with_card(hand, i64(pool[place]))
    rival.hand = hand


def _unseen(table: Fields, players: list[Fields], choice: Fields, placed: list[int]) -> list[int]:
    rules = PRESETS.of(table.table, table.where)
    assert isinstance(rules, JamboRules)
    counter = CardCounter(rules.copies, CARD_NAMES)
    counter.counted(placed + table.names("discard", CARDS) + choice.names("pool", CARDS))
    if choice.has("borrowed"):
        counter.counted([choice.name("borrowed", CARDS, 0)])
    for player in players:
        counter.counted(player.names("utilities", CARDS) + [SMALL_STAND] * player.number("stands", 0, 99, 0))
    return counter.unnamed()


def _deal_dancer_card(hand: list[int], unseen: list[int]) -> None:
    """Whoever has just played a Dancer must hold a card for it."""
    if any(dancer_cards(only(card)) for card in hand):
        return
    for card in unseen:
        if dancer_cards(only(card)):
            unseen.remove(card)
            hand.append(card)
            return


def _filled(cards: list[int], table: Fields, size_key: str, unseen: list[int]) -> list[str]:
    """The known cards, and after them enough unseen ones to make the size."""
    hidden = table.number(size_key, 0, LONGEST_LIST) - len(cards)
    if not 0 <= hidden <= len(unseen):
        raise InvalidInput("view-does-not-add-up")
    return [CARD_NAMES[card] for card in cards] + [CARD_NAMES[unseen.pop()] for _ in range(hidden)]


def _knowledge(position: Json, known: Fields, seat: int | None) -> Json:
    hands = known.row("hands")
    if seat is not None:
        return {"hands": hands, "deck": [known.row("deck") if owner == seat else [] for owner in (0, 1)]}
    choice = position.get("pending") or {}
    if (choice.get("card"), choice.get("step")) == ("hyena", "take-card"):
        # A spectator does not see the hand that is being shown.
        victim = 0 if position.get("active") == 1 else 1
        shown = [position["players"][victim]["hand"] if owner == victim else hands[owner] for owner in (0, 1)]
        return {"hands": shown, "public": hands}
    return {"hands": hands, "public": hands}
