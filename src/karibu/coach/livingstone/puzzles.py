"""Livingstone's puzzles: win the last round, in which nobody else can take another die."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from karibu.coach.practice import after
from karibu.coach.puzzles.goal import Goal, TooWide
from karibu.coach.shapes import Reason
from karibu.engine.game import Game
from karibu.engine.history import STONES, ChanceOutcome
from karibu.engine.state import Json, State
from karibu.games.arranging import Arranger
from karibu.games.livingstone.cards import points_of
from karibu.games.livingstone.pieces import CARD_NAMES, STONE_NAMES
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.starting import full_rules

# Margins for what no count of points describes.
_OUT = -1000
_GOES_ON = -2000
_ALONE = 1000

_VERBS_IN_ORDER = ["tent", "play", "coins", "donate", "end", "pass", "sell", "card", "mine"]


class LivingstoneGoal(Goal):
    @staticmethod
    def is_candidate(state: State) -> bool:
        assert isinstance(state, LivingstoneState)
        if state.acted or state.must_act or not is_last_round(state):
            return False
        return sum(state.can_take_die(explorer) for explorer in state.explorers) == 1

    @staticmethod
    def stage(view: Json) -> int:
        return 3 * (int(view["boat"]) - 1) // (len(full_rules(view)["tent_prices"]) - 1)

    @staticmethod
    def idea(view: Json, line: list[str]) -> str:
        verb, *rest = line[0].split()
        if verb == "play":
            return rest[0]
        return "any-row" if "row" in rest else "free-tent" if "free" in rest else verb

    @property
    def name(self) -> str:
        return "win"

    def task(self) -> Reason:
        return Reason(code="page-puzzle-livingstone-win-task", values={})

    def margin(self, view: Json) -> int | None:
        result = view["result"]
        if result is None:
            return _GOES_ON if view["boat_stays"] else None
        if self.seat in result["eliminated"]:
            return _OUT
        scores: list[int] = result["scores"]
        rivals = set(range(len(scores))) - {self.seat, *result["eliminated"]}
        return min((scores[self.seat] - scores[rival] for rival in rivals), default=_ALONE)

    def failure(self, margin: int) -> Reason:
        code = {_OUT: "out", _GOES_ON: "goes-on"}.get(margin, "short")
        return Reason(code=f"page-puzzle-livingstone-{code}", values={"short": -margin})

    def options(self, view: Json) -> list[str]:
        # With nobody else to move, a gift can wait for the end of a turn, and a larger one never hurts.
        legal: list[str] = view["legal_moves"]
        gift = f"donate {view['players'][self.seat]['coins']}" if legal[-1] in ("end", "pass") else None
        moves = [move for move in legal if move == gift or not move.startswith("donate")]
        return sorted(moves, key=lambda move: _VERBS_IN_ORDER.index(move.partition(" ")[0]))

    def outcomes(self, game: Game, move: str) -> Iterator[Game]:
        verb, _, die = move.partition(" ")
        if verb == "mine":
            return self._dug(game, move, int(die))
        if verb == "card":
            return self._drawn(game, move)
        later = after(game, move)
        return iter([later]) if later.result is None else self._reckoned(game, move)

    def replies(self, game: Game) -> Iterator[Game]:
        raise TooWide

    def themes(self, line: list[str]) -> set[str]:
        words = [move.split() for move in line]
        themes = {word[1] if word[0] == "play" else word[0] for word in words} - {"end", "pass", "donate"}
        return themes | {card for word in words for card in ("row", "free") if card in word}

    def essence(self, view: Json) -> Json:
        """No proof goes past a shuffle of the discards."""
        return view | {"discard": sorted(view["discard"])}

    def _dug(self, game: Game, move: str, die: int) -> Iterator[Game]:
        bag = Counter[str](game.view(self.seat)["bag"])
        for stones in combinations_with_replacement(STONE_NAMES, min(die, bag.total())):
            if Counter(stones) <= bag:
                dig = game.copy()
                dig._await([ChanceOutcome(STONES, [STONE_NAMES.index(stone) for stone in stones])])
                dig.play(move)
                yield dig

    def _drawn(self, game: Game, move: str) -> Iterator[Game]:
        view, arranger = game.view(self.seat), Arranger(game, self.seat)
        if not view["deck_size"]:
            raise TooWide
        # An unseen Collapse is in the deck, so a deck of one card holds nothing else.
        only_collapse = view["deck_size"] == arranger.unseen["collapse"]
        for card in sorted(arranger.unseen, key=lambda card: (card != "collapse", _points(card), card)):
            if card == "collapse" or not only_collapse:
                yield after(arranger.deal([card]), move)

    def _reckoned(self, game: Game, move: str) -> Iterator[Game]:
        """Each rival at their best against the rest at their meanest, and then all at their most generous.

        Whoever can beat the seat does so in the first, and if it can be out, it is in the last.
        Under a favour, one rival may outgive the seat while another outscores it, so that is tried too.
        """
        arranger, chests = Arranger(game, self.seat), game.view(self.seat)["known"]["chests"]
        rivals = [rival for rival in range(game.players) if rival != self.seat]
        best = sorted(arranger.unseen.elements(), key=lambda card: (card == "collapse", -_points(card), card))
        generous = {rival: chests[rival]["most"] for rival in rivals}
        has_favour = full_rules(game.position())["queen_favour"] > 0
        for rival in rivals:
            hands = {rival: best[: arranger.hidden_in_hand(rival)]}
            gifts = {other: chests[other]["most" if other == rival else "least"] for other in rivals}
            yield after(arranger.deal(hands=hands, chests=gifts), move)
            if has_favour:
                yield after(arranger.deal(hands=hands, chests=generous), move)
        yield after(arranger.deal(chests=generous), move)


def _points(card: str) -> int:
    return points_of(CARD_NAMES.index(card))
