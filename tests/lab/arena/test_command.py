"""`karibu arena`, run as a user runs it."""

import json
import os
import re
import signal
import subprocess

import pytest

import karibu
from tests.cli.keyboard import KARIBU, Terminal, prose, refusal, run, shown
from tests.lab.arena.contests import reported, rogue
from tests.lab.cluster import ROOT
from tests.lab.tasks import eventually, has_ended, pid_in


def records(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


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
        ("livingstone casual", "takes 2 to 5, not 1"),
        ("jambo casual casual --rules nonesuch", "nonesuch"),
        ("jambo casual casual --jobs 0", "--jobs must be"),
        ("jambo casual casual --records /dev/null", "not a folder"),
        ("jambo casual no_such_module:Bot", "No module named 'no_such_module'"),
    ],
)
def test_bad_input_gets_one_line_and_no_report(arguments, cause):
    done = run("arena", *arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr
