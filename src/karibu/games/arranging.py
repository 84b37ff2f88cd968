"""Deals the cards that a seat cannot see in a chosen way, where each game's `deal` does so at random."""

from collections import Counter
from collections.abc import Mapping, Sequence

from karibu.engine.game import Game
from karibu.games.starting import from_position


class Arranger:
    """`unseen` counts the cards in the deck and in rivals' hands whose place the seat does not know."""

    def __init__(self, game: Game, seat: int) -> None:
        self._position = position = game.position()
        self._never_held = game._rulebook.never_held()
        known = position["known"]
        self._foreseen: list[str] = known["deck"][seat] if "deck" in known else []
        self._shown: dict[int, list[str]] = {
            rival: known["hands"][rival] if "hands" in known else []
            for rival in range(game.players)
            if rival != seat
        }
        if "deck" in known:  # What rivals know does not matter, as they are taken to make every move.
            known["deck"] = [self._foreseen if owner == seat else [] for owner in range(game.players)]
        self.unseen = Counter(position["deck"][len(self._foreseen) :])
        for rival, shown in self._shown.items():
            self.unseen += Counter(position["players"][rival]["hand"]) - Counter(shown)

    @property
    def foreseen(self) -> int:
        return len(self._foreseen)

    def hidden_in_hand(self, rival: int) -> int:
        return len(self._position["players"][rival]["hand"]) - len(self._shown[rival])

    def deal(
        self,
        top: Sequence[str] = (),
        hands: Mapping[int, Sequence[str]] = {},
        chests: Mapping[int, int] = {},
    ) -> Game:
        """A game with `top` as the first unseen cards of the deck, and those in rivals' hands and chests."""
        placed = Counter([*top, *(card for hand in hands.values() for card in hand)])
        # Hands are filled from the end.
        rest = sorted(
            (self.unseen - placed).elements(), key=lambda card: (card not in self._never_held, card)
        )
        players = [dict(player) for player in self._position["players"]]
        for rival, shown in self._shown.items():
            given = hands.get(rival, ())
            filling = [rest.pop() for _ in range(self.hidden_in_hand(rival) - len(given))]
            players[rival]["hand"] = [*shown, *given, *filling]
        for rival, gift in chests.items():
            players[rival]["coins"] += players[rival]["donated"] - gift
            players[rival]["donated"] = gift
        deck = [*self._foreseen, *top, *rest]
        return from_position(self._position | {"players": players, "deck": deck}, seed=0)
