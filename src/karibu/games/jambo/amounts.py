"""The figures that are printed on the people, animals and utilities."""

from typing import Final, final

from mypy_extensions import i64

from karibu.engine.state import Json

# Each key is a card's name, and then what it counts.
AMOUNTS_IN_BOX: Final = {
    "psychic-cards": 6,
    "tribal-elder-draw": 5,
    "tribal-elder-discard": 3,
    "wise-man-gold": 2,
    "portuguese-gold": 2,
    "basket-maker-gold": 2,
    "basket-maker-wares": 2,
    "traveling-merchant-wares": 2,
    "arabian-merchant-cards": 3,
    "dancer-wares": 3,
    "carrier-cards": 2,
    "carrier-wares": 2,
    "cheetah-gold": 2,
    "cheetah-cards": 2,
    "well-gold": 1,
    "supplies-gold": 1,
    "kettle-cards": 2,
    "leopard-statue-gold": 2,
    "weapons-gold": 2,
}
LARGEST_AMOUNT: Final = 9


@final
class Amounts:
    def __init__(self, amounts: Json) -> None:
        self.table: dict[str, int] = amounts
        self.psychic_cards: i64 = amounts["psychic-cards"]
        self.elder_draws_to: i64 = amounts["tribal-elder-draw"]
        self.elder_cuts_to: i64 = amounts["tribal-elder-discard"]
        self.wise_man_bonus: i64 = amounts["wise-man-gold"]
        self.portuguese_price: i64 = amounts["portuguese-gold"]
        self.basket_price: i64 = amounts["basket-maker-gold"]
        self.basket_wares: i64 = amounts["basket-maker-wares"]
        self.auctioned_wares: i64 = amounts["traveling-merchant-wares"]
        self.auctioned_cards: i64 = amounts["arabian-merchant-cards"]
        self.dancer_wares: i64 = amounts["dancer-wares"]
        self.carried_cards: i64 = amounts["carrier-cards"]
        self.carried_wares: i64 = amounts["carrier-wares"]
        self.cheetah_toll: i64 = amounts["cheetah-gold"]
        self.cheetah_cards: i64 = amounts["cheetah-cards"]
        self.well_price: i64 = amounts["well-gold"]
        self.supplies_price: i64 = amounts["supplies-gold"]
        self.kettle_cards: i64 = amounts["kettle-cards"]
        self.statue_price: i64 = amounts["leopard-statue-gold"]
        self.weapons_pay: i64 = amounts["weapons-gold"]
