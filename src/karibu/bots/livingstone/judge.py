"""Livingstone, as the search and the training see it."""

from typing import Final, cast, final

from librt.vecs import append
from mypy_extensions import i64, u8

from karibu.bots.judge import Judge, mixed, squashed
from karibu.bots.livingstone.appraisal import SENSIBLE, Appraisal, Taste
from karibu.bots.livingstone.features import Portrait
from karibu.bots.livingstone.heuristic import LivingstoneThumb
from karibu.bots.policy import Policy
from karibu.engine.cardset import first, holds, kinds, no_cards, rest, size, with_card, without
from karibu.engine.generator import Generator, derived
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY, State
from karibu.engine.tally import count
from karibu.games.livingstone import turn
from karibu.games.livingstone.cards import points_of, why_not_play
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.notation import CARD, DONATE, END, MINE, NOTHING, PLAY, SELL
from karibu.games.livingstone.pieces import COINS_5, COLLAPSE, FIRST_GEM, ROWS, STONE_KINDS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.rulebook import RULEBOOK
from karibu.games.livingstone.scoring import GEM_POINTS, is_out, wins
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_MARGIN_SHARE: Final = 0.1
_TRUST: Final = 6.0
_TRUST_IN_THE_LAST_ROUND: Final = 1.5
# Coins put by in a round: the net seldom saves more than the first, or rules of thumb less than the second.
_MODEST_SAVINGS: Final = 3.0
_HOARD: Final = 4.5
_MISERLY: Final = SENSIBLE | {"money": 3.0}
_ROUNDS_TO_A_MISERS_TENT: Final = 4


@final
class LivingstoneJudge(Judge):
    """The gift is part of `end`: coins stay in the purse until the last round, then go in at once."""

    def __init__(self) -> None:
        super().__init__(RULEBOOK, LivingstoneThumb(SENSIBLE), _MARGIN_SHARE)
        self._taste = Taste(SENSIBLE)
        self._portrait = Portrait()
        self._miser = LivingstoneThumb(_MISERLY)

    def rivals_thumb(self, state: State) -> Policy:
        """Rivals who have hardly pitched a tent must not be counted on to spend their money now."""
        river = cast(LivingstoneState, state)
        pitched: i64 = 0
        for rival in river.explorers:
            if rival is not river.active:
                pitched += river.rules.tents - rival.tents
        return self._miser if _ROUNDS_TO_A_MISERS_TENT * pitched < river.boat - 1 else self.thumb

    def thumb_share(self, state: State) -> float:
        """Their money tells: rules of thumb hoard it, where the net pitches tents."""
        river = cast(LivingstoneState, state)
        if river.boat == 1:
            return 0.5
        saved: i64 = 0
        for rival in river.explorers:
            if rival is not river.active:
                saved += rival.money() + worth(river, rival.gems) - river.rules.start_coins
        savings = float(saved) / float((river.players() - 1) * (river.boat - 1))
        return max(0.0, min((savings - _MODEST_SAVINGS) / (_HOARD - _MODEST_SAVINGS), 1.0))

    def fix_luck(self, state: State, deal: Generator) -> None:
        """The next round's dice are then the same, whoever has been down the mine."""
        river = cast(LivingstoneState, state)
        within_round = i64(0) if river.acted else 1 + 8 * river.to_move + river.active.last_die
        river.chance.generator = derived(deal, 64 * (8 * river.boat + river.starter) + within_round)

    def list_options(self, state: State, options: Moves) -> None:
        river = cast(LivingstoneState, state)
        me = river.active
        options.clear()
        last_chance = river.acted and is_last_round(river)
        needs_coins = last_chance or (not river.acted and me.coins < tent_price(river))
        if needs_coins and holds(me.hand, COINS_5):
            options.add(PLAY, COINS_5)
            return
        if river.acted:
            options.add(END, NOTHING)
        else:
            turn.list_die_moves(river, me, options)
        for gem in range(i64(FIRST_GEM), i64(STONE_KINDS)):
            dear = river.rules.stone_prices[gem] > GEM_POINTS
            if count(me.gems, gem) and (needs_coins or (river.acted and dear)):
                options.add(SELL, gem)
        left = kinds(me.hand)
        while left:
            card = first(left)
            left = rest(left)
            timely = card != COINS_5 and points_of(card) == 0 and (river.acted or needs_coins)
            if timely and why_not_play(river, me, card) is None:
                options.add(PLAY, card)

    def first_move(self, state: State, option: Move) -> Move:
        river = cast(LivingstoneState, state)
        if verb_of(option) != END or not is_last_round(river):
            return option
        gift = Appraisal(river, self._taste).gift()
        return move_of(DONATE, gift) if gift > 0 else option

    def take(self, state: State, option: Move) -> None:
        river = cast(LivingstoneState, state)
        move = self.first_move(river, option)
        if move != option:
            turn.apply(river, move)
        turn.apply(river, option)

    def foresee(self, before: State, after: State, option: Move) -> None:
        earlier, river = cast(LivingstoneState, before), cast(LivingstoneState, after)
        self.take(river, option)
        if river.to_move == NOBODY:
            return
        if verb_of(option) == MINE or verb_of(option) == CARD:
            _forget_the_draw(earlier, river)
        self._portrait.describe(earlier, river, option, self.features)

    def payoff(self, state: State, seat: i64) -> float:
        river = cast(LivingstoneState, state)
        me, share = river.explorers[seat], self.margin_share
        if river.players() == 2:
            lead = float(me.donated - river.explorers[1 - seat].donated)
            return (1.0 - share) * self.win_share(river, seat) + share * squashed(lead / 10.0)
        winners, best, poorest = 0.0, -1.0e9, 1.0e9
        for other in river.explorers:
            winners += 1.0 if wins(river, other) else 0.0
            if other is not me:
                best = max(best, float(other.score))
                poorest = min(poorest, float(other.donated))
        won = (1.0 - share) / winners if wins(river, me) else 0.0
        if is_out(river, me):
            return 0.5 * share * squashed((float(me.donated) - poorest) / 10.0)
        return won + share * (0.25 + 0.75 * squashed((float(me.score) - best) / 20.0))

    def trust(self, state: State, option: Move) -> float:
        return _TRUST_IN_THE_LAST_ROUND if is_last_round(cast(LivingstoneState, state)) else _TRUST

    def observe(self, state: State) -> i64:
        river = cast(LivingstoneState, state)
        key = mixed(mixed(river.boat + 64 * river.starter, river.dice), river.bag)
        for row in range(i64(1), i64(ROWS + 1)):
            key = mixed(key, river.tent_owner(river.boat, row) + 1)
        for explorer in river.explorers:
            key = mixed(key, explorer.money() + (explorer.score << 12) + (explorer.tents << 24))
            key = mixed(mixed(key, explorer.gems), explorer.last_die + 8 * size(explorer.hand))
        return mixed(key, kinds(river.active.hand))

    def redeal(self, state: State) -> None:
        """Rivals are taken to keep all that they can until the last round, and then to give it all."""
        river = cast(LivingstoneState, state)
        deck = river.deck
        pool = deck.row[: deck.size]
        for rival in river.explorers:
            if rival is river.active:
                continue
            money = rival.money()
            rival.donated = rival.chest_most if is_last_round(river) else rival.chest_least
            rival.coins = money - rival.donated
            held = rival.hand
            while size(held):
                pool = append(pool, u8(first(kinds(held))))
                held = without(held, first(kinds(held)))
        river.chance.shuffle(pool, len(pool))
        deck.size = 0
        for rival in river.explorers:
            if rival is not river.active:
                hand = no_cards()
                place: i64 = len(pool)
                while size(hand) < size(rival.hand):
                    place -= 1
                    if i64(pool[place]) != COLLAPSE:
                        hand = with_card(hand, i64(pool[place]))
                        pool[place] = pool[len(pool) - 1]
                        pool = pool[: len(pool) - 1]
                rival.hand = hand
        for card in pool:
            deck.put_on_top(i64(card))
        deck.shuffle(river.chance)


def _forget_the_draw(earlier: LivingstoneState, river: LivingstoneState) -> None:
    river.bag = earlier.bag
    river.active.hand = earlier.active.hand
    for explorer in river.explorers:
        explorer.gems = earlier.explorers[explorer.seat].gems
