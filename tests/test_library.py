"""The calls at the top of the package that no other test is about."""

import pytest

import karibu
from karibu.games.registry import RULEBOOKS
from tests.lab.arena.rogues import First


def test_a_prompt_completes_every_public_name():
    assert set(karibu.__all__) <= set(dir(karibu))


def test_a_bot_reads_every_value_from_its_view():
    view = karibu.new_game("livingstone", rules={"gem_prices": {"red": 8}}).view(0)
    rules = karibu.full_rules(view)
    assert rules["gem_prices"] == {"clear": 1, "blue": 3, "red": 8}
    assert rules["row_bonuses"] == [12, 10, 8, 6, 4, 2]
    rules["row_bonuses"].clear()
    assert karibu.full_rules(view)["row_bonuses"] == [12, 10, 8, 6, 4, 2]


@pytest.mark.parametrize("name", RULEBOOKS)
def test_the_full_rules_start_the_same_game(name):
    for preset in RULEBOOKS[name].presets:
        game = karibu.new_game(name, seed=1, rules=preset)
        assert (
            karibu.new_game(name, seed=1, rules=karibu.full_rules(game.view(0))).position() == game.position()
        )


def test_the_arena_takes_a_class_as_it_takes_its_name():
    def figures(bot):
        report = karibu.arena("livingstone", [bot, "random"], games=2, seed=1, in_process=True)
        return [(each["name"], each["mean_score"], each["decisions"]) for each in report["bots"]]

    assert figures(First) == figures("tests.lab.arena.rogues:First")


def test_the_arena_says_why_it_cannot_use_a_class():
    class Local(First):
        pass

    for bot, jobs, cause in [
        (Local, 1, "top level"),
        (First(), 1, "classes"),
        ("__main__:Bot", 2, "Leave out jobs"),
    ]:
        with pytest.raises(karibu.InvalidInput, match=cause):
            karibu.arena("jambo", [bot, "random"], jobs=jobs)
