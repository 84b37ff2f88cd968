"""How values become words."""

import pytest

from karibu.text import say
from karibu.text.wording import event_text, printable


@pytest.mark.parametrize(
    ("cards", "count", "text"),
    [
        (["ape", "tea+tea+tea"], 2, "Ada drew Ape and Tea+Tea+Tea."),
        (["ape"], 3, "Ada drew 3 cards, among them Ape."),
        ([], 2, "Ada drew 2 cards."),
        ([], 1, "Ada drew a card."),
    ],
)
def test_a_draw_is_told_as_far_as_it_was_seen(cards, count, text):
    assert event_text("jambo", {"code": "draw", "cards": cards, "count": count}, "Ada") == text


@pytest.mark.parametrize(
    ("stones", "words"),
    [({}, "nothing"), ({"rubble": 2, "white": 1, "red": 2}, "2 rubble, the white stone and 2 red gems")],
)
def test_pieces_are_counted_and_joined(stones, words):
    event = {"code": "mine", "die": 5, "stones": stones}
    assert event_text("livingstone", event, "Ada") == f"Ada took a 5, and dug up {words}."


def test_a_very_long_list_is_cut_short():
    event = {"code": "reveal", "cards": ["trinkets+trinkets+trinkets"] * 700, "count": 700}
    assert event_text("jambo", event, "Ada").endswith(" and 640 more.")


def test_a_name_stays_text():
    assert event_text("jambo", {"code": "pass"}, "{ $x }\x1b[2J\n") == r"{ $x }\x1b[2J\n passed."
    assert printable("Zoë\u202e") == r"Zoë\u202e"


def test_a_missing_value_is_an_error_and_not_a_gap():
    with pytest.raises(LookupError):
        say("jambo-no-space", {"wanted": 3})
