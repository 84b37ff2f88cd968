"""Reads line after line, enters each in the notebook, and saves it."""

from collections.abc import Callable
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from karibu.cardboard.notebook import Notebook
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.pasted import read_position
from karibu.engine.seatrecord.entries import Missing
from karibu.table.state import HOST, Seat
from karibu.terminal import lookup
from karibu.terminal.board import board_of
from karibu.terminal.coach import decisions_sheet, doubts, hint_sheet
from karibu.terminal.command_line import command_line
from karibu.terminal.follow import sheets
from karibu.terminal.follow.setting_table import changed_position
from karibu.terminal.follow.typing_in import lines_meant, names_meant, phrases
from karibu.terminal.layout import QUIET, warning, words
from karibu.terminal.move_input import MoveInput
from karibu.terminal.phrasing import in_notation, is_quit
from karibu.terminal.saves import SaveFile, read_record
from karibu.terminal.screen import Screen
from karibu.terminal.seats import SeatNames
from karibu.text import say
from karibu.text.figures import figures_in
from karibu.text.wording import folded

_LONGEST_NUMBER = 9


def follow_at(notebook: Notebook, file: SaveFile, screen: Screen) -> None:
    try:
        _FollowLoop(notebook, file, screen).run()
    except (EOFError, KeyboardInterrupt):
        screen.show(Text(words("follow-left"), QUIET))
        screen.show_unbroken(f"  karibu follow {command_line(str(file.shown))}")
        raise
    finally:
        file.close()


class _FollowLoop:
    def __init__(self, notebook: Notebook, file: SaveFile, screen: Screen) -> None:
        self._notebook = notebook
        self._file = file
        self._screen = screen
        self._game = notebook.setting.rulebook.name
        names = [
            words("you") if seat == notebook.setting.seat else name
            for seat, name in enumerate(notebook.names)
        ]
        self._seats = SeatNames([Seat(HOST, name) for name in names])
        self._before: list[str] = []

    def run(self) -> None:
        self._file.write(self._notebook.text())
        self._screen.show(Text(words("follow-first"), QUIET), *self._picture())
        while not is_quit(typed := self._screen.ask(">")):
            before = self._notebook.text()
            try:
                is_change = self._obey(typed)
            except (IllegalMove, InvalidInput) as error:
                self._screen.show(warning(str(error)))
                continue
            if (text := self._notebook.text()) != before:
                self._file.write(text)
                self._before += [before] * is_change
            if is_change:
                self._draw()
        raise EOFError

    def _picture(self) -> list[RenderableType]:
        full = sheets.picture(self._notebook, self._seats, brief=False)
        return full if self._screen.fits(*full) else sheets.picture(self._notebook, self._seats, brief=True)

    def _draw(self) -> None:
        self._screen.turn_page()
        self._screen.show(*self._picture())

    def _obey(self, typed: str) -> bool:
        """Act on a line, and say whether it was a change that can be undone."""
        word, _, rest = typed.partition(" ")
        own = {folded(words(f"follow-word-{name}")): name for name in sheets.OWN_COMMANDS}
        command = own.get(folded(word)) or in_notation(self._game, word).lower()
        changes: dict[str, Callable[[str], None]] = {
            "also": self._also,
            "mend": self._mend,
            "insert": self._insert,
            "drop": lambda rest: self._notebook.drop(_numbered(rest)[0]),
            "set": self._set,
        }
        figures = figures_in(self._notebook.setting.rules.full())
        others: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "hint": self._hint,
            "review": self._review,
            "list": self._list,
            "log": self._list,
            "table": self._draw,
            "help": lambda: self._screen.show_in_pages(*sheets.commands()),
            "rules": lambda: self._screen.show_in_pages(*lookup.rules(self._game, rest, figures)),
        }
        if command in others or not (typed or isinstance(self._notebook.stop, Missing)):
            others.get(command, self._draw)()
            return False
        if command in changes:
            changes[command](rest)
        else:
            self._enter(typed)
        return True

    def _enter(self, typed: str) -> None:
        notebook, view = self._notebook, self._notebook.view()
        if isinstance(stop := notebook.stop, Missing):
            notebook.answer(names_meant(self._game, typed, stop, notebook.prompts.asked(view, stop)))
        elif view and notebook.game and view["legal_moves"]:
            menu = board_of(view, self._seats).menu()
            if move := MoveInput(notebook.game, menu, self._screen).chosen(typed):
                notebook.enter([move])
        else:
            notebook.enter(self._lines(typed, notebook.place))

    def _lines(self, typed: str, place: int) -> list[str]:
        """What a line means, as the game stood before an entry."""
        notebook = self._notebook
        then = notebook if place == notebook.place else Notebook(notebook.setting, notebook.entries, place)
        view, options = then.view(), then.options()
        is_rivals = view is not None and view["to_move"] not in (None, notebook.setting.seat)
        choices = notebook.prompts.choices(view, options) if view and is_rivals else []
        return lines_meant(notebook, typed, phrases(options, choices))

    def _also(self, typed: str) -> None:
        if (assumption := self._notebook.assumption()) is None:
            raise InvalidInput("terminal-follow-nothing-assumed")
        self._notebook.enter(self._lines(typed, assumption.place), assumption.place, replacing=True)

    def _mend(self, typed: str) -> None:
        place, move = _numbered(typed)
        if move:
            self._notebook.enter(self._lines(move, place), place, replacing=True)
        else:
            self._notebook.ask_again(place)

    def _insert(self, typed: str) -> None:
        place, move = _numbered(typed)
        self._notebook.enter(self._lines(move, place), place)

    def _set(self, typed: str) -> None:
        if not _is_file(typed):
            self._notebook.set_table(changed_position(self._notebook, self._seats, typed))
        elif position := read_position(read_record(Path(typed))):
            self._notebook.set_table(position)
        else:
            raise InvalidInput("terminal-not-a-position", path=typed)

    def _undo(self) -> None:
        if self._before:
            self._notebook = Notebook.read(self._before.pop())
        else:
            self._notebook.take_back()
        self._draw()

    def _list(self) -> None:
        self._screen.show(sheets.entries(self._notebook, self._seats, range(len(self._notebook.entries))))

    def _hint(self) -> None:
        # Imported here, since the coach loads NumPy.
        from karibu.coach.hints import hint

        view = self._notebook.view_for_hint()
        # An undo must not take the mark of the hint away.
        self._before.clear()
        with self._screen.busy(words("coach-thinking")):
            found = hint(view)
        self._screen.show(*hint_sheet(self._game, found), *doubts(view["rules"]))

    def _review(self) -> None:
        from karibu.cardboard.review import review_notebook

        with self._screen.busy(say("terminal-reviewing")):
            found = review_notebook(self._notebook)
        doubt = doubts(self._notebook.setting.rules.brief())
        self._screen.show_in_pages(*decisions_sheet(self._game, found["verdicts"][0]), *doubt)


def _is_file(typed: str) -> bool:
    try:
        return Path(typed).is_file()
    except OSError:
        return False


def _numbered(typed: str) -> tuple[int, str]:
    number, _, rest = typed.partition(" ")
    if not (number.isascii() and number.isdigit() and len(number) <= _LONGEST_NUMBER):
        raise InvalidInput("terminal-follow-needs-entry")
    return int(number), rest
