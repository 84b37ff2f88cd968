"""What is a Small Stand worth? The net plays both seats, and one starts with a stand, for a price.

python -m benchmarks.small_stand
"""

from statistics import fmean

import karibu
from benchmarks.playouts import referee

GAMES = 2_000


def share_won(price: int) -> float:
    analyst, shares = referee("jambo", 2), []
    for seed in range(GAMES):
        players, seat = [{"hand_size": 5}, {"hand_size": 5}], seed % 2
        players[seat] |= {"stands": 1, "gold": 20 - price}
        game = karibu.from_position({"game": "jambo", "players": players}, seed)
        shares.append(analyst.play_out(game._state, seat))
    return fmean(shares)


if __name__ == "__main__":
    for gold in (0, 3, 6):
        print(f"With a stand for {gold} gold: {share_won(gold):.1%} of {GAMES} games", flush=True)
