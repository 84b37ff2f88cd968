"""The games: the registry, and a folder of rules for each."""
