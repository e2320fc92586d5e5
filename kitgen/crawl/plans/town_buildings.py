"""What a town is built of: streets, bridges, the wall, great houses and rows of roofs."""

from collections.abc import Callable
from itertools import groupby
from math import atan2, cos, degrees, dist, radians, sin, tau

from kitgen.crawl.plans import town_stamps as stamps
from kitgen.crawl.plans.outlines import along, sides_of
from kitgen.crawl.plans.town_site import Ground, Street, TownSite
from kitgen.crawl.plans.town_stamps import Palette
from kitgen.dice.stream import Stream
from kitgen.draw.drawing import BLACK, WHITE, Drawing, Path, Point

LANDMARK = 8.5
HOUSES = ((6, 9), (6, 8), (6.5, 10), (9, 6), (10.5, 6.5), (8, 5.5), (12, 6.5), (5.5, 6.5))
"""Frontage and depth."""


def _runs(line: list[Point], holds: Callable[[Point], bool]) -> list[list[Point]]:
    runs = (list(run) for is_held, run in groupby(line, holds) if is_held)
    return [run for run in runs if len(run) > 1]


def _fine(line: list[Point]) -> list[Point]:
    return [(x, y) for x, y, _, _ in along(line, 1.5)] + line[-1:]


def dry_streets(site: TownSite) -> list[Street]:
    """A lane stops short of the river."""
    lanes = [
        lane._replace(points=run)
        for lane in site.streets
        if not lane.is_main
        for run in _runs(lane.points, lambda point: not site.in_river(point, 3))
    ]
    return [street for street in site.streets if street.is_main] + lanes


def _lay_planks(art: Drawing, site: TownSite, streets: list[Street]) -> None:
    """Walks are dark, or they would be lost among the roofs."""
    planks = Path()
    for points, width, _ in streets:
        for run in _runs(points, site.in_spill):
            art.shape(Path().polyline(run), stroke=BLACK, width=width)
            half = width / 2 - 0.5
            for x, y, east, south in along(run, 2):
                planks.move(x - east * half, y - south * half).line(x + east * half, y + south * half)
    art.shape(planks, stroke=WHITE, width=0.45)


def pave(art: Drawing, site: TownSite, streets: list[Street], stream: Stream) -> None:
    (x, y), reach = site.middle, site.build.market
    market = Path().polygon((x + (reach + 1) * cos(tau * n / 9), y + (reach + 1) * sin(tau * n / 9)) for n in range(9))
    art.shape(market, stroke=BLACK, width=1)
    for ink, kerbs in ((BLACK, 0), (WHITE, 1)):
        for street in streets:
            art.shape(Path().polyline(street.points), stroke=ink, width=street.width - kerbs)
    if site.is_on_stilts:
        _lay_planks(art, site, streets)
    art.shape(market, fill=WHITE)
    for street in streets:
        for span in _runs(_fine(street.points), lambda point: site.in_river(point, 2.5)) if street.is_main else ():
            for side in sides_of(span, street.width / 2 + 0.3):
                art.shape(Path().polyline(side), stroke=BLACK, width=1.3)
    first = stream.below(360)
    for stall in (0, 42, 84, 170, 212, 285):
        angle = radians(first + stall)
        art.place(stamps.STALL, x + (reach - 3) * cos(angle), y + (reach - 3) * sin(angle), angle=first + stall + 90)


def fortify(art: Drawing, site: TownSite, has_gates: bool) -> None:
    """The wall stops at water, and has a gate wherever a main street meets it."""
    roads = Ground(site.ground.width, site.ground.height)
    for street in site.streets if has_gates else ():
        for run in _runs(street.points, lambda point: 0.75 < site.outness(point) < 1.25) if street.is_main else ():
            for point in _fine(run):
                roads.take(*point, street.width / 2 + 1.8)

    def stands(point: Point) -> bool:
        return not site.is_wet(point, 1) and roads.is_free(*point, 0)

    line = _fine([*site.wall, site.wall[0]])
    gap = next((index for index, point in enumerate(line) if not stands(point)), 0)
    for stretch in _runs(line[gap:-1] + line[: gap + 1], stands):
        art.shape(Path().polyline(stretch), stroke=BLACK, width=3)
        art.shape(Path().polyline(stretch), stroke=WHITE, width=0.9, dash=(0.9, 1.9))
        for corner in site.wall:
            if corner in stretch[7:-7]:
                art.place(stamps.TOWER, *corner)
        for (x, y), (bx, by) in (stretch[:2], stretch[:-3:-1]) if has_gates else ():
            art.place(stamps.GATE_TOWER, x, y, angle=degrees(atan2(by - y, bx - x)) + 90)


def raise_landmarks(
    art: Drawing, site: TownSite, streets: list[Street], count: int, ink: str, stream: Stream
) -> list[Point]:
    """Build `count` great houses on the streets, the first by the market and the rest far apart."""
    plots = [
        (x + east * out, y + south * out, degrees(atan2(south * out, east * out)) + 90)
        for street in streets
        for x, y, east, south in along(street.points[::2], 8)
        for out in (street.width / 2 + LANDMARK + 0.5, -street.width / 2 - LANDMARK - 0.5)
    ]
    plots = [plot for plot in plots if site.ground.is_free(*plot[:2], 5) and not site.in_sea(plot[:2], LANDMARK)]
    plots = [plot for plot in plots if site.ground.has(*plot[:2], LANDMARK + 2)]
    apart = {plot: dist(plot[:2], site.middle) for plot in stream.shuffled(plots)}
    remote = {plot: 200 * max(0, site.outness(plot[:2]) - 0.8) for plot in apart}
    built: list[Point] = []
    for variant in range(count):
        ranked = sorted(apart, key=lambda plot: remote[plot] + (-min(apart[plot], 48) if built else apart[plot]))
        x, y, angle = next((plot for plot in ranked if site.ground.is_free(*plot[:2], LANDMARK - 1)), ranked[0])
        apart = {plot: min(far, dist(plot[:2], (x, y))) for plot, far in apart.items()}
        art.place(stamps.landmark(variant, ink), x, y, angle=angle)
        site.ground.take(x, y, LANDMARK + 1)
        built.append((x, y))
    return built


def raise_houses(art: Drawing, site: TownSite, streets: list[Street], palette: Palette, stream: Stream) -> None:
    """In a town houses stand shoulder to shoulder. Elsewhere each has its own plot, and stands a little askew."""
    (x, y), reach = site.middle, site.build.market
    square = Street([(x + reach * cos(tau * n / 36), y + reach * sin(tau * n / 36)) for n in range(37)], 2)
    is_close = bool(site.build.rings)
    apart = 0 if is_close else 3 if site.is_on_stilts else 1.6
    for back in (0, 9.5) if is_close else (0,):
        for street in (square, *streets):
            frontage = along(street.points, 1.3)
            for side in (1, -1):
                step, size = 0, stream.pick(HOUSES)
                while step < len(frontage):
                    x, y, east, south = frontage[step]
                    yard = back + (0.5 if is_close else 4 if site.is_on_stilts else 1 + step % 3)
                    out = side * (street.width / 2 + size[1] / 2 + yard)
                    at = x + east * out, y + south * out
                    step += 2
                    if not site.ground.is_free(*at, min(size) / 2 - 0.4):
                        continue
                    if site.in_sea(at, 6) or (site.outness(at) > 0.97 and (back or stream.chance(75))):
                        step += 4
                        continue
                    turn = 0 if is_close else stream.uniform(-0.16, 0.16)
                    facing = east - turn * south, south + turn * east
                    if _find_room(site, at, facing, size, apart):
                        if site.is_on_stilts:
                            art.shape(Path().polyline([(x, y), at]), stroke=BLACK, width=1.3)
                        roof = stamps.roof(
                            max(size), min(size), stream.pick(palette.roofs), stream.chance(30), not is_close
                        )
                        art.place(roof, *at, angle=_turned_from_the_sun(_ridge(facing, size)))
                        step, size = step + 2, stream.pick(HOUSES)


def _ridge(facing: Point, size: tuple[float, float]) -> Point:
    return facing if size[1] > size[0] else (-facing[1], facing[0])


def _find_room(site: TownSite, at: Point, facing: Point, size: tuple[float, float], apart: float) -> bool:
    """Takes the ground for a house, if it is free."""
    (x, y), short, long, (east, south) = at, min(size), max(size), _ridge(facing, size)
    ends = [(x + east * run, y + south * run) for run in ((long - short) / 2, (short - long) / 2)]
    if not all(site.ground.is_free(*end, short / 2 - 0.4) for end in ends):
        return False
    for end in ends:
        site.ground.take(*end, short / 2 + 0.3 + apart)
    return True


def _turned_from_the_sun(ridge: Point) -> float:
    """The angle that puts a roof's shaded slope to the south-east."""
    east, south = ridge
    return degrees(atan2(south, east)) + 180 * (east < south)
