"""Every message that the engine can raise or emit is in the catalogue, and can be worded."""

import ast
import re
from pathlib import Path

import pytest

import karibu
from karibu.games.jambo.cards import CARD_NAMES
from karibu.games.jambo.effects import effect_of, has_effect
from karibu.games.jambo.steps import FIRST_OWN_STEP, STEP_NAMES
from karibu.games.registry import RULEBOOKS
from karibu.text import say
from karibu.text.wording import card_name, event_text

PACKAGE = Path(karibu.__file__).parent
# A value for each key that is not a number.
EXAMPLES = {
    "jambo": {"card": "well", "borrowed": "well", "ware": "tea", "given": "salt", "wares": {"tea": 2}}
    | {"cards": ["well", "ape"], "option": "draw"},
    "livingstone": {"card": "market", "stone": "red", "stones": {"red": 2}, "dice": [1, 2]},
}
# All that a refusal may tell its message.
FIGURES = {
    "jambo": "card gold price fee cost wanted free wares least typed choices needed",
    "livingstone": "card coins last die row dice price stone",
}


def nodes(pattern, kind):
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in sorted(PACKAGE.glob(pattern))]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def texts(node):
    """The strings that an expression can come to."""
    if isinstance(node, ast.IfExp):
        return texts(node.body) + texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls(pattern, *names):
    found = [call for call in nodes(pattern, ast.Call) if call.args]
    return [call for call in found if ast.unparse(call.func).rpartition(".")[2] in names]


def values(game, keys):
    return {key: EXAMPLES.get(game, {}).get(key, 2) for key in keys}


def test_every_error_is_worded_by_the_values_that_it_is_raised_with():
    worded = set()
    for pattern in ("games/*.py", "engine/*.py", *(f"games/{game}/*.py" for game in RULEBOOKS)):
        for call in calls(pattern, "InvalidInput", "IllegalMove", "error", "unknown"):
            keys = [keyword.arg for keyword in call.keywords]
            if ast.unparse(call.func) == "unknown":
                keys = ["where", "typed", "meant", "known"]
            for code in texts(call.args[0]):
                assert say(code, dict.fromkeys(keys, 2))
                worded.add(code)
    assert len(worded) > 40


@pytest.mark.parametrize(
    "code", ["not-this-number", "not-in-range", "not-at-least", "wrong-length", "length-not-in-range"]
)
def test_the_errors_that_are_picked_by_their_bounds_are_worded(code):
    assert say(code, {"where": "x", "least": 2, "most": 5, "found": 1}).startswith("x must")


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_reason_for_a_refusal_is_worded(game):
    judges = [node for node in nodes(f"games/{game}/*.py", ast.FunctionDef) if "why_not" in node.name]
    returns = [node for judge in judges for node in ast.walk(judge) if isinstance(node, ast.Return)]
    reasons = {reason for node in returns for reason in texts(node.value)}
    assert len(reasons) >= 20
    for reason in reasons:
        assert say(f"{game}-{reason}", values(game, FIGURES[game].split())).endswith(".")


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_event_has_a_shape_and_is_worded_with_its_secret_and_without(game):
    shapes = RULEBOOKS[game].narrator.shapes
    assert {code for call in calls(f"games/{game}/*.py", "note") for code in texts(call.args[0])} == set(
        shapes
    )
    assert RULEBOOKS[game].narrator.revealing <= set(shapes)
    for code, keys in shapes.items():
        event = values(game, keys) | {"code": code, "count": 2}
        told = event_text(game, event, "Ada")
        assert told.endswith(".")
        if "audience" in keys and code != "reveal":
            del event[keys[0]]
            assert event_text(game, event, "Ada") != told


def test_every_choice_in_jambo_has_a_prompt():
    prompts = STEP_NAMES[:FIRST_OWN_STEP]
    for card, name in enumerate(CARD_NAMES):
        if has_effect(card):
            prompts += [f"{name}-{STEP_NAMES[step]}" for step in effect_of(card).steps()]
    for prompt in prompts:
        assert say(f"jambo-prompt-{prompt}", values("jambo", ["card", "bid", "amount", "borrowed", "ware"]))


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_card_and_preset_has_a_name_and_every_card_but_a_lot_an_effect(game):
    for card in RULEBOOKS[game].full_rules("standard")["cards"]:
        assert card_name(game, card).lower().replace(" ", "-") in (card, "-".join(card.split("-")[::-1]))
        assert "+" in card or card == "all-six" or say(f"{game}-effect-{card}").endswith(".")
    assert all(say(f"{game}-preset-{preset}") for preset in RULEBOOKS[game].presets)


def test_no_id_is_given_twice_in_a_language():
    for language in {path.parent for path in PACKAGE.glob("text/*/*.ftl")}:
        text = "\n".join(path.read_text(encoding="utf-8") for path in language.glob("*.ftl"))
        ids = re.findall(r"(?m)^([a-z][\w-]*) *=", text)
        assert [name for name in set(ids) if ids.count(name) > 1] == []
