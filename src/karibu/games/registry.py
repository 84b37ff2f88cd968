"""The one list of games."""

import os
import pkgutil

from karibu.engine.rulebook import Rulebook
from karibu.engine.spelling import unknown
from karibu.games.manifest import Manifest
from karibu.text.catalogue import add_game

_MODULES = ["karibu.games.jambo.manifest", "karibu.games.livingstone.manifest"]
# Games outside the package are named in the environment, so that a child process finds them too.
_MODULES += os.environ.get("KARIBU_GAMES", "").replace(",", " ").split()


def _registered(module: str) -> Manifest:
    manifest: Manifest = pkgutil.resolve_name(f"{module}:MANIFEST")
    add_game(manifest.name, manifest.messages)
    return manifest


MANIFESTS = {manifest.name: manifest for manifest in map(_registered, _MODULES)}
RULEBOOKS: dict[str, Rulebook] = {name: manifest.load("rulebook") for name, manifest in MANIFESTS.items()}


def rulebook_named(name: object) -> Rulebook:
    rulebook = RULEBOOKS.get(name.strip().lower()) if isinstance(name, str) else None
    if rulebook is None:
        raise unknown("unknown-game", name, list(RULEBOOKS))
    return rulebook


def manifest_of(name: object) -> Manifest:
    return MANIFESTS[rulebook_named(name).name]
