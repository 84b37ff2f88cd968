"""The wares and the cards: their names, their numbers, and what the box holds."""

from typing import Final

from karibu.engine.cardset import Card, card_list, only
from karibu.engine.fields import Names

WARE_NAMES: Final = ["fruit", "hides", "salt", "silk", "tea", "trinkets"]
WARE_KINDS: Final = 6
NO_WARE: Final = -1

# Copies, buying price and selling price.
WARE_CARDS_IN_BOX: Final = {
    "all-six": (4, 10, 18),
    "fruit+fruit+fruit": (2, 3, 10),
    "hides+hides+hides": (2, 3, 10),
    "salt+salt+salt": (2, 3, 10),
    "silk+silk+silk": (2, 3, 10),
    "tea+tea+tea": (2, 3, 10),
    "trinkets+trinkets+trinkets": (2, 3, 10),
    "fruit+fruit+hides": (2, 4, 11),
    "fruit+trinkets+trinkets": (2, 4, 11),
    "hides+hides+tea": (2, 4, 11),
    "salt+salt+trinkets": (2, 4, 11),
    "salt+silk+silk": (2, 4, 11),
    "silk+tea+tea": (2, 4, 11),
    "fruit+hides+tea": (2, 5, 12),
    "fruit+salt+tea": (2, 5, 12),
    "fruit+salt+trinkets": (2, 5, 12),
    "hides+silk+tea": (2, 5, 12),
    "hides+silk+trinkets": (2, 5, 12),
    "salt+silk+trinkets": (2, 5, 12),
}
OTHER_CARDS_IN_BOX: Final = {
    "small-stand": 5,
    "guard": 6,
    "rain-maker": 3,
    "shaman": 2,
    "psychic": 2,
    "tribal-elder": 2,
    "wise-man": 2,
    "portuguese": 2,
    "basket-maker": 2,
    "traveling-merchant": 2,
    "arabian-merchant": 2,
    "dancer": 2,
    "carrier": 1,
    "drummer": 1,
    "crocodile": 5,
    "parrot": 2,
    "hyena": 2,
    "snake": 1,
    "elephant": 1,
    "ape": 1,
    "lion": 1,
    "cheetah": 1,
    "well": 3,
    "drums": 3,
    "throne": 2,
    "boat": 2,
    "scale": 2,
    "mask": 2,
    "supplies": 2,
    "kettle": 2,
    "leopard-statue": 2,
    "weapons": 2,
}
CARD_NAMES: Final = card_list([*WARE_CARDS_IN_BOX, *OTHER_CARDS_IN_BOX])
WARES: Final = Names(WARE_NAMES)

# A card's number is its place in CARD_NAMES. They are spelt out so that the compiler can fold them.
ALL_SIX: Final = 0
SMALL_STAND: Final = 19
GUARD: Final = 20
RAIN_MAKER: Final = 21
SHAMAN: Final = 22
PSYCHIC: Final = 23
TRIBAL_ELDER: Final = 24
WISE_MAN: Final = 25
PORTUGUESE: Final = 26
BASKET_MAKER: Final = 27
TRAVELING_MERCHANT: Final = 28
ARABIAN_MERCHANT: Final = 29
DANCER: Final = 30
CARRIER: Final = 31
DRUMMER: Final = 32
CROCODILE: Final = 33
PARROT: Final = 34
HYENA: Final = 35
SNAKE: Final = 36
ELEPHANT: Final = 37
APE: Final = 38
LION: Final = 39
CHEETAH: Final = 40
WELL: Final = 41
DRUMS: Final = 42
THRONE: Final = 43
BOAT: Final = 44
SCALE: Final = 45
MASK: Final = 46
SUPPLIES: Final = 47
KETTLE: Final = 48
LEOPARD_STATUE: Final = 49
WEAPONS: Final = 50

# A ware card that the standard box lacks is numbered after WEAPONS: see `card_list`.
WARE_CARDS: Final = (1 << SMALL_STAND) - 1 + (1 << 62) - (2 << WEAPONS)
ANIMALS: Final = (1 << WELL) - (1 << CROCODILE)
UTILITIES: Final = (2 << WEAPONS) - (1 << WELL)


def is_ware_card(card: Card) -> bool:
    return 0 <= card < SMALL_STAND or card > WEAPONS


def is_animal(card: Card) -> bool:
    return card >= 0 and only(card) & ANIMALS != 0


def is_utility(card: Card) -> bool:
    return card >= 0 and only(card) & UTILITIES != 0
