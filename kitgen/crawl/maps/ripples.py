"""Which parts of a ripple can be drawn: in a bay or a narrow lake, lines beside the shore would cross."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from math import floor

from kitgen.crawl.maps.layers import Square, square_of
from kitgen.draw.space import Space, sides_around

Segment = tuple[complex, complex]
SQUARE = 16
LEAST_OFFSET = 0.72
"""A ripple is smoother than its shore, so it may come this much nearer than it should."""


def cross(first: Segment, second: Segment) -> bool:
    """Sharing an end does not count."""

    def straddles(a: complex, b: complex, c: complex, d: complex) -> bool:
        along = (b - a).conjugate()
        return ((c - a) * along).imag * ((d - a) * along).imag < -1e-9

    return straddles(*first, *second) and straddles(*second, *first)


def _squares_round(middle: complex, reach: float) -> Iterator[Square]:
    x, y = middle.real, middle.imag
    return product(
        range(floor((x - reach) / SQUARE), floor((x + reach) / SQUARE) + 1),
        range(floor((y - reach) / SQUARE), floor((y + reach) / SQUARE) + 1),
    )


class Ripples:
    def __init__(self, coasts: list[list[complex]], numbers: Space) -> None:
        self.numbers = numbers
        self.shore: dict[Square, list[complex]] = defaultdict(list)
        self.drawn: dict[Square, list[tuple[complex, float, Segment]]] = defaultdict(list)
        """Each segment after its middle and half its length."""
        for coast in coasts:
            for start, end in pairwise(coast):
                self.shore[square_of(start, SQUARE)].append(start)
                self._draw(start, end)

    def _draw(self, start: complex, end: complex) -> bool:
        middle, reach, segment = (start + end) / 2, abs(end - start) / 2, (start, end)
        squares = [self.drawn[square] for square in _squares_round(middle, reach)]
        for others in squares:
            for centre, half, other in others:
                if abs(centre - middle) < reach + half and other[1] != start and cross(segment, other):
                    return False
        for others in squares:
            others.append((middle, reach, segment))
        return True

    def _is_clear(self, point: complex, least: float) -> bool:
        for square in _squares_round(point, least):
            for other in self.shore[square]:
                if abs(point - other) < least:
                    return False
        return self.numbers.is_free(sides_around(point, 2, 2))

    def add(self, points: list[complex], offset: float) -> list[list[complex]]:
        """The runs of a line, meant to be `offset` from the shore, that are no nearer and cross nothing."""
        runs: list[list[complex]] = []
        clear = {point for point in points if self._is_clear(point, LEAST_OFFSET * offset)}
        for start, end in pairwise(points):
            if start in clear and end in clear and self._draw(start, end):
                if runs and runs[-1][-1] == start:
                    runs[-1].append(end)
                else:
                    runs.append([start, end])
        return runs
