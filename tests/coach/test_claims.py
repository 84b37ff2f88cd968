"""What a hint states is checked against the engine, and what it calls certain against what then happens."""

import random
from collections import Counter
from pathlib import Path

import pytest

import karibu
from karibu.coach import hints
from karibu.coach.hints import hint
from karibu.coach.lines import play_unopposed
from karibu.text import say

SAMPLES = Path(__file__).with_name("samples")


def after(game, moves):
    later = game.copy()
    for move in moves:
        play_unopposed(later, move)
    return later


def true_figures(game, advice):
    """By reason, the figures that the real game gives."""
    seat, line = game.to_move, [advice["move"], *advice["plan"]]
    stages = (game, after(game, line[:1]), after(game, line))
    now, then, last = (stage.position()["players"][seat] for stage in stages)
    if game.name == "jambo":
        rival, rival_last = (stage.position()["players"][1 - seat] for stage in (game, stages[2]))
        at_the_end = {"gold": last["gold"], "rival": rival_last["gold"]}
        return dict.fromkeys(
            ["wins", "wins-unless-guarded", "falls-short", "closes", "ends-on"], at_the_end
        ) | {
            "sells": {"price": then["gold"] - now["gold"], "gold": then["gold"]},
            "buys": {"paid": now["gold"] - then["gold"]},
            "builds": {"price": now["gold"] - then["gold"]},
            "bonus": {"gold": then["gold"] - now["gold"]},
            "auction": {"gold": now["gold"], "rival": rival["gold"]},
            "stands": {"own": sum(now["wares"].values()), "rival": sum(rival["wares"].values())},
            "utilities": {"own": len(now["utilities"]), "rival": len(rival["utilities"])},
            "hands": {"rival": len(rival["hand"])},
        }
    gained, sold = then["coins"] - now["coins"], game.copy()
    while sales := [move for move in sold.legal_moves() if move.startswith("sell")]:
        sold.play(sales[0])
    chest = {"chest": last["donated"]}
    return {f"queen-{standing}": chest for standing in ("safe", "ahead", "unsure", "out")} | {
        "coins": {"count": gained, "purse": then["coins"]},
        "tent": {"price": -gained},
        "sells": {"count": gained},
        "gains-coins": {"count": gained},
        "gains-points": {"count": then["score"] - now["score"]},
        "money": {"own": sold.view(seat)["players"][seat]["money"]},
    }


def endings(view, line):
    """The line on several deals, against rivals who play at random, and rivals who play to win."""
    seat = view["seat"]
    for seed in range(6):
        game, rival = karibu.from_view(view, seed), karibu.bot("casual" if seed % 2 else "random", seed)
        planned = list(line)
        while game.to_move is not None:
            own = game.to_move == seat and planned
            game.play(planned.pop(0) if own else rival.choose(game.view(game.to_move)))
        yield game.result


def check(game, checked):
    view = game.view(seat := game.to_move)
    for advice in hint(view)["moves"]:
        line, truth = [advice["move"], *advice["plan"]], true_figures(game, advice)
        given = {each["code"].partition("-reason-")[2]: each["values"] for each in advice["reasons"]}
        assert all(say(**reason) for reason in advice["reasons"])
        assert "stands-at" not in given, advice
        if "buys" in given:
            given["buys"] = {"paid": given["buys"]["price"] + given["buys"]["fee"]}
        for code in given.keys() & truth.keys():
            assert {key: given[code][key] for key in truth[code]} == truth[code], (code, game.record())
        if "wins" in given or advice["chance"] == 1:
            assert all(result.winners == [seat] for result in endings(view, line)), game.record()
            checked["sure win"] += 1
        if advice["chance"] == 0:
            assert all(seat not in result.winners for result in endings(view, line)), game.record()
            checked["sure loss"] += 1
        if "queen-safe" in given:
            assert all(seat not in result.eliminated for result in endings(view, line)), game.record()
        checked.update([*given, "move"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "games", "claims"),
    [
        ("jambo", 30, ["wins", "falls-short", "closes", "buys", "sure win", "sure loss"]),
        ("livingstone", 45, ["queen-safe", "queen-ahead", "money", "tent", "sure win"]),
    ],
)
def test_every_figure_is_the_engines_and_every_certainty_comes_true(name, games, claims, monkeypatch):
    for setting, little in {"HINT_ITERATIONS": 8, "_PLANNING_ITERATIONS": 2, "_DEALS": range(2)}.items():
        monkeypatch.setattr(hints, setting, little)
    checked = Counter()
    for seed in range(games):
        game = karibu.new_game(name, 2 if name == "jambo" else 2 + seed % 4, seed)
        bot, luck = karibu.bot("casual", seed), random.Random(seed)
        while game.to_move is not None:
            game.play(bot.choose(game.view(game.to_move)))
        ending = range(game.move_count - 16, game.move_count)
        for at in [*luck.sample(range(ending.start), 12), *ending]:
            check(game.at(at), checked)
    assert checked["move"] > 1500
    assert [claim for claim in claims if not checked[claim]] == []


@pytest.mark.parametrize("guard", ["known", "hidden"])
def test_a_parrot_that_a_guard_may_stop_is_no_sure_win(guard):
    game = karibu.from_position((SAMPLES / f"parrot-{guard}-guard.json").read_bytes(), seed=0)
    parrots = [
        advice for advice in hint(game.view(game.to_move))["moves"] if "parrot" in str(advice["labels"])
    ]
    assert parrots
    for advice in parrots:
        codes = [reason["code"] for reason in advice["reasons"]]
        assert "jambo-reason-guard-risk" in codes
        assert "jambo-reason-wins" not in codes
        assert 0 < advice["chance"] < 1


def test_a_gift_that_was_overtaken_is_not_called_enough():
    game = karibu.replay((SAMPLES / "not-enough-for-the-queen.karibu").read_bytes())
    codes = [reason["code"] for advice in hint(game.view(0))["moves"] for reason in advice["reasons"]]
    assert "livingstone-reason-queen-ahead" in codes
    assert "livingstone-reason-queen-safe" not in codes
