"""`karibu arena`, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

import karibu
from tests.cli.keyboard import KARIBU, Terminal, prose, refusal, run, shown
from tests.lab.arena.contests import reported, rogue, timeless
from tests.lab.cluster import ROOT
from tests.lab.limited import run_with_small_files
from tests.lab.tasks import eventually, has_ended, pid_in


def records(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.slow
def test_the_result_does_not_depend_on_the_jobs(tmp_path):
    arguments = "livingstone", "casual", "master:iterations=4", rogue("Chatty"), "--games", 20, "--seed", 5
    alone, shared = (reported(*arguments, "--jobs", jobs, "--records", tmp_path / jobs) for jobs in "12")
    assert alone == shared
    assert sum(bot["wins"] for bot in alone["bots"]) == pytest.approx(20)
    assert records(tmp_path / "1") == records(tmp_path / "2")
    assert sorted(records(tmp_path / "1")) == [f"livingstone-5-{number:02}.karibu" for number in range(1, 21)]
    assert all(karibu.replay(text).result for text in records(tmp_path / "1").values())
    assert "records from seed 5 already" in refusal("arena", *arguments, "--records", tmp_path / "1")
    manual = (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    assert [key for key in [*alone, *alone["bots"][0]] if f"`{key}`" not in manual] == []


def test_a_terminal_gets_a_bar_and_then_the_table_and_the_forfeits():
    bot = rogue("Faulty:fault=shouts")
    with Terminal("arena", "jambo", "casual", bot, "--games", "4", "--seed", "1", "--jobs", "1") as terminal:
        text = terminal.until("aaaa")
        assert terminal.process.wait() == 0
    assert "Playing" in text
    assert re.search(r"Seat Wins 95% interval \S+ 1 \d", text)
    assert re.search(r"1 casual 100\.0% [\d.]+\S100\.0% \+\d+ [\d.]+ [\d.]+ ms", text)
    assert "forfeited 2 games by raising an error. In game 2: rogues.py:" in text
    assert "\\x1b[2J[bold]aaaa" in text


def test_the_example_in_the_manual_has_20_lines_and_plays():
    example = ROOT / "examples/my_bot.py"
    source = example.read_text(encoding="utf-8").partition('"""\n')[2].strip()
    assert len(source.splitlines()) <= 20
    assert source in (ROOT / "docs/arena.md").read_text(encoding="utf-8")
    bots = f"{example}:MyBot", "random"
    text = prose(shown("arena", "livingstone", *bots, "--games", 2, "--iterations", 1, "--jobs", 1))
    assert "2 games" in text
    assert "forfeit" not in text


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_is_finished_and_leaves_no_process(tmp_path, jobs):
    bots = "casual", rogue(f"Tiring:marker={tmp_path}/pid")
    command = [*KARIBU, "arena", "jambo", *bots, "--games", "6", "--jobs", jobs, "--timeout", "600", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, process_group=0, **pipes) as process:
        referee = pid_in(tmp_path / "pid")
        os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
        output, complaints = process.communicate(timeout=60)
    report = json.loads(output)
    assert (process.returncode, complaints, report["planned"]) == (130, b"", 6)
    assert 1 <= report["games"] < 6
    assert eventually(lambda: has_ended(referee))


@pytest.mark.slow
def test_a_drawn_seed_is_printed_and_repeats_the_run_under_changed_rules(tmp_path):
    rules = {"gem_prices": {"red": 8}}
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    arguments = (
        "livingstone",
        "random",
        "novice",
        "--games",
        3,
        "--jobs",
        1,
        "--rules",
        tmp_path / "rules.json",
    )
    first = reported(*arguments, "--records", tmp_path / "out")
    assert reported(*arguments, "--seed", first["seed"]) == first
    played = [karibu.replay(text).position()["rules"] for text in records(tmp_path / "out").values()]
    assert played == [first["rules"]] * 3 == [rules] * 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("livingstone casual", "2 to 16 bots, not 1"),
        ("jambo casual casual --rules nonesuch", "nonesuch"),
        ("jambo casual casual --jobs 0", "--jobs must be"),
        ("jambo casual casual --in-process --jobs 2", "Leave out --jobs"),
        ("jambo casual casual --records /dev/null", "not a folder"),
        ("jambo casual no_such_module:Bot", "No module named 'no_such_module'"),
    ],
)
@pytest.mark.slow
def test_bad_input_gets_one_line_and_no_report(arguments, cause):
    done = run("arena", *arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.slow
def test_records_that_cannot_be_written_are_told_and_cost_no_result(tmp_path):
    arguments = "jambo", "casual", "novice", "--games", 4, "--seed", 1, "--jobs", 2
    done = run_with_small_files("arena", *arguments, "--records", tmp_path, "--json")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "could not be written: 4" in done.stderr
    assert timeless(json.loads(done.stdout)) == reported(*arguments)
    assert records(tmp_path) == {}


@pytest.mark.slow
def test_a_script_gets_what_the_command_prints_in_any_process(tmp_path):
    bots = ["random", "novice", "casual"]
    (tmp_path / "script.py").write_text(
        "import json, sys, karibu\n"
        "assert 'karibu.lab' not in sys.modules\n"
        f"report = karibu.arena('jambo', {bots}, games=6, seed=2, rules={{'goal_gold': 30}}, jobs=2)\n"
        "print(json.dumps(report))"
    )
    (tmp_path / "rules.json").write_text('{"goal_gold": 30}')
    printed = json.loads(subprocess.check_output([sys.executable, tmp_path / "script.py"]))
    options = "--games", 6, "--seed", 2, "--rules", tmp_path / "rules.json", "--in-process"
    assert timeless(printed) == reported("jambo", *bots, *options)
    assert [bot["games"] for bot in printed["bots"]] == [4, 4, 4]
    assert sum(4 * bot["win_rate"] for bot in printed["bots"]) == pytest.approx(6)


@pytest.mark.parametrize(
    "options",
    [{"bots": "casual"}, {"bots": [1, 2]}, {"rules": {"gold": 1}}, {"timeout": "1"}, {"games": 1.5}],
)
def test_the_call_refuses_bad_arguments(options):
    with pytest.raises(karibu.InvalidInput):
        karibu.arena(**{"game": "jambo", "bots": ["random", "random"]} | options)


def test_in_process_a_breakpoint_works_and_an_error_gives_its_traceback():
    typing = ["p 'seat', view['seat']", "continue"]
    done = run("arena", "jambo", rogue("Debugged"), "casual", "--in-process", "--seed", 4, typing=typing)
    assert done.returncode == 1
    assert "('seat', 0)" in done.stderr
    assert re.search(
        r'rogues.py", line \d+, in choose(?s:.*)FileNotFoundError(?s:.*)game 1 of seed 4', done.stderr
    )
