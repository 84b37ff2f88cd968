"""One sitting at the table: who is asked what, and what they are shown."""

import re
import shlex
from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.errors import IllegalMove, InvalidInput, KaribuError
from karibu.engine.spelling import quoted
from karibu.engine.state import Json
from karibu.terminal import manual
from karibu.terminal.advice import hint_sheet
from karibu.terminal.board import Board
from karibu.terminal.boards import board_of, final_score
from karibu.terminal.layout import QUIET, heading, warning, words
from karibu.terminal.match import Match
from karibu.terminal.menu import Menu, Option, meant
from karibu.terminal.phrasing import in_notation, phrased
from karibu.terminal.screen import Screen
from karibu.terminal.story import is_news, paragraphs

_QUIT = ("quit", "q", "exit")
_MOVES_RECALLED = 12
_MOST_GUESSES = 6
_IN_THE_FINAL_SCORE = ("score-row", "score-gems", "score-cards", "open-chest", "out", "win")


class Sitting:
    def __init__(self, match: Match, screen: Screen, *, hints: bool = False) -> None:
        self._match = match
        self._game = match.game
        self._company = match.company
        self._screen = screen
        self._shared = len(self._company.people) > 1
        self._allows_hints = hints or not self._shared
        self._has_moved = False
        # Whose secrets are on the screen.
        self._at_keyboard: int | None = None
        # For each reader, the number of the move after which there is news.
        recent = max(0, self._game.move_count - _MOVES_RECALLED)
        self._read: dict[int | None, int] = dict.fromkeys([None, *self._company.people], recent)

    def run(self) -> None:
        """Play until the game is over, or until the players leave."""
        try:
            while (seat := self._game.to_move) is not None:
                if seat in self._company.people:
                    self._persons_decision(seat)
                else:
                    self._bots_decisions()
        except EOFError:
            self._farewell()
        except KeyboardInterrupt:
            self._farewell()
            raise
        else:
            self._finale()

    def _board(self, seat: int | None) -> Board:
        return board_of(self._game.view(seat), self._company)

    def _bots_decisions(self) -> None:
        seat = self._game.to_move
        assert seat is not None
        watched = bool(self._company.people) and self._screen.has_typist
        if self._shared and self._game.view(None)["active"] != self._at_keyboard:
            self._put_hand_away()
        with self._screen.busy(words("thinking", player=self._company.names[seat])):
            while self._game.to_move == seat:
                if watched and self._board(None).is_reaction():
                    self._match.play_bots_reaction(seat)
                else:
                    self._match.play_bot(seat)
        if not self._company.people and self._game.to_move is not None:
            self._screen.show(*self._notices(), self._told(self._game.events(None, self._read[None])))
            self._read[None] = self._game.move_count

    def _persons_decision(self, seat: int) -> None:
        if not self._match.asks_person(self._game):
            self._match.play(self._game.legal_moves()[0])
        elif self._shared and self._at_keyboard != seat:
            self._hand_over(seat)
        else:
            board = self._board(seat)
            menu = board.menu()
            self._draw(board, menu)
            prompt = f"{self._company.names[seat]}>"
            while not self._obey(self._ask(prompt, board.view["legal_moves"]), board, menu):
                pass

    def _ask(self, prompt: str, legal: Sequence[str] = ()) -> str:
        return in_notation(self._game.name, self._screen.ask(prompt), legal)

    def _put_hand_away(self) -> None:
        if self._at_keyboard is not None:
            self._screen.wipe()
        self._at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        """Show only what everyone knows, until the next person is ready."""
        self._put_hand_away()
        self._screen.turn_page()
        board, name = self._board(None), self._company.names[seat]
        self._screen.show(*board.table(), *self._news(None), "", *self._notices())
        self._read[None] = self._game.move_count
        self._screen.show(Text(words("hand-over", player=name, reaction=board.is_reaction()), "bold"))
        while True:
            line = self._ask(words("ready"))
            if line.lower() == "undo":
                if self._undo():
                    return
            elif line.lower() == "pass" and board.is_reaction():
                self._match.play("pass")
                return
            elif line and not self._screen.has_typist and line.lower() not in _QUIT:
                # A script need not know where the hand-overs come.
                self._screen.put_back(line)
                break
            elif not line:
                break
            elif line.lower() == "hint":
                self._screen.show(warning(words("hint-waits" if self._allows_hints else "hints-off")))
            elif not self._look_up(line, board):
                self._screen.show(words("press-enter", player=name))
        self._at_keyboard = seat

    def _draw(self, board: Board, menu: Menu) -> None:
        """The fullest picture that the screen has rows for. If none fits, the news gets a page of its own."""
        seat = board.view["seat"]
        news, notices = self._news(seat), self._notices()
        hint = [] if self._has_moved else [Text(words("first-hint"), QUIET)]
        table, question = board.table(), board.question(menu)
        brief_table, brief_question = board.table(brief=True), board.question(menu, brief=True)
        picture = [*table, *news, "", *notices, *question, *hint]
        if not self._screen.fits(*picture):
            picture = [*brief_table, *news, *notices, *brief_question, *hint]
        if not self._screen.fits(*picture) and (news or notices):
            self._pause_on(*news, *notices, *board.hand())
            self._read[seat] = self._game.move_count
            whole = [*table, *question, *hint]
            picture = whole if self._screen.fits(*whole) else [*brief_table, *brief_question, *hint]
        self._screen.turn_page()
        self._screen.show(*picture)

    def _pause_on(self, *parts: RenderableType) -> None:
        self._screen.turn_page()
        self._screen.show_in_pages(*parts, "")
        line = self._screen.ask(words("on-to-the-table"))
        # A number would choose blindly, since the moves are not yet in sight.
        if line and not line.isdigit():
            self._screen.put_back(line)

    def _news(self, reader: int | None) -> list[RenderableType]:
        events = self._game.events(reader, self._read[reader])
        events = [event for event in events if is_news(event) and event["code"] not in _IN_THE_FINAL_SCORE]
        return [heading(words("news")), self._told(events)] if events else []

    def _told(self, events: list[Json]) -> RenderableType:
        return paragraphs(self._game.name, events, self._company)

    def _notices(self) -> list[RenderableType]:
        notices, self._match.notices = self._match.notices, []
        return [warning(notice) for notice in notices]

    def _obey(self, line: str, board: Board, menu: Menu) -> bool:
        """Act on a line, and say whether the game has changed."""
        if line.lower() == "undo":
            return self._undo()
        if line.lower() == "hint":
            self._hint(board)
        elif not line and len(menu.options) > 1:
            self._draw(board, menu)
        elif not self._look_up(line, board):
            try:
                return self._move(line or "1", board, menu)
            except KaribuError as error:
                self._screen.show(warning(str(error)))
        return False

    def _hint(self, board: Board) -> None:
        # Imported here, since the coach loads NumPy.
        from karibu.coach.hints import hint

        if not self._allows_hints:
            self._screen.show(warning(words("hints-off")))
            return
        if not self._game.assisted:
            self._game.assisted = True
            self._match.save()
            self._match.notices.append(words("hint-marks"))
        with self._screen.busy(words("coach-thinking")):
            found = hint(board.view)
        self._screen.show(*hint_sheet(self._game.name, found), *self._notices())

    def _look_up(self, line: str, board: Board) -> bool:
        """Answer a line that is no move, and say whether it was one of those."""
        word, _, rest = line.lower().partition(" ")
        if line.lower() in _QUIT:
            raise EOFError
        if word in ("card", "help") and rest and not re.fullmatch(r"-?\d+", rest):
            word = "cards" if word == "card" else "rules"
        pages: dict[str, Callable[[], list[RenderableType]]] = {
            "help": lambda: manual.commands(self._game.name),
            "?": lambda: manual.commands(self._game.name),
            "rules": lambda: manual.rules(self._game.name, rest),
            "cards": lambda: manual.card_list(board, rest),
            "hand": lambda: board.hand() or [words("no-hand")],
            "table": board.table,
            "discards": lambda: manual.discards(board),
            "log": lambda: [self._told(self._game.events(board.view["seat"]))],
        }
        if word not in pages:
            return False
        try:
            parts = pages[word]()
        except InvalidInput as error:
            parts = [warning(str(error))]
        # The end of the log matters most, so it is not paged.
        (self._screen.show if word == "log" else self._screen.show_in_pages)(*parts)
        return True

    def _move(self, line: str, board: Board, menu: Menu) -> bool:
        move = self._chosen(line, board, menu)
        if move is None:
            return False
        seat, before = board.view["seat"], self._game.move_count
        offer = board.last_chance(move) if self._screen.has_typist else None
        if offer:
            self._screen.show(warning(offer.note))
            answer = self._answered(offer, board)
            if answer is None:
                return False
            if answer != offer.filled("0"):
                self._match.play(answer)
        self._match.play(move)
        self._read[seat], self._has_moved = before, True
        return True

    def _chosen(self, line: str, board: Board, menu: Menu) -> str | None:
        option = menu.numbered(line)
        if option is None and line.isdigit():
            raise InvalidInput("terminal-no-such-number", most=len(menu.options))
        if option:
            return self._answered(option, board) if option.question else option.move
        moves = meant(line, board.view["legal_moves"], self._is_move)
        verbs = {move.split()[0] for move in moves}
        for family in menu.options:
            if " " not in line and {family.move.removesuffix(" N")} == verbs and family.question:
                return self._answered(family, board)
        if len(moves) > 1:
            shown = [phrased(self._game.name, move) for move in moves[:_MOST_GUESSES]]
            guesses = ", ".join(shown + ["…"] * (len(moves) > _MOST_GUESSES))
            raise InvalidInput("terminal-ambiguous", typed=quoted(line), moves=guesses)
        return moves[0]

    def _answered(self, option: Option, board: Board) -> str | None:
        answer = self._ask(option.question)
        if answer.lower() in _QUIT:
            raise EOFError
        if not answer:
            return None
        if answer.lower().split()[0] != option.move.split()[0]:
            answer = option.filled(answer)
        moves = meant(answer, board.view["legal_moves"], self._is_move)
        return moves[0] if len(moves) == 1 else answer

    def _is_move(self, text: str) -> bool:
        """Whether the game's notation has such a move, legal now or not."""
        try:
            self._game.copy().play(text)
        except IllegalMove as error:
            return error.code != "unknown-move"
        return True

    def _undo(self) -> bool:
        was_assisted = self._game.assisted
        seat = self._match.undo()
        if seat is None:
            self._screen.show(warning(words("nothing-to-undo")))
            return False
        self._read = {reader: min(read, self._game.move_count) for reader, read in self._read.items()}
        marked = self._game.assisted and not was_assisted
        self._match.notices.append(words("undone", player=self._company.names[seat], assisted=marked))
        return True

    def _farewell(self) -> None:
        if self._shared:
            self._put_hand_away()
        self._show_command("left", "karibu play --resume")

    def _finale(self) -> None:
        reader = None if self._shared else next(iter(self._company.people), None)
        if self._company.people:
            self._screen.turn_page()
        self._screen.show(*self._news(reader), *self._board(reader).table(), *self._notices())
        self._screen.show(*final_score(self._game, self._company), "")
        self._show_command("finished", "karibu replay")
        self._show_command("ask-the-coach", "karibu review")

    def _show_command(self, message: str, command: str) -> None:
        self._screen.show(Text(words(message), QUIET))
        self._screen.show_unbroken(f"  {command} {shlex.quote(str(self._match.file.shown))}")
