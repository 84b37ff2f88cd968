"""Describes a Livingstone position to the net, from one player's side. Released weights depend on it."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from karibu.bots.evaluator import squashed
from karibu.bots.net.value_net import Features
from karibu.engine.cardset import copies, size
from karibu.engine.chance import FACES
from karibu.engine.moves import Move, thing_of, verb_of
from karibu.engine.state import NOBODY
from karibu.engine.tally import Tally, count, from_kind, one, total
from karibu.games.livingstone import pieces
from karibu.games.livingstone.cards import coins_in_hand, points_in_hand
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.notation import CARD, MINE
from karibu.games.livingstone.pieces import FIRST_GEM, MOST_PLAYERS, ROWS, STONE_KINDS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_RIVAL_PLACES: Final = 9


def _whole(value: float, limit: float) -> i64:
    return i64(math.floor(0.5 + max(-limit, min(value, limit))))


@final
class Describer:
    """It first reckons each seat's likely points and the most that it could give, as anyone could."""

    def __init__(self) -> None:
        self.points = vec[float]([0.0] * MOST_PLAYERS)
        self.means = vec[float]([0.0] * MOST_PLAYERS)
        self.rounds_left = 0.0

    def describe(
        self, earlier: LivingstoneState, state: LivingstoneState, option: Move, out: Features
    ) -> None:
        me = state.explorers[earlier.to_move]
        rounds_left = state.rules.columns - state.boat + (1 if state.boat_stays else 0)
        self.rounds_left = float(rounds_left)
        out.flag(True)
        out.level(state.players(), 2, MOST_PLAYERS)
        out.level(rounds_left, 0, 9)
        out.amount(min(rounds_left, i64(12)))
        out.flag(state.boat_stays)
        out.amount(min(tent_price(state), i64(10)))
        self._reckon_holdings(state, me)
        self._describe_draw(state, me, option, out)
        self._describe_rows(state, me, out)
        self._describe_standing(state, me, out)
        self._describe_rivals(state, me, out)
        _describe_camp(state, me, out)
        _describe_dice(state, me, state.starter != earlier.starter, out)

    def _reckon_holdings(self, state: LivingstoneState, me: Explorer) -> None:
        for explorer in state.explorers:
            points = float(explorer.score) + 0.5 * float(total(explorer.gems))
            means = float(explorer.money() + worth(state, explorer.gems))
            if explorer is me:
                points += float(points_in_hand(me))
                means += float(coins_in_hand(me))
            else:
                points += float(size(explorer.hand))
                means += 0.7 * float(size(explorer.hand))
            if is_last_round(state) and explorer is not state.active and not state.can_take_die(explorer):
                means = float(explorer.donated if explorer is me else explorer.chest_most)
                points += 0.5 * float(total(explorer.gems))
            self.points[explorer.seat] = points
            self.means[explorer.seat] = means

    def _describe_draw(self, state: LivingstoneState, me: Explorer, option: Move, out: Features) -> None:
        stones = float(max(total(state.bag), i64(1)))
        coins, gems = (
            float(worth(state, state.bag)) / stones,
            float(total(from_kind(state.bag, FIRST_GEM))) / stones,
        )
        dug = min(float(thing_of(option)), stones) if verb_of(option) == MINE else 0.0
        out.flag(verb_of(option) == CARD)
        out.flag(dug > 0.0)
        out.amount(_whole(4.0 * dug * coins, 60.0))
        out.amount(_whole(8.0 * dug * gems, 60.0))
        out.amount(_whole(16.0 * coins, 60.0))
        out.amount(min(total(state.bag), i64(80)) >> 2)
        self.means[me.seat] += dug * coins + (0.7 if verb_of(option) == CARD else 0.0)
        self.points[me.seat] += 0.5 * dug * gems + (1.0 if verb_of(option) == CARD else 0.0)

    def _describe_rows(self, state: LivingstoneState, me: Explorer, out: Features) -> None:
        players, doubt = state.players(), 0.25 + 0.13 * self.rounds_left
        for row in range(i64(1), i64(ROWS + 1)):
            tents: Tally = 0
            for column in range(i64(1), state.boat + 1):
                if state.tent_owner(column, row) != NOBODY:
                    tents += one(state.tent_owner(column, row))
            owner = state.tent_owner(state.boat, row)
            if owner != NOBODY:
                self.points[owner] += float(2 * row if state.boat_stays else row)
            out.flag(owner == NOBODY and row > me.last_die)
            own_lead: i64 = 0
            for seat in range(players):
                most: i64 = 0
                for other in range(players):
                    if other != seat:
                        most = max(most, count(tents, other))
                lead = count(tents, seat) - most
                if count(tents, seat):
                    self.points[seat] += squashed(float(lead) / doubt) * float(
                        state.rules.row_bonuses[row - 1]
                    )
                if seat == me.seat:
                    own_lead = lead
            out.level(max(own_lead, i64(-2)) if tents else i64(-3), -3, 2)

    def _describe_standing(self, state: LivingstoneState, me: Explorer, out: Features) -> None:
        points, means, own = self.points, self.means, me.seat
        poorest, next_poorest, best = 1.0e6, 1.0e6, -1.0e6
        for seat in range(state.players()):
            if seat != own:
                next_poorest = min(next_poorest, max(poorest, means[seat]))
                poorest = min(poorest, means[seat])
                best = max(best, points[seat])
        margin = means[own] - poorest
        out.amount(_whole(2.0 * margin, 60.0))
        out.amount(_whole(2.0 * margin, 10.0))
        out.level(_whole(margin / 2.0, 9.0), -6, 8)
        out.amount(_whole(means[own] - next_poorest, 20.0))
        out.amount(_whole(2.0 * (points[own] - best), 80.0))
        chance = max(0.002, min(self._rough_chance(state.players(), own), 0.998))
        out.amount(_whole(16.0 * math.log(chance / (1.0 - chance)), 100.0))
        out.amount(_whole(64.0 * chance, 64.0))

    def _rough_chance(self, players: i64, own: i64) -> float:
        """That a rival is the poorest, and that I then have the most points."""
        money_doubt, point_doubt = 1.5 + 0.9 * self.rounds_left, 2.0 + 0.7 * self.rounds_left
        all_strength = 0.0
        for seat in range(players):
            all_strength += self._relative(self.points, seat, own, point_doubt)
        chance, all_poverty = 0.0, 1.0
        for seat in range(players):
            if seat != own:
                poverty = self._relative(self.means, own, seat, money_doubt)
                all_poverty += poverty
                chance += poverty / max(
                    all_strength - self._relative(self.points, seat, own, point_doubt), 1.0
                )
        return chance / all_poverty

    def _relative(self, figures: vec[float], seat: i64, other: i64, doubt: float) -> float:
        return math.exp(max(-15.0, min((figures[seat] - figures[other]) / doubt, 15.0)))

    def _describe_rivals(self, state: LivingstoneState, me: Explorer, out: Features) -> None:
        """The leader comes first."""
        points, means, start = self.points, self.means, out.width
        for rival in state.explorers:
            if rival is me:
                continue
            rank: i64 = 0
            poorest = 1.0e6
            for other in range(state.players()):
                if other != rival.seat:
                    poorest = min(poorest, means[other])
                    ahead = points[other] > points[rival.seat]
                    if other != me.seat and (
                        ahead or (points[other] == points[rival.seat] and other < rival.seat)
                    ):
                        rank += 1
            out.width = start + rank * _RIVAL_PLACES
            out.amount(_whole(2.0 * (points[me.seat] - points[rival.seat]), 80.0))
            out.amount(_whole(means[me.seat] - means[rival.seat], 30.0))
            out.amount(_whole(means[rival.seat] - poorest, 12.0))
            out.flag(means[rival.seat] <= poorest)
            out.amount(min(size(rival.hand), i64(8)))
            out.amount(min(total(rival.gems), i64(12)))
            out.flag(state.can_take_die(rival))
            out.flag(state.can_take_die(rival) and rival.last_die == 0)
            out.amount(max(4 - rival.tents, i64(0)))
        out.width = start + (MOST_PLAYERS - 1) * _RIVAL_PLACES


def _describe_camp(state: LivingstoneState, me: Explorer, out: Features) -> None:
    out.amount(min(me.coins, i64(40)))
    out.level(me.coins - tent_price(state), -2, 4)
    out.amount(max(4 - me.tents, i64(0)))
    for gem in range(i64(FIRST_GEM), i64(STONE_KINDS)):
        out.amount(min(count(me.gems, gem), i64(12)))
    for card in range(i64(pieces.BOAT_STAYS), i64(pieces.COLLECTOR + 1)):
        out.amount(copies(me.hand, card))
    gems = min(total(me.gems), i64(12))
    out.amount(gems if copies(me.hand, pieces.MARKET) else i64(0))
    out.amount(gems if copies(me.hand, pieces.COLLECTOR) else i64(0))
    collapses = state.rules.copies[pieces.COLLAPSE]
    for depth in range(state.deck.discards):
        if state.deck.discard_at(depth) == pieces.COLLAPSE and not (depth == 0 and state.acted):
            collapses -= 1
    out.amount(min(worth(state, me.gems), i64(30)) if collapses else i64(0))


def _describe_dice(state: LivingstoneState, me: Explorer, just_rolled: bool, out: Features) -> None:
    own_turn = state.active is me and not just_rolled
    out.level((2 if state.acted else 1) if own_turn else i64(0), 0, 2)
    out.level((me.seat - state.starter) % state.players(), 0, MOST_PLAYERS - 1)
    out.flag(just_rolled)
    out.flag(me.last_die == 0 and not just_rolled)
    higher: Tally = i64(0) if just_rolled else state.dice_above(me.last_die)
    for face in range(i64(FACES)):
        out.amount(count(higher, face))
    takers: i64 = 0
    choosy: i64 = 0
    if higher and not (own_turn and not state.acted):
        for rival in state.explorers:
            if rival is not me and state.can_take_die(rival):
                takers += 1
                choosy += 1 if rival.last_die >= me.last_die else 0
    out.level(total(higher) - takers if higher else i64(-4), -4, 5)
    out.amount(takers)
    out.amount(choosy)
    out.amount(_face_left(higher, 0))
    out.amount(_face_left(higher, takers))
    out.amount(_face_left(higher, (takers + choosy) >> 1))
    out.amount(_face_left(higher, 0) if own_turn and copies(me.hand, pieces.SECOND_DIE) else i64(0))


def _face_left(dice: Tally, taken: i64) -> i64:
    """The highest die once so many of the highest are gone, or 0."""
    for face in range(i64(FACES), 0, -1):
        taken -= count(dice, face - 1)
        if taken < 0:
            return face
    return 0
