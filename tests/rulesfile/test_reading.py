"""A rules file reads the same however it was typed or saved, or is refused with its cause."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

import karibu
from karibu.rulesfile import read_rules
from karibu.rulesfile.reading import rules_in

SAMPLES = Path(__file__).parent / "samples"
MINE = {
    "start_gold": 25,
    "cards": {"silk+tea+tea": 3, "rain-maker": 4},
    "prices": {"all-six": {"buy": 9, "sell": 17}},
}
TOML = """# Zoë's copy
start_gold = 25
[cards]
"silk+tea+tea" = 3
rain-maker = 4
[prices]
all-six = { buy = 9, sell = 17 }
"""
JSON = json.dumps(MINE, indent=2)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(contents, game="jambo"):
        Path("mine.txt").write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_rules(game, "mine.txt")

    return read


def test_the_kept_samples_still_read():
    assert read_rules("livingstone", str(SAMPLES / "edition-1-livingstone.toml")) == {
        "tent_prices": [1, 1, 2, 2, 3, 3, 4, 4],
        "tents": 12,
        "stones": {"red": 4},
        "gem_prices": {"red": 4},
    }
    assert read_rules("jambo", str(SAMPLES / "edition-1-jambo.json")) == {
        "start_gold": 25,
        "goal_gold": 1000,
        "cards": {"guard": 4, "silk+tea+tea": 3},
        "prices": {"all-six": {"buy": 9, "sell": 17}, "tea+tea+tea": {"buy": 2, "sell": 11}},
    }


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_it_may_be_saved_by_any_editor(read, text, ending, encoding):
    assert read(text.replace("\n", ending).encode(encoding)) == MINE


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("start_gold", "Start Gold"),
        ("start_gold", "start-gold"),
        ("start_gold", "startGold"),
        ("cards", "CARDS"),
        ("rain-maker", "Rainmaker"),
        ("rain-maker", "rain\u2013maker"),
        ('"silk+tea+tea"', "Tea + silk + tea"),
        ('"silk+tea+tea"', "\u201csilk+tea+tea\u201d"),
        ('"', "'"),
        ('"', ""),
        ("25", '"25"'),
        ("25", "25.0"),
        ("25", "\uff12\uff15"),
        ("17", "17,"),
        (" ", "\xa0"),
        (" ", "\t"),
        ("\n", ' # a "note", with [[[[[[[[[ in it\n\n'),
        ("\n", " // a note\n"),
        ("25", "/* a note */ 25"),
    ],
)
def test_it_may_be_typed_loosely(read, text, clean, typed):
    assert clean in text
    assert read(text.replace(clean, typed)) == MINE


@pytest.mark.parametrize(
    "text",
    [
        TOML.replace(" =", ":"),
        TOML.replace("25", "25;").replace("= 4", "= 4,"),
        TOML.replace("{ buy = 9, sell = 17 }", "[\n9,\n17,\n]"),
        TOML.replace("[prices]\nall-six = { buy = 9, sell = 17 }", "[prices.All Six]\nbuy = 9\nsell = 17"),
        JSON.replace('"', "").replace(": ", "="),
        JSON.replace('"', "").replace(": ", ":").replace("\n", ""),
        JSON.replace(": ", "\n: "),
        f"```toml\n{TOML}```\n",
        '{"_note": "Zoë\u2019s \u201cbox\u201d: #2, http://x", "_note": 1,' + JSON[1:],
    ],
)
def test_other_ways_to_write_the_same(read, text):
    assert read(text) == MINE


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("start_gould = 3", "unknown key, “start_gould”. Did you mean “start_gold”?"),
        ("[cards]\ngaurd = 3", "Did you mean “guard”?"),
        ("goal_gold = 0", "rules.goal_gold must be a whole number from 1 to 1,000"),
        (f"actions = {2**70}", "from 1 to 20"),
        ("actions = 2.5", "from 1 to 20"),
        ("actions = true", "from 1 to 20"),
        ('{"actions": null}', "from 1 to 20"),
        ("actions = 1\u00b2", "Line 1"),
        ("actions = " + "9" * 5000, "too many digits"),
        ("goal_gold = 1.000", "“1.000” could mean two numbers"),
        ("\ngoal_gold = 1,000", "Line 2: “goal_gold = 1,000” cannot be read as TOML"),
        ("# mine\nactions =", "Line 2: “actions =”"),
        ('{\n"actions": 3\n"supply": 4}', 'Line 3: “"supply": 4}” cannot be read as JSON'),
        ("actions = 3 /* four\nsupply = 4", "Line 1"),
        ("actions = 3\nactions = 4", "Line 2: “actions = 4” is given twice"),
        ('{"actions": 3, "actions": 4}', "“actions” is given twice"),
        ("actions = 3\nActions = 4", "“actions” is given twice"),
        ("[cards]\nguard = 1\nactions = 4", "“actions” is not a part of rules.cards. Move it"),
        ("guard = 1", "“guard” belongs under [cards]"),
        ('"fruit+salt+silk" = 1', "“fruit+salt+silk” belongs under [cards]"),
        ("[cards]\npsychic-cards = 3", "“psychic-cards” belongs under [amounts]"),
        ('[cards]\n"fruit+salt" = 1', "A lot has three wares"),
        ('[cards]\n"fruit+salt+slik" = 1', "Did you mean “fruit+salt+silk”"),
        ('[prices]\n"fruit+salt+silk" = [5, 13]', "has no copies. Add it under [cards]"),
        ("tents = 9", "rules for Livingstone, not Jambo"),
        ("edition = 2", "needs edition 2"),
        ("", "holds no values"),
        ("[1, 2]", "Line 1"),
        ("#" * 64_001, "larger than 64 kB"),
        ("cards = " + "[" * 30_000, "nested more than 8 deep"),
        ("cards" + ".a" * 30_000 + " = 1", "nested more than 8 deep"),
        (b"PK\x03\x04\x14\0\x06\0", "not plain text"),
        (rb"{\rtf1\ansi actions = 3}", "not plain text"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, contents, cause):
    with pytest.raises(karibu.InvalidInput, match=r"^mine\.txt") as refusal:
        read(contents)
    assert cause in str(refusal.value)


def test_a_card_may_be_named_as_its_face_has_it_and_one_that_cannot_be_is_told_the_range():
    assert rules_in("livingstone", b'[cards]\n"5 Points" = 2') == {"cards": {"points-5": 2}}
    with pytest.raises(karibu.InvalidInput, match="N from 1 to 12"):
        rules_in("livingstone", b"[cards]\npoints-13 = 2")


def test_a_damaged_file_is_read_or_refused_and_never_crashes(read):
    dice = random.Random(1)
    for _ in range(600):
        letters = list(dice.choice([TOML, JSON]))
        for _ in range(dice.randint(1, 4)):
            letters[dice.randrange(len(letters))] = dice.choice(["", *"\"'[]{}=:,.#/*\\\n\u201c-9e"])
        with suppress(karibu.InvalidInput):
            assert karibu.new_game("jambo", rules=read("".join(letters))).legal_moves()


def test_a_preset_wins_over_a_file_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name in ("basic", "mine"):
        Path(name).write_text("tents = 3")
    assert read_rules("livingstone", None) == "standard"
    assert read_rules("livingstone", "basic") == read_rules("livingstone", "Basic") == "basic"
    for typed in ("./basic", "mine", "~/mine"):
        assert read_rules("livingstone", typed) == {"tents": 3}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("basik", "no preset “basik”"),
        ("", "no preset"),
        ("gone.toml", "Cannot read gone.toml"),
        (".", "Cannot"),
    ],
)
def test_what_is_neither_a_preset_nor_a_file_is_refused(typed, cause):
    with pytest.raises(karibu.InvalidInput, match=cause):
        read_rules("livingstone", typed)
