"""A course takes short cuts, and must still agree with the engine's own account of the whole game."""

import random

import pytest

import karibu
from karibu.engine.record import header_text
from karibu.games.registry import RULEBOOKS
from karibu.server.tables.course import Course


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize("from_position", [False, True])
def test_through_moves_and_undos_here_and_in_a_process_that_follows(name, from_position):
    chance, start = random.Random(1), karibu.new_game(name, seed=1)
    course = follower = Course.of(
        karibu.from_position(start.position(), seed=1) if from_position else start, ()
    )
    for version in range(1, 200):
        if course.now.to_move is None or (course.moves and chance.random() < 0.05):
            course = follower = course.cut_to(max(0, len(course.moves) - chance.randint(1, 12)))
        else:
            course = course.after(chance.choice(course.now.legal_moves()), version, chosen=True)
            follower = follower.following(course.header, course.moves[-1])
        whole, count = karibu.replay(course.record()), len(course.moves)
        since = max(0, count - chance.randint(0, 10))
        until = chance.randint(since, count)
        assert course.header == header_text(whole)
        assert [(played.seat, played.text) for played in course.moves] == whole.history()
        for kept in (course, follower):
            assert (kept.now.position(), kept.now.assisted) == (whole.position(), whole.assisted)
            assert kept.now.record().count("\nundone ") == course.header.count("\nundone ")
            assert kept.events(1, since, until) == whole.at(until).events(1, since)
            assert kept.shown_to(0, since)[0] == whole.at(since).view(0)
            assert kept.free_undos == (whole.free_undos(course.moves[-1].seat) if count else 0)


def test_the_latest_moves_are_shown_without_a_replay(monkeypatch):
    course = Course.of(karibu.new_game("jambo", seed=1), ())
    monkeypatch.delattr(karibu, "replay")
    for version in range(1, 50):
        course = course.after(course.now.legal_moves()[0], version, chosen=True)
    assert {event["move"] for event in course.events(0, 45, 49)} <= {46, 47, 48, 49}
    assert course.shown_to(0, 46)[0]["seat"] == 0
