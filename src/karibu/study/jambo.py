"""The odds of Jambo's next card."""

from collections import Counter
from typing import cast

from karibu.engine.game import Game
from karibu.games.jambo.guide import family
from karibu.games.jambo.state import JamboState
from karibu.games.jambo.trade import why_not_sell


def odds(game: Game, seat: int | None, next_cards: Counter[str]) -> dict[str, float]:
    """For the seat's wares as they stand, or with every hand open for those of the seat to move."""
    if not next_cards:
        return {}
    state = cast(JamboState, game._state)
    trader = state.chooser() if seat is None else state.trader(seat)
    lots = [card for card in next_cards.elements() if family(card) == "ware"]
    selling = [
        card for card in lots if why_not_sell(state, trader, state.rules.cards.names.index(card)) is None
    ]
    return {
        "page-analysis-odds-sells": len(selling) / next_cards.total(),
        "page-analysis-odds-lot": len(lots) / next_cards.total(),
    }
