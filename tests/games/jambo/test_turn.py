"""Actions, drawing, and the end of a turn and of the game."""

# ruff: noqa: RUF001

import pytest

import karibu
from tests.engine.playing import offered, play, refusal
from tests.games.jambo.table import (
    actions,
    deck_top,
    discards,
    gold,
    hand,
    jambo,
)


def test_a_drawn_card_is_kept_or_discarded():
    game = play(jambo(deck="well parrot"), "draw")
    assert offered(game) == "keep, discard"
    play(game, "discard, draw, keep")
    assert (hand(game), discards(game), actions(game)) == ("parrot", "well", 3)


@pytest.mark.parametrize("moves", ["draw, keep", "buy tea+tea+tea", "play boat", "use well"])
def test_anything_else_ends_drawing(moves):
    game = play(jambo(hand="tea+tea+tea boat", utilities="well"), moves)
    assert refusal(game, "draw").startswith("Drawing is over for this turn")


def test_an_empty_deck_is_made_anew_from_the_discards():
    game = play(jambo(discard="ape ape ape", only_these_cards=True), "draw, keep")
    assert (hand(game), discards(game), deck_top(game, 9)) == ("ape", "", "ape ape")


def test_the_discards_go_under_what_is_left_of_the_deck():
    game = jambo(hand="psychic", deck="well boat", discard="ape", only_these_cards=True)
    seen = play(game, "play psychic").view(0)["pending"]["cards"]
    assert (seen[:2], sorted(seen[2:])) == (["well", "boat"], ["ape", "psychic"])


def test_nothing_is_drawn_from_nothing():
    assert refusal(jambo(only_these_cards=True), "draw") == "There is no card left to draw."


def test_with_no_action_left_a_turn_can_only_end():
    game = jambo(hand="well", utilities="weapons", actions=0)
    assert offered(game) == "end"
    assert refusal(game, "play well") == "You have no action left: end your turn."


def test_choices_and_reactions_cost_no_action():
    game = jambo(hand="hyena", rival={"hand": "ape"}, actions=1)
    assert actions(play(game, "play hyena, pass, take ape, give ape")) == 0


@pytest.mark.parametrize(("left", "bonus"), [(0, 0), (1, 0), (2, 1), (5, 1)])
def test_two_unspent_actions_earn_one_gold(left, bonus):
    game = play(jambo(actions=left), "end")
    assert (gold(game), game.to_move, actions(game)) == (20 + bonus, 1, 5)


def test_a_turn_cannot_end_with_a_choice_open():
    game = play(jambo(), "draw")
    assert refusal(game, "end") == "“end” does not answer the open choice. You can: keep, discard."


def test_an_answer_needs_a_question():
    assert refusal(jambo(), "keep").startswith("No choice is open")


def test_a_card_is_played_from_the_hand_and_in_its_own_way():
    game = jambo(hand="tea+tea+tea well guard")
    assert refusal(game, "play ape") == "You do not hold Ape."
    assert refusal(game, "play tea+tea+tea") == "Tea+Tea+Tea is a ware card: buy or sell with it."
    assert refusal(game, "buy well") == "The Well is not a ware card, so it cannot buy or sell."
    assert refusal(game, "use well") == "Well is not among the utilities in front of you."
    assert refusal(game, "play guard") == "The Guard is played only as a reaction, in your rival’s turn."


def test_sixty_gold_after_the_bonus_closes_the_game():
    assert play(jambo(gold=59), "end").position()["closer"] == 0
    assert play(jambo(gold=59, actions=1), "end").position()["closer"] is None


def test_sixty_gold_in_the_middle_of_a_turn_closes_nothing():
    game = play(jambo(gold=60, hand="tea+tea+tea"), "buy tea+tea+tea, end")
    assert game.position()["closer"] is None


@pytest.mark.parametrize(("rivals_gold", "winner"), [(58, 0), (59, 1), (70, 1)])
def test_the_rival_has_one_more_turn_and_wins_a_tie(rivals_gold, winner):
    game = play(jambo(gold=59, rival={"gold": rivals_gold}), "end")
    assert game.result is None
    game.play("end")
    assert game.result == karibu.Result(winners=[winner], scores=[60, rivals_gold + 1], eliminated=[])
    assert refusal(game, "end") == "The game is over."


def test_the_closer_is_judged_by_the_gold_left_at_the_very_end():
    game = jambo(gold=59, rival={"gold": 55, "hand": "cheetah"})
    assert play(game, "end, play cheetah, choose pay, end").result == karibu.Result([1], [58, 58], [])


def test_a_rules_table_moves_the_goal():
    assert play(jambo(rules={"goal_gold": 21}), "end, end").result.scores == [21, 21]
