"""A game at the keyboard: who is asked what, and what they are shown."""

import re
from collections.abc import Callable

from rich.console import RenderableType
from rich.text import Text

from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.table import moves, projection, reactions
from karibu.terminal import lookup
from karibu.terminal.board import Board, board_of
from karibu.terminal.coach import doubts, hint_sheet
from karibu.terminal.command_line import command_line
from karibu.terminal.layout import QUIET, heading, warning, words
from karibu.terminal.log import ending, paragraphs
from karibu.terminal.menu import Menu
from karibu.terminal.move_input import MoveInput
from karibu.terminal.own_bot import BotFailed
from karibu.terminal.phrasing import in_notation, is_quit
from karibu.terminal.saved_table import NotSaved, SavedTable
from karibu.terminal.screen import Screen
from karibu.terminal.seats import SeatNames

_MOVES_RECALLED = 12


def play_at(saved: SavedTable, screen: Screen, *, hints: bool) -> None:
    """Play until the game is over or the players leave. Then raise any failure to save where they asked."""
    try:
        _PlayLoop(saved, screen, hints=hints).run()
    finally:
        saved.close()
    if saved.failure:
        raise saved.failure


class _PlayLoop:
    def __init__(self, saved: SavedTable, screen: Screen, *, hints: bool) -> None:
        self._saved = saved
        self._table = table = saved.table
        self._game_name = table.game.name
        self._seats = SeatNames(table.state.seats)
        self._people = [place for place, seat in enumerate(table.state.seats) if seat.player is not None]
        self._screen = screen
        self._shared = len(self._people) > 1
        self._allows_hints = hints or not self._shared
        self._has_moved = False
        # Whose secrets are on the screen.
        self._at_keyboard: int | None = None
        # What only one person has seen, and the next must be told too.
        self._for_the_others: list[str] = []
        # For each reader, the number of the move after which there is news.
        recent = max(0, table.game.move_count - _MOVES_RECALLED)
        self._read: dict[int | None, int] = dict.fromkeys([None, *self._people], recent)
        if table.state.to_move is not None:
            saved.notices[:0] = self._board(None).notices()
            saved.notices += [
                words("bot-plays-on-late" if seat.out_of_time else "bot-plays-on", player=name)
                for name, seat in zip(self._seats.names, table.state.seats, strict=True)
                if seat.resigned
            ]

    def run(self) -> None:
        try:
            while (seat := self._table.state.to_move) is not None:
                if moves.bot_to_move(self._table):
                    self._bots_decisions(seat)
                elif self._shared and self._at_keyboard != seat:
                    self._hand_over(seat)
                else:
                    self._persons_decision(seat)
        except EOFError:
            self._leave()
        except (KeyboardInterrupt, BotFailed):
            self._leave()
            raise
        except NotSaved as error:
            self._stop(error)
            raise
        else:
            self._show_ending()

    def _board(self, seat: int | None) -> Board:
        return board_of(projection.view(self._table, seat), self._seats)

    def _bots_decisions(self, seat: int) -> None:
        watched = bool(self._people) and self._screen.has_typist
        if self._shared and self._table.game.view(None)["active"] != self._at_keyboard:
            self._put_hand_away()
        with self._screen.busy(words("thinking", player=self._seats.names[seat])):
            while self._table.state.to_move == seat:
                self._saved.play_bot(watched=watched)
        if not self._people and self._table.state.to_move is not None:
            events = projection.events(self._table, None, self._read[None])
            self._screen.show(*self._notices(), paragraphs(self._board(None), events))
            self._read[None] = self._table.game.move_count

    def _persons_decision(self, seat: int) -> None:
        board = self._board(seat)
        menu = board.menu()
        self._draw(board, menu)
        while not self._obey(self._screen.ask(f"{self._seats.names[seat]}>"), board, menu):
            pass

    def _put_hand_away(self) -> None:
        if self._at_keyboard is not None:
            self._screen.wipe()
        self._at_keyboard = None

    def _hand_over(self, seat: int) -> None:
        """Show only what everyone knows, until the next person is ready."""
        self._put_hand_away()
        # An Enter pressed twice, or while a bot thought, would uncover the next hand.
        self._screen.drop_early_keys()
        self._screen.turn_page()
        board, name, reaction = self._board(None), self._seats.names[seat], reactions.is_reaction(self._table)
        self._saved.notices = list(dict.fromkeys([*self._for_the_others, *self._saved.notices]))
        self._for_the_others = []
        self._screen.show(*board.table(), *self._news(board), "", *self._notices())
        self._read[None] = self._table.game.move_count
        self._screen.show(Text(words("hand-over", player=name, reaction=reaction), "bold"))
        while typed := self._screen.ask(words("ready")):
            command = in_notation(self._game_name, typed).lower()
            if command == "undo":
                if self._undo():
                    return
            elif command == "pass" and reaction:
                self._saved.play("pass")
                return
            elif not self._screen.has_typist and not is_quit(typed):
                # A script need not know where the hand-overs come.
                self._screen.put_back(typed)
                break
            elif command == "hint":
                self._screen.show(warning(words("hint-waits" if self._allows_hints else "hints-off")))
            elif not self._look_up(typed, board):
                self._screen.show(words("press-enter", player=name))
        self._at_keyboard = seat

    def _draw(self, board: Board, menu: Menu) -> None:
        """The fullest picture that the screen has rows for. If none fits, the news gets a page of its own."""
        news, notices = self._news(board), self._notices()
        hint = [] if self._has_moved else [Text(words("first-hint"), QUIET)]
        table, question = board.table(), board.question(menu)
        brief_table, brief_question = board.table(brief=True), board.question(menu, brief=True)
        picture = [*table, *news, "", *notices, *question, *hint]
        if not self._screen.fits(*picture):
            picture = [*brief_table, *news, *notices, *brief_question, *hint]
        if not self._screen.fits(*picture) and (news or notices):
            self._pause_on(*news, *notices, *board.hand())
            self._read[board.view["seat"]] = self._table.game.move_count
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

    def _news(self, board: Board) -> list[RenderableType]:
        reader = board.view["seat"]
        events = projection.events(self._table, reader, self._read[reader])
        events = [event for event in events if board.is_news(event) and not board.is_in_final_score(event)]
        return [heading(words("news")), paragraphs(board, events)] if events else []

    def _notices(self) -> list[RenderableType]:
        notices, self._saved.notices = self._saved.notices, []
        return [warning(notice) for notice in notices]

    def _obey(self, typed: str, board: Board, menu: Menu) -> bool:
        """Act on a line, and say whether the game has changed."""
        command = in_notation(self._game_name, typed, board.view["legal_moves"]).lower()
        if command == "undo":
            return self._undo()
        if command == "hint":
            self._hint(board)
        elif not typed and len(menu.options) > 1:
            self._draw(board, menu)
        elif not self._look_up(typed, board):
            return self._move(typed or "1", board, menu)
        return False

    def _hint(self, board: Board) -> None:
        # Imported here, since the coach loads NumPy.
        from karibu.coach.hints import hint

        if not self._allows_hints:
            self._screen.show(warning(words("hints-off")))
            return
        if not self._table.game.assisted:
            self._saved.mark_assisted()
            self._saved.notices.append(words("hint-marks"))
        with self._screen.busy(words("coach-thinking")):
            found = hint(board.view)
        self._screen.show(*hint_sheet(self._game_name, found), *doubts(board.view["rules"]), *self._notices())

    def _look_up(self, typed: str, board: Board) -> bool:
        """Answer a line that is no move, and say whether it was one of those."""
        if is_quit(typed):
            raise EOFError
        line = in_notation(self._game_name, typed, board.view["legal_moves"])
        word, topic = line.lower().partition(" ")[0], typed.partition(" ")[2]
        if word in ("card", "help") and topic and not re.fullmatch(r"-?\d+", topic):
            word = "cards" if word == "card" else "rules"
        pages: dict[str, Callable[[], list[RenderableType]]] = {
            "help": lambda: lookup.commands(board.game),
            "?": lambda: lookup.commands(board.game),
            "rules": lambda: lookup.rules(board.game, topic, board.figures),
            "cards": lambda: lookup.card_list(board, topic),
            "hand": lambda: board.hand() or [words("no-hand")],
            "table": board.table,
            "discards": lambda: lookup.discards(board),
            "log": lambda: [paragraphs(board, projection.events(self._table, board.view["seat"], 0))],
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

    def _move(self, typed: str, board: Board, menu: Menu) -> bool:
        try:
            step = self._step(typed, board, menu)
        except (IllegalMove, InvalidInput) as error:
            self._screen.show(warning(str(error)))
            return False
        if step:
            before = self._table.game.move_count
            self._saved.play(*step)
            self._read[board.view["seat"]], self._has_moved = before, True
        return bool(step)

    def _step(self, typed: str, board: Board, menu: Menu) -> list[str]:
        """The move, after any that was offered as a last chance. None at all if the player went back."""
        reader = MoveInput(self._table.game, menu, self._screen)
        move = reader.chosen(typed)
        if move is None:
            return []
        offer = board.last_chance(move) if self._screen.has_typist else None
        if offer is None:
            return [move]
        self._screen.show(warning(offer.note))
        nothing = offer.filled("0")
        answer = reader.answered(offer, declining=nothing)
        return [] if answer is None else [move] if answer == nothing else [answer, move]

    def _undo(self) -> bool:
        was_assisted = self._table.game.assisted
        seat = self._saved.undo()
        if seat is None:
            self._screen.show(warning(words("nothing-to-undo")))
            return False
        game = self._table.game
        self._read = {reader: min(read, game.move_count) for reader, read in self._read.items()}
        notice = words(
            "undone-of" if self._shared else "undone",
            player=self._seats.names[seat],
            assisted=game.assisted and not was_assisted,
        )
        self._saved.notices.append(notice)
        if self._shared and self._at_keyboard == seat:
            self._for_the_others.append(words("undone-earlier", player=self._seats.names[seat]))
        return True

    def _leave(self) -> None:
        if self._shared:
            self._put_hand_away()
        self._show_command("left", "karibu play --resume", *self._saved.options_to_resume())

    def _stop(self, error: NotSaved) -> None:
        if self._shared:
            self._put_hand_away()
        if error.record is None:
            self._show_command("left-behind", "karibu play --resume", *self._saved.options_to_resume())
        for line in (error.record or "").splitlines():
            self._screen.show_unbroken(line)

    def _show_ending(self) -> None:
        board = self._board(self._people[0] if len(self._people) == 1 else None)
        if self._people:
            self._screen.turn_page()
        self._screen.show(*self._news(board), *board.table(), *self._notices())
        self._screen.show(*ending(self._table, self._seats), "")
        self._show_command("finished", "karibu replay")
        self._show_command("ask-the-coach", "karibu review")

    def _show_command(self, message: str, command: str, *options: str) -> None:
        self._screen.show(Text(words(message), QUIET))
        self._screen.show_unbroken(f"  {command} {command_line(str(self._saved.file.shown), *options)}")
