"""The routes behind the form for one's own values."""

import pytest

from karibu.rulesfile import commented
from tests.server.harness import ok, refusal


def checked(server, content, game="livingstone"):
    return server.http.post("/api/rules", params={"game": game}, content=content)


def test_each_key_has_its_range(server):
    ranges = ok(server.http.get("/api/rules?game=livingstone"))["ranges"]
    assert ranges["tent_prices"] == {"least": 0, "most": 100, "fewest": 1, "longest": 30}
    assert ranges["gem_prices"] == {"least": 0, "most": 20, "fewest": None, "longest": None}


def test_a_file_as_windows_saves_it_gives_its_changes_and_a_clean_file(server):
    answer = ok(checked(server, "Tents: 7\r\n".encode("utf-16")))
    assert answer == {"rules": {"tents": 7}, "file": commented("livingstone", {"tents": 7})}


@pytest.mark.parametrize(
    ("content", "game", "code"),
    [
        ("tent = 7", "livingstone", "unknown-key"),
        ("tents = 101", "livingstone", "not-in-range"),
        ("tents = 7", "jambo", "rulesfile-other-game"),
        ("tents = 7", "chess", "unknown-game"),
        ("#" * 64_001, "jambo", "rulesfile-too-large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(server, content, game, code):
    answer = checked(server, content, game)
    assert (refusal(answer)[0], answer.json()["code"]) == (422, code)
