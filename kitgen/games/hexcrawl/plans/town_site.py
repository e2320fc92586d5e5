"""The lie of a town: its water, its streets and its wall, in points."""

from dataclasses import dataclass
from math import atan2, cos, dist, hypot, pi, sin, sqrt, tau
from typing import NamedTuple

from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Point
from kitgen.games.hexcrawl.plans.outlines import Polygon, along

RIVER_REACH = 6
QUAY = 7
"""How far inland a street keeps from the sea."""


class Build(NamedTuple):
    spread: float
    """How much of the picture it covers, from side to side."""
    rings: tuple[float, ...]
    spokes: int
    market: float
    walled: bool


BUILDS = {
    "village": Build(0.52, (), 4, 15, False),
    "town": Build(0.66, (0.62,), 6, 17, True),
    "city": Build(0.8, (0.45, 0.77), 8, 18, True),
}


class Street(NamedTuple):
    points: list[Point]
    width: float
    is_main: bool = False
    """Only a main street gets a bridge or a gate."""


@dataclass
class Bank:
    """A wavy line, `offset` from the middle of the town in the direction `facing`."""

    middle: Point
    facing: float
    offset: float
    phase: float

    def _sway(self, run: float) -> float:
        return self.offset + 9 * sin(run / 43 + self.phase) + 2.5 * sin(run / 17 + 2 * self.phase)

    def beyond(self, point: Point) -> float:
        x, y, east, south = point[0] - self.middle[0], point[1] - self.middle[1], cos(self.facing), sin(self.facing)
        return x * east + y * south - self._sway(y * east - x * south)

    def at(self, run: float, out: float = 0) -> Point:
        east, south, reach = cos(self.facing), sin(self.facing), self._sway(run) + out
        return self.middle[0] + reach * east - run * south, self.middle[1] + reach * south + run * east

    def line(self, out: float = 0) -> list[Point]:
        far = int(hypot(*self.middle)) + 40
        return [self.at(run, out) for run in range(-far, far, 5)]


class Ground:
    """Which points of the picture are taken, as a bit for each."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height, self._rows = width, height, [0] * int(height + 1)

    def _spans(self, x: float, y: float, radius: float) -> list[tuple[int, int]]:
        spans = []
        for row in range(max(0, int(y - radius) + 1), min(len(self._rows), int(y + radius) + 1)):
            reach = sqrt(abs(radius * radius - (row - y) ** 2))
            if x + reach > 0:
                spans.append((row, (2 << int(x + reach)) - (1 << max(0, int(x - reach) + 1))))
        return spans

    def is_free(self, x: float, y: float, radius: float) -> bool:
        inside = radius < x < self.width - radius and radius < y < self.height - radius
        return inside and not any(self._rows[row] & span for row, span in self._spans(x, y, radius))

    def take(self, x: float, y: float, radius: float) -> None:
        for row, span in self._spans(x, y, radius):
            self._rows[row] |= span

    def take_line(self, line: list[Point], radius: float) -> None:
        for x, y, _, _ in along(line, radius):
            self.take(x, y, radius)


def _turn(first: float, second: float) -> float:
    return abs((first - second + pi) % tau - pi)


class TownSite:
    def __init__(
        self, size: str, width: float, height: float, river: bool, shore: bool, roads: list[int], stream: Stream
    ) -> None:
        self.build, self.ground = BUILDS[size], Ground(width, height)
        self.middle = width / 2 + stream.uniform(-8, 8), height / 2 + 2
        self.radii = width * self.build.spread / 2, height * (self.build.spread + 0.06) / 2
        self._phase = stream.uniform(0, tau)
        headings = [(road * 60 - 90) * pi / 180 for road in sorted(set(roads))]
        self.sea = self._coast(headings, stream) if shore else None
        self.river = self._course(headings, stream) if river else None
        self.streets = self._streets(headings, stream)
        corners = 11 + self.build.spokes
        self.wall: Polygon = [self.edge(tau * (n + stream.uniform(-0.2, 0.2)) / corners) for n in range(corners)]

    def edge(self, angle: float, share: float = 1) -> Point:
        """The point that share of the way from the market to the edge of the town."""
        swell = 1 + 0.06 * sin(3 * angle + self._phase + 3 * share) + 0.03 * sin(5 * angle + 2 * self._phase)
        reach = share * swell / hypot(cos(angle) / self.radii[0], sin(angle) / self.radii[1])
        return self.middle[0] + reach * cos(angle), self.middle[1] + reach * sin(angle)

    def outness(self, point: Point) -> float:
        """0 at the market and 1 at the edge of the town."""
        angle = atan2(point[1] - self.middle[1], point[0] - self.middle[0])
        return dist(point, self.middle) / dist(self.edge(angle), self.middle)

    def in_sea(self, point: Point, margin: float = 0) -> bool:
        return self.sea is not None and self.sea.beyond(point) > -margin

    def in_river(self, point: Point, margin: float = 0) -> bool:
        return self.river is not None and abs(self.river.beyond(point)) < RIVER_REACH + margin

    def is_wet(self, point: Point, margin: float = 0) -> bool:
        return self.in_sea(point, margin) or self.in_river(point, margin)

    def _coast(self, roads: list[float], stream: Stream) -> Bank:
        sides = stream.shuffled(side * pi / 4 for side in range(8))
        facing = max(sides, key=lambda side: min([1.3, *(_turn(side, road) for road in roads)]))
        return Bank(self.middle, facing, max(46, 0.68 * dist(self.edge(facing), self.middle)), stream.uniform(0, tau))

    def _course(self, roads: list[float], stream: Stream) -> Bank:
        """The river runs down to the sea, and as nearly square to the roads as it can."""
        if self.sea:
            sides = [self.sea.facing + turn for turn in (-1.8, -1.35, 1.35, 1.8)]
        else:
            sides = [side * pi / 6 for side in range(12)]
        facing = max(stream.shuffled(sides), key=lambda side: min([0.5, *(abs(cos(side - road)) for road in roads)]))
        return Bank(self.middle, facing, self.build.market + 24, stream.uniform(0, tau))

    def _streets(self, roads: list[float], stream: Stream) -> list[Street]:
        streets = [Street(self._spoke(road, 2 * self.middle[0], stream), 5.5, True) for road in roads]
        headings, crossed = list(roads), any(self.in_river(point) for road in streets for point in road.points[:18])
        ends = [self.sea.facing] if self.sea else []
        ends += [self.river.facing] if self.river and not crossed else []
        for heading in ends:
            reach = dist(self.edge(heading), self.middle) + 14
            points = [point for point in self._spoke(heading, reach, stream, False) if not self.in_sea(point, 3)]
            streets.append(Street(points, 5, True))
            headings.append(heading)
        while len(headings) < self.build.spokes:
            choices = [stream.uniform(0, tau) for _ in range(14)]
            headings.append(max(choices, key=lambda new: min([pi, *(_turn(new, old) for old in headings)])))
            # A walled town needs a gate, even if no road comes to it.
            is_gate = self.build.walled and not roads and len(headings) == len(ends) + 1
            reach = dist(self.edge(headings[-1], 1.3 if is_gate else 0.92), self.middle)
            streets.append(Street(self._spoke(headings[-1], reach, stream), 4, is_gate))
        for share in self.build.rings:
            streets.append(Street([self._ashore(self.edge(tau * step / 72, share)) for step in range(73)], 4))
        if self.sea:
            streets.append(Street([point for point in self.sea.line(-QUAY + 2) if self.outness(point) < 0.95], 5, True))
        return [street for street in streets if len(street.points) > 1]

    def _spoke(self, heading: float, reach: float, stream: Stream, skirts_sea: bool = True) -> list[Point]:
        phase, points = stream.uniform(0, tau), []
        for run in range(0, int(reach), 4):
            sway = min(1, run / 50) * (5 * sin(run / 27 + phase) + 1.2 * sin(run / 11 + phase))
            east, south = cos(heading), sin(heading)
            point = self.middle[0] + run * east - sway * south, self.middle[1] + run * south + sway * east
            points.append(self._ashore(point) if skirts_sea else point)
            if not (-8 < points[-1][0] < self.ground.width + 8 and -8 < points[-1][1] < self.ground.height + 8):
                break
        return points

    def _ashore(self, point: Point) -> Point:
        if not self.sea or (wet := self.sea.beyond(point) + QUAY - 2) <= 0:
            return point
        return point[0] - wet * cos(self.sea.facing), point[1] - wet * sin(self.sea.facing)
