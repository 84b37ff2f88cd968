"""What clients are shown of a tournament."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict

from karibu.club.tournaments import entries, pairing, rounds
from karibu.club.tournaments.standings import (
    Standing,
    match_points,
    standings,
    tie_breaks_of,
    win_points,
    winners,
)
from karibu.club.tournaments.state import Match, Plan, Tournament, require_playable
from karibu.engine.errors import InvalidInput
from karibu.games.registry import RULEBOOKS
from karibu.server.refusal import Refusal
from karibu.server.schemas.tournaments import (
    ListedTournament,
    MatchSeat,
    MyTournament,
    RoundScore,
    TournamentChoices,
    TournamentMatch,
    TournamentPlan,
    TournamentRound,
    TournamentStanding,
    TournamentState,
)
from karibu.server.store.tournaments import Listed

SCORES_SHOWN = 20

Names = Mapping[str, str]


def choices() -> TournamentChoices:
    return TournamentChoices(presets={game: list(_playable_presets(game)) for game in RULEBOOKS})


def state(tournament: Tournament, names: Names) -> TournamentState:
    plan, begun, ranked = tournament.plan, len(tournament.rounds), standings(tournament)
    return TournamentState(
        id=tournament.id,
        plan=_plan(plan),
        status=tournament.status,
        players=len(tournament.entries),
        round=begun,
        winners=[names.get(player) for player in winners(tournament)],
        rounds=begun + pairing.rounds_left(tournament),
        next_round_at=rounds.due_at(tournament),
        takes_entries=not entries.why_not_enter(tournament, ""),
        win_points=win_points(plan),
        tie_breaks=list(tie_breaks_of(plan)),
        standings=[_standing(tournament, each, names) for each in ranked],
        latest_round=one_round(tournament, begun, names) if begun else None,
    )


def one_round(tournament: Tournament, number: int, names: Names) -> TournamentRound:
    if not 0 < number <= len(tournament.rounds):
        raise Refusal(404, "tournament-no-such-round")
    each = tournament.rounds[number - 1]
    matches = [_match(tournament.plan, match, names) for match in each.matches]
    return TournamentRound(number=number, matches=matches, byes=[names.get(player) for player in each.byes])


def listed(row: Listed, names: Names, me: str | None) -> ListedTournament:
    tournament = row.tournament
    return ListedTournament(
        id=tournament.id,
        plan=_plan(tournament.plan),
        status=tournament.status,
        players=len(tournament.entries),
        round=row.round,
        winners=[names.get(player) for player in row.winners],
        entered=me in tournament.active,
    )


def mine(tournament: Tournament, me: str) -> MyTournament | None:
    """None unless I have a game to finish there, will be paired, or may come back after a no-show."""
    plan, entry = tournament.plan, tournament.entries.get(me)
    table = next((match.table for match in tournament.running if me in match.players), None)
    missed = _missed_table(tournament, me) if entry and entry.withdrawn == "no-show" else None
    if entry is None or (entry.withdrawn and not table and not missed):
        return None
    return MyTournament(
        id=tournament.id,
        name=plan.name,
        live=not plan.clock.days,
        round=len(tournament.rounds),
        next_round_at=tournament.next_round_at,
        table=table,
        first_move_seconds=plan.first_move_seconds if plan.first_move_seconds < plan.clock.seconds else None,
        bye=bool(tournament.running) and me in tournament.rounds[-1].byes,
        missed_table=missed,
    )


def _missed_table(tournament: Tournament, me: str) -> str | None:
    """None in the last round, when there is nothing to come back for."""
    if len(tournament.rounds) == tournament.last_round:
        return None
    matches = (match for each in reversed(tournament.rounds) for match in each.matches)
    return next((match.table for match in matches if me in match.no_shows), None)


def _playable_presets(game: str) -> Iterator[str]:
    for preset in RULEBOOKS[game].presets:
        with suppress(InvalidInput):
            require_playable(game, preset)
            yield preset


def _plan(plan: Plan) -> TournamentPlan:
    return TournamentPlan.model_validate(asdict(plan))


def _standing(tournament: Tournament, standing: Standing, names: Names) -> TournamentStanding:
    entry = tournament.entries[standing.player]
    return TournamentStanding(
        rank=standing.rank,
        name=names.get(standing.player),
        rating=round(entry.rating),
        withdrawn=entry.withdrawn,
        points=standing.points,
        tie_breaks=[round(figure, 2) for figure in standing.tie_breaks],
        walkovers=standing.walkovers,
        scores=[
            RoundScore(kind=s.kind, points=s.points, table=s.table) for s in standing.scores[-SCORES_SHOWN:]
        ],
    )


def _match(plan: Plan, match: Match, names: Names) -> TournamentMatch:
    points = match_points(plan, match) if match.is_over else {}
    seats = [
        MatchSeat(name=names.get(player), points=points.get(player), no_show=player in match.no_shows)
        for player in match.players
    ]
    return TournamentMatch(table=match.table, seats=seats, over=match.is_over, void=match.void)
