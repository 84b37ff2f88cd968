"""Tries designs for Livingstone's `duel`: against scripts, and in self-play.

python -m benchmarks.duel
"""

from statistics import fmean

import karibu

GAMES = 400
SEED = 4
# The Queen's favour, and the river's columns.
DESIGNS = [(10, 10), (20, 10), (30, 10), (20, 9), (22, 9)]
TENT_PRICES = karibu.full_rules(karibu.new_game("livingstone").view(None))["tent_prices"]


def wins_against_strong(script: str, rules: dict) -> float:
    bots = [f"benchmarks.rivals:{script}", "strong"]
    return karibu.arena("livingstone", bots, games=GAMES, seed=SEED, rules=rules)["bots"][0]["win_rate"]


def self_play(rules: dict) -> tuple[float, float, float]:
    """The tents that a player pitches, the coins that they give, and the first seat's share of the wins."""
    tents, gifts, wins = [], [], []
    for seed in range(GAMES):
        game, bot = karibu.new_game("livingstone", 2, seed, rules), karibu.bot("strong", seed)
        while game.to_move is not None:
            game.play(bot.choose(game.view(game.to_move)))
        position, winners = game.position(), game.result.winners
        tents.append(len(position["tents"]) / 2)
        gifts += [player["donated"] for player in position["players"]]
        wins.append((0 in winners) / len(winners))
    return fmean(tents), fmean(gifts), fmean(wins)


def main() -> None:
    for favour, columns in DESIGNS:
        rules = {"queen_favour": favour, "tent_prices": TENT_PRICES[:columns]}
        hoarder, miser = (wins_against_strong(script, rules) for script in ("Hoarder", "NeverGives"))
        tents, gift, first = self_play(rules)
        figures = f"{hoarder:.0%} | {miser:.0%} | {tents:.1f} | {gift:.0f} | {first:.0%}"
        print(f"| {favour} | {columns} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
