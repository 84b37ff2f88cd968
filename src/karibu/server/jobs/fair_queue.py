"""A queue for one worker, in which clients take turns however much each of them asks for."""

import asyncio
from bisect import insort
from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Ticket:
    client: str
    round: int
    is_first: asyncio.Event = field(default_factory=asyncio.Event)


class FairQueue:
    """Each round serves one ticket of each client."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tickets: list[Ticket] = []

    def __len__(self) -> int:
        return len(self._tickets)

    def has_room_for(self, client: str) -> bool:
        """A full queue has as many places again for clients that hold none, so one cannot keep others out."""
        is_new = all(ticket.client != client for ticket in self._tickets)
        return len(self._tickets) < (2 * self._size if is_new else self._size)

    def join(self, client: str) -> Ticket:
        now = self._tickets[0].round if self._tickets else 0
        rounds = [ticket.round + 1 for ticket in self._tickets if ticket.client == client]
        ticket = Ticket(client, max(rounds, default=now))
        insort(self._tickets, ticket, key=lambda each: each.round)
        self._tickets[0].is_first.set()
        return ticket

    def ahead_of(self, ticket: Ticket) -> int:
        return self._tickets.index(ticket)

    def leave(self, ticket: Ticket) -> None:
        self._tickets.remove(ticket)
        if self._tickets:
            self._tickets[0].is_first.set()
