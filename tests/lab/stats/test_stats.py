"""`karibu stats`, on records whose figures can be counted apart from it."""

import csv
import pickle
import random
from statistics import fmean

import pytest

import karibu
from karibu.lab.stats.ledger import Ledger
from karibu.lab.stats.observing import observe_files
from karibu.lab.stats.sums import Sums
from tests.cli.keyboard import refusal, run


def saved(folder, name, count, **options):
    games = [karibu.new_game(name, seed=seed, **options) for seed in range(count)]
    for seed, game in enumerate(games):
        bot = karibu.bot("casual", seed)
        while game.to_move is not None:
            game.play(bot.choose(game.view(game.to_move)))
        (folder / f"{name}-{game.players}-{seed}.karibu").write_text(game.record(), encoding="utf-8")
    return games


def figure(folder, **wanted):
    with (folder / "stats.csv").open(encoding="utf-8", newline="") as file:
        [row] = [row for row in csv.DictReader(file) if wanted.items() <= row.items()]
    assert float(row["low"]) <= float(row["value"]) <= float(row["high"])
    return pytest.approx(float(row["value"]), abs=1e-4)


def share(game, seat):
    return (seat in game.result.winners) / len(game.result.winners)


def test_the_figures_are_those_of_the_games_and_settings_are_kept_apart(tmp_path):
    markets, rivers = saved(tmp_path, "jambo", 12), saved(tmp_path, "livingstone", 12, players=3)
    saved(tmp_path, "livingstone", 2, players=5)
    assert run("stats", tmp_path).returncode == 0

    assert figure(tmp_path, game="jambo", topic="seat", item="1") == fmean(share(game, 0) for game in markets)
    assert figure(tmp_path, game="jambo", item="moves") == fmean(game.move_count for game in markets)
    guarded = [
        share(game, seat) for game in markets for seat in (0, 1) if (seat, "play guard") in game.history()
    ]
    assert figure(tmp_path, game="jambo", topic="played", item="guard") == fmean(guarded)
    gifts = [game.position()["players"][seat]["donated"] for game in rivers for seat in game.result.winners]
    assert figure(tmp_path, players="3", topic="gift", item="winners") == fmean(gifts)
    report = (tmp_path / "stats.html").read_text(encoding="utf-8")
    assert "Livingstone, 5 players" in report
    assert "What winners gave" in report


def test_files_that_cannot_be_counted_are_named_as_text(tmp_path):
    saved(tmp_path, "livingstone", 2)
    (tmp_path / "<b>.karibu").write_text("<script>alert(1)</script>")
    (tmp_path / "begun.karibu").write_text(karibu.new_game("jambo").record())
    done = run("stats", tmp_path)
    assert done.returncode == 0
    assert "unfinished: 1" in done.stderr
    assert "<b>.karibu" in done.stderr
    report = (tmp_path / "stats.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;.karibu" in report
    assert "<script>" not in report


def test_a_folder_with_nothing_to_count_is_refused(tmp_path):
    assert "holds no .karibu files" in refusal("stats", tmp_path)
    assert "Cannot read the folder" in refusal("stats", tmp_path / "none")


def test_the_sums_take_no_more_room_for_more_games(tmp_path):
    saved(tmp_path, "jambo", 3)
    games = observe_files([str(path) for path in tmp_path.iterdir()])
    ledger, sizes = Ledger(games[0].setting), []
    for _ in range(2):
        for deal in range(300):
            ledger.add(games[deal % 3]._replace(deal=deal))
        sizes.append(len(pickle.dumps(ledger._cells)))
    assert sizes[0] == sizes[1]


def test_an_interval_holds_the_truth_although_the_games_of_a_deal_agree():
    dice, held = random.Random(0), 0
    for _ in range(400):
        sums = Sums()
        for _ in range(60):
            deal, won = dice.getrandbits(32), int(dice.random() < 0.3)
            for _ in range(4):
                sums.add(deal, won)
        low, high = sums.share(1).interval
        held += low <= 0.3 <= high
    assert 368 <= held <= 394
