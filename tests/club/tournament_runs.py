"""Tournaments played in a loop, with seeded results and no games."""

from dataclasses import replace
from random import Random

from karibu.club.tournaments import entries, rounds
from karibu.club.tournaments.state import Plan


def signed_up(players, game="jambo", system="swiss", id="cup", **plan):
    """`players` is a number, or names from the best rated down."""
    names = [f"p{number}" for number in range(players)] if isinstance(players, int) else players
    tournament = rounds.announce(id, Plan("Cup", game, system, starts_at=0, pause_seconds=0, **plan))
    for number, name in enumerate(names):
        tournament = entries.enter(tournament, name, rating=2000 - 3 * number)
    return tournament


def with_results(tournament, places_at):
    ended = {match.table: replace(match, places=places_at(match)) for match in tournament.running}
    return rounds.record(tournament, ended, 0)


def by_luck(random):
    return lambda match: tuple(random.sample(range(len(match.players)), len(match.players)))


def played_out(tournament, seed=0):
    places_at = by_luck(Random(seed))
    while not tournament.is_closed:
        tournament = with_results(rounds.advance(tournament, 0), places_at)
    return tournament
