"""Where Jambo's parts are."""

from karibu.games.manifest import Manifest

MANIFEST = Manifest(
    name="jambo",
    rulebook="karibu.games.jambo.rulebook:RULEBOOK",
    bots="karibu.bots.jambo.levels:BOTS",
    coach="karibu.coach.jambo:COACH",
    puzzles="karibu.coach.jambo.puzzles:JamboGoal",
    codec="karibu.adapters.core.jambo:CODEC",
    stats="karibu.lab.stats.jambo:STATS",
    cardboard="karibu.cardboard.jambo:PROMPTS",
    screens="karibu.terminal.jambo:JamboBoard",
    picture="karibu.drawing.jambo:picture",
    orders="karibu.games.jambo.orders",
    odds="karibu.study.jambo:odds",
    usual_level="casual",
    training_games=750_000,
    league_games=300_000,
    tournament_seats={2: (60, 40)},
)
