"""All that a player reads, as one Fluent catalogue a language."""

from karibu.text.wording import say

__all__ = ["say"]
