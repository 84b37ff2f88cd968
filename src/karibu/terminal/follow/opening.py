"""Starts to follow a game, or goes on from its file."""

from pathlib import Path

from karibu.cardboard.notebook import Notebook
from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import unknown
from karibu.engine.state import Json
from karibu.games.registry import RULEBOOKS
from karibu.rulesfile import read_rules
from karibu.terminal.layout import warning, words
from karibu.terminal.saves import SaveFile
from karibu.terminal.screen import Screen

_ME = ("me", "yo", "io")


def opened(
    what: str, seats: str | None, rules: str | None, save: Path | None, screen: Screen
) -> tuple[Notebook, SaveFile]:
    game = what.lower()
    if game not in RULEBOOKS:
        if not Path(what).is_file():
            raise unknown("unknown-game", what, list(RULEBOOKS))
        if seats or rules or save:
            raise InvalidInput("terminal-follow-file-has-it")
        return _from_file(Path(what), screen)
    values = read_rules(game, rules)
    if seats is None:
        usual = " ".join(["me", *"BCDE"[: RULEBOOKS[game].default_players - 1]])
        notebook = screen.ask_until_read(
            words("follow-ask-seats"), usual, lambda line: _new(game, line, values)
        )
    else:
        notebook = _new(game, seats, values)
    # In a folder of its own, so that `karibu play --resume` does not take it for a game against bots.
    return notebook, SaveFile.new(save) if save else SaveFile.in_data_folder(game, "followed")


def _new(game: str, seats: str, rules: str | Json) -> Notebook:
    names = [name.strip() for name in (seats.split(",") if "," in seats else seats.split())]
    mine = [seat for seat, name in enumerate(names) if name.lower() in _ME]
    if len(mine) != 1:
        raise InvalidInput("terminal-follow-one-me")
    return Notebook.new(
        game, [None if seat in mine else name for seat, name in enumerate(names)], mine[0], rules
    )


def _from_file(path: Path, screen: Screen) -> tuple[Notebook, SaveFile]:
    file = SaveFile(path)
    with file.closed_on_failure():
        notebook = Notebook.read(file.contents)
        if file.contents != notebook.text().encode():
            screen.show(warning(words("comments-kept", path=file.back_up())))
    return notebook, file
