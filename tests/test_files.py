import os

import pytest

from kitgen.errors import KitgenError
from kitgen.files import slug, write_files


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("text", "name"),
    [("Grey Heron!", "grey-heron"), ("../../up", "up"), ("...", "kit"), ("NUL", "nul-kit"), ("a" * 99, "a" * 60)],
)
def test_slugs_are_safe_file_names(text, name):
    assert slug(text) == name


def test_files_are_replaced_and_removed_and_others_are_kept(tmp_path):
    write_files(tmp_path, {"a": b"old", "stale": b"old", "mine": b"mine"})
    write_files(tmp_path, {"a": b"new", "gm/b": b"new"}, remove=[tmp_path / "stale", tmp_path / "a"])
    assert contents(tmp_path) == {"a": b"new", "gm/b": b"new", "mine": b"mine"}


def test_a_folder_in_the_way_changes_nothing(tmp_path):
    write_files(tmp_path, {"a": b"old", "b/c": b"old"})
    with pytest.raises(KitgenError, match="is a folder"):
        write_files(tmp_path, {"a": b"new", "b": b"new"})
    assert contents(tmp_path) == {"a": b"old", "b/c": b"old"}


def test_a_full_disk_changes_nothing(tmp_path, monkeypatch):
    write_files(tmp_path, {"a": b"old", "b": b"old"})
    room = [None]

    def sync(file):
        if not room:
            raise OSError("No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(OSError, match="No space"):
        write_files(tmp_path, {"a": b"new", "b": b"new"})
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}
