"""Single games, under the supervisor, with bots that do all that they should not."""

import json
from itertools import groupby

import pytest

import karibu
from karibu.engine.recordlines import read_tags
from karibu.lab.arena import supervisor
from tests.lab.arena.contests import contest, program, rogue
from tests.lab.tasks import eventually, has_ended


@pytest.fixture(scope="module")
def play():
    kept = supervisor.Supervisor()
    yield kept.play
    kept.stop()


def decisions(record, seat):
    """How many of a seat's moves there were, and how many of them were not forced."""
    game = karibu.replay(record)
    counts = [count for count, (mover, _) in enumerate(game.history()) if mover == seat]
    choices = [len(game.at(count).legal_moves()) > 1 for count in counts]
    return len(choices), sum(choices)


def test_the_record_replays_and_only_a_users_bot_is_asked_for_forced_moves(play):
    summary, record = play(contest("livingstone", "casual", rogue("First")), 1)
    assert karibu.replay(record).result == summary.result is not None
    tags = {
        "seed": "1000000",
        "seat-0": "bot:First",
        "entrant-0": "2",
        "seat-1": "bot:casual",
        "entrant-1": "1",
    }
    assert read_tags(record) == tags
    (theirs, _), (ours, unforced) = decisions(record, 0), decisions(record, 1)
    assert [timing.decisions for timing in summary.timings] == [theirs, unforced]
    assert unforced < ours


def test_a_game_is_a_draw_after_500_turns(play):
    summary, record = play(contest("jambo", rogue("Idle"), rogue("Idle")), 0)
    assert (summary.is_draw, summary.winners, read_tags(record)["draw"]) == (True, [0, 1], "turns")
    assert len(list(groupby(seat for seat, _ in karibu.replay(record).history()))) == 500


@pytest.mark.parametrize(
    ("fault", "cause", "detail"),
    [
        ("raises", "raised", "KeyError"),
        ("shouts", "raised", "ValueError"),
        ("exits", "raised", "SystemExit: 3"),
        ("interrupts", "raised", "KeyboardInterrupt"),
        ("asks", "raised", "EOFError"),
        ("forgets", "illegal", "NoneType"),
        ("cheats", "illegal", "bid 99"),
        ("loops", "hung", "0.5 s"),
        ("sticks_in_c", "hung", "0.5 s"),
        ("quits", "crashed", "status 0"),
        ("segfaults", "crashed", "Segmentation fault"),
    ],
)
def test_a_fault_forfeits_that_game_alone(play, fault, cause, detail):
    bots = "jambo", rogue(f"Faulty:fault={fault}"), "casual"
    summary, record = play(contest(*bots, timeout=0.5 if cause == "hung" else 30), 0)
    assert (summary.forfeit.seat, summary.forfeit.cause, summary.winners) == (0, cause, [1])
    assert detail in summary.forfeit.detail
    assert summary.forfeit.detail.startswith("rogues.py:") == (cause == "raised")
    assert len(summary.forfeit.detail) <= 500
    game = karibu.replay(record)
    assert (game.to_move, [seat for seat, _ in game.history()].count(0)) == (0, 4)
    assert read_tags(record)["forfeit"] == f"0 {cause}"
    assert play(contest(*bots), 1).summary.result


def test_a_bot_that_cannot_be_made_forfeits(play):
    forfeit = play(contest("livingstone", "casual", rogue("Stillborn"), "casual"), 0).summary.forfeit
    assert (forfeit.seat, forfeit.cause) == (1, "raised")


def test_a_game_whose_process_is_killed_from_outside_is_played_again(play, tmp_path):
    mortal = play(contest("jambo", rogue(f"Mortal:marker={tmp_path}/killed"), "casual"), 0).summary
    assert (tmp_path / "killed").exists()
    assert mortal.result == play(contest("jambo", rogue("First"), "casual"), 0).summary.result is not None


def test_a_class_is_given_its_options_and_the_budget_that_it_takes(play):
    plan = contest("jambo", rogue("Telltale:depth=3,style=bold"), rogue("First"), iterations=7)
    assert play(plan, 0).summary.forfeit.detail.endswith("(7, 3, 'bold')")


def test_a_module_is_found_in_the_current_folder_and_a_file_finds_its_neighbours(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "near").mkdir()
    for name in ("mine.py", "near/neighbour.py"):
        (tmp_path / name).write_text(
            "class Bot(dict):\n def choose(self, view): return view['legal_moves'][0]"
        )
    (tmp_path / "near/mine.py").write_text("from neighbour import Bot")
    assert play(contest("livingstone", "mine:Bot", "near/mine.py:Bot"), 0).summary.result


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("\nclass Bot(:", r"bot\.py:2: SyntaxError"),
        ("import nothing_at_all", r"bot\.py:1: ModuleNotFoundError"),
        ("Bot = 3", "no class Bot with a choose method"),
        ("class Bot: pass", "no class Bot with a choose method"),
        ("class Bot:\n choose = print\n def __init__(self, depth): pass", "missing .* 'depth'"),
        ("import os; os._exit(4)", "status 4"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused(play, tmp_path, source, cause):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(karibu.InvalidInput, match=cause):
        play(contest("jambo", "random", f"{tmp_path}/bot.py:Bot"), 0)


def test_a_level_with_broken_weights_is_refused_and_does_not_forfeit(play, tmp_path):
    (tmp_path / "net.npz").write_text("Not weights.")
    with pytest.raises(karibu.InvalidInput, match=r"net\.npz"):
        play(contest("jambo", "random", f"master:iterations=1,weights={tmp_path}/net.npz"), 0)


def test_a_bot_that_hangs_as_it_loads_is_refused(play, tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "SECONDS_TO_LOAD", 0.3)
    (tmp_path / "bot.py").write_text("while True: pass")
    with pytest.raises(karibu.InvalidInput, match=r"bot\.py:Bot: It gave no answer in 0\.3 s"):
        play(contest("jambo", "random", f"{tmp_path}/bot.py:Bot", timeout=0.1), 0)


def test_the_record_of_a_late_crash_has_every_move(play):
    record = play(contest("jambo", rogue("Faulty:fault=quits,at=200"), rogue("First")), 0).record
    assert [seat for seat, _ in karibu.replay(record).history()].count(0) == 199


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
@pytest.mark.parametrize("is_program", [False, True])
def test_a_bot_is_told_its_own_events_before_each_decision(play, tmp_path, game, is_program):
    notes = tmp_path / "notes"
    bot = program("copies", notes) if is_program else rogue(f"Observer:file={notes}")
    summary, record = play(contest(game, "casual", bot), 0)
    played, told = karibu.replay(record), [json.loads(line) for line in notes.read_text().splitlines()]
    counts = [count for count, (seat, _) in enumerate(played.history()) if seat == 1]
    events = played.events(1)
    assert summary.result is not None
    assert told == [
        {"view": played.at(now).view(1), "events": [each for each in events if last < each["move"] <= now]}
        for last, now in zip([0, *counts], counts, strict=False)
    ]


@pytest.mark.parametrize(
    ("fault", "cause", "detail"), [("quits", "crashed", "status 3"), ("babbles", "illegal", "It chose")]
)
def test_a_program_that_fails_forfeits(play, fault, cause, detail):
    forfeit = play(contest("jambo", "casual", program(fault)), 0).summary.forfeit
    assert (forfeit.seat, forfeit.cause, detail in forfeit.detail) == (1, cause, True)


def test_a_program_that_hangs_is_killed_with_all_that_it_started(play, tmp_path):
    forfeit = play(
        contest("jambo", "casual", program("hangs", tmp_path / "pids"), timeout=2), 0
    ).summary.forfeit
    assert (forfeit.seat, forfeit.cause) == (1, "hung")
    assert eventually(lambda: all(map(has_ended, (tmp_path / "pids").read_text().split())))


def test_a_program_that_is_not_there_is_refused(play):
    with pytest.raises(karibu.InvalidInput, match="Cannot load cmd:no-such-program"):
        play(contest("jambo", "casual", "cmd:no-such-program"), 0)


def test_a_record_names_a_bot_with_its_arguments(play):
    bots = "master", "casual", rogue("Faulty:fault=raises")
    tags = read_tags(play(contest("livingstone", *bots, iterations=2), 0).record)
    assert [tags[f"seat-{seat}"] for seat in range(3)] == ["bot:master", "bot:casual", "bot:Faulty"]
    assert [tags.get(f"bot-{seat}") for seat in range(3)] == [
        "master:iterations=2",
        None,
        "Faulty:fault=raises",
    ]
