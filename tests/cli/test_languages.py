"""The real command in Spanish and Italian."""

import plistlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from karibu.text.language import of_locale
from tests.cli.keyboard import lay_out, moves, prose, refusal, shown

NO_LOCALE = {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": ""}
NO_SUCH_GAME = {"en": "There is no game", "es": "No existe el juego", "it": "Il gioco «chess» non esiste"}


@pytest.mark.parametrize(
    ("arguments", "locale", "language"),
    [
        ("play chess", {"LANG": "es_MX.UTF-8"}, "es"),
        ("play chess", {"LANG": "es_ES.UTF-8", "LC_ALL": "it_CH.UTF-8"}, "it"),
        ("play chess", {"LANG": "de_DE.UTF-8", "LANGUAGE": "de:it:es"}, "it"),
        ("play chess", {"LANG": "de_DE.UTF-8"}, "en"),
        ("--lang it play chess", {"LANG": "es_ES.UTF-8"}, "it"),
        ("play chess --lang=es", {}, "es"),
    ],
)
def test_the_locale_chooses_the_language_unless_lang_does(arguments, locale, language):
    assert NO_SUCH_GAME[language] in refusal(*arguments.split(), **NO_LOCALE | locale)


def test_an_unknown_language_is_refused_with_the_known_ones():
    assert "en, es, it" in refusal("play", "--lang", "sw")


def test_the_researchers_tools_follow_the_language_too():
    assert "Indica de 2 a 16 bots" in refusal("arena", "jambo", "random", "--lang", "es")


@pytest.mark.slow
def test_moves_typed_in_any_language_make_the_same_record():
    turns = {
        "en": (["buy tea tea tea", "play wise man", "end", "quit"], "Your hand"),
        "es": (["comprar te te te", "jugar sabio", "terminar", "salir"], "Tu mano"),
        "it": (["compra tè tè tè", "gioca saggio", "fine", "esci"], "La tua mano"),
    }
    records = set()
    for language, (typing, heading) in turns.items():
        lay_out("jambo", {"hand": ["tea+tea+tea", "wise-man"]}, {"hand": []})
        assert heading in shown("play", "--resume", "game", "--lang", language, typing=typing)
        assert moves()[:3] == ["buy tea+tea+tea", "play wise-man", "end"]
        records.add(Path("game").read_text(encoding="utf-8"))
    assert len(records) == 1


@pytest.mark.parametrize("game", ["jambo", "livingstone"])
@pytest.mark.parametrize(
    ("language", "typing", "words"),
    [
        ("es", ["ayuda", "reglas", "cartas", "pista"], ["Qué es secreto", "tu probabilidad de ganar"]),
        (
            "it",
            ["aiuto", "regole", "carte", "suggerimento"],
            ["Che cosa è segreto", "probabilità di vincere"],
        ),
    ],
)
@pytest.mark.slow
def test_help_rules_cards_and_a_hint_hold_80_columns(game, language, typing, words):
    text = shown("play", game, "--seed", 1, "--bot", "random", "--lang", language, typing=typing)
    assert [phrase for phrase in words if phrase not in prose(text)] == []
    assert [line for line in text.splitlines() if len(line) > 80 and "karibu play" not in line] == []


@pytest.mark.parametrize(("variables", "language"), [({}, "es"), ({"LANG": "it_IT.UTF-8"}, "it")])
def test_windows_gives_its_own_language_unless_a_variable_does(variables, language, monkeypatch):
    mexican_spanish = 0x080A
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: mexican_spanish)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("karibu.text.language.sys", SimpleNamespace(platform="win32"))
    assert of_locale(variables) == language


def test_macos_gives_its_first_known_language_unless_a_variable_does(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("karibu.text.language.sys", SimpleNamespace(platform="darwin"))
    assert of_locale({}) == "en"
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": ["de-CH", "it-CH"]}, fmt=plistlib.FMT_BINARY))
    assert (of_locale({}), of_locale({"LANG": "es_ES.UTF-8"})) == ("it", "es")
