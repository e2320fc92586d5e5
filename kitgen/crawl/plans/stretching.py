"""Fits a level to the shape of its box, by doubling the rows or columns of squares that its rooms can best spare."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from kitgen.crawl.model.grid import Cell
from kitgen.crawl.model.plans import Passage, Plan, Room
from kitgen.crawl.plans.digging import Box, bounds, nearest_in, overlap
from kitgen.crawl.plans.reading import build_of

MOST_GROWTH = 0.9


def _reluctance(room: Room, along: int, across: int) -> float:
    """To grow on the side that is `along` squares long."""
    build = build_of(room)
    if build in ("narrow", "long"):
        return -1 if along > across else 4
    return {"round": 2, "small": 3, "great": -1.5}.get(build, 0.5) + (along - across) * (2 if build == "round" else 0.5)


class Stretch:
    """`axis` is 0 for more columns and 1 for more rows. The line `middle` is kept single, and in the middle.

    The tiers of a side view and the decks of a ship grow evenly, whatever their rooms.
    """

    def __init__(self, rooms: list[tuple[Room, Box]], axis: int, extra: int, middle: int | None, is_even: bool) -> None:
        self.axis, whole = axis, bounds(box for _, box in rooms)
        start, length = whole[axis], whole[axis + 2]
        lines = [line for line in range(start, start + length) if line != middle]
        crossed = {
            line: [at for at, (_, box) in enumerate(rooms) if 0 <= line - box[axis] < box[axis + 2]] for line in lines
        }
        costs = [0 if is_even else _reluctance(room, box[axis + 2], box[3 - axis]) for room, box in rooms]
        doubled, extra = Counter[int](), min(extra, int(length * MOST_GROWTH))

        def cost(line: int) -> float:
            spent = [costs[at] for at in crossed[line]]
            return (max(spent, default=2) if is_even else sum(spent)) + 2.5 * doubled[line]

        while doubled.total() < extra:
            best = min(lines, key=cost)
            twins = [2 * middle - best] if middle is not None and 2 * middle - best in crossed else []
            for line in (best, *twins):
                doubled[line] += 1
                for at in crossed[line]:
                    costs[at] += 0.9
        self.doubled = sorted(doubled.elements())

    def edge(self, line: int) -> int:
        return line + bisect_left(self.doubled, line)

    def box(self, box: Box) -> Box:
        x, y, width, height = box
        if self.axis:
            return x, self.edge(y), width, self.edge(y + height) - self.edge(y)
        return self.edge(x), y, self.edge(x + width) - self.edge(x), height

    def _square(self, square: Cell) -> Cell:
        x, y, width, height = self.box((*square, 1, 1))
        return x + width - 1, y + height - 1

    def _passage(self, passage: Passage, plan: Plan) -> Passage:
        if not passage.squares:
            return passage
        boxes = [plan.rooms[room] for room in passage.rooms]
        first, last = (nearest_in(box, passage.squares[end]) for box, end in zip(boxes, (0, -1), strict=True))
        squares = []
        for (x, y), (to_x, to_y) in pairwise(map(self._square, (first, *passage.squares, last))):
            steps = abs(to_x - x) + abs(to_y - y)
            squares += [(x + (to_x - x) * step // steps, y + (to_y - y) * step // steps) for step in range(steps)]
        rooms = [self.box(box) for box in boxes]
        return replace(passage, squares=[at for at in squares if not any(overlap((*at, 1, 1), box) for box in rooms)])

    def plan(self, plan: Plan) -> Plan:
        return replace(
            plan,
            rooms=[self.box(box) for box in plan.rooms],
            passages=[self._passage(passage, plan) for passage in plan.passages],
            storeys=[replace(storey, box=self.box(storey.box)) for storey in plan.storeys],
        )


def restacked(plan: Plan, level: int, rooms: list[int], across: float, down: float) -> Plan:
    """The floors of a tower zigzag in whichever way draws them largest in a box of that size."""
    storeys = [storey for storey in plan.storeys if storey.level == level]
    size, steps = max(max(storey.box[2:]) for storey in storeys), len(storeys) - 1

    def scale(way: Cell) -> float:
        return min(across / (size + steps * way[0] + 3), down / (size + way[1] + 2))

    east, south = best = max((size + 2, 0), (size // 2 + 2, size + 2), key=scale)
    east = max(east, int((across / scale(best) - size - 4) / steps))
    south = max(south, min(size + 3, int(down / scale(best) - size - 2)))
    boxes, moved = plan.rooms[:], []
    for floor, storey in enumerate(storeys):
        left, top = floor * east, (floor + 1) % 2 * south
        moved.append(replace(storey, box=(left, top, *storey.box[2:])))
        for room in rooms:
            x, y, width, height = plan.rooms[room]
            if overlap(plan.rooms[room], storey.box):
                boxes[room] = x + left - storey.box[0], y + top - storey.box[1], width, height
    return replace(plan, rooms=boxes, storeys=moved)
