"""A seat's record replays to that seat's view, and holds nothing that the seat cannot know."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import karibu
from karibu.cardboard.notebook import Notebook
from karibu.games.starting import full_rules

# These files are never changed: every later Karibu must read them.
SAMPLES = Path(__file__).with_name("samples")
_SECRETIVE = ("psychic", "scale", "dancer", "hyena", "ape", "supplies")


def _small_deck(name, rng):
    """It is shuffled again and again, with old cards still in the hands."""
    cards = full_rules({"game": name})["cards"]
    if name == "livingstone":
        return {"cards": {card: rng.choice([0, 1, 1, 2]) for card in cards}}
    return {"cards": {card: rng.choice([2, 4] if card in _SECRETIVE else [0, 0, 1]) for card in cards}}


@st.composite
def games(draw):
    name, seed = draw(st.sampled_from(["jambo", "livingstone"])), draw(st.integers(0, 10**6))
    rng = random.Random(seed)
    players = 2 if name == "jambo" else rng.randint(2, 5)
    game = karibu.new_game(name, players, seed, rng.choice(["standard", _small_deck(name, rng)]))
    if rng.random() < 0.3:
        game.playout(limit=rng.randrange(100))
        game = karibu.from_position(game.position(), seed)
    game.playout(limit=rng.randrange(400))
    return game, rng.randrange(players), seed


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True)
@given(games())
def test_it_replays_to_the_same_view_and_does_not_change_with_what_the_seat_cannot_know(case):
    game, seat, seed = case
    record = game.record(seat=seat)
    other = karibu.replay(record, seed)
    assert other.view(seat) == game.view(seat)
    assert other.events(seat) == game.events(seat)
    # `other` is a whole legal game with other secrets, and the seat's record of it is the same.
    assert karibu.replay(other.record()).record(seat=seat) == record


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_what_the_seat_did_not_see_is_dealt_by_the_seed(name):
    game = karibu.new_game(name, seed=3)
    game.playout(limit=40)
    record = game.record(seat=1)
    dealt = [karibu.replay(record, seed).position() for seed in (1, 1, 2)]
    assert dealt[0] == dealt[1] != dealt[2]
    from_views = {karibu.from_view(game.view(1), seed).record(seat=1) for seed in range(3)}
    assert len(from_views) == 1


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_a_kept_sample_opens_and_can_be_followed(name):
    record = (SAMPLES / f"format-2-seat-{name}.txt").read_bytes()
    view = json.loads((SAMPLES / "format-2-seat-views.json").read_bytes())[name]
    assert karibu.replay(record).view(1) == view
    notebook = Notebook.read(record)
    assert (notebook.stop, notebook.view()) == (None, view)


def test_an_undo_does_not_tell_what_will_come_again():
    game = karibu.new_game("livingstone", 2, seed=1)
    game.play(next(move for move in game.legal_moves() if move.startswith("mine")))
    game.undo()
    assert "undone" in game.record()
    assert "stones r" not in game.record(seat=1).partition("assisted")[2]
    assert karibu.replay(game.record(seat=1)).assisted


JAMBO = """karibu-record 2
seat 0
game jambo
cards guard well psychic tea+tea+tea salt+salt+salt
0: play psychic
cards ape lion snake boat mask drums
0: take ape
0: end
1: play psychic
cards ? ? ? ? ? ?
1: take ?
1: end
0: draw
cards snake
"""


def test_a_card_that_was_foreseen_and_has_gone_is_in_the_rivals_hand():
    for seed in range(5):
        assert "lion" in karibu.replay(JAMBO, seed).position()["players"][1]["hand"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("cards snake", "cards mask", 13, "cannot have come like this"),
        ("cards snake\n", "", 13, "“cards” line is missing"),
        ("cards snake", "cards snake lion", 13, "must have 1 entries"),
        ("1: play psychic", "1: play ape", 9, "Every “Ape” is somewhere else"),
        ("1: end", "0: end", 12, "This is seat 1"),
        ("0: take ape", "0: take ?", 7, "take ?"),
        ("0: end", "0: end\nroll 3", 8, "roll"),
        ("seat 0", "seat 2", 2, "seat"),
        ("seat 0", "seat 0\nundone roll 3", 3, "no “position” or “undone”"),
        ("0: end", "view [1]", 8, "[1]"),
        ("0: end", 'view {"players": 3}', 8, "players"),
    ],
)
def test_a_wrong_line_is_named(old, new, line, cause):
    with pytest.raises(karibu.InvalidInput) as refusal:
        karibu.replay(JAMBO.replace(old, new))
    assert refusal.value.line == line
    assert cause in str(refusal.value)


def test_it_is_read_from_a_letter():
    wrapped = JAMBO.replace("tea+tea+tea salt", "tea+tea+tea\nsalt").upper()
    letter = "Dear Ana,\n\n" + "".join(f"> {line}\r\n" for line in wrapped.splitlines()) + "\nBest wishes\n"
    assert karibu.replay(letter.encode("utf-16")).view(0) == karibu.replay(JAMBO).view(0)


def test_a_chest_must_fit_the_gifts_that_were_seen():
    record = (
        "karibu-record 2\nseat 0\ngame livingstone\nplayers 2\nrule tent_prices [1]\nroll 1 1 2 2\n"
        "0: coins 2\n0: end\n1: donate ?\n1: donate ?\n1: coins 2\n1: end\nchests 0 {}\n"
    )
    assert karibu.replay(record.format(3)).view(0)["players"][1]["donated"] == 3
    for impossible in (1, 4):
        with pytest.raises(karibu.InvalidInput, match="from 2 to 3 coins"):
            karibu.replay(record.format(impossible))


def test_only_its_own_seat_is_reviewed():
    with pytest.raises(karibu.InvalidInput, match="only what seat 0 saw"):
        karibu.review(JAMBO, seat=1)
