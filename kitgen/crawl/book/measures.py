"""Measured entries, recalled from the last printing unless they or something that they mention has changed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, TypeVar

import msgspec

from kitgen.crawl.book.blocks import Block
from kitgen.crawl.book.illustrations import Illustrator
from kitgen.crawl.book.paging import Page
from kitgen.crawl.book.paragraphs import Paragraph
from kitgen.crawl.book.places import Unit, units_of
from kitgen.crawl.book.setting import Setter
from kitgen.crawl.entries.model import Entry
from kitgen.crawl.model.marks import NAMES
from kitgen.press.commissions import Commissioned, fingerprint, memory, remembering

T = TypeVar("T")
A_NAME = re.compile(rb"\]\((?:%s):([^()/]*)[^()]*\)" % "|".join(NAMES).encode())
Pictures = dict[bytes, Commissioned]


class _Picture(Commissioned):
    """Only its key is saved. It is looked for only if it must be drawn."""

    def __init__(self, key: bytes, find: Callable[[bytes], Commissioned]) -> None:
        self.key, self._find = key, find

    def found(self) -> Commissioned:
        return self._find(self.key)


@dataclass
class _Block(Block):
    """With types that are exact enough to read it back by."""

    art: _Picture | None = None
    data: dict[str, bool | int | float | str | Paragraph | list[Paragraph] | None] = field(default_factory=dict)


@dataclass
class _Unit(Unit):
    pages: list[list[_Block]]  # type: ignore[assignment]
    grander: list[_Block] = field(default_factory=list)  # type: ignore[assignment]


@dataclass
class _Page(Page):
    blocks: list[_Block]  # type: ignore[assignment]


def _packed(measure: Callable[[], object]) -> tuple[bytes, Pictures]:
    pictures: Pictures = {}

    def key(picture: object) -> bytes:
        if not isinstance(picture, Commissioned):
            raise TypeError(f"{picture!r} cannot be saved")
        pictures[picture.key] = picture
        return picture.key

    with remembering():
        return msgspec.msgpack.encode(measure(), enc_hook=key), pictures


class Measures:
    def __init__(self, setter: Setter, art: Illustrator) -> None:
        self._setter, self._art = setter, art
        self._edition = fingerprint(setter.wording.campaign.settings, setter.frame)
        self._said = cache(self._said_of)

    def _said_of(self, mark: bytes, ref: bytes) -> bytes:
        """All that the wording adds to a name, wherever it is read."""
        wording = self._setter.wording
        hex = wording.campaign.by_label.get(ref.decode(errors="replace"))
        return msgspec.msgpack.encode((wording.spans("[" + mark.decode(errors="replace")), bool(hex and hex.place)))

    def _recalled(
        self,
        entries: Sequence[Entry],
        more: object,
        measure: Callable[[], T],
        kind: Any,
        at_hand: Sequence[object] = (),
    ) -> T:
        """What is new is read back as well, so that it is exactly as the next printing will find it."""
        packed, measured = msgspec.msgpack.encode(entries), cache(lambda: _packed(measure))
        names = [self._said(mark[0], mark[1]) for mark in A_NAME.finditer(packed)]

        def find(key: bytes) -> Commissioned:
            known = (each for each in at_hand if isinstance(each, Commissioned) and each.key == key)
            return next(known, None) or measured()[1][key]

        try:
            content = memory.get()(fingerprint(self._edition, packed, names, more), lambda: measured()[0])
            found: T = msgspec.msgpack.decode(content, type=kind, dec_hook=lambda _, key: _Picture(key, find))
        except (TypeError, msgspec.ValidationError):  # Such as a picture of the GM's own.
            return measure()
        return found

    def wild(self, entry: Entry) -> Block:
        return self._recalled([entry], "wild", lambda: self._setter.wild(entry), _Block)

    def units(self, entry: Entry, thrift: float = 0, closing: list[Block] | None = None) -> list[Unit]:
        art, hex = self._art, entry.hex
        assert hex
        pictures = [art.scene(hex), *(art.plan(hex, level) for level in art.plan_levels(hex))]
        pictures += [art.town(hex, art.landmarks(entry))] if hex.settlement else []
        measure = partial(units_of, self._setter, art, entry, thrift, closing)
        return self._recalled([entry], (thrift, pictures, closing), measure, list[_Unit], pictures)

    def chapter(
        self, entries: Sequence[Entry], more: object, measure: Callable[[], tuple[list[Page], list[Block]]]
    ) -> tuple[list[Page], list[Block]]:
        """Its pages, and the blocks that are left over. `more` is all else that they depend on."""
        return self._recalled(entries, more, measure, tuple[list[_Page], list[_Block]])
