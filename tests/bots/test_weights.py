"""The files that hold a net."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import karibu
from karibu.bots.net.weight_file import read

SHIPPED = Path(karibu.__file__).parent / "bots" / "weights"
# Weights of version 1, which every later release must still play.
SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_weights_of_version_1_play(name):
    view = karibu.new_game(name, seed=1).view(0)
    assert karibu.bot("strong", weights=SAMPLES / f"{name}-1.npz").choose(view) in view["legal_moves"]


def altered(path, **changes):
    with np.load(SAMPLES / "jambo-1.npz") as file:
        np.savez(path, **dict(file) | changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: None, "cannot be read: No such file"),
        (lambda path: path.write_bytes(pickle.dumps({})), "not a file of Karibu"),
        (lambda path: path.write_bytes((SHIPPED / "jambo.npz").read_bytes()[:5000]), "not a file of Karibu"),
        (lambda path: altered(path, version=3), "has version 3"),
        (lambda path: altered(path, version=2), "not a file of Karibu"),
        (lambda path: altered(path, last=np.array([{}])), "not a file of Karibu"),
        (lambda path: path.mkdir(), "cannot be read"),
        (lambda path: altered(path, game="chess"), "not a file of Karibu"),
        (lambda path: altered(path, version=np.inf), "not a file of Karibu"),
        (lambda path: altered(path, last=np.zeros(16, complex)), "not a file of Karibu"),
        (lambda path: altered(path, last=np.zeros(3)), "not a file of Karibu"),
        (lambda path: altered(path, last=np.full(16, np.nan)), "not a file of Karibu"),
        (lambda path: altered(path, last=np.zeros(3_000_000)), "more than 20 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    spoil(tmp_path / "net.npz")
    with pytest.raises(karibu.InvalidInput, match=cause):
        karibu.bot("master", weights=tmp_path / "net.npz")


def test_a_file_with_any_one_byte_changed_is_refused_or_reads_as_before(tmp_path):
    """The archive's directory is at its end, and the first member's header at its start."""
    whole, path = (SAMPLES / "livingstone-1.npz").read_bytes(), tmp_path / "net.npz"
    weights, refused = read(SAMPLES / "livingstone-1.npz")[1], 0
    for place in [*range(150), *range(150, len(whole) - 400, 997), *range(len(whole) - 400, len(whole))]:
        path.write_bytes(
            whole[:place] + bytes([whole[place] ^ (1, 0x40, 0xFF)[place % 3]]) + whole[place + 1 :]
        )
        try:
            np.testing.assert_equal(read(path), ("livingstone", weights))
        except karibu.InvalidInput as error:
            refused += error.code.startswith("weights-")
    assert refused > 200


def test_a_pickled_bot_needs_its_file_no_more(tmp_path):
    altered(path := tmp_path / "net.npz")
    pickled = pickle.dumps(karibu.bot("strong", weights=path))
    path.unlink()
    view = karibu.new_game("jambo", seed=1).view(0)
    assert pickle.loads(pickled).choose(view) in view["legal_moves"]
