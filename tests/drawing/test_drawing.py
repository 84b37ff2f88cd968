"""What `print(game)`, a notebook and the environments draw."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest

import karibu
from karibu.drawing import as_picture, as_text
from karibu.drawing.palette import SEATS
from karibu.drawing.picture import Box, Picture, Polygon
from karibu.drawing.pixels import pixels_of
from karibu.games.jambo.card_list import OTHER_LOTS
from karibu.games.registry import RULEBOOKS
from karibu.rulesfile.ranges import ranges
from karibu.text.language import LANGUAGES, speaking
from tests.rulesfile.test_extremes import drawn

TRADER = {"gold": 23, "wares": {"tea": 2}, "hand": ["guard"], "utilities": ["well"]}
JAMBO = {"game": "jambo", "actions": 3, "discard": ["ape"], "players": [TRADER, {"gold": 31}]}
LIVINGSTONE = {
    "game": "livingstone",
    "boat": 3,
    "dice": [2, 5],
    "tents": [{"column": 2, "row": 4, "seat": 1}],
    "players": [{"coins": 4, "donated": 7, "hand": ["market"]}, {"score": 14}, {}],
}


def words_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def points_of(shape):
    if isinstance(shape, Polygon):
        return shape.points
    return [
        (shape.x, shape.y),
        *([(shape.x + shape.width, shape.y + shape.height)] if isinstance(shape, Box) else []),
    ]


def test_print_draws_the_open_table_and_repr_stays_one_line():
    game = karibu.from_position(JAMBO)
    lines = [" ".join(line.strip("─ ").split()) for line in str(game).splitlines()]
    assert lines[:2] == ["Seat 0 23 of 60 gold ■■■■········ 1 card", "Stands [tea] [tea] [·] [·] [·] [fee:2]"]
    assert "Actions ● ● ● ○ ○" in lines
    assert lines[-1] == "Seat 0 is to move."
    assert "Guard" not in str(game)
    assert "Guard" in as_text(game, 0)
    assert repr(game) == "<jambo for 2, after 0 moves, seat 0 to move>"


def test_an_auction_shows_its_lot_and_its_bid():
    game = karibu.from_position(JAMBO | {"players": [{"hand": ["traveling-merchant"]}, {}]})
    for move in ("play traveling-merchant", "take silk", "take tea", "bid 7"):
        game.play(move)
    assert str(game).splitlines()[-4:-1] == [
        "In play: Traveling Merchant.",
        "The highest bid is 7.",
        "[silk] [tea]",
    ]
    assert "7" in words_in(game._repr_svg_())


def test_a_notebook_gets_a_picture_of_the_open_table():
    words = words_in(karibu.from_position(JAMBO)._repr_svg_())
    assert {"23 of 60 gold", "31 of 60 gold", "Well", "Ape", "Seat 0 is to move."} <= set(words)
    assert "Guard" not in words
    words = words_in(karibu.from_position(LIVINGSTONE)._repr_svg_())
    assert {"14 points", "Money 11, in the chest 0-11"} <= set(words)
    assert "Market" not in words


def test_a_lot_that_the_standard_box_lacks_is_drawn_with_its_prices():
    lot = OTHER_LOTS[0]
    rules = {"cards": {lot: 1, "all-six": 0}, "prices": {lot: [17, 29]}}
    game = karibu.from_position({"game": "jambo", "rules": rules, "discard": [lot], "players": [{}, {}]})
    assert {"17", "29"} <= set(words_in(game._repr_svg_()))
    assert lot.title() in str(game)


def test_a_tent_is_drawn_in_its_owners_colour_further_up_and_along_with_its_place():
    def middle_of_tent(column, row):
        with_tent, without = (
            pixels_of(as_picture(karibu.from_position(LIVINGSTONE | {"tents": tents}, seed=1)))[:, 280:700]
            for tents in ([{"column": column, "row": row, "seat": 1}], [])
        )
        colour = list(bytes.fromhex(SEATS[1][1:]))
        assert not (without[:236] == colour).all(axis=2).any()
        return np.argwhere((with_tent[:236] == colour).all(axis=2)).mean(axis=0)

    (low, left), (high, right) = middle_of_tent(1, 1), middle_of_tent(2, 4)
    assert (low - high, right - left) == pytest.approx((3 * 32, 42.4), abs=1)


def test_pixels_spell_an_accented_word_with_the_letters_that_the_font_has():
    def spelt(word):
        picture = Picture(64, 32, "")
        picture.label(32, 16, word, fill="#ffffff")
        return pixels_of(picture)

    assert np.array_equal(spelt("té"), spelt("te"))
    assert not np.array_equal(spelt("te"), spelt("t"))


@pytest.mark.parametrize("name", RULEBOOKS)
def test_a_drawing_does_not_change_with_what_its_viewer_cannot_know(name):
    game = karibu.new_game(name, seed=2)
    while game.playout(limit=97) and game.to_move is not None:
        for seat in (None, game.to_move):
            twin = karibu.from_view(game.view(seat), seed=game.move_count)
            assert (as_text(twin, seat), as_picture(twin, seat)) == (
                as_text(game, seat),
                as_picture(game, seat),
            )
    winners = game.result.winners
    assert str(game).splitlines()[-1].startswith("The game is over")
    assert all(str(seat) in as_picture(game).title for seat in winners)


@pytest.mark.slow
@pytest.mark.parametrize("name", RULEBOOKS)
def test_any_table_under_any_values_fits_its_picture_and_eighty_columns(name):
    rulebook, dice, started = RULEBOOKS[name], random.Random(1), 0
    standard, bounds = rulebook.full_rules(None), ranges(name)
    odd = [
        {key: drawn(standard[key], bounds[key], dice) for key in standard if dice.random() < 0.6}
        for _ in range(8)
    ]
    for seed, rules in enumerate([*rulebook.presets, *odd]):
        try:
            game = karibu.new_game(
                name, dice.randint(rulebook.min_players, rulebook.max_players), seed, rules
            )
        except karibu.InvalidInput:
            continue  # Values can be in range and still not fit each other.
        started += 1
        for _ in range(8):
            game.playout(limit=dice.randint(1, 60))
            seat = dice.choice([None, *range(game.players)])
            with speaking(dice.choice(LANGUAGES)):
                picture, text = as_picture(game, seat), as_text(game, seat)
            assert max(map(len, text.splitlines())) <= 80
            for shape in picture.shapes:
                assert all(0 <= x <= picture.width and 0 <= y <= picture.height for x, y in points_of(shape))
        assert pixels_of(picture).shape == (416 if seat is None else 528, 800, 3)
    assert started >= 5
