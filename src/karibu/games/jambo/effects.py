"""Finds the effect of a person, an animal or a utility."""

from typing import Final

from librt.vecs import vec

from karibu.engine.cardset import Card
from karibu.games.jambo import animals, people
from karibu.games.jambo.cards import SHAMAN, WEAPONS, is_utility
from karibu.games.jambo.question import Effect
from karibu.games.jambo.utilities import utility_effect

_IN_CARD_ORDER: Final = vec[Effect](
    [
        people.Shaman(),
        people.Psychic(),
        people.TribalElder(),
        people.WiseMan(),
        people.Portuguese(),
        people.BasketMaker(),
        people.TravelingMerchant(),
        people.ArabianMerchant(),
        people.Dancer(),
        people.Carrier(),
        people.Drummer(),
        animals.Crocodile(),
        animals.Parrot(),
        animals.Hyena(),
        animals.Snake(),
        animals.Elephant(),
        animals.Ape(),
        animals.Lion(),
        animals.Cheetah(),
    ]
)


def has_effect(card: Card) -> bool:
    return SHAMAN <= card <= WEAPONS


def effect_of(card: Card) -> Effect:
    return utility_effect(card) if is_utility(card) else _IN_CARD_ORDER[card - SHAMAN]
