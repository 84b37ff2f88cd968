"""Rules may hold cards and amounts that the standard box lacks, and the Queen's favour."""

import pickle
import random

import pytest

import karibu
from karibu.games.jambo.amounts import AMOUNTS_IN_BOX
from karibu.games.jambo.card_list import OTHER_LOTS
from karibu.games.jambo.cards import WARE_CARDS_IN_BOX
from karibu.games.livingstone.pieces import OTHER_CARDS
from karibu.games.starting import guide

STANDARD_LOTS = list(WARE_CARDS_IN_BOX)[1:]


def played(name, rules, players, *moves, **table):
    game = karibu.from_position({"game": name, "rules": rules, "players": players, **table}, seed=1)
    for move in moves:
        game.play(move)
    return game


def test_another_lot_is_priced_like_its_kind_unless_the_rules_say():
    rules = {"cards": {"fruit+salt+silk": 2}, "prices": {"fruit+salt+silk": {"sell": 15}}}
    game = played("jambo", rules, [{"hand": ["fruit+salt+silk"] * 2}, {}], "buy silk+salt+fruit")
    assert game.position()["players"][0]["wares"] == {"fruit": 1, "salt": 1, "silk": 1}
    game.play("sell fruit+salt+silk")
    assert game.position()["players"][0]["gold"] == 20 - 5 + 15


def test_a_box_may_have_thirty_kinds_of_ware_card():
    cards = dict.fromkeys(STANDARD_LOTS, 0) | dict.fromkeys(OTHER_LOTS[:29], 1)
    assert set(OTHER_LOTS[:29]) <= set(played("jambo", {"cards": cards}, [{}, {}]).position()["deck"])
    with pytest.raises(karibu.InvalidInput, match="at most 30 kinds of ware card"):
        karibu.new_game("jambo", rules={"cards": cards | {OTHER_LOTS[29]: 1}})


@pytest.mark.parametrize(
    ("amount", "card", "moves", "gold", "wares", "cards"),
    [
        ("tribal-elder-draw", "tribal-elder", ["choose draw"], 20, 4, 4),
        ("wise-man-gold", "wise-man", ["sell tea+tea+tea"], 34, 1, 0),
        ("portuguese-gold", "portuguese", ["give tea", "done"], 24, 3, 1),
        ("basket-maker-gold", "basket-maker", ["take salt"], 16, 6, 1),
        ("basket-maker-wares", "basket-maker", ["take salt"], 18, 8, 1),
        ("traveling-merchant-wares", "traveling-merchant", [*["take salt"] * 4, "bid 1", "pass"], 19, 8, 1),
        ("arabian-merchant-cards", "arabian-merchant", ["bid 1", "pass"], 19, 4, 5),
        ("dancer-wares", "dancer", ["discard tea+tea+tea", *["give tea"] * 4], 30, 0, 0),
        ("carrier-cards", "carrier", ["choose cards", "take salt"], 20, 4, 5),
        ("carrier-wares", "carrier", ["choose wares", "take salt"], 20, 8, 1),
        ("cheetah-gold", "cheetah", ["choose pay"], 24, 4, 1),
        ("cheetah-cards", "cheetah", ["choose cards"], 20, 4, 5),
        ("well-gold", "well", ["use well"], 16, 4, 2),
        ("supplies-gold", "supplies", ["use supplies", "choose pay"], 16, 4, 2),
        ("leopard-statue-gold", "leopard-statue", ["use leopard-statue", "take salt"], 16, 5, 1),
        ("weapons-gold", "weapons", ["use weapons", "discard tea+tea+tea"], 24, 4, 0),
    ],
)
def test_a_card_acts_with_an_amount_of_four(amount, card, moves, gold, wares, cards):
    trader = {"hand": [card, "tea+tea+tea"], "wares": {"tea": 4}, "stands": 1}
    me = played("jambo", {"amounts": {amount: 4}}, [trader, {}], f"play {card}", *moves).view(0)["players"][0]
    assert (me["gold"], sum(me["wares"].values()), me["hand_size"]) == (gold, wares, cards)


def test_the_amounts_of_the_psychic_the_elder_and_the_kettle():
    rules = {"amounts": {"psychic-cards": 2, "tribal-elder-discard": 1, "kettle-cards": 1}}
    players = [{"hand": ["psychic", "tribal-elder", "ape"], "utilities": ["kettle"]}, {"hand": ["guard"] * 2}]
    assert played("jambo", rules, players, "play psychic").view(0)["pending"]["cards_size"] == 2
    cut = played("jambo", rules, players, "play tribal-elder", "choose discard", "discard guard").view(0)
    assert (cut["pending"], cut["players"][1]["hand_size"]) == (None, 1)
    assert played("jambo", rules, players, "use kettle", "discard ape").view(0)["pending"] is None


@pytest.mark.parametrize(
    ("card", "score", "coins"), [("points-5", 5, 3), ("coins-3", 0, 6), ("market", 6, 5), ("collector", 8, 3)]
)
def test_livingstones_cards_give_what_the_rules_say(card, score, coins):
    rules = {"cards": {"points-5": 1, "coins-3": 1}, "amounts": {"market-points": 3, "collector-points": 4}}
    game = played("livingstone", rules, [{"hand": [card], "gems": {"clear": 2}}, {}], f"play {card}")
    me = game.position()["players"][0]
    assert (me["score"], me["coins"]) == (score, coins)


@pytest.mark.parametrize(
    ("gifts", "scores"), [((9, 8), [1, 0]), ((0, 1), [0, 1]), ((4, 4), [0.5, 0.5]), ((0, 0), [0, 0])]
)
def test_in_a_duel_nobody_is_out_and_the_larger_gift_scores(gifts, scores):
    players = [{"donated": gifts[0], "score": 50}, {"donated": gifts[1]}]
    game = played("livingstone", "duel", players, "coins 6", "end", boat=9, dice=[6])
    favour = karibu.full_rules(game.view(None))["queen_favour"]
    assert game.result.scores == [50 + favour * scores[0], favour * scores[1]]
    assert (game.result.winners, game.result.eliminated) == ([0], [])


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_a_standard_record_has_no_key_that_version_0_1_lacked(name):
    assert not {"amounts", "queen_favour"} & set(karibu.new_game(name).record().split())


def some_box(name, pick):
    if name == "livingstone":
        return {"cards": dict.fromkeys(pick.sample(OTHER_CARDS, 6), 3), "queen_favour": pick.choice([0, 7])}
    cards = dict.fromkeys(pick.sample(STANDARD_LOTS, 9), 0) | dict.fromkeys(pick.sample(OTHER_LOTS, 16), 2)
    return {"cards": cards, "amounts": {key: pick.randint(1, 9) for key in AMOUNTS_IN_BOX}, "goal_gold": 30}


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
@pytest.mark.parametrize("seed", range(6))
def test_any_box_plays_saves_and_shows_itself(name, seed):
    game = karibu.new_game(name, seed=seed, rules=some_box(name, random.Random(seed)))
    while game.to_move is not None and game.move_count < 500:
        view = game.view(game.to_move)
        assert karibu.from_view(view, seed=0).view(game.to_move) == view
        assert karibu.from_position(game.position()).position() == game.position()
        assert guide(view)["refusals"].keys().isdisjoint(view["legal_moves"])
        game.playout(limit=3)
    for again in (karibu.replay(game.record()), pickle.loads(pickle.dumps(game))):
        assert (again.position(), again.events(0)) == (game.position(), game.events(0))
