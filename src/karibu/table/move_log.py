"""A table's moves, each with its step. A new move costs the same however long the game is."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from karibu.engine.game import Game
from karibu.engine.record import header_text
from karibu.engine.state import Json
from karibu.engine.steps import Step, follow_step, past_steps, play_step
from karibu.games.starting import guide

RECENT = 8
"""The game is kept as it stood after each of the last so many moves."""

Mark = Literal["continues", "stand-in", "missed"]
"""Made along with the move before; made by a bot for a person; or a reaction that the clock passed up."""

# Looking back needs no `assisted` or `undone` lines, and the real header is slow to read at every move.
_BARE_HEADER = "karibu-record 1\n"


class Origin(NamedTuple):
    """How a move came to be made, which a record does not say."""

    version: int
    chosen: bool = False
    """Whether a person picked it from several."""
    mark: Mark | None = None


class Played(NamedTuple):
    origin: Origin
    step: Step


@dataclass(frozen=True, slots=True)
class MoveLog:
    """It never changes, and nobody plays on its games."""

    header: str
    moves: tuple[Played, ...]
    games: tuple[Game, ...]
    """The last is the present one."""
    characters: int
    """The length of the moves' part of the record."""
    _views: dict[int | None, Json] = field(default_factory=dict, init=False, compare=False)
    _guides: dict[int | None, Json] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, game: Game, origins: Iterable[Origin]) -> Self:
        return cls._whole(game, tuple(map(Played._make, zip(origins, past_steps(game), strict=True))))

    @classmethod
    def _whole(cls, game: Game, moves: tuple[Played, ...]) -> Self:
        return cls(header_text(game), moves, (game,), sum(len(played.step.lines) for played in moves))

    @property
    def game(self) -> Game:
        return self.games[-1]

    def after(self, move: str, origin: Origin) -> Self:
        game = self.game.copy()
        step = play_step(game, move)
        # Chance that was undone waits in the header until a move uses it.
        header = header_text(game) if "\nundone " in self.header else self.header
        return self._extended(header, Played(origin, step), game)

    def following(self, header: str, lines: str, origin: Origin) -> Self:
        """After a move that another process has made, and stored with that header."""
        game = self.game.copy()
        return self._extended(header, Played(origin, follow_step(game, lines, header)), game)

    def cut_to(self, move_count: int) -> Self:
        game = self.game.copy()
        game.undo(len(self.moves) - move_count)
        return self._whole(game, self.moves[:move_count])

    def as_assisted(self) -> Self:
        game = self.game.copy()
        game.assisted = True
        return replace(self, header=header_text(game), games=(*self.games[:-1], game))

    def apart(self) -> Self:
        """A copy for another thread: even looking at a game writes to its scratch space."""
        return replace(self, games=tuple(game.copy() for game in self.games))

    def lines(self) -> str:
        return "".join([played.step.lines for played in self.moves])

    def events(self, seat: int | None, since: int = 0, until: int | None = None) -> list[Json]:
        return [event for played in self.moves[since:until] for event in played.step.events(seat)]

    def is_recent(self, move_count: int) -> bool:
        """Whether the game as it stood then can be had with no replay."""
        return len(self.moves) - move_count < len(self.games)

    def looking_back(self, move_counts: range) -> Iterator[Game]:
        """The game after each of a run of moves, with one replay at most. Look at each before the next."""
        game = None
        for count in move_counts:
            if self.is_recent(count):
                yield self.games[count - len(self.moves) - 1]
                continue
            if game is None:
                game = self.game.at(count)
            else:
                follow_step(game, self.moves[count - 1].step.lines, _BARE_HEADER)
            yield game

    def view(self, seat: int | None) -> Json:
        """A seat's present view, not to be changed. It is asked for often, so it is kept."""
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def guide(self, seat: int | None) -> Json:
        if seat not in self._guides:
            self._guides[seat] = guide(self.view(seat))
        return self._guides[seat]

    def moves_known_at(self, version: int) -> int:
        """How many of the moves that stand now had been made by that version."""
        return bisect_right(self.moves, version, key=lambda played: played.origin.version)

    def last_decision(self, seats: list[int]) -> int:
        """The number of the last move that a person chose at one of the seats, or 0."""
        for origin, step in reversed(self.moves if seats else ()):
            if origin.chosen and step.seat in seats:
                return step.number
        return 0

    def whole_up_to(self, move_count: int) -> int:
        """The most moves, up to so many, that can stay without parting moves that were made as one."""
        while self.moves[move_count].origin.mark == "continues":
            move_count -= 1
        return move_count

    def is_unseen_since(self, move_count: int) -> bool:
        """Whether the later moves were all one seat's, and showed nothing that was hidden."""
        seat = self.moves[-1].step.seat
        return all(step.seat == seat and not step.revealing for _, step in reversed(self.moves[move_count:]))

    def marked(self, mark: Mark, since: int) -> list[Step]:
        return [step for origin, step in self.moves[since:] if origin.mark == mark]

    def _extended(self, header: str, played: Played, game: Game) -> Self:
        games = (*self.games, game)[-RECENT:]
        return type(self)(header, (*self.moves, played), games, self.characters + len(played.step.lines))
