"""All that the server keeps about a member: showing it, handing it over and deleting it."""

from dataclasses import asdict

import orjson
from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.server.schemas.accounts import OwnAccount
from karibu.server.services import own_tables, profiles, studies
from karibu.server.services.tables import Tables
from karibu.server.store import belongings, blocks, organiser_log, sign_ins

_ACTS_SHOWN = 20


def account(connection: Connection, member: Member, key: str | None) -> OwnAccount:
    return OwnAccount(
        **asdict(member),
        sign_ins=sign_ins.of(connection, member.person_id, key),
        blocked=blocks.names_blocked_by(connection, member.person_id),
        acts=organiser_log.latest(connection, 0, _ACTS_SHOWN, about=member.person_id),
    )


async def download(tables: Tables, member: Member) -> bytes:
    data = await tables.store.database.read(lambda at: belongings.described(at, member))
    data["tables"] = [table async for table in own_tables.described(tables, member)]
    data["studies"] = await studies.all_of(tables, member.person_id)
    data |= await profiles.all_about(tables.store.database, member)
    return orjson.dumps(data, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS)


async def delete(tables: Tables, member: Member) -> None:
    """The account goes last, so that a deletion that is cut short can be asked for again."""
    await own_tables.leave_all(tables, member)
    await tables.store.database.write(lambda at: belongings.erase(at, member))
