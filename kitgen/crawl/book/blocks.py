"""What pages are stacked from. Lengths are in rems, and match templates/hexcrawl/entries.css."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.crawl.book.paragraphs import TYPES, Paragraph
from kitgen.draw.drawing import MM
from kitgen.press import furniture
from kitgen.press.documents import Art, PrintOptions

BODY_SIZE, LARGE_SIZE = 9, 12
BOTTOM_MARGIN = 12 * MM
SAFETY = 0.25
PADDING = {
    "row": 0.2,
    "foes": 0.27,
    "ties": 0.12,
    "wild": 0.38,
    "pointer": 0.22,
    "room": 0.17,
    "roll": 0.08,
    "encounter": 0.2,
    "step": 0.09,
    "ending": 0.25,
    "beast": 0.22,
    "brief": 0.06,
    "shielded": 0.06,
}
"""Above and below the blocks that may be given more, to fill a page."""
SPACE = {
    **dict.fromkeys(("row", "ties", "wild", "pointer", "room", "step"), 0.04),
    "aloud": 0.5,
    "prose": 0.4,
    "subhead": 0.85,
}
"""The rules and margins that other blocks have."""


class Frame(NamedTuple):
    """A page's text block."""

    width: float
    height: float
    rem: float
    """In points."""


def frame_of(options: PrintOptions) -> Frame:
    (width, height), rem = options.half_sheet, LARGE_SIZE if options.large_print else BODY_SIZE
    high = height - furniture.TOP_MARGIN - BOTTOM_MARGIN
    return Frame((width - 2 * furniture.SIDE_MARGIN) / rem, high / rem - SAFETY, rem)


def stacked(paragraphs: list[Paragraph]) -> float:
    return sum(each.height for each in paragraphs) + sum(each.before for each in paragraphs[1:])


@dataclass
class Block:
    """Never changed once it is measured: use `replace`."""

    kind: str
    """The macro in hexcrawl/entry.html that prints it."""
    paragraphs: list[Paragraph] = field(default_factory=list)
    label: str = ""
    mark: str = ""
    least: float = 0
    """Its height without its padding, if its text is shorter."""
    art: Art | None = None
    most: float = 0
    """The height that a picture may grow to."""
    hex: str = ""
    """The hex whose entry it opens."""
    id: str = ""
    bookmark: str = ""
    of: str = ""
    """What it belongs to, for a "continued" head."""
    keep: bool = False
    """Whether it must be on the same page as the next."""
    air: float = 0
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def padding(self) -> float:
        return PADDING.get(self.kind, 0) + self.air

    @cached_property
    def height(self) -> float:
        return max(self.least, stacked(self.paragraphs)) + 2 * self.padding + SPACE.get(self.kind, 0)

    def cut(self, room: float, whole_paragraphs: bool = False) -> tuple["Block", "Block"] | None:
        """As much as fits, and the rest. None if not even two lines do."""
        spare, kept = room - 2 * self.padding - SPACE.get(self.kind, 0), []
        for number, paragraph in enumerate(self.paragraphs if spare >= self.least else []):
            spare -= paragraph.before * bool(number)
            if paragraph.height > spare:
                count = int(spare / TYPES[paragraph.kind].leading)
                first, rest = paragraph.cut(count) if count >= 2 and not whole_paragraphs else (None, paragraph)
                kept += [first] if first else []
                left_over = [rest, *self.paragraphs[number + 1 :]]
                data = {name: value for name, value in self.data.items() if name != "wants"}
                after = replace(self, paragraphs=left_over, hex="", id="", bookmark="", data=data)
                return (replace(self, paragraphs=kept), after) if kept else None
            kept.append(paragraph)
            spare -= paragraph.height
        return None


def picture(art: Art, least: float, most: float, **more: Any) -> Block:
    return Block("picture", art=art, least=least, most=max(least, most), **more)


def height_of(blocks: list[Block]) -> float:
    return sum(block.height for block in blocks)
