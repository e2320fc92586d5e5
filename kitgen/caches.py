"""Files that only save time. One that is missing, damaged or made from something else counts for nothing."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import TypeVar

import msgspec

from kitgen.errors import KitgenError
from kitgen.files import write_files
from kitgen.ledgers import LARGEST_FILE

T = TypeVar("T")
CHECKSUM, LARGEST_CACHE = 32, 5 * LARGEST_FILE
MSGPACK_LIST = b"\xdd"
SOURCES = {"kitgen": (".py",), "kitgen.templates": (".html", ".css"), "kitgen.tables": (".toml",)}


def digest_of_folder(folder: str, endings: tuple[str, ...]) -> bytes:
    digest = sha256()
    for inner, within, names in os.walk(folder):
        within[:] = sorted(set(within) - {"__pycache__"})
        for name in sorted(name for name in names if name.endswith(endings)):
            with open(f"{inner}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(name.encode() + file.read())
    return digest.digest()


@cache
def this_kitgen() -> bytes:
    """Its code, templates and games' numbers, which can change without a new version number."""
    return b"".join(digest_of_folder(str(files(package)), endings) for package, endings in SOURCES.items())


def _sealed(parts: Iterable[bytes], origin: bytes) -> Iterator[bytes]:
    checksum = sha256(origin)
    for part in parts:
        checksum.update(part)
        yield part
    yield checksum.digest()


def packed(thing: object, origin: bytes) -> bytes:
    """`origin` stands for all that it was made from."""
    return b"".join(_sealed([msgspec.msgpack.encode(thing)], origin))


def packed_in_turn(things: Sequence[object], origin: bytes) -> Iterator[bytes]:
    """A list that is too large to copy lightly."""
    return _sealed(chain([MSGPACK_LIST + len(things).to_bytes(4)], map(msgspec.msgpack.encode, things)), origin)


def unpacked(path: Path, origin: bytes, kind: type[T]) -> T | None:
    with suppress(OSError, msgspec.DecodeError):
        if path.is_file() and path.stat().st_size <= LARGEST_CACHE:
            saved = memoryview(path.read_bytes())
            (checksum := sha256(origin)).update(saved[:-CHECKSUM])
            if saved[-CHECKSUM:] == checksum.digest():
                return msgspec.msgpack.decode(saved[:-CHECKSUM], type=kind)
    return None


def folder_beside(bundled: Path) -> Path | None:
    """For what is worked out from kitgen's own files, where Python keeps its own. None if it cannot be written."""
    with suppress(OSError):
        (folder := bundled / "__pycache__").mkdir(exist_ok=True)
        return folder if os.access(folder, os.W_OK) else None
    return None


def keep(folder: Path | None, name: str, thing: object, origin: bytes) -> None:
    """In a `folder_beside`, if it can be."""
    if folder:
        with suppress(OSError, KitgenError):
            write_files(folder, {name: packed(thing, origin)})
