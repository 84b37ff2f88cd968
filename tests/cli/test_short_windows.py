"""In a window of 24 rows, the whole table is in sight whenever a move is asked for."""

from tests.cli.keyboard import Terminal, lay_out, moves

RESUME = ("play", "--resume", "game")


def lay_out_a_full_hand():
    hand = ["guard", "rain-maker", "psychic", "shaman", "supplies", "dancer", "parrot", "tea+tea+tea"]
    lay_out("jambo", {"hand": hand, "utilities": ["well", "well"], "used": ["well"]}, {"gold": 41})


def test_a_full_hand_leaves_the_rival_in_sight():
    lay_out_a_full_hand()
    with Terminal(*RESUME) as terminal:
        terminal.until("You>")
        for wanted in ("41 of 60 gold", "Well (used), Well", "Rain Maker", "1) draw"):
            assert wanted in terminal.in_sight
        assert "Reaction: take the ware card" in terminal.type("hand", until="You>")


def test_a_tall_window_tells_what_each_card_does():
    lay_out_a_full_hand()
    with Terminal(*RESUME, rows=50) as terminal:
        terminal.until("You>")
        assert "41 of 60 gold" in terminal.in_sight
        assert "Reaction: take the ware card" in terminal.in_sight


def test_news_that_would_push_the_river_out_of_sight_comes_first():
    lay_out("livingstone", {"hand": ["market"]}, {}, {}, {}, dice=[1, 2, 2, 3, 4, 5, 5, 5], active=1)
    with Terminal(*RESUME, "--seed", "1") as terminal:
        terminal.until("Enter for the table:")
        assert "Skilled B took a" in terminal.in_sight
        assert "Sell all your gems" in terminal.in_sight
        before = moves()
        terminal.type("1", until="You>")
        assert moves() == before
        for wanted in ("The river: column 1", "Market", "1) coins"):
            assert wanted in terminal.in_sight


def test_a_move_typed_at_the_news_is_made():
    lay_out("livingstone", {}, {}, {}, {}, dice=[1, 2, 3, 4, 5])
    with Terminal(*RESUME) as terminal:
        terminal.until("Enter for the table:")
        terminal.type("coins 2", until="You>")
    assert moves() == ["coins 2"]
