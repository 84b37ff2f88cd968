"""Following a game: all of it can be entered, in few taps, and any entry can be mended."""

import pytest

import karibu
from karibu.cardboard.listing import words_of
from karibu.cardboard.notebook import Notebook
from karibu.cardboard.review import review_notebook
from karibu.text import say
from tests.cardboard.scribe import followed

SHORT = {"livingstone": {"tent_prices": [1, 2, 3]}, "jambo": {"goal_gold": 35}}


def played(name, seed, level="casual"):
    game, bot = karibu.new_game(name, seed=seed, rules=SHORT[name]), karibu.bot(level, seed=seed)
    while game.to_move is not None and (game.move_count < 150 or level != "random"):
        game.play(bot.choose(game.view(game.to_move)))
    while game.to_move is not None and len(game.legal_moves()) < 3:
        game.play(game.legal_moves()[0])
    return game


def moves(notebook):
    return [f"{entry.seat}: {entry.move}" for entry in notebook.entries[1:]]


def river(*steps):
    """Three players, of whom I am the last. A tuple is an answer."""
    notebook = Notebook.new("livingstone", ["Ana", "Bo", None], 2)
    for step in (tuple("123456"), *steps):
        notebook.answer(step) if isinstance(step, tuple) else notebook.enter([step])
    return notebook


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "level"), [(name, level) for name in SHORT for level in ("casual", "random")]
)
def test_a_real_game_can_be_entered_from_the_keys_on_offer(name, level):
    game = played(name, 4, level)
    notebook, _ = followed(game, 1, SHORT[name])
    assert notebook.view() == game.view(1)
    assert karibu.replay(notebook.text()).view(1) == game.view(1)
    for place in range(notebook.place):
        assert all(say(**words_of(notebook, place), language=language) for language in ("en", "es", "it"))


def test_an_ordinary_turn_in_livingstone_takes_at_most_three_taps():
    game = karibu.replay(
        "karibu-record 2\nseat 3\ngame livingstone\nroll 1 2 3 4 5 5 6 6\n"
        "0: tent 3\n0: end\n1: mine 4\nstones rubble rubble clear blue\n1: end\n2: card 1\ncards ?\n2: end\n"
        "3: coins 5\n3: end\n0: coins 6\n0: end\n",
        seed=0,
    )
    assert followed(game, 3)[1][1:] == [2, 0, 3, 0, 2, 0, 0, 0, 2, 0]


def test_what_a_rival_did_after_the_die_replaces_the_end_that_was_assumed():
    notebook = river("coins 2")
    assumption = notebook.assumption()
    assert (moves(notebook), assumption.others) == (["0: coins 2", "0: end"], ["donate ?"])
    notebook.enter(["donate ?"], assumption.place, replacing=True)
    assert moves(notebook) == ["0: coins 2", "0: donate ?", "0: end"]


def test_an_earlier_entry_is_mended_and_the_later_ones_stay():
    notebook = river("coins 2", "tent 3", "coins 6")
    notebook.enter(["mine 2"], 1, replacing=True)
    assert (notebook.place, notebook.stop.word) == (1, "stones")
    notebook = Notebook.read(notebook.text())
    notebook.answer(["red", "rubble"])
    assert moves(notebook) == ["0: mine 2", "0: end", "1: tent 3", "1: end", "2: coins 6"]
    assert notebook.view()["players"][0]["gems"] == {"red": 1}


def test_a_mend_keeps_two_turns_in_a_row_of_one_rival_apart():
    notebook = river("coins 1", "coins 6", "coins 5", "end", "coins 2", "coins 3")
    before = moves(notebook)
    notebook.enter(["card 2"], before.index("0: coins 2") + 1, replacing=True)
    assert moves(notebook) == [move.replace("coins 2", "card 2") for move in before]


def test_an_entry_that_no_longer_fits_waits_to_be_mended():
    notebook = river("coins 2", "tent 3", "coins 6")
    notebook.enter(["coins 3"], 1, replacing=True)
    assert (notebook.place, notebook.stop.code) == (3, "livingstone-no-such-die")
    notebook.enter(["tent 2"], 3, replacing=True)
    assert (notebook.stop, moves(notebook)[-1]) == (None, "2: coins 6")


def with_an_unknown_card_of_mine(position):
    position["players"][2]["hand_size"] = 1
    return position


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: notebook.enter(["coins 2"]),
        lambda notebook: notebook.enter(["coins 4", "coins 5"]),
        lambda notebook: notebook.enter(["play market"]),
        lambda notebook: notebook.enter(["roll 1"]),
        lambda notebook: notebook.enter(["mine 1", "stones red red"]),
        lambda notebook: notebook.answer(["red"]),
        lambda notebook: notebook.drop(0),
        lambda notebook: notebook.drop(9),
        lambda notebook: notebook.set_table({"game": "jambo", "players": [{}, {}]}),
        lambda notebook: notebook.view_for_hint(),
        lambda notebook: notebook.set_table(with_an_unknown_card_of_mine(notebook.position())),
    ],
)
def test_what_is_refused_changes_nothing(change):
    notebook = river("coins 2")
    before = notebook.text(), notebook.view()
    with pytest.raises(karibu.InvalidInput):
        change(notebook)
    assert (notebook.text(), notebook.view()) == before


def test_taking_back_goes_through_what_was_entered_by_hand():
    notebook = river("coins 2", "mine 1", ("red",))
    notebook.take_back()
    assert moves(notebook) == ["0: coins 2", "0: end"]
    notebook.take_back()
    notebook.take_back()
    assert (notebook.view(), notebook.stop.word) == (None, "roll")
    with pytest.raises(karibu.InvalidInput, match="nothing to undo"):
        notebook.take_back()


def test_a_finished_game_is_set_right_and_scored_again():
    notebook = Notebook.new("livingstone", [None, "Ana"], 0, {"tent_prices": [1]})
    notebook.answer(list("1122"))
    for move in ("coins 2", "donate 1", "end", "coins 2"):
        notebook.enter([move])
    assert notebook.view()["result"]["scores"] == [0, 0]
    position = notebook.position()
    position["players"][0]["score"] = 7
    notebook.set_table(position)
    assert karibu.replay(notebook.text()).result.scores == [7, 0]


@pytest.mark.slow
def test_the_game_goes_on_from_a_table_that_was_set_right_and_all_of_it_is_reviewed():
    notebook = river("card 2", "coins 3", "coins 1", "end")
    position = notebook.position()
    position["players"][0]["score"] = 7
    notebook.set_table(position)
    notebook.enter(["play points-3"])
    for move in ("coins 4", "coins 5", "tent 6"):
        notebook.enter([move])
    assert karibu.replay(notebook.text()).view(2)["players"][0]["score"] == 10
    assert review_notebook(notebook)["verdicts"][0]["decisions"] == 3
