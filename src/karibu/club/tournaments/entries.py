"""Signing up, entering late, withdrawing and coming back."""

from dataclasses import replace

from karibu.club.tournaments.pairing import rounds_left
from karibu.club.tournaments.state import Entry, Tournament, Withdrawal
from karibu.table.errors import NotNow


def why_not_enter(tournament: Tournament, player: str) -> str | None:
    """The code of the reason, if the player can neither enter nor come back."""
    if tournament.is_closed:
        return "tournament-is-over"
    if player in tournament.entries:
        return None
    if len(tournament.entries) >= tournament.plan.most_players:
        return "tournament-is-full"
    if tournament.rounds and len(tournament.rounds) > rounds_left(tournament):
        return "tournament-too-late"
    return None


def enter(tournament: Tournament, player: str, rating: float) -> Tournament:
    """The player is paired from the next round."""
    if reason := why_not_enter(tournament, player):
        raise NotNow(reason)
    entry = tournament.entries.get(player) or Entry(rating, missed=len(tournament.rounds))
    return replace(tournament, entries={**tournament.entries, player: replace(entry, withdrawn=None)})


def withdraw(tournament: Tournament, player: str, why: Withdrawal) -> Tournament:
    """A game under way goes on, and points are kept. Whoever has not been paired yet leaves no trace."""
    entry = tournament.entries.get(player)
    if not entry or tournament.is_closed or entry.withdrawn:
        return tournament
    entries = {**tournament.entries, player: replace(entry, withdrawn=why)}
    if entry.missed == len(tournament.rounds):
        del entries[player]
    return replace(tournament, entries=entries)
