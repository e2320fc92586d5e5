"""A document's sections as a run of numbered pages."""

from dataclasses import dataclass, field
from itertools import count, islice

from kitgen.press.documents import PAGES_PER_FOLDED_SHEET, POCKET_PAGES, Document, Part, Plate
from kitgen.press.jobs import Layout, PageMarks
from kitgen.press.padding import padding

Destinations = dict[str, tuple[int, float]]
"""Each anchor's page number and distance from the top."""


@dataclass
class Page:
    section: Part | Plate
    marks: PageMarks = field(default_factory=PageMarks)
    index: int = 0
    """Within its section."""
    is_last: bool = False


def _pages_of(section: Part | Plate, proof: Layout | None) -> list[Page]:
    """A late part that is not laid out yet is taken to fill one page, or one for each of its heads."""
    if proof:
        return [Page(section, marks, index, index == len(proof.pages) - 1) for index, marks in enumerate(proof.pages)]
    if isinstance(section, Part) and section.heads:
        return [Page(section, index=index) for index in range(len(section.heads))]
    bookmarks = [(1, section.bookmark, 0.0)] if isinstance(section, Plate) and section.bookmark else []
    return [Page(section, PageMarks(bookmarks=bookmarks))]


def paginate(document: Document, proofs: dict[int, Layout]) -> list[Page]:
    """`proofs` is keyed by the section's place in the document."""
    fillers = (Page(padding(number, document.size)) for number in count())
    pages: list[Page] = []
    back = None
    for place, section in enumerate(document.sections):
        if section.side and (section.side == "left") == (len(pages) % 2 == 0):
            pages.append(Page(document.facing(len(pages) + 1)) if document.facing else next(fillers))
        if section.back and back is None:
            back = len(pages)
        pages += _pages_of(section, proofs.get(place))
    if document.bound or document.fold:
        back = len(pages) if back is None else back
        per_sheet = POCKET_PAGES if document.fold else PAGES_PER_FOLDED_SHEET
        pages[back:back] = islice(fillers, -len(pages) % per_sheet)
    return pages


def destinations(pages: list[Page]) -> Destinations:
    found: Destinations = {}
    for number, page in enumerate(pages, 1):
        if page.section.anchor:
            found.setdefault(page.section.anchor, (number, 0))
        for name, box in page.marks.anchors.items():
            found.setdefault(name, (number, box[1]))
    return found
