"""What the companion shows: the table with what is asked, the entries, and the commands."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.text import Text

from karibu.cardboard.listing import facts_of, mover_of, words_of
from karibu.cardboard.notebook import Notebook
from karibu.engine.seatrecord.entries import UNSEEN, Missing
from karibu.engine.state import Json
from karibu.terminal.board import Board, board_of
from karibu.terminal.follow.typing_in import phrases, shown_name
from karibu.terminal.layout import NUMBER, QUIET, grid, heading, warning, words
from karibu.terminal.phrasing import phrased
from karibu.terminal.seats import SeatNames
from karibu.text import say

OWN_COMMANDS = ("also", "list", "mend", "insert", "drop", "set", "review")
_RECENT_ENTRIES = 3
_MOST_LISTED = 6


def picture(notebook: Notebook, seats: SeatNames, *, brief: bool) -> list[RenderableType]:
    view, stop = notebook.view(), notebook.stop
    board = None if view is None else board_of(view, seats)
    parts = [] if board is None else board.table(brief=brief)
    if notebook.place > 1:
        recent = range(max(1, notebook.place - _RECENT_ENTRIES), notebook.place + isinstance(stop, Missing))
        parts.append(entries(notebook, seats, recent))
    if assumption := notebook.assumption():
        moves = _in_short(notebook, assumption.others)
        parts.append(
            Text(words("follow-also", player=seats.names[assumption.view["to_move"]], moves=moves), QUIET)
        )
    if isinstance(stop, Missing):
        return [*parts, *_question(notebook, seats, view, stop)]
    if stop:
        parts.append(
            warning(say("page-follow-does-not-fit", {"entry": _entry(notebook, seats, notebook.place)}))
        )
        parts += [Text(str(stop)), Text(words("follow-mend-it", entry=str(notebook.place)), QUIET)]
    return parts if board is None else [*parts, *_turn(notebook, board, brief=brief)]


def entries(notebook: Notebook, seats: SeatNames, places: Iterable[int]) -> RenderableType:
    return grid(
        (
            Text(f"{place:>3}", NUMBER),
            Text(_entry(notebook, seats, place), QUIET if place > notebook.place else ""),
        )
        for place in places
    )


def commands() -> list[RenderableType]:
    own = [(words(f"follow-word-{name}"), words(f"follow-about-{name}")) for name in OWN_COMMANDS]
    usual = [(words(f"word-{name}"), words(f"follow-about-{name}")) for name in ("undo", "hint", "quit")]
    return [words("follow-first"), grid((Text(word, "bold"), Text(about)) for word, about in own + usual)]


def _turn(notebook: Notebook, board: Board, *, brief: bool) -> list[RenderableType]:
    view, game, seat = board.view, notebook.game, notebook.setting.seat
    if game is not None and game.result:
        sheet = board.final_score(game.at(0).view(seat), game.events(seat))
        won = [Text(board.victory(winner), "bold") for winner in game.result.winners]
        return [heading(words("final-score")), *sheet, *won, Text(words("follow-ended"), QUIET)]
    if view["to_move"] == seat:
        return board.question(board.menu(), brief=brief)
    options = notebook.options()
    offered = phrases(options, notebook.prompts.choices(view, options))
    asking = say("page-follow-does", {"player": board.seats.names[view["to_move"]]})
    return [*board.open_choice(), Text(asking, "bold"), Text(_in_short(notebook, offered))]


def _question(
    notebook: Notebook, seats: SeatNames, view: Json | None, missing: Missing
) -> list[RenderableType]:
    word = "hand" if view is None and missing.word == "cards" else missing.word
    values = {"count": missing.count, "player": seats.names[missing.about or 0]}
    parts: list[RenderableType] = [Text(say(f"page-follow-ask-{word}", values), "bold")]
    game, asked = notebook.setting.rulebook.name, notebook.prompts.asked(view, missing)
    given = [shown_name(game, missing.word, name) for name in missing.given if name != UNSEEN]
    if given and word not in ("chests", "points"):
        parts.insert(0, Text(words("follow-so-far", names=", ".join(given)), QUIET))
    if word in ("chests", "points"):
        parts.append(Text(words("follow-one-of", names=", ".join(asked.options)), QUIET))
    return [*parts, Text(words("follow-rest-rubble"), QUIET)] if asked.rest else parts


def _in_short(notebook: Notebook, moves: Iterable[str]) -> str:
    """By verb. A verb with many moves stands alone."""
    game, by_verb = notebook.setting.rulebook.name, dict[str, list[str]]()
    for move in moves:
        by_verb.setdefault(move.split()[0], []).append(move)
    return ", ".join(
        f"{phrased(game, verb)} …"
        if len(group) > _MOST_LISTED
        else ", ".join(phrased(game, each) for each in group)
        for verb, group in by_verb.items()
    )


def _entry(notebook: Notebook, seats: SeatNames, place: int) -> str:
    game, seat, move = (
        notebook.setting.rulebook.name,
        mover_of(notebook, place),
        say(**words_of(notebook, place)),
    )
    seen = "; ".join(
        ", ".join(shown_name(game, word, name) for name in names)
        for word, names in facts_of(notebook, place).items()
    )
    return (move if seat is None else f"{seats.names[seat]}: {move}") + (f" ({seen})" if seen else "")
