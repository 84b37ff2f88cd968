"""Are the coach's chances honest? One position a game, from games that `fit_chances` never saw.

python -m benchmarks.calibration jambo
"""

import argparse
import random
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

import karibu
from benchmarks.calibration_plot import Tenth, plot
from benchmarks.playouts import on_all_cores, players_for, share_won
from karibu.coach.analyst import Analyst
from karibu.coach.hints import hint
from karibu.coach.reviews import OUTLOOK_SAMPLES
from karibu.games.registry import RULEBOOKS, rulebook_named

FIRST_SEED = 1_000_000
REPLAYS = 16
ENOUGH_GAMES = 30


class Sample(NamedTuple):
    players: int
    turn: int
    leads: list[int]
    hint: float
    chart: float
    won: float
    won_in_replays: float


def sample(name: str, seed: int) -> Sample:
    game, bot = karibu.new_game(name, players_for(name, seed), seed), karibu.bot("strong", seed)
    decisions, turn = [], 1
    while game.to_move is not None:
        view = game.view(game.to_move)
        if len(view["legal_moves"]) > 1:
            decisions.append((game.move_count, turn, view))
        move = bot.choose(view)
        game.play(move)
        turn += rulebook_named(game.name).ends_turn(move)
    at, turn, view = random.Random(seed).choice(decisions)
    then, seat, winners = game.at(at), view["seat"], game.result.winners
    return Sample(
        players=game.players,
        turn=turn,
        leads=leads(view),
        hint=hint(view)["moves"][0]["chance"],
        chart=Analyst(name, game.players).outlook(then.position(), OUTLOOK_SAMPLES)[seat],
        won=(seat in winners) / len(winners),
        won_in_replays=share_won(then, seed, REPLAYS),
    )


def leads(view: dict) -> list[int]:
    """In gold; or in points over the best rival, and in money over the poorest."""
    rivals = list(view["players"])
    me = rivals.pop(view["seat"])
    if view["game"] == "jambo":
        return [me["gold"] - rivals[0]["gold"]]
    best, poorest = max(rival["score"] for rival in rivals), min(rival["money"] for rival in rivals)
    return [me["score"] - best, me["money"] - poorest]


def logistic_model(samples: list[Sample]) -> np.ndarray:
    """On lead, turn and their product, for each number of players. It is fitted to these very results."""
    predicted = np.zeros(len(samples))
    for players in {each.players for each in samples}:
        places = [place for place, each in enumerate(samples) if each.players == players]
        group = [samples[place] for place in places]
        inputs = np.array(
            [[x * t for x in (1, *each.leads) for t in (1, each.turn)] for each in group], float
        )
        inputs /= np.abs(inputs).max(axis=0).clip(1)
        won, weights = np.array([each.won for each in group]), np.zeros(inputs.shape[1])
        for _ in range(25):  # Newton's method
            chances = 1 / (1 + np.exp(-inputs @ weights))
            curvature = (inputs.T * chances * (1 - chances)) @ inputs + 1e-4 * np.eye(len(weights))
            weights += np.linalg.solve(curvature, inputs.T @ (won - chances) - 1e-4 * weights)
        predicted[places] = chances
    return predicted


def tenths(stated: np.ndarray, won: np.ndarray) -> dict[int, Tenth]:
    numbers = np.minimum(9, (10 * stated).astype(int))
    found = {}
    for number in range(10):
        inside = numbers == number
        if (games := int(inside.sum())) >= ENOUGH_GAMES:
            doubt = 1.96 * (won - stated)[inside].std(ddof=1) / np.sqrt(games)
            found[number] = Tenth(games, stated[inside].mean(), won[inside].mean(), doubt)
    return found


def report(samples: list[Sample], source: str) -> list[Tenth]:
    stated, won, replayed = (
        np.array([getattr(each, key) for each in samples]) for key in (source, "won", "won_in_replays")
    )
    in_replays, in_games = tenths(stated, replayed), tenths(stated, won)
    print(f"\n{source}: Brier score {np.mean((stated - won) ** 2):.3f}")
    print("games  stated  won in replays  won in the game itself")
    for replays, once in zip(in_replays.values(), in_games.values(), strict=True):
        figures = [f"{100 * each.won:5.1f} ± {100 * each.doubt:4.1f}" for each in (replays, once)]
        print(f"{replays.games:5}  {100 * replays.stated:6.1f}  {figures[0]:>14}  {figures[1]:>22}")
    gaps = [max(abs(each.won - each.stated) for each in found.values()) for found in (in_replays, in_games)]
    print(f"widest gap     {100 * gaps[0]:14.1f}  {100 * gaps[1]:22.1f}")
    return list(in_replays.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=RULEBOOKS)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--plot", type=Path, help="where to write an SVG")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + options.games)
    samples = on_all_cores(partial(sample, options.game), seeds, options.jobs)
    errors = logistic_model(samples) - [each.won for each in samples]
    print(f"logistic model: Brier score {np.mean(errors**2):.3f}")
    series = {source: report(samples, source) for source in ("hint", "chart")}
    if options.plot:
        options.plot.write_text(plot(options.game.capitalize(), series), encoding="utf-8")


if __name__ == "__main__":
    main()
