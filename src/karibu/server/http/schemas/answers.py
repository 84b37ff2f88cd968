"""What clients are sent."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from karibu.coach.shapes import Review
from karibu.server.http.schemas.requests import Orders, Reactions

Status = Literal["waiting", "playing", "over"]
Reach = Literal["device", "network", "public"]
Json = dict[str, Any]


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Error(Answer):
    code: str
    """A message id in the catalogue."""
    values: Json
    message: str


class Health(Answer):
    status: Literal["ok"]


class GameInfo(Answer):
    name: str
    min_players: int
    max_players: int
    default_players: int
    presets: dict[str, Json]
    """Every value of each preset. The default comes first."""
    guide: Json
    """The guide to a standard opening, for what holds in every game, such as the cards' families."""


class Catalogue(Answer):
    games: list[GameInfo]
    bots: list[str]
    """The levels, weakest first."""


class ServerInfo(Answer):
    release: str
    url: str
    """What links for friends start with. It has no slash at the end."""
    reach: Reach
    """Where such a link works: on this device only, on this network, or anywhere."""
    limits: dict[str, int]


class SavedGame(Answer):
    game: str
    players: int
    move_count: int
    over: bool
    record: str
    """Send this as a new table's `record`."""


class Created(Answer):
    id: str
    token: str
    invite: str


class Joined(Answer):
    token: str
    seat: int


class Invitation(Answer):
    invite: str


class PersonalLink(Answer):
    token: str


class Rematch(Answer):
    id: str
    """Everyone's token and owner key work at this table too."""


class SeatState(Answer):
    kind: Literal["person", "bot", "empty"]
    name: str | None
    bot: str | None
    """The level of the bot that plays the seat. At a person's seat it is standing in."""
    mine: bool
    host: bool
    connected: bool
    """Whether its person has a socket open. Always false in a list of tables."""
    resigned: bool


class Outcome(Answer):
    reason: Literal["played", "resigned", "too-long"]
    winners: list[int]
    """Unlike the view's `result`, this takes resignations into account."""


class UndoOffer(Answer):
    to: int
    """The move count before my last real decision."""
    free: bool
    """Nothing hidden was shown since, and nobody else has decided."""
    needs_consent: bool


class UndoRequest(Answer):
    seat: int
    to: int
    waiting_for: list[int]
    """The seats that have yet to agree."""


class Clock(Answer):
    seconds_left: float
    seconds: float
    """The whole span, to draw a bar from."""
    extended: bool
    """Whether `wait` has been used. It works once for each reaction."""


class ChatLine(Answer):
    number: int
    time: float
    """Seconds since 1970."""
    seat: int | None
    """Who speaks, or whom the notice is about. Null for a host with no seat."""
    name: str | None
    text: str | None
    """What a person wrote. Null in a notice."""
    notice: str | None
    """The message id of a notice from the table. Its one value is `name`."""


class Frame(Answer):
    """The game as it stood after one move."""

    move_count: int
    mover: int | None
    """Who made the move. Null at move count 0."""
    events: list[Json]
    view: Json
    guide: Json
    move: str | None
    """The move's text, once the game is over."""
    position: Json | None
    """The whole state, with all hands open, once the game is over."""


class History(Answer):
    version: int
    move_count: int
    frames: list[Frame]


class TableSummary(Answer):
    id: str
    game: str
    version: int
    status: Status
    """`waiting` while a seat is empty."""
    seats: list[SeatState]
    to_move: int | None
    """Null unless the status is `playing`."""
    my_turn: bool
    move_count: int
    outcome: Outcome | None
    host: bool
    """Whether I made the table."""
    private: bool
    """Made with no `friend` seat, so its host may have the record at any time."""
    reactions: Reactions
    created_at: float
    updated_at: float


class TableList(Answer):
    tables: list[TableSummary]
    more: bool


class TableState(TableSummary):
    type: Literal["table"]
    revision: int
    """Rises with every change that all can see, presence aside. Drop an answer with a lower one."""
    seat: int | None
    """Whose view this is. Null for a spectator."""
    view: Json
    guide: Json
    assisted: bool
    hints: bool
    """Whether the players may ask for hints."""
    guided: bool
    spectators: int
    waited_seconds: float
    """How long the seat to move has held up the table."""
    away_seconds: float
    clock: Clock | None
    """Set while a timed reaction runs."""
    last_decision: int
    """The number of this seat's last move that was a real choice, or 0."""
    undo: UndoOffer | None
    undo_request: UndoRequest | None
    orders: Orders | None
    """This seat's standing orders, at a `slow` table of Jambo."""
    rematch: str | None
    chat: list[ChatLine]
    """The latest lines. After its first push, a socket is sent only new ones."""
    since_move: int | None = None
    """With `since`: how many of the moves that I knew still stand. `events` and `frames` follow them."""
    events: list[Json] | None = None
    frames: list[Frame] | None = None
    """With `since` and `frames`: one for each new move, the last included, or for the latest 60."""


class ReviewState(Answer):
    progress: float
    """From 0 to 1."""
    ahead: int
    """How many other reviews come first."""
    review: Review | None
    """Null until it is ready."""


class Pong(Answer):
    type: Literal["pong"]


class SocketError(Error):
    """Sent before the socket closes, with 4000 plus the HTTP status as its code."""

    type: Literal["error"]
