"""Reasons are facts: each is checked here on a position that a player could set up."""

import random

import pytest

import karibu
from karibu.coach import lines
from karibu.coach import reasons as wording
from karibu.coach.lines import Line
from karibu.coach.reasons import label, reasons
from karibu.games.registry import RULEBOOKS
from karibu.text import say
from karibu.text.catalogue import ids_in


def line_of(view, *moves):
    line = Line(view)
    for move in moves:
        line.play(move)
    return line


def told(game, *moves):
    return [say(**reason) for reason in reasons(line_of(game.view(game.to_move), *moves))]


def jambo(me, rival=None, **position):
    return karibu.from_position({"game": "jambo", "players": [me, rival or {}], **position}, seed=1)


def livingstone(me, *rivals, **position):
    players = [me, *(rivals or [{}, {}])]
    return karibu.from_position({"game": "livingstone", "players": players, **position}, seed=1)


def test_a_purchase_names_the_card_that_will_sell_it():
    game = jambo({"wares": {"silk": 1}, "hand": ["tea+tea+tea", "silk+tea+tea"]}, {"hand": ["guard"]})
    assert told(game, "buy tea+tea+tea", "end")[:2] == [
        "You then hold the card and the wares to sell Silk+Tea+Tea for 11.",
        "Brings 3 tea for 3 gold.",
    ]
    assert told(game, "buy tea+tea+tea", "sell silk+tea+tea")[0] == (
        "You can then sell Silk+Tea+Tea this turn, for 11."
    )


def test_a_purchase_takes_no_credit_for_a_sale_that_was_possible_already():
    game = jambo({"wares": {"salt": 3}, "hand": ["tea+tea+tea", "salt+salt+salt"]}, phase="play")
    assert told(game, "buy tea+tea+tea")[0] == "Brings 3 tea for 3 gold, and 2 more for the sixth space."


def test_a_purchase_that_completes_no_lot_says_what_it_brings_nearer():
    game = jambo({"hand": ["tea+tea+tea", "silk+tea+tea"]}, phase="play")
    assert told(game, "buy tea+tea+tea")[1:] == [
        "You are then one ware short of selling Silk+Tea+Tea for 11.",
        "1% of the unseen cards then sell wares that you have.",
    ]


@pytest.mark.parametrize(
    ("rival", "verdict"), [(61, "Wins the game"), (62, "Ending the turn this way loses")]
)
def test_a_last_turn_counts_the_bonus_coin_and_wins_a_tie(rival, verdict):
    game = jambo({"gold": 50, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}, {"gold": rival}, closer=1)
    assert told(game, "sell tea+tea+tea", "end")[0] == f"{verdict}, with 61 gold against {rival}."


def test_the_odds_of_a_draw_count_every_card_that_is_unseen():
    # Of 110 cards, 40 are ware cards. Two of those sell three tea.
    assert told(jambo({"wares": {"tea": 3}}, {"hand": ["tea+tea+tea"] * 2}), "draw") == [
        "2% of the cards that you could draw sell wares that you have.",
        "36% of the cards that you could draw are ware cards.",
    ]


@pytest.mark.parametrize(
    ("position", "risk"),
    [
        ({}, "A hand like your rival\u2019s has a Guard 11% of the time."),
        ({"discard": ["guard"] * 5, "known": {"hands": [[], ["guard"]]}}, "Your rival holds a Guard, which"),
    ],
)
def test_an_animal_warns_of_a_guard_by_what_is_known(position, risk):
    game = jambo({"hand": ["cheetah"]}, {"hand": ["guard", "well"]}, **position)
    assert any(reason.startswith(risk) for reason in told(game, "play cheetah"))


def test_a_tent_gives_its_points_its_bonus_and_the_dice_that_it_leaves():
    assert told(livingstone({}, dice=[2, 2, 5, 6]), "tent 2", "end") == [
        "Scores 2 points, for 1 coin.",
        "Adds 10 to your share of row 2\u2019s bonus, as the tents now stand.",
        "Leaves 2 higher dice, with 2 rivals still in the round.",
    ]


def test_the_boat_stays_to_score_its_column_again():
    tents = [{"column": 1, "row": row, "seat": seat} for row, seat in [(2, 0), (3, 0), (4, 1)]]
    game = livingstone({"hand": ["boat-stays"]}, tents=tents, dice=[1])
    assert told(game, "play boat-stays")[0].endswith("so far 5 for you, and at most 4 for a rival.")


def test_a_dig_gives_the_odds_of_the_bag():
    # Half of the 60 stones are gems, and they are worth 70 coins.
    assert told(livingstone({}, dice=[1]), "mine 1")[:2] == [
        "Finds a gem 50% of the time. The average haul sells for 1.2.",
        "No higher die is left, so this is your last of the round.",
    ]


@pytest.mark.parametrize(("gift", "standing"), [(9, "can still be overtaken"), (4, "may prove the meanest")])
def test_a_last_gift_is_set_against_all_that_rivals_could_give(gift, standing):
    game = livingstone({"coins": 9, "last_die": 3}, {"coins": 5}, {"coins": 8}, boat=10, acted=True, dice=[4])
    assert standing in told(game, f"donate {gift}", "end")[0]


def test_a_gift_is_enough_only_once_no_rival_can_pass_it():
    rivals = {"coins": 5, "last_die": 6}, {"coins": 8, "last_die": 6}
    game = livingstone({"coins": 9, "last_die": 3}, *rivals, boat=10, acted=True, dice=[1])
    assert "enough for the Queen" in told(game, "donate 9", "end")[0]


def test_money_is_counted_as_it_stands_before_the_plan():
    game = livingstone({"coins": 1}, dice=[5])
    assert told(game, "coins 5", "end")[-1].startswith("Counting any gems, you have 1 for the Queen so far")


@pytest.mark.parametrize(
    ("hand", "known", "verdict", "risk"),
    [
        (["guard"], ["guard"], "wins-unless-guarded", 100),
        (["guard", "well", "boat"], [], "wins-unless-guarded", 16),
        (["well"], ["well"], "wins", None),
    ],
)
@pytest.mark.parametrize("opening", [[], ["play well"]])
def test_a_win_that_a_guard_could_stop_is_not_called_certain(hand, known, verdict, risk, opening):
    me = {"gold": 52, "wares": {"salt": 2}, "hand": ["salt+salt+salt", "parrot", "well"]}
    game = jambo(me, {"gold": 62, "wares": {"salt": 1}, "hand": hand}, closer=1, known={"hands": [[], known]})
    line = line_of(game.view(0), *opening, "play parrot", "take salt", "sell salt+salt+salt", "end")
    given = {reason["code"].removeprefix("jambo-reason-"): reason["values"] for reason in reasons(line)}
    assert next(iter(given)) == verdict
    assert (given.get("guard-risk", {}).get("percent") or None) == risk


def test_a_picked_ware_says_what_it_is_good_for():
    me = {"wares": {"salt": 1}, "utilities": ["throne"], "hand": ["tea+tea+tea"]}
    game = jambo(me, {"wares": {"tea": 1, "silk": 1}})
    game.play("use throne")
    assert told(game, "take tea") == ["1 card in your hand sells tea."]


def test_the_answer_to_a_cheetah_says_who_draws():
    game = jambo({"hand": ["cheetah"]})
    game.play("play cheetah")
    assert say(**label(game.view(1), "choose cards")) == "Let your rival draw 2"


def random_lines(name, games):
    """From each position of some random games, a few random moves."""
    for seed in range(games):
        luck, game = random.Random(seed), karibu.new_game(name, seed=seed)
        while game.to_move is not None and game.move_count < 300:
            line = Line(view := game.view(game.to_move))
            for _ in range(luck.randint(1, 3)):
                if line.is_open:
                    line.play(luck.choice(line.snapshots[-1].view["legal_moves"]))
            yield view, line
            game.playout(limit=1)


@pytest.mark.parametrize("name", RULEBOOKS)
def test_every_move_has_a_reason_and_none_rests_on_a_guessed_card(name, monkeypatch):
    found = [(view, line.moves, reasons(line)) for view, line in random_lines(name, 6)]
    for module in (lines, wording):
        monkeypatch.setattr(module, "from_view", lambda view, seed: karibu.from_view(view, 99))
    for view, moves, given in found:
        assert given == reasons(line_of(view, *moves))
        assert given
        assert all(say(**words) for words in [*given, label(view, moves[0])])
    assert len(found) > 1000


@pytest.mark.parametrize("name", RULEBOOKS)
def test_every_move_of_the_notation_has_words_and_no_words_are_spare(name):
    texts = {RULEBOOKS[name].notation.text(move) for move in range(1 << 13)} - {""}
    views = [{"game": name, "pending": pending} for pending in (None, {"card": "cheetah"})]
    assert {label(view, text)["code"] for text in texts for view in views} == {
        code for code in ids_in("coach") if code.startswith(f"{name}-move-")
    }
