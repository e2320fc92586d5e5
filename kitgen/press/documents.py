"""What a game hands to the press."""

from collections import UserList
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from kitgen.draw.drawing import MM, Drawing

Size = tuple[float, float]
Art = Drawing | Callable[[float, float], Drawing]
"""A drawing to scale into its box, or a function that draws for the box's width and height in points."""
Side = Literal["left", "right"]
PAPERS: dict[str, Size] = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
BIG_PAPERS: dict[str, tuple[str, Size]] = {"a4": ("A3", (297 * MM, 420 * MM)), "letter": ("Tabloid", (792, 1224))}
PAGES_PER_FOLDED_SHEET, POCKET_PAGES = 4, 8
GUIDE = "print-guide.pdf"


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    ink: str = "mono"
    flip: str = "short"
    large_print: bool = False
    templates: Path | None = None
    pdf: bool = True
    card_backs: bool = True
    big_paper: bool = False
    """The printer also takes sheets of twice the size of `paper`: A3 or Tabloid."""
    back_offset: tuple[float, float] = (0, 0)
    """How far to move card backs right and down, in points, as one looks at them upright."""

    @property
    def colour(self) -> bool:
        return self.ink == "colour"

    @property
    def sheet(self) -> Size:
        return PAPERS[self.paper]

    @property
    def wide_sheet(self) -> Size:
        return self.sheet[1], self.sheet[0]

    @property
    def big_sheet(self) -> Size:
        """The biggest that the printer takes, for what gains by it, such as a map."""
        return BIG_PAPERS[self.paper][1] if self.big_paper else self.sheet

    @property
    def wide_big_sheet(self) -> Size:
        return self.big_sheet[1], self.big_sheet[0]

    def paper_for(self, page: Size) -> str:
        """The name of the paper for pages of a size, if there are two to choose from."""
        if not self.big_paper:
            return ""
        return BIG_PAPERS[self.paper][0] if max(page) > max(self.sheet) else self.paper.title()

    @property
    def half_sheet(self) -> Size:
        """A book's page: A5 or half-letter."""
        return self.sheet[1] / 2, self.sheet[0]

    @property
    def pocket_page(self) -> Size:
        """An eighth of a sheet."""
        return self.sheet[1] / 4, self.sheet[0] / 2


@dataclass(kw_only=True)
class Section:
    """A run of pages that starts on a new one."""

    anchor: str = ""
    """Names its first page, for links and the contents."""
    head: str = ""
    """The running head, in a bound document."""
    bare: bool = False
    """No running head or page number, as on a cover."""
    side: Side | None = None
    """The side that it must start on; a page of notes comes first if need be."""
    back: bool = False
    """Padding goes before this section, and not at the very end."""
    size: Size | None = None
    """If not the document's."""
    overleaf: bool = False
    """It belongs on the back of the page before, so the document is printed on both sides."""


@dataclass
class Part(Section):
    """A template. Parts are laid out in parallel, so a long book should have several."""

    template: str
    data: Mapping[str, Any] = field(default_factory=dict)
    late: bool = False
    """Laid out after the others, with `pages` (anchor to page number) in its data."""
    pages_of: str = ""
    """The path of the document whose `pages` a late part is given, if not its own. That one is paginated first."""
    range_of: str = ""
    """An id prefix such as `hex-`: the running head shows the first and last such id on the page."""
    notes: bool = False
    """Rule for notes whatever room is left at the foot of its pages."""
    tailpiece: Callable[[float, float], Drawing] | None = None
    """Drawn into whatever room is left at the foot of its last page."""
    styles: Sequence[str] = ()
    """Stylesheets for this part alone, before the document's."""
    heads: Sequence[tuple[str, str]] = ()
    """For pages that are dealt in advance, the inner and outer running head of each."""
    dealt: Sequence[object] = ()
    """Those pages, which its template gets as `composed`. It may be given only those that have changed."""
    marks: Mapping[str, Art] = field(default_factory=dict)
    """What is stamped on each element that has the attribute `data-mark`, by its value."""


@dataclass
class Plate(Section):
    """One drawn page, which costs no layout. `draw` is called while the parts are being laid out."""

    draw: Callable[[], Drawing]
    bookmark: str = ""
    hex_size: float = 0
    """A map's hexes from flat side to flat side, in points, so that it can be enlarged to a chosen hex size."""


class Composed(UserList[Part | Plate]):
    """Sections that take a while to work out. The press sets its workers going on other documents first."""

    def __init__(self, compose: Callable[[], Sequence[Part | Plate]]) -> None:
        self.compose = compose

    @cached_property
    def data(self) -> list[Part | Plate]:  # type: ignore[override]
        return list(self.compose())


@dataclass
class Document:
    path: str
    title: str
    size: Size
    sections: Sequence[Part | Plate]
    about: str = ""
    """What it is, for the closing summary and the print guide."""
    styles: Sequence[str] = ()
    """Stylesheets in `templates/`, after the base ones."""
    bound: bool = False
    """A book: mirrored margins, running heads, page numbers, padding, and a `-booklet.pdf` beside it."""
    head: str = ""
    """The running head's inner side, if not the title."""
    footer: str = ""
    """Small print at the foot of each page that is not bare, such as the seed."""
    forms: bool = False
    """Lay form fields over `.write`, `.blank`, `.tick` and the cells of `table.form`."""
    fold: Literal["pocket"] | None = None
    """Eight pages of `pocket_page` size, delivered as one sheet to fold."""
    cut: bool = False
    """Its sheets are to be cut up, as cards are."""
    facing: Callable[[int], Plate] | None = None
    """In place of a page of notes, before a section that must start on the other side. It is given its number."""


@dataclass
class File:
    """Anything in a kit that is not a PDF."""

    path: str
    content: Callable[[], bytes]
    about: str = ""

    @property
    def is_data(self) -> bool:
        """Whether `--no-pdf` still writes it."""
        return self.path.endswith(".json")


@dataclass
class Kit:
    title: str
    items: Sequence[Document | File]
    guide: bool = True
    """Add `print-guide.pdf`, if there is more than one document."""


@dataclass
class Printed:
    """A finished file."""

    path: str
    content: bytes
    about: str = ""
    pages: int = 0
    sheets: int = 0
    form: Literal["loose", "screen", "booklet", "pocket", "cards", "poster"] = "loose"
    flip: str = ""
    """The edge to turn its sheets on, if it is printed on both sides."""
    signatures: Sequence[int] = ()
    """The sheets in each of a booklet's bundles."""
    paper: str = ""
    """Its paper's name, where the printer takes two sizes."""
    in_turn: Iterator[bytes] | None = None
    """In place of `content`, for a hidden file that is too large to hold."""
