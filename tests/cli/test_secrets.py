"""Nobody is shown another player's hand or gift."""

import pytest

from karibu.terminal.screen import Screen
from tests.cli.keyboard import Terminal, lay_out, moves, prose, shown

TOGETHER = ("play", "--resume", "game", "--seats", "Ana,Bo")


def test_a_hand_is_out_of_reach_before_the_next_one_shows():
    lay_out("jambo", {"hand": ["cheetah"]}, {"hand": ["psychic"]})
    with Terminal(*TOGETHER) as terminal:
        assert "Cheetah" not in terminal.until("when ready:")
        assert "Cheetah" in terminal.type("", until="Ana>")
        terminal.type("end", until="when ready:")
        terminal.type("1", until="when ready:")
        assert "Cheetah" not in terminal.within_reach
        assert "Psychic" not in terminal.raw
        terminal.type("", until="Bo>")
        assert "Psychic" in terminal.within_reach
        terminal.type("quit", until="--resume game")
        assert "Psychic" not in terminal.within_reach
    assert moves() == ["end"]


def test_a_person_with_no_guard_is_asked_all_the_same():
    lay_out("jambo", {"hand": ["cheetah"]}, {"hand": ["psychic"]})
    with Terminal(*TOGETHER) as terminal:
        terminal.until("when ready:")
        terminal.type("", until="Ana>")
        assert "Bo may react" in terminal.type("play cheetah", until="when ready:")
        assert moves() == ["play cheetah"]
        terminal.type("pass", until="when ready:")
    assert moves() == ["play cheetah", "pass"]


@pytest.mark.parametrize("held", ["rain-maker", "psychic"])
def test_how_far_an_undo_goes_does_not_tell_on_a_hand(held):
    lay_out("jambo", {"hand": ["tea+tea+tea"]}, {"hand": [held]})
    shown(*TOGETHER, typing=["buy tea", "pass", "undo"])
    assert moves() == []


def test_an_undo_by_the_next_person_says_whose_move_it_was_and_covers_both_hands():
    lay_out("jambo", {"hand": ["cheetah"]}, {"hand": ["psychic"]})
    with Terminal(*TOGETHER) as terminal:
        terminal.until("when ready:")
        terminal.type("", until="Ana>")
        terminal.type("end", until="when ready:")
        terminal.type("", until="Bo>")
        terminal.type("undo", until="when ready:")
        assert "Ana\u2019s last move was taken back, so Ana chooses again." in terminal.within_reach
        assert "Hand the keyboard to Ana" in terminal.within_reach
        assert "Cheetah" not in terminal.within_reach
        assert "Psychic" not in terminal.within_reach
    assert moves() == []


def test_the_next_person_is_told_of_an_undo_that_they_did_not_see():
    lay_out("jambo", {}, {})
    text = prose(shown(*TOGETHER, typing=["draw", "undo", "end"]))
    assert text.endswith("karibu play --resume game")
    assert "Ana took a move back along the way. Hand the keyboard to Bo" in text


def test_an_enter_pressed_too_early_uncovers_no_hand():
    lay_out("jambo", {"hand": ["cheetah"]}, {"hand": ["psychic"]})
    with Terminal(*TOGETHER) as terminal:
        terminal.until("when ready:")
        terminal.type("", until="Ana>")
        terminal.type("end\n", until="when ready:")
        terminal.type("1", until="Hands stay hidden")
        assert "Psychic" not in terminal.raw


def test_the_next_person_cannot_find_a_gift_in_the_log_or_by_the_arrow_keys():
    lay_out("livingstone", {"coins": 50}, {}, dice=[1, 2])
    with Terminal(*TOGETHER) as terminal:
        terminal.until("when ready:")
        for line in ("", "coins 1", "donate 37"):
            terminal.type(line, until="Ana>")
        terminal.type("end", until="when ready:")
        terminal.type("", until="Bo>")
        assert "Ana gave to the Queen." in terminal.type("\x1b[A\x1b[Alog", until="Bo>")
        assert "37" not in terminal.within_reach


def test_a_bots_hand_never_shows():
    lay_out("jambo", {"hand": ["well"]}, {"hand": ["psychic"]})
    text = shown("play", "--resume", "game", typing=["log", "table"])
    assert "Well" in text
    assert "Psychic" not in text


def test_a_replay_keeps_the_secrets_of_a_game_that_may_go_on():
    lay_out("jambo", {"hand": ["well"]}, {"hand": ["psychic"]}, deck=["lion"])
    shown("play", "--resume", "game", typing=["draw", "keep"])
    public, own = (prose(shown("replay", "game", *seat)) for seat in ([], ["--seat", 0]))
    assert "The game is not over." in public
    assert "Lion" not in public
    assert "You kept Lion." in own
    assert "Psychic" not in own


def test_the_classic_windows_console_is_cleared_with_no_escapes(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr("subprocess.run", lambda command, **_: commands.append(command))
    screen = Screen()
    screen.turn_page()
    screen.wipe()
    assert (commands, capsys.readouterr().out) == (["cls", "cls"], "")
