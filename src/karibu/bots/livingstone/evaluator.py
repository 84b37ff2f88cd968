"""Livingstone, as the search and the training see it."""

from typing import Final, cast, final

from mypy_extensions import i64

from karibu.bots.evaluator import Evaluator, mixed, squashed
from karibu.bots.livingstone.appraisal import Appraisal, is_money_race
from karibu.bots.livingstone.features import Describer
from karibu.bots.livingstone.further_features import describe_further
from karibu.bots.livingstone.heuristic import LivingstoneHeuristic
from karibu.bots.livingstone.heuristic_weights import SENSIBLE, HeuristicWeights
from karibu.bots.livingstone.reading import chance_of_heuristics
from karibu.bots.policy import Policy
from karibu.engine.cardset import first, kinds, rest, size
from karibu.engine.generator import Generator, derived
from karibu.engine.moves import Move, Moves, move_of, verb_of
from karibu.engine.state import NOBODY, State
from karibu.engine.tally import count
from karibu.games.livingstone import turn
from karibu.games.livingstone.cards import coins_of, points_of, why_not_play
from karibu.games.livingstone.deal import redeal
from karibu.games.livingstone.notation import CARD, DONATE, END, MINE, NOTHING, PLAY, SELL
from karibu.games.livingstone.pieces import FIRST_GEM, ROWS, STONE_KINDS
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.rulebook import RULEBOOK
from karibu.games.livingstone.scoring import GEM_POINTS, is_out, wins
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.tents import tent_price

_MARGIN_SHARE: Final = 0.1
_PRIOR_WEIGHT: Final = 6.0
_PRIOR_WEIGHT_IN_THE_LAST_ROUND: Final = 1.5
_MISERLY: Final = SENSIBLE | {"money": 3.0}
_ROUNDS_TO_A_MISERS_TENT: Final = 4


@final
class LivingstoneEvaluator(Evaluator):
    """The gift is part of `end`: coins stay in the purse until the last round, then go in at once."""

    def __init__(self) -> None:
        super().__init__(RULEBOOK, LivingstoneHeuristic(SENSIBLE), _MARGIN_SHARE)
        self._weights = HeuristicWeights(SENSIBLE)
        self._describer = Describer()
        self._miser = LivingstoneHeuristic(_MISERLY)

    def rivals_heuristic(self, state: State) -> Policy:
        """Rivals who have hardly pitched a tent must not be counted on to spend their money now."""
        livingstone = cast(LivingstoneState, state)
        pitched: i64 = 0
        for rival in livingstone.explorers:
            if rival is not livingstone.active:
                pitched += livingstone.rules.tents - rival.tents
        return self._miser if _ROUNDS_TO_A_MISERS_TENT * pitched < livingstone.boat - 1 else self.heuristic

    def heuristic_share(self, state: State) -> float:
        return chance_of_heuristics(cast(LivingstoneState, state))

    def is_better_played_out(self, state: State) -> bool:
        return is_last_round(cast(LivingstoneState, state))

    def takes_two_moves(self, state: State) -> bool:
        livingstone = cast(LivingstoneState, state)
        return livingstone.acted and is_last_round(livingstone)

    def before_first_move(self, state: State) -> State:
        earlier = state.copy(state.chance)
        me = cast(LivingstoneState, earlier).active
        me.coins, me.donated, me.chest_least, me.chest_most = me.money(), i64(0), i64(0), i64(0)
        return earlier

    def fix_luck(self, state: State, deal: Generator) -> None:
        """The next round's dice are then the same, whoever has been down the mine."""
        livingstone = cast(LivingstoneState, state)
        within_round = (
            i64(0) if livingstone.acted else 1 + 8 * livingstone.to_move + livingstone.active.last_die
        )
        livingstone.chance.generator = derived(
            deal, 64 * (8 * livingstone.boat + livingstone.starter) + within_round
        )

    def list_options(self, state: State, options: Moves) -> None:
        livingstone = cast(LivingstoneState, state)
        me = livingstone.active
        options.clear()
        last_chance = livingstone.acted and is_last_round(livingstone)
        needs_coins = last_chance or (not livingstone.acted and me.coins < tent_price(livingstone))
        left = kinds(me.hand) if needs_coins else i64(0)
        while left:
            if coins_of(first(left)):
                options.add(PLAY, first(left))
                return
            left = rest(left)
        if livingstone.acted:
            options.add(END, NOTHING)
        else:
            turn.list_die_moves(livingstone, me, options)
        for gem in range(i64(FIRST_GEM), i64(STONE_KINDS)):
            dear = livingstone.rules.stone_prices[gem] > GEM_POINTS
            if count(me.gems, gem) and (needs_coins or (livingstone.acted and dear)):
                options.add(SELL, gem)
        left = kinds(me.hand)
        while left:
            card = first(left)
            left = rest(left)
            timely = coins_of(card) == 0 and points_of(card) == 0 and (livingstone.acted or needs_coins)
            if timely and why_not_play(livingstone, me, card) is None:
                options.add(PLAY, card)

    def first_move(self, state: State, option: Move) -> Move:
        livingstone = cast(LivingstoneState, state)
        if verb_of(option) != END or not is_last_round(livingstone):
            return option
        gift = Appraisal(livingstone, self._weights).gift()
        return move_of(DONATE, gift) if gift > 0 else option

    def take(self, state: State, option: Move) -> None:
        livingstone = cast(LivingstoneState, state)
        move = self.first_move(livingstone, option)
        if move != option:
            turn.apply(livingstone, move)
        turn.apply(livingstone, option)

    def describe_after(self, before: State, after: State, option: Move) -> None:
        earlier, livingstone = cast(LivingstoneState, before), cast(LivingstoneState, after)
        self.take(livingstone, option)
        if livingstone.to_move == NOBODY:
            return
        if verb_of(option) == MINE or verb_of(option) == CARD:
            _forget_the_draw(earlier, livingstone)
        self._describer.describe(earlier, livingstone, option, self.features)
        if self.describes_fully:
            describe_further(earlier, livingstone, self._describer, self.features)

    def payoff(self, state: State, seat: i64) -> float:
        livingstone = cast(LivingstoneState, state)
        me, share = livingstone.explorers[seat], self.margin_share
        if is_money_race(livingstone):
            lead = float(me.donated - livingstone.explorers[1 - seat].donated)
            return (1.0 - share) * self.win_share(livingstone, seat) + share * squashed(lead / 10.0)
        winners, best, poorest = 0.0, -1.0e9, 1.0e9
        for other in livingstone.explorers:
            winners += 1.0 if wins(livingstone, other) else 0.0
            if other is not me:
                best = max(best, float(other.score))
                poorest = min(poorest, float(other.donated))
        won = (1.0 - share) / winners if wins(livingstone, me) else 0.0
        if is_out(livingstone, me):
            return 0.5 * share * squashed((float(me.donated) - poorest) / 10.0)
        return won + share * (0.25 + 0.75 * squashed((float(me.score) - best) / 20.0))

    def prior_weight(self, state: State, option: Move) -> float:
        return (
            _PRIOR_WEIGHT_IN_THE_LAST_ROUND if is_last_round(cast(LivingstoneState, state)) else _PRIOR_WEIGHT
        )

    def view_key(self, state: State) -> i64:
        livingstone = cast(LivingstoneState, state)
        key = mixed(mixed(livingstone.boat + 64 * livingstone.starter, livingstone.dice), livingstone.bag)
        for row in range(i64(1), i64(ROWS + 1)):
            key = mixed(key, livingstone.tent_owner(livingstone.boat, row) + 1)
        for explorer in livingstone.explorers:
            key = mixed(key, explorer.money() + (explorer.score << 12) + (explorer.tents << 24))
            key = mixed(mixed(key, explorer.gems), explorer.last_die + 8 * size(explorer.hand))
        return mixed(key, kinds(livingstone.active.hand))

    def redeal(self, state: State) -> None:
        """Rivals are taken to keep all that they can until the last round, and then to give it all."""
        livingstone = cast(LivingstoneState, state)
        for rival in livingstone.explorers:
            if rival is not livingstone.active:
                money = rival.money()
                rival.donated = rival.chest_most if is_last_round(livingstone) else rival.chest_least
                rival.coins = money - rival.donated
        redeal(livingstone)


def _forget_the_draw(earlier: LivingstoneState, livingstone: LivingstoneState) -> None:
    livingstone.bag = earlier.bag
    livingstone.active.hand = earlier.active.hand
    for explorer in livingstone.explorers:
        explorer.gems = earlier.explorers[explorer.seat].gems
