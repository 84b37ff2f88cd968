"""`karibu puzzles GAME`: finds puzzles in self-play, proves them, and prints one a line."""

import sys
from typing import Annotated

import typer

from karibu.cli.progress import progress_bar
from karibu.games.registry import rulebook_named
from karibu.text import say


def puzzles(
    game: Annotated[str, typer.Argument(help=say("learn-help-game"))],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help=say("learn-help-games"))] = 1_000,
    count: Annotated[int, typer.Option(min=1, max=1_000, help=say("learn-help-count"))] = 24,
    seed: Annotated[int, typer.Option(min=0, help=say("learn-help-seed"))] = 0,
) -> None:
    from karibu.coach.puzzles.finder import search, varied

    name = rulebook_named(game).name
    with progress_bar(say("learn-finding")) as progress:
        searched, finds = search(name, range(seed, seed + games), progress)
    kept = varied(finds, count)
    for puzzle in kept:
        print(puzzle.line())
    values = {"games": games, "searched": searched, "proved": len(finds), "kept": len(kept)}
    print(say("learn-found", values), file=sys.stderr)
