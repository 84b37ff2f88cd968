"""`karibu stats`, on records whose figures can be counted apart from it."""

import csv
import pickle
import random
from dataclasses import replace
from statistics import fmean

import pytest

import karibu
from karibu.engine.record import header_text, moves_text
from karibu.games.registry import MANIFESTS
from karibu.lab.stats.differences import difference
from karibu.lab.stats.observing import observe_files
from karibu.lab.stats.sums import Sums
from karibu.lab.stats.totals import MOST_NAMES, Totals
from tests.cli.keyboard import refusal, run
from tests.lab.limited import run_with_small_files


def saved(folder, name, count, **options):
    games = [karibu.new_game(name, seed=seed, **options) for seed in range(count)]
    for seed, game in enumerate(games):
        bot = karibu.bot("casual", seed)
        while game.to_move is not None:
            game.play(bot.choose(game.view(game.to_move)))
        (folder / f"{name}-{game.players}-{seed}.karibu").write_text(game.record(), encoding="utf-8")
    return games


def figure(folder, file_name="stats.csv", **wanted):
    with (folder / file_name).open(encoding="utf-8", newline="") as file:
        [row] = [row for row in csv.DictReader(file) if wanted.items() <= row.items()]
    assert float(row["low"]) <= float(row["value"]) <= float(row["high"])
    return pytest.approx(float(row["value"]), abs=1e-4)


def share(game, seat):
    return (seat in game.result.winners) / len(game.result.winners)


def test_the_figures_are_those_of_the_games_and_settings_are_kept_apart(tmp_path):
    jambos, livingstones = saved(tmp_path, "jambo", 12), saved(tmp_path, "livingstone", 12, players=3)
    saved(tmp_path, "livingstone", 2, players=5)
    assert run("stats", tmp_path).returncode == 0

    assert figure(tmp_path, game="jambo", topic="seat", item="1") == fmean(share(game, 0) for game in jambos)
    assert figure(tmp_path, game="jambo", item="moves") == fmean(game.move_count for game in jambos)
    guarded = [
        share(game, seat) for game in jambos for seat in (0, 1) if (seat, "play guard") in game.history()
    ]
    assert figure(tmp_path, game="jambo", topic="played", item="guard") == fmean(guarded)
    gifts = [
        game.position()["players"][seat]["donated"] for game in livingstones for seat in game.result.winners
    ]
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
    assert "Cannot read" in refusal("stats", tmp_path / "none")


def test_the_sums_take_no_more_room_for_more_games(tmp_path):
    saved(tmp_path, "jambo", 3)
    games = observe_files([str(path) for path in tmp_path.iterdir()])
    totals, sizes = Totals(games[0].setting), []
    for _ in range(2):
        for deal in range(300):
            totals.add(games[deal % 3]._replace(deal=deal))
        sizes.append(len(pickle.dumps(totals._cells)))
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


def tagged(game, tags):
    return header_text(game, tags) + moves_text(game)


def test_a_pasted_file_of_several_games_counts_as_its_records_do(tmp_path):
    games = saved(tmp_path, "livingstone", 4)
    assert run("stats", tmp_path).returncode == 0
    records = [game.record() for game in games]
    records += [tagged(games[0], {"resigned": "1"}), records[0].replace("\n0: ", "\n0: dance ", 1)]
    mail = "Our club night\n\n" + "\nAnd then:\n".join(f"```\n{record}```\n" for record in records)
    (tmp_path / "mail").mkdir()
    file = tmp_path / "mail" / "night.txt"
    file.write_text("".join(f"> {line}\n" for line in mail.splitlines()), encoding="utf-16")
    done = run("stats", file)
    assert (file.parent / "stats.csv").read_bytes() == (tmp_path / "stats.csv").read_bytes()
    line = mail[: mail.index("dance")].count("\n") + 1
    assert f"night.txt: line {line}:" in done.stderr.lower()
    assert "resigned or ran out of time: 1" in done.stderr


def test_bots_are_named_with_their_arguments_and_names_stay_text(tmp_path):
    games = saved(tmp_path, "livingstone", 5, players=3)
    tags = {
        "seat-0": "bot:master",
        "bot-0": "master:iterations=2",
        "seat-1": "bot:=<i>",
        "seat-2": "person:Ana",
    }
    file = tmp_path / "all.karibu"
    file.write_text("".join(tagged(game, tags) for game in games), encoding="utf-8")
    assert "master:iterations=2" in run("stats", file).stdout
    for seat, name in enumerate(["master:iterations=2", "'=<i>", "unknown"]):
        assert figure(tmp_path, topic="player", item=name) == fmean(share(game, seat) for game in games)
    assert "=&lt;i&gt;" in (tmp_path / "stats.html").read_text(encoding="utf-8")


def test_names_past_the_limit_are_counted_together(tmp_path):
    [game] = saved(tmp_path, "livingstone", 1, players=2)
    file = tmp_path / "all.karibu"
    file.write_text("".join(tagged(game, {"seat-0": f"bot:b{n}", "seat-1": "bot:casual"}) for n in range(60)))
    observed = observe_files([str(file)])
    totals = Totals(observed[0].setting)
    for each in observed:
        totals.add(each)
    cases = {figure.item: figure.estimate.cases for figure in totals.figures("player")}
    assert (len(cases), cases["casual"], sum(cases.values())) == (MOST_NAMES + 1, 60, 120)


def test_two_rule_sets_are_compared_until_one_is_gone(tmp_path):
    (tmp_path / "short").mkdir()
    short, usual = saved(tmp_path / "short", "jambo", 8, rules={"goal_gold": 30}), saved(tmp_path, "jambo", 6)
    (tmp_path / "short.karibu").write_text("".join(game.record() for game in short), encoding="utf-8")
    shorter = fmean(game.move_count for game in short) - fmean(game.move_count for game in usual)
    assert f"{shorter:+.1f}" in run("stats", tmp_path).stdout
    assert figure(tmp_path, "stats-differences.csv", base_rules="standard", item="moves") == shorter
    assert f"{shorter:+.1f}" in (tmp_path / "stats.html").read_text(encoding="utf-8")
    (tmp_path / "short.karibu").unlink()
    run("stats", tmp_path)
    assert "moves" not in (tmp_path / "stats-differences.csv").read_text(encoding="utf-8")


def test_the_interval_of_a_difference_holds_the_truth():
    def estimate(rate, games):
        sums = Sums()
        for _ in range(games):
            sums.add(dice.getrandbits(32), int(dice.random() < rate))
        return sums.share(1)

    dice = random.Random(0)
    intervals = [difference(estimate(0.1, 50), estimate(0.4, 120)).interval for _ in range(400)]
    assert 368 <= sum(low <= -0.3 <= high for low, high in intervals) <= 394


def test_a_report_that_cannot_be_written_is_told_and_the_old_one_stays(tmp_path):
    saved(tmp_path, "livingstone", 2)
    run("stats", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = run_with_small_files("stats", tmp_path)
    assert (done.returncode, "stats.html" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_game_that_has_no_statistics_is_left_out_for_that_reason(tmp_path, monkeypatch):
    saved(tmp_path, "livingstone", 1)
    monkeypatch.setitem(MANIFESTS, "livingstone", replace(MANIFESTS["livingstone"], stats=None))
    assert [game.why for game in observe_files([str(path) for path in tmp_path.iterdir()])] == ["unsupported"]


def test_a_seats_record_is_left_out_since_its_secrets_are_made_up(tmp_path):
    [game] = saved(tmp_path, "livingstone", 1)
    (tmp_path / "seen.karibu").write_text(game.record(seat=1), encoding="utf-8")
    assert "only what one seat saw: 1." in run("stats", tmp_path, "--jobs", 1).stderr
    assert [left.why for left in observe_files([str(tmp_path / "seen.karibu")])] == ["seat"]
