"""A record reopens with its seats, its tags and its outcome, however it was passed on."""

import shutil
from pathlib import Path

import pytest

import karibu
from karibu.engine.recordlines import read_tags
from tests.cli.keyboard import Terminal, lay_out, moves, prose, refusal, saved, shown

SAMPLES = Path(__file__).parent / "samples"
LONG_NAMES = ["Maria de los Ángeles Fernández Rodríguez", "Maria de los Ángeles Fernández Castellón"]


def played(name, count, players=None, seed=3):
    game = karibu.new_game(name, players, seed)
    game.playout(limit=count)
    return game


def write(game, *tags):
    first, _, rest = game.record().partition("\nplayers")
    players, _, rest = rest.partition("\n")
    lines = "".join(f"tag {tag}\n" for tag in tags)
    Path("game").write_text(f"{first}\nplayers{players}\n{lines}{rest}", encoding="utf-8")


def tags(path="game"):
    return read_tags(Path(path).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("sample", "prompt"), [("released-jambo.karibu", "You>"), ("released-livingstone.karibu", "Bo>")]
)
def test_a_released_save_opens_whole(sample, prompt):
    shutil.copy(SAMPLES / sample, "game")
    assert prompt in shown("play", "--resume", "game", typing=["hand"])
    assert moves() == moves(SAMPLES / sample)
    assert saved().position() == saved(SAMPLES / sample).position()
    assert not list(Path().glob("*.bak"))


def test_names_of_40_characters_keep_their_seats_and_fit_the_table():
    text = shown("play", "jambo", "--seats", ",".join(LONG_NAMES), "--save", "game", typing=[""])
    assert tags() == {f"seat-{seat}": f"person:{name}" for seat, name in enumerate(LONG_NAMES)}
    assert "Maria de los Án… B  20 of 60 gold" in text
    assert f"Hand the keyboard to {LONG_NAMES[0]}" in prose(shown("play", "--resume", "game"))
    assert "at most 40" in refusal("play", "jambo", "--seats", LONG_NAMES[0] + "x")


def test_a_game_that_the_bot_began_and_won_reopens_as_lost():
    game = next(game for seed in range(9) if (game := played("jambo", None, seed=seed)).result.winners == [0])
    write(game, "seat-0 bot:random", "seat-1 person")
    text = prose(shown("play", "--resume", "game"))
    assert "Random won with" in text
    assert "You won with" not in text


@pytest.mark.slow
def test_a_resigned_game_stays_over_and_has_one_outcome():
    write(played("jambo", 20), "seat-0 person:Ana", "seat-1 person:Bo", "resigned 0", "ending resigned")
    for command in ("play --resume game", "replay game"):
        assert "Ana resigned. Bo won." in prose(shown(*command.split()))
    assert (saved().move_count, tags()["resigned"]) == (20, "0")
    Path("data/games").mkdir(parents=True)
    shutil.copy("game", "data/games/jambo-1.karibu")
    assert "no unfinished game" in refusal("play", "--resume")


def test_a_leader_who_resigned_is_crowned_nowhere():
    game, names = played("livingstone", None, players=3), ["Ana", "Bo", "Cy"]
    (leader,) = game.result.winners
    write(game, *(f"seat-{seat} person:{name}" for seat, name in enumerate(names)), f"resigned {leader}")
    for command in ("play --resume game", "replay game"):
        text = prose(shown(*command.split()))
        assert f"{names[leader]} resigned." in text
        assert f"{names[leader]} won" not in text
        assert " won with " in text


def test_playing_on_from_a_resigned_game_keeps_its_other_tags():
    tagged = ["event Club night", "seat-0 person:Ana", "seat-1 bot:random", "resigned 0", "ending resigned"]
    write(played("jambo", 20), *tagged)
    assert "Ana>" in shown("review", "game", "--play-from", 1)
    (new,) = Path("data").glob("*/*.karibu")
    assert tags(new) == read_tags(played("jambo", 0).record()) | dict(tag.split(" ", 1) for tag in tagged[:3])


def test_a_record_with_no_seats_shows_the_open_table_and_asks_for_mine():
    lay_out("jambo", {"hand": ["cheetah"]}, {"hand": ["psychic"], "gold": 33})
    game = saved()
    game.play("end")
    Path("game").write_text(game.record(), encoding="utf-8")
    with Terminal("play", "--resume", "game", rows=50) as terminal:
        text = terminal.until("Which seats? [A]")
        assert "Player B 33 of 60 gold" in text
        assert "Next to move: Player B" in text
        assert "Psychic" not in text
        terminal.type("C", until="the letters A and B.")
        assert "Psychic" in terminal.type("b", until="You>")
        assert "Cheetah" not in terminal.raw
    assert (tags()["seat-0"], tags()["seat-1"].removesuffix(":")) == ("bot:casual", "person")


def test_a_script_is_told_which_seat_it_was_given():
    write(played("jambo", 2))
    assert "you have the seat of Player A" in prose(shown("play", "--resume", "game", "--bot", "random"))


def test_a_finished_record_with_no_seats_names_nobody_the_winner():
    write(played("jambo", None))
    before = Path("game").read_bytes()
    assert "You" not in shown("play", "--resume", "game").partition("Final score")[2]
    assert Path("game").read_bytes() == before


def test_a_pasted_record_plays_on_and_its_other_words_are_kept():
    lay_out("jambo", {"hand": ["wise-man"]}, {})
    pasted = f"Our game on Friday\n\n```\n{Path('game').read_text()}0: play Wise Man\n```\n"
    Path("game").write_text(pasted)
    shown("play", "--resume", "game", "--seats", "Ana,Bo")
    assert (moves(), Path("game.bak").read_text()) == (["play wise-man"], pasted)


@pytest.fixture
def several():
    texts = [played("jambo", 3).record(), played("livingstone", 2).record(), played("jambo", 0).record()]
    Path("game").write_text("\n".join(texts) + "1: dance\n", encoding="utf-8")
    return Path("game").read_bytes()


@pytest.mark.usefixtures("several")
@pytest.mark.parametrize("command", ["play --resume game", "replay game", "review game"])
def test_a_script_must_name_one_of_several_games(command):
    assert "game holds 3 games. Choose one with --game, from 1 to 3." in refusal(*command.split())


def test_game_names_one_of_several_and_a_damaged_one_spoils_no_other(several):
    assert shown("replay", "game", "--game", 2).startswith("Livingstone, in 2 moves.")
    assert f"Line {len(several.splitlines())}:" in refusal("replay", "game", "--game", 3)
    assert "from 1 to 3" in refusal("replay", "game", "--game", 4)


def test_a_person_picks_one_of_several_games_and_the_file_keeps_them_all(several):
    with Terminal(
        "play", "--resume", "game", "--save", "game", "--seats", "me,me,me,me", rows=50
    ) as terminal:
        text = terminal.until("Which one? [1]")
        assert "2 Livingstone, in 2 moves." in text
        assert "3 This one cannot be read." in text
        terminal.type("9", until="from 1 to 3")
        assert "it is left as it is" in terminal.type("2", until="when ready:")
    (new,) = Path("data").glob("*/*.karibu")
    assert (saved(new).name, Path("game").read_bytes()) == ("livingstone", several)
