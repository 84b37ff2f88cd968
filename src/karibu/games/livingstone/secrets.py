"""What a Livingstone player cannot see: the rivals' cards, and the size of their gifts.

A gift of one coin stands in for each, since that leaves the purse as full as it can be.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Final, cast

from karibu.engine.cardset import gathered, size
from karibu.engine.deck import Deck
from karibu.engine.errors import InvalidInput
from karibu.engine.moves import NO_MOVE, move_of, thing_of, verb_of
from karibu.engine.seatrecord.dealer import Handling, Hold
from karibu.engine.seatrecord.entries import UNSEEN, Facts, Missing
from karibu.engine.seatrecord.secrets import Place, Secrets, row_of
from karibu.engine.spelling import quoted
from karibu.engine.state import NOBODY, Json, State
from karibu.games.livingstone.cards import points_of
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.notation import DONATE, FREE, OWN_ROW, PLAY, TENT, other_row_of
from karibu.games.livingstone.pieces import ANY_ROW, COLLAPSE, FREE_TENT
from karibu.games.livingstone.state import LivingstoneState

_SECRET_GIFT: Final = f"donate {UNSEEN}"
_MOST_HANDS: Final = 5000


class LivingstoneSecrets(Secrets):
    lifting: ClassVar[Mapping[str, Place]] = {"card": "hand"}
    named_by_event: ClassVar[Mapping[str, int]] = {"collapse": COLLAPSE}

    def deck(self, state: State) -> Deck:
        return _livingstone(state).deck

    def hidden_hand(self, state: State, seat: int) -> list[int]:
        return row_of(_livingstone(state).explorers[seat].hand)

    def set_hidden_hand(self, state: State, seat: int, cards: list[int]) -> None:
        _livingstone(state).explorers[seat].hand = gathered(cards)

    def spent(self, state: State, move: int) -> list[int]:
        verb, thing = verb_of(move), int(thing_of(move))
        if verb not in (TENT, FREE):
            return [thing] if verb == PLAY else []
        return [ANY_ROW] * (other_row_of(thing) != OWN_ROW) + [FREE_TENT] * (verb == FREE)

    def masked(self, state: State, move: int) -> str | None:
        return _SECRET_GIFT if verb_of(move) == DONATE else None

    def stand_in(self, state: State, masked: str) -> int:
        return move_of(DONATE, 1) if masked in (_SECRET_GIFT, "donate") else NO_MOVE

    def settle_start(self, state: State, viewer: int, view: Json) -> None:
        for rival in _rivals(state, viewer) if state.to_move != NOBODY else ():
            _set_chest(rival, rival.chest_least)

    def ending(self, state: State) -> Facts:
        game = _livingstone(state)
        return {
            "chests": tuple(str(explorer.donated) for explorer in game.explorers),
            "points": tuple(str(_points_held(explorer)) for explorer in game.explorers),
        }

    def checked_ending(self, before: State, viewer: int, facts: Facts) -> Facts:
        game = _livingstone(before)
        chests: list[Sequence[int]] = [
            range(each.chest_least, each.chest_most + 1) for each in game.explorers
        ]
        points: list[Sequence[int]] = [sorted(self._hands(game, each, viewer)) for each in game.explorers]
        own = game.explorers[viewer]
        chests[viewer], points[viewer] = [own.donated], [_points_held(own)]
        return {"chests": _amounts("chests", facts, chests), "points": _amounts("points", facts, points)}

    def still_held(self, state: State, viewer: int, facts: Facts) -> list[Handling]:
        if "points" not in facts:
            return []
        game = _livingstone(state)
        scoring = frozenset(_scoring_cards(game))
        return [
            Hold(rival.seat, self._hands(game, rival, viewer)[int(facts["points"][rival.seat])], scoring)
            for rival in _rivals(state, viewer)
        ]

    def uncover(
        self, start: State, states: Sequence[State], moves: list[int], viewer: int, facts: Facts, rng: Random
    ) -> None:
        for rival in _rivals(start, viewer) if start.to_move != NOBODY else ():
            seat = rival.seat
            gifts = [at for at, move in enumerate(moves) if verb_of(move) == DONATE]
            gifts = [at for at in gifts if states[at].to_move == seat]
            last = _livingstone(states[-1]).explorers[seat]
            chest = int(facts["chests"][seat]) if "chests" in facts else rng.randint(*_bounds(last))
            # From the last gift back, each is about its share of the chest.
            for at in reversed(gifts):
                least, most = _bounds(_livingstone(states[at]).explorers[seat])
                earlier = max(least, min(most, chest * least // (least + 1)))
                moves[at], chest = move_of(DONATE, chest - earlier), earlier
            _set_chest(rival, chest)

    def _hands(self, state: LivingstoneState, holder: Explorer, viewer: int) -> dict[int, list[list[int]]]:
        """The cards with points that a rival's hand may hold, by their sum."""
        unseen = Counter(map(state.deck.at, range(state.deck.size)))
        for rival in _rivals(state, viewer):
            unseen.update(self.hidden_hand(state, rival.seat))
        scoring, held = _scoring_cards(state), size(holder.hand)
        others = sum(count for card, count in unseen.items() if card not in (COLLAPSE, *scoring))
        sets: list[list[int]] = [[]]
        for card in scoring:
            sets = [cards + [card] * more for cards in sets for more in range(unseen[card] + 1)]
            sets = [cards for cards in sets if len(cards) <= held]
            if len(sets) > _MOST_HANDS:
                raise InvalidInput("seat-record-too-tangled")
        hands: dict[int, list[list[int]]] = {}
        for cards in sets:
            if len(cards) >= held - others:
                hands.setdefault(sum(map(points_of, cards)), []).append(cards)
        return hands


def _livingstone(state: State) -> LivingstoneState:
    return cast(LivingstoneState, state)


def _rivals(state: State, viewer: int) -> list[Explorer]:
    return [explorer for explorer in _livingstone(state).explorers if explorer.seat != viewer]


def _scoring_cards(state: LivingstoneState) -> list[int]:
    return sorted(card for card in set(map(int, state.rules.all_cards)) if points_of(card))


def _points_held(explorer: Explorer) -> int:
    return sum(map(points_of, row_of(explorer.hand)))


def _bounds(explorer: Explorer) -> tuple[int, int]:
    return explorer.chest_least, explorer.chest_most


def _set_chest(explorer: Explorer, coins: int) -> None:
    explorer.coins, explorer.donated = explorer.money() - coins, coins


def _amounts(word: str, facts: Facts, possible: list[Sequence[int]]) -> tuple[str, ...]:
    """A number for each seat. Those at the end that can have only one value may be left out."""
    given = facts.get(word, ())
    if len(given) > len(possible):
        raise InvalidInput("record-wrong-count", word=word, wanted=len(possible), found=len(given))
    amounts: list[str] = []
    for seat, values in enumerate(possible):
        options = dict.fromkeys(map(str, values), 1)
        if seat >= len(given) and len(options) > 1:
            raise Missing(word, amounts, 1, options, seat)
        amounts.append(given[seat] if seat < len(given) else str(values[0]))
        if amounts[-1] not in options:
            typed = quoted(amounts[-1])
            raise InvalidInput(f"seat-record-bad-{word}", typed=typed, least=values[0], most=values[-1])
    return tuple(amounts)


SECRETS: Final = LivingstoneSecrets()
