"""A key finds a person, and a person holds a place in a series of tables. No table's state holds a digest."""

import json
import secrets
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from alembic import op
from sqlalchemy import Column, Connection, ForeignKey, Integer, Text, column, insert, table, text

revision = "2"
down_revision = "1"

_Ring = dict[str, int]


@dataclass
class _Old:
    """A table's row. `state` is None if it is damaged, and then it is left as it is."""

    id: str
    state: dict[str, Any] | None
    tokens: _Ring
    keys: _Ring
    invitations: str = ""
    people: int = 0
    rematch: str | None = None
    created_at: float = 0

    @property
    def present(self) -> set[int]:
        return {*self.tokens.values(), *self.keys.values()}


@dataclass
class _Series:
    id: str
    people: int = 0
    tokens: list[tuple[str, int]] = field(default_factory=list)
    keys: list[tuple[str, int]] = field(default_factory=list)

    def fits(self, old: _Old) -> bool:
        """Whether the same secrets work at both. Else joining them would revive one that was revoked."""
        shared = {number for number in old.present if number < self.people}
        return all(
            {pair for pair in ours if pair[1] in shared}
            == {pair for pair in ring.items() if pair[1] in shared}
            for ours, ring in ((self.tokens, old.tokens), (self.keys, old.keys))
        )

    def take(self, old: _Old) -> None:
        self.tokens += [pair for pair in old.tokens.items() if pair[1] >= self.people]
        self.keys += [pair for pair in old.keys.items() if pair[1] >= self.people]
        self.people = max(self.people, old.people)


def upgrade() -> None:
    _create()
    connection = op.get_bind()
    olds = _read(connection)
    series_of: dict[str, _Series] = {}
    came_from = {old.rematch: old.id for old in olds}
    for old in sorted(olds, key=lambda old: old.created_at):
        earlier = series_of.get(came_from.get(old.id, ""))
        series_of[old.id] = earlier if earlier and earlier.fits(old) else _Series(old.id)
        series_of[old.id].take(old)
    _write_series(connection, [each for id, each in series_of.items() if each.id == id])
    last_choices = _last_choices(connection)
    for old in olds:
        row = {"id": old.id, "series_id": series_of[old.id].id, "invitations": old.invitations}
        change = "series_id = :series_id, invitations = :invitations"
        if old.state:
            added = _added(old.state, last_choices[old.id], is_rematch=old.id in came_from)
            added["present"] = sorted(old.present)
            row["state"] = json.dumps(old.state | added)
            change += ", state = :state"
        connection.execute(text(f"UPDATE tables SET {change} WHERE id = :id"), row)
    _insert(connection, "present", "table_id number", [(old.id, n) for old in olds for n in old.present])
    op.drop_table("owners")
    with op.batch_alter_table("tables") as batch:
        batch.alter_column("series_id", nullable=False, existing_type=Text)
        batch.alter_column("invitations", nullable=False, existing_type=Text)
        batch.create_foreign_key("tables_series", "series", ["series_id"], ["id"])
    op.create_index("ix_tables_series_id", "tables", ["series_id"])


def _last_choices(connection: Connection) -> dict[str, dict[int, int]]:
    """By table and seat, the number of the last move that a person chose."""
    query = text("SELECT table_id, seat, MAX(number) FROM moves WHERE chosen GROUP BY table_id, seat")
    found: dict[str, dict[int, int]] = defaultdict(dict)
    for id, seat, number in connection.execute(query):
        found[id][seat] = number
    return found


def _added(state: dict[str, Any], last_choices: dict[int, int], *, is_rematch: bool) -> dict[str, Any]:
    """What the table would have noted as it was played."""
    added: dict[str, Any] = {"begun": bool(last_choices), "is_rematch": is_rematch}
    # A state that is damaged here is refused when it is read.
    with suppress(KeyError, TypeError):
        seats = list(enumerate(state["seats"]))
        resigned = [last_choices.get(n, 0) for n, seat in seats if seat["resigned"] and not state["private"]]
        added["undo_floor"] = max(resigned, default=0)
        added["seats"] = [
            seat | {"may_decline": is_rematch and seat["person"] is not None and n not in last_choices}
            for n, seat in seats
        ]
    return added


def _create() -> None:
    op.create_table(
        "keys",
        Column("digest", Text, primary_key=True),
        Column("person_id", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "series",
        Column("id", Text, primary_key=True),
        Column("next_number", Integer, nullable=False),
        Column("revocations", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for name, holder in (("places", "person_id"), ("tokens", "digest")):
        op.create_table(
            name,
            Column("series_id", Text, ForeignKey("series.id", ondelete="CASCADE"), primary_key=True),
            Column("position", Integer, primary_key=True),
            Column(holder, Text, nullable=False),
            Column("number", Integer, nullable=False),
            sqlite_with_rowid=False,
        )
    op.create_index("ix_places_person_id", "places", ["person_id"])
    op.create_table(
        "present",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.add_column("moves", Column("mark", Text))
    op.add_column("tables", Column("series_id", Text))
    op.add_column("tables", Column("invitations", Text))


def _read(connection: Connection) -> list[_Old]:
    owners = defaultdict(list)
    for digest, id in connection.execute(text("SELECT key_digest, table_id FROM owners")):
        owners[id].append(digest)
    olds = []
    for id, stored in connection.execute(text("SELECT id, state FROM tables")).all():
        try:
            olds.append(_parsed(id, json.loads(stored)))
        except (ValueError, KeyError, TypeError, AttributeError):
            keys = {digest: number for number, digest in enumerate(owners[id])}
            olds.append(_Old(id, None, {}, keys, people=len(keys)))
    return olds


def _parsed(id: str, state: dict[str, Any]) -> _Old:
    tokens, keys = (
        {digest: int(number) for digest, number in state.pop(ring).items()}
        for ring in ("tokens", "owner_keys")
    )
    invitations, people = " ".join(state.pop("invitations")), int(state.pop("people"))
    return _Old(
        id, state, tokens, keys, invitations, people, str(state["rematch"]), float(state["created_at"])
    )


def _write_series(connection: Connection, series: list[_Series]) -> None:
    person_of = {digest: secrets.token_hex(10) for each in series for digest, _ in each.keys}
    _insert(connection, "keys", "digest person_id", list(person_of.items()))
    _insert(
        connection, "series", "id next_number revocations", [(each.id, each.people, 0) for each in series]
    )
    tokens = [(each.id, at, digest, n) for each in series for at, (digest, n) in enumerate(each.tokens)]
    _insert(connection, "tokens", "series_id position digest number", tokens)
    places = [(each.id, at, person_of[key], n) for each in series for at, (key, n) in enumerate(each.keys)]
    _insert(connection, "places", "series_id position person_id number", places)


def _insert(connection: Connection, name: str, columns: str, rows: list[Any]) -> None:
    if rows:
        names = columns.split()
        values = [dict(zip(names, row, strict=True)) for row in rows]
        connection.execute(insert(table(name, *map(column, names))), values)
