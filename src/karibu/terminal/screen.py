"""The screen and the keyboard, be they a terminal or pipes."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from shutil import get_terminal_size
from typing import Any, TypeVar

from rich.console import Console, RenderableType
from rich.text import Text

from karibu.engine.errors import InvalidInput
from karibu.terminal.layout import warning
from karibu.terminal.phrasing import is_quit
from karibu.text import say
from karibu.text.wording import printable

_Answer = TypeVar("_Answer")

WIDTH = 80
_NARROWEST = 40
_LONGEST_LINE = 1000
_CLEAR = "\x1b[H\x1b[2J"
_CLEAR_SCROLLBACK = "\x1b[3J"
_BLANK_LINES_THAT_HIDE = 100


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._redraws = sys.stdout.isatty() and not self._console.is_dumb_terminal
        self._readline: Any = None
        self._typed_ahead: str | None = None
        self.has_typist = sys.stdin.isatty()
        # A question that is written to a file or a pipe would wait unseen.
        self.can_ask = self.has_typist and sys.stdout.isatty()
        if self.has_typist and self._redraws:
            with suppress(ImportError):
                import readline

                self._readline = readline

    def show(self, *parts: RenderableType) -> None:
        self._print(self._lines(parts))

    def show_unbroken(self, line: str) -> None:
        """A line to be copied, however long."""
        self._write(printable(line) + "\n")

    def show_in_pages(self, *parts: RenderableType) -> None:
        lines = self._lines(parts)
        height = max(get_terminal_size().lines - 2, 5) if self._redraws and self.has_typist else len(lines)
        self._print(lines[:height])
        while (lines := lines[height:]) and not self.ask(say("terminal-more")):
            self._print(lines[:height])

    def fits(self, *parts: RenderableType) -> bool:
        """Whether all of it would be in sight, above a prompt. Only a person's terminal has a height."""
        return not (self._redraws and self.has_typist) or len(self._lines(parts)) < get_terminal_size().lines

    def turn_page(self) -> None:
        """Make way for a new picture of the table."""
        if self._redraws:
            self._clear(_CLEAR)
        else:
            self._write("\n")

    def wipe(self) -> None:
        """Leave nothing for the next person to scroll back to, or to call up with the arrow keys."""
        if self._redraws:
            self._clear(_CLEAR + _CLEAR_SCROLLBACK)
        else:
            self._write("\n" * (_BLANK_LINES_THAT_HIDE if self.has_typist else 1))
        if self._readline:
            self._readline.clear_history()

    def drop_early_keys(self) -> None:
        """Forget what was typed before the next question is in sight."""
        if not self.has_typist:
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def busy(self, message: str) -> AbstractContextManager[object]:
        if not self._redraws:
            return nullcontext()
        return self._console.status(Text(message, "dim"), spinner="line")

    def ask(self, prompt: str) -> str:
        """One line, with its spacing tidied. Raises EOFError when the input ends."""
        if self._typed_ahead is not None:
            line, self._typed_ahead = self._typed_ahead, None
            return line
        try:
            line = input(f"{prompt} ") if self.has_typist else self._piped_line(prompt)
        except (EOFError, KeyboardInterrupt):
            self._write("\n")
            raise
        return " ".join(line[:_LONGEST_LINE].replace("\ufeff", "").split())

    def ask_until_read(self, question: str, usual: str, read: Callable[[str], _Answer]) -> _Answer:
        """Ask again for as long as `read` refuses the line. An empty line stands for `usual`."""
        while not is_quit(line := self.ask(f"{question} [{usual}]")):
            try:
                return read(line or usual)
            except InvalidInput as error:
                self.show(warning(str(error)))
        raise EOFError

    def put_back(self, line: str) -> None:
        """Let a line answer the next question."""
        self._typed_ahead = line

    def _clear(self, escapes: str) -> None:
        if self._console.legacy_windows:
            # The classic console prints escapes as text, and Rich's own `clear` erases nothing there.
            subprocess.run("cls", shell=True, check=False)
        else:
            self._write(escapes)

    def _piped_line(self, prompt: str) -> str:
        self._write(f"{prompt} ")
        line = rest = sys.stdin.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
        # Nobody's typing shows in a pipe, so the prompt's line is ended here.
        self._write("\n")
        return line

    def _lines(self, parts: tuple[RenderableType, ...]) -> list[Text]:
        columns = get_terminal_size().columns if sys.stdout.isatty() else WIDTH
        options = self._console.options.update(width=max(_NARROWEST, min(WIDTH, columns)))
        lines = []
        for part in parts:
            for segments in self._console.render_lines(part, options, pad=False):
                line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
                line.rstrip()
                lines.append(line)
        return lines

    def _print(self, lines: list[Text]) -> None:
        if lines:
            self._console.print(Text("\n").join(lines), soft_wrap=True)

    def _write(self, text: str) -> None:
        print(text, end="", flush=True)
