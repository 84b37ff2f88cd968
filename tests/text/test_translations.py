"""Every language has English's messages, with the same values and cases, and all of them can be worded."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from karibu.text import say
from karibu.text.catalogue import FOLDER
from karibu.text.language import ENGLISH, LANGUAGES, speaking
from karibu.text.wording import event_text, numeral

PAGE_LANGUAGES = Path(__file__).parents[2] / "web" / "src" / "text" / "languages"
TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# Whether the reader is the one who is spoken of, or among them.
PERSONS = {"you", "who"}


@cache
def entries(language):
    return {
        path.name: parse(path.read_text(encoding="utf-8")).body for path in (FOLDER / language).glob("*.ftl")
    }


@cache
def messages(language):
    everything = [entry for body in entries(language).values() for entry in body]
    return {entry.id.name: entry for entry in everything if isinstance(entry, ast.Message)}


@dataclass
class Needs(Visitor):
    """The values that a message reads, with those of the messages that it quotes, and the cases it tells."""

    language: str
    values: set = field(default_factory=set)
    cases: set = field(default_factory=set)

    def visit_VariableReference(self, node):  # noqa: N802
        self.values.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(messages(self.language)[node.id.name].value)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = [variant.key for variant in node.variants]
        names = [key.name if isinstance(key, ast.Identifier) else int(key.value) for key in keys]
        self.cases |= {(node.selector.id.name, name) for name in names}
        self.generic_visit(node)


def needs(language, name):
    found = Needs(language)
    found.visit(messages(language)[name].value)
    return found


def meaning(language, name):
    """What a message needs, less what a language's grammar may add: articles, plurals, and "you"."""
    found = needs(language, name)
    values = {value.removeprefix("the-") for value in found.values} - PERSONS
    cases = {(value, key) for value, key in found.cases if value not in PERSONS and key not in {*PLURALS, 1}}
    return values, cases


def test_the_terminal_and_the_page_have_every_language():
    assert {path.parent.name for path in FOLDER.glob("*/*.ftl")} == set(LANGUAGES)
    assert {path.stem for path in PAGE_LANGUAGES.glob("*.ts")} == set(LANGUAGES)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_file_has_just_the_english_messages(language):
    def placed(language):
        return {
            (file, entry.id.name)
            for file, body in entries(language).items()
            for entry in body
            if isinstance(entry, ast.Message) and file != "grammar.ftl"
        }

    assert placed(language) == placed(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_message_has_the_english_placeholders_and_cases(language):
    differing = {
        name: (meaning(language, name), meaning(ENGLISH, name))
        for name in messages(ENGLISH)
        if meaning(language, name) != meaning(ENGLISH, name)
    }
    assert differing == {}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_you_stands_only_for_a_value_of_the_message(language):
    for name in messages(ENGLISH):
        found = needs(language, name)
        assert {key for value, key in found.cases if value == "you"} <= {*found.values, "other"}, name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_case_of_every_message_is_worded_without_an_error(language):
    bundle = FluentBundle([language], use_isolating=False)
    for file, body in entries(language).items():
        assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == [], file
        bundle.add_resource(FluentResource((FOLDER / language / file).read_text(encoding="utf-8")))
    for name in messages(language):
        found = needs(language, name)
        for value, key in [("you", "none"), *found.cases]:
            values = dict.fromkeys(found.values, 2) | {value: {"one": 1, "other": 2}.get(key, key)}
            text, problems = bundle.format_pattern(bundle.get_message(name).value, values)
            assert (bool(text), problems) == (True, []), name


@pytest.mark.parametrize(
    ("language", "player", "event", "text"),
    [
        ("es", "Ada", {"code": "pay", "gold": 1}, "Ada ha pagado 1 moneda."),
        ("es", "Tú", {"code": "pay", "gold": 2}, "Has pagado 2 monedas."),
        ("es", "Ada", {"code": "play", "card": "hyena"}, "Ada ha jugado la Hiena."),
        ("es", "Ada", {"code": "use", "card": "drums"}, "Ada ha usado los Tambores."),
        ("es", "Ada", {"code": "take-wares", "wares": {"hides": 1, "trinkets": 2}}, "1 piel y 2 joyas."),
        ("it", "Ada", {"code": "pay", "gold": 1}, "Ada ha pagato 1 moneta."),
        ("it", "Tu", {"code": "pay", "gold": 2}, "Hai pagato 2 monete."),
        ("it", "Ada", {"code": "play", "card": "shaman"}, "Ada ha giocato lo Sciamano."),
        ("it", "Ada", {"code": "play", "card": "elephant"}, "Ada ha giocato l\u2019Elefante."),
        ("it", "Ada", {"code": "use", "card": "weapons"}, "Ada ha usato le Armi."),
    ],
)
def test_persons_plurals_and_articles_agree(language, player, event, text):
    assert event_text("jambo", event, player, language).endswith(text)


@pytest.mark.parametrize(
    ("language", "code", "values", "text"),
    [
        ("es", "livingstone-pieces-blue", {"count": 2}, "2 gemas azules"),
        ("es", "jambo-prompt-bid", {"bid": 3}, "Subasta: tu rival ofrece 3."),
        ("es", "terminal-livingstone-note-mine", {"coins": 2.5}, "~2,5"),
        ("it", "livingstone-pieces-white", {"count": 2}, "2 pietre bianche"),
        ("it", "livingstone-move-mine", {"die": 1}, "Scava con l\u20191"),
        ("it", "livingstone-move-mine", {"die": 4}, "Scava con il 4"),
    ],
)
def test_numbers_are_worded_as_the_language_does(language, code, values, text):
    assert say(code, values, language).startswith(text)


@pytest.mark.parametrize(("language", "text"), [("en", "12,345.7"), ("es", "12.345,7"), ("it", "12.345,7")])
def test_a_tables_figures_have_the_languages_marks(language, text):
    with speaking(language):
        assert numeral(12345.67, ",.1f") == text
