"""The requests and answers of the analysis board."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from karibu.coach.shapes import Advice, Reason
from karibu.server.schemas.answers import Answer, Json
from karibu.server.schemas.requests import MOST_MOVES_AT_ONCE, Count, Document, Request, Text, Word
from karibu.study.knowledge import Knowledge

Whose = Annotated[str, Field(pattern=r"^(mover|all|[0-9])$")]


class NewStudy(Request):
    """Give one of `game`, `record`, `position`, `table` and `study`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"game": "jambo"}]})

    game: Word | None = None
    """Deal a new game, with `players` and `rules`."""
    players: Count | None = None
    rules: Word | Document | None = None
    record: Text | None = None
    position: Document | None = None
    table: Word | None = None
    """The id of a table whose game is over."""
    token: Word | None = None
    """My token at that table, if it allows no spectators and my key has no seat there."""
    study: Word | None = None
    """The id of a study to copy."""
    first_roll: list[Word] | None = Field(None, max_length=100)
    """Start with these dice in place of those that were rolled, and with none of the source's moves."""
    at: Count | None = None
    """How many moves of the main line lead to the `node` of the answer. Left out, all of them."""
    moves: list[Word] = Field([], max_length=MOST_MOVES_AT_ONCE)
    """What one seat does from there, if no rival reacts."""
    keep: bool = False
    """Save and list it at once, and not only from its first change."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (
            sum(each is not None for each in (self.game, self.record, self.position, self.table, self.study))
            != 1
        ):
            raise ValueError("give one of game, record, position, table and study")
        if self.game is None and (self.players is not None or self.rules is not None):
            raise ValueError("players and rules go with game")
        return self


class StudyMoves(Request):
    moves: list[Word] = Field(min_length=1, max_length=MOST_MOVES_AT_ONCE)
    unopposed: bool = False
    """Rivals pass whenever they could react."""


class Fallen(Request):
    kind: Literal["roll", "stones", "cards"]
    items: list[Word] = Field(min_length=1, max_length=100)


class ChanceChoice(Request):
    chance: list[Fallen] = Field(min_length=1, max_length=8)
    """A kind that is left out falls anew."""
    replace: bool = False
    """Drop the move as it first fell, unless it has a comment or a move after it."""


class Promotion(Request):
    to_main_line: bool = False


class StudyComment(Request):
    text: str


class StudyTitle(Request):
    title: str


class AnalysisWanted(Request):
    knowledge: Whose = "mover"
    """A seat's number, `mover`, or `all` for open hands."""


class NodeFall(Answer):
    kind: str
    items: list[str]


class StudyNode(Answer):
    id: int
    parent: int | None
    """Null for the start, which has no move."""
    seat: int | None
    move: str | None
    label: Reason | None
    chance: list[NodeFall]
    """The dice, stones and cards that the move brought. The start has the first roll, if there was one."""
    forced: bool
    """A pass by a seat that had no card to react with."""
    comment: str


class StudySeat(Answer):
    name: str | None
    bot: str | None


class StudyState(Answer):
    id: str
    version: int
    game: str
    title: str
    seats: list[StudySeat]
    mine: bool
    """Whether my key may change it."""
    kept: bool
    """False until its first change. Only my latest few studies of that kind are stored."""
    nodes: list[StudyNode]
    """Each comes before its children, of which the first goes on with its line."""
    node: int
    """Where the request leads."""


class StudySummary(Answer):
    id: str
    game: str
    title: str
    move_count: int
    """In all its variations."""
    updated_at: float


class StudyList(Answer):
    studies: list[StudySummary]


class ChanceOption(NodeFall):
    pool: dict[str, int]
    """How many of each could have come. Empty for cards that a player had seen on the deck."""


class StudyPlace(Answer):
    move_count: int
    view: Json
    """That of the seat to move, or at the end of the seat that moved last."""
    guide: Json
    events: list[Json]
    position: Json
    chance: list[ChanceOption]
    """What chance did in the move that led here."""
    knowledge: Knowledge


class StudyAnalysis(Answer):
    seat: int
    moves: list[Advice]
    """Every sensible move, best first."""
    tries: int
    """How many deals of the hidden cards it has looked at, over all moves."""
    done: bool
    """Asking again would add nothing."""
