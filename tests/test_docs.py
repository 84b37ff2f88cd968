"""The examples in the README and the docs run, and the reference pages leave nothing out."""

import doctest
import re
from pathlib import Path

import pytest

import karibu
from karibu.games.registry import RULEBOOKS
from tests.engine.subjects import decisions

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in text_of(page)], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KARIBU_DATA", str(tmp_path))
    # A closing fence would be taken for an example's output.
    text = re.sub(r"(?m)^ *```.*$", "", text_of(page))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted
    assert not outcome.failed


def unmentioned(names, *pages):
    text = "".join(text_of(ROOT / "docs" / page) for page in pages)
    return sorted(name for name in names if not re.search(f"`{re.escape(name)}[`(]", text))


def test_the_api_page_has_every_public_name():
    members = [name for name in dir(karibu.new_game("jambo")) if not name.startswith("_")]
    assert unmentioned([*karibu.__all__, *members], "api.md") == []


@pytest.mark.parametrize("name", RULEBOOKS)
def test_a_games_pages_have_every_card_key_step_and_event(name):
    rules, shapes = RULEBOOKS[name].full_rules("standard"), RULEBOOKS[name].narrator.shapes
    names = {*rules, *rules["cards"], *shapes, *(key for keys in shapes.values() for key in keys)}
    for game in decisions(name, 10):
        for table in (game.position(), game.view(0)):
            pending = table.get("pending") or {}
            names |= {*table, *table["players"][0], *table["known"], *pending, pending.get("step", "game")}
    in_every_game = {"audience", "seat", "to_move", "legal_moves", "result"}
    assert unmentioned(names - in_every_game, f"{name}.md", f"{name}-data.md") == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.is_file(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(target))
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    index = text_of(ROOT / "README.md")
    assert [page.name for page in PAGES[1:] if f"]({page.relative_to(ROOT).as_posix()})" not in index] == []


def test_every_page_that_the_code_or_a_message_names_is_there():
    sources = [path for kind in ("py", "ftl", "toml") for path in ROOT.glob(f"src/karibu/**/*.{kind}")]
    named = {page for path in sources for page in re.findall(r"docs/[\w-]+\.md", text_of(path))}
    assert named
    assert [page for page in sorted(named) if not (ROOT / page).is_file()] == []
