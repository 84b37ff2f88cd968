"""A command that Karibu offers can be pasted into the system's own shell."""

import sys

import pytest

from karibu.terminal.command_line import command_line


@pytest.mark.parametrize(
    ("platform", "path", "pasted"),
    [
        ("linux", "/home/ana/my game", "'/home/ana/my game'"),
        ("win32", r"C:\Users\Ana\game.karibu", r"C:\Users\Ana\game.karibu"),
        ("win32", r"C:\Users\Ana & Bo\game", r'"C:\Users\Ana & Bo\game"'),
    ],
)
def test_a_path_is_quoted_as_the_shell_reads_it(monkeypatch, platform, path, pasted):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        written = command_line(path, "--hints")
    assert written == f"{pasted} --hints"
