"""A file is replaced whole or not at all."""

import errno
import os
import resource
from pathlib import Path

import pytest

from karibu.files import CannotWrite, remove_drafts, replace_file


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "kept"
    path.write_bytes(b"old")
    return path


def test_a_write_that_is_cut_short_keeps_the_old_file_and_names_the_cause(file):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        with pytest.raises(CannotWrite) as refusal:
            replace_file(file, b"x" * 5000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert str(refusal.value) == f"Cannot save to {file}: File too large."
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old"]


def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(file):
    file.chmod(0o600)
    link = file.with_name("link")
    link.symlink_to(file)
    replace_file(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_the_longest_name_is_written_and_a_longer_one_is_refused(tmp_path):
    replace_file(tmp_path / ("n" * 255), b"new")
    with pytest.raises(CannotWrite, match="File name too long"):
        replace_file(tmp_path / ("n" * 256), b"new")


def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(CannotWrite, match="not an ordinary file"):
        replace_file(tmp_path / "pipe", b"new")


def hold_new_files(monkeypatch, times):
    """As a virus scanner does on Windows."""
    refusals, replace = iter(range(times)), Path.replace

    def held(draft, target):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)


def test_a_file_that_is_held_for_a_moment_is_replaced(file, monkeypatch):
    hold_new_files(monkeypatch, 3)
    replace_file(file, b"new")
    assert file.read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(file, monkeypatch):
    hold_new_files(monkeypatch, 100)
    with pytest.raises(CannotWrite, match="Permission denied"):
        replace_file(file, b"new")
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old"]


def test_only_that_files_drafts_are_removed(file, monkeypatch):
    # Without the rename, each write leaves its draft as a killed writer would.
    monkeypatch.setattr(Path, "replace", lambda *_: None)
    replace_file(file, b"mine")
    replace_file(file.with_name("other"), b"theirs")
    remove_drafts(file)
    assert sorted(path.read_bytes() for path in file.parent.iterdir()) == [b"old", b"theirs"]


@pytest.mark.parametrize("length", [2390, 2400, 2499, 2800, 100_000])
def test_a_path_of_any_length_is_named_in_the_refusal(length):
    with pytest.raises(CannotWrite) as refusal:
        replace_file(Path("n" * length), b"new")
    assert str(refusal.value).endswith("nnn: File name too long.")
