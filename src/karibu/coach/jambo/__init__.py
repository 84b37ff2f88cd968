"""How the coach teaches Jambo."""

from pathlib import Path

from karibu.coach.jambo.reasons import facts, label, sure_result
from karibu.coach.registry import GameCoach

COACH = GameCoach(facts, label, sure_result, Path(__file__).parent, searches_turns=True)
