"""A ledger of what was written tells kitgen's own files from a user's, and from edited ones."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec

from kitgen.files import write_files

PRINTED_LEDGER, KEPT = ".kitgen/printed.json", "kept"
PRINTED_SUFFIXES = (".pdf", ".svg")


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def digest_at(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None


def read_ledger(path: Path) -> dict[str, str]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except (OSError, ValueError):
        return {}


def _name_to_keep(folder: Path, name: str) -> str:
    path = Path(name)
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(kept for each in names if not (folder / (kept := f"{KEPT}/{each.as_posix()}")).exists())


def write_kit(folder: Path, contents: Mapping[str, bytes], remove: Sequence[str] = ()) -> dict[str, str]:
    """Write a kit, keeping a copy of any page in its way that is a user's work. Returns where each of those went."""
    before = read_ledger(folder / PRINTED_LEDGER)
    touched = [name for name in dict.fromkeys([*contents, *remove]) if name.endswith(PRINTED_SUFFIXES)]
    new = {name: digest(contents[name]) for name in touched if name in contents}
    kept = {
        name: _name_to_keep(folder, name)
        for name in touched
        if digest_at(folder / name) not in (None, before.get(name), new.get(name))
    }
    files = {copy: (folder / name).read_bytes() for name, copy in kept.items()} | dict(contents)
    after = {name: known for name, known in before.items() if name not in touched} | new
    if after != before:
        files[PRINTED_LEDGER] = msgspec.json.encode(after, order="sorted")
    write_files(folder, files, [folder / name for name in remove])
    return kept
