"""Plays a puzzle's moves, with the hidden things falling as badly as the proof knows how."""

from collections import deque
from collections.abc import Iterator

from karibu.coach.puzzles.proof import Prover
from karibu.engine.game import Game


def follow(prover: Prover, game: Game, move: str) -> list[Game]:
    """The game after a sound move, and after each of the rival's replies to it."""
    quest = prover.quest
    games = [min(quest.outcomes(game, move), key=prover.bound)]
    while is_open(prover, games[-1]) and games[-1].to_move != quest.seat:
        games.append(min(quest.replies(games[-1]), key=prover.bound))
    return games


def is_open(prover: Prover, game: Game) -> bool:
    return prover.quest.margin(game.view(prover.quest.seat)) is None


def sound_moves(prover: Prover, game: Game) -> Iterator[str]:
    """The moves after which the goal is still certain."""
    options = prover.quest.options(game.view(prover.quest.seat))
    return (move for move in options if prover.bound_after(game, move) >= prover.need)


def every_line(prover: Prover, start: Game) -> Iterator[tuple[list[str], Game]]:
    """Each position that sound moves lead to, with a shortest way there, the nearest first."""
    quest = prover.quest
    waiting: deque[tuple[list[str], Game]] = deque([([], start)])
    met = set()
    while waiting:
        line, game = waiting.popleft()
        yield line, game
        for move in sound_moves(prover, game) if is_open(prover, game) else ():
            later = follow(prover, game, move)[-1]
            key = quest.key(later.view(quest.seat))
            if key not in met:
                met.add(key)
                waiting.append(([*line, move], later))
