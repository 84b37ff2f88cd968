"""The cards, amounts and favour of an owner's box, as the words, the coach and the adapters meet them."""

import random
import re
import tomllib

import pytest

import karibu
from karibu.adapters.environment import dealer_for
from karibu.coach.analyst import Analyst
from karibu.coach.chances import curve
from karibu.coach.lines import Line
from karibu.coach.livingstone.reasons import facts, sure_result
from karibu.drawing import as_picture, as_text
from karibu.engine.errors import InvalidInput
from karibu.games.jambo.amounts import AMOUNTS_IN_BOX
from karibu.games.livingstone.pieces import OTHER_CARDS
from karibu.games.registry import RULEBOOKS
from karibu.games.starting import guide
from karibu.rulesfile import commented
from karibu.terminal.phrasing import in_notation, phrased
from karibu.text import say
from karibu.text.figures import figures_in, standard_figures
from karibu.text.language import LANGUAGES, speaking
from karibu.text.wording import card_name, event_text

BOXES = {
    "jambo": {"cards": {"fruit+salt+silk": 15}, "amounts": dict.fromkeys(AMOUNTS_IN_BOX, 4)},
    "livingstone": {"cards": {"points-5": 9, "coins-1": 9}, "amounts": {"market-points": 3}},
}


def test_the_standard_figures_are_the_engines_and_each_guide_has_its_games():
    standard = {}
    for name, book in RULEBOOKS.items():
        standard |= figures_in(book.full_rules("standard"))
        assert book.full_rules("standard")["amounts"].keys() <= standard.keys()
        view = karibu.new_game(name, seed=0, rules=BOXES[name]).view(0)
        assert guide(view)["figures"] == figures_in(karibu.full_rules(view))
    assert standard == standard_figures()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_amount_is_in_its_cards_text(language):
    for game, book in RULEBOOKS.items():
        for amount in book.full_rules("standard")["amounts"]:
            assert "7" in say(f"{game}-effect-{amount.rpartition('-')[0]}", {amount: 7}, language)
    for card in OTHER_CARDS:
        for text in card_name("livingstone", card, language), say(f"livingstone-effect-{card}", {}, language):
            assert re.findall(r"\d+", text) == [card.partition("-")[2]]


def test_a_refusal_names_the_amount_in_play():
    players = [{"gold": 3, "utilities": ["leopard-statue"]}, {}]
    game = karibu.from_position({"game": "jambo", "rules": BOXES["jambo"], "players": players}, seed=0)
    with pytest.raises(karibu.IllegalMove, match="The Leopard Statue costs 4 gold; you have 3"):
        game.play("use leopard-statue")


@pytest.mark.parametrize("name", BOXES)
def test_a_game_with_other_cards_is_drawn_told_and_typed(name):
    game, chooser, moves = karibu.new_game(name, seed=1, rules=BOXES[name]), random.Random(1), set()
    while game.to_move is not None and game.move_count < 150:
        moves |= set(game.legal_moves())
        if game.move_count % 25 == 0:
            assert as_text(game, game.to_move)
            assert as_picture(game, game.to_move)
        game.play(chooser.choice(game.legal_moves()))
    assert all(event_text(name, event, "Ada").endswith(".") for event in game.events(0))
    added = [move for move in moves if move.split()[-1] in BOXES[name]["cards"]]
    assert added
    with speaking("es"):
        for move in added:
            assert move.split()[-1] not in phrased(name, move)
            assert in_notation(name, phrased(name, move), added) == move


@pytest.mark.parametrize("name", BOXES)
def test_a_printed_file_keeps_added_cards_and_the_adapters_refuse_them(name):
    assert tomllib.loads(commented(name, BOXES[name]))["cards"].items() >= BOXES[name]["cards"].items()
    with pytest.raises(InvalidInput, match="cards that the standard box lacks"):
        dealer_for(name, None, BOXES[name])
    assert dealer_for(name, None, {"amounts": BOXES[name]["amounts"]})


def last_move(*players):
    """Seat 0 is about to end the game. Each player is a score and a gift, and all know the gifts."""
    position = {
        "game": "livingstone",
        "rules": {"queen_favour": 10},
        "boat": 10,
        "dice": [],
        "active": 0,
        "acted": True,
        "players": [{"score": score, "donated": gift, "coins": 0, "last_die": 6} for score, gift in players],
        "known": {"chests": [{"least": gift, "most": gift} for _, gift in players]},
    }
    line = Line(karibu.from_position(position, seed=0).view(0))
    line.play("end")
    return line


@pytest.mark.parametrize(
    ("mine", "theirs", "standing", "won"),
    [
        ((0, 5), (9, 4), "safe", True),
        ((0, 5), (11, 4), "safe", None),
        ((11, 4), (0, 5), "out", True),
        ((9, 4), (0, 5), "out", None),
        ((1, 5), (0, 5), "unsure", True),
        ((1, 0), (0, 0), "out", True),
    ],
)
def test_under_a_favour_the_chest_and_the_coach_speak_of_it(mine, theirs, standing, won):
    line = last_move(mine, theirs)
    assert line.snapshots[0].guide["chest"] == standing
    assert sure_result(line) is won
    told = [say(f"livingstone-reason-{code}", values) for code, values in facts(line)]
    assert say(f"livingstone-reason-favour-{standing}", {"chest": mine[1]}) in told


def test_a_duel_is_judged_by_the_curve_of_a_game_for_points():
    for rules, players in (("duel", 3), ("standard", 2)):
        view = karibu.new_game("livingstone", 2, 0, rules).view(0)
        assert Analyst("livingstone", 2, view=view).curve == curve("livingstone", players)
