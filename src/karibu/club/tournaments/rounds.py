"""A tournament's course: its start, each round's results, the pause, and its end."""

from collections.abc import Mapping
from dataclasses import replace

from karibu.club.tournaments import entries, pairing
from karibu.club.tournaments.state import FEWEST_PLAYERS, Match, Plan, Tournament
from karibu.table.errors import NotNow


def announce(id: str, plan: Plan) -> Tournament:
    return Tournament(id, plan, next_round_at=plan.starts_at)


def replan(tournament: Tournament, plan: Plan) -> Tournament:
    """Those who have signed up stay in."""
    tournament.require_open()
    if tournament.status != "sign-up":
        raise NotNow("tournament-has-begun")
    if len(tournament.entries) > plan.most_players:
        raise NotNow("tournament-more-entered", count=len(tournament.entries))
    if plan.game != tournament.plan.game:
        raise NotNow("tournament-game-is-fixed")
    return replace(tournament, plan=plan, next_round_at=plan.starts_at)


def due_at(tournament: Tournament) -> float | None:
    """When the next round begins. None if it waits for games to end, or for players to sign up."""
    if tournament.status == "sign-up" and len(tournament.active) < FEWEST_PLAYERS:
        return None
    return tournament.next_round_at


def advance(tournament: Tournament, now: float) -> Tournament:
    """Begins the next round, if it is due."""
    due = due_at(tournament)
    if due is None or now < due:
        return tournament
    if tournament.status == "sign-up":
        tournament = _started(tournament, now)
    if not pairing.rounds_left(tournament):  # Players have withdrawn in the pause.
        return replace(tournament, status="over", next_round_at=None)
    return replace(
        tournament, rounds=(*tournament.rounds, pairing.next_round(tournament)), next_round_at=None
    )


def record(tournament: Tournament, ended: Mapping[str, Match], now: float) -> Tournament:
    """Takes in matches that have ended or been voided, by table. Doing so again changes nothing."""
    news = [
        new for each in tournament.rounds for old in each.matches if (new := ended.get(old.table, old)) != old
    ]
    if not news:
        return tournament
    were_running = {match.table for match in tournament.running}
    rounds = tuple(
        replace(each, matches=tuple(ended.get(match.table, match) for match in each.matches))
        if any(match.table in ended for match in each.matches)
        else each
        for each in tournament.rounds
    )
    tournament = replace(tournament, rounds=rounds)
    for player in (player for match in news if match.table in were_running for player in match.no_shows):
        tournament = entries.withdraw(tournament, player, "no-show")
    if tournament.is_closed or not were_running or tournament.running:
        return tournament
    if _can_go_on(tournament):
        return replace(tournament, next_round_at=now + tournament.plan.pause_seconds)
    return replace(tournament, status="over")


def hurry(tournament: Tournament, round_number: int, now: float) -> Tournament:
    """Has that round begin now. Naming it means that a second tap cannot start another."""
    tournament.require_open()
    if round_number <= len(tournament.rounds):
        return tournament
    if tournament.running or round_number > len(tournament.rounds) + 1:
        raise NotNow("tournament-round-running")
    if due_at(tournament) is None:
        raise NotNow("tournament-too-few", fewest=FEWEST_PLAYERS)
    return replace(tournament, next_round_at=now)


def cut_short(tournament: Tournament) -> Tournament:
    """No more rounds begin. Before the first, that cancels the tournament."""
    if tournament.is_closed:
        return tournament
    tournament = replace(tournament, next_round_at=None, last_round=len(tournament.rounds))
    if tournament.running:
        return tournament
    return replace(tournament, status="over" if tournament.rounds else "cancelled")


def _started(tournament: Tournament, now: float) -> Tournament:
    ranked = sorted(tournament.entries, key=lambda player: -tournament.entries[player].rating)
    return replace(
        tournament,
        plan=replace(tournament.plan, starts_at=now),
        status="playing",
        entries={player: tournament.entries[player] for player in ranked},
        last_round=pairing.rounds_left(tournament) if tournament.plan.system == "swiss" else None,
    )


def _can_go_on(tournament: Tournament) -> bool:
    """Even with too few players, since those who have withdrawn may come back in the pause."""
    if tournament.last_round is not None:
        return len(tournament.rounds) < tournament.last_round
    too_few = len(tournament.active) < min(tournament.plan.seat_wins)
    return too_few or pairing.rounds_left(tournament) > 0
