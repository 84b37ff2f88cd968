"""What is observed of a game of Livingstone."""

from collections import Counter
from collections.abc import Iterator

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.starting import full_rules
from karibu.lab.stats.topics import SIDES, WHOLE, GameStats, Items, Kind, Observation, Topic, shares, side_of

_USES = ("coins", "card", "mine", "tent")
_SOURCES = ("tents", "rows", "cards", "gems")
_SOURCE_OF = {
    "score-tent": "tents",
    "score-row": "rows",
    "score": "cards",
    "score-cards": "cards",
    "score-gems": "gems",
}


def _observe(game: Game, events: list[Json]) -> Iterator[Observation]:
    wins, players = shares(game), game.position()["players"]
    has_favour = full_rules(game.position())["queen_favour"] > 0
    for seat, player in enumerate(players):
        own = [event for event in events if event["seat"] == seat]
        yield from _gift(player["donated"], wins[seat], is_out=any(event["code"] == "out" for event in own))
        yield from _cards(own, player["hand"], wins[seat])
        yield from _points(own, side_of(wins[seat]))
        if has_favour:
            favour = sum(event["points"] for event in own if event["code"] == "score-favour")
            yield Observation("points", "favour", favour, side_of(wins[seat]))
        yield from _dice(own, wins[seat])
    yield from _giving(game, events)


def _gift(coins: int, share: int, *, is_out: bool) -> Iterator[Observation]:
    yield Observation("gift", "winners" if share else "out" if is_out else "outscored", coins)
    yield Observation("gift-wins", coins, share)
    yield Observation("gift-out", coins, WHOLE * is_out)
    if share:
        yield Observation("winning-gifts", coins, 1)


def _cards(events: list[Json], left_in_hand: list[str], share: int) -> Iterator[Observation]:
    played = {event["card"] for event in events if event["code"] == "play"}
    # A card leaves a hand only by being played.
    drawn = {*played, *left_in_hand, *(event["code"] for event in events if event["code"] == "collapse")}
    yield from (Observation("drawn", card, share) for card in drawn)
    yield from (Observation("played", card, share) for card in played)


def _points(events: list[Json], side: str) -> Iterator[Observation]:
    points: Counter[str] = Counter()
    for event in events:
        if event["code"] in _SOURCE_OF:
            points[_SOURCE_OF[event["code"]]] += event["points"]
    yield from (Observation("points", source, points[source], side) for source in _SOURCES)


def _dice(events: list[Json], share: int) -> Iterator[Observation]:
    spent = [(event["die"], event["code"].replace("collapse", "card")) for event in events if "die" in event]
    uses = Counter(use for _, use in spent)
    yield from (Observation("dice", use, uses[use], side_of(share)) for use in _USES)
    if share:
        for die, use in spent:
            yield from (Observation("faces", die, WHOLE * (use == each), each) for each in _USES)


def _giving(game: Game, events: list[Json]) -> Iterator[Observation]:
    # A spectator is not told the size of a gift.
    moves, column = game.history(), 1
    for event in events:
        if event["code"] == "boat-moves":
            column = event["column"]
        elif event["code"] == "donate":
            yield Observation("giving", column, int(moves[event["move"] - 1][1].split()[1]))


STATS = GameStats(
    topics={
        "gift": Topic(Kind.MEAN, Items.WORDS, ("winners", "outscored", "out")),
        "winning-gifts": Topic(Kind.SPREAD, Items.NUMBERS),
        "gift-wins": Topic(Kind.WINS, Items.NUMBERS),
        "gift-out": Topic(Kind.RATE, Items.NUMBERS),
        "giving": Topic(Kind.SPREAD, Items.NUMBERS),
        "points": Topic(Kind.MEAN, Items.WORDS, (*_SOURCES, "favour", *SIDES)),
        "dice": Topic(Kind.MEAN, Items.WORDS, _USES + SIDES),
        "faces": Topic(Kind.RATE, Items.NUMBERS, _USES),
        "drawn": Topic(Kind.WINS, Items.CARDS),
        "played": Topic(Kind.WINS, Items.CARDS),
    },
    observe=_observe,
    turn_endings=("end", "pass"),
    headlines=("gift",),
)
