"""What is observed of a game of Jambo."""

from collections import Counter
from collections.abc import Iterator

from karibu.engine.game import Game
from karibu.engine.state import Json
from karibu.games.jambo.cards import CARD_NAMES, is_animal
from karibu.games.jambo.guide import family
from karibu.games.jambo.reactions import REACTIONS
from karibu.lab.stats.topics import SIDES, WHOLE, GameStats, Items, Kind, Observation, Topic, shares, side_of

_DEEDS = ("buy", "sell", "look", "keep", "person", "animal", "lay", "use", "build", "sixth-space", "bonus")
_SPENDING_A_CARD = ("buy", "sell", "build", "lay", "play")


def _observe(game: Game, events: list[Json]) -> Iterator[Observation]:
    wins = shares(game)
    for seat, opening in enumerate(game.at(0).position()["players"]):
        own, share = [event for event in events if event["seat"] == seat], wins[seat]
        yield Observation("wares-dealt", sum(family(card) == "ware" for card in opening["hand"]), share)
        yield from (Observation("dealt", card, share) for card in set(opening["hand"]))
        yield from (Observation("played", card, share) for card in set(_cards_played(own)))
        deeds = Counter(deed for event in own for deed in _deeds(event))
        yield from (Observation("deeds", deed, deeds[deed], side_of(share)) for deed in _DEEDS)
    yield from _auctions(events)
    closer = next(event["seat"] for event in events if event["code"] == "close")
    yield Observation("ending", "closer", WHOLE if wins[closer] else 0)


def _cards_played(events: list[Json]) -> Iterator[str]:
    for event in events:
        if event["code"] in _SPENDING_A_CARD:
            yield event["card"]
        elif event["code"] in REACTIONS:
            yield event["code"]


def _deeds(event: Json) -> Iterator[str]:
    if event["code"] == "play":
        yield "animal" if is_animal(CARD_NAMES.index(event["card"])) else "person"
    else:
        yield "person" if event["code"] in REACTIONS else event["code"]
    if event.get("fee"):
        yield "sixth-space"
    if event.get("bonus"):
        yield "bonus"


def _auctions(events: list[Json]) -> Iterator[Observation]:
    merchant = ""
    for event in events:
        if event["code"] == "play":
            merchant = event["card"]
        elif event["code"] == "win-auction":
            yield Observation("bids", merchant, event["gold"])


STATS = GameStats(
    topics={
        "ending": Topic(Kind.RATE, Items.WORDS, ("closer",)),
        "deeds": Topic(Kind.MEAN, Items.WORDS, _DEEDS + SIDES),
        "bids": Topic(Kind.MEAN, Items.CARDS),
        "wares-dealt": Topic(Kind.WINS, Items.NUMBERS),
        "dealt": Topic(Kind.WINS, Items.CARDS),
        "played": Topic(Kind.WINS, Items.CARDS),
    },
    observe=_observe,
    turn_endings=("end",),
)
