"""Rules files: the values of someone's own copy of a game, as TOML or JSON."""

from karibu.rulesfile.reading import read_rules, rules_in
from karibu.rulesfile.writing import commented

__all__ = ["commented", "read_rules", "rules_in"]
