"""`karibu puzzles GAME`: finds puzzles in self-play, proves or measures them, and prints one a line."""

import sys
from typing import Annotated

import typer

from karibu.cli.progress import progress_bar
from karibu.games.registry import rulebook_named
from karibu.text import say


def puzzles(
    game: Annotated[str, typer.Argument(help=say("learn-help-game"))],
    games: Annotated[int, typer.Option(min=0, max=1_000_000, help=say("learn-help-games"))] = 1_000,
    measure: Annotated[int, typer.Option(min=0, max=1_000_000, help=say("learn-help-measure"))] = 0,
    count: Annotated[int, typer.Option(min=1, max=1_000, help=say("learn-help-count"))] = 24,
    seed: Annotated[int, typer.Option(min=0, help=say("learn-help-seed"))] = 0,
    extend: Annotated[bool, typer.Option("--extend", help=say("learn-help-extend"))] = False,
) -> None:
    from karibu.coach.puzzles import collection, finder, measuring, selection, transposing

    name = rulebook_named(game).name
    kept = list(filter(measuring.still_holds, collection.puzzles(name).values())) if extend else []
    # Twice what the collection can take, since some will be repeats.
    most = 2 * selection.most_of_an_idea(count)
    with progress_bar(say("learn-finding")) as progress:
        endings, proved = finder.search(name, range(seed, seed + games), progress)
    with progress_bar(say("learn-measuring")) as progress:
        decisions, measured = measuring.search(name, range(seed, seed + measure), progress, most)
    measured = list(filter(transposing.has_one_order, measured))
    chosen = selection.collected(proved + measured, count, kept)
    for puzzle in chosen:
        print(puzzle.line())
    totals = {"games": max(games, measure), "searched": endings + decisions, "kept": len(chosen)}
    print(say("learn-found", totals | {"proved": len(proved), "measured": len(measured)}), file=sys.stderr)
