import importlib
import subprocess
import sys
from dataclasses import replace

import pytest

import karibu
from karibu.adapters.environment import checked_render_mode
from karibu.adapters.spaces import Spaces
from karibu.games.registry import MANIFESTS


@pytest.mark.parametrize(
    ("adapter", "library", "extra"),
    [
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("gymnasium", "gymnasium", "pettingzoo"),
        ("openspiel", "pyspiel", "openspiel"),
        ("ismcts", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_gets_a_line_that_says_how_to_add_it(adapter, library, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"karibu.adapters.{adapter}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=rf'^[^\n]*pip install "\.\[{extra}\]"\.$'):
        importlib.import_module(f"karibu.adapters.{adapter}")


def test_only_pixels_need_pillow(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert checked_render_mode("ansi") == "ansi"
    with pytest.raises(ModuleNotFoundError, match=r'pip install "\.\[pettingzoo\]"'):
        checked_render_mode("rgb_array")


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("karibu", {"numpy", "karibu.adapters"}),
        ("karibu.adapters.pettingzoo", {"pyspiel", "PIL"}),
        ("karibu.adapters.openspiel", {"gymnasium", "pettingzoo"}),
    ],
)
def test_an_import_loads_no_library_that_it_can_do_without(module, unwanted):
    command = [sys.executable, "-c", f"import sys, {module}; print(*sys.modules)"]
    loaded = set(subprocess.check_output(command, text=True, timeout=120).split())
    assert module in loaded
    assert not loaded & unwanted


def test_a_game_that_has_no_adapters_is_refused_in_words(monkeypatch):
    monkeypatch.setitem(MANIFESTS, "jambo", replace(MANIFESTS["jambo"], codec=None))
    with pytest.raises(karibu.InvalidInput, match="has no adapters"):
        Spaces("jambo")
