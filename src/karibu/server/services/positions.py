"""Shows a position that someone is setting up."""

from karibu.games.starting import from_position, full_rules, guide, new_game
from karibu.server.schemas.positions import PositionSeen, PositionToCheck


def seen(asked: PositionToCheck) -> PositionSeen:
    """What is left to chance falls the same way each time, so that the table keeps still between edits."""
    if opening := asked.opening:
        game = new_game(opening.game, opening.players, 0, opening.rules)
    else:
        game = from_position(asked.position or {}, seed=0)
    view = game.view(asked.seat)
    return PositionSeen(view=view, guide=guide(view), rules=full_rules(view))
