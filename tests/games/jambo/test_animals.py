"""The animals, and the Guard."""

import pytest

from tests.engine.playing import offered, play, refusal
from tests.games.jambo.table import (
    actions,
    discards,
    gold,
    hand,
    is_settled,
    jambo,
    supply,
    utilities,
    wares,
)

ANIMALS = ["crocodile", "parrot", "hyena", "snake", "elephant", "ape", "lion", "cheetah"]


@pytest.mark.parametrize("animal", ANIMALS)
def test_a_guard_stops_any_animal_before_its_choices(animal):
    game = jambo(hand=animal, rival={"hand": "guard", "wares": "tea", "utilities": "well boat"})
    assert offered(play(game, f"play {animal}")) == "play guard, pass"
    game.play("play guard")
    assert (discards(game), wares(game, 1), utilities(game, 1)) == (f"guard {animal}", "tea", "boat well")
    assert (actions(game), is_settled(game)) == (4, True)


def test_a_guard_does_not_stop_a_person():
    assert is_settled(play(jambo(hand="wise-man", rival={"hand": "guard"}), "play wise-man"))


@pytest.mark.parametrize(
    ("animal", "reason"),
    [
        ("crocodile", "your rival has no utility"),
        ("parrot", "your rival has no ware"),
        ("hyena", "your rival holds no card"),
        ("snake", "two or more utilities"),
        ("elephant", "nobody has a ware"),
        ("ape", "nobody holds another card"),
        ("lion", "nobody has a utility"),
    ],
)
def test_an_animal_needs_something_to_act_on(animal, reason):
    assert reason in refusal(jambo(hand=animal), f"play {animal}")


def snatched(utility, used="", **table):
    table["hand"] = f"crocodile {table.get('hand', '')}"
    return play(jambo(rival={"utilities": utility, "used": used}, **table), f"play crocodile, take {utility}")


def test_the_crocodile_uses_even_a_used_utility_at_its_cost_but_for_no_action():
    game = play(snatched("well", used="well", deck="ape"), "use well")
    assert (hand(game), gold(game), actions(game)) == ("ape", 19, 4)
    assert (discards(game), utilities(game), utilities(game, 1)) == ("well crocodile", "", "")


def test_the_crocodile_need_not_use_it():
    game = play(snatched("well"), "done")
    assert (gold(game), discards(game), is_settled(game)) == (20, "well crocodile", True)


def test_the_snatched_utility_is_discarded_after_its_whole_effect():
    game = play(snatched("boat", hand="ape", wares="salt " * 5), "use boat, discard ape, take tea")
    assert discards(game) == "ape crocodile"
    assert discards(play(game, "done")) == "boat ape crocodile"


def test_the_crocodile_cannot_use_a_mask_or_what_it_cannot_pay_for():
    masked, poor = snatched("mask", hand="ape"), snatched("well", gold=0)
    assert offered(masked) == offered(poor) == "done"
    assert "the Crocodile cannot use it" in refusal(masked, "use mask")
    assert refusal(poor, "use well") == "The Well costs 1 gold; you have 0."


def test_a_snatched_utility_needs_no_room_and_leaves_my_own_copy_ready():
    game = play(snatched("well", utilities="well boat mask"), "use well")
    assert utilities(game) == "boat mask well"
    assert "use well" in game.legal_moves()


def test_the_parrot_steals_a_ware():
    game = play(jambo(hand="parrot", rival={"wares": "tea salt"}), "play parrot, take tea")
    assert (wares(game), wares(game, 1)) == ("tea", "salt")


def test_a_stolen_ware_with_no_space_goes_to_the_supply():
    game = play(jambo(hand="parrot", wares="salt " * 6, rival={"wares": "tea"}), "play parrot, take tea")
    assert (wares(game, 1), supply(game, "tea")) == ("", 6)


def test_the_hyena_takes_a_card_and_gives_any_back():
    game = play(jambo(hand="hyena well", rival={"hand": "ape lion"}), "play hyena, pass, take ape")
    assert offered(game) == "give ape, give well"
    assert (hand(play(game, "give well")), hand(game, 1)) == ("ape", "lion well")


def test_the_snake_leaves_each_player_one_utility_starting_with_me():
    game = jambo(hand="snake", utilities="well boat mask", rival={"utilities": "drums scale"})
    assert play(game, "play snake, scrap well, scrap mask").to_move == 1
    game.play("scrap scale")
    assert (utilities(game), utilities(game, 1), is_settled(game)) == ("boat", "drums", True)


def test_the_snake_passes_over_a_player_with_one_utility():
    game = jambo(hand="snake", utilities="well", rival={"utilities": "drums scale"})
    assert play(game, "play snake").to_move == 1


def test_the_elephant_shares_all_wares_out_in_turn():
    game = jambo(hand="elephant", rival={"wares": "tea salt silk"})
    play(game, "play elephant, take tea, take silk, take salt")
    assert (wares(game), wares(game, 1), is_settled(game)) == ("salt tea", "silk", True)


def test_once_a_stand_is_full_the_other_takes_the_rest_and_nobody_pays():
    game = jambo(hand="elephant", wares="tea " * 6, rival={"stands": 1, "wares": "salt " * 6 + "silk " * 3})
    game.play("play elephant")
    while not is_settled(game):
        game.play(game.legal_moves()[0])
    assert [seat for seat, _ in game.history()[1:]] == [0, 1] * 6 + [1] * 3
    assert (gold(game), gold(game, 1)) == (20, 20)


def test_the_ape_shares_both_hands_out_face_up():
    game = play(jambo(hand="ape well", rival={"hand": "lion boat"}), "play ape, pass")
    assert sorted(game.view(None)["pending"]["pool"]) == ["boat", "lion", "well"]
    play(game, "take lion, take well, take boat")
    assert (hand(game), hand(game, 1), is_settled(game)) == ("boat lion", "well", True)


def test_the_lion_shares_all_utilities_out_and_a_used_one_stays_used():
    game = jambo(hand="lion", utilities="well", used="well", rival={"utilities": "boat drums"})
    play(game, "play lion, take well, take boat, take drums")
    assert (utilities(game), utilities(game, 1)) == ("drums well", "boat")
    assert "use well" not in game.legal_moves()


def test_of_two_copies_the_lion_takes_the_ready_one_first():
    game = jambo(hand="lion", utilities="well", used="well", rival={"utilities": "well"})
    assert "use well" in play(game, "play lion, take well, take well").legal_moves()
    assert "use well" in play(game, "end").legal_moves()


def test_the_cheetah_is_paid_two_gold_or_two_cards():
    game = play(jambo(hand="cheetah", deck="ape lion"), "play cheetah")
    assert game.to_move == 1
    paid = play(game.copy(), "choose pay")
    assert (gold(paid), gold(paid, 1)) == (22, 18)
    assert hand(play(game, "choose cards")) == "ape lion"


def test_a_rival_with_one_gold_cannot_pay_the_cheetah():
    assert offered(play(jambo(hand="cheetah", rival={"gold": 1}), "play cheetah")) == "choose cards"
