"""The search for a card with which a turn may open: look, and then keep or discard."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u8

from karibu.engine.moves import Moves, Reason
from karibu.games.jambo.handling import audience, can_draw, clear_turned, lift
from karibu.games.jambo.notation import KEEP, NOTHING, REJECT
from karibu.games.jambo.question import ACTIVE, Question
from karibu.games.jambo.state import DRAW_PHASE, PLAY_PHASE, JamboState
from karibu.games.jambo.steps import KEEPING


def why_not_draw(market: JamboState) -> Reason:
    if market.phase == PLAY_PHASE:
        return "drawing-is-over"
    return None if can_draw(market) else "needs-card-to-draw"


def look(market: JamboState) -> None:
    market.phase = DRAW_PHASE
    market.rival_knows = market.rival.foreseen > 0
    card = lift(market)
    market.turned = vec[u8]([u8(card)])
    market.note("look", market.active.seat, card, audience(market.active, market.rival_knows))
    market.ask(market.active, KEEPING)


@final
class Keeping(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {KEEPING: (ACTIVE, "cards rival_knows")}

    def offer(self, market: JamboState, moves: Moves) -> None:
        moves.add(KEEP, NOTHING)
        moves.add(REJECT, NOTHING)

    def answer(self, market: JamboState, verb: i64, thing: i64) -> None:
        trader, card = market.active, i64(clear_turned(market)[0])
        if verb == KEEP:
            trader.gain(card, market.rival_knows)
            market.phase = PLAY_PHASE
            market.note("keep", trader.seat, card, audience(trader, market.rival_knows))
        else:
            market.deck.discard(card)
            market.note("discard", trader.seat, card)
        market.rival_knows = False

    def can_finish(self, market: JamboState) -> bool:
        return len(market.turned) == 1
