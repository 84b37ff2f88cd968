"""Small words for playing a game in a test."""

import pytest

import karibu


def play(game, moves):
    """Make moves, given with commas between them."""
    for move in moves.split(","):
        game.play(move.strip())
    return game


def offered(game):
    return ", ".join(game.legal_moves())


def refusal(game, move):
    """Why a move is refused. It must not be on offer, and must change nothing."""
    before = game.position(), game.move_count
    with pytest.raises(karibu.IllegalMove) as refused:
        game.play(move)
    assert move not in game.legal_moves()
    assert (game.position(), game.move_count) == before
    return str(refused.value)


def complaint(read, *arguments, **options):
    """Why some input is refused."""
    with pytest.raises(karibu.InvalidInput) as refused:
        read(*arguments, **options)
    return str(refused.value)


def last_event(game, seat, code):
    return [event for event in game.events(seat) if event["code"] == code][-1]
