"""`karibu play` from a position, and with bots of one's own."""

import json
import shlex
import sys
from pathlib import Path

import pytest

import karibu
from karibu.engine.recordlines import read_tags
from karibu.lab.arena.entrant import Entrant
from karibu.terminal.seats import seats_typed
from tests.cli.keyboard import moves, prose, refusal, run, saved, shown

BOTS = """
class Idle:
    def __init__(self):
        self.seen = []
    def observe(self, events):
        self.seen += events
    def choose(self, view):
        print("told", len(self.seen), file=open("told", "a"))
        return view["legal_moves"][-1]
class Raises:
    def choose(self, view):
        return 1 / 0
class Cheats:
    def choose(self, view):
        return "dance"
"""
PROGRAM = """
import json, sys
for line in sys.stdin:
    print(json.loads(line)["view"]["legal_moves"][-1], flush=True)
"""
PYTHON = f"cmd:{shlex.quote(sys.executable)}"
WEIGHTS = next(Path(karibu.__file__).parent.glob("bots/**/*jambo*.npz"))


@pytest.fixture(autouse=True)
def _bots(_own_folders):
    Path("mine.py").write_text(BOTS)
    Path("program.py").write_text(PROGRAM)


def test_a_position_starts_with_me_in_the_seat_to_move():
    game = karibu.new_game("jambo", seed=1)
    game.play("end")
    Path("position").write_text(f"# Second to play\n{json.dumps(game.position())}")
    assert "You>" in shown("play", "--position", "position", "--save", "game", typing=["draw"])
    assert saved().history() == [(1, "draw")]
    assert "holds no JSON position" in refusal("play", "--position", "game")


@pytest.mark.parametrize("bot", ["mine.py:Idle", f"{PYTHON} program.py"])
@pytest.mark.slow
def test_my_bot_plays_and_only_the_command_line_can_start_it_again(bot):
    text = shown("play", "jambo", "--seed", 1, "--bot", bot, "--save", "game", typing=["end"])
    assert moves() == ["end", "end"]
    assert "Name it again" in refusal("play", "--resume", "game")
    shown(*shlex.split(text.splitlines()[-1])[1:], typing=["end"])
    assert moves() == ["end"] * 4
    assert not Path("game.bak").exists()


def test_a_bot_that_observes_forgets_what_was_undone():
    shown("play", "jambo", "--seed", 1, "--bot", "mine.py:Idle", typing=["end", "undo", "end"])
    first, second = Path("told").read_text().splitlines()
    assert first == second != "told 0"


def test_weights_for_the_other_game_are_refused_before_a_game_is_saved():
    cause = refusal("play", "livingstone", "--bot", f"strong:weights={WEIGHTS}", "--save", "game")
    assert "trained for jambo, not livingstone" in cause
    assert not Path("game").exists()


def test_a_level_plays_with_other_weights_and_the_record_says_so():
    shown("play", "jambo", "--seed", 1, "--seats", f"strong:weights={WEIGHTS},me", "--save", "game")
    tags = read_tags(Path("game").read_text())
    assert (tags["seat-0"], tags["bot-0"]) == ("bot:strong", f"strong:weights={WEIGHTS.name}")
    assert moves()


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine.py:Raises", "mine.py:12: ZeroDivisionError"),
        ("mine.py:Cheats", "It chose “dance”"),
        (f"{PYTHON} -c pass", "ended with status 0"),
    ],
)
def test_a_bot_that_fails_stops_play_with_the_game_saved(bot, cause):
    done = run("play", "jambo", "--seed", 1, "--bot", bot, "--save", "game", typing=["end"])
    assert (done.returncode, moves()) == (2, ["end"])
    assert cause in prose(done.stderr)
    assert "karibu play --resume game --seat me --seat" in done.stdout


def test_a_comma_parts_seats_but_not_options_or_a_command():
    seats = seats_typed(["Ana,mine.py:Idle:a=1,b=2,casual,cmd:bot 1,2", "Dr: No"], None)
    names = [seat.label if isinstance(seat, Entrant) else seat.name or seat.bot for seat in seats]
    assert names == ["Ana", "Idle:a=1,b=2", "casual", "cmd:bot 1,2", "Dr: No"]
