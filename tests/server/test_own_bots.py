"""The host's own bots, offered by `karibu serve --bot`."""

import json
import os
import shlex
import signal
import sys
from pathlib import Path

import pytest

import karibu
from karibu.bots.registry import bots_for
from karibu.server.jobs.own_bots import check_bots
from karibu.server.offered_bots import MOST_BOTS, offered_bots
from karibu.server.settings import Settings
from tests.server.harness import PATIENCE, eventually, new_key, ok, refusal
from tests.server.test_durability import is_running

DIARIST = Path(__file__).with_name("diarist.py")
ROGUES = Path(__file__).parents[1] / "lab" / "arena" / "rogues.py"
POSITION = {"game": "jambo", "deck": ["well", "ape", "lion"], "players": [{"hand": ["guard"]}, {}]}


class Diary:
    def __init__(self, folder, kind):
        self.file = folder / f"{kind}.jsonl"
        program = shlex.join([sys.executable, str(DIARIST), str(self.file)])
        self.bot = f"cmd:{program}" if kind == "program" else f"{DIARIST}:Diarist:file={self.file}"

    @property
    def last(self):
        return json.loads(self.file.read_text().splitlines()[-1])


def my_turn(me):
    table = me.look(wait=PATIENCE)
    assert table["my_turn"]
    return table


def takes_a_turn(me):
    me.plays("draw", "keep", "end")
    return my_turn(me)


def assert_was_told_all(entry, me):
    """Up to its last move, which was the game's last."""
    game = karibu.replay(me.call("GET", "/record").text)
    before = game.at(game.move_count - 1)
    assert (entry["view"], entry["events"]) == (before.view(1), before.events(1))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["class", "program"])
def test_a_bot_lives_through_its_game_and_starts_afresh_after_an_undo_or_a_restart(serve, tmp_path, kind):
    diary = Diary(tmp_path, kind)
    server = serve("--bot", f"Pepys={diary.bot}")
    me = server.table("jambo", "me", "bot:Pepys", position=POSITION)
    lives = []

    def play_on():
        takes_a_turn(me)
        assert_was_told_all(diary.last, me)
        lives.append(diary.last["life"])

    play_on()
    play_on()
    assert lives[0] == lives[1]
    ok(me.undoes(to=4))
    play_on()
    os.kill(diary.last["pid"], signal.SIGTERM)
    play_on()
    before_restart = diary.last["pid"]
    server.restart()
    eventually(lambda: not is_running(before_restart))
    play_on()
    assert len(set(lives)) == 4

    assert ok(me.post("/seats/0/resign"))["seats"][1]["bot"] == "Pepys"
    eventually(lambda: not is_running(diary.last["pid"]))
    record = me.call("GET", "/record").text
    assert "tag seat-1 bot:Pepys\n" in record
    assert "diarist" not in record
    assert server.output() == ""


@pytest.mark.slow
def test_with_too_few_processes_the_bots_take_turns_and_miss_nothing(serve, tmp_path):
    diary = Diary(tmp_path, "class")
    server = serve("--bot", diary.bot, own_bot_processes=1)
    people = [server.table("jambo", "me", "bot:Diarist", position=POSITION) for _ in range(2)]
    pids = []
    for me in [*people, people[0]]:
        takes_a_turn(me)
        assert_was_told_all(diary.last, me)
        pids.append(diary.last["pid"])
    eventually(lambda: list(map(is_running, pids)) == [False, False, True])


@pytest.mark.slow
def test_a_client_picks_only_among_what_is_offered_for_the_game(serve, tmp_path):
    marker, weights = tmp_path / "ran", bots_for("jambo").net
    server = serve(f"--bot=First@livingstone={ROGUES}:First", f"--bot=Tuned=strong:weights={weights}")
    catalogue = ok(server.http.get("/api/games"))
    offered = {game["name"]: game["own_bots"] for game in catalogue["games"]}
    assert offered == {"jambo": ["Tuned"], "livingstone": ["First"]}
    for name in ("First", "cmd:touch ran", "tests.lab.arena.rogues:First", "strong:weights=x", ""):
        made = server.http.post("/api/tables", json={"game": "jambo", "seats": ["me", f"bot:{name}"]})
        assert refusal(made) == (422, "unknown-bot")
        assert "Tuned" in made.json()["message"]

    record = (
        karibu.new_game("jambo", seed=1)
        .record()
        .replace("\n", f"\ntag seat-1 bot:cmd:touch {marker}\ntag bot-1 cmd:touch {marker}\n", 1)
    )
    me = server.table("jambo", "me", "bot:Tuned", record=record)
    me.plays("end")
    assert my_turn(me)["seats"][1]["bot"] == "Tuned"
    assert not marker.exists()

    key = new_key()
    me = server.table("jambo", "me", "bot:Tuned", owner_key=key)
    ok(me.post("/seats/0/resign"))
    progress = ok(server.http.post("/api/learn/jambo/progress", json={"owner_keys": [key]}))
    assert sum(level["played"] for level in progress["levels"]) == 0
    me.id = ok(me.post("/rematch"))["id"]
    assert [seat["bot"] for seat in my_turn(me)["seats"]] == ["Tuned", None]
    assert server.output() == ""


@pytest.mark.slow
def test_a_level_plays_on_for_a_bot_that_fails_or_is_no_longer_offered(serve, tmp_path):
    causes = {
        "raises": "rogues.py:",
        "forgets": "It chose “<NoneType>”",
        "quits": "ended with status 0",
        "loops": "no answer in",
    }
    bots = [f"--bot={fault}={ROGUES}:Faulty:fault={fault},at=1" for fault in causes]
    # Only the bot that hangs gets a short time, or a busy machine would make the others hang too.
    # Its server has a database of its own, or the two would take over each other's tables.
    patient = serve(*bots[:-1])
    hasty = serve(bots[-1], database=f"sqlite:///{tmp_path}/hasty.sqlite3", own_bot_seconds=1)

    def assert_is_replaced(server, me, name, cause):
        table = my_turn(me)
        assert [seat["bot"] for seat in table["seats"] if seat["bot"]] == ["novice"]
        assert me.notices() == ["bot-failed"]
        assert karibu.replay(me.call("GET", "/record").text).assisted
        assert any(f"bot {name} failed" in line and cause in line for line in server.output().splitlines())

    for fault, cause in causes.items():
        server = hasty if fault == "loops" else patient
        me = server.table("livingstone", f"bot:{fault}", "me")
        assert_is_replaced(server, me, fault, cause)
    forgotten = patient.table("jambo", "me", "bot:raises", position=POSITION)
    patient.kill()
    plain = serve()
    forgotten = forgotten.through(plain)
    forgotten.plays("end")
    assert_is_replaced(plain, forgotten, "raises", "no longer offers")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["cmd:cat"], "Players need a name"),
        (["master:iterations=3"], "Players need a name"),
        (["Casual=random"], "called “Casual” already"),
        ([f"{ROGUES}:First", "first=random"], "called “first” already"),
        (["=random"], "cannot be a bot’s name"),  # noqa: RUF001
        (["<b>=random"], "cannot be a bot’s name"),  # noqa: RUF001
        (["a" * 25 + "=random"], "up to 24"),
        (["Mine@chess=random"], "There is no game “chess”"),
        (["Mine=grandmaster"], "There is no bot “grandmaster”"),
        (["Mine=missing.py:Bot"], "missing.py"),
        (["Mine=cmd:no-such-program --fast"], "“no-such-program”"),
        ([f"Mine@livingstone=strong:weights={bots_for('jambo').net}"], "trained for jambo"),
        ([f"{ROGUES}:Nobody"], "Nobody"),
        ([f"Bot{number}=random" for number in range(MOST_BOTS + 1)], "at most 50"),
    ],
)
def test_a_bot_that_could_never_play_keeps_the_server_from_starting(typed, cause):
    with pytest.raises(karibu.KaribuError) as refused:
        check_bots(Settings("", own_bots=offered_bots(typed, 0.4)))
    assert cause in str(refused.value)
