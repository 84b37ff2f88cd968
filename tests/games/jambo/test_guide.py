"""The facts that clients show beside a view of Jambo."""

import random
from typing import get_args

import pytest

import karibu
from karibu.games.jambo.guide_types import Zone
from karibu.games.starting import guide


def jambo(*moves, rival=None, table=None, **mine):
    position = {"game": "jambo", "players": [mine, rival or {}], **(table or {})}
    game = karibu.from_position(position, seed=1)
    for move in moves:
        game.play(move)
    return game


def facts(game):
    return guide(game.view(game.to_move))


def batches(game):
    return [(batch["count"], batch["gold"], batch["done"]) for batch in facts(game)["batches"]]


def test_a_lot_has_this_turns_prices_and_the_card_keeps_its_printed_ones():
    known = facts(jambo("play wise-man", hand=["wise-man", "silk+tea+tea"], wares={"tea": 1, "salt": 2}))
    assert known["prices"]["silk+tea+tea"] == {"buy": 4, "sell": 11}
    assert known["lots"]["silk+tea+tea"] == {
        "buy": 2,
        "sell": 13,
        "fee": 2,
        "held": {"tea": 1},
        "buyable": True,
        "sellable": False,
    }


def test_every_action_but_the_mask_ends_drawing():
    game = jambo(hand=["tea+tea+tea"], utilities=["mask", "well"], table={"discard": ["guard"]})
    assert facts(game)["ends_drawing"] == ["buy tea+tea+tea", "use well"]
    game.play("use well")
    assert facts(game)["ends_drawing"] == []


def test_the_portuguese_buys_any_number_of_wares():
    game = jambo("play portuguese", hand=["portuguese"], wares={"tea": 2, "salt": 1})
    assert batches(game) == [(1, 2, True), (2, 4, True), (3, 6, True)]


def test_the_dancer_wants_exactly_three_wares():
    game = jambo("play dancer", "discard silk+tea+tea", hand=["dancer", "silk+tea+tea"], wares={"salt": 4})
    assert batches(game) == [(3, 11, False)]


def test_the_kettle_takes_one_card_or_two():
    game = jambo("use kettle", hand=["guard", "guard", "ape"], utilities=["kettle"])
    assert batches(game) == [(1, 0, True), (2, 0, False)]


@pytest.mark.parametrize(
    ("held", "expected"), [(4, [(1, 0, True), (2, -2, False)]), (5, [(0, 0, True), (1, -2, False)])]
)
def test_storing_may_stop_short_of_the_sixth_space(held, expected):
    game = jambo("play basket-maker", "take tea", hand=["basket-maker"], wares={"salt": held})
    assert batches(game) == expected


def test_a_borrowed_mask_says_why_it_cannot_be_used():
    game = jambo("play crocodile", "take mask", hand=["crocodile"], rival={"utilities": ["mask"]})
    assert facts(game)["refusals"]["use mask"]["code"] == "jambo-borrowed-mask"
    assert batches(game) == []


def test_only_the_seat_to_move_is_told_of_its_choices():
    game = jambo("play portuguese", hand=["portuguese"], wares={"tea": 2})
    for seat in (1, None):
        known = guide(game.view(seat))
        assert (known["batches"], known["ends_drawing"], known["refusals"]) == ([], [], {})


@pytest.mark.parametrize("seed", range(5))
def test_a_batch_holds_whichever_pieces_are_picked(seed):
    game, chance, tried = karibu.new_game("jambo", seed=seed), random.Random(seed), 0
    for _ in range(600):
        if game.to_move is None:
            break
        seat = game.to_move
        for count, gold, done in batches(game):
            trial = game.copy()
            for _ in range(count):
                assert trial.to_move == seat
                picks = [move for move in trial.legal_moves() if move not in ("done", "choose pay")]
                trial.play(chance.choice(picks))
            if done:
                trial.play("done")
            before, after = game.view(seat), trial.view(seat)
            assert after["players"][seat]["gold"] - before["players"][seat]["gold"] == gold
            asked = [(view["pending"] or {}).get("step") for view in (before, after)]
            assert asked[0] != asked[1] or trial.to_move != seat
            tried += 1
        game.play(chance.choice(game.legal_moves()))
    assert tried


def test_the_guide_knows_each_cards_family_and_which_cards_react_or_open_an_auction():
    known = guide(jambo().view(None))
    families = {
        "all-six": "ware",
        "small-stand": "stand",
        "guard": "person",
        "ape": "animal",
        "well": "utility",
    }
    assert known["families"].items() >= families.items()
    assert known["reactions"] == ["guard", "rain-maker"]
    assert known["auctions"] == ["traveling-merchant", "arabian-merchant"]
    assert known["wares_of"]["silk+tea+tea"] == ["silk", "tea", "tea"]


def test_a_wise_man_does_not_raise_the_dancers_price():
    game = jambo(
        "play wise-man", "play dancer", hand=["wise-man", "dancer", "silk+tea+tea"], wares={"salt": 3}
    )
    price = facts(game)["lots"]["silk+tea+tea"]["sell"]
    for move in ("discard silk+tea+tea", "give salt", "give salt", "give salt"):
        game.play(move)
    assert game.view(0)["players"][0]["gold"] == 20 + price == 31


@pytest.mark.parametrize(
    ("moves", "gold", "held", "expected"),
    [
        ([], 20, 4, {}),
        ([], 20, 5, {"play basket-maker": 1}),
        ([], 3, 4, {"play basket-maker": 1}),
        ([], 3, 5, {"play basket-maker": 2, "use leopard-statue": 1}),
        ([], 20, 6, {"play basket-maker": 2, "use leopard-statue": 1, "use boat": 1}),
        (["play traveling-merchant", "take tea", "take tea"], 4, 4, {"bid 3": 1, "bid 4": 1}),
    ],
)
def test_wares_that_would_be_paid_for_and_not_stored_are_counted(moves, gold, held, expected):
    cards = {"hand": ["basket-maker", "traveling-merchant"], "utilities": ["boat", "leopard-statue"]}
    assert facts(jambo(*moves, gold=gold, wares={"salt": held}, **cards))["unstored"] == expected


def pieces_in(position, picking):
    pending, zone = position["pending"], picking["zone"]
    if picking["seat"] is not None:
        return position["players"][picking["seat"]]["wares" if zone == "stand" else zone]
    if zone == "middle":
        return [name for key in ("cards", "pool", "wares") for name in pending.get(key, [])]
    return picking["among"] if zone == "discard" else karibu.from_position(position).view(None)["supply"]


def test_every_piece_on_offer_lies_where_the_guide_says():
    seen = set()
    for seed in range(6):
        game, chance = karibu.new_game("jambo", seed=seed), random.Random(seed)
        for _ in range(500):
            view = game.view(None)
            if view["pending"] and (picking := guide(view)["picking"]):
                seen.add((picking["verb"], picking["zone"]))
                picks = [move.split() for move in game.legal_moves() if move not in ("done", "choose pay")]
                assert {verb for verb, _ in picks} <= {picking["verb"]}
                assert {name for _, name in picks} <= set(pieces_in(game.position(), picking))
            game.playout(seed=chance.randrange(1000), limit=1)
    assert {zone for verb, zone in seen if verb == "take"} == set(get_args(Zone))
