"""Lists in columns whose lines end in a page number. They are dealt before the numbers are known."""

from collections.abc import Iterable
from itertools import count, repeat
from typing import NamedTuple

from kitgen.crawl.book.blocks import Frame
from kitgen.crawl.book.paragraphs import Paragraph, broken
from kitgen.crawl.book.runs import Run

BETWEEN, NUMBER_ROOM, HANG = 1.4, 1.5, 0.8
LEAST_FOR_THREE = 36
"""The width of a page whose small type is set in three columns, and not two."""


class Item(NamedTuple):
    text: Paragraph
    anchor: str


def _across(frame: Frame, kind: str) -> int:
    return 3 if kind == "small" and frame.width >= LEAST_FOR_THREE else 2


def item(runs: list[Run], anchor: str, frame: Frame, kind: str = "") -> Item:
    across = _across(frame, kind)
    room = (frame.width - BETWEEN * (across - 1)) / across - NUMBER_ROOM
    lines = broken(runs, room, kind)
    return Item(Paragraph(lines if len(lines) == 1 else broken(runs, room - HANG, kind), kind), anchor)


def _columns(items: Iterable[Item], heights: Iterable[float], padding: float) -> list[list[Item]]:
    columns: list[list[Item]] = []
    rooms, room = iter(heights), 0.0
    for each in items:
        if each.text.height + padding > room:
            columns.append([])
            room = next(rooms)
        columns[-1].append(each)
        room -= each.text.height + padding
    return columns


class Sheet(NamedTuple):
    columns: list[list[Item]]
    spare: float
    """The room that is left under them."""


def dealt(items: list[Item], frame: Frame, heading: float, padding: float = 0) -> list[Sheet]:
    """The first page loses `heading`, and the last has its columns level."""
    across = _across(frame, items[0].text.kind if items else "")
    rooms = [frame.height - heading] * across + [frame.height] * (len(items) + across)
    columns = _columns(items, rooms, padding) or [[]]
    start = (len(columns) - 1) // across * across
    last = [each for column in columns[start:] for each in column]

    def high(column: list[Item]) -> float:
        return sum(each.text.height + padding for each in column)

    depths = (high(last) / across + step / 4 for step in count())
    levelled = (_columns(last, repeat(min(depth, rooms[start])), padding) for depth in depths)
    columns[start:] = [*next(each for each in levelled if len(each) <= across), *[[]] * across][:across]
    sheets = [columns[at : at + across] for at in range(0, len(columns), across)]
    return [Sheet(sheet, rooms[across * number] - max(map(high, sheet))) for number, sheet in enumerate(sheets)]
