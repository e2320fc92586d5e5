"""Laid-out pages become one PDF, with their art, running heads, links and bookmarks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydyf import Array

from kitgen.press import furniture
from kitgen.press.assembly import Assembly, duplex
from kitgen.press.booklet import sides_of
from kitgen.press.bookmarks import add_bookmarks
from kitgen.press.documents import Document, Plate, Size
from kitgen.press.engraving import transform
from kitgen.press.fields import Form
from kitgen.press.furniture import PAGE_OF
from kitgen.press.jobs import Box
from kitgen.press.overlays import Overlays
from kitgen.press.pagination import Page, destinations
from kitgen.press.pieces import Key
from kitgen.press.reuse import Workshop

HEX_SIZE = "/KitgenHexSize"


class Leaf(NamedTuple):
    """All that is printed on a page."""

    size: Size
    shift: float
    """Parts are laid out before their page numbers are known, so the gutter is added here."""
    text: Key
    layers: dict[str, Key]
    """What is drawn over the text."""

    def forms(self, prefix: str = "") -> dict[str, Key]:
        return {prefix + name: key for name, key in {"Text": self.text, **self.layers}.items() if key}

    def steps(self, prefix: str = "") -> str:
        text, layers = f" /{prefix}Text Do" * bool(self.text), "".join(f" /{prefix}{name} Do" for name in self.layers)
        return f"q {transform((1, 0, 0, 1, self.shift, 0))}{text} {transform((1, 0, 0, -1, 0, self.size[1]))}{layers} Q"


class Binder:
    def __init__(self, document: Document, pages: list[Page], workshop: Workshop) -> None:
        self.document, self.pages, self.workshop = document, pages, workshop
        self.destinations = destinations(pages)
        overlays = Overlays(document, self.destinations)
        self.leaves = [self._leaf(page, number, overlays) for number, page in enumerate(pages, 1)]

    def _leaf(self, page: Page, number: int, overlays: Overlays) -> Leaf:
        is_mirrored = self.document.bound and not page.section.bare
        shift = furniture.GUTTER_SHIFT * (1 if number % 2 else -1) * is_mirrored
        layers = {"Art": page.marks.art} if page.marks.art else {}
        layers |= {name: self.workshop.draw(drawing) for name, drawing in overlays.of(page, number).items()}
        return Leaf(page.section.size or self.document.size, shift, page.marks.text, layers)

    def _destination(self, sheets: list[Any], number: int, top: float) -> bytes:
        return b"[%s/XYZ 0 %d 0]" % (sheets[number - 1].reference, round(self.leaves[number - 1].size[1] - top))

    def _add_links_and_fields(self, file: Assembly, sheets: list[Any]) -> None:
        form = Form(file)
        places = {name: self._destination(sheets, *place) for name, place in self.destinations.items()}
        for page, leaf, sheet in zip(self.pages, self.leaves, sheets, strict=True):
            notes = [
                file.add(b"<</Subtype/Link/Border[0 0 0]/Dest%s/Rect%s>>" % (place, _rectangle(box, leaf)))
                for name, box in page.marks.links
                if (place := places.get(name.removeprefix(PAGE_OF)))
            ]
            notes += [form.add(sheet.reference, blank, _rectangle(blank.box, leaf)) for blank in page.marks.blanks]
            if notes:
                sheet["Annots"] = Array(notes)
        form.finish()

    def bound(self, flip: str = "") -> bytes:
        file = Assembly(self.workshop.piece)
        sheets = [file.add_page(leaf.size, leaf.steps(), leaf.forms()) for leaf in self.leaves]
        for page, sheet in zip(self.pages, sheets, strict=True):
            if isinstance(page.section, Plate) and page.section.hex_size:
                sheet[HEX_SIZE.removeprefix("/")] = round(page.section.hex_size, 4)
        self._add_links_and_fields(file, sheets)
        bookmarks = (
            (level, label, self._destination(sheets, number, top))
            for number, page in enumerate(self.pages, 1)
            for level, label, top in page.marks.bookmarks
        )
        add_bookmarks(file, bookmarks)
        if self.document.bound:
            file.catalog["PageLayout"] = "/TwoPageRight"
        if flip:
            file.preferences["Duplex"] = duplex(flip)
        return file.save(self.document.title)

    def as_booklet(self, sheet: Size, flip: str, bundles: Sequence[int]) -> bytes:
        file, (width, height) = Assembly(self.workshop.piece), sheet
        for side in sides_of(bundles, flip):
            steps, forms = [transform((-1, 0, 0, -1, width, height))] * side.is_upside_down, dict[str, Key]()
            for prefix, middle, index in zip(("Left", "Right"), (width / 4, 3 * width / 4), side.pages, strict=True):
                for leaf in self.leaves[index : index + 1]:
                    wide, high = leaf.size
                    scale = min(width / 2 / wide, height / high)
                    place = transform((scale, 0, 0, scale, middle - scale * wide / 2, (height - scale * high) / 2))
                    steps.append(f"q {place} 0 0 {wide:.2f} {high:.2f} re W n {leaf.steps(prefix)} Q")
                    forms |= leaf.forms(prefix)
            file.add_page(sheet, "\n".join(steps), forms)
        file.preferences["Duplex"] = duplex(flip)
        return file.save(self.document.title)


def _rectangle(box: Box, leaf: Leaf) -> bytes:
    (left, top, right, bottom), height = box, leaf.size[1]
    return b"[%.1f %.1f %.1f %.1f]" % (left + leaf.shift, height - bottom, right + leaf.shift, height - top)
