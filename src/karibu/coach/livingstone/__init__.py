"""How the coach teaches Livingstone."""

from pathlib import Path

from karibu.coach.livingstone.reasons import facts, label
from karibu.coach.registry import GameCoach

COACH = GameCoach(facts, label, Path(__file__).parent)
