"""A game that is one manifest and one rulebook plays in the library, in the arena and over HTTP."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.harness import Server, karibu_command, ok, play_out, refusal

ROOT = Path(__file__).parents[2]
WITH_PIG = {"KARIBU_GAMES": "tests.toy.manifest", "PYTHONPATH": f"{ROOT / 'src'}{os.pathsep}{ROOT}"}
WITH_MORE_PARTS = WITH_PIG | {"KARIBU_GAMES": "tests.toy.fuller_manifest"}
IN_THE_LIBRARY = """
import pickle, karibu
game, bot = karibu.new_game("pig", players=3, seed=1, rules={"goal": 20}), karibu.bot("random", seed=1)
while game.to_move is not None:
    game.play(bot.choose(game.view(game.to_move)))
assert karibu.replay(game.record()).result == pickle.loads(pickle.dumps(game)).result == game.result
assert (str(game), game._repr_svg_()) == (repr(game), None)
print(max(game.result.scores))
"""


def run(folder, *arguments, games=WITH_PIG, typed=""):
    command = karibu_command(folder, *arguments, **games)
    return subprocess.run(**command, input=typed, capture_output=True, timeout=120)


def test_it_plays_in_the_library(tmp_path):
    command = karibu_command(tmp_path, **WITH_PIG) | {"args": [sys.executable, "-c", IN_THE_LIBRARY]}
    assert int(subprocess.check_output(**command)) >= 20


def test_it_plays_in_the_arena_s_child_processes(tmp_path):
    done = run(tmp_path, "arena", "pig", "random", "random", "--games", "8", "--jobs", "2", "--json")
    assert done.returncode == 0, done.stderr
    assert sum(bot["wins"] for bot in json.loads(done.stdout)["bots"]) == 8


@pytest.mark.parametrize(
    "command", ["arena pig casual random --games 2 --jobs 1", "play pig --seats me,random", "train pig"]
)
def test_a_part_that_it_lacks_is_refused_in_words(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    done = run(tmp_path, *command.split())
    assert (done.returncode, "The game pig has no" in done.stderr) == (2, True), done.stderr


@pytest.mark.slow
def test_it_plays_over_http_and_survives_a_restart(tmp_path):
    server = Server(tmp_path, "serve", "--port", "0", **WITH_PIG)
    try:
        assert "pig" in [game["name"] for game in ok(server.http.get("/api/games"))["games"]]
        strong = server.http.post("/api/tables", json={"game": "pig", "seats": ["me", "bot:strong"]})
        assert refusal(strong) == (422, "unknown-bot")
        me = server.table("pig", "me", "bot:random", rules={"goal": 12})
        table = me.look(wait=20)
        server.http.headers["Accept-Language"] = "es"
        assert refusal(me.post("/moves", version=table["version"], move="hold"))[1] == "pig-nothing-to-hold"
        assert "goal = 9" in ok(server.http.post("/api/rules?game=pig", content="goal = 9"))["file"]
        assert refusal(me.post("/hint", version=table["version"]))[1] == "game-lacks-part"
        table = play_out([me], lambda view: "hold" if view["pot"] else "throw")
        (winner,) = table["outcome"]["winners"]
        assert table["view"]["players"][winner]["score"] >= 12
        assert refusal(me.post("/review"))[1] == "game-lacks-part"
        server.restart()
        assert me.look()["view"] == table["view"]
        assert server.output() == ""
    finally:
        server.kill()


@pytest.mark.parametrize("language", ["en", "es"])
def test_with_a_policy_and_a_board_it_plays_in_the_terminal(tmp_path, language):
    typed = "help\nrules\ncards\ndiscards\n" + "throw\nhold\n" * 200
    done = run(tmp_path, "--lang", language, "play", "pig", "--seed", "1", games=WITH_MORE_PARTS, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    assert "reached the goal" in done.stdout


@pytest.mark.slow
def test_with_a_policy_alone_the_levels_that_search_are_refused(tmp_path):
    done = run(tmp_path, "train", "pig", games=WITH_MORE_PARTS)
    assert (done.returncode, "has no evaluator" in done.stderr) == (2, True), done.stderr
    server = Server(tmp_path, "serve", "--port", "0", **WITH_MORE_PARTS)
    try:
        strong = server.http.post("/api/tables", json={"game": "pig", "seats": ["me", "bot:strong"]})
        assert strong.json()["values"] == {
            "level": "strong",
            "known": "random, gentle, beginner, novice, learner, apprentice, casual",
        }
        assert server.table("pig", "bot:casual", "me").look(wait=20)["move_count"]
        assert server.output() == ""
    finally:
        server.kill()
