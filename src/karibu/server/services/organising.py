"""What an organiser does. Each function is one transaction, which also writes the act in the log."""

from typing import NamedTuple

from sqlalchemy import Connection

from karibu.club.members import Member
from karibu.club.names import member_name
from karibu.server.refusal import Refusal
from karibu.server.schemas.organising import ClubChange, IssuedLink, MemberChange, NewClubInvitation
from karibu.server.settings import Limits
from karibu.server.store import club, club_links, keys, members, organiser_log
from karibu.table.names import plain_text

PASSWORD_LINK_SECONDS = 2 * 86400
MOST_INVITATIONS = 100
CLUB_NAME_CHARACTERS = 60
REASON_CHARACTERS = 200

_ACTS = {"muted": ("unmuted", "muted"), "suspended": ("reinstated", "suspended")}


class Appointed(NamedTuple):
    name: str
    is_new: bool
    link: str | None


def change_club(connection: Connection, now: float, by: Member, wanted: ClubChange) -> None:
    old = new = club.settings(connection)
    if wanted.name is not None:
        new = new._replace(name=plain_text(wanted.name, CLUB_NAME_CHARACTERS))
    new = new._replace(joining=wanted.joining or old.joining)
    club.save(connection, new)
    if new.name != old.name:
        organiser_log.add(connection, now, by.person_id, "club-named", detail=new.name or "")
    if new.joining != old.joining:
        organiser_log.add(connection, now, by.person_id, f"joining-{new.joining}")


def change_member(
    connection: Connection, now: float, by: Member, name: str, wanted: MemberChange, limits: Limits
) -> tuple[Member, Member]:
    """The member before and after."""
    member = members.named(connection, name)
    reason = plain_text(wanted.reason, REASON_CHARACTERS) if wanted.reason else ""
    for field, acts in _ACTS.items():
        value = getattr(wanted, field)
        if value is not None and value != getattr(member, field):
            if value:
                by.require_power_over(member)
            members.change(connection, member.person_id, **{field: value})
            organiser_log.add(
                connection, now, by.person_id, acts[value], person_id=member.person_id, detail=reason
            )
    if wanted.name is not None and (new := member_name(wanted.name, limits.name_characters)) != member.name:
        if member.person_id != by.person_id:
            by.require_power_over(member)
        members.rename(connection, member.person_id, new)
        organiser_log.add(
            connection, now, by.person_id, "renamed", person_id=member.person_id, detail=member.name
        )
    return member, members.by_ids(connection, [member.person_id])[member.person_id]


def invite(connection: Connection, now: float, by: Member, wanted: NewClubInvitation) -> IssuedLink:
    if len(club_links.invitations(connection, now)) >= MOST_INVITATIONS:
        raise Refusal(409, "club-too-many-invitations", most=MOST_INVITATIONS)
    link = club_links.Link(keys.new_id(), "invitation", now + wanted.days * 86400, wanted.uses, by.person_id)
    organiser_log.add(connection, now, by.person_id, "invited", detail=str(wanted.uses))
    return IssuedLink(id=link.id, secret=club_links.add(connection, link, now), expires_at=link.expires_at)


def withdraw_invitation(connection: Connection, now: float, by: Member, id: str) -> None:
    if any(link.id == id for link in club_links.invitations(connection, now)):
        club_links.end(connection, id)
        organiser_log.add(connection, now, by.person_id, "invitation-withdrawn")


def issue_password_link(connection: Connection, now: float, by: Member, name: str) -> IssuedLink:
    """Whoever has the link can become the member, so a rival in a running game cannot issue one."""
    member = members.named(connection, name)
    by.require_power_over(member)
    if members.are_playing(connection, by.person_id, member.person_id):
        raise Refusal(409, "club-link-from-a-rival")
    return _password_link(connection, now, by.person_id, member)


def appoint(connection: Connection, now: float, name: str, *, with_link: bool) -> Appointed:
    """Make an organiser, from the command line. A new member is given a link to choose a password by."""
    found = members.by_name(connection, name)
    member = found or Member(keys.new_id(), member_name(name, Limits().name_characters), now)
    if not found:
        members.add(connection, member, "")
    if not member.organiser:
        members.change(connection, member.person_id, organiser=True, suspended=False, muted=False)
        # An organiser who holds such a link must not gain a second organiser's account by it.
        club_links.end_password_links(connection, member.person_id)
        organiser_log.add(connection, now, None, "appointed", person_id=member.person_id)
    needs_link = with_link or not members.password_hash(connection, member.person_id)
    link = _password_link(connection, now, None, member).secret if needs_link else None
    return Appointed(member.name, not found, link)


def dismiss(connection: Connection, now: float, name: str) -> str:
    """Make an organiser a plain member again, from the command line. The links that they issued end."""
    member = members.named(connection, name)
    if member.organiser:
        members.change(connection, member.person_id, organiser=False)
        club_links.end_issued_by(connection, member.person_id)
        organiser_log.add(connection, now, None, "dismissed", person_id=member.person_id)
    return member.name


def _password_link(connection: Connection, now: float, by: str | None, member: Member) -> IssuedLink:
    link = club_links.Link(keys.new_id(), "password", now + PASSWORD_LINK_SECONDS, 1, by, member.person_id)
    club_links.end_password_links(connection, member.person_id)
    organiser_log.add(
        connection, now, by, "link-issued" if by else "link-printed", person_id=member.person_id
    )
    return IssuedLink(id=link.id, secret=club_links.add(connection, link, now), expires_at=link.expires_at)
