"""How the coach teaches Jambo."""

from pathlib import Path

from karibu.coach.jambo.reasons import facts, label
from karibu.coach.registry import GameCoach

COACH = GameCoach(facts, label, Path(__file__).parent)
