"""What every registered game must do, checked over seeded random games, half of them under random rules."""

import copy
import json
import pickle
import random
from itertools import islice

import pytest

import karibu
from karibu.engine.moves import move_of
from karibu.games.registry import RULEBOOKS
from karibu.text.wording import event_text
from tests.engine.subjects import SUBJECTS, decisions, lively_move, played, random_game, viewers

pytestmark = pytest.mark.parametrize("name", RULEBOOKS)


def sampled(name, games, every):
    return islice(decisions(name, games), 0, None, every)


def every_move(name):
    notation = RULEBOOKS[name].notation
    texts = {notation.text(move_of(verb, thing)) for verb in range(32) for thing in range(64)}
    return sorted(texts - {""})


def test_pieces_are_conserved(name):
    for game in decisions(name, 16):
        SUBJECTS[name].check_pieces(game)


def test_money_changes_only_as_the_events_say(name):
    subject = SUBJECTS[name]
    for seed in range(30):
        game = played(name, seed)
        gained = subject.money(game.position()) - subject.money(game.at(0).position())
        assert gained == sum(subject.from_the_bank(event) for event in game.events(None))


def test_there_is_a_legal_move_until_there_is_a_result(name):
    for game in decisions(name, 40):
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (game.to_move is not None) == (game.result is None)


def test_random_play_ends_with_a_winner_who_is_not_out(name):
    for seed in range(0, 200, 2):
        game = random_game(name, seed)
        assert game.playout() == game.move_count
        assert game.result.winners
        assert set(game.result.winners).isdisjoint(game.result.eliminated)
        assert len(game.result.scores) == game.players


def test_every_offered_move_works(name):
    for game in sampled(name, 20, every=3):
        for move in game.legal_moves()[:80]:
            twin = game.copy()
            twin.play(move)
            assert twin.legal_moves() or twin.result


def test_every_other_move_is_refused_in_words_and_changes_nothing(name):
    tries, errors = every_move(name), {}
    for game in sampled(name, 20, every=23):
        before = game.position(), game.move_count
        for move in sorted(set(tries) - set(game.legal_moves())):
            try:
                game.play(move)
            except karibu.IllegalMove as error:
                errors[error.code, move.split()[0]] = error
            else:
                pytest.fail(f"{move} was not offered, but was played in {before[0]}")
        assert (game.position(), game.move_count) == before
    for error in errors.values():
        assert str(error).endswith(".")
        assert json.loads(json.dumps(error.values)) == error.values


def test_a_position_comes_back_the_same_and_goes_on_the_same(name):
    dice = random.Random(0)
    for game in decisions(name, 10):
        position = game.position()
        twin = karibu.from_position(json.loads(json.dumps(position)))
        assert twin.position() == position
        assert (twin.legal_moves(), twin.result) == (game.legal_moves(), game.result)
        if game.to_move is not None:
            ahead, move = game.copy(), lively_move(game, dice)
            ahead.play(move)
            twin.play(move)
            by_chance = ahead._history.moves()[-1].outcomes
            assert by_chance or twin.position() == ahead.position()


@pytest.mark.parametrize(
    ("duplicate", "every"),
    [
        (karibu.Game.copy, 5),
        (copy.deepcopy, 41),
        (lambda game: pickle.loads(pickle.dumps(game)), 29),
    ],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_duplicate_has_the_same_future_and_leaves_its_original_alone(name, duplicate, every):
    for game in sampled(name, 8, every):
        position, twin, other = game.position(), duplicate(game), game.copy()
        assert twin.position() == position
        twin.playout(limit=40)
        assert game.position() == position
        other.playout(limit=40)
        assert (twin.position(), twin.history()) == (other.position(), other.history())


def test_a_record_comes_back_the_same(name):
    for game in sampled(name, 10, every=19):
        twin = karibu.replay(game.record())
        assert (twin.position(), twin.record()) == (game.position(), game.record())


def test_a_record_that_starts_at_a_position_comes_back_the_same(name):
    for game in sampled(name, 10, every=19):
        later = karibu.from_position(game.position(), seed=game.move_count)
        later.playout(limit=20)
        twin = karibu.replay(later.record())
        assert (twin.position(), twin.events(0)) == (later.position(), later.events(0))


def test_a_game_dealt_from_a_view_gives_that_view(name):
    for game in sampled(name, 10, every=2):
        for seat in viewers(game):
            view = game.view(seat)
            assert karibu.from_view(json.loads(json.dumps(view)), seed=game.move_count).view(seat) == view


def test_deals_from_a_view_differ_by_seed_alone(name):
    view = karibu.new_game(name, seed=1).view(0)
    first, again, other = (karibu.from_view(view, seed=seed).position() for seed in (1, 1, 2))
    assert first == again != other


def test_what_a_seat_cannot_see_changes_neither_its_view_nor_its_moves(name):
    dice, changed = random.Random(0), 0
    for game in sampled(name, 10, every=2):
        position = game.position()
        for seat in viewers(game):
            other = karibu.from_position(SUBJECTS[name].other_secrets(position, seat, dice))
            assert other.view(seat) == game.view(seat)
            changed += other.position() != position
    assert changed > 1000


def test_a_move_that_leaves_a_seat_the_same_view_gives_it_the_same_events(name):
    """So events tell a seat nothing that its view hides, whichever secrets there are."""
    dice, compared = random.Random(0), 0
    for game in sampled(name, 12, every=2):
        if game.to_move is None:
            continue
        position, move, seat = game.position(), lively_move(game, dice), dice.choice(viewers(game))
        one = karibu.from_position(position, seed=1)
        other = karibu.from_position(SUBJECTS[name].other_secrets(position, seat, dice), seed=1)
        if move not in other.legal_moves():
            continue
        one.play(move)
        other.play(lively_gift(other, dice) if move.startswith("donate") and seat != game.to_move else move)
        if one.view(seat) == other.view(seat) and one.result is None:
            assert in_no_order(one.events(seat)) == in_no_order(other.events(seat))
            compared += 1
    assert compared > 500


def lively_gift(game, dice):
    return dice.choice([move for move in game.legal_moves() if move.startswith("donate")])


def in_no_order(events):
    """A seat sees the order in which it draws cards, which its view does not keep."""
    return [event | {"cards": sorted(event.get("cards", []))} for event in events]


def test_only_the_seat_to_move_is_given_moves(name):
    for game in sampled(name, 4, every=5):
        for seat in viewers(game):
            due = seat is not None and seat == game.to_move
            assert game.view(seat)["legal_moves"] == (game.legal_moves() if due else [])


def test_events_are_json_come_in_words_and_can_be_taken_up_at_any_move(name):
    worded = set()
    for seed in range(20):
        game = played(name, seed)
        for seat in viewers(game):
            events, since = game.events(seat), game.move_count // 2
            assert json.loads(json.dumps(events)) == events
            assert game.events(seat, since) == [event for event in events if event["move"] > since]
            for event in events:
                kind = event["code"], *((key, bool(value)) for key, value in event.items())
                if kind not in worded:
                    worded.add(kind)
                    assert event_text(name, event, "Ada").endswith(".")


def test_spoiling_a_view_or_a_position_leaves_the_game_alone(name):
    def spoil(value):
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                spoil(part)
            value.clear()

    for game in sampled(name, 4, every=11):
        before = json.dumps([game.position(), game.view(0)])
        spoil([game.position(), game.view(0), game.legal_moves()])
        assert json.dumps([game.position(), game.view(0)]) == before


def test_undoing_and_moving_again_gives_the_same_game_even_with_no_seed(name):
    dice = random.Random(0)
    for game in sampled(name, 10, every=31):
        twin, count = karibu.replay(game.record()), dice.randint(0, game.move_count)
        twin.undo(count)
        assert twin.position() == game.at(game.move_count - count).position()
        twin = karibu.replay(twin.record())
        for _, move in game.history()[twin.move_count :]:
            twin.play(move)
        assert twin.position() == game.position()


def test_a_playout_leaves_a_true_record(name):
    for seed in range(10):
        game = random_game(name, seed)
        game.playout(seed=seed, limit=3000)
        assert karibu.replay(game.record()).view(0) == game.view(0)
