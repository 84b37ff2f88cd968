"""The ways in to a table: invitations, personal links and owner keys."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from karibu.club import bot_ratings
from karibu.club.members import Member
from karibu.server.refusal import Refusal
from karibu.server.schemas.answers import Joined
from karibu.server.schemas.requests import OWNER_KEY, Join, NewInvitation, NewLink
from karibu.server.services.tables import Tables
from karibu.server.store import blocks, keys, members
from karibu.server.store.series import KEPT, Caller
from karibu.server.store.stored_table import StoredTable
from karibu.table import fair, seating
from karibu.table.state import State


def invite(table: StoredTable, person: int, wanted: NewInvitation) -> str:
    table.state.require_host(person)
    if wanted.revoke:
        _end_invitations(table)
    if wanted.keep and keys.digest(wanted.keep) in table.invitations:
        return wanted.keep
    invitation = keys.new_secret()
    table.invitations = (*table.invitations, keys.digest(invitation))[-KEPT:]
    return invitation


def free_seat(table: StoredTable, person: int, number: int) -> None:
    """Whoever is sent off still has the invitation. A friend who comes late for a bot's seat needs theirs."""
    if table.state.seat(number).person is not None:
        _end_invitations(table)
    seating.free(table, person, number)


def start_with_bots(table: StoredTable, person: int, level: str) -> None:
    seating.fill_with_bots(table, person, level)
    if table.state.rated:
        bot_ratings.require_rated(table.state.game, level)


async def require_may_start(tables: Tables, id: str, caller: Caller | None) -> None:
    table = await tables.read(id)
    table.state.require_host(table.person(caller))
    if table.state.rated and await _is_host_suspended(tables, table.state):
        raise Refusal(403, "club-suspended")


def suspended_hosts(states: Iterable[State], connection: Connection) -> set[str]:
    """A table that one of these members has left open cannot be joined."""
    hosts = {host for state in states if (host := host_of(state))}
    return {id for id, host in members.by_ids(connection, hosts).items() if host.suspended}


def host_of(state: State) -> str | None:
    return next((seat.member for seat in state.seats if seat.person == state.host), None)


async def join(tables: Tables, id: str, request: Join, member: Member | None = None) -> Joined:
    seen = await tables.read(id)
    _require_way_in(seen, request.invite, member)
    if not (seen.state.fair or seen.state.listed):
        member = None
    if member:
        await _require_welcome(tables, seen, member)
    newcomer = Caller("", member.person_id) if member else await _enrolled(tables, request.owner_key)
    name, member_id = (member.name, member.person_id) if member else (request.name, None)

    def sit_down(table: StoredTable) -> Joined:
        _require_way_in(table, request.invite, member)
        # By the seat first, since a member who has given up their place must not get a second seat.
        own = (seat.person for seat in table.state.seats if member_id and seat.member == member_id)
        person = next(own, table.holder(newcomer))
        if person is not None and table.state.fair and person not in table.state.present:
            raise Refusal(409, "server-table-full")
        if person is None:
            person = table.series.next_number
            table.series = replace(table.series, next_number=person + 1)
        seat = seating.join(table, person, name, tables.limits.name_characters, member_id)
        if newcomer and newcomer.person_id:
            table.series = table.series.with_place(newcomer.person_id, person)
        return Joined(token=issue_token(table, person), seat=seat)

    return (await tables.change(id, sit_down))[1]


def claim(table: StoredTable, person: int, person_id: str, used: Caller | None) -> None:
    if table.holder(Caller("", person_id)) not in (None, person):
        raise Refusal(409, "server-key-has-a-seat")
    table.series = table.series.with_place(person_id, person, used)


async def link(tables: Tables, id: str, caller: Caller | None, number: int, wanted: NewLink) -> str:
    """A new token for the seat's person."""
    seen = await tables.read(id)
    person, holder = seen.person(caller), seen.state.seat(number).person
    if holder != person:
        seen.state.require_host(person)
        fair.refuse_if_fair(seen.state, "fair-seat-is-theirs")
    if holder is None:
        raise Refusal(409, "server-nobody-there")
    if holder != person:
        await _tell_other_tables(tables, seen, person, holder)
    device = await _enrolled(tables, wanted.owner_key)

    def issue(table: StoredTable) -> str:
        now = table.person(caller), table.state.seats[number].person, table.state.rematch
        if now != (person, holder, seen.state.rematch):
            raise Refusal(409, "server-stale-version", version=table.state.version)
        if holder != person:
            _note_host_link(person, holder, table)
            table.series = table.series.revoked(holder)
        elif wanted.revoke:
            table.series = table.series.revoked(holder, but=device or caller)
            if device and device.person_id and table.holder(device) is None:
                claim(table, person, device.person_id, None)
        return issue_token(table, holder, caller)

    return (await tables.change(id, issue))[1]


def issue_token(table: StoredTable, person: int, used: Caller | None = None) -> str:
    token = keys.new_secret()
    table.series = table.series.with_token(keys.digest(token), person, used)
    return token


async def adopt(tables: Tables, key: str | None, others: list[str]) -> bool:
    """Give the key's person the seats of the other keys too. Says whether more are left to give."""
    if key is None or not re.fullmatch(OWNER_KEY, key):
        raise Refusal(401, "server-needs-owner-key")
    people = tables.store.people
    # A member's seats stay theirs, or ending a sign-in would not shut its device out.
    guests = [other for other in others if not keys.is_member_key(other)]
    givers = {person_id for other in guests if (person_id := await people.find(other))}
    return bool(givers) and await tables.store.share_places(givers, await people.enrol(key))


async def _tell_other_tables(tables: Tables, table: StoredTable, host: int, friend: int) -> None:
    """The link will work at the whole series, so it is told wherever the friend plays or may play again."""
    states = await tables.store.states_in(table.series.id)
    for id, state in states.items():
        if id != table.id and friend in state.present and not (state.ending and state.rematch in states):
            await tables.change(id, partial(_note_host_link, host, friend))


def _note_host_link(host: int, friend: int, table: StoredTable) -> None:
    table.state.require_host(host)
    seating.note_host_link(table, friend)


async def _enrolled(tables: Tables, key: str | None) -> Caller | None:
    return Caller(keys.digest(key), await tables.store.people.enrol(key)) if key else None


def _require_way_in(table: StoredTable, invitation: str | None, member: Member | None) -> None:
    if invitation is None and table.state.listed:
        if member is None:
            raise Refusal(401, "club-members-only")
    elif keys.digest(invitation or "") not in table.invitations:
        raise Refusal(403, "server-bad-invitation")
    if table.state.fair and member is None:
        raise Refusal(401, "fair-members-only")


async def _require_welcome(tables: Tables, table: StoredTable, member: Member) -> None:
    member.require_good_standing()
    seated = {seat.member for seat in table.state.seats}
    apart = await tables.store.database.read(lambda at: blocks.kept_apart_from(at, member.person_id))
    if member.person_id not in seated and (apart & seated or await _is_host_suspended(tables, table.state)):
        raise Refusal(403, "lobby-blocked")


async def _is_host_suspended(tables: Tables, state: State) -> bool:
    return bool(await tables.store.database.read(partial(suspended_hosts, [state])))


def _end_invitations(table: StoredTable) -> None:
    table.invitations = ()
    table.series = replace(table.series, revocations=table.series.revocations + 1)
