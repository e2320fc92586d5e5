"""The lie of a town: its water, its streets and its wall, in points."""

from dataclasses import dataclass
from functools import cache
from math import atan2, cos, degrees, dist, hypot, isqrt, pi, radians, sin, tau
from typing import NamedTuple

from kitgen.crawl.plans.outlines import Polygon, along
from kitgen.crawl.plans.town_reading import Character
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Point

RIVER_REACH = 6
MARGIN = 20
"""More than the radius of anything that takes up ground."""
FLOOD = 1.3
"""How far out the water lies round a town on stilts."""
PLAIN = Character()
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
    "village": Build(0.58, (), 5, 15, False),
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


@cache
def _disc(halves: int) -> tuple[int, ...]:
    """Row by row, the bits of a disc whose radius is given in half points."""
    reach = halves // 2
    spans = (isqrt(halves * halves - 4 * row * row) // 2 for row in range(-reach, reach + 1))
    return tuple(((2 << 2 * span) - 1) << (reach - span) for span in spans)


class Ground:
    """Which points of the picture are taken, as a bit for each."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height, self._rows = width, height, [0] * (int(height) + 4 * MARGIN)

    def has(self, x: float, y: float, margin: float) -> bool:
        return margin < x < self.width - margin and margin < y < self.height - margin

    def is_free(self, x: float, y: float, radius: float) -> bool:
        if not (radius < x < self.width - radius and radius < y < self.height - radius):
            return False
        rows, corner = self._rows, 2 * MARGIN + 0.5 - int(radius)
        left, row = int(x + corner), int(y + corner)
        for bits in _disc(int(2 * radius)):
            if rows[row] >> left & bits:
                return False
            row += 1
        return True

    def take(self, x: float, y: float, radius: float) -> None:
        if -MARGIN < x < self.width + MARGIN and -MARGIN < y < self.height + MARGIN:
            rows, corner = self._rows, 2 * MARGIN + 0.5 - int(radius)
            left = int(x + corner)
            for row, bits in enumerate(_disc(int(2 * radius)), int(y + corner)):
                rows[row] |= bits << left

    def take_line(self, line: list[Point], radius: float) -> None:
        for x, y, _, _ in along(line, radius):
            self.take(x, y, radius)


def _turn(first: float, second: float) -> float:
    return abs((first - second + pi) % tau - pi)


class TownSite:
    def __init__(
        self,
        size: str,
        width: float,
        height: float,
        river: bool,
        shore: bool,
        roads: list[int],
        stream: Stream,
        character: Character = PLAIN,
    ) -> None:
        self.is_on_stilts, self.ground = character.is_on_stilts, Ground(width, height)
        is_walled = (BUILDS[size].walled or character.is_walled) and not self.is_on_stilts
        self.build = BUILDS[size]._replace(walled=is_walled)
        self.middle = width / 2 + stream.uniform(-8, 8), height / 2 + 2
        self.radii = width * self.build.spread / 2, height * (self.build.spread + 0.06) / 2
        self._phase = stream.uniform(0, tau)
        self._is_planned = size != "village" and is_walled and stream.fork("plan").chance(45)
        """A planned town is squarer, and its lanes are a grid where others have rings."""
        self._reaches = [dist(self.edge(radians(angle)), self.middle) for angle in range(0, 360, 3)]
        headings = [radians(road * 60 - 90) for road in sorted(set(roads))]
        self.sea = self._coast(headings, stream) if shore else None
        self.river = self._course(headings, stream) if river else None
        self.streets = self._streets(headings, stream)
        corners = 11 + self.build.spokes
        self.wall: Polygon = [self.edge(tau * (n + stream.uniform(-0.2, 0.2)) / corners) for n in range(corners)]

    def edge(self, angle: float, share: float = 1) -> Point:
        """The point that share of the way from the market to the edge of the town."""
        swell = 1 + 0.06 * sin(3 * angle + self._phase + 3 * share) + 0.03 * sin(5 * angle + 2 * self._phase)
        power = 5 if self._is_planned else 2
        across, down = abs(cos(angle)) / self.radii[0], abs(sin(angle)) / self.radii[1]
        reach: float = share * swell * (0.9 if self._is_planned else 1) / (across**power + down**power) ** (1 / power)
        return self.middle[0] + reach * cos(angle), self.middle[1] + reach * sin(angle)

    def outness(self, point: Point) -> float:
        """0 at the market and 1 at the edge of the town."""
        x, y = point[0] - self.middle[0], point[1] - self.middle[1]
        return hypot(x, y) / self._reaches[round(degrees(atan2(y, x)) / 3)]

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
        """The river runs down to the sea, and avoids meeting roads aslant, which makes long bridges."""
        if self.sea:
            sides = [self.sea.facing + turn for turn in (-1.8, -1.35, 1.35, 1.8)]
        else:
            sides = [side * pi / 6 for side in range(12)]
        facing = min(stream.shuffled(sides), key=lambda side: sum(0.1 < cos(side - road) < 0.8 for road in roads))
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
        while len(headings) < (len(ends) + 1 if self._is_planned else self.build.spokes):
            choices = [stream.uniform(0, tau) for _ in range(14)]
            headings.append(max(choices, key=lambda new: min([pi, *(_turn(new, old) for old in headings)])))
            # A walled town needs a gate, even if no road comes to it.
            is_gate = self.build.walled and not roads and len(headings) == len(ends) + 1
            reach = dist(self.edge(headings[-1], 1.3 if is_gate else 0.92), self.middle)
            streets.append(Street(self._spoke(headings[-1], reach, stream), 4, is_gate))
        if not self.build.rings:
            start = stream.pick(headings)
            back_lane = (self._ashore(self.edge(start + step / 12, 0.6)) for step in range(stream.between(26, 44)))
            streets.append(Street(list(back_lane), 3.5))
        if self._is_planned:
            streets += self._grid(stream)
        for share in () if self._is_planned else self.build.rings:
            streets.append(Street([self._ashore(self.edge(tau * step / 72, share)) for step in range(73)], 4))
        if self.sea:
            streets.append(Street([point for point in self.sea.line(-QUAY + 2) if self.outness(point) < 0.95], 5, True))
        return [street for street in streets if len(street.points) > 1]

    def _grid(self, stream: Stream) -> list[Street]:
        slant, lanes = stream.uniform(-0.25, 0.25), []
        for heading, pitch in ((slant, stream.between(27, 31)), (slant + pi / 2, stream.between(34, 44))):
            east, south = cos(heading), sin(heading)
            for offset in range(-4 * pitch, 5 * pitch, pitch):
                x, y = self.middle[0] - offset * south, self.middle[1] + offset * east
                points = [(x + run * east, y + run * south) for run in range(-160, 161, 4)]
                lanes.append(Street([at for at in points if self.outness(at) < 0.9 and not self.in_sea(at, 4)], 4))
        return lanes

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
