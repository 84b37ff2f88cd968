"""Records: the kept samples, the forms in which people save them, and broken ones."""

# ruff: noqa: RUF001

import json
import re
from pathlib import Path

import pytest

import karibu
from karibu.engine.record import MAX_RECORD_BYTES, header_text, moves_text
from karibu.engine.recordlines import read_tags
from tests.engine.playing import complaint
from tests.games.livingstone.table import livingstone

# These files are never changed: every later Karibu must read them.
SAMPLES = Path(__file__).with_name("samples")
POSITIONS = json.loads((SAMPLES / "positions.json").read_text(encoding="utf-8"))

SHORT = """karibu-record 1
game livingstone
players 2
rule cards {"collapse": 0, "boat-stays": 0, "free-tent": 0, "any-row": 0, "second-die": 0, "points-2": 0, \
"points-3": 0, "points-4": 0, "coins-5": 0, "market": 1, "collector": 1}
shuffle market collector
roll 1 2 2 5
0: mine 2
stones red rubble
0: end
1: coins 5
"""

AS_SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "a mark as text": lambda text: "\ufeff" + text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 LE with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: ("# Rüdiger\n" + text).encode("cp1252"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n"),
    "capitals": str.upper,
    "spaces and tabs": lambda text: text.replace(" ", " \t ").replace("\n", "  \n  ").replace(":", " :"),
    "spaces in a lot": lambda text: re.sub(
        r"(?m)^(\d:|shuffle).*", lambda line: line[0].replace("+", " + "), text
    ),
    "a word processor": lambda text: text.replace('"', "\u201d").replace("-", "\u2011").replace(" ", "\xa0"),
    "comments": lambda text: "# A fine game\n" + text.replace("\n", " # well played\n"),
    "no seat numbers": lambda text: re.sub(r"(?m)^\d: ", "", text),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", POSITIONS)
def test_a_kept_record_reaches_its_kept_position_whatever_the_seed(name):
    for seed in (None, 1):
        assert karibu.replay(sample(name), seed=seed).position() == POSITIONS[name]
    assert karibu.from_position(POSITIONS[name]).position() == POSITIONS[name]


@pytest.mark.parametrize("name", POSITIONS)
def test_records_are_still_written_in_format_one(name):
    game = karibu.replay(sample(name))
    assert header_text(game, read_tags(sample(name))) + moves_text(game) == sample(name)


@pytest.mark.parametrize("name", POSITIONS)
@pytest.mark.parametrize("saved", AS_SAVED)
def test_a_record_reads_the_same_however_it_was_saved(name, saved):
    assert karibu.replay(AS_SAVED[saved](sample(name))).position() == POSITIONS[name]


def test_the_seed_governs_only_what_follows():
    ends = []
    for seed in (1, 1, 2):
        game = karibu.replay(SHORT, seed=seed)
        game.playout()
        ends.append(game.record())
    assert ends[0] == ends[1] != ends[2]


def test_a_record_grows_a_move_at_a_time():
    game = karibu.new_game("livingstone", seed=1)
    text = header_text(game)
    while game.playout(limit=1):
        text += moves_text(game, game.move_count - 1)
    assert text == game.record()


def test_a_tag_keeps_its_letters_and_cannot_add_a_line():
    text = header_text(karibu.new_game("jambo"), {"name": "Zoë #1\n0: end"})
    assert (read_tags(text), karibu.replay(text).move_count) == ({"name": "Zoë #1 0: end"}, 0)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("karibu-record 1", "[Event]", 1, "This is not a Karibu record"),
        ("karibu-record 1", "karibu-record 3", 1, "has format 3"),
        ("game livingstone", "game chess", 2, "There is no game “chess”"),
        ("game livingstone", "", 5, "no “game” line"),
        ("players 2", "player 2", 3, "Did you mean “players”?"),
        ("players 2", "players 9", 3, "from 2 to 5"),
        ("players 2", "players two", 3, "is not a JSON number"),
        ("players 2", "players 2\nplayers 2", 4, "already given on line 3"),
        ("players 2", "players 2\nrule tent 3", 4, "Did you mean “tents”?"),
        ("players 2", "players 2\nundone throw 3", 4, "unknown name"),
        ('"market": 1', '"market": 99', 4, "rules.cards.market must be"),
        ("shuffle market collector", "shuffle market market", 5, "not the cards that were shuffled"),
        ("shuffle market collector", "shuffle markt collector", 5, "Did you mean “market”?"),
        ("roll 1 2 2 5", "roll 1 2 2", 6, "must have 4 entries, but has 3"),
        ("roll 1 2 2 5", "roll 1 2 2 7", 6, "unknown name, “7”"),
        ("0: mine 2", "1: mine 2", 7, "This is seat 0’s move."),
        ("0: mine 2", "0: mine 3", 7, "There is no 3 on the table"),
        ("stones red rubble", "", 7, "A “stones” line is missing here."),
        ("stones red rubble", "stones white white", 8, "The bag does not hold these stones."),
        ("0: end", "0: end\nroll 1 1 1 1", 10, "Nothing calls for a “roll” line here."),
        ("1: coins 5", "1: coi", 10, "“coi” is not a move."),
        ("1: coins 5", "1: mine 5", 10, "A “stones” line is missing here."),
        pytest.param("0: end", "\n" * 1225 + "0: pass", 1234, "You have taken your die", id="far down"),
        pytest.param("players 2", "players " + "[" * 9000, 3, "nested more than 8 deep", id="deep"),
        pytest.param("players 2", "players " + "9" * 9000, 3, "", id="a long number"),
        pytest.param("0: end", "x" * 100_001, 9, "longer than 100,000 characters", id="a long line"),
        pytest.param(
            "players 2", "undone roll 1\n" * 3000, 2003, "longer than 2,000 lines", id="a long header"
        ),
    ],
)
def test_a_broken_record_gets_its_line_and_the_cause(old, new, line, reason):
    with pytest.raises(karibu.InvalidInput) as refused:
        karibu.replay(SHORT.replace(old, new))
    assert refused.value.line == line
    assert str(refused.value).startswith(f"Line {line}: ")
    assert reason in str(refused.value)


def test_no_move_may_follow_the_end():
    assert "The game is over." in complaint(karibu.replay, sample("format-1-jambo.txt") + "end\n")


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("", "is empty"),
        (b" \n", "is empty"),
        (None, "not text"),
        (SHORT.encode("utf-16")[:-1], "not text"),
        (b"\x89PNG", "not a Karibu"),
    ],
)
def test_what_is_no_record_is_refused(given, reason):
    assert reason in complaint(karibu.replay, given)


def test_a_record_over_the_limit_is_refused_before_it_is_read():
    text = "x" * (MAX_RECORD_BYTES + 1)
    for given in (text, text.encode()):
        assert complaint(karibu.replay, given) == "The record is larger than 8 MB, which is the limit."


def pasted(position, header=""):
    return f"karibu-record 1\ngame livingstone\n{header}position {json.dumps(position)}\n"


def test_a_position_may_be_pasted_in_whole():
    position = livingstone(rules={"tents": 3}).position()
    assert karibu.replay(pasted(position, "rule tents 3\n")).position() == position


@pytest.mark.parametrize(
    ("changes", "header", "reason"),
    [
        ({"rules": "basic"}, "", "Line 3: The position’s “rules” and the header’s lines disagree."),
        ({"game": "jambo"}, "", "Line 3: The position’s “game” and the header’s lines disagree."),
        ({}, "players 2\n", "Line 3: The position has 3 players."),
        ({"deck": []}, "", "must place every card"),
        ({"dice": None}, "", "give the dice"),
    ],
)
def test_a_records_position_must_fit_its_header_and_leave_nothing_to_chance(changes, header, reason):
    assert reason in complaint(karibu.replay, pasted(livingstone().position() | changes, header))
