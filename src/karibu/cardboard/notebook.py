"""A game that is being followed: its entries, how far they hold, and the ways to add to and mend them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple, Self

from karibu.cardboard.prompts import prompts_of
from karibu.engine.arguments import bounded
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game
from karibu.engine.generator import seeded
from karibu.engine.line import Line
from karibu.engine.recordlines import split
from karibu.engine.replay import seat_entries
from karibu.engine.seatrecord.entries import Entry, Missing, Setting, entries_in
from karibu.engine.seatrecord.follower import Follower, Unexplained
from karibu.engine.seatrecord.secrets import start_view
from karibu.engine.state import NOBODY, Json, State
from karibu.games.registry import rulebook_named
from karibu.games.starting import from_position, new_game
from karibu.table.names import MOST_NAME_CHARACTERS, plain_text
from karibu.table.records import seats_tagged

MOST_ENTRIES = 3000
# Changed rules can leave both players nothing but forced moves, for ever.
_MOST_UNASKED = 40
# The same entries always give the same game, and so the same hints and review.
DEALING = seeded(0)


class Assumption(NamedTuple):
    """A rival's move that was entered unasked, and those that may replace it."""

    place: int
    view: Json
    others: list[str]


class Notebook:
    """The entries before `place` hold. One at `place` lacks something or breaks a rule: see `stop`.

    Those after it wait, and are tried again after each change. A change that is refused changes nothing.
    """

    def __init__(self, setting: Setting, entries: Sequence[Entry], until: int | None = None) -> None:
        """`until` is the place of an entry to stop at, in order to mend the game there."""
        _check_length(entries)
        self.prompts = prompts_of(setting.rulebook.name)
        self.follower = Follower(setting)
        self.entries = list(entries)
        self.stop: InvalidInput | None = None
        self.game: Game | None = None
        """One of the games that fit the entries that hold. Only the seat's own view of it means anything."""
        self._follow(until)

    @classmethod
    def new(cls, game: str, names: Sequence[str | None], seat: int, rules: str | Json | None = None) -> Self:
        """`names` are the players', from the one who starts."""
        sample = new_game(game, len(names), rules=rules)
        tags = {
            f"seat-{place}": f"person:{plain_text(name, MOST_NAME_CHARACTERS) if name else ''}"
            for place, name in enumerate(names)
        }
        rulebook, viewer = sample._rulebook, bounded(seat, "seat", 0, len(names) - 1)
        return cls(Setting(rulebook, rulebook.rules_of(sample._state), len(names), viewer, tags), [Entry()])

    @classmethod
    def read(cls, record: str | bytes, until: int | None = None) -> Self:
        header, body = split(record)
        if "seat" not in header.settings or "game" not in header.settings:
            raise InvalidInput("cardboard-not-a-seats-record")
        return cls(*seat_entries(rulebook_named(header.settings["game"].text.lower()), header, body), until)

    @property
    def setting(self) -> Setting:
        return self.follower.setting

    @property
    def place(self) -> int:
        return len(self.follower.tried)

    @property
    def names(self) -> list[str | None]:
        return [seat.name if seat else None for seat in seats_tagged(self.setting.tags, self.setting.players)]

    def view(self) -> Json | None:
        """None until the set-up is complete."""
        return None if self.game is None else self.game.view(self.setting.seat)

    def options(self) -> list[str]:
        """The moves that may be entered at `place`."""
        return self.follower.trial.options(self.follower.state) if self.place else []

    def position(self) -> Json:
        """How the table stands, for `set_table` to take back with changes. Unknown cards are only counted.

        A game that is over is set right before its last move, so that it is scored afresh.
        """
        if self._is_over():
            return Notebook(self.setting, self.entries, self.place - 1).position()
        view = self.view()
        if view is None:
            raise InvalidInput("cardboard-not-set-up")
        position = self.setting.rulebook.position(self.follower.state)
        self.prompts.forget_stand_ins(position, view)
        return position

    def text(self) -> str:
        """A seat's record of all entries. `karibu.replay` reads it unless there is a `stop`."""
        return self.setting.text() + "".join(entry.text() for entry in self.entries)

    def assumption(self) -> Assumption | None:
        """The latest one, if nothing but forced moves has been entered since."""
        last = self.place if isinstance(self.stop, Missing) else self.place - 1
        for place in range(last, 0, -1) if last == len(self.entries) - 1 else ():
            state, entry = self.follower.tried[place - 1].state, self.entries[place]
            options = self.follower.trial.options(state)
            if entry.move != self._unasked(state, options) or (entry.facts and place < self.place):
                break
            if len(options) > 1:
                return Assumption(
                    place, self._view_of(state), [move for move in options if move != entry.move]
                )
        return None

    def enter(self, lines: Sequence[str], place: int | None = None, *, replacing: bool = False) -> None:
        """Put a record's lines before an entry, or in its stead. By default that is the one at `place`."""
        body = [Line(number, " ".join(line.split())) for number, line in enumerate(lines, 1) if line.strip()]
        try:
            start, *new = entries_in(self.setting.rulebook, body, 0)
        except InvalidInput as error:
            raise InvalidInput(error.code, **error.values) from None
        if start != Entry() or not new:
            raise InvalidInput("cardboard-no-move")
        at = self._reached(place, least=1)
        self._splice(at, self._end_of(at) if replacing else at, new)

    def answer(self, names: Sequence[str]) -> None:
        """Give the next names that the entry at `place` lacks."""
        if not isinstance(self.stop, Missing):
            raise InvalidInput("cardboard-nothing-asked")
        entry = self.entries[self.place].with_fact(self.stop.word, [*self.stop.given, *names])
        self._splice(self.place, self.place + 1, [entry])

    def ask_again(self, place: int) -> None:
        """Forget the cards, dice or stones that came with an entry."""
        at = self._reached(place, most=len(self.entries) - 1)
        self._splice(at, at + 1, [replace(self.entries[at], facts={})])

    def drop(self, place: int, *, onwards: bool = False) -> None:
        at = self._reached(place, least=1, most=len(self.entries) - 1)
        self._splice(at, len(self.entries) if onwards else self._end_of(at), [])

    def take_back(self) -> None:
        """Undo the latest thing that was entered, with all that was entered unasked after it."""
        if self.place < len(self.entries) - 1:
            return self._splice(len(self.entries) - 1, len(self.entries), [])
        for place in range(len(self.entries) - 1, -1, -1):
            if place and not self._was_unasked(place):
                return self.drop(place, onwards=True)
            if self._was_answered(place):
                return self._splice(place, len(self.entries), [replace(self.entries[place], facts={})])
        raise InvalidInput("cardboard-nothing-to-undo")

    def set_table(self, position: Json) -> None:
        """Go on from a position, as far as the seat sees it. Entries that were waiting are given up."""
        game, setting = from_position(position, seed=0), self.setting
        if game.name != setting.rulebook.name:
            raise InvalidInput("cardboard-other-game")
        if game._rulebook.rules_of(game._state).full() != setting.rules.full():
            raise InvalidInput("cardboard-other-rules")
        if game.players != setting.players:
            raise InvalidInput("record-wrong-players", players=game.players)
        mine = position["players"][setting.seat]
        if len(mine.get("hand", ())) < len(game.view(setting.seat)["players"][setting.seat]["hand"]):
            # They would be dealt at random, and shown to the player as their own.
            raise InvalidInput("cardboard-own-cards-unknown")
        entry = Entry(view=start_view(setting.rulebook, game._state, setting.seat))
        # A view that was never played from is of no use to anybody.
        place = self.place - self._is_over()
        is_spare = place > 0 and self.entries[place - 1].view is not None
        self._splice(place - is_spare, len(self.entries), [entry])

    def view_for_hint(self) -> Json:
        """It marks the record as assisted."""
        view = self.view()
        if view is None or not view["legal_moves"] or isinstance(self.stop, Missing):
            raise InvalidInput("cardboard-not-my-move")
        self.follower.setting = replace(self.setting, assisted=True)
        return view

    def _is_over(self) -> bool:
        return self.game is not None and self.game.result is not None

    def _reached(self, place: int | None, least: int = 0, most: int = MOST_ENTRIES) -> int:
        most = min(most, self.place)
        if most < least:
            raise InvalidInput("cardboard-too-soon")
        if place is not None and not least <= place <= most:
            raise InvalidInput("cardboard-no-such-entry", least=str(least), most=str(most))
        return self.place if place is None else place

    def _end_of(self, place: int) -> int:
        """The place after an entry and those that were entered unasked because of it."""
        end = place + 1
        while end <= min(self.place, len(self.entries) - 1) and self._was_unasked(end):
            if self._was_answered(end):
                break
            end += 1
        return end

    def _splice(self, start: int, end: int, new: list[Entry]) -> None:
        with self._all_or_nothing():
            self.entries[start:end] = new
            _check_length(self.entries)
            del self.follower.tried[start:]
            later = len(self.entries) - start - len(new)
            self._follow(None, new=range(start, start + len(new)))
            if (
                self.stop
                and not isinstance(self.stop, Missing)
                and new
                and self.place < len(self.entries) - later
            ):
                raise self.stop

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        kept = self.entries[:], self.follower.tried[:], self.stop, self.game
        try:
            yield
        except InvalidInput:
            self.entries, self.follower.tried, self.stop, self.game = kept
            raise

    def _follow(self, until: int | None, new: range = range(0)) -> None:
        self.stop, spare = None, _MOST_UNASKED
        while self.place != until:
            self.stop = self._take_next()
            if self.stop or self.place == len(self.entries):
                is_due = spare and self.place != until and self.place not in new
                if not (is_due and self._enter_unasked()):
                    break
                spare -= 1
        self.game = None
        while self.place and self.game is None:
            try:
                self.game = self.follower.game(DEALING)
            except Unexplained as error:
                self.stop = error
                del self.follower.tried[error.place :]

    def _take_next(self) -> InvalidInput | None:
        if self.place < len(self.entries):
            try:
                self.follower.take(self.entries[self.place])
            except InvalidInput as error:
                if isinstance(error, Missing) and self.place:
                    self.entries[self.place] = replace(
                        self.entries[self.place], seat=int(self.follower.state.to_move)
                    )
                return error
            self.entries[self.place - 1] = self.follower.tried[-1].entry
        return None

    def _enter_unasked(self) -> bool:
        """Enter a forced or an assumed move, unless the entry that waits was meant in its place."""
        if not self.place or isinstance(self.stop, Missing):
            return False
        state, options = self.follower.state, self.options()
        move, seat = self._unasked(state, options), int(state.to_move)
        if move is None:
            return False
        if self.stop:
            waiting = self.entries[self.place]
            if waiting.view is not None:
                return False
            if waiting.seat in (None, seat) and not self._fits_after(Entry(seat, move), waiting):
                return False
        self.entries.insert(self.place, Entry(seat, move))
        return True

    def _fits_after(self, first: Entry, second: Entry) -> bool:
        trial = self.follower.trial
        try:
            between = trial.of_move(self.follower.state, first).state
            with suppress(Missing):
                trial.of_move(between, second)
        except (IllegalMove, InvalidInput):
            return False
        return True

    def _unasked(self, state: State, options: list[str]) -> str | None:
        if len(options) == 1:
            return options[0]
        if state.to_move in (NOBODY, self.setting.seat):
            return None
        return self.prompts.assumed(self._view_of(state), options)

    def _was_unasked(self, place: int) -> bool:
        state = self.follower.tried[place - 1].state
        return self.entries[place].move == self._unasked(state, self.follower.trial.options(state))

    def _was_answered(self, place: int) -> bool:
        """Whether an entry has facts that had to be asked for."""
        entry, trial = self.entries[place], self.follower.trial
        if not entry.facts:
            return False
        try:
            bare = replace(entry, facts={})
            trial.of_move(self.follower.tried[place - 1].state, bare) if place else trial.of_set_up(bare)
        except Missing:
            return True
        except (IllegalMove, InvalidInput):
            return False
        return False

    def _view_of(self, state: State) -> Json:
        seat = self.setting.seat
        return self.setting.rulebook.view(state, seat) | {"seat": seat, "to_move": int(state.to_move)}


def _check_length(entries: Sequence[Entry]) -> None:
    if len(entries) > MOST_ENTRIES:
        raise InvalidInput("seat-record-too-long", most=MOST_ENTRIES)
