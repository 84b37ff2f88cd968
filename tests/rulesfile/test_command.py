"""`karibu rules` prints a file that, once edited, sets the rules of a game."""

from pathlib import Path

import pytest

from tests.cli.keyboard import refusal, shown


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KARIBU_DATA", str(tmp_path))


def test_the_printed_file_reads_back_with_its_changes_marked():
    text = shown("rules", "livingstone").replace("tents = 11", "tents = 7")
    Path("mine.toml").write_text(text, encoding="utf-8")
    assert "tents = 7  # standard: 11" in shown("rules", "livingstone", "--rules", "mine.toml")


def test_a_bad_file_gets_one_line():
    Path("mine.toml").write_text('"tent\\u001b[2J" = 7')
    assert "mine.toml: rules has an unknown key, “tent\\x1b[2J”" in refusal(
        "rules", "livingstone", "--rules", "mine.toml"
    )
