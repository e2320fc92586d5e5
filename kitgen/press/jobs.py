"""What passes between the press and the processes that lay out pages. Lengths are points from the top left."""

from typing import Literal

from msgspec import Struct, msgpack

from kitgen.press.pieces import Key, Pieces

Box = tuple[float, float, float, float]
Enlarge = Literal["", "in place", "freely"]
"""Whether to try larger type, and whether that may take more pages."""
MARKED = "data-anchor"
"""An attribute that names an element's box as an id does. With an id, WeasyPrint would give it a style of its own."""


class Job(Struct, frozen=True):
    html: str
    size: tuple[float, float]
    styles: tuple[str, ...]
    folders: tuple[str, ...]
    forms: bool = False
    enlarge: Enlarge = ""


class Blank(Struct):
    """A place to write or tick."""

    kind: Literal["tick", "line", "lines"]
    box: Box


class PageMarks(Struct):
    anchors: dict[str, Box] = {}
    links: list[tuple[str, Box]] = []
    bookmarks: list[tuple[int, str, float]] = []
    blanks: list[Blank] = []
    foot: float = 0
    """Where its content ends."""
    text: Key = b""
    """Of the form that prints it."""
    art: Key = b""
    """Of the form that fills its boxes for art, once that is drawn."""


class Layout(Struct):
    pages: list[PageMarks]
    problems: list[str]
    """What the user should be warned of."""
    pieces: Pieces = {}

    def packed(self) -> bytes:
        return msgpack.encode(self)

    @staticmethod
    def unpacked(content: bytes) -> "Layout":
        return msgpack.decode(content, type=Layout)
