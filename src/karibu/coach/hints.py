"""The best few moves for the seat to move, from its view alone."""

from karibu.coach.advice import planned
from karibu.coach.analyst import Analyst, is_better_played_out
from karibu.coach.shapes import Hint
from karibu.engine.errors import InvalidInput
from karibu.engine.fields import Fields
from karibu.engine.state import Json
from karibu.games.starting import from_view

HINT_ITERATIONS = 800
_MOST_MOVES = 3
_DEALS = range(200)


def hint(view: Json) -> Hint:
    """Up to three moves, best first. The same view always gets the same hint."""
    if not Fields(view, "view", None).table.get("legal_moves"):
        raise InvalidInput("nothing-to-choose")
    game = from_view(view, seed=0)
    seat = game.to_move
    if seat is None or view.get("seat") != seat:
        raise InvalidInput("nothing-to-choose")
    analyst = Analyst(game.name, game.players)
    state = analyst.imagine(view)
    root = analyst.full_search(state, HINT_ITERATIONS)
    best = sorted(root.branches, key=lambda branch: -branch.value)[:_MOST_MOVES]
    chances = [analyst.curve.chance(branch.value) for branch in best]
    # With nothing to choose there was no search, and the value rests on a single deal.
    if len(best) == 1 or is_better_played_out(state):
        chances = [
            analyst.chance_after(state, analyst.move_text(state, each.option), _DEALS, 2) for each in best
        ]
    ranked = sorted(zip(best, chances, strict=True), key=lambda pair: -pair[1])
    return {"seat": seat, "moves": [planned(analyst, view, *pair) for pair in ranked]}
