"""The lie of a town: its water, its streets and its wall, in units that are a point or more."""

from cmath import polar, rect
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import atan2, cos, degrees, dist, hypot, isqrt, pi, radians, sin, tau
from typing import NamedTuple

from kitgen.crawl.plans.outlines import Polygon, along
from kitgen.crawl.plans.town_reading import Character
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import Point
from kitgen.draw.pen import unit

RIVER_REACH = 6
MARGIN = 20
"""More than the radius of anything that takes up ground."""
CLEAR_OF_ROADS = 0.75
"""The least angle between a road and the way to the sea."""
FLOOD = 1.25
"""How far out the water lies round a town on stilts."""
PLAIN = Character()
QUAY = 7
"""How far inland a street keeps from the sea."""
OFFING = 25
"""How much of the picture is left to the sea."""
ROAD, LANE = 6.4, 4.4


class Build(NamedTuple):
    area: float
    """Of its picture, in square units. The less there is, the larger everything is drawn."""
    spread: float
    """How much of the picture it covers, from side to side."""
    rings: tuple[float, ...]
    spokes: int
    branches: int
    """Lanes that turn off other streets."""
    market: float
    walled: bool


BUILDS = {
    "village": Build(30_000, 0.9, (), 3, 2, 13, False),
    "town": Build(39_000, 0.86, (0.62,), 5, 0, 14.5, True),
    "city": Build(47_000, 0.9, (0.62,), 7, 0, 16, True),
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
        return self.offset + 6 * sin(run / 43 + self.phase) + 1.5 * sin(run / 17 + 2 * self.phase)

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


def _headings(sides: list[int]) -> list[float]:
    return [radians(side * 60 - 90) for side in sides]


class TownSite:
    def __init__(
        self,
        size: str,
        width: float,
        height: float,
        river: list[int],
        shore: list[int],
        roads: list[int],
        stream: Stream,
        character: Character = PLAIN,
    ) -> None:
        self.is_on_stilts, self.ground = character.is_on_stilts, Ground(width, height)
        is_walled = (BUILDS[size].walled or character.is_walled) and not self.is_on_stilts
        self.build = BUILDS[size]._replace(walled=is_walled)
        if self.is_on_stilts:
            self.build = self.build._replace(rings=(), spokes=4, branches=3)
            river = shore = []
        self.middle = width / 2 + stream.uniform(-5, 5), height / 2
        spread = min(self.build.spread, 0.8) if size == "village" and is_walled else self.build.spread
        self.radii = width * spread / 2, height * 0.475 - 4
        self._phase = stream.uniform(0, tau)
        self._is_planned = size != "village" and is_walled and stream.fork("plan").chance(45)
        """A planned town is squarer, and its lanes are a grid where others have rings."""
        self._reaches = [dist(self.edge(radians(angle)), self.middle) for angle in range(0, 360, 3)]
        sides = sorted(set(roads))
        headings = _headings(sides)
        self.sea = self._coast(_headings(shore), headings, stream) if shore else None
        self.river = self._course(_headings(river), headings, stream) if river else None
        self._landing = self._mid_shore(self.sea) if self.sea else 0
        self.streets = self._streets(headings, stream)
        if self.is_on_stilts:
            self.streets = [street._replace(width=street.width * 0.6) for street in self.streets]
        self.roads = dict(zip(sides, self.streets, strict=False))
        runs = (self._landing + run for run in (0, -21, 21))
        self.piers = [run for run in runs if self.sea and not self.in_river(self.sea.at(run, -2), 6)]
        """How far along the shore each one is."""
        self.spill = self._spill() if self.is_on_stilts or character.is_flooded else []
        corners = 9 + self.build.spokes
        self.wall: Polygon = [self.edge(tau * (n + stream.uniform(-0.2, 0.2)) / corners) for n in range(corners)]

    def edge(self, angle: float, share: float = 1) -> Point:
        """The point that share of the way from the market to the edge of the town."""
        swell = 1 + 0.04 * sin(3 * angle + self._phase + 3 * share) + 0.02 * sin(5 * angle + 2 * self._phase)
        power = 5 if self._is_planned else 2.5
        across, down = abs(cos(angle)) / self.radii[0], abs(sin(angle)) / self.radii[1]
        reach: float = share * swell * (0.95 if self._is_planned else 1) / (across**power + down**power) ** (1 / power)
        return self.middle[0] + reach * cos(angle), self.middle[1] + reach * sin(angle)

    def outness(self, point: Point) -> float:
        """0 at the market and 1 at the edge of the town."""
        x, y = point[0] - self.middle[0], point[1] - self.middle[1]
        return hypot(x, y) / self._reaches[round(degrees(atan2(y, x)) / 3)]

    def in_sea(self, point: Point, margin: float = 0) -> bool:
        return self.sea is not None and self.sea.beyond(point) > -margin

    def in_river(self, point: Point, margin: float = 0) -> bool:
        return self.river is not None and abs(self.river.beyond(point)) < RIVER_REACH + margin

    def in_spill(self, point: Point) -> bool:
        return self.is_on_stilts and self.outness(point) < FLOOD

    def is_wet(self, point: Point, margin: float = 0) -> bool:
        return self.in_sea(point, margin) or self.in_river(point, margin)

    def ways_out(self, streets: list[Street]) -> list[tuple[Point, float]]:
        """Where each street meets the edge of the town, with its heading."""
        found = []
        for street in streets:
            for (x, y), (to_x, to_y) in pairwise(street.points):
                if self.outness((x, y)) < 0.97 <= self.outness((to_x, to_y)) and not self.is_wet((x, y), 4):
                    found.append(((to_x, to_y), degrees(atan2(to_y - y, to_x - x))))
                    break
        return found

    def _spill(self) -> Polygon:
        """All round a town on stilts, and over the low end of one that is flooded."""
        turns = [tau * step / 60 for step in range(60)]
        if self.is_on_stilts:
            return [self.edge(turn, FLOOD + 0.03 * sin(7 * turn)) for turn in turns]
        x, y = self.edge(bank.facing if (bank := self.sea or self.river) else 0.3, 0.95)
        reaches = ((turn, 40 + 7 * sin(3 * turn) + 3 * sin(8 * turn)) for turn in turns)
        return [(x + 1.3 * reach * cos(turn), y + reach * sin(turn)) for turn, reach in reaches]

    def _coast(self, waters: list[float], roads: list[float], stream: Stream) -> Bank:
        """The sea takes one edge or one corner: where the map has it, as nearly as the roads allow."""

        def fitness(side: float) -> tuple[float, float]:
            nearness = [cos(side - water) for water in waters]
            return min([CLEAR_OF_ROADS, *(_turn(side, road) for road in roads)]), 3 * max(nearness) + sum(nearness)

        facing = max(stream.shuffled(side * pi / 4 for side in range(8)), key=fitness)
        farthest = abs(cos(facing)) * self.middle[0] + abs(sin(facing)) * self.middle[1]
        offset = farthest - OFFING * (1.3 * abs(cos(facing)) + abs(sin(facing))) ** 1.7
        return Bank(self.middle, facing, max(self.build.market + 16, offset), stream.uniform(0, tau))

    def _mid_shore(self, sea: Bank) -> float:
        runs = [run for run in range(-200, 200, 5) if self.ground.has(*sea.at(run, 12), 0)]
        return (runs[0] + runs[-1]) / 2 if runs else 0

    def _course(self, ends: list[float], roads: list[float], stream: Stream) -> Bank:
        """The river runs down to any sea, much as on the map, and avoids meeting roads aslant, on long bridges."""
        if self.sea:
            sides = [self.sea.facing + turn for turn in (-1.8, -1.35, 1.35, 1.8)]
        else:
            sides = [side * pi / 6 for side in range(12)]
        _, flow = polar(rect(1, ends[0]) - sum(rect(1, end) for end in ends[1:2]))

        def unfitness(side: float) -> float:
            aslant = sum(0.1 < cos(side - road) < 0.8 for road in roads)
            return aslant + 1.5 * (abs(sin(side)) > 0.9) + 4 * cos(side - flow) ** 2

        facing = min(stream.shuffled(sides), key=unfitness)
        return Bank(self.middle, facing, self.build.market + 16 + 12 * abs(cos(facing)), stream.uniform(0, tau))

    def _streets(self, roads: list[float], stream: Stream) -> list[Street]:
        streets = [Street(self._spoke(road, 2 * self.middle[0], stream), ROAD, True) for road in roads]
        headings, crossed = list(roads), any(self.in_river(point) for road in streets for point in road.points[:18])
        ends = [self.sea.facing + atan2(self._landing, self.sea.offset)] if self.sea else []
        ends += [self.river.facing] if self.river and not crossed else []
        for heading in ends:
            reach = dist(self.edge(heading), self.middle) + 14
            points = [point for point in self._spoke(heading, reach, stream, False) if not self.in_sea(point, 3)]
            streets.append(Street(points, ROAD - 1, True))
            headings.append(heading)
        while len(headings) < (len(ends) + 1 if self._is_planned else self.build.spokes):
            # Lanes are spread evenly over the picture, which is wide, and not round the compass.
            choices = [atan2(0.5 * sin(turn), cos(turn)) for turn in (stream.uniform(0, tau) for _ in range(14))]
            headings.append(
                max(choices, key=lambda new: min([pi, *(_turn(new, old) for old in headings)]) * (1.6 - abs(sin(new))))
            )
            # A walled town needs a gate, even if no road comes to it.
            is_gate = self.build.walled and not roads and len(headings) == len(ends) + 1
            reach = dist(self.edge(headings[-1], 1.4 if is_gate else 0.9), self.middle)
            streets.append(Street(self._spoke(headings[-1], reach, stream), LANE, is_gate))
        for _ in range(self.build.branches):
            streets.append(self._branch(streets, stream))
        if self._is_planned:
            streets += self._grid(headings, stream)
        for share in () if self._is_planned else self.build.rings:
            streets.append(Street([self._ashore(self.edge(tau * step / 72, share)) for step in range(73)], LANE))
        if self.sea:
            streets.append(
                Street([point for point in self.sea.line(-QUAY + 2) if self.outness(point) < 0.95], LANE, True)
            )
        return [street for street in streets if len(street.points) > 1]

    def _branch(self, streets: list[Street], stream: Stream) -> Street:
        """Of a few lanes that might be, the one that opens up most ground."""
        paved = [complex(*point) for street in streets for point in street.points[::4]]
        turnings = [pair for street in streets for pair in pairwise(street.points[7:]) if self.outness(pair[0]) < 0.7]
        lanes: list[tuple[float, list[Point]]] = [(0, [])]
        for start, onward in stream.shuffled(turnings)[:7]:
            side, at, points = stream.pick((-1, 1)), complex(*start), [start]
            step, bend = unit(complex(*onward) - at) * rect(4, side * 1.35), rect(1, stream.uniform(-0.06, 0.06))
            room = 0.0
            while len(points) < 16:
                at, step = at + step, step * bend
                apart = min(abs(at - other) for other in paved)
                point = at.real, at.imag
                if self.outness(point) > 0.9 or self.is_wet(point, 12) or apart < min(20, 2.6 * len(points)):
                    break
                points.append(point)
                room += apart
            lanes.append((room, points * (len(points) > 5)))
        return Street(max(lanes)[1], LANE)

    def _grid(self, roads: list[float], stream: Stream) -> list[Street]:
        slant, lanes = stream.uniform(-0.25, 0.25), []
        for heading, pitch in ((slant, stream.between(31, 35)), (slant + pi / 2, stream.between(42, 52))):
            east, south = cos(heading), sin(heading)
            for offset in range(-4 * pitch, 5 * pitch, pitch):
                if not offset and any(abs(sin(road - heading)) < 0.35 for road in roads):
                    continue
                x, y = self.middle[0] - offset * south, self.middle[1] + offset * east
                points = [(x + run * east, y + run * south) for run in range(-160, 161, 4)]
                lanes.append(Street([at for at in points if self.outness(at) < 0.9 and not self.in_sea(at, 4)], LANE))
        return lanes

    def _spoke(self, heading: float, reach: float, stream: Stream, skirts_sea: bool = True) -> list[Point]:
        phase, points = stream.uniform(0, tau), []
        for run in range(0, int(reach), 4):
            sway = min(1, run / 50) * (8 * sin(run / 27 + phase) + sin(run / 11 + phase))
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
