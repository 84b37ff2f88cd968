"""How the coach teaches Livingstone."""

from pathlib import Path

from karibu.coach.livingstone.reasons import facts, label, sure_result
from karibu.coach.registry import GameCoach

COACH = GameCoach(facts, label, sure_result, Path(__file__).parent)
