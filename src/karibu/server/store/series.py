"""Who may act at a table and at its rematches, which together are a series.

Everyone has a number in the series, by which its tables know them. A token stands for a number, and a person
holds one as their place. So a link or a revocation at one table holds at all of them.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from sqlalchemy import Connection, delete, exists, insert, select, update

from karibu.server.store import studies
from karibu.server.store.schema import places, present, series, tables, tokens

KEPT = 8
"""How many tokens and how many people may stand for one number, and how many invitations work."""


class Caller(NamedTuple):
    """Whom a request's secret stands for."""

    digest: str
    person_id: str | None = None
    """Set if the secret is a key."""


class Holding(NamedTuple):
    holder: str
    """A token's digest, or a person's id."""
    number: int


@dataclass(frozen=True, slots=True)
class Series:
    id: str
    next_number: int = 1
    revocations: int = 0
    tokens: tuple[Holding, ...] = ()
    """The oldest first, as in `places`."""
    places: tuple[Holding, ...] = ()

    def number_of(self, caller: Caller, among: Collection[int]) -> int | None:
        holdings = self.places if caller.person_id else self.tokens
        wanted = caller.person_id or caller.digest
        return min(
            (number for holder, number in holdings if holder == wanted and number in among), default=None
        )

    def with_token(self, digest: str, number: int, used: Caller | None = None) -> Self:
        return replace(self, tokens=_with(self.tokens, Holding(digest, number), used and used.digest))

    def with_place(self, person_id: str, number: int, used: Caller | None = None) -> Self:
        return replace(self, places=_with(self.places, Holding(person_id, number), used and used.person_id))

    def revoked(self, number: int, but: Caller | None = None) -> Self:
        """With no way in for that number, but the one."""
        kept = but and (but.person_id or but.digest)
        return replace(
            self,
            revocations=self.revocations + 1,
            tokens=tuple(each for each in self.tokens if each.number != number or each.holder == kept),
            places=tuple(each for each in self.places if each.number != number or each.holder == kept),
        )


def _with(holdings: tuple[Holding, ...], new: Holding, in_use: str | None) -> tuple[Holding, ...]:
    """If the number has many, the oldest goes, but never the one in use."""
    if new in holdings:
        return holdings
    dropped = [each for each in (*holdings, new) if each.number == new.number and each.holder != in_use][
        :-KEPT
    ]
    return (*(each for each in holdings if each not in dropped), new)


def read(connection: Connection, id: str) -> Series:
    row = connection.execute(select(series).where(series.c.id == id)).one()
    held = [
        connection.execute(
            select(holder, rows.c.number).where(rows.c.series_id == id).order_by(rows.c.position)
        ).all()
        for rows, holder in ((tokens, tokens.c.digest), (places, places.c.person_id))
    ]
    return Series(id, row.next_number, row.revocations, *(tuple(map(Holding._make, rows)) for rows in held))


def lock(connection: Connection, id: str) -> bool:
    """Take this before any of its tables' rows, so that two writers never wait for each other."""
    return connection.scalar(select(series.c.id).where(series.c.id == id).with_for_update()) is not None


def add(connection: Connection, new: Series) -> None:
    connection.execute(insert(series), {"id": new.id, "next_number": 0, "revocations": 0})
    write(connection, new)


def write(connection: Connection, new: Series) -> None:
    counts = {"next_number": new.next_number, "revocations": new.revocations}
    connection.execute(update(series).where(series.c.id == new.id).values(counts))
    for rows, holder, holdings in ((tokens, "digest", new.tokens), (places, "person_id", new.places)):
        connection.execute(delete(rows).where(rows.c.series_id == new.id))
        if holdings:
            values = [
                {"series_id": new.id, "position": position, holder: each.holder, "number": each.number}
                for position, each in enumerate(holdings)
            ]
            connection.execute(insert(rows), values)


def outdate_tables(connection: Connection, id: str, but: str = "") -> Sequence[str]:
    """Have every process read the series' tables again before it shows or changes them."""
    others = tables.c.series_id == id, tables.c.id != but
    connection.execute(update(tables).where(*others).values(stamp=tables.c.stamp + 1))
    return connection.scalars(select(tables.c.id).where(*others)).all()


def drop_unused(connection: Connection, id: str) -> None:
    """Forget those who have left all of its tables, and the series itself once it has none."""
    numbers = select(present.c.number).join(tables).where(tables.c.series_id == id)
    for rows in (tokens, places):
        connection.execute(delete(rows).where(rows.c.series_id == id, rows.c.number.not_in(numbers)))
    connection.execute(delete(series).where(series.c.id == id, ~exists().where(tables.c.series_id == id)))


def share_places(connection: Connection, givers: Collection[str], taker: str, most: int) -> bool:
    """Give a person the others' studies, and their places in so many series. True if more are left."""
    studies.share(connection, givers, taker)
    taken = select(places.c.series_id).where(places.c.person_id == taker)
    wanted = select(places.c.series_id).where(
        places.c.person_id.in_(givers), places.c.series_id.not_in(taken)
    )
    ids = connection.scalars(wanted.distinct().order_by(places.c.series_id).limit(most + 1)).all()
    for id in ids[:most]:
        if lock(connection, id):
            shared = read(connection, id)
            held = [place for place in shared.places if place.holder in givers]
            # One giver's places only: two may be rivals at these tables.
            for giver, number in (place for place in held if place.holder == held[0].holder):
                shared = shared.with_place(taker, number, Caller("", giver))
            write(connection, shared)
            outdate_tables(connection, id)
    return len(ids) > most
