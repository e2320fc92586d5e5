"""What passes between the press and the processes that lay out pages. Lengths are points from the top left."""

from msgspec import Struct

Box = tuple[float, float, float, float]


class Job(Struct, frozen=True):
    html: str
    size: tuple[float, float]
    styles: tuple[str, ...]
    folders: tuple[str, ...]
    forms: bool = False


class PageMarks(Struct):
    anchors: dict[str, Box] = {}
    links: list[tuple[str, Box]] = []
    bookmarks: list[tuple[int, str, float]] = []


class Layout(Struct):
    pdf: bytes
    pages: list[PageMarks]
    refused: list[str]
    """Addresses that a template asked for and did not get."""
