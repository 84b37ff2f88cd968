"""A move log takes short cuts, and must still agree with the engine's own account of the whole game."""

import random

import pytest

import karibu
from karibu.engine.record import header_text
from karibu.games.registry import RULEBOOKS
from karibu.table.move_log import MoveLog, Origin


@pytest.mark.parametrize("name", RULEBOOKS)
@pytest.mark.parametrize("from_position", [False, True])
def test_through_moves_and_undos_here_and_in_a_process_that_follows(name, from_position):
    chance, start = random.Random(1), karibu.new_game(name, seed=1)
    log = follower = MoveLog.of(
        karibu.from_position(start.position(), seed=1) if from_position else start, ()
    )
    for version in range(1, 200):
        if log.game.to_move is None or (log.moves and chance.random() < 0.05):
            log = follower = log.cut_to(max(0, len(log.moves) - chance.randint(1, 12)))
        else:
            log = log.after(chance.choice(log.game.legal_moves()), Origin(version))
            follower = follower.following(log.header, log.moves[-1].step.lines, Origin(version))
        whole, count = karibu.replay(log.header + log.lines()), len(log.moves)
        since = max(0, count - chance.randint(0, 12))
        until = chance.randint(since, count)
        assert (log.header, log.characters) == (header_text(whole), len(log.lines()))
        assert [(step.seat, step.move) for _, step in log.moves] == whole.history()
        for kept in (log, follower):
            assert kept.game.record() == whole.record()
            assert kept.events(1, since, until) == whole.at(until).events(1, since)
            views = [game.view(0) for game in kept.looking_back(range(since, until + 1))]
            assert views == [whole.at(number).view(0) for number in range(since, until + 1)]
            if since < count:
                assert kept.is_unseen_since(since) == (
                    count - since <= whole.free_undos(log.moves[-1].step.seat)
                )


def test_the_latest_moves_are_shown_without_a_replay():
    log = MoveLog.of(karibu.new_game("jambo", seed=1), ())
    for version in range(1, 50):
        log = log.after(log.game.legal_moves()[0], Origin(version))
    assert list(log.looking_back(range(46, 50))) == list(log.games[-4:])
