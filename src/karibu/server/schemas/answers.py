"""What clients are sent."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from karibu.coach.shapes import Review
from karibu.server.schemas.requests import ClockSetting, Orders
from karibu.table.seating import Leaving
from karibu.table.state import Reactions, Status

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
    usual_level: str
    """The level of a new table's bots."""
    preset_for_two: str | None
    """The preset to offer first to two players."""
    presets: dict[str, Json]
    """Every value of each preset. The default comes first."""
    editions: list[dict[str, Json]]
    """The same for each edition, from edition 1 on."""
    guide: Json
    """The guide to a standard opening, for what holds in every game, such as the cards' families."""
    own_bots: list[str]
    """The names of the host's own bots that play this game. A new table's seat takes one as `bot:NAME`."""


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


class Outcome(Answer):
    reason: Literal["played", "resigned", "time", "too-long"]
    winners: list[int]
    """Someone who has resigned or is out of time is never among them."""


class SavedSeat(Answer):
    kind: Literal["person", "bot"]
    name: str | None
    bot: str | None


class SavedSummary(Answer):
    game: str
    players: int
    move_count: int
    over: bool
    seats: list[SavedSeat | None]
    """Who sat where. Null where the file does not say."""


class SavedGame(SavedSummary):
    record: str
    """Send this as a new table's `record`."""
    scores: list[int]
    to_move: int | None
    resigned: list[int]
    outcome: Outcome | None
    games: list[SavedSummary]
    """All of the file's games that can be read. `?number=` picks one, counting from 0."""
    unreadable: list[str]
    """For each of its other games, why it cannot be read."""
    is_study: bool
    """Whether `record` has a title, comments or variations, which only the analysis board shows."""
    hands_left_out: list[int]
    """The seats for which a position gives neither `hand` nor `hand_size`. Their hands are empty."""
    partly_dealt: bool
    """Whether it is a seat's record, or a position with unknown cards. `record` deals those at random."""


class Adopted(Answer):
    more: bool
    """Whether seats are left to give. If so, send the request again."""


class Created(Answer):
    id: str
    token: str
    invite: str
    partly_dealt: bool = Field(False, exclude_if=lambda dealt: not dealt)
    """Only there if the record or position had unknown cards, which were dealt at random."""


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
    """Whether its person is out of the game: they gave up, or are out of time."""
    out_of_time: bool
    host_link_at: float | None
    """When the host last made a link to this seat, if ever."""


class UndoOffer(Answer):
    to: int
    """The move count before my last real decision."""
    seat: int
    """Whose move is the first to go."""
    count: int
    """How many moves would go."""
    free: bool
    """Nothing hidden was shown since, and nobody else has decided."""
    needs_consent: bool


class UndoRequest(Answer):
    seat: int
    to: int
    count: int
    waiting_for: list[int]
    """The seats that have yet to agree."""


class Clock(Answer):
    seconds_left: float
    seconds: float
    """The whole span, to draw a bar from."""
    extended: bool
    """Whether `wait` has been used. It works once for each reaction."""


class Clocks(Answer):
    seconds_left: list[float]
    """By seat. A bot's clock never runs."""
    running: int | None
    """The seat whose clock runs, if any."""
    starts_in: float
    """The seconds for which that clock still stands, so that the last moves can be watched."""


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
    """The message id of a notice from the table. Its values are `name` and `count`."""
    count: int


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
    scores: list[int] | None
    """Each seat's score so far, as everyone sees it."""
    outcome: Outcome | None
    undo_request: UndoRequest | None
    unread_chat: int
    """How many lines by others I have not read."""
    leaving: Leaving | None
    """What `DELETE` would do: `erase` the table for all, `vacate` my seat, or `remove` it from my list."""
    is_rematch: bool
    fair: bool
    """Its result is kept. It has no hints, no stand-ins and no undo past something hidden."""
    tournament: str | None
    """The id of the tournament that the game belongs to."""
    rated: bool
    listed: bool
    open_to_spectators: bool
    changed_rules: bool
    """Whether its values are not those of a preset."""
    host: bool
    """Whether I made the table, or took it over when its maker left."""
    private: bool
    """Made with no `friend` seat, so its host may have the record at any time."""
    reactions: Reactions
    time_control: ClockSetting | None
    """The `clock` that the table was made with."""
    out_of_time_at: float | None
    """When the running clock will run out, in seconds since 1970."""
    created_at: float
    updated_at: float


class TableList(Answer):
    tables: list[TableSummary]
    damaged: list[str]
    """The ids of my tables that cannot be read. They count towards `offset`, and can be deleted."""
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
    clocks: Clocks | None
    """The players' time, at a table with a `time_control`."""
    last_decision: int
    """The number of this seat's last move that was a real choice, or 0."""
    undo: UndoOffer | None
    orders: Orders | None
    """This seat's standing orders, at a `slow` table of Jambo."""
    rematch: str | None
    revocations: int
    """Rises whenever links or invitations are ended, so one that was made earlier may be dead."""
    chat: list[ChatLine]
    """The latest lines. After its first push, a socket is sent only new ones."""
    alerts: list[ChatLine]
    """The notices that protect a player, however old: of each kind, the latest about each seat."""
    since_move: int | None = None
    """With `since`: how many of the moves that I knew still stand. `events` and `frames` follow them."""
    events: list[Json] | None = None
    stand_in_moves: list[int] | None = None
    """With `since`: the numbers of the new moves that a bot made for a person."""
    missed_reactions: list[int] | None = None
    """With `since`: the numbers of the new moves in which the clock passed up a reaction of this seat's."""
    frames: list[Frame] | None = None
    """With `since` and `frames`: one for each new move, the last included, or for the latest 60."""


class ReviewState(Answer):
    progress: float
    """From 0 to 1."""
    ahead: int
    """How many other reviews come first."""
    review: Review | None
    """Null until it is ready."""


class Polled(Answer):
    """Both are null if nothing has changed."""

    mark: str | None
    table: TableState | None


class Pong(Answer):
    type: Literal["pong"]


class SocketError(Error):
    """Sent before the socket closes, with 4000 plus the HTTP status as its code."""

    type: Literal["error"]
