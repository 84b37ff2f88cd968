"""Points, tie-breaks and ranks."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Literal

from karibu.club.tournaments.state import Match, Plan, Tournament

TieBreak = Literal["buchholz", "head-to-head", "sonneborn-berger", "wins"]
Kind = Literal["played", "playing", "no-show", "void", "bye", "late", "out"]


@dataclass(frozen=True, slots=True)
class Score:
    """One player's round."""

    kind: Kind
    points: float = 0
    table: str | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    """Shared by players whom no tie-break parts."""
    player: str
    points: float
    tie_breaks: tuple[float, ...]
    scores: tuple[Score, ...]
    walkovers: int
    """In a round robin for two, the rivals who have withdrawn unplayed. Each counts as a win."""


def win_points(plan: Plan) -> int:
    """Six at larger tables, which gives whole numbers to each of three or four places."""
    return 1 if plan.is_of_duels else 6


def tie_breaks_of(plan: Plan) -> tuple[TieBreak, ...]:
    # In a round robin all have the same rivals, so Buchholz would say nothing.
    return ("buchholz" if plan.system == "swiss" else "head-to-head", "sonneborn-berger", "wins")


def match_points(plan: Plan, match: Match) -> dict[str, float]:
    """A win's points, times the share of the rivals that one has beaten. A tie is half of that."""
    shares: dict[str, float] = dict.fromkeys(match.players, 0.0)
    for player, _, beaten in _duels(match):
        shares[player] += beaten
    win = win_points(plan)
    return {player: win * share / (len(shares) - 1) for player, share in shares.items()}


def points_of(tournament: Tournament) -> dict[str, float]:
    return {standing.player: standing.points for standing in standings(tournament)}


def standings(tournament: Tournament) -> list[Standing]:
    plan, win = tournament.plan, win_points(tournament.plan)
    scores, walkovers = _scores(tournament), _walkovers(tournament)
    points = {player: sum(s.points for s in own) + win * walkovers[player] for player, own in scores.items()}
    found = _tie_breaks(tournament, scores, points)
    # Rounded, so that the order in which thirds were added parts nobody.
    figures = {
        player: (points[player], *(round(found[name][player], 6) for name in tie_breaks_of(plan)))
        for player in points
    }
    ranked = sorted(points, key=figures.__getitem__, reverse=True)
    ranks = {figures[player]: rank for rank, player in reversed(list(enumerate(ranked, 1)))}
    return [
        Standing(ranks[figures[each]], each, points[each], figures[each][1:], scores[each], walkovers[each])
        for each in ranked
    ]


def winners(tournament: Tournament) -> list[str]:
    """Nobody wins a tournament in which no point was scored."""
    ranked = standings(tournament) if tournament.status == "over" else []
    return [each.player for each in ranked if each.rank == 1 and each.points]


def _duels(match: Match) -> Iterator[tuple[str, str, float]]:
    """Each player, each rival, and 1, ½ or 0 for how the player did against them."""
    if match.places is not None and not match.void:
        for (player, own), (rival, theirs) in permutations(zip(match.players, match.places, strict=True), 2):
            if player in match.no_shows:
                yield player, rival, 0
            else:
                yield player, rival, 1 if own < theirs or rival in match.no_shows else (own == theirs) / 2


def _scores(tournament: Tournament) -> dict[str, tuple[Score, ...]]:
    plan, win = tournament.plan, win_points(tournament.plan)
    # In a round robin for two everyone plays the same games in the end, whichever rounds they sit out.
    unplayed = 0 if plan.system == "round-robin" and plan.is_of_duels else win / 2
    bye = Score("bye", win if plan.system == "swiss" else unplayed)
    rounds = []
    for number, each in enumerate(tournament.rounds, 1):
        scores = dict.fromkeys(each.byes, bye)
        scores |= {
            p: Score("late", unplayed) for p, entry in tournament.entries.items() if entry.missed == number
        }
        for match in each.matches:
            for player, points in match_points(plan, match).items():
                scores[player] = Score(_kind(match, player), points, match.table)
        rounds.append(scores)
    return {player: tuple(each.get(player, Score("out")) for each in rounds) for player in tournament.entries}


def _kind(match: Match, player: str) -> Kind:
    if match.void:
        return "void"
    if match.places is None:
        return "playing"
    return "no-show" if player in match.no_shows else "played"


def _walkovers(tournament: Tournament) -> Counter[str]:
    if tournament.plan.system != "round-robin" or not tournament.plan.is_of_duels:
        return Counter()
    gone = {player for player, entry in tournament.entries.items() if entry.withdrawn}
    met = {pair for match in tournament.matches() for pair in permutations(match.players)}
    return Counter(player for player in tournament.active for rival in gone if (player, rival) not in met)


def _tie_breaks(
    tournament: Tournament, scores: dict[str, tuple[Score, ...]], points: dict[str, float]
) -> dict[TieBreak, defaultdict[str, float]]:
    buchholz, direct, sonneborn, wins = (defaultdict[str, float](float) for _ in range(4))
    win, swiss = win_points(tournament.plan), tournament.plan.system == "swiss"
    # Nobody should lose a tie because a rival went home, so that rival's rounds away count as halves.
    strength = {
        player: points[player] + swiss * win / 2 * sum(score.kind == "out" for score in own)
        for player, own in scores.items()
    }
    for match in tournament.matches():
        rivals = len(match.players) - 1
        for player, rival, beaten in _duels(match):
            buchholz[player] += strength[rival] / rivals
            sonneborn[player] += strength[rival] * beaten / rivals
            direct[player] += win * beaten / rivals * (points[player] == points[rival])
    for player, own in scores.items():
        buchholz[player] += points[player] * sum(score.kind == "bye" for score in own)
        wins[player] = sum(score.kind == "played" and score.points == win for score in own)
    return {"buchholz": buchholz, "head-to-head": direct, "sonneborn-berger": sonneborn, "wins": wins}
