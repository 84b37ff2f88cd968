"""Who knows what."""

import karibu
from tests.engine.playing import last_event, play
from tests.games.livingstone.table import STANDARD, livingstone, me


def chest(game):
    """What the others can tell of my chest."""
    return game.view(1)["known"]["chests"][0]


def new_game(coins):
    return livingstone(coins=coins, known={"chests": [{"least": 0, "most": 0}] * 3})


def test_a_drawn_card_is_secret():
    game = play(livingstone(deck="market"), "card 2")
    assert last_event(game, 0, "card")["card"] == "market"
    for seat in (1, None):
        assert "market" not in str([game.view(seat), game.events(seat)])
        assert game.view(seat)["players"][0]["hand_size"] == 1


def test_the_others_learn_that_i_gave_and_not_how_much():
    little, much = play(new_game(9), "donate 1"), play(new_game(9), "donate 9")
    for seat in (1, None):
        assert (little.view(seat), little.events(seat)) == (much.view(seat), much.events(seat))
        assert little.events(seat) == [{"code": "donate", "move": 1, "seat": 0}]
        assert little.view(seat)["players"][0]["money"] == 9
    assert last_event(much, 0, "donate")["coins"] == 9


def test_each_gift_is_at_least_one_coin_and_at_most_all():
    assert chest(play(new_game(9), "donate 2, donate 2")) == {"least": 2, "most": 9}


def test_coins_gained_after_a_gift_are_not_in_the_chest():
    assert chest(play(new_game(9), "donate 2, coins 6")) == {"least": 1, "most": 9}


def test_a_payment_shows_that_the_purse_held_it():
    assert chest(play(new_game(9), "donate 2, tent 6")) == {"least": 1, "most": 8}


def test_a_position_that_leaves_knowledge_out_tells_nothing():
    assert chest(livingstone(coins=4, donated=2)) == {"least": 0, "most": 6}


def test_the_chests_open_at_the_end_and_the_hands_do_not():
    game = play(livingstone("1", boat=10, donated=7, hand="market"), "coins 1, end")
    assert game.view(None)["players"][0]["donated"] == 7
    assert "hand" not in game.view(None)["players"][0]


def test_a_deal_tries_every_chest_that_fits_and_never_puts_the_collapse_in_a_hand():
    game = livingstone(
        hand="market " * 3, coins=4, donated=2, known={"chests": [{"least": 1, "most": 4}, {}, {}]}
    )
    deals = [me(karibu.from_view(game.view(1), seed=seed)) for seed in range(100)]
    assert {(deal["donated"], deal["coins"]) for deal in deals} == {(1, 5), (2, 4), (3, 3), (4, 2)}
    assert {card for deal in deals for card in deal["hand"]} == set(STANDARD["cards"]) - {"collapse"}
