"""Where Livingstone's parts are."""

from karibu.games.manifest import Manifest

MANIFEST = Manifest(
    name="livingstone",
    rulebook="karibu.games.livingstone.rulebook:RULEBOOK",
    bots="karibu.bots.livingstone.levels:BOTS",
    coach="karibu.coach.livingstone:COACH",
    puzzles="karibu.coach.livingstone.puzzles:LivingstoneGoal",
    codec="karibu.adapters.core.livingstone:CODEC",
    stats="karibu.lab.stats.livingstone:STATS",
    cardboard="karibu.cardboard.livingstone:PROMPTS",
    screens="karibu.terminal.livingstone:LivingstoneBoard",
    odds="karibu.study.livingstone:odds",
    picture="karibu.drawing.livingstone:picture",
    usual_level="skilled",
    preset_for_two="duel",
    training_games=250_000,
    league_games=850_000,
    tournament_seats={3: (38, 35, 27), 4: (22, 30, 31, 17)},
)
