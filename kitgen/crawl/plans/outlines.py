"""The shapes of rooms and corridors, as clockwise polygons measured in squares."""

from itertools import pairwise
from math import copysign, cos, hypot, pi, sin, tau

from kitgen.crawl.model.plans import Passage, Plan
from kitgen.crawl.plans.digging import Box, nearest_in
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Point

Polygon = list[Point]


def centre(box: Box) -> Point:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def rectangle(x: float, y: float, width: float, height: float) -> Polygon:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def arc(x: float, y: float, radius: float, start: float = 0, sweep: float = tau) -> Polygon:
    steps = max(8, round(sweep * radius * 2.5))
    angles = (start + sweep * step / steps for step in range(steps + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def centre_line(plan: Plan, passage: Passage) -> list[Point]:
    """From a square inside the first room to a square inside the second."""
    squares, (first, second) = passage.squares, passage.rooms
    ends = nearest_in(plan.rooms[first], squares[0]), nearest_in(plan.rooms[second], squares[-1])
    return [(x + 0.5, y + 0.5) for x, y in (ends[0], *squares, ends[1])]


def rounded(line: list[Point]) -> list[Point]:
    """The line with its corners cut once."""
    cut = [
        (ax + (bx - ax) * share, ay + (by - ay) * share)
        for (ax, ay), (bx, by) in pairwise(line)
        for share in (0.25, 0.75)
    ]
    return [line[0], *cut, line[-1]]


def sides_of(line: list[Point], reach: float) -> tuple[list[Point], list[Point]]:
    """The lines `reach` to the left and to the right, with square corners."""
    headings = [
        ((bx - ax) / (far := hypot(bx - ax, by - ay)), (by - ay) / far) for (ax, ay), (bx, by) in pairwise(line)
    ]
    left, right = [], []
    for (x, y), (ax, ay), (bx, by) in zip(line, headings[:1] + headings, headings + headings[-1:], strict=True):
        mitre = reach / (1 + ax * bx + ay * by)
        east, south = (ay + by) * mitre, -(ax + bx) * mitre
        left.append((x + east, y + south))
        right.append((x - east, y - south))
    return left, right


def shaped(shape: str, box: Box, stream: Stream) -> Polygon:
    """A room of that shape, where the box suits it. Every shape meets a corridor that runs straight in."""
    x, y, width, height = box
    short, (middle, level) = min(width, height), centre(box)
    if shape == "natural":
        return _chamber(box, stream)
    if shape == "hewn":
        return bevelled(box, [stream.uniform(0.2, 1.1) for _ in range(4)])
    if shape == "round" and abs(width - height) < 2:
        return arc(middle, level, short / 2 + 0.2 + 0.15 * (width != height))[:-1]
    if shape in ("apse", "round") and short > 2:
        run, reach = (1 if width > height else 1j) * stream.pick((1, -1)), (max(width, height) - short) / 2
        near = arc(-reach, 0, short / 2, pi / 2, pi)
        if shape == "apse":
            near = [(-reach - short / 2, short / 2), (-reach - short / 2, -short / 2)]
        points = (complex(*point) * run for point in near + arc(reach, 0, short / 2, -pi / 2, pi))
        return [(middle + at.real, level + at.imag) for at in points]
    if shape == "cross" and short > 4:
        notches = [
            (x, y + 1),
            (x + 1, y + 1),
            (x + 1, y),
            (x + width - 1, y),
            (x + width - 1, y + 1),
            (x + width, y + 1),
        ]
        return notches + [(2 * middle - a, 2 * level - b) for a, b in notches]
    if shape == "bevelled" and short > 3:
        return bevelled(box, [1 + (short > 6)] * 4)
    return rectangle(*box)


def cropped(polygon: Polygon, box: Box) -> Polygon:
    """The part of a convex polygon that lies in the box."""
    x, y, width, height = box
    for axis, limit, sign in ((0, x, 1), (1, y, 1), (0, x + width, -1), (1, y + height, -1)):
        kept = []
        for start, end in pairwise(polygon + polygon[:1]):
            a, b = (start[axis] - limit) * sign, (end[axis] - limit) * sign
            if a >= 0:
                kept.append(start)
            if a * b < 0:
                share = a / (a - b)
                kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        polygon = kept
    return polygon or rectangle(*box)


def strip(line: list[Point], reach: float) -> Polygon:
    left, right = sides_of(line, reach)
    return left + right[::-1]


def bevelled(box: Box, cuts: list[float]) -> Polygon:
    (left, top), _, (right, bottom), _ = rectangle(*box)
    a, b, c, d = cuts
    upper = [(left, top + a), (left + a, top), (right - b, top), (right, top + b)]
    return [*upper, (right, bottom - c), (right - c, bottom), (left + d, bottom), (left, bottom - d)]


def _chamber(box: Box, stream: Stream) -> Polygon:
    (x, y), (_, _, width, height) = centre(box), box
    steps, phase, lobes = 3 * (width + height), stream.uniform(0, tau), stream.pick((3, 4, 5))
    points, bays = [], min(0.5, 0.07 * min(width, height))
    for step in range(steps):
        angle = tau * step / steps
        swell = bays * (sin(lobes * angle + phase) - 0.2) + 0.2 * sin(7 * angle - phase) + stream.uniform(-0.11, 0.11)
        east, south = (copysign(abs(part) ** 0.75, part) for part in (cos(angle), sin(angle)))
        points.append((x + east * (width / 2 + swell), y + south * (height / 2 + swell)))
    return points


def winding(line: list[Point], sway: float, stream: Stream) -> list[Point]:
    phase, middle = stream.uniform(0, tau), []
    for step, (x, y) in enumerate(line[1:-1]):
        drift = sway * (1.3 * sin(phase + step * 1.1) + stream.uniform(-0.4, 0.4))
        middle.append((x + drift, y + drift))
    return rounded([line[0], *middle, line[-1]])


def along(line: list[Point], spacing: float) -> list[tuple[float, float, float, float]]:
    """Points about `spacing` apart, each with the direction to its left, which is outwards on a polygon."""
    points = []
    for (ax, ay), (bx, by) in pairwise(line):
        east, south = bx - ax, by - ay
        if (length := hypot(east, south)) > 1e-6:
            steps = round(length / spacing) or 1
            left_x, left_y = south / length, -east / length
            for n in range(steps):
                points.append((ax + east * n / steps, ay + south * n / steps, left_x, left_y))
    return points


def roughened(polygon: Polygon, depth: float, stream: Stream) -> Polygon:
    return [
        (x + east * (out := stream.uniform(-depth, depth)), y + south * out)
        for x, y, east, south in along([*polygon, polygon[0]], 0.6)
    ]
