"""A followed game, as answers. The client keeps its record, and sends it with each request."""

from collections.abc import Callable

from karibu.cardboard.listing import facts_of, mover_of, words_of
from karibu.cardboard.notebook import Assumption, Notebook
from karibu.engine.game import set_up
from karibu.engine.generator import seeded
from karibu.engine.seatrecord.entries import Missing
from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.server.schemas.cardboard import (
    NewNotebook,
    NotebookAssumption,
    NotebookChange,
    NotebookEntry,
    NotebookLook,
    NotebookQuestion,
    NotebookState,
)

_RECENT_ENTRIES = 3


def begin(wanted: NewNotebook) -> NotebookState:
    return _state(Notebook.new(wanted.game, wanted.names, wanted.seat, wanted.rules))


def look(wanted: NotebookLook) -> NotebookState:
    return _state(Notebook.read(wanted.record, wanted.until), with_entries=wanted.with_entries)


def read_file(data: bytes) -> NotebookState:
    return _state(Notebook.read(data))


def change(wanted: NotebookChange) -> NotebookState:
    notebook = Notebook.read(wanted.record)
    at = notebook.place if wanted.at is None else wanted.at
    actions: dict[str, Callable[[], None]] = {
        "enter": lambda: notebook.enter(wanted.lines, at),
        "replace": lambda: notebook.enter(wanted.lines, at, replacing=True),
        "answer": lambda: notebook.answer(wanted.names),
        "ask-again": lambda: notebook.ask_again(at),
        "drop": lambda: notebook.drop(at),
        "drop-onwards": lambda: notebook.drop(at, onwards=True),
        "take-back": notebook.take_back,
        "set-table": lambda: notebook.set_table(wanted.position),
    }
    actions[wanted.action]()
    return _state(notebook)


def for_hint(record: str) -> tuple[Json, str]:
    """The seat's view, and the record once it has had a hint."""
    notebook = Notebook.read(record)
    return notebook.view_for_hint(), notebook.text()


def _state(notebook: Notebook, *, with_entries: bool = False) -> NotebookState:
    setting, stop, view, game = notebook.setting, notebook.stop, notebook.view(), notebook.game
    rulebook, place = setting.rulebook, notebook.place
    drawn = view or set_up(rulebook, setting.rules, setting.players, seeded(0), None).view(None)
    is_rivals = view and view["to_move"] not in (None, setting.seat) and not isinstance(stop, Missing)
    assumption = notebook.assumption()
    # The move before an assumed one is what the player has just entered.
    news = place - assumption.place + 1 if assumption else 1
    since = max(0, game.move_count - news) if game and not game.result else 0
    listed = range(len(notebook.entries))
    return NotebookState(
        record=notebook.text(),
        game=rulebook.name,
        seat=setting.seat,
        names=notebook.names,
        rules=rulebook.values.standalone(setting.rules),
        place=place,
        length=len(notebook.entries),
        view=view,
        guide=guide(drawn),
        events=game.events(setting.seat, since) if game else [],
        question=_question(notebook, view, stop) if isinstance(stop, Missing) else None,
        problem=str(stop) if stop and not isinstance(stop, Missing) else None,
        choices=notebook.prompts.choices(view, notebook.options()) if view and is_rivals else [],
        assumption=_assumption(notebook, assumption) if assumption else None,
        entries=[
            _entry(notebook, each)
            for each in (listed if with_entries else listed[max(0, place - _RECENT_ENTRIES) : place + 1])
        ],
    )


def _question(notebook: Notebook, view: Json | None, missing: Missing) -> NotebookQuestion:
    asked = notebook.prompts.asked(view, missing)
    return NotebookQuestion(
        word=missing.word,
        count=missing.count,
        about=missing.about,
        options=dict(asked.options),
        likely=[list(names) for names in asked.likely],
    )


def _assumption(notebook: Notebook, found: Assumption) -> NotebookAssumption:
    choices = notebook.prompts.choices(found.view, found.others)
    return NotebookAssumption(place=found.place, seat=found.view["to_move"], choices=choices)


def _entry(notebook: Notebook, place: int) -> NotebookEntry:
    seat, words = mover_of(notebook, place), words_of(notebook, place)
    return NotebookEntry(place=place, seat=seat, words=words, facts=facts_of(notebook, place))
