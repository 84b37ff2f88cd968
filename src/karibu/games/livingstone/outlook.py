"""What a seat can be sure of as the game ends: whether it has another turn, and how its chest stands.

Nothing here reads a rival's hand or chest, which a state that was dealt from a view has only at random.
"""

from karibu.engine.cardset import copies, size
from karibu.engine.chance import FACES
from karibu.engine.state import NOBODY
from karibu.engine.tally import count, total
from karibu.games.livingstone.cards import coins_of
from karibu.games.livingstone.explorer import Explorer
from karibu.games.livingstone.guide_types import Chest
from karibu.games.livingstone.mine import worth
from karibu.games.livingstone.pieces import BOAT_STAYS, SECOND_DIE
from karibu.games.livingstone.rounds import is_last_round
from karibu.games.livingstone.scoring import favour_share, is_out
from karibu.games.livingstone.state import LivingstoneState
from karibu.games.livingstone.view import faces


def may_be_last_turn(state: LivingstoneState) -> bool:
    """For the active player, who gets another turn in the last round only if a higher die is left."""
    if not is_last_round(state):
        return False
    me = state.active
    if not state.acted or not state.can_take_die(me):
        return True
    rivals = [rival for rival in state.explorers if rival is not me and state.can_take_die(rival)]
    # In one turn a rival takes at most one die of each face.
    for face in range(me.last_die + 1, FACES + 1):
        if count(state.dice, face - 1) > sum(rival.last_die < face for rival in rivals):
            return False
    return total(state.dice_above(me.last_die)) <= len(rivals) + _most_second_dice(state)


def chest_standing(state: LivingstoneState, seat: int) -> Chest:
    least = [rival.chest_least for rival in state.explorers]
    if would_be_out(state, seat, least) or (state.rules.queen_favour and not _favour(state, seat, least)):
        return "out"
    if _would_fall_short(state, seat, [rival.chest_most for rival in state.explorers]):
        return "unsure"
    if state.to_move != NOBODY and _may_have_another_round(state, state.explorers[seat]):
        return "ahead"
    most = [_most_in_the_end(state, rival) for rival in state.explorers]
    return "ahead" if _would_fall_short(state, seat, most) else "safe"


def would_be_out(state: LivingstoneState, seat: int, chests: list[int]) -> bool:
    """If the rivals' chests held that much. Fuller ones never help the seat."""
    trial = _with_chests(state, seat, chests)
    return is_out(trial, trial.explorers[seat])


def _favour(state: LivingstoneState, seat: int, chests: list[int]) -> int:
    trial = _with_chests(state, seat, chests)
    return favour_share(trial, trial.explorers[seat])


def _would_fall_short(state: LivingstoneState, seat: int, chests: list[int]) -> bool:
    """Of staying in, or of the whole of the Queen's favour."""
    return would_be_out(state, seat, chests) or _favour(state, seat, chests) < state.rules.queen_favour


def _with_chests(state: LivingstoneState, seat: int, chests: list[int]) -> LivingstoneState:
    trial = state.copy(state.chance)
    for rival in trial.explorers:
        if rival.seat != seat:
            rival.donated = chests[rival.seat]
    return trial


def _most_second_dice(state: LivingstoneState) -> int:
    """How many Second Die cards the rivals can play before the active player's next turn."""
    if state.deck.size < total(state.dice):
        # The deck may be remade, and the same card drawn again.
        return total(state.dice)
    discarded = sum(state.deck.discard_at(depth) == SECOND_DIE for depth in range(state.deck.discards))
    return state.rules.copies[SECOND_DIE] - copies(state.active.hand, SECOND_DIE) - discarded


def _has_moves_to_come(state: LivingstoneState, explorer: Explorer) -> bool:
    return explorer.seat == state.to_move or (state.to_move != NOBODY and state.can_take_die(explorer))


def _may_have_another_round(state: LivingstoneState, me: Explorer) -> bool:
    if not is_last_round(state):
        return True
    held = copies(me.hand, BOAT_STAYS)
    if held and _has_moves_to_come(state, me):
        return True
    unseen = state.rules.copies[BOAT_STAYS] - state.boxed - held
    rival_holds_cards = state.active is not me and size(state.active.hand) > 0
    return unseen > 0 and (rival_holds_cards or any(map(state.can_take_die, state.explorers)))


def _most_in_the_end(state: LivingstoneState, rival: Explorer) -> int:
    """No less than the rival's chest can hold when this round is over."""
    if not _has_moves_to_come(state, rival):
        return rival.chest_most
    coin_cards = sorted((int(coins_of(int(card))) for card in state.rules.all_cards), reverse=True)
    in_hand = sum(coin_cards[: size(rival.hand)])
    dice = {die for die in faces(state.dice) if die > rival.last_die}
    best_stone = max(1, *state.rules.stone_prices)
    from_dice = sum(max([die * best_stone, *coin_cards[:1]]) for die in dice)
    return rival.money() + worth(state, rival.gems) + in_hand + from_dice
