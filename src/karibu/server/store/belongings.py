"""A member's rows in every table of the database, apart from those of the games themselves."""

from urllib.parse import urlsplit

from sqlalchemy import Connection, delete, select

from karibu.club.members import Member
from karibu.engine.state import Json
from karibu.server.schemas.accounts import Account
from karibu.server.store import (
    blocks,
    club_links,
    learnt,
    organiser_log,
    schema,
    sign_ins,
    studies,
    subscriptions,
    tournaments,
)


def described(connection: Connection, member: Member) -> Json:
    """It holds no secret, and nothing of others that the member could not see."""
    id = member.person_id
    devices = connection.execute(select(schema.subscriptions).filter_by(person_id=id))
    return {
        "account": Account.model_validate(member, from_attributes=True).model_dump(),
        "sign_ins": [each.model_dump(exclude={"current"}) for each in sign_ins.of(connection, id)],
        "devices_with_notices": subscriptions.described(connection, id),
        "blocked": blocks.names_blocked_by(connection, id),
        "organisers_acts": [each.model_dump() for each in organiser_log.latest(connection, 0, None, id)],
        "tournaments": tournaments.entered_by(connection, id),
        # The rest of a device's address, and its keys, would let the file's reader send it notices.
        "notices": [
            {
                "service": urlsplit(each.endpoint).hostname,
                "language": each.language,
                "renewed_at": each.renewed_at,
            }
            for each in devices
        ],
        "learnt": learnt.of(connection, id),
    }


def erase(connection: Connection, member: Member) -> None:
    """Rows that have a foreign key to the member's go with it.

    Results, ratings and tournaments keep the id, which then leads to nobody: others' ratings rest on them.
    """
    id = member.person_id
    organiser_log.forget(connection, id)
    club_links.end_issued_by(connection, id)
    studies.erase_all_of(connection, id)
    connection.execute(delete(schema.subscriptions).filter_by(person_id=id))
    connection.execute(delete(schema.members).where(schema.members.c.person_id == id))
