"""Positions in which any sensible player knows what to do."""

import pytest
from librt.vecs import vec

import karibu
from karibu.bots import LEVELS
from karibu.bots.jambo.reading import hand_odds
from karibu.bots.registry import bots_for

SENSIBLE = LEVELS[LEVELS.index("casual") :]


def play_turn(game, level, seed=1, iterations=300):
    """The active seat's moves, with the rival passing whenever asked."""
    bot, seat, moves = (
        karibu.bot(level, seed=seed, iterations=iterations if level == "master" else None),
        game.to_move,
        [],
    )
    while game.to_move is not None and moves[-1:] != ["end"]:
        if game.to_move == seat:
            moves.append(bot.choose(game.view(seat)))
            game.play(moves[-1])
        else:
            game.play("pass")
    return moves


def jambo(me, rival, **table):
    return karibu.from_position({"game": "jambo", "players": [me, rival], **table}, seed=1)


def livingstone(me, **table):
    players = [me, {"coins": 12}, {"coins": 30}]
    return karibu.from_position({"game": "livingstone", "players": players, **table}, seed=1)


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_sale_wins_the_last_turn(level):
    game = jambo({"gold": 52, "wares": {"tea": 3}, "hand": ["tea+tea+tea", "well"]}, {"gold": 62}, closer=1)
    play_turn(game, level)
    assert game.result.winners == [0]


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_purchase_and_a_sale_win_the_last_turn(level):
    game = jambo(
        {"gold": 54, "hand": ["salt+salt+salt"] * 2}, {"gold": 61}, closer=1, actions=2, phase="play"
    )
    play_turn(game, level)
    assert game.result.winners == [0]


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_guard_saves_a_lot_that_is_ready_to_sell(level):
    game = jambo({"hand": ["elephant"]}, {"wares": {"tea": 3, "silk": 2}, "hand": ["guard", "tea+tea+tea"]})
    game.play("play elephant")
    assert karibu.bot(level, seed=1).choose(game.view(1)) == "play guard"


@pytest.mark.parametrize("level", SENSIBLE)
def test_the_purse_goes_to_the_queen_in_one_gift_before_the_last_turn_ends(level):
    game = livingstone({"coins": 14, "hand": ["coins-5"], "gems": {"red": 1}}, boat=10, dice=[6, 6, 6])
    moves = play_turn(game, level)
    me = game.position()["players"][0]
    assert (me["coins"], me["hand"].count("coins-5")) == (0, 0)
    assert sum(move.startswith("donate") for move in moves) == 1


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_leader_who_is_poorest_takes_coins_rather_than_a_tent(level):
    game = livingstone({"coins": 11, "score": 60}, boat=10, dice=[6, 6, 6])
    assert not any(move.startswith("tent") for move in play_turn(game, level))


def test_the_novice_keeps_whatever_it_draws():
    game = jambo({}, {}, deck=["scale"])
    assert play_turn(game, "novice")[:2] == ["draw", "keep"]


def test_the_master_does_not_close_a_game_that_the_rival_will_clearly_win():
    me = {"gold": 50, "wares": {"tea": 3}, "hand": ["tea+tea+tea", "parrot"]}
    rival = {"gold": 55, "wares": {"salt": 3}, "hand": ["salt+salt+salt"]}
    known = {"hands": [[], ["salt+salt+salt"]]}
    game = jambo(me, rival, known=known, actions=1, phase="play")
    assert play_turn(game, "master")[0] == "play parrot"


@pytest.mark.parametrize("level", ["strong", "master"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("gold", "closes"), [(44, True), (50, False), (52, False), (58, False)])
def test_a_sale_that_closes_is_made_only_if_the_rivals_known_sale_falls_short(level, seed, gold, closes):
    me = {"gold": 50, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}
    rival = {"gold": gold, "wares": {"salt": 3}, "hand": ["salt+salt+salt"]}
    game = jambo(me, rival, known={"hands": [[], ["salt+salt+salt"]]}, actions=1, phase="play")
    assert play_turn(game, level, seed) == (["sell tea+tea+tea", "end"] if closes else ["end"])


@pytest.mark.parametrize("level", ["strong", "master"])
@pytest.mark.parametrize("seed", range(4))
def test_a_win_that_takes_all_five_actions_in_order_is_found(level, seed):
    hand = ["wise-man", *["tea+tea+tea"] * 2, *["salt+salt+salt"] * 2]
    game = jambo({"gold": 45, "hand": hand}, {"gold": 67}, closer=1)
    play_turn(game, level, seed, iterations=1500)
    assert game.result.winners == [0]


SEARCHING = ["strong", "master"]


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize("seed", range(4))
def test_a_hyena_does_not_hand_back_what_it_took(level, seed):
    game = jambo({"hand": ["hyena", "guard", "psychic"]}, {"hand": ["scale"]})
    for move in ("play hyena", "pass", "take scale"):
        game.play(move)
    assert karibu.bot(level, seed=seed, iterations=50).choose(game.view(0)) != "give scale"


@pytest.mark.parametrize("level", SEARCHING)
def test_whoever_began_an_auction_opens_it(level):
    game = jambo({"hand": ["arabian-merchant"]}, {}, deck=["small-stand"] * 3)
    game.play("play arabian-merchant")
    assert karibu.bot(level, seed=1, iterations=50).choose(game.view(0)) == "bid 1"


@pytest.mark.parametrize("level", SEARCHING)
def test_a_last_turn_that_is_won_already_is_just_ended(level):
    assert play_turn(jambo({"gold": 63, "hand": ["psychic"]}, {"gold": 60}, closer=1), level) == ["end"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("player", ["strong", "master", "the coach"])
def test_a_game_that_is_all_but_won_is_brought_to_its_end(player, seed):
    rich = {
        "gold": 45,
        "wares": {"fruit": 2, "hides": 2, "tea": 1},
        "utilities": ["supplies"],
        "hand_size": 6,
    }
    game = karibu.from_position({"game": "jambo", "players": [rich, {"gold": 2, "hand_size": 2}]}, seed)
    bot = karibu.bot("strong" if player == "strong" else "master", seed=seed, iterations=20)
    while game.to_move is not None and game.move_count < 100:
        view = game.view(game.to_move)
        if game.to_move == 1:
            game.play(
                next(
                    (move for move in ("end", "pass") if move in view["legal_moves"]), view["legal_moves"][0]
                )
            )
        elif player == "the coach":
            game.play(karibu.analyse(view, iterations=20)["moves"][0]["move"])
        else:
            game.play(bot.choose(view))
    assert game.to_move is None
    assert list(game.result.winners) == [0]


@pytest.mark.parametrize(
    ("mine", "turn"),
    [
        ({"gold": 59}, ["end"]),
        ({"gold": 62}, ["end"]),
        ({"gold": 52, "wares": {"tea": 3}}, ["sell tea+tea+tea", "end"]),
    ],
)
def test_a_safe_close_is_taken_at_once(mine, turn):
    def game():
        return jambo(mine | {"hand": ["tea+tea+tea", "well", "all-six"]}, {"gold": 2, "hand_size": 2})

    assert play_turn(game(), "strong") == play_turn(game(), "master") == turn
    advice = karibu.analyse(game().view(0))["moves"][0]
    assert [advice["move"], *advice["plan"]] == turn


def test_a_sale_that_costs_no_turn_comes_before_a_close():
    mine = {"gold": 60, "wares": {"tea": 3}, "hand": ["tea+tea+tea"]}
    game = jambo(mine, {"gold": 54, "hand_size": 2}, phase="play", actions=3)
    assert karibu.analyse(game.view(0))["moves"][0]["move"] == "sell tea+tea+tea"


@pytest.mark.parametrize("level", ["strong", "master"])
def test_no_closing_sale_is_made_into_a_known_rain_maker(level):
    mine = {"gold": 52, "wares": {"tea": 3}, "hand": ["tea+tea+tea", "guard"]}
    rival = {"gold": 55, "wares": {"tea": 3}, "hand": ["rain-maker"]}
    game = jambo(mine, rival, known={"hands": [[], ["rain-maker"]]}, phase="play", actions=3)
    assert play_turn(game, level) == ["end"]


@pytest.mark.parametrize("level", ["strong", "master"])
def test_the_last_action_is_not_spent_on_a_draw_that_forces_a_lost_close(level):
    rival = {"gold": 52, "wares": {"salt": 3}, "hand": ["salt+salt+salt"]}
    game = jambo(
        {"gold": 60, "hand": ["tea+tea+tea"]}, rival, known={"hands": [[], rival["hand"]]}, actions=1
    )
    assert play_turn(game, level) == ["buy tea+tea+tea", "end"]


@pytest.mark.parametrize("level", ["skilled", "strong", "master"])
def test_no_gift_is_made_in_two_parts(level):
    gifts = 0
    for seed in range(30):
        game = karibu.new_game("livingstone", seed=seed)
        while game.to_move is not None:
            # To save time, `casual` takes the other levels as far as the last round.
            is_judged = level == "strong" or game.view(None)["boat"] == 10
            moves = play_turn(game, level if is_judged else "casual", seed, iterations=30)
            gives = is_judged and sum(move.startswith("donate") for move in moves)
            assert gives <= 1
            gifts += gives
    assert gifts > 100


def test_a_rival_who_let_an_animal_through_is_seldom_dealt_a_guard():
    game = jambo({"hand": ["parrot"]}, {"wares": {"tea": 3}, "hand": ["well", "ape"]})
    for move in ("play parrot", "pass", "take tea"):
        game.play(move)
    evaluator, guards = bots_for("jambo").evaluator(), []
    for events in ([], game.events(0)):
        evaluator.hand_odds = vec[float](hand_odds(game._state, events))
        hands = []
        for _ in range(1000):
            evaluator.redeal(game._state)
            hands += game.position()["players"][1]["hand"]
        guards.append(hands.count("guard"))
    assert guards[1] < guards[0] / 2
