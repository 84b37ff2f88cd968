"""Where Jambo's parts are."""

from karibu.games.manifest import Manifest

MANIFEST = Manifest(
    name="jambo",
    rulebook="karibu.games.jambo.rulebook:RULEBOOK",
    bots="karibu.bots.jambo.levels:BOTS",
    coach="karibu.coach.reasons.jambo",
    puzzles="karibu.coach.puzzles.jambo:JamboQuest",
    codec="karibu.adapters.core.jambo:CODEC",
    stats="karibu.lab.stats.jambo:SUBJECT",
    screens="karibu.terminal.jambo:JamboBoard",
    training_games=750_000,
)
