"""A study's tree of moves, and the ways to change it."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from karibu.coach.reasons import label
from karibu.coach.shapes import Reason
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.history import ROLL
from karibu.engine.settled_chance import OUTCOME_WORDS
from karibu.games.starting import replay
from karibu.study.walk import Fall, Play, Walk
from karibu.table.names import plain_text
from karibu.table.reactions import PASS

START = 0
MOST_MOVES = 5_000
MOST_TITLE_CHARACTERS = 80
MOST_COMMENT_CHARACTERS = 2_000
# For all comments together, so that the study's record fits in a file that can be opened again.
MOST_COMMENT_BYTES = 200_000

_ROLL = OUTCOME_WORDS[ROLL]
_FIRST_ROLL = re.compile(f"^{_ROLL} (.+)$", re.MULTILINE)


@dataclass
class Node:
    """The table after a move. The first of `children` goes on with its line."""

    id: int
    parent: int | None = None
    play: Play | None = None
    label: Reason | None = None
    forced: bool = False
    """The move is a pass by a seat that had no card to react with."""
    comment: str = ""
    children: list[int] = field(default_factory=list)


@dataclass
class Study:
    """`start` is a record with no moves. A node keeps its id for good, and no id is used twice."""

    start: str
    game: str
    players: int
    seat_tags: dict[str, str] = field(default_factory=dict)
    title: str = ""
    nodes: dict[int, Node] = field(default_factory=lambda: {START: Node(START)})
    next_id: int = START + 1

    def node(self, id: int) -> Node:
        if id not in self.nodes:
            raise InvalidInput("study-no-such-move")
        return self.nodes[id]

    def path(self, id: int) -> list[Node]:
        """The moves that lead to a node, its own included."""
        path, node = [], self.node(id)
        while node.parent is not None:
            path.append(node)
            node = self.nodes[node.parent]
        return path[::-1]

    def main_line(self) -> list[Node]:
        """From the start, which it includes."""
        line = [self.nodes[START]]
        while line[-1].children:
            line.append(self.nodes[line[-1].children[0]])
        return line

    def below(self, id: int) -> Iterator[Node]:
        """A node and all that follows it, each before its children, and those in their order."""
        waiting = [id]
        while waiting:
            node = self.nodes[waiting.pop()]
            yield node
            waiting += reversed(node.children)

    def first_roll(self) -> Fall | None:
        """The dice that were rolled as the game was set up, if any were."""
        found = _FIRST_ROLL.search(self.start)
        return Fall(_ROLL, tuple(found[1].split())) if found else None

    def restarted(self, dice: Sequence[str]) -> "Study":
        """A study with no moves, from the same deal but with another first roll."""
        roll = self.first_roll()
        if roll is None or len(dice) != len(roll.items):
            raise InvalidInput("study-first-roll", count=len(roll.items) if roll else 0)
        self.walk_to(START).require_known(Fall(_ROLL, tuple(dice)))
        start = _FIRST_ROLL.sub(" ".join([_ROLL, *dice]), self.start)
        return Study(replay(start).record(), self.game, self.players, dict(self.seat_tags))

    def walk_to(self, id: int) -> Walk:
        return Walk(replay(self.start)).along(node.play for node in self.path(id) if node.play)

    def play(self, at: int, moves: Sequence[str], *, unopposed: bool = False) -> int:
        """Make moves, and the passes that they force. A move that was made there before falls as it did.

        With `unopposed`, rivals pass whenever they could react.
        """
        walk = self.walk_to(at)
        for move in moves:
            seat = walk.game.to_move
            at = self._past_reactions(self._follow(at, walk, move), walk, seat if unopposed else None)
        return at

    def choose(self, id: int, wanted: Sequence[Fall], *, replace: bool = False) -> int:
        """The node's move with other chance, as a variation. With `replace`, a bare move gives way to it."""
        node = self.node(id)
        if node.parent is None or node.play is None:
            raise InvalidInput("study-at-start")
        walk = self.walk_to(node.parent)
        play = walk.chosen(node.play.move, wanted)
        chosen = self._like(node.parent, play) or self.add(node.parent, walk, play.move, play.falls)
        is_bare = all(not each.comment and (each is node or each.forced) for each in self.below(id))
        if replace and chosen != id and is_bare:
            siblings = self.nodes[node.parent].children
            if siblings.index(chosen) > siblings.index(id):
                siblings.remove(chosen)
                siblings.insert(siblings.index(id), chosen)
            self.cut(id)
        return self._past_reactions(chosen, self.walk_to(chosen), None)

    def add(self, parent: int, walk: Walk, move: str, falls: Sequence[Fall] | None) -> int:
        """Make a move on a walk that stands at `parent`, and hang it there as the last child."""
        if len(self.nodes) > MOST_MOVES:
            raise InvalidInput("study-too-many-moves", most=MOST_MOVES)
        view, forced = walk.game.view(None), _must_pass(walk.game)
        play = walk.make(move, falls)
        node = Node(self.next_id, parent, play, label(view, play.move), forced)
        self.nodes[node.id] = node
        self.nodes[parent].children.append(node.id)
        self.next_id += 1
        return node.id

    def promote(self, id: int, *, to_main_line: bool = False) -> None:
        """Let the node's variation take the place of the line that it left, or of every line above it."""
        for node in reversed(self.path(id)):
            assert node.parent is not None
            siblings = self.nodes[node.parent].children
            if siblings[0] != node.id:
                siblings.remove(node.id)
                siblings.insert(0, node.id)
                if not to_main_line:
                    return

    def cut(self, id: int) -> int:
        """Take away a move and all that follows it. Gives the node before it."""
        parent = self.node(id).parent
        if parent is None:
            raise InvalidInput("study-at-start")
        for node in list(self.below(id)):
            del self.nodes[node.id]
        self.nodes[parent].children.remove(id)
        return parent

    def comment(self, id: int, text: str) -> None:
        if len(text) > MOST_COMMENT_CHARACTERS:
            raise InvalidInput("server-text-too-long", most=MOST_COMMENT_CHARACTERS)
        node = self.node(id)
        tidy = "\n".join(_tidy(line, MOST_COMMENT_CHARACTERS) for line in text.splitlines()).strip()
        others = "".join(other.comment for other in self.nodes.values() if other is not node)
        if len((others + tidy).encode()) > MOST_COMMENT_BYTES:
            raise InvalidInput("study-too-many-comments", kilobytes=MOST_COMMENT_BYTES // 1000)
        node.comment = tidy

    def rename(self, title: str) -> None:
        self.title = _tidy(title, MOST_TITLE_CHARACTERS)

    def encoded(self) -> str:
        """As the server stores it."""
        nodes = [
            [node.id, node.parent, node.play, node.label, node.forced, node.comment]
            for node in self.below(START)
        ]
        return json.dumps(vars(self) | {"nodes": nodes}, separators=(",", ":"))

    @classmethod
    def decoded(cls, text: str) -> Self:
        stored = json.loads(text)
        nodes: dict[int, Node] = {}
        for id, parent, play, *rest in stored["nodes"]:
            falls = tuple(Fall(kind, tuple(items)) for kind, items in play[2]) if play else ()
            nodes[id] = Node(id, parent, play and Play(play[0], play[1], falls), *rest)
            if parent is not None:
                nodes[parent].children.append(id)
        return cls(**stored | {"nodes": nodes})

    def _follow(self, at: int, walk: Walk, move: str) -> int:
        spelt = walk.copy().make(move).move
        for id in self.nodes[at].children:
            if (play := self.nodes[id].play) and play.move == spelt:
                walk.along([play])
                return id
        return self.add(at, walk, spelt, None)

    def _past_reactions(self, at: int, walk: Walk, unopposed: int | None) -> int:
        """Pass for each seat that cannot react, and for every rival of an `unopposed` one."""
        game = walk.game
        while _must_pass(game) or (unopposed not in (None, game.to_move) and _reacts(game)):
            at = self._follow(at, walk, PASS)
        return at

    def _like(self, parent: int, wanted: Play) -> int | None:
        children = (self.nodes[id] for id in self.nodes[parent].children)
        return next((child.id for child in children if child.play and child.play.is_like(wanted)), None)


def _must_pass(game: Game) -> bool:
    return game.legal_moves() == [PASS] and _reacts(game)


def _reacts(game: Game) -> bool:
    return game.to_move is not None and game._rulebook.is_reaction(game.view(None))


def _tidy(line: str, most: int) -> str:
    return unicodedata.normalize("NFC", plain_text(line, most)) if line.strip() else ""
