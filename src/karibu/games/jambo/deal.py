"""Deals what a seat cannot see, at random: into a view, or anew in a state."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.card_counter import CardCounter
from karibu.engine.cardset import beyond, first, kinds, only, size, with_card, without
from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import LONGEST_LIST, Fields, name_list
from karibu.engine.state import Json
from karibu.games.jambo.cards import SMALL_STAND
from karibu.games.jambo.people import dancer_cards
from karibu.games.jambo.rules import PRESETS, JamboRules
from karibu.games.jambo.state import JamboState

_OPEN_KEYS = ("edition", "rules", "over", "active", "actions", "phase", "wise_men", "closer", "discard")
_OPEN_PLAYER_KEYS = ("gold", "wares", "stands", "utilities", "used")
_ODDS_STEPS: Final = 1 << 16


def deal(view: Json, chance: Chance) -> Json:
    """A position that fits the view."""
    table = Fields(view, "view", None)
    rules = cast(JamboRules, PRESETS.of(table.table, table.where))
    numbers = rules.cards.numbers
    seat = table.number("seat", 0, 1) if table.has("seat") else None
    players, known = table.parts("players", None, 2, 2), table.part("known", None)
    choice = table.part("pending", None)
    shown = [name_list(hand, known.path("hands"), numbers) for hand in known.row("hands", 2, 2)]
    hands = [players[owner].names("hand", numbers) if owner == seat else shown[owner] for owner in (0, 1)]
    top, turned = known.names("deck", numbers), choice.names("cards", numbers)

    unseen = shuffled(_unseen(rules, table, players, choice, hands[0] + hands[1] + top + turned), chance)
    if (choice.table.get("card"), choice.table.get("step")) == ("dancer", "discard"):
        _deal_dancer_card(hands[table.number("active", 0, 1)], unseen)
    position = table.picked(_OPEN_KEYS)
    position["players"] = [
        player.picked(_OPEN_PLAYER_KEYS) | {"hand": _filled(rules, hands[owner], player, "hand_size", unseen)}
        for owner, player in enumerate(players)
    ]
    if table.has("pending"):
        position["pending"] = {key: value for key, value in choice.table.items() if key != "cards_size"}
        if choice.has("cards_size"):
            position["pending"]["cards"] = _filled(rules, turned, choice, "cards_size", unseen)
    position["deck"] = _filled(rules, top, table, "deck_size", unseen)
    if unseen:
        raise InvalidInput("view-does-not-add-up")
    position["known"] = _knowledge(position, known, seat)
    return position


def redeal(state: JamboState, odds: vec[float]) -> None:
    """Shuffle together the cards whose place the seat to move does not know, and deal them out again.

    `odds`, unless empty, has a figure above 0 for each kind: how likely a copy is to be in the rival's hand.
    """
    me, row = state.chooser(), state.deck.row
    rival = state.other(me)
    buried = state.deck.size - me.foreseen
    hidden = beyond(rival.hand, rival.shown)
    pool = row[: buried + size(hidden)]
    for place in range(buried, i64(len(pool))):
        pool[place] = u8(first(kinds(hidden)))
        hidden = without(hidden, first(kinds(hidden)))
    state.chance.shuffle(pool, len(pool))
    if len(odds):
        _move_likely_cards_last(pool, buried, odds, state.chance)
    for place in range(buried):
        row[place] = pool[place]
    hand = rival.shown
    for place in range(buried, i64(len(pool))):
        hand = with_card(hand, i64(pool[place]))
    rival.hand = hand


def _move_likely_cards_last(pool: vec[u8], buried: i64, odds: vec[float], chance: Chance) -> None:
    for last in range(i64(len(pool)) - 1, buried - 1, -1):
        whole = 0.0
        for place in range(last + 1):
            whole += odds[i64(pool[place])]
        left = whole * (float(chance.pick(_ODDS_STEPS)) + 0.5) / _ODDS_STEPS
        picked: i64 = 0
        while picked < last and left > odds[i64(pool[picked])]:
            left -= odds[i64(pool[picked])]
            picked += 1
        pool[picked], pool[last] = pool[last], pool[picked]
    chance.shuffle(pool, buried)


def _unseen(
    rules: JamboRules, table: Fields, players: list[Fields], choice: Fields, placed: list[int]
) -> list[int]:
    counter, numbers = CardCounter(rules.copies, rules.cards.names), rules.cards.numbers
    counter.counted(placed + table.names("discard", numbers) + choice.names("pool", numbers))
    if choice.has("borrowed"):
        counter.counted([choice.name("borrowed", numbers, 0)])
    for player in players:
        counter.counted(
            player.names("utilities", numbers) + [SMALL_STAND] * player.number("stands", 0, 99, 0)
        )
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


def _filled(
    rules: JamboRules, cards: list[int], table: Fields, size_key: str, unseen: list[int]
) -> list[str]:
    """The known cards, and after them enough unseen ones to make the size."""
    hidden = table.number(size_key, 0, LONGEST_LIST) - len(cards)
    if not 0 <= hidden <= len(unseen):
        raise InvalidInput("view-does-not-add-up")
    return [rules.cards.names[card] for card in cards + [unseen.pop() for _ in range(hidden)]]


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
