"""The packed values, against plain Python ones, and the fairness of chance."""

import random
from collections import Counter

from karibu.engine import cardset, tally
from karibu.engine.chance import Chance
from karibu.engine.deck import shuffled
from karibu.engine.generator import seeded


def packed(counts):
    return sum(held * tally.one(kind) for kind, held in enumerate(counts))


def test_a_tally_acts_as_six_counts():
    dice = random.Random(0)
    for _ in range(2000):
        held, wanted = ([dice.choice([0, 0, 1, 2, 99, 127]) for _ in range(6)] for _ in range(2))
        short = [max(0, want - have) for have, want in zip(held, wanted, strict=True)]
        assert tally.total(packed(held)) == sum(held)
        assert tally.lacking(packed(held), packed(wanted)) == packed(short)
        assert tally.covers(packed(held), packed(wanted)) == (not any(short))


def test_a_card_set_acts_as_a_counter_up_to_its_most_copies():
    dice, names = random.Random(0), [f"{card:02}" for card in range(62)]
    cards, counter = cardset.no_cards(), Counter()
    for _ in range(5000):
        card = dice.choice([0, 1, 31, 32, 50, 61])
        if dice.random() < 0.5 and counter[names[card]] < cardset.MOST_COPIES:
            cards, counter = cardset.with_card(cards, card), counter + Counter([names[card]])
        else:
            cards, counter = cardset.without(cards, card), counter - Counter([names[card]])
        assert (cardset.listed(cards, names), cardset.size(cards)) == (
            sorted(counter.elements()),
            counter.total(),
        )


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance(seeded(1), None)
    orders = Counter(tuple(shuffled([0, 1, 2], chance)) for _ in range(12_000))
    assert len(orders) == 6
    assert all(1850 < times < 2150 for times in orders.values())


def test_dice_and_stones_are_fair():
    chance = Chance(seeded(1), None)
    faces = Counter(chance.roll(1) for _ in range(12_000))
    assert all(1850 < faces[tally.one(face)] < 2150 for face in range(6))
    stones = Counter(chance.draw(packed([3, 0, 1]), 2) for _ in range(4000))
    assert all(1850 < stones[packed(pair)] < 2150 for pair in ([2, 0, 0], [1, 0, 1]))
