"""Jambo's puzzles: win the last turn, or close the game in this one."""

from collections import Counter
from collections.abc import Iterator

from karibu.coach.practice import after
from karibu.coach.puzzles.goal import Goal, TooWide
from karibu.coach.shapes import Reason
from karibu.engine.cardset import listed
from karibu.engine.game import Game
from karibu.engine.state import NOBODY, Json, State
from karibu.games.arranging import Arranger
from karibu.games.jambo.guide import family
from karibu.games.jambo.rulebook import RULEBOOK
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.steps import NO_STEP
from karibu.games.starting import guide

_REACTIONS = RULEBOOK.reactions()
# An auction, or a whole hand that comes to light, has more outcomes than a proof can go through.
_TOO_WIDE = {"traveling-merchant", "arabian-merchant", "hyena", "ape"}
_VERBS_IN_ORDER = {"end": 0, "sell": 1, "buy": 2, "draw": 4}
_GOLD_TO_FIND = range(6, 32)
_FEWEST_ACTIONS = 4
_MOST_CARDS = 7


class JamboGoal(Goal):
    easy_margin = 3

    def __init__(self, start: Json) -> None:
        super().__init__(start)
        self._rival = 1 - self.seat
        self._closed = start["closer"] is not None
        self._goal_gold: int = RULEBOOK.values.of(start).full()["goal_gold"]
        self._first_target = self._target(start)

    @staticmethod
    def is_candidate(state: State) -> bool:
        assert isinstance(state, JamboState)
        if state.step != NO_STEP or state.actions < _FEWEST_ACTIONS:
            return False
        target = state.rules.goal_gold if state.closer == NOBODY else state.rival.gold
        if target - state.active.gold not in _GOLD_TO_FIND:
            return False
        hand = listed(state.active.hand, state.rules.cards.names)
        return 2 <= len(hand) <= _MOST_CARDS and _TOO_WIDE.isdisjoint(hand) and not state.active.foreseen

    @staticmethod
    def is_one_press(view: Json) -> bool:
        batches = guide(view)["batches"] if view["pending"] else []
        return all(batch["count"] == 1 and not batch["done"] for batch in batches)

    @staticmethod
    def stage(view: Json) -> int:
        rules = RULEBOOK.values.of(view).full()
        gained = max(player["gold"] for player in view["players"]) - rules["start_gold"]
        third: int = 3 * gained // (rules["goal_gold"] - rules["start_gold"])
        return 3 if view["closer"] is not None else min(2, max(0, third))

    @staticmethod
    def idea(view: Json, line: list[str]) -> str:
        if choice := view["pending"]:
            return str(choice["card"] if choice["step"] not in ("store", "make-room") else choice["step"])
        words = [move.partition(" ") for move in line]
        return next((thing for verb, _, thing in words if verb in ("play", "use")), words[0][0])

    @property
    def name(self) -> str:
        return "win" if self._closed else "close"

    def task(self) -> Reason:
        return Reason(code=f"page-puzzle-jambo-{self.name}-task", values={"target": self._first_target})

    def margin(self, view: Json) -> int | None:
        if view["active"] == self.seat and not view["over"]:
            return None
        return int(view["players"][self.seat]["gold"]) - self._target(view)

    def failure(self, margin: int) -> Reason:
        return Reason(code="page-puzzle-jambo-short", values={"short": -margin})

    def options(self, view: Json) -> list[str]:
        return sorted(view["legal_moves"], key=lambda move: _VERBS_IN_ORDER.get(move.partition(" ")[0], 3))

    def outcomes(self, game: Game, move: str) -> Iterator[Game]:
        later = after(game, move)
        if not self._cards_seen(later):
            return iter([later])
        return self._drawn(Arranger(game, self.seat), move, [])

    def replies(self, game: Game) -> Iterator[Game]:
        step = game.view(self.seat)["pending"]["step"]
        if step not in (*_REACTIONS, "discard"):
            for move in game.legal_moves():
                yield from self.outcomes(game, move)
            return
        tried = set()
        if step in _REACTIONS:
            tried.add("pass")
            yield after(game, "pass")
        arranger = Arranger(game, self.seat)
        # The rival's own hand is tried too, for the cards that are known to be in it.
        cards = [card for card in sorted(arranger.unseen) if step in (card, "discard")]
        hands = [[card] for card in cards] if arranger.hidden_in_hand(self._rival) else []
        for hand in hands or [[]]:
            dealt = arranger.deal(hands={self._rival: hand})
            for move in dealt.legal_moves():
                if move not in tried:
                    tried.add(move)
                    yield after(dealt, move)

    def themes(self, line: list[str]) -> set[str]:
        words = [move.partition(" ") for move in line]
        cards = {thing for verb, _, thing in words if verb in ("play", "use")}
        return cards | {verb for verb, _, _ in words if verb == "buy"}

    def essence(self, view: Json) -> Json:
        """No proof goes past a shuffle of the discards, but a Mask can take the top one."""
        top = view["discard"][:1] if view["phase"] == "start" else None
        return view | {"discard": [sorted(view["discard"]), top]}

    def _target(self, view: Json) -> int:
        return int(view["players"][self._rival]["gold"]) if self._closed else self._goal_gold

    def _drawn(self, arranger: Arranger, move: str, top: list[str]) -> Iterator[Game]:
        """The deck is settled a card at a time, since the Supplies decide by each whether to go on."""
        later = after(arranger.deal(top), move)
        if self._cards_seen(later) <= arranger.foreseen + len(top):
            yield later
            return

        def usefulness(card: str) -> tuple[bool, bool, str]:
            return card not in _REACTIONS or move == "use supplies", family(card) != "ware", card

        for card in sorted(arranger.unseen - Counter(top), key=usefulness):
            yield from self._drawn(arranger, move, [*top, card])

    def _cards_seen(self, game: Game) -> int:
        """How many cards of the deck the last move showed to the seat."""
        seen = 0
        for event in game.events(self.seat, game.move_count - 1):
            code, mine = event["code"], event["seat"] == self.seat
            if code == "shuffle" or (code in ("show-hand", "pool-hand") and not mine and event["count"]):
                raise TooWide
            if code == "reveal" or (code in ("look", "draw", "peek") and mine):
                seen += event.get("count", 1)
        return seen
