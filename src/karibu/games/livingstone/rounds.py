"""The set-up, whose turn comes next, and the boat's way up the river."""

from librt.vecs import vec
from mypy_extensions import i64

from karibu.engine.chance import Chance
from karibu.engine.deck import Deck
from karibu.engine.state import NOBODY
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.pieces import DICE_EACH
from karibu.games.livingstone.rules import LivingstoneRules
from karibu.games.livingstone.scoring import finish, score_column
from karibu.games.livingstone.state import LivingstoneState


def set_up(rules: LivingstoneRules, players: i64, chance: Chance) -> LivingstoneState:
    deck = Deck(rules.all_cards[:], len(rules.all_cards), 0)
    deck.shuffle(chance)
    explorers = vec[Explorer]([Explorer(seat, rules.start_coins, rules.tents) for seat in range(players)])
    river = LivingstoneState(rules, chance, deck, explorers)
    roll(river)
    return river


def roll(river: LivingstoneState) -> None:
    river.dice = river.chance.roll(DICE_EACH * river.players())
    river.note("roll", river.starter, river.dice)


def is_last_round(river: LivingstoneState) -> bool:
    return river.boat == river.rules.columns and not river.boat_stays


def end_turn(river: LivingstoneState) -> None:
    river.acted = False
    seat = river.active.seat
    for _each in range(river.players()):
        seat = river.next_seat(seat)
        if river.can_take_die(river.explorers[seat]):
            river.begin_turn(seat)
            return
    _end_round(river)


def _end_round(river: LivingstoneState) -> None:
    score_column(river)
    if is_last_round(river):
        finish(river)
        return
    if not river.boat_stays:
        river.boat += 1
    river.note("boat-stays" if river.boat_stays else "boat-moves", NOBODY, river.boat)
    river.boat_stays = False
    for explorer in river.explorers:
        explorer.last_die = 0
        explorer.passed = False
    river.starter = river.next_seat(river.starter)
    river.begin_turn(river.starter)
    roll(river)
