"""Does a review find planted blunders, and leave a master's moves alone?

python -m benchmarks.mistakes jambo
"""

import argparse
import random
from functools import partial
from statistics import fmean

import karibu
from benchmarks.playouts import on_all_cores, played_out, players_for, referee, some_decision
from karibu.coach.analyst import Analyst
from karibu.coach.decisions import SUSPECT_LOSS, compare, estimate
from karibu.engine.chance import Chance
from karibu.engine.generator import seeded
from karibu.games.registry import RULEBOOKS

FIRST_SEED = 2_000_000
BLUNDER = 0.2
# Pairs of playouts, and the loss that a move must show in them. Each sieve has fresh ones.
SIEVES = [(6, 0.1), (12, 0.1), (40, 0.15), (200, BLUNDER)]
MASTER_ITERATIONS = 2000


def is_marked(view: dict, move: str) -> bool:
    """As a review decides it."""
    analyst = Analyst(view["game"], len(view["players"]))
    comparison = estimate(analyst, view, move).loss >= SUSPECT_LOSS and compare(analyst, view, move)
    return bool(comparison and comparison.is_mistake)


def loss_in_playouts(view: dict, sound: str, planted: str, seeds: list[int]) -> float:
    """Both moves are played to the game's end, on the same deals of what the mover cannot see."""
    analyst = referee(view["game"], len(view["players"]))
    state, rulebook = analyst.deal(view), analyst.rulebook

    def won(move: str, seed: int) -> float:
        dealt = state.copy(Chance(seeded(seed), None))
        analyst.evaluator.redeal(dealt)
        rulebook.apply(dealt, rulebook.notation.parse(move))
        return played_out(analyst, dealt, view["seat"])

    return fmean(won(sound, seed) - won(planted, seed) for seed in seeds)


def planted_blunder(name: str, seed: int) -> tuple[int, str, float, bool] | None:
    """A random move, if it proves to be a blunder: its seed, itself, its loss, and whether it is marked."""
    game, luck = some_decision(name, players_for(name, seed), seed), random.Random(seed)
    view = game.view(game.to_move)
    sound = karibu.bot("strong", seed).choose(view)
    others = [move for move in view["legal_moves"] if move != sound]
    # The verb comes first, or nearly all would be gifts and bids.
    verb = luck.choice(sorted({move.split()[0] for move in others}))
    move = luck.choice([each for each in others if each.split()[0] == verb])
    for pairs, least in SIEVES:
        loss = loss_in_playouts(view, sound, move, [luck.getrandbits(60) for _ in range(pairs)])
        if loss < least:
            return None
    return seed, move, loss, is_marked(view, move)


def false_alarm(name: str, seed: int) -> bool:
    game = some_decision(name, players_for(name, seed), seed)
    view = game.view(game.to_move)
    return is_marked(view, karibu.bot("master", seed, iterations=MASTER_ITERATIONS).choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RULEBOOKS)
    parser.add_argument("--tries", type=int, default=1200, help="random moves, of which a few are blunders")
    parser.add_argument("--moves", type=int, default=500, help="of the master")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + max(options.tries, options.moves))

    tried = on_all_cores(partial(planted_blunder, options.game), seeds[: options.tries], options.jobs)
    blunders = [blunder for blunder in tried if blunder]
    print(f"planted blunders found: {sum(marked for *_, marked in blunders)} of {len(blunders)}")
    for seed, move, loss, marked in blunders:
        if not marked:
            print(f"  missed, with seed {seed}: {move}, which lost {100 * loss:.0f} points")
    alarms = on_all_cores(partial(false_alarm, options.game), seeds[: options.moves], options.jobs)
    print(f"master's moves marked: {sum(alarms)} of {len(alarms)}")


if __name__ == "__main__":
    main()
