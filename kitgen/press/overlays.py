"""What is drawn over each page's text: a plate, a tailpiece, and the furniture."""

from functools import partial

from kitgen.draw.drawing import Drawing
from kitgen.press import furniture
from kitgen.press.commissions import Commission
from kitgen.press.documents import Document, Part, Plate, Size
from kitgen.press.furniture import PAGE_OF
from kitgen.press.jobs import Box
from kitgen.press.pagination import Destinations, Page

NEAR_TOP = furniture.TOP_MARGIN + 20


def _furnished(
    size: Size, cited: list[tuple[int, Box]], notes: float | None, head: tuple[int, str, str] | None, footer: str
) -> Drawing:
    page = Drawing(*size)
    for number, box in cited:
        furniture.add_page_number(page, number, box)
    if notes is not None:
        furniture.add_note_lines(page, notes)
    if head:
        furniture.add_head(page, *head)
    if footer:
        furniture.add_footer(page, footer)
    return page


class Overlays:
    """Ask for a document's pages in order."""

    def __init__(self, document: Document, destinations: Destinations) -> None:
        self.document, self.destinations, self.last_in_range = document, destinations, ""

    def _outer_head(self, page: Page) -> str:
        if not (isinstance(page.section, Part) and (prefix := page.section.range_of)):
            return page.section.head
        starts = [
            (name.removeprefix(prefix), box[1]) for name, box in page.marks.anchors.items() if name.startswith(prefix)
        ]
        names = [name for name, _ in starts]
        if page.index and self.last_in_range and not (starts and starts[0][1] < NEAR_TOP):
            names.insert(0, self.last_in_range)
        if not names:
            return page.section.head
        self.last_in_range = names[-1]
        return " – ".join(dict.fromkeys((names[0], names[-1])))

    def _furniture(self, page: Page, number: int, size: Size) -> Drawing:
        document, section, head = self.document, page.section, None
        cited = [
            (place[0], box)
            for target, box in page.marks.links
            if target.startswith(PAGE_OF) and (place := self.destinations.get(target.removeprefix(PAGE_OF)))
        ]
        notes = page.marks.foot + 6 if isinstance(section, Part) and section.notes else None
        if document.bound and not section.bare:
            heads = section.heads if isinstance(section, Part) else ()
            inner, outer = heads[min(page.index, len(heads) - 1)] if heads else ("", self._outer_head(page))
            head = number, inner or document.head or document.title, outer
        footer = "" if section.bare or document.fold else document.footer
        draw = partial(_furnished, size, cited, notes, head, footer)
        return Commission(*size, draw, facts=draw)

    def of(self, page: Page, number: int) -> dict[str, Drawing]:
        """By name, the lowest first."""
        section, layers = page.section, {}
        size = section.size or self.document.size
        if isinstance(section, Plate):
            layers["Plate"] = section.draw()
        elif section.tailpiece and page.is_last:
            furniture.add_tailpiece(
                layers.setdefault("Tailpiece", Drawing(*size)), page.marks.foot + 10, section.tailpiece
            )
        return layers | {"Furniture": self._furniture(page, number, size)}
