import random

import pytest

import karibu
from karibu.engine.record import header_text
from karibu.engine.steps import follow_step, free_undos, past_steps, play_step


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_the_steps_of_a_game_with_undos_add_up_to_its_record_and_events(name):
    game, chooser, steps = karibu.new_game(name, seed=3), random.Random(1), []
    follower = karibu.replay(game.record())
    while game.to_move is not None and len(steps) < 150:
        game = game.copy()
        step = play_step(game, chooser.choice(game.legal_moves()))
        steps.append(step)
        assert follow_step(follower, step.lines, header_text(game)) == step
        assert header_text(follower) == header_text(game)
        if chooser.random() < 0.05 and len(steps) > 6:
            assert free_undos(steps, step.seat) == game.free_undos(step.seat)
            game.undo(6)
            follower.undo(6)
            del steps[-6:]
    assert game.assisted
    assert header_text(game) + "".join(step.lines for step in steps) == game.record() == follower.record()
    assert [(step.seat, step.move) for step in steps] == game.history()
    for seat in (None, *range(game.players)):
        assert [event for step in steps for event in step.events(seat)] == game.events(seat)
    assert past_steps(game) == steps
    assert past_steps(game, 7) == steps[7:]


def test_an_illegal_move_gives_no_step_and_changes_nothing():
    game = karibu.new_game("jambo", seed=1)
    record = game.record()
    with pytest.raises(karibu.IllegalMove):
        play_step(game, "keep")
    assert game.record() == record
    assert play_step(game, "draw").number == 1
