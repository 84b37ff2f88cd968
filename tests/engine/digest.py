"""Prints whether the engine is compiled, and a digest of all that some seeded games show."""

import hashlib
import json

import karibu
from karibu import _compiled
from karibu.games.registry import RULEBOOKS


def digest():
    # Only Karibu's own generator is used, since Python's may change between versions.
    shown = []
    for name, rulebook in RULEBOOKS.items():
        for seed in (0, 1, -7, 2**80):
            players = max(rulebook.min_players, rulebook.max_players - seed % 4)
            game = karibu.new_game(name, players=players, seed=seed)
            while game.playout(limit=97):
                shown += [game.position(), game.view(1), karibu.from_view(game.view(0), seed=seed).position()]
            shown += [game.record(), game.events(0), game.events(None)]
    return hashlib.sha256(json.dumps(shown).encode()).hexdigest()


if __name__ == "__main__":
    print(_compiled.is_running(), digest())
