"""Choosing moves, looking things up, and the warnings."""

from pathlib import Path

import pytest

import karibu
from tests.cli.keyboard import Terminal, lay_out, moves, prose, refusal, saved, shown


def resumed(*typing, seats="me,random"):
    return prose(shown("play", "--resume", "game", "--seats", seats, "--seed", 1, typing=typing))


@pytest.mark.parametrize(
    "arguments", ["jambo", "livingstone --players 5", "livingstone --rules basic --seats Ana,Bo,random"]
)
@pytest.mark.slow
def test_a_whole_game_by_number_through_a_pipe(arguments):
    text = shown("play", *arguments.split(), "--seed", 2, "--save", "game", typing=["1"] * 3000)
    assert saved().result is not None
    assert "Final score" in text
    assert "\x1b" not in text
    assert max(map(len, text.splitlines())) <= 80


def test_with_no_game_it_asks_until_it_is_answered():
    text = shown("play", "--save", "game", typing=["chess", "2", "Ana", "quit"])
    assert "There is no game “chess”" in text
    assert "Ana>" in text
    assert (saved().name, saved().players) == ("livingstone", 4)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("BUY  Tea Fruit Salt", "buy fruit+salt+tea"),
        ("b fr", "buy fruit+salt+tea"),
        ("play Wise Man", "play wise-man"),
        ("p wi", "play wise-man"),
        ("1", "draw"),
    ],
)
def test_a_move_may_be_typed_loosely(typed, move):
    lay_out("jambo", {"hand": ["fruit+salt+tea", "wise-man", "well"]}, {})
    resumed(typed)
    assert moves() == [move]


def test_a_line_that_is_no_legal_move_says_why_and_changes_nothing():
    lay_out("jambo", {"gold": 4, "hand": ["fruit+salt+tea", "wise-man", "well"]}, {})
    text = resumed("buy tea fruit salt", "play w", "99", "drow", "[/bold]\x1b[2J", "x" * 100_000)
    assert "Buying this lot costs 5; you have 4." in text
    assert "“play w” could be: play wise-man, play well" in text
    assert "The moves are numbered 1 to 4." in text
    assert "Did you mean “draw”?" in text
    assert "“[/bold]\\x1b[2J” is not a move" in text
    assert moves() == []


def test_all_bids_are_one_line_of_the_menu():
    lay_out("jambo", {"gold": 55, "hand": ["arabian-merchant"]}, {})
    text = resumed("play arabian", "2", "", "2", "56", "bid", "41")
    assert "1) pass 2) bid N (1 to 55) You>" in text
    assert "You cannot bid more than the 55 gold" in text
    assert moves()[:2] == ["play arabian-merchant", "bid 41"]


def test_gifts_and_tents_with_cards_are_asked_for_by_their_numbers():
    lay_out("livingstone", {"coins": 30, "hand": ["any-row"]}, {}, dice=[2, 5])
    text = resumed("donate -3", "10", "12", "9", "5 1", "donate all")
    assert "9) tent D row R (with Any Row) 10) donate N (1 to 30)" in text
    assert moves()[:3] == ["donate 12", "tent 5 row 1", "donate 17"]


def test_a_forced_move_is_made_and_undo_goes_back_past_it():
    lay_out("jambo", {"hand": ["well"]}, {}, actions=1, phase="play")
    resumed("play well")
    assert moves()[:2] == ["play well", "end"]
    text = resumed("undo", "undo")
    assert moves() == []
    assert saved().assisted
    assert "marked as assisted" in text
    assert "There is no move to take back." in text


@pytest.mark.slow
def test_an_undo_is_no_second_try_even_after_leaving():
    lay_out("livingstone", {}, {}, dice=[6, 6])
    resumed("mine 6")
    first = saved().events(0)[0]
    resumed("undo")
    shown("play", "--resume", "game", typing=["mine 6"])
    assert saved().events(0)[0] == first


def test_the_rules_and_cards_can_be_looked_up():
    lay_out("jambo", {}, {}, discard=["lion", "well"])
    text = resumed("help", "rules auction", "card rain maker", "discards", "cards unicorn")
    assert "undo Take back the last choice." in text
    assert "House Whoever played the merchant speaks first" in text
    assert "Public Rain Maker (3 cards)." in text
    assert "from the top: Lion, Well" in text
    assert "There is no card “unicorn”" in text


def test_long_answers_come_a_page_at_a_time():
    with Terminal("play", "jambo") as terminal:
        terminal.until("You>")
        assert "Weapons (2 cards)" not in terminal.type("rules", until="Enter for more")
        terminal.type("q", until="You>")


def test_livingstone_warns_of_two_players_and_of_house_values():
    two, four = (prose(shown("play", "livingstone", "--players", players)) for players in (2, 4))
    assert "whoever gives more to the Queen wins" in two
    assert "whoever gives more to the Queen wins" not in four
    assert "house values, not published ones" in four


@pytest.mark.parametrize(("answer", "made"), [("all", ["donate 9", "end"]), ("0", ["end"])])
def test_the_last_round_offers_a_gift_before_a_turn_ends(answer, made):
    lay_out("livingstone", {"coins": 9, "last_die": 6}, {}, boat=10, acted=True, dice=[])
    with Terminal("play", "--resume", "game", rows=40) as terminal:
        assert "last chance to give" in terminal.until("You>")
        assert "you still have 9 coins" in terminal.type("end", until="Enter goes back)?")
        terminal.type(answer, until="karibu replay game")
    assert moves() == made


def test_jambos_last_turn_is_announced():
    lay_out("jambo", {"hand": ["well"]}, {"gold": 63}, closer=1)
    assert "Random closed the game: end with at least 63 gold to win." in resumed()


def test_a_seed_gives_the_same_game():
    for name in ("one", "two"):
        shown("play", "livingstone", "--seats", "random,random,random", "--seed", 5, "--save", name)
    assert saved("one").record() == saved("two").record()
    assert saved("one").at(0).record() == karibu.new_game("livingstone", 3, seed=5).record()


def test_no_heading_stands_over_no_news():
    lay_out("jambo", {"hand": ["tea+tea+tea"]}, {"hand": ["well"]})
    text = resumed("buy tea", "pass", seats="Ana,Bo")
    assert "Ana bought" in text
    assert "─ Hand the keyboard" not in text


@pytest.mark.parametrize(
    ("given", "boat", "told"),
    [(0, 10, "safe only for now"), (41, 1, "safe only for now"), (900, 10, "You stay in the game")],
)
def test_a_chest_is_not_called_safe_while_rivals_can_outgive_it(given, boat, told):
    chests = [{"least": 0, "most": given}, {"least": 0, "most": 0}]
    # With no Boat Stays in the game, the last column is the last round.
    table = {"known": {"chests": chests}, "boat": boat, "rules": {"cards": {"boat-stays": 0}}}
    lay_out("livingstone", {"donated": given}, {"coins": 40}, **table)
    assert told in resumed()


def test_a_rules_file_sets_the_values_of_a_new_game_only():
    Path("Mine.toml").write_text("start_coins = 17\n")
    text = prose(shown("play", "livingstone", "--rules", "Mine.toml", "--save", "game"))
    assert "17 in your purse" in text
    assert "values of its own" in text
    assert "17 in your purse" in shown("play", "--resume", "game", "--rules", "Mine.toml")
    assert "--rules differs" in refusal("play", "--resume", "game", "--rules", "standard")


@pytest.mark.parametrize(("answer", "favoured"), [("", True), ("2", False)])
def test_two_explorers_are_offered_the_duel_first(answer, favoured):
    text = prose(shown("play", "--save", "game", typing=["2", "me bot", answer, "quit"]))
    assert text.index("Duel (house rule)") < text.index("Standard")
    assert "Skilled" in text
    assert ("none of the Queen\u2019s favour" in text) == favoured
