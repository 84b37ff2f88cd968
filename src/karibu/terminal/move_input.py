"""Which move a typed line means, and why not, in the words and the language of whoever typed it."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game
from karibu.engine.spelling import quoted
from karibu.games.registry import rulebook_named
from karibu.terminal.layout import words
from karibu.terminal.lookup import COMMANDS
from karibu.terminal.menu import Menu, Option
from karibu.terminal.phrasing import begun_by, in_notation, is_quit, phrased
from karibu.terminal.screen import Screen
from karibu.text.wording import folded

_NUMBER = re.compile(r"(?<= )[0-9]+\b")
_MOST_GUESSES = 6
_MOST_COMPARED = 200
_LEAST_LIKENESS = 0.6


class MoveInput:
    """Reads one decision. A move that it returns is legal; any other line raises the reason."""

    def __init__(self, game: Game, menu: Menu, screen: Screen) -> None:
        self._game = game
        self._legal = game.legal_moves()
        self._menu = menu
        self._screen = screen

    def chosen(self, typed: str) -> str | None:
        """None if a further question was left unanswered."""
        if option := self._menu.numbered(typed):
            return self.answered(option) if option.question else option.move
        if typed.isdigit():
            raise InvalidInput("terminal-no-such-number", most=len(self._menu.options))
        line = in_notation(self._game.name, typed, self._legal)
        moves = meant(line, self._legal, self._is_move)
        begun = begun_by(self._game.name, typed, self._legal)
        # A Spanish "m" is short for "mine" alone in the notation, but the menu shows "monedas" too.
        is_short = moves[0].split()[0] != line.lower().split()[0]
        if is_short and len({move.split()[0] for move in begun}) > 1:
            moves = begun
        verbs = {move.split()[0] for move in moves}
        for family in self._menu.options:
            if " " not in line and {family.move.removesuffix(" N")} == verbs and family.question:
                return self.answered(family)
        if len(moves) > 1:
            shown = [self._phrased(move) for move in moves[:_MOST_GUESSES]]
            guesses = ", ".join(shown + ["…"] * (len(moves) > _MOST_GUESSES))
            raise InvalidInput("terminal-ambiguous", typed=quoted(typed), moves=guesses)
        return self._checked(moves[0], typed)

    def answered(self, option: Option, *, declining: str | None = None) -> str | None:
        """Ask for the option's numbers. `declining` is an answer to hand back, though it is no move."""
        typed = self._screen.ask(option.question)
        if is_quit(typed):
            raise EOFError
        line = in_notation(self._game.name, typed)
        if not line:
            return None
        if line.lower().split()[0] != option.move.split()[0]:
            line, typed = option.filled(line), Option(self._phrased(option.move)).filled(typed)
        moves = meant(line, self._legal, self._is_move)
        move = moves[0] if len(moves) == 1 else line
        return move if move == declining else self._checked(move, typed)

    def _checked(self, move: str, typed: str) -> str:
        refusal = self._refusal(move)
        if refusal is None:
            return move
        values = refusal.values
        if "typed" in values:
            values["typed"] = quoted(typed)
        if "meant" in values:
            values["meant"] = self._suggestion(typed, values["meant"])
        if "choices" in values:
            values["choices"] = ", ".join(map(self._phrased, values["choices"].split(", ")))
        raise refusal

    def _suggestion(self, typed: str, in_notation: str) -> str:
        """The move or command nearest to the typed words, or else the move nearest to their translation.

        Of two that are as near, a legal move comes first. One that is not legal is better than a wrong guess.
        """
        moves = [*self._legal[:_MOST_COMPARED], *rulebook_named(self._game.name).notation.texts()]
        known = [*(words(f"word-{c}") for c in COMMANDS), *map(self._phrased, moves)]
        matcher = SequenceMatcher(b=folded(quoted(typed)))

        def likeness(phrase: str) -> float:
            matcher.set_seq1(folded(phrase))
            return matcher.ratio()

        best = max(known, key=likeness)
        return best if likeness(best) >= _LEAST_LIKENESS else self._phrased(in_notation)

    def _refusal(self, move: str) -> IllegalMove | None:
        try:
            self._game.copy().play(move)
        except IllegalMove as error:
            return error
        return None

    def _is_move(self, text: str) -> bool:
        """Whether the game's notation has such a move, legal now or not."""
        refusal = self._refusal(text)
        return refusal is None or refusal.code != "unknown-move"

    def _phrased(self, move: str) -> str:
        return phrased(self._game.name, move)


def meant(typed: str, legal: Sequence[str], is_move: Callable[[str], bool]) -> list[str]:
    """The move that a line names, however it spaces a card's name; else the legal ones that it begins."""
    verb, _, rest = typed.lower().partition(" ")
    parts = re.findall(r"[^\s+,-]+", rest)
    if parts == ["all"] and (offered := [move for move in legal if _NUMBER.sub("N", move) == f"{verb} N"]):
        return offered[-1:]
    if re.search(r"(?<!\w)-[0-9]", rest):
        return [typed]
    things = [" ".join(parts), "-".join(parts), "-".join(parts[::-1]), "+".join(sorted(parts))]
    for thing in things:
        if is_move(f"{verb} {thing}"):
            return [f"{verb} {thing}".strip()]
    begun = [move for move in legal if move.startswith(verb) and _begins(things, move.partition(" ")[2])]
    return begun or [typed]


def _begins(things: list[str], whole: str) -> bool:
    # A number is never short for a longer one.
    return any(whole == thing or (whole.startswith(thing) and not thing[-1:].isdigit()) for thing in things)
