"""The notation of a plan's symbols, which are measured in tenths of a square.

A symbol is layers parted by `|`. Each has a letter for its fill (see stamps.symbol) and a path for pen.trace, which
may also hold `C x y radius`. A capital letter melts the shapes of its layer into one. The lines of layer `n` are fine,
those of `b` are bold, and those of `f` are drawn only where the symbol is large.
"""

import re
from cmath import rect
from collections.abc import Iterable
from math import tau

from kitgen.draw.pen import normals, spline


def stroke(points: Iterable[complex]) -> str:
    return "M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def limb(points: list[complex], *widths: float) -> str:
    """A smooth shape along the points, whose width passes through each of the widths."""
    pairs = ribs(points, *widths)
    return stroke([left for left, _ in pairs] + [right for _, right in reversed(pairs)]) + "Z"


def taper(joints: str, *widths: float) -> str:
    """A limb whose joints are written as in a path."""
    numbers = [float(number) for number in joints.split()]
    return limb([complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)], *widths)


def solid(shapes: str) -> str:
    """A silhouette. Each shape is a layer, so that overlaps leave no holes and the outline stays thin."""
    return "|".join(f"k {shape}" for shape in re.findall(r"[MORC][^MORC]*", shapes))


def both_sides(half: str) -> str:
    """A path of M, L, Q and Z, and its reflection to the left."""
    return half + re.sub(r"(-?[\d.]+) (-?[\d.]+)", lambda pair: f"{-float(pair[1]):g} {pair[2]}", half)


def ribs(points: list[complex], *widths: float) -> list[tuple[complex, complex]]:
    """Both edges of a limb, at every step along it."""
    run, pairs = spline(points, 1.3), []
    for step, (at, out) in enumerate(zip(run, normals(run), strict=True)):
        span, share = divmod(step * (len(widths) - 1) / len(run), 1)
        reach = out * (widths[int(span)] * (1 - share) + widths[int(span) + 1] * share) / 2
        pairs.append((at + reach, at - reach))
    return pairs


def star(*radii: float, repeats: int, at: complex = 0j) -> str:
    """A star or cog, whose corners lie at each of the radii in turn."""
    corners = radii * repeats
    points = (at + rect(radius, tau * (n / len(corners) - 0.25)) for n, radius in enumerate(corners))
    return "M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points) + "Z"


def spokes(count: int, inner: float, outer: float) -> str:
    ends = ((rect(inner, tau * n / count), rect(outer, tau * n / count)) for n in range(count))
    return "".join(f"M{a.real:.1f} {a.imag:.1f} {b.real:.1f} {b.imag:.1f}" for a, b in ends)


def ring(count: int, reach: float, radius: float) -> str:
    return "".join(
        f"C{at.real:.1f} {at.imag:.1f} {radius}" for at in (rect(reach, tau * n / count) for n in range(count))
    )


def crown(radius: float, lobes: int, at: complex = 0j) -> str:
    """The scalloped edge of a mass of leaves."""
    points = [
        at + rect(radius * (1.22 + n % 3 / 12 if n % 2 else 0.88), tau * n / lobes / 2) for n in range(2 * lobes + 1)
    ]
    first, *rest = (f"{point.real:.1f} {point.imag:.1f}" for point in points)
    return f"M{first}Q{' '.join(rest)}Z"


def rosette(radius: float, leaves: int, at: complex = 0j) -> str:
    """Pointed leaves that spring from one place."""
    leaf = (0.6 - 0.36j, 1, 0.6 + 0.36j, 0)
    points = (at + point * rect(radius, tau * n / leaves + radius) for n in range(leaves) for point in leaf)
    return f"{stroke([at])}Q{stroke(points)[1:]}Z"


def each(pattern: str, places: range) -> str:
    return "".join(pattern.format(place) for place in places)
