"""Every lesson is played through, and every other legal move on the way is explained."""

import re
from pathlib import Path

import pytest

import karibu
from karibu.coach.lessons import attempt_scene, lessons
from karibu.games.registry import RULEBOOKS

WORDS = (Path(karibu.__file__).parent / "text/en/page-lessons.lazy.ftl").read_text(encoding="utf-8")
MESSAGES = set(re.findall(r"(?m)^(page-lesson-[\w-]+) =", WORDS))


def attempts(scene):
    """The scene before each of the learner's moves, and at its end."""
    attempt = attempt_scene(scene, [])
    yield attempt
    while not attempt.done:
        attempt = attempt_scene(scene, [*attempt.played, attempt.suggested[0]])
        assert attempt.mistake is None
        yield attempt


def ending(game, name, scene):
    return list(attempts(lessons(game)[name].scenes[scene]))[-1].frames[-1].view


def codes_said(scene):
    for attempt in attempts(scene):
        yield attempt.task["code"]
        for move in [] if attempt.done else attempt.frames[-1].view["legal_moves"]:
            tried = attempt_scene(scene, [*attempt.played, move])
            if move in attempt.suggested:
                assert tried.played[-1] == move
            else:
                assert tried.played == attempt.played
                yield tried.mistake["code"]


@pytest.mark.parametrize("game", RULEBOOKS)
def test_a_game_has_six_to_eight_lessons_which_say_all_its_messages_and_no_other(game):
    assert 6 <= len(lessons(game)) <= 8
    said = set()
    for name, lesson in lessons(game).items():
        said |= {f"page-lesson-{game}-{name}", f"page-lesson-{game}-{name}-about"}
        said |= {code for scene in lesson.scenes for code in codes_said(scene)}
    assert said == {message for message in MESSAGES if message.startswith(f"page-lesson-{game}-")}


@pytest.mark.parametrize(
    ("name", "scene", "gold"),
    [("trade", 0, 28), ("lots", 1, 28), ("actions", 2, 32), ("space", 0, 15), ("space", 1, 27)],
)
def test_a_jambo_scene_ends_with_the_gold_that_its_words_give(name, scene, gold):
    assert ending("jambo", name, scene)["players"][0]["gold"] == gold


def test_the_closer_loses_one_tie_and_the_learner_wins_the_other():
    results = [ending("jambo", "ending", scene)["result"] for scene in (0, 1)]
    assert [(result["scores"], result["winners"]) for result in results] == [([61, 61], [1]), ([63, 63], [0])]


def test_the_leader_who_gave_the_queen_least_is_out():
    result = ending("livingstone", "queen", 1)["result"]
    assert (result["winners"], result["eliminated"]) == ([0], [1])


def test_an_illegal_move_is_refused_in_the_engines_words():
    with pytest.raises(karibu.IllegalMove, match="tea"):
        attempt_scene(lessons("jambo")["trade"].scenes[0], ["sell tea+tea+tea"])


def test_a_step_with_a_wrong_move_in_it_is_not_played_at_all():
    scene = lessons("livingstone")["queen"].scenes[1]
    tried = attempt_scene(scene, ["coins 4", "donate 10", "end"], together=2)
    assert (tried.done, tried.mistake) == (True, None)
    auction = next(s for each in lessons("jambo").values() for s in each.scenes if "take silk" in str(s))
    opening = ["play traveling-merchant"]
    assert attempt_scene(auction, opening).line == ["take silk", "take silk"]
    tried = attempt_scene(auction, [*opening, "take silk", "take tea"], together=2)
    assert tried.mistake
    assert (tried.played, tried.frames) == (opening, attempt_scene(auction, opening).frames)


def test_a_button_that_does_more_than_the_scenes_last_move_is_explained():
    scene = next(s for each in lessons("livingstone").values() for s in each.scenes if "sell red" in str(s))
    tried = attempt_scene(scene, ["mine 4", "sell red", "sell clear"], together=2)
    assert (tried.played, tried.mistake["code"]) == (["mine 4"], "page-lesson-livingstone-wrong-clear-gem")
