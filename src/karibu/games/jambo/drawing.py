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


def why_not_draw(state: JamboState) -> Reason:
    if state.phase == PLAY_PHASE:
        return "drawing-is-over"
    return None if can_draw(state) else "needs-card-to-draw"


def look(state: JamboState) -> None:
    state.phase = DRAW_PHASE
    state.rival_knows = state.rival.foreseen > 0
    card = lift(state)
    state.turned = vec[u8]([u8(card)])
    state.note("look", state.active.seat, card, audience(state.active, state.rival_knows))
    state.ask(state.active, KEEPING)


@final
class Keeping(Question):
    def steps(self) -> dict[int, tuple[str, str]]:
        return {KEEPING: (ACTIVE, "cards rival_knows")}

    def offer(self, state: JamboState, moves: Moves) -> None:
        moves.add(KEEP, NOTHING)
        moves.add(REJECT, NOTHING)

    def answer(self, state: JamboState, verb: i64, thing: i64) -> None:
        trader, card = state.active, i64(clear_turned(state)[0])
        if verb == KEEP:
            trader.gain(card, state.rival_knows)
            state.phase = PLAY_PHASE
            state.note("keep", trader.seat, card, audience(trader, state.rival_knows))
        else:
            state.deck.discard(card)
            state.note("discard", trader.seat, card)
        state.rival_knows = False

    def can_finish(self, state: JamboState) -> bool:
        return len(state.turned) == 1
