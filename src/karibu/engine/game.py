"""A game in play: the one gate for moves, and the object that programs hold."""

import pkgutil
import signal
from collections.abc import Mapping
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from karibu.engine import recordwriter
from karibu.engine.arguments import bounded
from karibu.engine.chance import Chance
from karibu.engine.errors import IllegalMove
from karibu.engine.generator import UNSEEDED, Generator, freshly_seeded, seeded
from karibu.engine.history import ChanceOutcome, History, PastMove
from karibu.engine.moves import NO_MOVE, Move, Moves
from karibu.engine.result import Result
from karibu.engine.rulebook import Rulebook
from karibu.engine.settled_chance import Recorded, Undone
from karibu.engine.spelling import nearest, quoted
from karibu.engine.state import NOBODY, Json, Note, Rules, State

_ENDLESS: Final = 1 << 62
_MOVES_BETWEEN_SIGNALS: Final = 1 << 20
# Each takes a line of a record's header, which has a limit.
_MOST_UNDONE: Final = 1000


@final
@mypyc_attr(acyclic=True)
class Game:
    """A game of Jambo or Livingstone. Make one with `new_game`, `from_position`, `from_view` or `replay`."""

    def __init__(self, rulebook: Rulebook, state: State, history: History, start: State | None) -> None:
        self._rulebook = rulebook
        self._state = state
        self._history = history
        # The position that the history starts from; None if it starts with the usual set-up.
        self._start = start
        self._move_count: i64 = 0
        self._moves: Moves | None = None
        self.assisted = False

    @property
    def name(self) -> str:
        """Which game this is."""
        return self._rulebook.name

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._rulebook.players_of(self._state)

    @property
    def move_count(self) -> int:
        """How many moves have been made."""
        return self._move_count

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None once the game is over."""
        seat = self._state.to_move
        return None if seat == NOBODY else int(seat)

    @property
    def result(self) -> Result | None:
        """How the game came out, or None until it is over."""
        return self._rulebook.result(self._state) if self._state.to_move == NOBODY else None

    def legal_moves(self) -> list[str]:
        """The moves of the seat to move."""
        if self._state.to_move == NOBODY:
            return []
        # The scratch list is taken away while it is in use, so another thread that reads makes its own.
        moves = self._moves
        self._moves = None
        if moves is None:
            moves = Moves()
        moves.clear()
        notation = self._rulebook.notation
        self._rulebook.list_moves(self._state, moves)
        texts = [notation.text(moves.at(place)) for place in range(moves.size)]
        self._moves = moves
        return texts

    def play(self, move: object) -> None:
        """Make a move, given as text. An illegal one raises IllegalMove, and changes nothing."""
        self._make(self._checked(move))

    def playout(self, seed: object = None, limit: object = None) -> int:
        """Play uniformly random moves to the end, or until `limit` are made, and return how many."""
        most: i64 = _ENDLESS if limit is None else bounded(limit, "limit", 0, _ENDLESS)
        chance = self._state.chance
        own = chance.generator
        if seed is None and own != UNSEEDED:
            return self._play_randomly(most)
        chance.generator = freshly_seeded() if seed is None else seeded(seed)
        try:
            return self._play_randomly(most)
        finally:
            chance.generator = own

    def view(self, seat: object) -> Json:
        """What a seat knows, and no more. `view(None)` is a spectator's."""
        viewer = self._viewer(seat)
        view = self._rulebook.view(self._state, NOBODY if viewer is None else viewer)
        view["edition"] = self._rulebook.rules_of(self._state).edition
        view["seat"] = viewer
        view["to_move"] = self.to_move
        view["legal_moves"] = self.legal_moves() if viewer == self.to_move else []
        result = self.result
        view["result"] = None if result is None else vars(result)
        return view

    def events(self, seat: object, since: object = 0) -> list[Json]:
        """What happened after the first `since` moves, as a seat saw it."""
        viewer = self._viewer(seat)
        number = bounded(since, "since", 0, _ENDLESS)
        events: list[Json] = []
        for notes in self._notes_since(number):
            number += 1
            events += self._rulebook.narrator.events(notes, number, viewer)
        return events

    def history(self) -> list[tuple[int, str]]:
        """Every move so far, with its seat. This is no view: it shows the size of each gift."""
        notation = self._rulebook.notation
        return [(int(made.seat), notation.text(made.move)) for made in self._history.moves()[1:]]

    def position(self) -> Json:
        """The whole state, secrets included."""
        return self._rulebook.position(self._state)

    def record(self, seat: object = None) -> str:
        """The game so far, as text that `replay` reads. A `seat`'s has `?` for what it did not see."""
        viewer = self._viewer(seat)
        if viewer is None:
            return self._header_text({}) + self._moves_text(0)
        text: str = pkgutil.resolve_name("karibu.engine.seatrecord.writer:seat_record")(self, viewer)
        return text

    def copy(self) -> "Game":
        """An independent game, with a copy of a seeded generator."""
        history = self._history.branch()
        own = self._state.chance
        chance = Chance(own.generator, history)
        if own.settled is not None:
            chance.settled = Undone(own.settled.outcomes)
        twin = Game(self._rulebook, self._state.copy(chance), history, self._start)
        twin._move_count = self._move_count
        twin.assisted = self.assisted
        return twin

    def at(self, move_count: object) -> "Game":
        """An independent game, as this one stood after so many moves."""
        kept = bounded(move_count, "move_count", 0, self._move_count)
        return self._rebuilt(self._history.moves()[: kept + 1])

    def undo(self, count: object = 1) -> None:
        """Take back moves. Chance will fall as it did; if anything was learnt, the game is `assisted`."""
        cut = bounded(count, "count", 0, self._move_count)
        if cut == 0:
            return
        past = self._history.moves()
        if cut > self.free_undos(int(past[-1].seat)):
            self.assisted = True
        undone = [outcome for made in past[-cut:] for outcome in made.outcomes] + self._undone()
        earlier = self._rebuilt(past[:-cut])
        self._state, self._history, self._move_count = earlier._state, earlier._history, earlier._move_count
        self._await(undone[:_MOST_UNDONE])

    def free_undos(self, seat: object) -> int:
        """How many of the last moves were this seat's own, and showed nothing that was hidden."""
        viewer = self._viewer(seat)
        past = self._history.moves()
        own = 0
        while own < len(past) - 1 and past[-1 - own].seat == viewer and not past[-1 - own].outcomes:
            own += 1
        free = 0
        for notes in self._notes_since(self._move_count - own):
            free = 0 if self._rulebook.narrator.reveals(notes) else free + 1
        return free

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        stage = "over" if self.to_move is None else f"seat {self.to_move} to move"
        return f"<{self.name} for {self.players}, after {self.move_count} moves, {stage}>"

    def __str__(self) -> str:
        """The open table, as the terminal draws it."""
        text: str = pkgutil.resolve_name("karibu.drawing:as_text")(self)
        return text

    def _repr_svg_(self) -> str | None:
        """The open table as a picture, for a notebook."""
        svg: str | None = pkgutil.resolve_name("karibu.drawing:as_svg")(self)
        return svg

    def _header_text(self, tags: Mapping[str, str]) -> str:
        rulebook = self._rulebook
        return (
            recordwriter.settings_text(rulebook, self._state, self._start, tags)
            + recordwriter.undo_text(rulebook, self.assisted, self._undone())
            + recordwriter.outcomes_text(rulebook, self._history.opening())
        )

    def _moves_text(self, since: int) -> str:
        return "".join(
            [recordwriter.move_text(self._rulebook, made) for made in self._history.moves()[since + 1 :]]
        )

    def _checked(self, text: object) -> Move:
        if self._state.to_move == NOBODY:
            raise IllegalMove("game-over")
        move: Move = self._rulebook.notation.parse(text) if isinstance(text, str) else NO_MOVE
        if move == NO_MOVE:
            typed = quoted(text)
            raise IllegalMove("unknown-move", typed=typed, meant=nearest(typed, self.legal_moves()[:200]))
        if not self._rulebook.allows(self._state, move, self._cleared_moves()):
            raise self._rulebook.refusal(self._state, move)
        return move

    def _make(self, move: Move) -> None:
        self._history.add_move(self._state.to_move, move)
        self._move_count += 1
        self._rulebook.apply(self._state, move)

    def _make_as_recorded(self, move: Move, outcomes: list[ChanceOutcome]) -> None:
        settled = Recorded(outcomes)
        self._state.chance.settled = settled
        self._make(move)
        self._state.chance.settled = None
        settled.check_spent()

    def _play_randomly(self, most: i64) -> int:
        rulebook, state, chance, moves = (
            self._rulebook,
            self._state,
            self._state.chance,
            self._cleared_moves(),
        )
        made: i64 = 0
        while made < most and state.to_move != NOBODY:
            moves.clear()
            rulebook.list_moves(state, moves)
            self._make(moves.at(chance.pick(moves.size)))
            made += 1
            if made & (_MOVES_BETWEEN_SIGNALS - 1) == 0:
                _let_signals_in()
        return made

    def _cleared_moves(self) -> Moves:
        """Scratch space, for calls that change the game. Those that only read it may run in any thread."""
        moves = self._moves
        if moves is None:
            moves = self._moves = Moves()
        moves.clear()
        return moves

    def _viewer(self, seat: object) -> int | None:
        return None if seat is None else bounded(seat, "seat", 0, self.players - 1)

    def _undone(self) -> list[ChanceOutcome]:
        settled = self._state.chance.settled
        return [] if settled is None else settled.outcomes

    def _await(self, undone: list[ChanceOutcome]) -> None:
        self._state.chance.settled = Undone(undone) if undone else None

    def _rebuilt(self, past: list[PastMove]) -> "Game":
        rulebook, generator, start = self._rulebook, self._state.chance.generator, self._start
        if start is None:
            game = set_up(rulebook, rulebook.rules_of(self._state), self.players, generator, past[0].outcomes)
        else:
            game = resumed(rulebook, start, generator)
        for made in past[1:]:
            game._make_as_recorded(made.move, made.outcomes)
        game.assisted = self.assisted
        return game

    def _notes_since(self, move_count: int) -> list[list[Note]]:
        """Play the later moves again, and keep the notes that each leaves."""
        if move_count >= self._move_count:
            return []
        past = self._history.moves()
        game = self._rebuilt(past[: move_count + 1])
        story: list[list[Note]] = []
        for made in past[move_count + 1 :]:
            notes: list[Note] = []
            game._state.notes = notes
            game._make_as_recorded(made.move, made.outcomes)
            story.append(notes)
        return story


def set_up(
    rulebook: Rulebook, rules: Rules, players: int, generator: Generator, recorded: list[ChanceOutcome] | None
) -> Game:
    """A game from the usual set-up, with fresh chance or a record's."""
    history = History(None, 0, 0)
    chance = Chance(generator, history)
    settled = None if recorded is None else Recorded(recorded)
    chance.settled = settled
    game = Game(rulebook.under(rules), rulebook.set_up(rules, players, chance), history, None)
    chance.settled = None
    if settled is not None:
        settled.check_spent()
    return game


def resumed(rulebook: Rulebook, start: State, generator: Generator) -> Game:
    """A game that starts from a position."""
    history = History(None, 0, 0)
    return Game(
        rulebook.under(rulebook.rules_of(start)), start.copy(Chance(generator, history)), history, start
    )


def _let_signals_in() -> None:
    # Compiled code never looks for Ctrl-C, and changed rules can make a game all but endless.
    signal.getsignal(signal.SIGINT)
