"""Pig, a dice game made by following docs/adding-a-game.md. It has a rulebook and nothing else."""

from pathlib import Path

from karibu.games.manifest import Manifest

MANIFEST = Manifest(
    name="pig", rulebook="tests.toy.rulebook:RULEBOOK", messages=Path(__file__).parent / "text"
)
