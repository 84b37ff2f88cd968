"""Counts which cards a rival in Jambo holds, and tests those odds. Run it whenever the weights change.

python -m benchmarks.hand_reading
"""

import json
import math
from collections import Counter
from collections.abc import Iterator

import karibu
from benchmarks.playouts import referee
from karibu.bots.jambo.reading import ODDS_FILE, sorts
from karibu.engine.steps import play_step
from karibu.games.jambo.cards import CARD_NAMES

COUNTED, TESTED = range(400), range(400, 600)
# So many cards of each group are taken to have been held just as chance would have it.
DOUBT = 5


def hands(seeds: range) -> Iterator[tuple[dict[str, str], Counter[str], Counter[str]]]:
    """At every seventh decision: each card's group, the rival's unseen cards, and all the unseen cards."""
    analyst = referee("jambo", 2)
    for seed in seeds:
        game, steps = karibu.new_game("jambo", seed=seed), []
        while (seat := game.to_move) is not None and game.move_count < 1000:
            if game.move_count % 7 == 0:
                position = game.position()
                known, events = (
                    position["known"],
                    [each for step in steps[-60:] for each in step.events(seat)],
                )
                held = Counter(position["players"][1 - seat]["hand"]) - Counter(known["hands"][1 - seat])
                unseen = held + Counter(position["deck"][len(known["deck"][seat]) :])
                if held:
                    yield dict(zip(CARD_NAMES, sorts(game._state, events), strict=True)), held, unseen
            steps.append(play_step(game, analyst.move_text(game._state, analyst.best_option(game._state))))


def counted_odds() -> dict[str, float]:
    found, expected = Counter[str](), Counter[str]()
    for groups, held, unseen in hands(COUNTED):
        for card, copies in unseen.items():
            found[groups[card]] += held[card]
            expected[groups[card]] += copies * held.total() / unseen.total()
    return {group: round((found[group] + DOUBT) / (expected[group] + DOUBT), 2) for group in sorted(expected)}


def main() -> None:
    odds = counted_odds()
    ODDS_FILE.write_text(json.dumps(odds, indent=2) + "\n", encoding="utf-8")
    gain, cards = 0.0, 0
    for groups, held, unseen in hands(TESTED):
        mean = sum(odds.get(groups[card], 1) for card in unseen.elements()) / unseen.total()
        gain += sum(math.log(odds.get(groups[card], 1) / mean) for card in held.elements())
        cards += held.total()
    print(f"A card that the rival holds is dealt {math.exp(gain / cards):.2f} times as often as by chance.")


if __name__ == "__main__":
    main()
