"""Who knows what."""

import json

import pytest

import karibu
from tests.engine.playing import last_event, play
from tests.games.jambo.table import (
    deck_top,
    hand,
    jambo,
)

FIVE = ["lion", "snake", "elephant", "cheetah", "carrier"]


def mentions(game, seat, card):
    """Whether a card's name is anywhere in what the seat is given."""
    return card in json.dumps([game.view(seat), game.events(seat)])


def knowers(game, card):
    return [seat for seat in (0, 1, None) if mentions(game, seat, card)]


def known(game, seat):
    return game.view(seat)["known"]


def foreseen(**table):
    """I have taken the Ape with a Psychic, and know the next five cards."""
    table["hand"] = f"psychic {table.get('hand', '')}"
    return play(jambo(deck=f"ape {' '.join(FIVE)} drummer", **table), "play psychic, take ape")


def test_a_hand_is_its_owners_secret_but_its_size_is_not():
    game = jambo(hand="ape", deck="lion", discard="snake")
    assert (knowers(game, "ape"), knowers(game, "lion"), knowers(game, "snake")) == ([0], [], [0, 1, None])
    assert game.view(1)["players"][0]["hand_size"] == 1


def test_a_drawn_card_is_secret_unless_it_is_discarded():
    game = play(jambo(deck="ape"), "draw")
    assert knowers(game, "ape") == knowers(play(game.copy(), "keep"), "ape") == [0]
    assert knowers(play(game, "discard"), "ape") == [0, 1, None]


@pytest.mark.parametrize(
    "moves",
    [
        "use well",
        "use drums, give tea",
        "use kettle, discard carrier, done",
        "play carrier, choose cards",
        "play cheetah, choose cards",
        "play tribal-elder, choose draw",
        "play psychic",
        "play psychic, take ape",
    ],
)
def test_cards_that_an_effect_draws_are_secret(moves):
    game = jambo(
        deck="ape", wares="tea", hand="carrier cheetah tribal-elder psychic", utilities="well drums kettle"
    )
    assert knowers(play(game, moves), "ape") == [0]


def test_a_rival_who_is_asked_for_a_guard_looks_the_same_with_one_or_without():
    games = [jambo(hand="cheetah", rival={"hand": card}) for card in ("guard", "ape")]
    for move in ("play cheetah", "pass"):
        with_one, without = (play(game, move) for game in games)
        assert (with_one.view(0), with_one.events(0)) == (without.view(0), without.events(0))


def test_the_psychic_remembers_the_five_that_stay():
    game = foreseen()
    assert [known(game, seat)["deck"] for seat in (0, 1, None)] == [FIVE, [], []]
    assert knowers(game, "drummer") == []


def test_i_know_a_foreseen_card_when_my_rival_draws_it():
    game = play(foreseen(), "end, draw")
    assert game.view(0)["pending"]["cards"] == ["lion"]
    game.play("keep")
    assert known(game, 0) == {"hands": [[], ["lion"]], "deck": FIVE[1:]}
    assert known(game, 1) == {"hands": [[], ["lion"]], "deck": []}
    assert knowers(game, "lion") == [0, 1]


def test_a_draw_can_be_known_in_part():
    game = foreseen(rival={"hand": "tribal-elder"}, utilities="well")
    play(game, "use well, end, play tribal-elder, choose draw")
    assert (last_event(game, 0, "draw")["count"], last_event(game, 0, "draw")["cards"]) == (5, FIVE[1:])


def test_a_hidden_take_from_among_known_places_forgets_them():
    game = play(foreseen(rival={"hand": "psychic"}), "end, play psychic, take snake")
    assert known(game, 0) == {"hands": [[], []], "deck": []}


def test_a_scale_forgets_only_its_two_places():
    game = play(foreseen(rival={"utilities": "scale"}), "end, use scale, take lion")
    assert known(game, 0)["deck"] == FIVE[2:]


def test_the_scales_user_knows_what_the_rival_got():
    game = play(jambo(utilities="scale", deck="ape lion"), "use scale")
    assert knowers(game, "lion") == [0]
    game.play("take ape")
    assert (knowers(game, "ape"), knowers(game, "lion")) == ([0], [0, 1])
    assert known(game, 0)["hands"] == [[], ["lion"]]


def test_a_hyena_shows_a_hand_to_its_player_and_the_two_cards_to_all():
    game = play(jambo(hand="hyena snake", rival={"hand": "ape lion"}), "play hyena")
    assert knowers(game, "lion") == [1]
    play(game, "pass, take ape, give snake")
    assert knowers(game, "lion") == [0, 1]
    assert known(game, 0)["hands"] == known(game, 1)["hands"] == [["ape"], ["snake", "lion"]]
    assert known(game, None)["hands"] == [["ape"], ["snake"]]


def test_a_guarded_hyena_sees_nothing():
    game = play(jambo(hand="hyena", rival={"hand": "guard lion"}), "play hyena, play guard")
    assert knowers(game, "lion") == [1]


@pytest.mark.parametrize(
    ("moves", "cards"),
    [
        ("play drummer, take well", ["well"]),
        ("use mask, discard drummer", ["well"]),
        ("use supplies, choose pay", ["all-six"]),
        ("play arabian-merchant, bid 1, pass", ["all-six", "snake", "lion"]),
    ],
)
def test_cards_that_are_taken_openly_are_remembered_by_all(moves, cards):
    game = jambo(
        hand="drummer arabian-merchant", utilities="mask supplies", discard="well", deck="all-six lion snake"
    )
    play(game, moves)
    assert known(game, 1)["hands"][0] == known(game, None)["hands"][0] == cards


def test_the_card_that_a_rain_maker_takes_is_remembered():
    game = play(jambo(hand="all-six", rival={"hand": "rain-maker"}), "buy all-six, play rain-maker")
    assert known(game, 0)["hands"][1] == ["all-six"]


def test_after_the_ape_both_hands_are_known():
    game = play(jambo(hand="ape well", rival={"hand": "lion"}), "play ape, pass, take lion, take well")
    assert known(game, None)["hands"] == [["lion"], ["well"]]


def test_playing_a_copy_of_a_known_card_does_not_betray_a_second():
    game = play(jambo(hand="drummer well", discard="well"), "play drummer, take well, play well")
    assert known(game, 1)["hands"][0] == []


def test_a_deal_keeps_what_is_known_in_place():
    view = play(foreseen(), "end, draw, keep, end").view(0)
    for seed in range(10):
        game = karibu.from_view(view, seed=seed)
        assert (hand(game, 1), deck_top(game, 4).split()) == ("lion", FIVE[1:])


def test_a_deal_gives_a_rival_who_plays_the_dancer_a_card_for_it():
    view = play(jambo(hand="dancer tea+tea+tea", wares="tea tea tea"), "play dancer").view(1)
    assert all("+" in hand(karibu.from_view(view, seed=seed)) for seed in range(20))
