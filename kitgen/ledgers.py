"""A ledger of what was written tells kitgen's own files from a user's, and from edited ones."""

import os
from codecs import BOM_UTF8
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from kitgen.errors import KitgenError
from kitgen.files import CAMPAIGN, HIDDEN, Content, at_once, refuse_links, write_files

PRINTED_LEDGER, KEPT = f"{HIDDEN}/printed.json", "kept"
LARGEST_FILE = 200_000_000
T = TypeVar("T")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def digest_at(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb", buffering=0) as file:
        return file_digest(file, sha256).hexdigest()


def read_or(path: Path, default: T, kind: Any = None) -> T:
    """JSON of the default's type, from a file that kitgen can do without if it is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
        if path.is_file() and path.stat().st_size <= LARGEST_FILE:
            found: T = msgspec.json.decode(path.read_bytes().removeprefix(BOM_UTF8), type=kind or type(default))
            return found
    return default


def read_ledger(path: Path) -> dict[str, str]:
    return read_or(path, {}, dict[str, str])


def add_to_ledger(folder: Path, name: str, entries: Mapping[str, str]) -> None:
    """For a ledger that lies apart from its files. They are written already, so a failure here is not the command's."""
    with suppress(OSError, UnicodeError, KitgenError):
        write_files(folder, {name: msgspec.json.encode({**read_ledger(folder / name), **entries})})


def _name_to_keep(folder: Path, name: str) -> str:
    path = Path(name)
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(kept for each in names if not os.path.lexists(folder / (kept := f"{KEPT}/{each.as_posix()}")))


def write_kit(
    folder: Path,
    contents: Mapping[str, Content],
    remove: Sequence[str] = (),
    *,
    apart: Path | None = None,
    is_lone: bool = False,
) -> dict[str, str]:
    """Write and remove files, all or nothing, keeping a copy of any that is a user's work. Returns where those went.

    Lone files go among a user's own, where a hidden folder would be litter, so their ledger is the file `apart`.
    Only a hidden file may be given in parts.
    """
    # A campaign is meant to be edited, and is read before it is written.
    touched = [name for name in (*contents, *remove) if name != CAMPAIGN and not name.startswith(f"{HIDDEN}/")]
    refuse_links(folder, touched)
    before, elsewhere = read_ledger(folder / PRINTED_LEDGER), read_ledger(apart) if apart else {}
    new = at_once(lambda name: digest(cast(bytes, contents[name])), [name for name in contents if name in touched])
    found = at_once(lambda name: digest_at(folder / name), dict.fromkeys(touched))
    kept = {
        name: _name_to_keep(folder, name)
        for name in dict.fromkeys(touched)
        if found[name] not in (None, before.get(name), elsewhere.get(name), new.get(name))
    }
    files = {**{copy: (folder / name).read_bytes() for name, copy in kept.items()}, **contents}
    after = {name: known for name, known in before.items() if name not in touched} | new
    if after != before and not is_lone:
        files[PRINTED_LEDGER] = msgspec.json.encode(after, order="sorted")
    same = {name for name in new if found[name] == new[name]}  # They keep their dates, so one can see what changed.
    write_files(
        folder,
        {name: content for name, content in files.items() if name not in same},
        [name for name in remove if name not in same],
    )
    if is_lone and apart:
        add_to_ledger(apart.parent, apart.name, new)
    return kept
