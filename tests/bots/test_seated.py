"""Whatever befalls a game, a bot has been told exactly its seat's events when it chooses."""

import random

import pytest

import karibu
from karibu.bots import LEVELS
from karibu.bots.seated import SeatedBot
from karibu.engine.steps import play_step


class Listener:
    def __init__(self):
        self.events = []

    def observe(self, events):
        self.events += events

    def choose(self, view):
        return random.Random(len(self.events)).choice(view["legal_moves"])


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_a_bot_is_made_afresh_just_after_an_undo_or_a_change_of_seat(name):
    dice, game, steps = random.Random(1), karibu.new_game(name, 2, seed=1), []
    seated, seat, chosen_at, renewals = SeatedBot(Listener), 0, -1, set()
    is_stale = False
    for _ in range(400):
        if game.to_move is None or (steps and dice.random() < 0.1):
            game.undo(dice.randint(1, min(len(steps), 6)))
            del steps[game.move_count :]
            is_stale |= game.move_count <= chosen_at
        if game.to_move != seat and dice.random() > 0.05:
            steps.append(play_step(game, dice.choice(game.legal_moves())))
            continue
        is_stale |= game.to_move != seat and chosen_at >= 0
        seat, before, chosen_at = game.to_move, seated.bot, game.move_count
        move = seated.choose(game.view(seat), steps)
        assert seated.bot.events == game.events(seat)
        assert (seated.bot is not before) == is_stale
        renewals.add(is_stale)
        is_stale = False
        steps.append(play_step(game, move))
    assert renewals == {True, False}


@pytest.mark.parametrize("level", LEVELS)
def test_a_host_gathers_events_for_no_level_but_master(level):
    assert SeatedBot(lambda: karibu.bot(level)).observes == (level == "master")


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_may_be_told_events_like_any_bot_and_plays_the_same(level):
    game = karibu.new_game("jambo", seed=1)
    game.playout(limit=20)
    told, untold = (karibu.bot(level, seed=1, iterations=4) for _ in range(2))
    told.observe(game.events(game.to_move))
    assert told.choose(game.view(game.to_move)) == untold.choose(game.view(game.to_move))
