"""The figures that clients show beside a Livingstone view."""

import random

import pytest

import karibu
from karibu.games.starting import guide


def livingstone(me=None, rival=None, **table):
    players = [me or {}, rival or {}, {}]
    position = {"game": "livingstone", "players": players, "dice": [1, 3, 3, 5], **table}
    return karibu.from_position(position, seed=1)


def guide_of(game, seat=0):
    return guide(game.view(seat))


def test_only_the_highest_die_ends_the_round():
    dice = guide_of(livingstone())["dice"]
    assert {face: die["ends_round"] for face, die in dice.items()} == {"1": False, "3": False, "5": True}


def test_the_odds_of_the_mine_follow_the_bag():
    die = guide_of(livingstone(aside={"rubble": 20}))["dice"]["1"]
    assert die["gem_chance"] == 30 / 40
    assert die["white_chance"] == 1 / 40
    assert die["mean_coins"] == (15 * 1 + 10 * 3 + 5 * 5) / 40


def test_the_collapse_threatens_only_while_it_is_in_the_deck():
    assert guide_of(livingstone(rival={"hand": ["market", "market"]}))["collapse_chance"] == 1 / 25
    assert guide_of(livingstone(discard=["collapse"]))["collapse_chance"] == 0


def test_an_empty_deck_has_the_odds_of_the_discards():
    game = livingstone()
    position = game.position()
    position["discard"], position["deck"] = position["deck"], []
    assert guide_of(karibu.from_position(position))["collapse_chance"] == round(1 / 27, 4)


def test_a_site_gives_its_points_and_what_it_adds_to_the_row_bonus():
    tents = [
        {"column": 1, "row": 1, "seat": 1},
        {"column": 1, "row": 2, "seat": 0},
        {"column": 2, "row": 4, "seat": 0},
    ]
    sites = guide_of(livingstone(boat=2, tents=tents))["sites"]
    assert sites["1"] == {"points": 1, "times": 1, "bonus": 6}
    assert sites["2"] == {"points": 2, "times": 1, "bonus": 0}
    assert sites["3"] == {"points": 3, "times": 1, "bonus": 8}
    assert "4" not in sites


def test_each_playable_card_says_what_it_brings():
    hand = ["market", "collector", "coins-5", "points-3", "boat-stays", "free-tent", "second-die"]
    assert guide_of(livingstone({"hand": hand, "gems": {"blue": 1, "red": 1}}))["card_gains"] == {
        "market": {"coins": 8, "points": 2},
        "collector": {"coins": 0, "points": 4},
        "coins-5": {"coins": 5, "points": 0},
        "points-3": {"coins": 0, "points": 3},
        "boat-stays": {"coins": 0, "points": 0},
    }


def test_gems_held_are_counted_as_at_the_end():
    assert guide_of(livingstone(rival={"gems": {"clear": 2, "red": 1}}))["gem_points"] == [0, 3, 0]


def test_only_the_points_cards_count_in_a_hand_at_the_end():
    worth = {card: points for card, points in guide_of(livingstone())["card_points"].items() if points}
    assert worth == {"points-2": 2, "points-3": 3, "points-4": 4}


def test_an_empty_purse_says_why_it_cannot_give():
    assert guide_of(livingstone({"coins": 0}))["refusals"]["donate 1"]["code"] == "livingstone-bad-gift"


@pytest.mark.parametrize(("gift", "standing"), [(0, "out"), (1, "out"), (2, "unsure"), (3, "safe")])
def test_the_queen_is_judged_by_what_a_rival_can_have_given(gift, standing):
    game = karibu.new_game("livingstone", players=2, seed=1)
    moves = ["donate 1", "donate 1", "mine", "end", *["donate 1"] * gift]
    for move in moves:
        game.play(next(legal for legal in game.legal_moves() if legal.startswith(move)))
    assert guide_of(game, 1)["queen"] == standing


def test_giving_more_than_a_rival_ever_had_is_safe():
    game = livingstone({"coins": 4})
    game.play("donate 4")
    assert guide_of(game)["queen"] == "safe"


def test_a_lead_is_not_safe_from_rivals_who_have_yet_to_empty_their_purses():
    game = karibu.new_game("livingstone", players=3, seed=1)
    game.play("donate 2")
    assert (guide_of(game)["queen"], guide_of(game)["queen_with_purses"]) == ("safe", "unsure")


def test_a_spectator_gets_nothing_of_the_active_hand():
    seen = guide_of(livingstone({"hand": ["coins-5"]}), None)
    assert (seen["card_gains"], seen["refusals"], seen["queen"]) == ({}, {}, None)


@pytest.mark.parametrize("players", [2, 5])
def test_the_guide_does_not_depend_on_how_the_hidden_parts_are_dealt(players):
    game = karibu.new_game("livingstone", players=players, seed=players)
    while game.to_move is not None:
        game.playout(seed=3, limit=9)
        for seat in (0, None):
            assert guide_of(game, seat) == guide_of(game, seat)


def test_a_tent_scores_twice_once_the_boat_stays():
    game = livingstone({"hand": ["boat-stays"]})
    game.play("play boat-stays")
    site = guide_of(game)["sites"]["5"]
    game.play("tent 5")
    while game.view(None)["boat"] == 1:
        game.play(next(move for move in game.legal_moves() if move.startswith(("coins", "end"))))
    assert (site["points"], site["times"]) == (game.view(None)["players"][0]["score"], 2) == (10, 2)


def test_each_way_to_pitch_names_its_row_its_price_and_its_cards():
    game = livingstone({"hand": ["any-row", "free-tent"]})
    pitches = {pitch.pop("move"): pitch for pitch in guide_of(game)["pitches"]}
    assert list(pitches) == [move for move in game.legal_moves() if move.startswith("tent")]
    assert pitches["tent 3"] == {"die": 3, "row": 3, "price": 1, "spends": []}
    assert pitches["tent 1 row 6 free"] == {
        "die": 1,
        "row": 6,
        "price": 0,
        "spends": ["any-row", "free-tent"],
    }


def test_a_lead_is_not_safe_from_a_rivals_gems_and_dice_to_come():
    rivals = [{"coins": 0, "gems": {"red": 2}}, {"coins": 0, "gems": {"red": 3}}]
    table = {"players": [{"coins": 0, "donated": 10}, *rivals], "boat": 10, "boxed": ["boat-stays"]}
    assert guide_of(livingstone(**table, acted=True))["chest"] == "ahead"
    assert guide_of(livingstone(**table, acted=True, dice=[]))["chest"] == "safe"


def endgame(chance):
    """The last round, in which everyone grabs what they can and gives it all."""
    cards = ["coins-5", "second-die", "second-die", "second-die", "market", "boat-stays"]
    chance.shuffle(cards)
    boxed = [cards.pop(cards.index("boat-stays"))] if chance.random() < 0.6 else []
    players = [
        {
            "donated": chance.choice([0, 3, 12, 40]),
            "gems": {"blue": chance.randrange(3)},
            "hand": [cards.pop()],
        }
        for _ in range(chance.randint(2, 4))
    ]
    position = {"game": "livingstone", "players": players, "boat": 10, "boxed": boxed, "deck": cards}
    game = karibu.from_position(position, seed=chance.randrange(10**6))
    while game.to_move is not None:
        yield game
        moves = game.legal_moves()
        eager = [move for move in moves if move.startswith(("sell", "play", "donate"))][-1:]
        game.play(chance.choice(eager or [move for move in moves if not move.startswith("tent")]))
    yield game


def test_a_chest_that_is_called_safe_is_never_out_and_a_promised_turn_comes():
    chance, safe_early, promises = random.Random(5), 0, 0
    for _ in range(40):
        safe, promised = set(), []
        for game in endgame(chance):
            for seat in range(game.players):
                known = guide_of(game, seat)
                if known["chest"] == "safe":
                    safe.add(seat)
                    safe_early += game.to_move is not None
                if seat == game.to_move and known["last_round"] and not known["may_be_last_turn"]:
                    promised.append((seat, game.move_count))
        assert safe == set(range(game.players)) - set(game.result.eliminated)
        history = game.history()
        for seat, move_count in promised:
            if history[move_count] == (seat, "end"):
                assert seat in {mover for mover, _ in history[move_count + 1 :]}
                promises += 1
    assert safe_early > 50
    assert promises > 5
