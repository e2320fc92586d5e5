"""Which parts of a drawing are taken, so that labels and symbols can keep clear of each other."""

from collections.abc import Iterable
from typing import NamedTuple

from kitgen.draw.drawing import Path

Sides = tuple[float, float, float, float]


def sides_around(middle: complex, width: float, height: float) -> Sides:
    """Far quicker to make than a Box, for the many places that are only tried."""
    x, y = middle.real, middle.imag
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _shift(low: float, high: float, first: float, last: float) -> float:
    return (first + last - low - high) / 2 if high - low > last - first else max(first - low, min(0, last - high))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: complex, width: float, height: float) -> "Box":
        return tuple.__new__(cls, sides_around(middle, width, height))

    @classmethod
    def holding(cls, points: Iterable[complex]) -> "Box":
        xs, ys = zip(*[(point.real, point.imag) for point in points], strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def has(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def covers(self, box: "Box") -> bool:
        return self.left <= box.left and self.top <= box.top and box.right <= self.right and box.bottom <= self.bottom

    def moved_into(self, limits: "Box") -> "Box":
        """Moved as little as will keep it inside, or centred where it is the larger."""
        east = _shift(self.left, self.right, limits.left, limits.right)
        south = _shift(self.top, self.bottom, limits.top, limits.bottom)
        return Box.around(self.middle + complex(east, south), self.width, self.height)

    def path(self) -> Path:
        return Path().rect(self.left, self.top, self.width, self.height)


class Space:
    """A grid of squares `step` wide, with each row held as the bits of one integer. Outside `box` is never free."""

    def __init__(self, box: Box, step: float) -> None:
        self.box, self.step = box, step
        self.rows = [0] * (int(box.height / step) + 1)

    def take(self, sides: Sides) -> None:
        left, top, right, bottom = sides
        x, y, _, _ = self.box
        step, rows = self.step, self.rows
        if right < x or bottom < y:
            return
        bits = (2 << int((right - x) / step)) - (1 << int((left - x) / step) if left > x else 1)
        span = slice(int((top - y) / step) if top > y else 0, int((bottom - y) / step) + 1)
        rows[span] = [row | bits for row in rows[span]]

    def take_line(self, points: Iterable[complex], reach: float) -> None:
        """The points should be no more than twice `reach` apart."""
        for point in points:
            x, y = point.real, point.imag
            self.take((x - reach, y - reach, x + reach, y + reach))

    def is_free(self, sides: Sides) -> bool:
        left, top, right, bottom = sides
        x, y, far_x, far_y = self.box
        if left < x or top < y or right > far_x or bottom > far_y:
            return False
        step = self.step
        bits = (2 << int((right - x) / step)) - (1 << int((left - x) / step))
        for row in self.rows[int((top - y) / step) : int((bottom - y) / step) + 1]:  # noqa: SIM110 (twice as fast)
            if row & bits:
                return False
        return True

    def __or__(self, other: "Space") -> "Space":
        both = Space(self.box, self.step)
        both.rows = [mine | theirs for mine, theirs in zip(self.rows, other.rows, strict=True)]
        return both
