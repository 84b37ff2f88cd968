"""What a Jambo player cannot see, and the moves that show it."""

from collections.abc import Mapping
from typing import ClassVar, Final, cast

from librt.vecs import vec
from mypy_extensions import u8

from karibu.engine.cardset import MOST_KINDS, beyond, gathered, holds, kinds, only, together
from karibu.engine.deck import Deck
from karibu.engine.fields import Fields
from karibu.engine.moves import NO_MOVE, move_of, thing_of, verb_of
from karibu.engine.seatrecord.dealer import ClearMiddle, Handling, Hold, TakeSeen, TakeUnseen
from karibu.engine.seatrecord.entries import UNSEEN, Facts
from karibu.engine.seatrecord.secrets import Place, Secrets, row_of
from karibu.engine.state import Json, Note, State
from karibu.games.jambo.cards import DANCER, PSYCHIC, SUPPLIES
from karibu.games.jambo.notation import BUY, DISCARD, GIVE_CARD, KEEP, PLAY, REJECT, SELL, TAKE_CARD
from karibu.games.jambo.people import dancer_cards
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import BIDDING, DISCARDING, TAKING_CARD

_SECRET_PICK: Final = f"take {UNSEEN}"
_DANCER_CARDS: Final = [card for card in range(MOST_KINDS) if dancer_cards(only(card))]


class JamboSecrets(Secrets):
    lifting: ClassVar[Mapping[str, Place]] = {
        "draw": "hand",
        "look": "middle",
        "peek": "middle",
        "reveal": "open",
    }

    def deck(self, state: State) -> Deck:
        return _jambo(state).deck

    def hidden_hand(self, state: State, seat: int) -> list[int]:
        trader = _jambo(state).trader(seat)
        return row_of(beyond(trader.hand, trader.shown))

    def set_hidden_hand(self, state: State, seat: int, cards: list[int]) -> None:
        trader = _jambo(state).trader(seat)
        trader.hand = together(trader.shown, gathered(cards))

    def spent(self, state: State, move: int) -> list[int]:
        card = int(thing_of(move))
        from_hand = verb_of(move) in (BUY, SELL, PLAY, DISCARD, GIVE_CARD)
        return [card] if from_hand and not holds(_jambo(state).chooser().shown, card) else []

    def masked(self, state: State, move: int) -> str | None:
        return _SECRET_PICK if verb_of(move) == TAKE_CARD and _is_picking(_jambo(state)) else None

    def stand_in(self, state: State, masked: str) -> int:
        if masked != _SECRET_PICK or not _is_picking(_jambo(state)):
            return NO_MOVE
        return move_of(TAKE_CARD, self.middle(state)[0])

    def foreseen(self, state: State, viewer: int) -> int:
        return _jambo(state).trader(viewer).foreseen

    def middle(self, state: State) -> list[int]:
        return [int(card) for card in _jambo(state).turned]

    def set_middle(self, state: State, cards: list[int]) -> None:
        _jambo(state).turned = vec[u8](cards)

    def hides_middle(self, state: State, viewer: int) -> bool:
        jambo = _jambo(state)
        is_open = jambo.step == BIDDING or jambo.to_move == viewer or jambo.rival_knows
        return len(jambo.turned) > 0 and not is_open

    def kept_ready(self, state: State, move: int) -> list[int]:
        return _DANCER_CARDS if move == move_of(PLAY, DANCER) else []

    def shown(self, before: State, move: int, notes: list[Note], viewer: int) -> tuple[int, list[int]]:
        rival = 1 - viewer
        if self.hides_middle(before, viewer):
            return rival, [note[2] for note in notes if note[0] in ("discard", "receive")]
        if not any(note[0] in ("show-hand", "pool-hand") and note[1] == rival for note in notes):
            return rival, []
        cards = self.hidden_hand(before, rival)
        for card in self.spent(before, move) if before.to_move == rival else ():
            cards.remove(card)
        return rival, cards

    def lifts_until_found(self, notes: list[Note]) -> bool:
        return any(note[0] == "use" and note[2] == SUPPLIES for note in notes)

    def handling(self, before: State, move: int, viewer: int) -> list[Handling]:
        jambo, verb = _jambo(before), verb_of(move)
        hidden = self.hides_middle(before, viewer)
        if verb in (KEEP, REJECT):
            return [TakeUnseen(1 - viewer)] if hidden and verb == KEEP else []
        if not _is_picking(jambo):
            return []
        taking = TakeUnseen(1 - viewer) if hidden else TakeSeen(thing_of(move))
        return [taking, ClearMiddle(back=True)] if jambo.card == PSYCHIC else [taking]

    def beyond_view(self, state: State, viewer: int) -> Json:
        foreseen = self.foreseen(state, 1 - viewer)
        return {"rival_foresees": foreseen} if foreseen else {}

    def settle_start(self, state: State, viewer: int, view: Json) -> None:
        jambo = _jambo(state)
        foreseen = Fields(view, "view", None).number("rival_foresees", 0, jambo.deck.size, 0)
        jambo.trader(1 - viewer).foreseen = foreseen

    def still_held(self, state: State, viewer: int, facts: Facts) -> list[Handling]:
        jambo = _jambo(state)
        if (jambo.card, jambo.step) != (DANCER, DISCARDING) or jambo.to_move == viewer:
            return []
        if dancer_cards(kinds(jambo.active.shown)):
            return []
        return [Hold(1 - viewer, [[card] for card in _DANCER_CARDS])]


def _jambo(state: State) -> JamboState:
    return cast(JamboState, state)


def _is_picking(state: JamboState) -> bool:
    """Whether a Psychic or a Scale waits for one of its cards to be taken."""
    return state.step == TAKING_CARD and len(state.turned) > 0


SECRETS: Final = JamboSecrets()
