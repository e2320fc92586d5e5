"""Layouts and art kept beside a kit, so that a small edit lays out and draws only what it changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from kitgen.caches import packed_in_turn, this_kitgen, unpacked
from kitgen.draw.drawing import Drawing
from kitgen.press import workers
from kitgen.press.commissions import Commission, Drawn, carry_out, draw_all, fingerprint
from kitgen.press.engraving import Engraving, engraved, line_key
from kitgen.press.jobs import Job, Layout
from kitgen.press.lettering import letter
from kitgen.press.pieces import Key, Piece, Pieces

LAYOUTS = ".kitgen/layouts"
IN_A_BATCH = 100


class _SavedPiece(Piece):
    """Its stream stays where it was read, since copying a book's takes a while."""

    stream: memoryview | None = None  # type: ignore[assignment]


class Saved(msgspec.Struct):
    notes: dict[Key, bytes] = {}
    """Layouts, and whatever else is recalled, by the fingerprint of what they were made from."""
    pieces: Mapping[Key, _SavedPiece] = {}


def _batches(field: str, keys: Iterable[Key], values: Mapping[Key, object]) -> Iterator[dict[str, object]]:
    """Each is read back as a Saved."""
    order = sorted(keys)
    for start in range(0, len(order), IN_A_BATCH):
        yield {field: {key: values[key] for key in order[start : start + IN_A_BATCH]}}


class Workshop:
    """Has each piece of work done once, or recalls it from the last printing in `kit`."""

    def __init__(self, kit: Path | None = None) -> None:
        self.is_kept = bool(kit)
        self._notes: dict[Key, bytes] = {}
        self._pieces: Pieces = {}
        for batch in (kit and unpacked(kit / LAYOUTS, this_kitgen(), list[Saved])) or ():
            self._notes |= batch.notes
            self._pieces |= batch.pieces
        self._used_notes: set[Key] = set()
        self._used_pieces: set[Key] = set()
        self.is_reprint = bool(self._notes)
        self._layouts: dict[Key, Future[bytes]] = {}
        self._apart: dict[Key, Future[Drawn]] = {}
        self._pictures: dict[Key, Future[Engraving]] = {}

    def noted(self, key: Key) -> bytes | None:
        if key in self._apart:
            self._take_drawn(self._apart[key])
        if key in self._notes:
            self._used_notes.add(key)
        return self._notes.get(key)

    def note(self, key: Key, content: bytes) -> bytes:
        self._used_notes.add(key)
        return self._notes.setdefault(key, content)

    def keep(self, pieces: Iterable[Key]) -> None:
        """Those that a note mentions."""
        self._used_pieces.update(pieces)

    def recall(self, key: Key, make: Callable[[], bytes]) -> bytes:
        return self.noted(key) or self.note(key, make())

    def draw_apart(self, promised: Sequence[object], plates: Callable[[], Sequence[Drawing]]) -> None:
        """A worker starts on them, unless they are known. Recalling anything by the `promised` facts waits for it."""
        keys = [fingerprint(facts) for facts in promised]
        if self._notes.keys().isdisjoint(keys):
            self._apart |= dict.fromkeys(keys, workers.submit_soon(partial(draw_all, plates)))

    def _take_drawn(self, job: Future[Drawn]) -> None:
        self._apart = {key: other for key, other in self._apart.items() if other is not job}
        notes, engravings = job.result()
        self._notes |= notes
        for key, engraving in engravings.items():
            self._pieces[key] = self._pieces[self._take(engraving)]

    def lay_out(self, job: Job, is_kept: bool = True) -> Callable[[], Layout]:
        """Sets a worker going, and gives the means to wait for it."""
        key = fingerprint(job.html, job.size, job.styles, job.forms, job.enlarge)
        if key not in self._notes and key not in self._layouts:
            self._layouts[key] = workers.submit(partial(workers.lay_out, job))
        return partial(self._layout, key, is_kept)

    def _layout(self, key: Key, is_kept: bool) -> Layout:
        if job := self._layouts.pop(key, None):
            layout = Layout.unpacked(job.result())
            self._pieces |= layout.pieces
            self._notes[key] = Layout(layout.pages, layout.problems).packed()
        layout = Layout.unpacked(self._notes[key])
        if is_kept:
            self._used_notes.add(key)
            self.keep(page.text for page in layout.pages)
        return layout

    def draw(self, drawing: Drawing) -> Key:
        """A commission may not be finished until its piece is asked for."""
        if not isinstance(drawing, Commission):
            key = self._take(engraved(drawing, self._ordered))
        elif (key := drawing.key) not in self._pieces and key not in self._pictures:
            if drawing.facts is None:
                self._pictures[key] = workers.submit(partial(carry_out, drawing.draw))
                self._pictures[key].add_done_callback(self._share)
            else:
                self._pieces[key] = self._pieces[self._take(carry_out(drawing.draw))]
        self._used_pieces.add(key)
        return key

    def _ordered(self, drawing: Drawing) -> Key | None:
        return self.draw(drawing) if isinstance(drawing, Commission) else None

    def _share(self, picture: Future[Engraving]) -> None:
        """Most of a picture is trees and clouds that others have too, and one copy of each is enough."""
        if not (picture.cancelled() or picture.exception()):
            for key, piece in (pieces := picture.result().pieces).items():
                pieces[key] = self._pieces.setdefault(key, piece)

    def _take(self, engraving: Engraving) -> Key:
        self._pieces |= engraving.pieces
        for line in engraving.lines:
            if line_key(line) not in self._pieces:
                self._pieces |= letter(line)
        return engraving.key

    def piece(self, key: Key) -> Piece:
        if picture := self._pictures.pop(key, None):
            self._pieces[key] = self._pieces[self._take(picture.result())]
        self._used_pieces.add(key)
        return self._pieces[key]

    def saved(self) -> Iterator[bytes]:
        """Only what this printing used, so it does not grow from one edit to the next."""
        pieces: Pieces = {}
        waiting = list(self._used_pieces)
        while waiting:
            if (key := waiting.pop()) not in pieces and (key in self._pieces or key in self._pictures):
                pieces[key] = self.piece(key)
                waiting += pieces[key].refs
        batches = [*_batches("notes", self._used_notes, self._notes), *_batches("pieces", pieces, pieces)]
        return packed_in_turn(batches, this_kitgen())

    def cancel(self) -> None:
        futures: list[Future[Any]] = [*self._layouts.values(), *self._apart.values(), *self._pictures.values()]
        for future in futures:
            future.cancel()
