"""Who may act at a table: invitations, personal links and owner keys."""

from karibu.server.services.refusal import Refusal
from karibu.server.tables import chat, keys
from karibu.server.tables.state import HOST, State, require_host
from karibu.server.tables.table import Table


def invite(table: Table, person: int, revoke: bool) -> str:
    require_host(person)
    invitation = keys.new_secret()
    earlier = () if revoke else table.state.invitations
    table.state.invitations = (*earlier, keys.digest(invitation))[-keys.KEPT :]
    return invitation


def issue_token(state: State, person: int, used: str | None = None) -> str:
    token = keys.new_secret()
    keys.admit(state.tokens, token, person, used)
    return token


def claim(table: Table, person: int, owner_key: str, used: str | None = None) -> None:
    if table.state.admits(owner_key) and table.state.person_with(owner_key) != person:
        raise Refusal(409, "server-key-has-a-seat")
    keys.admit(table.state.owner_keys, owner_key, person, used)


def link(table: Table, person: int, number: int, revoke: bool, used: str | None) -> str:
    """A new token for the seat's person. The secret that was `used` to ask for it goes on working."""
    holder = table.state.seat(number).person
    if holder != person:
        require_host(person)
    if holder is None:
        raise Refusal(409, "server-nobody-there")
    if holder != person:
        # The host could use this link to look at the friend's hand, so it cannot be made in secret.
        chat.announce(table, "server-notice-new-link", number)
    if revoke or holder != person:
        shut_out(table.state, holder, keep=used)
    return issue_token(table.state, holder, used)


def shut_out(state: State, person: int, keep: str | None = None) -> None:
    kept = keep and keys.digest(keep)
    for ring in (state.tokens, state.owner_keys):
        for key in [key for key, holder in ring.items() if holder == person and key != kept]:
            del ring[key]


def leave(table: Table, person: int) -> None:
    """Give up all access. The club erases a table to which nobody has any."""
    state = table.state
    if person == HOST and not any(played.chosen for played in table.course.moves) and not state.ending:
        state.shut()
        return
    company = state.present - {person}
    playing = [n for n in state.seats_of(person) if not state.seats[n].resigned]
    if company and playing and not state.ending:
        if table.course.moves:
            raise Refusal(409, "server-resign-first")
        chat.announce(table, "server-notice-left", playing[0])
        state.vacate(playing[0])
    shut_out(state, person)
