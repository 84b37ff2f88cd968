"""How the coach teaches Livingstone."""

from pathlib import Path

from karibu.coach.livingstone.reasons import curve_players, facts, label, sure_result
from karibu.coach.registry import GameCoach

COACH = GameCoach(facts, label, sure_result, Path(__file__).parent, curve_players=curve_players)
