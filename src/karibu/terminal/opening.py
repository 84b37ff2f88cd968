"""Sets a match up: new, from the options and a few questions, or resumed from a file."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from rich.text import Text

from karibu.bots import LEVELS
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.record import decode
from karibu.engine.recordlines import read_tags
from karibu.games.registry import RULEBOOKS, rulebook_named
from karibu.games.starting import new_game, replay
from karibu.rulesfile import read_rules
from karibu.terminal.boards import board_of
from karibu.terminal.layout import NUMBER, grid, heading, warning, words
from karibu.terminal.match import Match, derived_seed
from karibu.terminal.saves import SaveFile, is_in_use, read_record, saved_games
from karibu.terminal.screen import Screen
from karibu.terminal.seats import USUAL_LEVEL, Company, Seat, level_named, seats_tagged, seats_typed
from karibu.text import say

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Wishes:
    """What the command line said. Whatever it left out is None."""

    game: str | None
    seats: list[str] | None
    players: int | None
    level: str | None
    rules: str | None
    seed: int | None
    seconds: float | None
    save: Path | None


def asked(wishes: Wishes, screen: Screen) -> Wishes:
    """Ask for the game, and for the seats unless the options speak of them."""
    games = list(RULEBOOKS)
    rows = [
        (Text(str(number), NUMBER), Text(say(f"{game}-title"), "bold"), words(f"{game}-blurb"))
        for number, game in enumerate(games, 1)
    ]
    screen.show(heading(words("welcome")), grid(rows), "")
    short = {key: game for number, game in enumerate(games, 1) for key in (str(number), game[0])}
    book = _ask(screen, words("ask-game"), "1", lambda line: rulebook_named(short.get(line.lower(), line)))
    wishes = replace(wishes, game=book.name)
    if wishes.seats or wishes.players or wishes.level:
        return wishes

    def seated(line: str) -> Wishes:
        seats = line.split(",") if "," in line else line.split()
        chosen = replace(wishes, seats=seats)
        _new_seats(chosen)
        return chosen

    usual = " ".join(["me"] + [USUAL_LEVEL] * (book.default_players - 1))
    screen.show(
        "", words("about-seats", least=book.min_players, most=book.max_players, levels=", ".join(LEVELS))
    )
    return _ask(screen, words("ask-seats"), usual, seated)


def new_match(wishes: Wishes) -> Match:
    assert wishes.game is not None
    company = Company(_new_seats(wishes))
    game = new_game(wishes.game, len(company.seats), wishes.seed, read_rules(wishes.game, wishes.rules))
    file = SaveFile.new(wishes.save) if wishes.save else SaveFile.in_data_folder(game.name)
    with ExitStack() as failing:
        failing.callback(file.close)
        match = _opened(game, company, file, {}, wishes)
        failing.pop_all()
    return match


def resumed_match(wishes: Wishes, source: Path | None) -> Match:
    """Go on with `source`, or with the file of --save, or with the last unfinished game."""
    name = wishes.game and rulebook_named(wishes.game).name
    source = source or wishes.save or _last_unfinished(name)
    if str(source) == "-":
        raise InvalidInput("terminal-not-a-file", path=source)
    data = read_record(source)
    target = wishes.save or source
    in_place = target.exists() and target.samefile(source)
    file = SaveFile(target) if in_place else SaveFile.new(target)
    with ExitStack() as failing:
        failing.callback(file.close)
        # Read again under the lock, in case another sitting ended in between.
        text = decode(file.contents if in_place else data)
        game = replay(text)
        _check_fits(game, wishes, name, source)
        if wishes.seed is not None:
            game = replay(text, derived_seed(wishes.seed, game.move_count, 0))
        tags = read_tags(text)
        copy = file.back_up() if in_place and _has_comments(text) else None
        match = _opened(game, Company(_resumed_seats(wishes, tags, game.players)), file, tags, wishes)
        if copy:
            match.notices.append(words("comments-kept", path=copy))
        failing.pop_all()
    return match


def _opened(game: Game, company: Company, file: SaveFile, tags: dict[str, str], wishes: Wishes) -> Match:
    match = Match(game, company, file, tags)
    match.seat_bots(wishes.seed, wishes.seconds)
    file.write(match.record())
    match.notices += board_of(game.view(None), company).notices()
    return match


def _new_seats(wishes: Wishes) -> list[Seat]:
    book = rulebook_named(wishes.game)
    seats = seats_typed(wishes.seats or [])
    players = wishes.players
    if players is None:
        players = len(seats) if len(seats) > 1 else book.default_players
    if not book.min_players <= players <= book.max_players:
        title = say(f"{book.name}-title")
        raise InvalidInput("terminal-bad-players", game=title, least=book.min_players, most=book.max_players)
    return _filled(seats, players, wishes.level)


def _resumed_seats(wishes: Wishes, tags: dict[str, str], players: int) -> list[Seat]:
    tagged = seats_tagged(tags, players)
    if wishes.seats or tagged is None:
        return _filled(seats_typed(wishes.seats or []), players, wishes.level)
    return [Seat(level_named(wishes.level)) if seat.level and wishes.level else seat for seat in tagged]


def _filled(seats: list[Seat], players: int, level: str | None) -> list[Seat]:
    if len(seats) > players:
        raise InvalidInput("terminal-too-many-seats", seats=len(seats), players=players)
    seats = seats or [Seat()]
    return seats + [Seat(level_named(level or USUAL_LEVEL))] * (players - len(seats))


def _check_fits(game: Game, wishes: Wishes, name: str | None, source: Path) -> None:
    if name not in (None, game.name):
        raise InvalidInput("terminal-other-game", path=source, game=say(f"{game.name}-title"))
    if wishes.players not in (None, game.players):
        raise InvalidInput("terminal-fixed-by-record", option="--players")
    if wishes.rules is not None and read_rules(game.name, wishes.rules) != game.view(None)["rules"]:
        raise InvalidInput("terminal-fixed-by-record", option="--rules")


def _has_comments(text: str) -> bool:
    return any("#" in line and not line.startswith("tag ") for line in text.splitlines())


def _last_unfinished(name: str | None) -> Path:
    for path in saved_games(name):
        try:
            if replay(read_record(path)).to_move is not None and not is_in_use(path):
                return path
        except InvalidInput as error:
            # Passing over it in silence would look as if the game were lost.
            raise InvalidInput("terminal-damaged-save", path=path, cause=str(error)) from None
    raise InvalidInput("terminal-nothing-to-resume")


def _ask(screen: Screen, question: str, usual: str, read: Callable[[str], _Answer]) -> _Answer:
    while True:
        line = screen.ask(f"{question} [{usual}]")
        if line.lower() in ("quit", "q", "exit", words("word-quit")):
            raise EOFError
        try:
            return read(line or usual)
        except InvalidInput as error:
            screen.show(warning(str(error)))
