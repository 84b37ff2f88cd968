"""`karibu follow`, typed at."""

import pytest

from tests.cli.keyboard import moves, prose, refusal, saved, shown

pytestmark = pytest.mark.slow


def test_a_game_of_livingstone_is_followed_mended_and_scored(tmp_path):
    (tmp_path / "box.toml").write_text("tent_prices = [1]\n")
    first = ["1256", "co 1", "also don", "mine 2", "red", "mend 1 t 1", "quit"]
    said = shown(
        "follow", "livingstone", "--seats", "Ana,me", "--rules", "box.toml", "--save", "game", typing=first
    )
    assert "karibu follow game" in said
    assert saved().view(1)["tents"] == [{"column": 1, "row": 1, "seat": 0}]
    assert saved().view(1)["players"][1]["gems"] == {"red": 1}

    rest = ["donate 2", "end", "set Ana score 4", "coins 9", "card 5 coll", "coins 6", "end", "1"]
    said = prose(shown("follow", "game", typing=rest))
    assert "is not a move" in said
    assert "How many coins are in Ana\u2019s chest?" in said
    result = saved().result
    assert (result.winners, result.eliminated, result.scores[0]) == ([1], [0], 4 + 1 + 12)


def test_jambos_cards_are_found_by_a_few_letters_in_any_language():
    typing = ["guar pozo sal+sal+sal tea+tea+tea sabio", "robar cons", "comp fru fru pie", "deshacer", "term"]
    shown("--lang", "es", "follow", "jambo", "--seats", "Ana,yo", "--save", "game", typing=typing)
    assert saved().view(1)["players"][1]["hand"] == [
        "salt+salt+salt",
        "tea+tea+tea",
        "guard",
        "wise-man",
        "well",
    ]
    assert moves() == ["draw", "keep", "end"]


def test_a_card_is_typed_as_it_is_shown_and_a_slip_is_explained():
    typing = ["set", "wise man, tea tea tea", "well ape lion snake", "small stand guard leopard st", "hint"]
    typing += ["set me hand trav mer, sa sa tr", "set ana maria utilities leopard statue"]
    said = prose(shown("follow", "jambo", "--seats", "Ana Maria,me", "--save", "game", typing=typing))
    assert "Enter the first cards or dice before that." in said
    assert "So far: Wise Man, Tea+Tea+Tea" in said
    assert "You gave 4, and the question asks for 3." in said
    assert "A hint is for your own move" in said
    ana, me = saved().view(1)["players"]
    assert (ana["utilities"], me["hand"]) == (
        ["leopard-statue"],
        ["salt+salt+trinkets", "traveling-merchant"],
    )


def test_a_tent_is_moved_by_typing():
    typing = ["tent 3", "1356", "tent 3", "set tent 1 3", "set me tent 1 4", "set Ana tent 1 9"]
    said = shown("follow", "livingstone", "--seats", "Ana,me", "--save", "game", typing=typing)
    assert "The dice come first." in said
    assert saved().view(1)["tents"] == [{"column": 1, "row": 4, "seat": 1}]


def test_one_of_the_players_must_be_me():
    assert "must be “me”" in refusal("follow", "jambo", "--seats", "Ana,Bo")
