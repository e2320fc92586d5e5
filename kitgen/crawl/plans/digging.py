"""Rooms and corridors on squared paper, with a square of rock between any two that do not join."""

from collections import defaultdict, deque
from collections.abc import Iterable

from kitgen.crawl.model.grid import Cell

Box = tuple[int, int, int, int]
Link = tuple[int, int]
STEPS = ((1, 0), (0, 1), (0, -1), (-1, 0))
NAVE_ROW, SHAFT_COLUMN = 10, 20
"""Where the main way runs in a temple or tunnel, and in a side view."""
LONGEST_CORRIDOR = 13
BESIDE_CORRIDOR = 1 << 30


def squares_of(box: Box, margin: int = 0) -> list[Cell]:
    x, y, width, height = box
    return [(a, b) for a in range(x - margin, x + width + margin) for b in range(y - margin, y + height + margin)]


def nearest_in(box: Box, square: Cell) -> Cell:
    x, y, width, height = box
    return min(max(square[0], x), x + width - 1), min(max(square[1], y), y + height - 1)


def doorsteps(box: Box) -> list[Cell]:
    """The squares outside a room where a corridor may start, middles first. Corners are left for shaping."""
    x, y, width, height = box
    steps = [(abs(2 * (a - x) + 1 - width), (a, b)) for a in range(x + 1, x + width - 1) for b in (y - 1, y + height)]
    steps += [(abs(2 * (b - y) + 1 - height), (a, b)) for b in range(y + 1, y + height - 1) for a in (x - 1, x + width)]
    return [square for _, square in sorted(steps)]


def shared_wall(first: Box, second: Box, least: int = 2) -> tuple[Cell, Cell] | None:
    """The ends of the wall between two rooms that touch for at least so many squares."""
    (ax, ay, aw, ah), (bx, by, bw, bh) = first, second
    if ax + aw == bx or bx + bw == ax:
        x, top, bottom = max(ax, bx), max(ay, by), min(ay + ah, by + bh)
        return ((x, top), (x, bottom)) if bottom - top >= least else None
    if ay + ah == by or by + bh == ay:
        y, left, right = max(ay, by), max(ax, bx), min(ax + aw, bx + bw)
        return ((left, y), (right, y)) if right - left >= least else None
    return None


def overlap(first: Box, second: Box) -> bool:
    (ax, ay, aw, ah), (bx, by, bw, bh) = first, second
    return ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah


def apart(first: Box, second: Box) -> int:
    (ax, ay, aw, ah), (bx, by, bw, bh) = first, second
    return max(0, ax - bx - bw, bx - ax - aw) + max(0, ay - by - bh, by - ay - ah)


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((x, y, x + w, y + h) for x, y, w, h in boxes), strict=True)
    return min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops)


def gallery(rooms: list[Box], first: int, second: int) -> list[Cell] | None:
    """In a side view, the squares of a level way along the floor or of a shaft straight down."""
    (ax, ay, aw, ah), (bx, by, bw, bh) = rooms[first], rooms[second]
    left, right = max(ax, bx), min(ax + aw, bx + bw)
    if ay + ah == by + bh:
        squares = [(x, ay + ah - 1) for x in range(right, left)][:: 1 if ax < bx else -1]
    elif right - left > 3:
        rows = range(min(ay + ah, by + bh), max(ay, by))
        column = SHAFT_COLUMN if left + 1 < SHAFT_COLUMN < right - 2 else (left + right) // 2
        squares = [(column, y) for y in rows][:: 1 if ay < by else -1]
    else:
        return None
    way = bounds((x, y, 1, 1) for x, y in squares)
    return None if len(squares) > LONGEST_CORRIDOR or any(overlap(way, room) for room in rooms) else squares


class Dig:
    def __init__(self, rooms: list[Box]) -> None:
        self.rooms, self.frame = rooms, bounds(rooms)
        self._near: defaultdict[Cell, int] = defaultdict(int)
        """For each square, a bit for every room that it is in or beside."""
        for room, box in enumerate(rooms):
            self._mark(squares_of(box, 1), 1 << room)

    def join(self, first: int, second: int) -> list[Cell] | None:
        """Dig the shortest corridor that touches nothing else, if there is one."""
        near, others = self._near, ~(1 << first | 1 << second)
        ends = {square for square in doorsteps(self.rooms[second]) if not near[square] & others}
        starts = [square for square in doorsteps(self.rooms[first]) if square in ends or near[square] == 1 << first]
        queue, seen = deque([square] for square in starts if self._inside(square)), set(starts)
        while queue and ends:
            route = queue.popleft()
            x, y = route[-1]
            if (x, y) in ends:
                self._mark((square for a, b in route for square in squares_of((a, b, 1, 1), 1)), BESIDE_CORRIDOR)
                return route
            for east, south in STEPS if len(route) < LONGEST_CORRIDOR else ():
                square = x + east, y + south
                is_clear = near[square] == (1 << second if square in ends else 0)
                if is_clear and square not in seen and self._inside(square):
                    seen.add(square)
                    queue.append([*route, square])
        return None

    def _inside(self, square: Cell) -> bool:
        x, y, width, height = self.frame
        return x <= square[0] < x + width and y <= square[1] < y + height

    def _mark(self, squares: Iterable[Cell], bit: int) -> None:
        for square in squares:
            self._near[square] |= bit
