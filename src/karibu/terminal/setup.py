"""Sets a table up: from the options and a few questions, from a position, or from a record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rich.text import Text

from karibu.bots import LEVELS
from karibu.engine.arguments import bounded
from karibu.engine.errors import InvalidInput
from karibu.engine.game import Game
from karibu.engine.pasted import read_position
from karibu.engine.record import decode
from karibu.engine.spelling import quoted
from karibu.games.registry import MANIFESTS, manifest_of, rulebook_named
from karibu.games.starting import from_position, hands_left_out, new_game, replay, rules_of
from karibu.rulesfile import read_rules
from karibu.table.records import foreign_tags
from karibu.table.state import HOST, Seat
from karibu.terminal.board import board_of
from karibu.terminal.layout import NUMBER, grid, heading, words
from karibu.terminal.records import Record, chosen_record
from karibu.terminal.saved_table import SavedTable, derived_seed
from karibu.terminal.saves import SaveFile, is_in_use, read_record, saved_games
from karibu.terminal.screen import Screen
from karibu.terminal.seats import Player, bot_typed, seats_typed
from karibu.text import say
from karibu.text.figures import figures_in
from karibu.text.wording import folded

# Who plays the others' seats after a review, if the record does not say, or if a person takes over a bot's.
_SPARRING_PARTNER = "strong"


@dataclass(frozen=True)
class PlayOptions:
    """What the command line said. Whatever it left out is None."""

    game: str | None = None
    seats: list[str] | None = None
    players: int | None = None
    level: str | None = None
    rules: str | None = None
    seed: int | None = None
    seconds: float | None = None
    save: Path | None = None
    number: int | None = None


def asked(options: PlayOptions, screen: Screen) -> PlayOptions:
    """Ask for the game, and for the seats unless the options speak of them."""
    games = [name for name, manifest in MANIFESTS.items() if manifest.has("screens")]
    rows = [
        (Text(str(number), NUMBER), Text(say(f"{game}-title"), "bold"), words(f"{game}-blurb"))
        for number, game in enumerate(games, 1)
    ]
    screen.show(heading(words("welcome")), grid(rows), "")
    short = {key: game for number, game in enumerate(games, 1) for key in (str(number), game[0])}
    book = screen.ask_until_read(
        words("ask-game"), "1", lambda line: rulebook_named(short.get(line.lower(), line))
    )
    options = replace(options, game=book.name)
    if options.seats or options.players or options.level:
        return _asked_rules(options, screen)

    def seated(line: str) -> PlayOptions:
        chosen = replace(options, seats=[line] if "," in line else line.split())
        _new_seats(chosen)
        return chosen

    usual = " ".join(["me"] + [manifest_of(book.name).usual_level] * (book.default_players - 1))
    screen.show(
        "", words("about-seats", least=book.min_players, most=book.max_players, levels=", ".join(LEVELS))
    )
    return _asked_rules(screen.ask_until_read(words("ask-seats"), usual, seated), screen)


def _asked_rules(options: PlayOptions, screen: Screen) -> PlayOptions:
    """Two players are offered the game's preset for two first."""
    book = rulebook_named(options.game)
    for_two = manifest_of(book.name).preset_for_two
    if not for_two or options.rules is not None or len(_new_seats(options)) != 2:
        return options
    numbered = {str(number): preset for number, preset in enumerate((for_two, "standard"), 1)}
    rows = [
        (
            Text(number, NUMBER),
            Text(say(f"{book.name}-preset-{preset}"), "bold"),
            say(f"{book.name}-two-players", figures_in(book.full_rules(preset))),
        )
        for number, preset in numbered.items()
    ]

    def read(line: str) -> PlayOptions:
        rules = numbered.get(line, line)
        read_rules(book.name, rules)
        return replace(options, rules=rules)

    screen.show("", grid(rows))
    return screen.ask_until_read(words("ask-preset"), "1", read)


def new_table(options: PlayOptions) -> SavedTable:
    assert options.game is not None
    seats = _new_seats(options)
    game = new_game(options.game, len(seats), options.seed, read_rules(options.game, options.rules))
    return _begun(game, seats, options)


def table_from_position(options: PlayOptions, source: Path) -> SavedTable:
    """Unless the options name the seats, a person has the one that is to move."""
    position = read_position(read_record(source))
    if position is None:
        raise InvalidInput("terminal-not-a-position", path=source)
    game = from_position(position, options.seed)
    _check_fits(game, options, options.game and rulebook_named(options.game).name, source)
    if options.seats:
        seats = _filled(game.name, options.seats, game.players, options)
    else:
        seats = _filled(game.name, [], game.players, options)
        seats[game.to_move or 0] = Seat(HOST)
    saved = _begun(game, seats, options)
    if left_out := hands_left_out(position):
        saved.notices.append(say("position-hands-left-out", {"seats": [seat + 1 for seat in left_out]}))
    return saved


def _begun(game: Game, seats: Sequence[Player], options: PlayOptions) -> SavedTable:
    file = _new_file(game, options.save)
    with file.closed_on_failure():
        saved = SavedTable(game, seats, {}, file, options.seed, options.seconds)
        saved.first_save()
    return saved


def resumed_table(options: PlayOptions, source: Path | None, screen: Screen) -> SavedTable:
    """Go on with `source`, or with the file of --save, or with the last unfinished game."""
    name = options.game and rulebook_named(options.game).name
    source = source or options.save or _last_unfinished(name)
    if str(source) == "-":
        raise InvalidInput("terminal-not-a-file", path=source)
    data = read_record(source)
    record, number = chosen_record(data, source, options.number, screen)
    _check_fits(record.game, options, name, source)
    seats, notices = _resumed_seats(record, options, screen)
    game = record.game
    tags = _without_bot_labels(record.tags) if options.seats or options.level else record.tags
    if options.seed is not None:
        game = replay(record.text, derived_seed(options.seed, game.move_count, 0))

    elsewhere = options.save if options.save and not _is_same(options.save, source) else None
    # Saving over a file of several games would lose the others, and over a seat's would invent its secrets.
    in_place = elsewhere is None and number is None and record.viewer is None
    file = SaveFile(source) if in_place else _new_file(game, elsewhere)
    with file.closed_on_failure():
        if in_place and file.contents != data:
            raise InvalidInput("terminal-file-changed", path=source)
        saved = SavedTable(game, seats, tags, file, options.seed, options.seconds)
        if in_place and record.is_over and not (options.seats or options.level):
            return saved
        if in_place and _would_lose_words(decode(data), saved.record()):
            notices.append(words("comments-kept", path=file.back_up()))
        if record.viewer is not None:
            notices.append(say("seat-record-played-on", {"source": source, "path": file.shown}))
        elif not in_place and elsewhere is None:
            notices.append(words("other-games-kept", source=source, path=file.shown))
        saved.first_save()
    saved.notices += notices
    return saved


def table_from_move(record: Record, move: int) -> SavedTable:
    """A new, assisted game from just before a move, counted from 1, with a person in that move's seat."""
    if not record.game.move_count:
        raise InvalidInput("terminal-nothing-to-play-from")
    game = record.game.at(bounded(move, "--play-from", 1, record.game.move_count) - 1)
    game.assisted = True
    seats = [_built_in(seat or Seat(bot=_SPARRING_PARTNER), _SPARRING_PARTNER) for seat in record.seats]
    assert game.to_move is not None
    if seats[game.to_move].bot:
        seats = [Seat(bot=seat.bot or _SPARRING_PARTNER) for seat in seats]
        seats[game.to_move] = Seat(HOST)
    file = _new_file(game, None)
    with file.closed_on_failure():
        saved = SavedTable(game, seats, foreign_tags(_without_bot_labels(record.tags)), file)
        saved.first_save()
    return saved


def _built_in(seat: Seat, level: str) -> Seat:
    return seat if seat.bot in (None, *LEVELS) else Seat(bot=level)


def _without_bot_labels(tags: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in tags.items() if not re.fullmatch(r"bot-\d+", key)}


def _new_file(game: Game, path: Path | None) -> SaveFile:
    return SaveFile.new(path) if path else SaveFile.in_data_folder(game.name)


def _is_same(path: Path, source: Path) -> bool:
    return path.exists() and path.samefile(source)


def _new_seats(options: PlayOptions) -> list[Player]:
    book = rulebook_named(options.game)
    manifest_of(book.name).load("screens")
    seats = seats_typed(options.seats or [], options.seconds)
    players = options.players
    if players is None:
        players = len(seats) if len(seats) > 1 else book.default_players
    if not book.min_players <= players <= book.max_players:
        title = say(f"{book.name}-title")
        raise InvalidInput("terminal-bad-players", game=title, least=book.min_players, most=book.max_players)
    return _filled(book.name, options.seats or ["me"], players, options)


def _resumed_seats(record: Record, options: PlayOptions, screen: Screen) -> tuple[list[Player], list[str]]:
    """The seats, and what to say if they are a guess."""
    if options.seats:
        return _filled(record.game.name, options.seats, record.game.players, options), []
    usual = manifest_of(record.game.name).usual_level
    tagged, named_bot = record.seats, bot_typed(options.level or usual, options.seconds)
    if not (record.is_over or options.level):
        for place, seat in enumerate(tagged):
            if seat and seat.bot and (label := record.tags.get(f"bot-{place}")):
                raise InvalidInput("terminal-name-the-bot", bot=quoted(label))
        tagged = [seat and _built_in(seat, usual) for seat in tagged]
    untagged = [place for place, seat in enumerate(tagged) if seat is None]
    mine = [] if any(seat and not seat.bot for seat in tagged) else untagged[:1]
    notices = []
    if record.is_over:
        mine = untagged
    elif untagged and record.game.move_count and screen.can_ask:
        mine = _asked_seats(record, untagged, mine, screen)
    elif mine and record.game.move_count:
        notices = [words("seat-guessed", player=record.names.names[mine[0]])]
    seats = [Seat(HOST) if place in mine else seat for place, seat in enumerate(tagged)]
    return [named_bot if seat is None or (seat.bot and options.level) else seat for seat in seats], notices


def _asked_seats(record: Record, untagged: Sequence[int], usual: Sequence[int], screen: Screen) -> list[int]:
    """Shows only the open table, so that looking for one's seat gives no hand away."""
    names, game = record.names, record.game
    letters = {names.letters[place]: place for place in untagged}
    nobody = "-"

    def read(line: str) -> list[int]:
        typed = re.findall(r"[^\s,]", line.upper()) if line != nobody else []
        if not set(typed) <= set(letters) or not (typed or line == nobody):
            raise InvalidInput("terminal-no-such-seat", letters=list(letters))
        return [letters[letter] for letter in typed]

    screen.show(Text(record.summary(), "bold"), *board_of(game.view(None), names).table(brief=True), "")
    if game.to_move is not None:
        screen.show(words("unfinished", player=names.names[game.to_move]))
    screen.show(words("seats-unknown", letters=list(letters)))
    suggested = " ".join(names.letters[place] for place in usual) or nobody
    return screen.ask_until_read(words("ask-my-seats"), suggested, read)


def _filled(game: str, typed: Sequence[str], players: int, options: PlayOptions) -> list[Player]:
    usual = manifest_of(game).usual_level
    seats = seats_typed(typed, options.seconds, usual)
    if len(seats) > players:
        raise InvalidInput("terminal-too-many-seats", seats=len(seats), players=players)
    seats += [bot_typed(options.level or usual, options.seconds)] * (players - len(seats))
    for seat in seats:
        if not isinstance(seat, Seat):
            seat.check_plays(game)
    return seats


def _check_fits(game: Game, options: PlayOptions, name: str | None, source: Path) -> None:
    manifest_of(game.name).load("screens")
    if name not in (None, game.name):
        raise InvalidInput("terminal-other-game", path=source, game=say(f"{game.name}-title"))
    if options.players not in (None, game.players):
        raise InvalidInput("terminal-fixed-by-record", option="--players")
    if options.rules is not None and read_rules(game.name, options.rules) != rules_of(game.view(None)):
        raise InvalidInput("terminal-fixed-by-record", option="--rules")


def _would_lose_words(old: str, new: str) -> bool:
    """Whether the file has a comment, a title or any other line that saving would not write again."""

    def lines(text: str) -> set[str]:
        return {" ".join(folded(line).split()) for line in text.splitlines()}

    return any(
        line and not line.startswith(("tag seat-", "tag bot-", "undone")) for line in lines(old) - lines(new)
    )


def _last_unfinished(name: str | None) -> Path:
    for path in saved_games(name):
        try:
            if not Record.read(decode(read_record(path))).is_over and not is_in_use(path):
                return path
        except InvalidInput as error:
            # Passing over it in silence would look as if the game were lost.
            raise InvalidInput("terminal-damaged-save", path=path, cause=str(error)) from None
    raise InvalidInput("terminal-nothing-to-resume")
