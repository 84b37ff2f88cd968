"""Opens, shows and changes studies. Anyone with a study's id may read it, and only its owner change it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import karibu
from karibu.engine.recordlines import read_tags
from karibu.engine.state import Json
from karibu.server.cost import in_thread
from karibu.server.refusal import Refusal
from karibu.server.schemas.requests import OWNER_KEY
from karibu.server.schemas.studies import NewStudy
from karibu.server.services.lobby import RECORD_CHARACTERS_IN_A_TABLE
from karibu.server.services.rates import Rates
from karibu.server.services.tables import Tables
from karibu.server.store import keys
from karibu.server.store import studies as store
from karibu.server.store.studies import StudyRow
from karibu.study import places
from karibu.study.records import read_study, study_of, write_study
from karibu.study.tree import START, Node, Study
from karibu.table import projection, records

Result = TypeVar("Result")

MOST_DRAFTS = 10
REQUESTS_IN_A_STUDY = 20
"""What it costs to read a study and play along one of its lines."""


@dataclass(frozen=True)
class Studies:
    tables: Tables
    rates: Rates

    async def open(self, wanted: NewStudy, key: str | None, client: str) -> Json:
        """A `StudyState`, as are the answers of `show` and `change`."""
        self.rates.tables.spend(client, 1 + len(wanted.record or "") // RECORD_CHARACTERS_IN_A_TABLE)
        if key is None or not re.fullmatch(OWNER_KEY, key):
            raise Refusal(401, "server-needs-owner-key")
        if wanted.keep:
            await self._check_room(key)
        study, node = await in_thread(_opened, await self._maker(wanted, key), wanted)
        person_id = await self.tables.store.people.enrol(key)
        row = await in_thread(self._row, study, keys.new_id(), 0, kept=wanted.keep)
        await self.tables.store.database.write(lambda at: store.add(at, row, person_id, MOST_DRAFTS))
        return await in_thread(_state, row, study, node, mine=True)

    async def show(self, id: str, key: str | None, client: str) -> Json:
        row, mine = await self._find(id, key, client)
        return await in_thread(lambda: _state(row, Study.decoded(row.tree), START, mine=mine))

    async def read(self, id: str, client: str, reader: Callable[[Study], Result]) -> Result:
        row, _ = await self._find(id, None, client)
        return await in_thread(lambda: reader(Study.decoded(row.tree)))

    async def change(
        self, id: str, key: str | None, client: str, edit: Callable[[Study], int | None], node: int = START
    ) -> Json:
        """`edit` may give the node that it leads to. If another change comes first, it is made again."""

        def changed(old: StudyRow) -> tuple[StudyRow, Json]:
            study = Study.decoded(old.tree)
            reached = edit(study)
            row = self._row(study, id, old.version + 1, kept=True)
            return row, _state(row, study, node if reached is None else reached, mine=True)

        while True:
            old = await self._own(id, key, client)
            if not old.kept:
                await self._check_room(key)
            row, state = await in_thread(changed, old)
            if await self.tables.store.database.write(partial(store.replace, row=row)):
                return state

    async def erase(self, id: str, key: str | None, client: str) -> None:
        await self._own(id, key, client)
        await self.tables.store.database.write(lambda at: store.erase(at, id))

    async def of_owner(self, key: str | None) -> list[Json]:
        if not key:
            raise Refusal(401, "server-needs-owner-key")
        person_id = await self.tables.store.people.find(key)
        return await self.tables.store.database.read(lambda at: store.kept_by(at, person_id or ""))

    async def _maker(self, wanted: NewStudy, key: str) -> Callable[[], Study]:
        if wanted.table is not None:
            table = await self.tables.read(wanted.table)
            # Until then its record holds what its players must not know.
            if not table.state.ending:
                raise Refusal(409, "study-game-not-over")
            person = table.holder(await self.tables.caller(wanted.token or key, table))
            record = projection.record(table, person)
            return lambda: study_of(karibu.replay(record), read_tags(record))
        if wanted.study is not None:
            row, _ = await self._stored(wanted.study, None)
            return partial(Study.decoded, row.tree)
        if wanted.record is not None:
            return partial(read_study, wanted.record)
        if wanted.game is not None:
            game, rules = wanted.game, wanted.rules or "standard"
            return lambda: study_of(karibu.new_game(game, wanted.players, rules=rules))
        return lambda: study_of(karibu.from_position(wanted.position or {}))

    async def _find(self, id: str, key: str | None, client: str) -> tuple[StudyRow, bool]:
        self.rates.requests.spend(client, REQUESTS_IN_A_STUDY)
        return await self._stored(id, await self.tables.store.people.find(key) if key else None)

    async def _stored(self, id: str, person_id: str | None) -> tuple[StudyRow, bool]:
        found = None
        if re.fullmatch("[0-9a-f]{20}", id):
            found = await self.tables.store.database.read(lambda at: store.find(at, id, person_id))
        if not found:
            raise Refusal(404, "study-not-found")
        return found

    async def _own(self, id: str, key: str | None, client: str) -> StudyRow:
        row, mine = await self._find(id, key, client)
        if not mine:
            raise Refusal(403, "study-not-yours")
        return row

    async def _check_room(self, key: str | None) -> None:
        person_id = await self.tables.store.people.find(key or "") or ""
        most = self.tables.limits.studies_per_person
        if await self.tables.store.database.read(lambda at: store.count_kept(at, person_id)) >= most:
            raise Refusal(409, "study-too-many-studies", most=most)

    def _row(self, study: Study, id: str, version: int, *, kept: bool) -> StudyRow:
        now, moves = self.tables.clock.now(), len(study.nodes) - 1
        return StudyRow(id, version, study.game, study.title, moves, kept, now, study.encoded())


async def all_of(tables: Tables, person_id: str) -> list[Json]:
    """A person's studies, each with its record."""
    read, found = tables.store.database.read, []
    for summary in await read(lambda at: store.kept_by(at, person_id)):
        if stored := await read(partial(store.find, id=summary["id"], person_id=None)):
            record = await in_thread(lambda tree: write_study(Study.decoded(tree)), stored[0].tree)
            found.append(summary | {"record": record})
    return found


def place(node: int, whose: str, study: Study) -> Json:
    """A `StudyPlace`."""
    found = places.place(study, node, _whose(whose))
    return found._asdict() | {"chance": [option._asdict() for option in found.chance]}


def to_analyse(node: int, whose: str, study: Study) -> tuple[str, int | None]:
    """The record that leads to a node, and the seat from whose knowledge it is to be judged."""
    game = study.walk_to(node).settled()
    if game.to_move is None:
        raise Refusal(422, "server-no-decision-there")
    return game.record(), places.knower_of(game, _whose(whose), game.to_move)


def _whose(text: str) -> str | int:
    return int(text) if text.isdigit() else text


def _opened(make: Callable[[], Study], wanted: NewStudy) -> tuple[Study, int]:
    study = make() if wanted.first_roll is None else make().restarted(wanted.first_roll)
    line = study.main_line()
    if wanted.at is not None and wanted.at >= len(line):
        raise Refusal(422, "study-no-such-move")
    node = line[-1 if wanted.at is None else wanted.at].id
    return study, study.play(node, wanted.moves, unopposed=True) if wanted.moves else node


def _state(row: StudyRow, study: Study, node: int, *, mine: bool) -> Json:
    seats = records.seats_tagged(study.seat_tags, study.players)
    return {
        "id": row.id,
        "version": row.version,
        "game": study.game,
        "title": study.title,
        "seats": [{"name": seat and seat.name, "bot": seat and seat.bot} for seat in seats],
        "mine": mine,
        "kept": row.kept,
        "nodes": [_node(study, each) for each in study.below(START)],
        "node": node,
    }


def _node(study: Study, node: Node) -> Json:
    play = node.play
    falls = play.shown() if play else [study.first_roll()]
    return {
        "id": node.id,
        "parent": node.parent,
        "seat": play and play.seat,
        "move": play and play.move,
        "label": node.label,
        "chance": [fall._asdict() for fall in falls if fall],
        "forced": node.forced,
        "comment": node.comment,
    }
