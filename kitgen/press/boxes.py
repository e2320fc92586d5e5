"""Reading WeasyPrint's laid-out pages. Their boxes are not its public interface, so only this file touches them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from weasyprint.formatting_structure import boxes

from kitgen.draw.drawing import MM
from kitgen.press.jobs import MARKED, Blank, Box

POINTS_PER_PIXEL = 0.75
SLACK = 1.5
NARROWEST_BLANK, NARROWEST_BESIDE_LABEL, TALLEST_LINE = 5 * MM, 10 * MM, 13 * MM
TO_WRITE_ON = {"write", "blank"}
AVOID = ("avoid", "avoid-page")


def in_points(box: Box) -> Box:
    left, top, right, bottom = (side * POINTS_PER_PIXEL for side in box)
    return left, top, right, bottom


def _walk(box: Any, matrix: Any = None) -> Iterator[tuple[Any, Any]]:
    """Each box, with the transform that applies to it, if any."""
    stack = [(box, matrix)]
    while stack:
        box, matrix = stack.pop()
        box = getattr(box, "_box", box)  # A positioned box stands behind a placeholder.
        if own := box.transformation_matrix:
            matrix = own @ matrix if matrix else own
        yield box, matrix
        if box.children:
            stack += [(child, matrix) for child in reversed(box.children)]


def _everything_on(page: Any) -> list[tuple[Any, Any]]:
    if not hasattr(page, "walked"):
        page.walked = list(_walk(page._page_box))
    found: list[tuple[Any, Any]] = page.walked
    return found


def _area(box: Any, matrix: Any = None) -> Box:
    left, top, width, height = box.hit_area()
    if not matrix:
        return in_points((left, top, left + width, top + height))
    (x1, y1), (x2, y2) = matrix.transform_point(left, top), matrix.transform_point(left + width, top + height)
    return in_points((min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)))


def _texts(found: Iterable[tuple[Any, Any]]) -> list[tuple[str, Box]]:
    return [
        (run.text, _area(run, matrix)) for run, matrix in found if isinstance(run, boxes.TextBox) and run.text.strip()
    ]


def _classes(box: Any) -> set[str]:
    return set() if box.element is None else set(box.element.get("class", "").split())


def marked(page: Any) -> dict[str, Box]:
    """The first box of each element that has an id, and then of each that is marked."""
    by_id: dict[str, Box] = {}
    by_mark: dict[str, Box] = {}
    for box, matrix in _everything_on(page):
        if box.element is not None:
            if (name := box.element.get("id")) and name not in by_id:
                by_id[name] = _area(box, matrix)
            if (name := box.element.get(MARKED)) and name not in by_mark:
                by_mark[name] = _area(box, matrix)
    return by_id | by_mark


def links(page: Any) -> list[tuple[str, Box]]:
    """Within the document. WeasyPrint repeats a link for each element inside it, which only a picture needs."""
    found: list[tuple[str, Box]] = []
    for kind, target, area, box in page.links:
        if kind == "internal" and (box.link or not isinstance(box, boxes.InlineBox | boxes.BlockBox)):
            found.append((target, in_points(area)))
    return found


def lost_text(page: Any) -> list[str]:
    """Lines that lie off the paper, in whole or in part."""
    width, height = page.width * POINTS_PER_PIXEL + SLACK, page.height * POINTS_PER_PIXEL + SLACK
    return [
        text
        for text, (left, top, right, bottom) in _texts(_everything_on(page))
        if left < -SLACK or bottom < 0 or right > width or (top + bottom) / 2 > height
    ]


def _room_to_write(box: Any, matrix: Any) -> Blank | None:
    """What is free to the right of a line's or a cell's label."""
    inside = [found for child in box.children for found in _walk(child, matrix)]
    if any(_classes(part) & TO_WRITE_ON for part, _ in inside if part.element is not box.element):
        return None
    taken = [_area(*found)[2] for found in inside if _classes(found[0]) & {"tick", "art", "die"}]
    taken += [area[2] for _, area in _texts(_walk(box, matrix))]
    left, top, right, bottom = _area(box, matrix)
    left = max(taken) + SLACK if taken else left
    if right - left < (NARROWEST_BESIDE_LABEL if taken else NARROWEST_BLANK):
        return None
    return Blank("lines" if bottom - top > TALLEST_LINE else "line", (left, top, right, bottom))


def blanks(page: Any) -> list[Blank]:
    """Tick boxes, writing lines and the cells of forms."""
    found: dict[Any, Blank | None] = {}  # By element, since WeasyPrint wraps some in several boxes.
    cells = set()
    for box, matrix in _everything_on(page):
        if box.element in found:
            continue
        classes = _classes(box)
        if "form" in classes:
            cells.update(box.element.iter("td"))
        elif "tick" in classes:
            found[box.element] = Blank("tick", _area(box, matrix))
        elif classes & TO_WRITE_ON or box.element in cells:
            found[box.element] = _room_to_write(box, matrix)
    return [blank for blank in found.values() if blank]


def _edge(page: Any, end: int) -> list[Any]:
    """The blocks that hold a page's first (0) or last (-1) line, outermost first."""
    chain = [page._page_box.children[0]]
    while inner := [
        box for box in chain[-1].children if box.is_in_normal_flow() and not isinstance(box, boxes.LineBox)
    ]:
        # A table's header and footer are repeated, so they are not where it breaks.
        rows = [box for box in inner if not (getattr(box, "is_header", False) or getattr(box, "is_footer", False))]
        chain.append((rows or inner)[end])
    return chain


def foot(page: Any) -> float:
    """The foot of the last thing on a page. Blocks that run on to the next are stretched, so they do not count."""
    inside = (found for block in _edge(page, -1)[1:2] for found in _walk(block))
    return max((_area(*found)[3] for found in inside if not found[0].children), default=0)


def too_long_to_keep(pages: list[Any]) -> set[Any]:
    """Elements that asked to stay on one page, but were split anyway or left their heading behind."""
    elements = set()
    for before, after in pairwise(pages):
        last, first = _edge(before, -1), _edge(after, 0)
        stranded = any(box.style["break_after"] in AVOID for box in last)
        split = {box.element for box in last}
        elements |= {
            box.element
            for box in first
            if box.style["break_inside"] in AVOID and (box.element in split or (stranded and box.element_tag != "tr"))
        }
    return elements


def type_size(page: Any) -> float:
    return float(page._page_box.children[0].style["font_size"]) * POINTS_PER_PIXEL


def words(pages: list[Any]) -> set[str]:
    """A word that is broken across lines counts as two new ones."""
    return {word for page in pages for text, _ in _texts(_everything_on(page)) for word in re.findall(r"\w+", text)}


def _spills(page: Any) -> Iterator[Any]:
    for box, _ in _everything_on(page):
        if isinstance(box, boxes.BlockContainerBox | boxes.FlexContainerBox | boxes.GridContainerBox):
            _, _, right, bottom = _area(box)
            areas = [_area(child) for child in box.children if child.is_in_normal_flow()]
            if any(area[2] > right + SLACK or area[3] > bottom + SLACK for area in areas):
                yield box


def _collisions(page: Any) -> Iterator[Box]:
    """By the middles of the lines, since the boxes of closely set lines overlap."""
    lines = sorted(
        ((top + bottom) / 2, left, right, bottom - top)
        for _, (left, top, right, bottom) in _texts(_everything_on(page))
    )
    for index, (middle, left, right, height) in enumerate(lines):
        for other in lines[index + 1 :]:
            if other[0] - middle > height / 2:
                break
            if other[1] < right - SLACK and left < other[2] - SLACK:
                yield other


def crowding(pages: list[Any]) -> int:
    """How many things overflow their boxes or the page, or run into each other."""
    count = 0
    for page in pages:
        sheet = page._page_box
        foot = (sheet.content_box_y() + sheet.height) * POINTS_PER_PIXEL + SLACK
        count += sum(
            _area(box, matrix)[3] > foot for box, matrix in _walk(sheet.children[0]) if not box.children and box.height
        )
        count += len([*_spills(page), *_collisions(page)])
    return count
