"""What the analysis board shows at one node of a study."""

from typing import NamedTuple

from karibu.engine.arguments import bounded
from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import guide
from karibu.study.knowledge import Knowledge, knowledge, open_view
from karibu.study.tree import Study
from karibu.study.walk import Option

MOVER, EVERYONE = "mover", "all"


class Place(NamedTuple):
    move_count: int
    view: Json
    """That of the seat to move, or at the end of the seat that moved last."""
    guide: Json
    events: list[Json]
    position: Json
    chance: list[Option]
    """What chance did in the move that led here, or the first roll."""
    knowledge: Knowledge


def place(study: Study, id: int, whose: str | int = MOVER) -> Place:
    """`whose` is a seat, `mover` or `all`."""
    node = study.node(id)
    walk = study.walk_to(id if node.parent is None else node.parent)
    options = walk.options(node.play) if node.play else []
    if node.parent is None and (roll := study.first_roll()):
        options = [walk.roll_option(roll)]
    game = walk.along([node.play] if node.play else []).settled()
    seat = game.to_move if game.to_move is not None else node.play.seat if node.play else 0
    knower = knower_of(game, whose, seat)
    view = (knower is None and open_view(game, seat)) or game.view(seat)
    events = game.events(seat, max(0, game.move_count - 1))
    return Place(
        game.move_count, view, guide(view), events, game.position(), options, knowledge(game, knower)
    )


def knower_of(game: Game, whose: str | int, mover: int) -> int | None:
    if whose == EVERYONE:
        return None
    return mover if whose == MOVER else bounded(whose, "knowledge", 0, game.players - 1)
