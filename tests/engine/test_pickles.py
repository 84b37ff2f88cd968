"""Games that a release pickled. The samples are never made again."""

import json
import pickle
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "pickle-1.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_pickle_opens_and_goes_on_with_its_own_chance(name):
    game = pickle.loads((SAMPLES / f"pickle-1-{name}.pickle").read_bytes())
    assert game.record() == EXPECTED[name]["record"]
    game.playout(limit=40)
    assert game.record() == EXPECTED[name]["record_40_random_moves_later"]
